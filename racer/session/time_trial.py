"""The expert's time trial, and the medal times that follow from it."""

import math
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, get_args

from racer.ai.roster import CAST
from racer.replay.run import Run, Stopwatch
from racer.session import Player, RaceOptions, Session
from racer.session.ai_team import EXPERT
from racer.sim.driver import Driver
from racer.sim.modes.circuit import TimeTrial
from racer.sim.setup import Rules
from racer.track.laps.line import computed_line
from racer.track.track import Track

Medal = Literal["bronze", "silver", "gold", "master"]

# Times the expert's time, from the easiest. docs/goals.md has the runs behind them.
MEDAL_RATIOS: dict[Medal, float] = {"bronze": 1.3, "silver": 1.14, "gold": 1.03}
MASTER_RATIO = 1.04  # times the master ghost's


def medal_times(expert_seconds: float, master_seconds: float | None = None) -> dict[Medal, float]:
    """From the easiest, rounded up to a tenth of a second."""
    times = {medal: expert_seconds * ratio for medal, ratio in MEDAL_RATIOS.items()}
    if master_seconds is not None:
        times["master"] = min(master_seconds * MASTER_RATIO, expert_seconds)
    return {medal: math.ceil(round(seconds * 10, 2)) / 10 for medal, seconds in times.items()}


def medal_for(seconds: float, times: Mapping[Medal, float]) -> Medal | None:
    """A run is judged by the time that is shown for it."""
    return next((medal for medal in reversed(list(times)) if round(seconds, 3) <= times[medal]), None)


def best_medal(*medals: Medal | None) -> Medal | None:
    return next((medal for medal in reversed(get_args(Medal)) if medal in medals), None)


def experts_options(rules: Rules) -> RaceOptions:
    driver = Player(CAST[0], "medium")
    return RaceOptions(mode=TimeTrial.name, rules=rules, players=(driver,), skill=1.0, personality=EXPERT)


class SoloTrial:
    """A time trial with no window, which can be driven a few ticks at a time. Left alone, the expert drives.

    That is the ace at full skill. It follows the computed line, never a recorded lap, so its time depends on
    the road and the rules alone.
    """

    def __init__(self, track: Track, rules: Rules, skill: float = 1.0, driver: Driver | None = None) -> None:
        options = replace(experts_options(rules), skill=skill)
        self.session = Session(options.setup_on(track), computed_line(track), options)
        if driver:
            self.session.seat(0, driver)
        self._stopwatch = Stopwatch(self.session.state, self.session.tape().film)
        self.run = self._stopwatch.run
        self.drive(1)

    @property
    def over(self) -> bool:
        """It has finished, or given up."""
        return self.session.over

    def drive(self, ticks: int) -> None:
        for _ in range(ticks):
            if self.over:
                break
            self.session.step()
            self._stopwatch.update()

    def finish(self) -> Run:
        while not self.over:
            self.drive(1)
        return self.run
