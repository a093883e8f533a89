"""settings.json: the language, the window, sound, comfort and controls."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from racer.profile.stored import StoredFile

USUAL_SIZE = 1280, 720
LEAST_SCALE = 0.5

_Share = Annotated[float, Meta(ge=0, le=1)]
_Position = Annotated[float, Meta(ge=-1, le=1)]
_Pixels = Annotated[int, Meta(ge=120, le=8192)]


class Help(Struct, frozen=True):
    steering: bool = False
    auto_accelerate: bool = False


SeatAssists = tuple[Help, Help, Help, Help]
NO_ASSISTS = Help(), Help(), Help(), Help()


class Settings(Struct, frozen=True, kw_only=True):
    language: str = ""  # a key of LANGUAGES; any other is the system's
    full_screen: bool = False
    resolution: tuple[_Pixels, _Pixels] | None = None  # None suits the desktop
    full_screen_resolution: tuple[_Pixels, _Pixels] | None = None  # None is the desktop's
    vsync: bool = True
    frame_limit: Annotated[int, Meta(ge=10, le=1000)] | None = None  # None does what vsync is asked to
    quality: Literal["auto", "low", "medium", "high"] = "auto"
    render_scale: Annotated[float, Meta(ge=LEAST_SCALE, le=1)] = 1.0  # of the window's width and height
    held_rate: Annotated[int, Meta(ge=10, le=1000)] | None = None  # the scale falls to keep this frame rate
    field_of_view: Annotated[float, Meta(ge=60, le=110)] = 82.0
    interface_size: Annotated[float, Meta(ge=0.75, le=1.25)] = 1.0
    palette: Literal["standard", "red-green", "blue-yellow", "no-colour"] = "standard"
    reduced_motion: bool = False
    reduced_flashes: bool = False
    hints: bool = True
    flights: bool = True  # over the track, before a race

    music_volume: _Share = 1.0
    effects_volume: _Share = 1.0
    muted: bool = False

    player: str = ""  # the folder of whoever played last
    assists: SeatAssists = NO_ASSISTS  # for a profile that has none of its own, as in release 1.0.0
    dead_zone: Annotated[float, Meta(ge=0, le=0.5)] = 0.15
    rumble: bool = True
    bindings: dict[str, dict[str, tuple[str, ...]]] = {}
    # By model and then by button: the device's own control, where it rests and where it is pushed to.
    pad_setups: dict[str, dict[str, tuple[str, _Position, _Position]]] = {}


SETTINGS_FILE = StoredFile("settings.json", Settings)
