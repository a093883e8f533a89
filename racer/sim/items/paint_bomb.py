"""The paint bomb is lobbed down the road. It spins whoever is near, and leaves its owner's paint."""

import math
from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import HazardKind, HazardLook, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "paint_bomb"
RANGE_S: Final = 2.1  # at the speed class
FLIGHT_TICKS: Final = tuning.ticks(1.2)
RADIUS_M: Final = 4.5


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    bomb = hits.throw(NAME, kart, state)
    hits.move_along(bomb.place, RANGE_S * state.setup.rules.speed_class, state.track)


def fly(bomb: Hazard, state: RaceState, events: list[Event]) -> None:
    """Its place is where it will land."""
    landing = state.track.point(bomb.place)
    ticks_left = FLIGHT_TICKS - bomb.age_ticks
    hits.lob(bomb, ticks_left, state.track)
    for kart in state.karts:
        then = (
            kart.x + kart.vx * ticks_left * DT,
            kart.y + kart.vy * ticks_left * DT,
            kart.z - tuning.RIDE_HEIGHT,
        )
        if not ticks_left and math.dist(then, landing) < RADIUS_M:
            hits.strike(kart, HAZARD, bomb.owner, state, events)
        elif math.dist(then, landing) < 2.5 * RADIUS_M:
            hits.warn(kart, HAZARD, bomb.owner, ticks_left * DT, state)


def burst(bomb: Hazard, state: RaceState) -> None:
    if bomb.spent:
        spills.splash(bomb, bomb.place, RADIUS_M, state)


def bomb_the_pack(driver: Outlook) -> bool:
    return driver.will_have_a_kart_at(RANGE_S * driver.speed_class, FLIGHT_TICKS * DT, RADIUS_M)


def bomb_a_bend(driver: Outlook) -> bool:
    """For the paint, which it will drive over at once."""
    return driver.has_a_bend_at(RANGE_S * driver.speed_class)


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=fly,
    marks_road=burst,
    lifetime_ticks=FLIGHT_TICKS,
    loyalty=Loyalty.OWNER,
    blast_m=RADIUS_M,
    dodge_m=RADIUS_M,
    look=HazardLook(tumbles=1, lean_degrees=20.0),
    hit_level=0.54,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("paint bomb"),
    hint=tr_later("The paint bomb lands far ahead, and spins karts there\n{item} throws it"),
    odds=(5, 9, 6, 2),
    use=use,
    moments=(Moment(Purpose.ATTACK, bomb_the_pack), Moment(Purpose.PAINT, bomb_a_bend)),
    hazard=HAZARD,
    held=Held(tilt_degrees=0.0),
)
