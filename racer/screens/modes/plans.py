"""How each mode is played in the window. One that is not in this table is played as a plain race."""

from typing import Unpack

from racer.screens.modes.creek import CREEK_RUN
from racer.screens.modes.quick_race import QUICK_RACE
from racer.screens.modes.time_trial import TIME_TRIAL
from racer.screens.racing.race_screen import Playing, RaceScreen
from racer.screens.stage import Stage
from racer.session import RaceOptions
from racer.sim.modes.circuit import TimeTrial
from racer.sim.modes.creek.creek_run import CreekRun

_PLANS = {TimeTrial.name: TIME_TRIAL, CreekRun.name: CREEK_RUN}


def race_screen(stage: Stage, options: RaceOptions, **playing: Unpack[Playing]) -> RaceScreen:
    return RaceScreen(stage, _PLANS.get(options.mode, QUICK_RACE), options, **playing)
