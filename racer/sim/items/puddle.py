"""The puddle drops behind, and waits for a kart. It also soaks up one shot."""

from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits
from racer.sim.hazards.kind import HazardKind, HazardLook
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState

NAME: Final = "puddle"
RADIUS_M: Final = 1.3
LIFETIME_TICKS: Final = tuning.ticks(60)


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    dropped = hits.throw(NAME, kart, state, backward=True)
    dropped.x, dropped.y, dropped.z = state.setup.ground.point(dropped.place)
    dropped.spent = not state.setup.ground.is_solid(dropped.place)


def wait(lying: Hazard, state: RaceState, events: list[Event]) -> None:
    hits.touch_karts(lying, HAZARD, RADIUS_M + tuning.RADIUS / 2, state, events)


def puddle_for_a_follower(driver: Outlook) -> bool:
    return driver.has_a_follower_in_line()


def puddle_against_a_dart(driver: Outlook) -> bool:
    return driver.me.threat == "dart" and driver.me.threat_ticks < tuning.ticks(0.8)


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=wait,
    lifetime_ticks=LIFETIME_TICKS,
    stops_shots_m=RADIUS_M + 2 * tuning.SHOT_RADIUS,
    lies_flat=True,
    dodge_m=RADIUS_M,
    look=HazardLook(splash="#4b2596"),
    hit_level=0.48,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("puddle"),
    hint=tr_later("The puddle spins a kart that follows you\n{item} drops it"),
    odds=(30, 9, 2, 0),
    battle_odds=(16, 2),
    use=use,
    moments=(Moment(Purpose.ATTACK, puddle_for_a_follower), Moment(Purpose.DEFEND, puddle_against_a_dart)),
    hazard=HAZARD,
    held=Held(two_sided=True),
)
