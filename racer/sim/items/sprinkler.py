"""The sprinkler is lobbed ahead or behind. It sprays its owner's colour round it, and soaks rivals."""

import math
from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import Blow, HazardKind, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.rules import flow
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "sprinkler"
FLIGHT_TICKS: Final = tuning.ticks(0.5)
SPRAY_TICKS: Final = tuning.ticks(10)
AHEAD_S: Final = 1.6  # at the speed class
BEHIND_M: Final = 3.0
RADIUS_M: Final = 4.5
HEAD_M: Final = 1.2  # a rival this near knocks it out
ARMS: Final = 3
TURN_RATE: Final = 4.0
SWEEP_RATE: Final = 5.3  # of its jets, in and out: out of step with the turning, so that they fill the disc
DROP_RADIUS_M: Final = 1.05
FLOW_LOST: Final = 2 / 3
SPEED_KEPT: Final = 0.88
FLOW_GAINED: Final = 2.0  # a second, by a kart of its colour in the spray


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    behind = kart.controls.look_back
    sprinkler = hits.throw(NAME, kart, state, backward=behind)
    metres = -BEHIND_M if behind else AHEAD_S * state.setup.rules.speed_class
    hits.move_along(sprinkler.place, metres, state.track)


def advance(sprinkler: Hazard, state: RaceState, events: list[Event]) -> None:
    if sprinkler.age_ticks <= FLIGHT_TICKS:
        hits.lob(sprinkler, FLIGHT_TICKS - sprinkler.age_ticks, state.track)
        sprinkler.spent = (
            sprinkler.age_ticks == FLIGHT_TICKS and not state.track.section(sprinkler.place).solid
        )
        return
    hits.warn_those_in_its_way(sprinkler, HAZARD, 0.0, 0.0, RADIUS_M, state)
    for kart in state.karts:
        dx, dy = kart.x - sprinkler.x, kart.y - sprinkler.y
        apart = math.hypot(dx, dy)
        if apart > RADIUS_M or abs(kart.z - sprinkler.z) > hits.SAME_LEVEL_M or kart.rescue_ticks:
            continue
        if hits.is_safe(kart, HAZARD, sprinkler.owner, state):
            flow.add(kart, 0.0 if kart.spin_ticks else FLOW_GAINED * DT, events)
        elif apart < HEAD_M:
            sprinkler.spent = True
        elif dx * kart.vx + dy * kart.vy > 0.0:  # only once it is past, so one that aims well stays dry
            hits.strike(kart, HAZARD, sprinkler.owner, state, events)


def jet(sprinkler: Hazard, arm: int, seconds: float) -> tuple[float, float]:
    """The bearing of one of its arms at that age, and how far away the paint from it is landing."""
    bearing = sprinkler.heading + TURN_RATE * seconds + arm * math.tau / ARMS
    furthest = RADIUS_M - DROP_RADIUS_M / 2
    return bearing, furthest * (0.62 - 0.38 * math.cos(SWEEP_RATE * (seconds - FLIGHT_TICKS * DT)))


def spray(sprinkler: Hazard, state: RaceState) -> None:
    if sprinkler.age_ticks > FLIGHT_TICKS:
        for arm in range(ARMS):
            bearing, reach = jet(sprinkler, arm, sprinkler.age_ticks * DT)
            x, y = sprinkler.x + reach * math.cos(bearing), sprinkler.y + reach * math.sin(bearing)
            spills.splash(sprinkler, spills.place_of(sprinkler, x, y, state), DROP_RADIUS_M, state)


def sprinkler_for_followers(driver: Outlook) -> bool:
    return driver.has_a_follower() and driver.is_settled_on_the_road()


def sprinkler_on_rivals_paint(driver: Outlook) -> bool:
    return driver.rival_paint_ahead > 0.6 and driver.is_settled_on_the_road()


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=advance,
    marks_road=spray,
    lifetime_ticks=FLIGHT_TICKS + SPRAY_TICKS,
    blow=Blow(spins=False, flow_lost=FLOW_LOST, speed_kept=SPEED_KEPT),
    loyalty=Loyalty.COLOUR,
    stops_shots_m=2.0,
    dodge_m=RADIUS_M - 1.0,
    hit_level=0.42,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("sprinkler"),
    hint=tr_later("The sprinkler sprays your colour, and soaks rivals\n{item} throws it"),
    odds=(20, 9, 3, 0),
    use=use,
    moments=(
        Moment(Purpose.ATTACK, sprinkler_for_followers, behind=True),
        Moment(Purpose.PAINT, sprinkler_on_rivals_paint),
    ),
    hazard=HAZARD,
    held=Held(tilt_degrees=10.0),
)
