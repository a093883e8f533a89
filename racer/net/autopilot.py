"""An AI at a network race's wheel. On a guest it sees only the prediction, as a person there would."""

from racer.controls import Controls
from racer.session import NO_LINE, RaceOptions
from racer.session.ai_team import AUTOPILOT_SKILL
from racer.session.session import ai_team
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.track.laps.line import Line, computed_line


def line_for(state: RaceState) -> Line:
    """A guest has none of the host's laps, so its assists and its autopilot keep to the computed line."""
    return computed_line(state.track) if MODES[state.setup.mode].needs_a_track else NO_LINE


class Autopilot:
    def __init__(self, state: RaceState, kart: int, skill: float | None = None) -> None:
        options = RaceOptions(skill=AUTOPILOT_SKILL if skill is None else skill, players=())
        self._team = ai_team(state, line_for(state), options)
        self._driver = self._team.join(kart)

    def drive(self, state: RaceState, kart: int) -> Controls:
        self._team.before_tick()
        return self._driver.drive(state, kart)
