"""The marble rolls straight, ahead or behind, and bounces off the barriers."""

import math
from typing import Final

from racer.geometry import wrap
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits
from racer.sim.hazards.kind import HazardKind, HazardLook
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "marble"
SPEED: Final = 1.7  # times the speed class
BOUNCES: Final = 5
LIFETIME_TICKS: Final = tuning.ticks(6)
_NEAR_MISS_M: Final = 3.0


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    hits.throw(NAME, kart, state, backward=kart.controls.look_back)


def roll(marble: Hazard, state: RaceState, events: list[Event]) -> None:
    track, place = state.track, marble.place
    speed = SPEED * state.setup.rules.speed_class
    vx, vy = math.cos(marble.heading) * speed, math.sin(marble.heading) * speed
    marble.x += vx * DT
    marble.y += vy * DT
    track.follow(place, marble.x, marble.y)
    section = track.section(place)
    marble.z = track.point(place)[2] + tuning.SHOT_RADIUS
    if not section.edge_left < place.offset < section.edge_right:
        leaving = math.sin(section.heading - marble.heading) * place.offset > 0.0
        if leaving:
            marble.heading = wrap(2 * section.heading - marble.heading)
            marble.bounces += 1
        fenced = track.routes[place.route].fenced[place.index, int(place.offset > 0.0)]
        marble.spent |= marble.bounces > BOUNCES or not fenced

    hits.warn_those_in_its_way(marble, HAZARD, vx, vy, _NEAR_MISS_M, state)
    hits.touch_karts(marble, HAZARD, tuning.SHOT_RADIUS + tuning.RADIUS, state, events)


def marble_at_a_kart_ahead(driver: Outlook) -> bool:
    return driver.has_a_kart_in_line(3.0, 30.0)


def marble_at_a_follower(driver: Outlook) -> bool:
    return driver.has_a_follower_in_line()


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=roll,
    lifetime_ticks=LIFETIME_TICKS,
    is_a_shot=True,
    dodge_m=1.0,
    dodged_from_behind=True,
    look=HazardLook(tumbles=2, splash="#22b8f0", wake="#ffffff"),
    hit_level=0.54,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("marble"),
    hint=tr_later("The marble rolls straight, so take aim\n{item} throws it"),
    odds=(20, 13, 5, 0),
    use=use,
    moments=(
        Moment(Purpose.ATTACK, marble_at_a_kart_ahead),
        Moment(Purpose.ATTACK, marble_at_a_follower, behind=True),
    ),
    hazard=HAZARD,
    held=Held(scale=0.75),
)
