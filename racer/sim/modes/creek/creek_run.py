"""The mode: whoever has caught the most bugs wins, once the last kart is down the creek."""

import math
import struct
from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from racer.language import tr_later
from racer.sim.events import Event
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.road import stand_at
from racer.sim.kart import KartState
from racer.sim.modes.creek import creek_tuning, pacing
from racer.sim.modes.creek.bugs import BugRules
from racer.sim.modes.creek.ground import CreekGround
from racer.sim.modes.creek.state import CreekState, creek_of, run_of
from racer.sim.modes.mode import Mode
from racer.sim.rules import laps, standings
from racer.sim.setup import Rules
from racer.sim.state import RaceState
from racer.track.creek import CREEK, build_creek
from racer.track.surfaces import WATER


class CreekRun(Mode):
    name = ground_kind = CREEK
    title = tr_later("Creek Run")
    blurb = tr_later("Catch the most bugs down a winding creek.")
    briefing = tr_later(
        "The creek is new every time. Keep up with the camera, and catch more bugs than the other kart."
    )
    score_heading = tr_later("Bugs")
    has_laps = has_crews = False
    called = "the creek"
    usual_karts = most_players = 2
    most_karts = 4  # one of each colour, so that a glance tells them apart on a shared screen
    lap_heading = "Crossed"
    counts: ClassVar[Mapping[str, str]] = {"Boosts": "drift_boosts"}

    def own_ground(self, seed: int) -> Ground:
        return CreekGround(build_creek(seed))

    def fit(self, rules: Rules) -> Rules:
        return replace(super().fit(rules), items=False)

    def line_up(self, state: RaceState) -> None:
        """Abreast, since a head start would be worth the first bugs, and player one on the left."""
        creek, count = creek_of(state), len(state.karts)
        for lane, number in enumerate(state.setup.players_first):
            kart = state.karts[number]
            stand_at(
                kart, creek, creek.place_at(creek.start, (lane - (count - 1) / 2) * creek_tuning.GRID_SPACING)
            )
            kart.distance, kart.position, kart.surface = 0.0, number + 1, WATER
        state.mode_state = CreekState(creek.start - creek_tuning.GRID_IN_VIEW, [0.0] * count)
        bugs = BugRules(state)
        bugs.lay_eggs()
        bugs.update([])

    def carry(self, state: RaceState) -> list[tuple[KartState, float, float]]:
        run, creek = run_of(state), creek_of(state)
        pacing.move_camera(run, creek, state.setup.rules.speed_class)
        return [(kart, *pacing.shove(kart, run, creek)) for kart in state.karts]

    def judge(self, state: RaceState, distances_before: list[float], events: list[Event]) -> None:
        crossed_at, length = run_of(state).crossed_at, state.track.length
        for kart in state.karts:
            if kart.distance >= length and kart.id not in crossed_at:
                crossed_at[kart.id] = laps.time_of_passing(length, kart, distances_before[kart.id], state)
        BugRules(state).update(events)
        if state.all_finished:
            return
        # A tie goes to the first over the line.
        standings.rank(state, lambda kart: (-kart.tally.bugs, crossed_at.get(kart.id, math.inf)))
        # All finish at once, when the last is over the line: until then any of them can still win.
        if len(crossed_at) == len(state.karts):
            for kart in state.karts:
                kart.finish_time = state.time
                kart.lap_ends.append(crossed_at[kart.id])

    def score(self, kart: KartState, state: RaceState) -> int:
        return kart.tally.bugs

    def checksummed(self, state: RaceState) -> bytes:
        """Stored replays were checked with just these values."""
        run = run_of(state)
        places = [value for bug in run.bugs for value in (bug.along, bug.offset)]
        values = [run.back, *places, *(kart.tally.bugs for kart in state.karts)]
        return struct.pack(f"<{len(values)}d", *values)
