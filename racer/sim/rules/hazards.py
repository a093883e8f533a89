"""Puddles, marbles, darts and paint bombs on the track, and the roller: how they move, warn and hit."""

import math
from dataclasses import replace
from typing import Final

from racer.geometry import approach, clamp, wrap
from racer.sim import tuning
from racer.sim.events import Event, HazardGone, Struck
from racer.sim.rules import drifting
from racer.sim.state import Hazard, KartState, RaceState
from racer.sim.tuning import DT, Boost, Item
from racer.track.track import LAP, Place, Track

_LIFETIMES: Final = {
    Item.PUDDLE: tuning.PUDDLE_TICKS,
    Item.MARBLE: tuning.MARBLE_TICKS,
    Item.DART: tuning.DART_TICKS,
}
_ROLLER: Final = Boost.ROLLER
_LAUNCH_DISTANCE_M: Final = 2.4
_DART_HEIGHT_M: Final = 0.9
_DART_HOMING_M: Final = 45.0
_DART_WAITING_M: Final = 4.0
_SAME_LEVEL_M: Final = 2.0
_NEAR_MISS_M: Final = 3.0
_ROLLER_REACH_M: Final = 2.6
_ROLLER_WARNING_M: Final = 30.0


def launch(item: Item, kart: KartState, state: RaceState) -> None:
    """A puddle drops behind, and so does a marble thrown while looking back."""
    track = state.track
    backward = item is Item.PUDDLE or (item is Item.MARBLE and kart.controls.look_back)
    heading = wrap(kart.travel_heading + math.pi * backward)
    x, y = kart.x + math.cos(heading) * _LAUNCH_DISTANCE_M, kart.y + math.sin(heading) * _LAUNCH_DISTANCE_M
    state.hazards_launched += 1
    hazard = Hazard(state.hazards_launched, item, kart.id, replace(kart.place), x, y, kart.z, heading)
    track.follow(hazard.place, x, y)
    _keep_on_ground(hazard.place, track)
    if item is Item.PUDDLE:
        hazard.x, hazard.y, hazard.z = track.point(hazard.place)
        hazard.spent = not track.section(hazard.place).solid
    elif item is Item.PAINT_BOMB:
        _move_along(hazard.place, tuning.BOMB_RANGE * state.setup.rules.speed_class, track)
    elif item is Item.DART and kart.position > 1:
        ahead = state.standings[kart.position - 2]
        hazard.target = ahead.id if ahead.finish_time is None else None
    state.hazards.append(hazard)


def update(state: RaceState, events: list[Event]) -> None:
    for kart in state.karts:
        kart.threat = None
        if kart.spin_ticks:
            kart.spin_ticks -= 1
        elif kart.immune_ticks:
            kart.immune_ticks -= 1
    for kart in state.karts:
        if _ROLLER in kart.boosts:
            _roll_over_others(kart, state, events)

    for hazard in state.hazards:
        hazard.age_ticks += 1
        if hazard.item is Item.PAINT_BOMB:
            _fly_bomb(hazard, state, events)
            continue
        if hazard.item is Item.MARBLE:
            _roll_marble(hazard, state)
        elif hazard.item is Item.DART:
            _steer_dart(hazard, state)
        _touch_karts(hazard, state, events)
        if hazard.item is not Item.PUDDLE:
            _touch_puddles(hazard, state)
        hazard.spent |= hazard.age_ticks >= _LIFETIMES[hazard.item]

    if spent := [hazard for hazard in state.hazards if hazard.spent]:
        events += [HazardGone(h.item, h.owner, h.x, h.y, h.z) for h in spent]
        state.hazards = [hazard for hazard in state.hazards if not hazard.spent]


