"""What a track file says: control points, and features placed by distance along the road.

Every field is a key of the TOML file; docs/tracks.md describes them for track makers.
"""

from typing import TYPE_CHECKING, Annotated, Literal

from msgspec import Meta

from racer.causes import CausedError, Causes
from racer.files import plain_text
from racer.track.measures import MAX_WIDTH_M, Across, Along, DesignTable
from racer.track.set_pieces import MAX_SET_PIECES, AnyPiece
from racer.track.surfaces import SURFACES

FORMAT_VERSION = 1
MAX_POINTS = 200_000
MIN_LAP_M = 120
MIN_WIDTH_M = 3
DEFAULT_WIDTH_M = 13.0
MAX_BANK_DEGREES = 30
MAX_NAME_LENGTH = 60
MAX_BLURB_LENGTH = 120
MAX_SHORTCUTS = 8
MAX_FEATURES = 500  # of each kind on a road

# Bullet works in single precision, which is too coarse for a kart much further out.
MAX_COORDINATE_M = 50_000

ThemeName = Literal["harbour", "canyon", "snowfield", "forest", "works", "picnic", "fair", "jungle"]
TimeOfDay = Literal["day", "dusk", "night"]
if TYPE_CHECKING:
    SurfaceKind = str
else:  # so that msgspec refuses any other
    SurfaceKind = Literal[tuple(name for name, surface in SURFACES.items() if surface.patch)]
LandmarkKind = Literal[
    "lighthouse",
    "windmill",
    "crane",
    "windpump",
    "ferris_wheel",
    "great_toadstool",
    "treehouse",
    "watermill",
    "snow_giant",
    "ice_castle",
    "camel",
    "balloon",
    "arch",
    "mixer",
    "chimney",
    "factory_bay",
    "teapot",
    "hamper",
    "big_top",
    "carousel",
    "temple",
    "giant_tree",
    "great_flamingo",
]
Side = Literal["left", "right", "both"]
Coordinate = Annotated[float, Meta(ge=-MAX_COORDINATE_M, le=MAX_COORDINATE_M)]
Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME_LENGTH)]
_FEW = Meta(max_length=MAX_FEATURES)


class Point(DesignTable, frozen=True, kw_only=True):
    x: Coordinate
    y: Coordinate
    z: Coordinate = 0.0
    width: Annotated[float, Meta(ge=MIN_WIDTH_M, le=MAX_WIDTH_M)] = DEFAULT_WIDTH_M
    bank: Annotated[float, Meta(ge=-MAX_BANK_DEGREES, le=MAX_BANK_DEGREES)] = 0.0  # raises the right edge
    shift: Across = 0.0  # how far right of this point the middle of the road lies


class Pad(DesignTable, frozen=True, kw_only=True):
    at: Along
    offset: Across = 0.0
    width: Annotated[float, Meta(ge=1, le=MAX_WIDTH_M)] = 3.5
    length: Annotated[float, Meta(ge=2, le=40)] = 6.0


class Ramp(DesignTable, frozen=True, kw_only=True):
    """Spans the road. With a gap after it, the whole ramp is a boost pad."""

    at: Along
    length: Annotated[float, Meta(ge=6, le=40)] = 10.0
    height: Annotated[float, Meta(ge=0.3, le=6)] = 1.6
    gap: Annotated[float, Meta(ge=0, le=60)] = 0.0


class Stretch(DesignTable, frozen=True, kw_only=True):
    start: Along
    end: Along


class SurfaceZone(Stretch, frozen=True, kw_only=True):
    kind: SurfaceKind
    offset: Across = 0.0
    width: Annotated[float, Meta(ge=1, le=2 * MAX_WIDTH_M)] = 2 * MAX_WIDTH_M


class OpenEdge(Stretch, frozen=True, kw_only=True):
    side: Side = "both"


class Landmark(DesignTable, frozen=True, kw_only=True):
    kind: LandmarkKind
    at: Along
    offset: Annotated[float, Meta(ge=-300, le=300)]


class Road(DesignTable, frozen=True, kw_only=True):
    """What the lap and a shortcut both have. Distances count from that road's own start."""

    name: Name
    verge: Annotated[float, Meta(ge=0, le=12)] = 3.0
    points: Annotated[tuple[Point, ...], Meta(min_length=1, max_length=MAX_POINTS)]
    pads: Annotated[tuple[Pad, ...], _FEW] = ()
    ramps: Annotated[tuple[Ramp, ...], _FEW] = ()
    surfaces: Annotated[tuple[SurfaceZone, ...], _FEW] = ()
    open_edges: Annotated[tuple[OpenEdge, ...], _FEW] = ()
    tunnels: Annotated[tuple[Stretch, ...], _FEW] = ()
    boxes: Annotated[tuple[Along, ...], _FEW] = ()  # a row of item boxes at each distance
    set_pieces: Annotated[tuple[AnyPiece, ...], Meta(max_length=MAX_SET_PIECES)] = ()


class ShortcutDesign(Road, frozen=True, kw_only=True):
    leaves: Along
    joins: Along


class TrackDesign(Road, frozen=True, kw_only=True):
    format: int
    theme: ThemeName = "forest"
    time_of_day: TimeOfDay = "day"
    blurb: Annotated[str, Meta(max_length=MAX_BLURB_LENGTH)] = ""  # its one sentence
    laps: Annotated[int, Meta(ge=1, le=9)] = 3  # that suit it
    landmarks: Annotated[tuple[Landmark, ...], _FEW] = ()
    shortcuts: Annotated[tuple[ShortcutDesign, ...], Meta(max_length=MAX_SHORTCUTS)] = ()

    @property
    def roads(self) -> tuple[Road, ...]:
        """The lap, then each shortcut: in the order of a built track's routes."""
        return (self, *self.shortcuts)


def fitted_name(name: str) -> str:
    """Any text as a name that a track file can hold."""
    return plain_text(name)[:MAX_NAME_LENGTH].strip() or "Untitled"


class DesignError(CausedError):
    """A design that cannot be built. It points at a key, such as `ramps[2]`, or at a place on the map."""

    def __init__(self, cause: Causes, key: str = "", near: tuple[float, float] | None = None) -> None:
        super().__init__(cause)
        self.key = key
        self.near = near
