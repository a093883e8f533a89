"""Puts a kart that has fallen, or asks, back on the road: never further ahead, and never onto anything."""

import math
from collections.abc import Iterator
from typing import Final

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.events import Event, Rescued
from racer.sim.physics import Physics
from racer.sim.rules import drifting, progress
from racer.sim.state import KartState, RaceState
from racer.track.surfaces import PAD
from racer.track.track import LAP, Place, Track

_OTHER_LEVEL_M: Final = 2.0
_SAME_FALL_M: Final = 30.0
_BEFORE_FORK_M: Final = 10.0
_CLEARANCE_M: Final = 3.0
_LANES: Final[tuple[float, ...]] = (0.0, 2.4, -2.4, 4.8, -4.8)
_SEARCH_BACK_SECTIONS: Final = 120


def update(kart: KartState, state: RaceState, physics: Physics, events: list[Event]) -> None:
    if kart.rescue_ticks:
        kart.rescue_ticks -= 1
        if not kart.rescue_ticks:
            if not _is_clear(kart.place, kart, state):
                progress.stand_at(kart, state.track, _spot(kart, state))
            physics.put_down(kart)
    elif _has_fallen(kart, state.track):
        if abs(kart.distance - kart.rescued_from) < _SAME_FALL_M and kart.safe_place.route != LAP:
            # This shortcut may be beyond it, so it gets to choose again.
            fork = state.track.shortcuts[kart.safe_place.route - 1].leaves * state.track.lap.spacing
            kart.safe_place = state.track.place_at(fork - _BEFORE_FORK_M)
        _pick_up(kart, state, physics, events)
    elif kart.controls.rescue and not kart.previous_controls.rescue:
        _pick_up(kart, state, physics, events)


def _pick_up(kart: KartState, state: RaceState, physics: Physics, events: list[Event]) -> None:
    physics.pick_up(kart)
    kart.rescued_from = kart.distance
    progress.stand_at(kart, state.track, _spot(kart, state))
    drifting.cancel(kart)
    kart.boosts.clear()
    kart.rescue_ticks = tuning.RESCUE_TICKS
    kart.tricking = False
    kart.lost_ticks = kart.spin_ticks = kart.wrong_way_ticks = kart.slipstream_ticks = 0
    kart.tally.rescues += 1
    events.append(Rescued(kart.id))


def _has_fallen(kart: KartState, track: Track) -> bool:
    """Also remembers the last place where the kart was safely on its own road."""
    place, safe = kart.place, kart.safe_place
    section = track.section(place)
    height = kart.z - tuning.RIDE_HEIGHT - section.z - section.bank * place.offset
    over_road = section.edge_left - tuning.RADIUS < place.offset < section.edge_right + tuning.RADIUS
    if over_road and kart.grounded and abs(height) < _OTHER_LEVEL_M:
        safe.route, safe.index, safe.along, safe.offset = place.route, place.index, place.along, place.offset
        kart.lost_ticks = 0
    elif kart.grounded or not over_road:
        kart.lost_ticks += 1
    return height < -tuning.FALL_DEPTH or kart.lost_ticks > tuning.LOST_TICKS


def _spot(kart: KartState, state: RaceState) -> Place:
    track = state.track

    def lead(place: Place) -> float:
        return wrap(track.progress(place) - kart.lap_progress, track.length)

    fallback = None
    for place in _places_behind(kart.safe_place if lead(kart.safe_place) < 0 else kart.place, track):
        if lead(place) <= 0.0 and _has_run_up(place, track):
            if _is_clear(place, kart, state):
                return place
            fallback = fallback or place
    return fallback or kart.safe_place


def _places_behind(start: Place, track: Track) -> Iterator[Place]:
    route, index = start.route, start.index
    for _ in range(_SEARCH_BACK_SECTIONS):
        road = track.routes[route]
        section = road.sections[index]
        for lane in _LANES:
            offset = (section.road_left + section.road_right) / 2 + lane
            if not lane or section.road_left + 1.5 < offset < section.road_right - 1.5:
                place = Place(route, index, index * road.spacing, offset)
                # At a junction the kart will be counted on whichever route fits the spot best.
                track.follow(place, *track.point(place)[:2])
                yield place
        if route != LAP and index == 0:
            route, index = LAP, track.shortcuts[route - 1].leaves
        index = (index - 1) % track.routes[route].spans


def _has_run_up(place: Place, track: Track) -> bool:
    route = track.routes[place.route]
    steps = range(-2, round(tuning.JUMP_RUN_UP / route.spacing))
    ahead = [route.section_at(place.along + step * route.spacing) for step in steps]
    on_pad = track.surface(place) is PAD
    return not on_pad and not any(s.on_ramp for s in ahead[:3]) and all(s.solid for s in ahead)


def _is_clear(place: Place, kart: KartState, state: RaceState) -> bool:
    spot = state.track.point(place)
    others = [(other.x, other.y, other.z) for other in state.karts if other is not kart]
    others += [(hazard.x, hazard.y, hazard.z) for hazard in state.hazards]
    return all(math.dist(spot, other) > _CLEARANCE_M for other in others)
