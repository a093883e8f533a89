"""The grid and the laps of a circuit, for any mode that is raced on one."""

from racer.sim import tuning
from racer.sim.events import Event, LapDone
from racer.sim.grounds.road import stand_at
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.track import Place, Track


def grid_place(track: Track, slot: int) -> Place:
    along = -tuning.POLE_BEHIND - slot * tuning.GRID_STEP
    section = track.lap.section_at(along)
    middle, half = (section.road_left + section.road_right) / 2, (section.road_right - section.road_left) / 2
    return track.place_at(along, middle + min(tuning.GRID_OFFSET, half / 2) * (1 if slot % 2 else -1))


def line_up_on_the_grid(state: RaceState) -> None:
    track = state.track
    for kart in state.karts:
        stand_at(kart, track, grid_place(track, kart.id))
        kart.distance = kart.place.along - track.length


def count_laps(state: RaceState, distances_before: list[float], events: list[Event]) -> None:
    """A lap ends the first time that a kart's progress passes another whole lap's length."""
    length = state.track.length
    for kart in state.karts:
        line = (len(kart.lap_ends) + 1) * length
        if kart.distance >= line and kart.finish_time is None:
            kart.lap_ends.append(time_of_passing(line, kart, distances_before[kart.id], state))
            events.append(LapDone(kart.id, len(kart.lap_ends), kart.lap_times[-1]))


def time_of_passing(distance: float, kart: KartState, distance_before: float, state: RaceState) -> float:
    """A line is crossed part of the way through a tick."""
    return state.time + tuning.DT * (distance - distance_before) / (kart.distance - distance_before)
