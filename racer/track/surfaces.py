"""What a kart can have under its wheels: how each drives, sounds and looks. A new surface is a new row."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final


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
    """A patch of it on a road. Without a colour, it looks like the rough ground of its theme."""

    colour: str | None = None
    flecks: str | None = None
    fleck_length_m: float = 0.5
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
    patch=PatchLook(colour="#a8e6fb", flecks="#ffffff", fleck_length_m=1.6, on_plan="#9fe8ff"),
    on_map="#bde9fb",
)
VERGE: Final = Surface(
    name="verge",
    speed=0.55,
    rough=True,
    paintable=False,
    sound=WheelSound("verge", 0.24, lambda pace, sliding: min(1.0, 2.0 * pace), 0.8, 1.3),
    patch=PatchLook(on_plan="#a97c4c"),
    on_map="#bfdba5",
)
WATER: Final = Surface(
    name="water",
    paintable=False,
    sound=WheelSound("water", 0.2, lambda pace, sliding: 1.0 if sliding else 0.35 + 0.65 * pace, 0.85, 1.25),
)

BOARDS: Final = Surface(name="boards", patch=PatchLook(colour="#dba468", on_plan="#dba468"))
COBBLES: Final = Surface(name="cobbles", speed=0.95, patch=PatchLook(colour="#c9bfb4", on_plan="#c9bfb4"))
SAND: Final = Surface(name="sand", speed=0.85, grip=0.7, patch=PatchLook(colour="#f0d89a", on_plan="#f0d89a"))
MUD: Final = Surface(
    name="mud", speed=0.65, grip=0.6, rough=True, patch=PatchLook(colour="#7a5433", on_plan="#7a5433")
)
SHALLOWS: Final = Surface(
    name="shallows", speed=0.85, paintable=False, patch=PatchLook(colour="#7fd8e8", on_plan="#7fd8e8")
)
METAL: Final = Surface(name="metal", grip=0.7, patch=PatchLook(colour="#b8c2d0", on_plan="#b8c2d0"))

SURFACES: Final[dict[str, Surface]] = {
    surface.name: surface
    for surface in (ROAD, PAD, MACHINE, ICE, VERGE, WATER, BOARDS, COBBLES, SAND, MUD, SHALLOWS, METAL)
}
