"""The grid, laps and places.

Progress is the sum of small signed steps round the track, so there are no gates to miss or to trick:
going backwards takes it away again, and a lap ends the first time it passes a whole lap's length.
"""

import math
from dataclasses import replace
from operator import attrgetter

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.events import Event, Finished, LapDone
from racer.sim.state import KartState, RaceState
from racer.track.surfaces import ROAD
from racer.track.track import Place, Track


def grid_place(track: Track, slot: int) -> Place:
    along = -tuning.POLE_BEHIND - slot * tuning.GRID_STEP
    section = track.lap.section_at(along)
    middle, half = (section.road_left + section.road_right) / 2, (section.road_right - section.road_left) / 2
    return track.place_at(along, middle + min(tuning.GRID_OFFSET, half / 2) * (1 if slot % 2 else -1))


def stand_at(kart: KartState, track: Track, place: Place) -> None:
    """Put a kart at rest on the road, facing along it, and count the move as progress."""
    kart.place, kart.safe_place = replace(place), replace(place)
    kart.x, kart.y, ground = track.point(place)
    kart.z = ground + tuning.RIDE_HEIGHT
    kart.vx = kart.vy = kart.vz = kart.speed = 0.0
    kart.heading = track.section(place).heading
    kart.grounded, kart.air_ticks, kart.surface = True, 0, ROAD
    _count_move(kart, track)


def advance(kart: KartState, state: RaceState, events: list[Event]) -> None:
    track, place = state.track, kart.place
    before, route_before = kart.distance, place.route
    track.follow(place, kart.x, kart.y)
    _count_move(kart, track)

    route = track.routes[place.route]
    section = route.sections[place.index]
    if route_before and not place.route and kart.lap_progress > track.shortcuts[route_before - 1].halfway:
        kart.tally.shortcuts += 1
    if kart.grounded:
        kart.surface = route.surface(place.index, place.offset)
        if section.on_ramp:
            kart.on_ramp_at = state.tick + 1
    if math.cos(kart.heading - section.heading) > -0.2:
        kart.wrong_way_ticks = 0
    elif kart.speed > 2.0:
        kart.wrong_way_ticks += 1

    line = (len(kart.lap_ends) + 1) * track.length
    if kart.distance >= line and kart.finish_time is None:
        # The line is crossed part of the way through the tick.
        kart.lap_ends.append(state.time + tuning.DT * (line - before) / (kart.distance - before))
        events.append(LapDone(kart.id, len(kart.lap_ends), kart.lap_times[-1]))


def rank(state: RaceState, events: list[Event]) -> None:
    laps = state.setup.rules.laps
    finishers = [kart for kart in state.karts if kart.finish_time is None and len(kart.lap_ends) >= laps]
    for kart in finishers:
        kart.finish_time = kart.lap_ends[-1]
        # It drives on, but nothing that it does from here counts.
        kart.final_tally = replace(kart.tally)
        kart.item = None

    state.standings.sort(key=lambda kart: (kart.finish_time or math.inf, -kart.distance))
    for index, kart in enumerate(state.standings):
        kart.position = index + 1
    state.ring.sort(key=attrgetter("lap_progress"))
    for index, kart in enumerate(state.ring):
        kart.ring_index = index
    events += [Finished(kart.id, kart.position) for kart in finishers]


def _count_move(kart: KartState, track: Track) -> None:
    lap_progress = track.progress(kart.place)
    kart.distance += wrap(lap_progress - kart.lap_progress, track.length)
    kart.lap_progress = lap_progress
