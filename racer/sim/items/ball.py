"""The ball bounds across an arena, leaving a splat at each bounce. It veers toward a rival in its way."""

import math
from typing import Final

from racer.geometry import approach, wrap
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import HazardKind, HazardLook, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "ball"
SPEED: Final = 1.25  # times the speed class
RADIUS_M: Final = 1.0
BOUNCE_TICKS: Final = 18
BOUNCE_M: Final = 0.9
BOUNCES: Final = 12
SPLAT_M: Final = 2.7
VEER_RATE: Final = 1.1
VEER_WITHIN_M: Final = 40.0
VEER_ANGLE: Final = 0.5
FALL_SPEED: Final = 20.0
_NEAR_MISS_M: Final = 5.0


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    hits.throw(NAME, kart, state, backward=kart.controls.look_back)


def bound(ball: Hazard, state: RaceState, events: list[Event]) -> None:
    _veer(ball, state)
    speed = SPEED * state.setup.rules.speed_class
    vx, vy = math.cos(ball.heading) * speed, math.sin(ball.heading) * speed
    ball.x, ball.y = ball.x + vx * DT, ball.y + vy * DT
    arena = arena_of(state)
    hits.rebound(ball, RADIUS_M, *arena.nearest_wall(ball.x, ball.y, ball.z))
    state.setup.ground.follow(ball.place, ball.x, ball.y, ball.z)
    share = ball.age_ticks % BOUNCE_TICKS / BOUNCE_TICKS
    over_the_floor = RADIUS_M + 4 * BOUNCE_M * share * (1.0 - share)
    ball.z = max(arena.footing(ball.x, ball.y, ball.z)[0] + over_the_floor, ball.z - FALL_SPEED * DT)
    hits.warn_those_in_its_way(ball, HAZARD, vx, vy, _NEAR_MISS_M, state)
    hits.touch_karts(ball, HAZARD, RADIUS_M + tuning.RADIUS, state, events)


def _veer(ball: Hazard, state: RaceState) -> None:
    best = VEER_ANGLE
    for kart in state.karts:
        apart = math.hypot(kart.x - ball.x, kart.y - ball.y)
        if apart < VEER_WITHIN_M and not hits.is_safe(kart, HAZARD, ball.owner, state):
            turn = wrap(math.atan2(kart.y - ball.y, kart.x - ball.x) - ball.heading)
            if abs(turn) < abs(best) and abs(kart.z - ball.z) < 2 * hits.SAME_LEVEL_M:
                best = turn
    if best != VEER_ANGLE:
        ball.heading = wrap(ball.heading + approach(0.0, best, VEER_RATE * DT))


def splat(ball: Hazard, state: RaceState) -> None:
    if ball.age_ticks % BOUNCE_TICKS == 0:
        spills.splash(ball, spills.place_of(ball, ball.x, ball.y, state), SPLAT_M, state)


def ball_at_a_kart_ahead(driver: Outlook) -> bool:
    return driver.has_a_kart_in_line(4.0, 32.0)


def ball_at_a_follower(driver: Outlook) -> bool:
    return driver.has_a_follower_in_line()


def ball_over_rivals_paint(driver: Outlook) -> bool:
    return driver.rival_paint_ahead > 0.7 and driver.has_open_road()


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=bound,
    marks_road=splat,
    lifetime_ticks=BOUNCES * BOUNCE_TICKS,
    loyalty=Loyalty.COLOUR,
    is_a_shot=True,
    dodge_m=2.0,
    dodged_from_behind=True,
    look=HazardLook(tumbles=1),
    hit_level=0.54,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("paint ball"),
    hint=tr_later("The paint ball bounces ahead, and splats as it goes\n{item} throws it"),
    battle_odds=(24, 18),
    use=use,
    moments=(
        Moment(Purpose.ATTACK, ball_at_a_kart_ahead),
        Moment(Purpose.ATTACK, ball_at_a_follower, behind=True),
        Moment(Purpose.PAINT, ball_over_rivals_paint),
    ),
    hazard=HAZARD,
    held=Held(scale=0.55),
)
