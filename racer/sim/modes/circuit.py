"""Laps of a track: the first to finish them wins."""

from dataclasses import replace

from racer.language import tr_later
from racer.sim.events import Event
from racer.sim.modes.mode import Mode
from racer.sim.rules import laps, standings
from racer.sim.setup import USUAL_MODE, Rules
from racer.sim.state import RaceState


class Circuit(Mode):
    name = USUAL_MODE
    title = tr_later("Quick race")
    blurb = tr_later("Any track, any rules.")

    def line_up(self, state: RaceState) -> None:
        laps.line_up_on_the_grid(state)
        standings.rank(state, standings.by_progress)

    def judge(self, state: RaceState, distances_before: list[float], events: list[Event]) -> None:
        laps.count_laps(state, distances_before, events)
        last_lap = state.setup.rules.laps
        for kart in state.karts:
            if len(kart.lap_ends) >= last_lap:
                kart.finish_time = kart.lap_ends[-1]
        standings.rank(state, standings.by_progress)


class TimeTrial(Circuit):
    name = "time-trial"
    title = tr_later("Time trial")
    blurb = tr_later("You, the clock and two ghosts.")
    has_crews = False
    called = "a time trial"
    usual_karts = most_karts = most_players = 1

    def fit(self, rules: Rules) -> Rules:
        return replace(super().fit(rules), items=False)
