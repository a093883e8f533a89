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


@dataclass(frozen=True, eq=False, kw_only=True)
class Surface:
    name: str
    grip: float = 1.0  # as shares of the road's
    speed: float = 1.0  # a boost makes up for anything below 1
    rough: bool = False  # it soon takes away extra speed, shakes the kart and throws dust; AIs keep off it
    paintable: bool = True
    sound: WheelSound | None = None
    patch: PatchLook | None = None  # with one, a track file may lay it on the road
    on_map: str = "#ffffff"  # for `track map`


ROAD: Final = Surface(name="road")
PAD: Final = Surface(name="pad", on_map="#ffb13b")
MACHINE: Final = Surface(name="machine", paintable=False, on_map="#b9b4d6")  # the deck of a set piece
ICE: Final = Surface(
    name="ice",
    grip=0.3,
    sound=WheelSound("ice", 0.12, lambda pace, sliding: pace * (1.0 if sliding else 0.6), 0.85, 1.1),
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
    sound=WheelSound("verge", 0.24, lambda pace, sliding: min(1.0, 2.0 * pace), 0.8, 1.3),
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
    patch=PatchLook(grain="planks", colours=("#e0b47e", "#7a6050"), rim="#a87446", on_plan="#dba468"),
)
COBBLES: Final = Surface(
    name="cobbles",
    speed=0.95,
    patch=PatchLook(
        grain="pebbles", colours=("#bcb8c0", "#dcc0a4"), tile_m=6.5, rim="#8e8892", on_plan="#c9bfb4"
    ),
)
SAND: Final = Surface(
    name="sand",
    speed=0.85,
    grip=0.7,
    patch=PatchLook(
        grain="drifts", colours=("#f0d49c", "#fff6dc"), tile_m=8.0, ragged_m=1.6, on_plan="#f0d89a"
    ),
)
MUD: Final = Surface(
    name="mud",
    speed=0.65,
    grip=0.6,
    rough=True,
    patch=PatchLook(
        grain="mire", colours=("#8a6040", "#d8c4b4"), tile_m=9.0, ragged_m=1.6, on_plan="#7a5433"
    ),
)
SHALLOWS: Final = Surface(
    name="shallows",
    speed=0.85,
    paintable=False,
    patch=PatchLook(
        grain="wavelets",
        colours=("#5ccfdc", "#f0ffff"),
        tile_m=9.0,
        sway_m=0.3,
        rim="#ffffff",
        ragged_m=1.4,
        on_plan="#7fd8e8",
    ),
)
METAL: Final = Surface(
    name="metal",
    grip=0.7,
    patch=PatchLook(grain="sheets", colours=("#a4b4cc", "#f4faff"), rim="#5c6480", on_plan="#b8c2d0"),
)

SURFACES: Final[dict[str, Surface]] = {
    surface.name: surface
    for surface in (ROAD, PAD, MACHINE, ICE, VERGE, WATER, BOARDS, COBBLES, SAND, MUD, SHALLOWS, METAL)
}
