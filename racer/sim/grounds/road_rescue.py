"""When a kart has left its road for good, and where on that road it can start again."""

from collections.abc import Iterator
from typing import Final

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.grounds.ground import IsClear
from racer.sim.kart import KartState
from racer.track.set_pieces import Boulders, Spring
from racer.track.surfaces import PAD
from racer.track.track import LAP, Place, Track

_OTHER_LEVEL_M: Final = 2.0
_SAME_FALL_M: Final = 30.0
_BEFORE_FORK_M: Final = 10.0
_BEFORE_A_SET_PIECE_M: Final = 14.0
_LANES: Final[tuple[float, ...]] = (0.0, 2.4, -2.4, 4.8, -4.8)
_SEARCH_BACK_SECTIONS: Final = 120


def has_fallen(kart: KartState, track: Track) -> bool:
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


def give_up_a_hard_shortcut(kart: KartState, track: Track) -> None:
    """One that it has fallen off twice may be beyond it, so it gets to choose again."""
    if abs(kart.distance - kart.rescued_from) < _SAME_FALL_M and kart.safe_place.route != LAP:
        fork = track.shortcuts[kart.safe_place.route - 1].leaves * track.lap.spacing
        kart.safe_place = track.place_at(fork - _BEFORE_FORK_M)


def place_to_restart(kart: KartState, track: Track, is_clear: IsClear) -> Place:
    def lead(place: Place) -> float:
        return wrap(track.progress(place) - kart.lap_progress, track.length)

    fallback = None
    for place in _places_behind(kart.safe_place if lead(kart.safe_place) < 0 else kart.place, track):
        if lead(place) <= 0.0 and _has_run_up(place, track) and not _is_at_a_set_piece(place, track):
            if is_clear(track.point(place), track.section(place).heading):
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


def _is_at_a_set_piece(place: Place, track: Track) -> bool:
    """One that would hit or throw a kart before it could steer. Boulders keep to a lane."""
    return any(
        piece.extent[0] - _BEFORE_A_SET_PIECE_M < place.along < piece.extent[1] + 1.0
        for piece in track.design.roads[place.route].set_pieces
        if isinstance(piece, Spring) or (piece.hits and not isinstance(piece, Boulders))
    )