def strike(kart: KartState, item: Item, by: int, state: RaceState, events: list[Event]) -> None:
    if state.tick < tuning.TRUCE_TICKS or kart.immune_ticks or kart.rescue_ticks:
        return
    blocked = kart.rolling or kart.bubble_ticks > 0
    events.append(Struck(kart.id, item, by, blocked))
    if kart.rolling:
        return
    kart.immune_ticks = tuning.IMMUNE_TICKS
    if blocked:
        kart.bubble_ticks = 0
        return
    kart.spin_ticks, kart.tricking = tuning.SPIN_TICKS, False
    drifting.cancel(kart)
    kart.boosts.clear()
    kart.tally.hits_taken += 1
    state.karts[by].tally.hits_dealt += by != kart.id


def _warn(kart: KartState, item: Item, seconds: float) -> None:
    if kart.threat is None or tuning.ticks(seconds) < kart.threat_ticks:
        kart.threat, kart.threat_ticks = item, tuning.ticks(seconds)


def _touch_karts(hazard: Hazard, state: RaceState, events: list[Event]) -> None:
    is_puddle = hazard.item is Item.PUDDLE
    reach = tuning.PUDDLE_RADIUS + tuning.RADIUS / 2 if is_puddle else tuning.SHOT_RADIUS + tuning.RADIUS
    x, y = hazard.x, hazard.y
    west, east = x - reach, x + reach
    for kart in state.karts:
        if kart.x < west or kart.x > east or math.hypot(kart.x - x, kart.y - y) > reach:
            continue
        owner_is_safe = hazard.item is Item.DART or hazard.age_ticks < tuning.OWNER_SAFE_TICKS
        out_of_reach = abs(kart.z - hazard.z) > _SAME_LEVEL_M or (is_puddle and not kart.grounded)
        if not (out_of_reach or kart.rescue_ticks or (kart.id == hazard.owner and owner_is_safe)):
            strike(kart, hazard.item, hazard.owner, state, events)
            hazard.spent = True
            return


def _touch_puddles(shot: Hazard, state: RaceState) -> None:
    for puddle in state.hazards:
        if puddle.item is Item.PUDDLE and not puddle.spent and not shot.spent:
            apart = math.dist((shot.x, shot.y, shot.z), (puddle.x, puddle.y, puddle.z))
            if apart < tuning.PUDDLE_RADIUS + 2 * tuning.SHOT_RADIUS:
                shot.spent = puddle.spent = True


def _roll_marble(marble: Hazard, state: RaceState) -> None:
    track, place = state.track, marble.place
    speed = tuning.MARBLE_SPEED * state.setup.rules.speed_class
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
        marble.spent |= marble.bounces > tuning.MARBLE_BOUNCES or not fenced

    for kart in state.karts:
        dx, dy, closing_x, closing_y = kart.x - marble.x, kart.y - marble.y, vx - kart.vx, vy - kart.vy
        seconds = (dx * closing_x + dy * closing_y) / (closing_x**2 + closing_y**2 + 1e-9)
        if 0.0 < seconds < tuning.WARNING_TICKS * DT:
            miss = math.hypot(dx - closing_x * seconds, dy - closing_y * seconds)
            if miss < _NEAR_MISS_M:
                _warn(kart, Item.MARBLE, seconds)


def _steer_dart(dart: Hazard, state: RaceState) -> None:
    track, place = state.track, dart.place
    speed = tuning.DART_SPEED * state.setup.rules.speed_class
    wanted_route = LAP
    if dart.target is not None:
        target = state.karts[dart.target]
        wanted_route = target.place.route
        gap = wrap(target.lap_progress - track.progress(place), track.length)
        arming = (tuning.DART_ARMING_TICKS - dart.age_ticks) * DT
        _warn(target, Item.DART, max(arming, abs(gap) / max(speed - target.speed, 1.0)))
        if -_DART_WAITING_M < gap < _DART_HOMING_M and wanted_route == place.route:
            place.offset = approach(place.offset, target.place.offset, tuning.DART_SIDE_SPEED * DT)
            lined_up = abs(place.offset - target.place.offset) < tuning.RADIUS
            if gap < _DART_WAITING_M and (dart.age_ticks < tuning.DART_ARMING_TICKS or not lined_up):
                speed = max(0.0, target.speed + 4.0 * (gap - _DART_WAITING_M))
        elif -_DART_HOMING_M < gap <= -_DART_WAITING_M:
            dart.target = None
    _move_along(place, speed * DT, track, wanted_route)
    x, y, z = track.point(place)
    dart.heading = math.atan2(y - dart.y, x - dart.x) if speed > 1.0 else dart.heading
    dart.x, dart.y, dart.z = x, y, z + _DART_HEIGHT_M


