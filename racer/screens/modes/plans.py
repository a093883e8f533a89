"""How each mode is played in the window. One that is not in this table is played much as a plain race."""

from typing import Unpack

from racer.screens.modes.battle import BATTLE
from racer.screens.modes.creek import CREEK_RUN
from racer.screens.modes.quick_race import ANY_OTHER_MODE, QUICK_RACE
from racer.screens.modes.time_trial import TIME_TRIAL
from racer.screens.racing.race_screen import Playing, RaceScreen
from racer.screens.stage import Stage
from racer.session import RaceOptions
from racer.sim.modes.battle.battle import Battle
from racer.sim.modes.circuit import Circuit, TimeTrial
from racer.sim.modes.creek.creek_run import CreekRun

_PLANS = {Circuit.name: QUICK_RACE, TimeTrial.name: TIME_TRIAL, Battle.name: BATTLE, CreekRun.name: CREEK_RUN}


def race_screen(stage: Stage, options: RaceOptions, **playing: Unpack[Playing]) -> RaceScreen:
    return RaceScreen(stage, _PLANS.get(options.mode, ANY_OTHER_MODE), options, **playing)
