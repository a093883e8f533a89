"""What a kart can have under its wheels: how each drives, sounds and looks. A new surface is a new row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final, Literal

Grain = Literal["planks", "pebbles", "drifts", "mire", "wavelets", "sheets", "cracks", "clods"]


@dataclass(frozen=True)
class WheelSound:
    """A loop in sounds/effects, played in place of the tyres' squeal."""

    stem: str
    level: float
    gain: Callable[[float, bool], float]  # from the share of top speed, and whether the kart is sliding
    rate_at_rest: float
    rate_at_top_speed: float


@dataclass(frozen=True, kw_only=True)
class PatchLook:
    """A patch of it on a road. Without colours, it looks like the rough ground of its theme."""

    grain: Grain = "clods"
    colours: tuple[str, str] | None = None  # the main one, and that of the grain's details
    tile_m: float = 7.0  # after which the grain repeats
    sway_m: float = 0.0  # how far the grain wavers, as if under water
    rim: str | None = None  # otherwise a shade of the main colour
    ragged_m: float = 0.0  # how far something loose spreads past its edge
    on_plan: str  # in the workshop


@dataclass(frozen=True)
class Thrown:
    """What tyres throw up. Without a colour, it is the dust of the theme."""

    kind: Literal["dust", "drops", "shavings"]
    colour: str | None = None
    only_in_a_drift: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Surface:
    name: str
    grip: float = 1.0  # as shares of the road's
    speed: float = 1.0  # a boost makes up for anything below 1
    turning: float = 1.0  # how fast the nose comes round, in a drift or out of one
    drift_charge: float = 1.0
    skimmed: bool = False  # a drifting kart keeps its full speed
    rough: bool = False  # it soon takes away extra speed and flow, and shakes the kart; AIs keep off it
    paintable: bool = True
    sound: WheelSound | None = None
    thrown: Thrown | None = None
    patch: PatchLook | None = None  # with one, a track file may lay it on the road
    on_map: str = "#ffffff"  # for `track map`


def _rolling(pace: float, sliding: bool) -> float:
    return pace * (1.0 if sliding else 0.65)


def _ploughing(pace: float, sliding: bool) -> float:
    return min(1.0, 2.0 * pace)


ROAD: Final = Surface(name="road")
PAD: Final = Surface(name="pad", on_map="#ffb13b")
MACHINE: Final = Surface(name="machine", paintable=False, on_map="#b9b4d6")  # the deck of a set piece
ICE: Final = Surface(
    name="ice",
    grip=0.3,
    sound=WheelSound("ice", 0.12, lambda pace, sliding: pace * (1.0 if sliding else 0.6), 0.85, 1.1),
    thrown=Thrown("shavings", "#ffffff", only_in_a_drift=True),
    patch=PatchLook(
        grain="cracks",
        colours=("#a8e6fb", "#ffffff"),
        tile_m=13.0,
        rim="#ffffff",
        ragged_m=1.2,
        on_plan="#9fe8ff",
    ),
    on_map="#bde9fb",
)
VERGE: Final = Surface(
    name="verge",
    speed=0.55,
    rough=True,
    paintable=False,
    sound=WheelSound("verge", 0.24, _ploughing, 0.8, 1.3),
    thrown=Thrown("dust"),
    patch=PatchLook(ragged_m=1.2, on_plan="#a97c4c"),
    on_map="#bfdba5",
)
WATER: Final = Surface(
    name="water",
    paintable=False,
    sound=WheelSound("water", 0.2, lambda pace, sliding: 1.0 if sliding else 0.35 + 0.65 * pace, 0.85, 1.25),
)
BOARDS: Final = Surface(
    name="boards",
    grip=1.5,
    turning=1.2,
    sound=WheelSound("boards", 0.22, _rolling, 0.6, 1.2),
    patch=PatchLook(grain="planks", colours=("#e0b47e", "#7a6050"), rim="#a87446", on_plan="#dba468"),
    on_map="#e8c9a0",
)
COBBLES: Final = Surface(
    name="cobbles",
    speed=0.95,
    drift_charge=1.5,
    sound=WheelSound("cobbles", 0.22, _rolling, 0.65, 1.25),
    patch=PatchLook(
        grain="pebbles", colours=("#c4c0c6", "#e0c6ac"), tile_m=6.5, rim="#8e8892", on_plan="#a8a0a8"
    ),
    on_map="#cfc8cc",
)
SAND: Final = Surface(
    name="sand",
    grip=0.7,
    speed=0.85,
    skimmed=True,
    sound=WheelSound("sand", 0.16, _rolling, 0.8, 1.15),
    thrown=Thrown("dust", "#f6deac"),
    patch=PatchLook(
        grain="drifts", colours=("#f0d098", "#fff6dc"), tile_m=8.0, ragged_m=1.6, on_plan="#f0d89a"
    ),
    on_map="#f6e4b0",
)
MUD: Final = Surface(
    name="mud",
    grip=0.6,
    speed=0.65,
    rough=True,
    sound=WheelSound("mud", 0.24, _ploughing, 0.8, 1.25),
    thrown=Thrown("drops", "#6e4a2e"),
    patch=PatchLook(
        grain="mire", colours=("#8a6040", "#d8c4b4"), tile_m=9.0, ragged_m=1.6, on_plan="#7a5433"
    ),
    on_map="#b08c68",
)
SHALLOWS: Final = Surface(
    name="shallows",
    speed=0.85,
    paintable=False,
    sound=WheelSound("shallows", 0.22, _rolling, 0.85, 1.2),
    thrown=Thrown("drops", "#e4fbff"),
    patch=PatchLook(
        grain="wavelets",
        colours=("#5ccfdc", "#f0ffff"),
        tile_m=9.0,
        sway_m=0.3,
        rim="#ffffff",
        ragged_m=1.4,
        on_plan="#4cc4d8",
    ),
    on_map="#8fdce4",
)
METAL: Final = Surface(
    name="metal",
    grip=0.6,
    speed=1.08,
    sound=WheelSound("metal", 0.14, _rolling, 0.7, 1.2),
    patch=PatchLook(grain="sheets", colours=("#a4b4cc", "#f4faff"), rim="#5c6480", on_plan="#8c9cb8"),
    on_map="#b8c2d0",
)

SURFACES: Final[dict[str, Surface]] = {
    surface.name: surface
    for surface in (ROAD, PAD, MACHINE, ICE, VERGE, WATER, BOARDS, COBBLES, SAND, MUD, SHALLOWS, METAL)
}
