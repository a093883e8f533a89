"""The puddle drops behind, and waits for a kart. It also soaks up one shot."""

import math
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
    dropped.x, dropped.y, dropped.z = state.track.point(dropped.place)
    dropped.spent = not state.track.section(dropped.place).solid


def wait(lying: Hazard, state: RaceState, events: list[Event]) -> None:
    hits.touch_karts(lying, RADIUS_M + tuning.RADIUS / 2, state, events, hoppable=True)


def soak_up(shot: Hazard, state: RaceState) -> None:
    """A shot that meets a puddle is the end of both."""
    for other in state.hazards:
        if other.kind == NAME and not other.spent and not shot.spent:
            apart = math.dist((shot.x, shot.y, shot.z), (other.x, other.y, other.z))
            if apart < RADIUS_M + 2 * tuning.SHOT_RADIUS:
                shot.spent = other.spent = True


def puddle_for_a_follower(driver: Outlook) -> bool:
    return driver.has_a_follower_in_line()


def puddle_against_a_dart(driver: Outlook) -> bool:
    return driver.me.threat == "dart" and driver.me.threat_ticks < tuning.ticks(0.8)


ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("puddle"),
    odds=(44, 16, 4, 0),
    use=use,
    moments=(Moment(Purpose.ATTACK, puddle_for_a_follower), Moment(Purpose.DEFEND, puddle_against_a_dart)),
    hazard=HazardKind(
        name=NAME,
        advance=wait,
        lifetime_ticks=LIFETIME_TICKS,
        lies_flat=True,
        dodge_m=RADIUS_M,
        look=HazardLook(splash="#4b2596"),
        hit_level=0.48,
    ),
    held=Held(two_sided=True),
)
