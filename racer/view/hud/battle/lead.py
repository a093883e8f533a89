"""Notices when the lead has changed hands, and has stayed there long enough to be news."""

from racer.sim.modes.battle.score import is_hidden, seconds_left
from racer.sim.state import RaceState
from racer.view.hud.battle.figures import leading_crew
from racer.view.motion import LONG_AGO

_NEWS_FROM_S = 10.0  # before this, the lead goes with every splash
_HELD_S, _BETWEEN_S = 1.0, 6.0


class LeadNews:
    def __init__(self, state: RaceState) -> None:
        self._state = state
        self.crew = self._ahead = leading_crew(state)  # the last to be announced; and the one in front now
        self.announced_at = LONG_AGO
        self._ahead_since = state.time

    def update(self) -> None:
        state, now = self._state, self._state.time
        if (ahead := leading_crew(state)) != self._ahead:
            self._ahead, self._ahead_since = ahead, now
        is_news = ahead not in (None, self.crew) and now - self._ahead_since >= _HELD_S
        may_be_told = now >= _NEWS_FROM_S and seconds_left(state) and not is_hidden(state)
        if is_news and may_be_told and now - self.announced_at >= _BETWEEN_S:
            self.crew, self.announced_at = ahead, now
