"""The paint tin is bowled down the road, and spills a wide stripe for its owner's crew to ride."""

from dataclasses import replace
from typing import Final

from racer.geometry import approach, clamp, wrap
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import HazardKind, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.track.track import Place, Track

NAME: Final = "tin"
SPEED: Final = 1.9  # times the speed class
LIFETIME_TICKS: Final = tuning.ticks(3)
RADIUS_M: Final = 0.7
STRIPE_HALF_WIDTH_M: Final = 1.6
LAST_SPLASH_M: Final = 3.0
SWERVE: Final = 0.12  # the most that it moves across the road, or drops, for each metre along it
DROP: Final = 0.25
_LOOKS_AHEAD_M: Final = 20.0
_BEND_CURVATURE: Final = 1 / 150
_EDGE_CLEARANCE_M: Final = 2.6
_LANE_SHIFTS_M: Final[tuple[float, ...]] = (0.0, -2.0, 2.0, -4.0, 4.0, -6.0, 6.0)
_AIRBORNE_M: Final = 0.4
_NEAR_MISS_M: Final = 3.5


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    tin = hits.throw(NAME, kart, state)
    tin.z = state.track.point(tin.place)[2] + RADIUS_M


def roll(tin: Hazard, state: RaceState, events: list[Event]) -> None:
    track, place = state.track, tin.place
    speed = SPEED * state.setup.rules.speed_class
    step = speed * DT
    place.offset = approach(place.offset, _good_lane(place, track), SWERVE * step)
    hits.move_along(place, step, track)
    tin.z = max(hits.head_for_its_place(tin, track) + RADIUS_M, tin.z - DROP * step)
    _warn_those_in_its_lane(tin, speed, state)
    hits.touch_karts(tin, HAZARD, RADIUS_M + tuning.RADIUS, state, events)


def _good_lane(place: Place, track: Track) -> float:
    """The inside of a bend that is coming, and otherwise the lane that it is in; but never rough ground."""
    ahead = replace(place)
    hits.move_along(ahead, _LOOKS_AHEAD_M, track)
    road, section = track.routes[ahead.route], track.section(ahead)
    middle = (section.road_left + section.road_right) / 2
    left = min(section.road_left + _EDGE_CLEARANCE_M, middle)
    right = max(section.road_right - _EDGE_CLEARANCE_M, middle)
    wanted = place.offset
    if abs(section.curvature) > _BEND_CURVATURE:
        wanted = left if section.curvature > 0.0 else right
    for shift in _LANE_SHIFTS_M:
        lane = clamp(wanted + shift, left, right)
        if not any(road.surface(ahead.index, lane + side * STRIPE_HALF_WIDTH_M).rough for side in (-1, 0, 1)):
            return lane
    return clamp(wanted, left, right)


def _warn_those_in_its_lane(tin: Hazard, speed: float, state: RaceState) -> None:
    track, place = state.track, tin.place
    progress, seconds_left = track.progress(place), (LIFETIME_TICKS - tin.age_ticks) * DT
    for kart in state.karts:
        if kart.place.route == place.route and abs(kart.place.offset - place.offset) < _NEAR_MISS_M:
            seconds = wrap(kart.lap_progress - progress, track.length) / max(speed - kart.speed, 1.0)
            if 0.0 < seconds < min(seconds_left, tuning.WARNING_TICKS * DT):
                hits.warn(kart, HAZARD, tin.owner, seconds, state)


def spill(tin: Hazard, state: RaceState) -> None:
    place = spills.place_of(tin, tin.x, tin.y, state)
    on_the_road = tin.z - RADIUS_M - state.track.point(place)[2] < _AIRBORNE_M
    if on_the_road and state.track.surface(place).paintable:
        spills.splash(tin, place, LAST_SPLASH_M if tin.spent else STRIPE_HALF_WIDTH_M, state)


def tin_where_it_has_no_paint(driver: Outlook) -> bool:
    return driver.own_paint_ahead < 0.4 and driver.is_settled_on_the_road()


def tin_at_a_kart_ahead(driver: Outlook) -> bool:
    return driver.has_a_kart_in_line(10.0, 35.0)


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=roll,
    marks_road=spill,
    lifetime_ticks=LIFETIME_TICKS,
    loyalty=Loyalty.OWNER,
    is_a_shot=True,
    dodge_m=1.2,
    dodged_from_behind=True,
    hit_level=0.54,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("paint tin"),
    hint=tr_later("The paint tin spills a stripe for you to ride\n{item} rolls it"),
    odds=(8, 14, 13, 8),
    use=use,
    moments=(Moment(Purpose.PAINT, tin_where_it_has_no_paint), Moment(Purpose.ATTACK, tin_at_a_kart_ahead)),
    hazard=HAZARD,
    held=Held(scale=0.95, tilt_degrees=0.0),
    use_level=0.46,
)
