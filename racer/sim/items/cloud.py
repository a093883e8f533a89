"""The cloud sails off over an arena, raining its owner's colour and soaking rivals."""

import math
from typing import Final

from racer.geometry import approach
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import Blow, HazardKind, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.track.arena.arena import SOLID

NAME: Final = "cloud"
RISE_TICKS: Final = tuning.ticks(0.8)  # it is flung ahead and up before it rains
RAIN_TICKS: Final = tuning.ticks(7)
FLUNG_SPEED: Final = 30.0
SPEED: Final = 7.5
HEIGHT_M: Final = 6.5
CLIMB_SPEED: Final = 9.0
RADIUS_M: Final = 5.0
DROP_M: Final = 1.5
DROP_TICKS: Final = 2
_GOLDEN_ANGLE: Final = math.pi * (3 - math.sqrt(5))
_DROPS_IN_A_ROUND: Final = 13


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    hits.throw(NAME, kart, state, backward=kart.controls.look_back)


def sail(cloud: Hazard, state: RaceState, events: list[Event]) -> None:
    arena, rising = arena_of(state), max(0.0, 1.0 - cloud.age_ticks / RISE_TICKS)
    speed = SPEED + (FLUNG_SPEED - SPEED) * rising
    vx, vy = math.cos(cloud.heading) * speed, math.sin(cloud.heading) * speed
    cloud.x, cloud.y = cloud.x + vx * DT, cloud.y + vy * DT
    beyond_m, out_x, out_y = arena.wall.beyond(cloud.x, cloud.y)
    hits.rebound(cloud, RADIUS_M / 2, -beyond_m, -out_x, -out_y)
    floor = arena.footing(cloud.x, cloud.y, SOLID)[0]
    cloud.z = approach(cloud.z, floor + HEIGHT_M, CLIMB_SPEED * DT)
    state.setup.ground.follow(cloud.place, cloud.x, cloud.y, SOLID)
    hits.warn_those_in_its_way(cloud, HAZARD, vx, vy, RADIUS_M, state)
    for kart in state.karts:
        is_under_it = not rising and math.hypot(kart.x - cloud.x, kart.y - cloud.y) < RADIUS_M - DROP_M
        if is_under_it and arena.top_at(kart.x, kart.y)[1] < kart.z < cloud.z:  # a deck is a shelter
            hits.strike(kart, HAZARD, cloud.owner, state, events)


def rain(cloud: Hazard, state: RaceState) -> None:
    drop, between = divmod(cloud.age_ticks - RISE_TICKS, DROP_TICKS)
    if drop >= 0 and not between:
        far = (RADIUS_M - DROP_M / 2) * math.sqrt((drop % _DROPS_IN_A_ROUND + 0.5) / _DROPS_IN_A_ROUND)
        x, y = cloud.x + far * math.cos(drop * _GOLDEN_ANGLE), cloud.y + far * math.sin(drop * _GOLDEN_ANGLE)
        spills.splash(cloud, spills.place_of(cloud, x, y, state), DROP_M, state)


def cloud_over_rivals_paint(driver: Outlook) -> bool:
    return driver.own_paint_ahead < 0.2 and driver.has_open_road()


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=sail,
    marks_road=rain,
    lifetime_ticks=RISE_TICKS + RAIN_TICKS,
    blow=Blow(spins=False, speed_kept=0.6),
    loyalty=Loyalty.COLOUR,
    dodge_m=RADIUS_M,
    hit_level=0.42,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("rain cloud"),
    hint=tr_later("The cloud rains your colour, and slows rivals\n{item} sets it off"),
    battle_odds=(8, 24),
    use=use,
    moments=(Moment(Purpose.PAINT, cloud_over_rivals_paint),),
    hazard=HAZARD,
    held=Held(scale=0.9, tilt_degrees=0.0),
)
