"""What a theme can say. The themes themselves are in the themes package."""

from dataclasses import dataclass
from typing import Literal

from racer.track.design import LandmarkKind
from racer.view.colours import Colour
from racer.view.rendering.renderer import Lighting

Pair = tuple[Colour, Colour]
Span = tuple[float, float]
Material = Literal[
    "flagstones",
    "herringbone",
    "setts",
    "tarmac",
    "ripples",
    "earth",
    "log_ends",
    "groomed_snow",
    "tread_plate",
    "gingham",
    "harlequin",
    "coaster_track",
    "crazy_paving",
    "wafer",
]


@dataclass(frozen=True, kw_only=True)
class Air:
    """A time of day. The horizon is the colour of the fog."""

    lighting: Lighting
    low_sky: Colour
    zenith: Colour
    cloud: Pair  # lit and shaded
    far_hills: Colour
    starlit: bool = False
    lamplit: bool = False  # windows and lamps glow, and lanterns hang in place of bunting


@dataclass(frozen=True, kw_only=True)
class Land:
    ground: Pair  # in patches
    rock: Pair  # in beds, wherever it is steep
    beach: Colour
    water: Pair  # shallow and deep
    hill_height_m: float
    hill_size_m: float
    hill_foot_m: Span  # the distances from the road over which hills come to their full height
    terrace_m: float = 0.0  # the height of each step, where hills are cut into mesas
    coast_m: Span | None = None  # on an island, how near and how far from the road the sea begins
    frozen: bool = False  # shallow water is ice, and a road that is ice at the lowest level crosses a lake
    skyline: Literal["rolling", "mesas", "peaks"]


@dataclass(frozen=True, kw_only=True)
class Paving:
    material: Material = "flagstones"
    road: Colour
    slab_m: Span  # across and along: one stone, plate, check or other repeat of the material
    line: Colour  # at the road's edges, and the material's second colour
    centre_line: Colour | None = None  # dashed
    kerb: Pair
    verge: Pair
    rough: Colour  # a patch of verge on the road
    dust: Colour  # what tyres throw up from the verge
    shortcut: Colour
    boardwalk: bool = False  # shortcuts are planks over water
    masonry: Colour
    mud: Pair | None = None  # in place of the colours that these surfaces have elsewhere
    shallows: Pair | None = None


@dataclass(frozen=True, kw_only=True)
class Rail:
    """One piece of a barrier, drawn out along it."""

    profile: tuple[Span, ...]  # (outward, up), from the road's side over the top
    colours: tuple[Colour, ...]  # taken in turn along the road


@dataclass(frozen=True, kw_only=True)
class Scatter:
    """One kind of prop, strewn beside the road. Many tries land where nothing can stand."""

    prop: str
    tries_per_km: int
    away_m: Span  # from the edge of the verge
    size: Span = (0.8, 1.3)
    tints: tuple[Colour, ...] = ((1.0, 1.0, 1.0),)
    clump_m: float = 60.0  # kinds with the same figure grow in the same clumps
    cover: float = 0.5  # roughly the share of the land that the clumps take
    habit: Literal["wild", "building", "afloat", "outcrop"] = "wild"


@dataclass(frozen=True, kw_only=True)
class Overhead:
    """A prop that stands astride the road. Its feet are 20 m apart along X, and it is stretched to fit."""

    prop: str
    tints: tuple[Colour, ...] = ((1.0, 1.0, 1.0),)


@dataclass(frozen=True, kw_only=True)
class Trestle:
    """The land stays low, and wherever the road climbs it stands on a timber lattice."""

    timber: Colour
    girder: Colour  # along each side of the deck
    hoop: Overhead  # on the deck, over climbs and drops


@dataclass(frozen=True, kw_only=True)
class Theme:
    air: Air
    land: Land
    paving: Paving
    rails: tuple[Rail, ...]
    post: Colour
    trestle: Trestle | None = None
    flags: tuple[Colour, ...]
    lamps: bool = False
    lamp: str = "lamp"  # the prop, beside the road and on bridges
    gateway: str = "castle_gateway"  # the frame round a gate, in models/set_pieces
    bunting: bool = True
    overhead: tuple[Overhead, ...] = ()  # taken in turn
    overhead_every_m: float = 70.0
    sight: float = 1.0  # a share of the usual range of scenery, where what is near hides what is far
    fireflies_per_km: int = 0
    scatter: tuple[Scatter, ...]  # earlier kinds get the first choice of ground
    landmarks: tuple[LandmarkKind, ...]  # for a track that names none
