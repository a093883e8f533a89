"""Once a race is decided, each machine's own AIs keep its karts moving behind the results."""

from racer.ai.driver import drive_all
from racer.controls import Controls
from racer.net.autopilot import line_for
from racer.session import AUTOPILOT_SKILL, RaceOptions
from racer.session.session import ai_team
from racer.sim.state import RaceState


class LapOfHonour:
    def __init__(self, state: RaceState) -> None:
        self._state = state
        self._team = ai_team(state, line_for(state), RaceOptions(skill=AUTOPILOT_SKILL, players=()))
        self._drivers = [self._team.join(kart.id) for kart in state.karts]

    def controls(self) -> list[Controls]:
        self._team.before_tick()
        return drive_all(self._drivers, self._state)
