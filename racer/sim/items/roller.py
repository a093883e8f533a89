"""The roller is a long boost that paints a wide stripe, and bowls over whoever is in its way."""

import math
from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits
from racer.sim.hazards.kind import HazardKind
from racer.sim.items.item import Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.rules import boosts
from racer.sim.state import RaceState
from racer.sim.tuning import Boost

NAME: Final = "roller"
BOOST_TICKS: Final = tuning.ticks(4)
_REACH_M: Final = 2.6
_WARNING_M: Final = 30.0
_ROLLING: Final = Boost.ROLLER


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    boosts.give(kart, _ROLLING, BOOST_TICKS, events)


def roll_over_others(state: RaceState, events: list[Event]) -> None:
    for kart in state.karts:
        if _ROLLING in kart.boosts:
            _sweep(kart, state, events)


def _sweep(roller: KartState, state: RaceState, events: list[Event]) -> None:
    cos, sin = math.cos(roller.heading), math.sin(roller.heading)
    for kart in state.karts:
        dx, dy = kart.x - roller.x, kart.y - roller.y
        ahead, beside = dx * cos + dy * sin, abs(dx * sin - dy * cos)
        if kart is roller or kart.rolling or not 0.0 < ahead < _WARNING_M:
            continue
        if beside < 3 * tuning.ROLLER_HALF_WIDTH and abs(kart.z - roller.z) < hits.SAME_LEVEL_M:
            hits.warn(kart, HAZARD, roller.id, ahead / max(roller.speed - kart.speed, 1.0), state)
            is_armed = BOOST_TICKS - roller.boosts[_ROLLING] >= state.setup.rules.arming_ticks
            if is_armed and ahead < _REACH_M and beside < tuning.ROLLER_HALF_WIDTH:
                hits.strike(kart, HAZARD, roller.id, state, events)


def roller_on_open_road(driver: Outlook) -> bool:
    return driver.has_open_road()


HAZARD: Final[HazardKind] = HazardKind(name=NAME, dodge_m=tuning.ROLLER_HALF_WIDTH)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("roller"),
    hint=tr_later("The roller is fast, paints wide and stops for nothing\n{item} starts it"),
    odds=(0, 0, 7, 22),
    battle_odds=(6, 22),
    use=use,
    moments=(Moment(Purpose.SPEED_UP, roller_on_open_road),),
    hazard=HAZARD,
    each_tick=roll_over_others,
    use_level=0.44,
)
