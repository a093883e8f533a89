"""All that the game needs to know of an item. Its files are found by its name:

models/items/NAME.glb, models/icons/NAME.png and sounds/effects/use_NAME.ogg
"""

from collections.abc import Callable
from dataclasses import dataclass

from racer.sim.events import Event
from racer.sim.hazards.kind import HazardKind
from racer.sim.items.moments import Moment
from racer.sim.kart import KartState
from racer.sim.state import RaceState


@dataclass(frozen=True, kw_only=True)
class Held:
    """How it looks as it floats beside a kart."""

    scale: float = 1.15
    tilt_degrees: float = 40.0
    two_sided: bool = False  # for a model with no underside
    last_use_as: str | None = None  # another item, whose model shows when one use is left


@dataclass(frozen=True, kw_only=True)
class Worn:
    """Once used, it stays on its kart, where its model is shown. `KartState.worn` counts it down,
    and a hit knocks it off."""

    ticks: int
    height_m: float = 0.0
    opacity: float = 1.0
    soapy: bool = False  # drawn as a film of soap
    glitter: tuple[str, ...] = ()  # the colours that stream off it, such as "#22b8f0"
    loop_level: float = 0.0  # if sounds/effects/wear_NAME.ogg plays while it is worn, its level in the mix
    claims_every_colour: bool = False  # any paint counts as its kart's own
    repaints_half_width_m: float = 0.0  # of its kart's trail, while that is on paint that counts


@dataclass(frozen=True, kw_only=True)
class Item:
    name: str
    label: str  # for players, marked with `tr_later`
    hint: str  # likewise, for the first time that they hold it. `{item}` is the button
    odds: tuple[int, ...] = ()  # if races have it: its weight in the draw at each of tuning.ODDS_GAPS
    battle_odds: tuple[int, ...] = ()  # if battles do: for the leading crew, and for one far behind
    use: Callable[[KartState, RaceState, list[Event]], None]
    moments: tuple[Moment, ...]  # when an AI uses it
    uses: int = 1
    hazard: HazardKind | None = None  # if it can hit a kart
    worn: Worn | None = None
    each_tick: Callable[[RaceState, list[Event]], None] | None = None  # in every race, held or not
    held: Held = Held()
    use_level: float = 0.38  # of its sound in the mix