def _fly_bomb(bomb: Hazard, state: RaceState, events: list[Event]) -> None:
    landing = state.track.point(bomb.place)
    ticks_left = tuning.BOMB_FLIGHT_TICKS - bomb.age_ticks
    share = 1 / (ticks_left + 1)
    bomb.x += (landing[0] - bomb.x) * share
    bomb.y += (landing[1] - bomb.y) * share
    bomb.z += (landing[2] - bomb.z) * share + tuning.GRAVITY * ticks_left * DT * DT / 2
    bomb.spent = ticks_left <= 0
    if bomb.spent:
        state.paint.splash(bomb.place, tuning.BOMB_RADIUS, state.karts[bomb.owner].entrant.colour)
    for kart in state.karts:
        then = (
            kart.x + kart.vx * ticks_left * DT,
            kart.y + kart.vy * ticks_left * DT,
            kart.z - tuning.RIDE_HEIGHT,
        )
        if kart.id == bomb.owner:
            continue
        if bomb.spent and math.dist(then, landing) < tuning.BOMB_RADIUS:
            strike(kart, Item.PAINT_BOMB, bomb.owner, state, events)
        elif math.dist(then, landing) < 2.5 * tuning.BOMB_RADIUS:
            _warn(kart, Item.PAINT_BOMB, ticks_left * DT)


def _roll_over_others(roller: KartState, state: RaceState, events: list[Event]) -> None:
    cos, sin = math.cos(roller.heading), math.sin(roller.heading)
    for kart in state.karts:
        dx, dy = kart.x - roller.x, kart.y - roller.y
        ahead, beside = dx * cos + dy * sin, abs(dx * sin - dy * cos)
        if kart is roller or kart.rolling or not 0.0 < ahead < _ROLLER_WARNING_M:
            continue
        if beside < 3 * tuning.ROLLER_HALF_WIDTH and abs(kart.z - roller.z) < _SAME_LEVEL_M:
            _warn(kart, Item.ROLLER, ahead / max(roller.speed - kart.speed, 1.0))
            if ahead < _ROLLER_REACH_M and beside < tuning.ROLLER_HALF_WIDTH:
                strike(kart, Item.ROLLER, roller.id, state, events)


def _move_along(place: Place, metres: float, track: Track, wanted_route: int = LAP) -> None:
    """Follow the road, out of the end of a shortcut, and into the one that is wanted."""
    route, along = place.route, place.along + metres
    if route != LAP and along > track.routes[route].length:
        along += track.shortcuts[route - 1].joins * track.lap.spacing - track.routes[route].length
        route = LAP
    elif route == LAP and wanted_route != LAP:
        fork = track.shortcuts[wanted_route - 1].leaves * track.lap.spacing
        if place.along <= fork < along:
            route, along = wanted_route, along - fork
    moved = track.place_at(along, place.offset, route)
    place.route, place.index, place.along = moved.route, moved.index, moved.along
    _keep_on_ground(place, track)


def _keep_on_ground(place: Place, track: Track) -> None:
    section = track.section(place)
    place.offset = clamp(
        place.offset, section.edge_left + tuning.SHOT_RADIUS, section.edge_right - tuning.SHOT_RADIUS
    )
