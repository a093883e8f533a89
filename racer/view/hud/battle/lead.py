"""Notices when the lead has changed hands, and has stayed there long enough to be news."""

from racer.sim.state import RaceState
from racer.view.motion import LONG_AGO

_NEWS_FROM_S = 10.0  # before this, the lead goes with every splash
_HELD_S = 1.5  # so that two crews who are neck and neck are not announced by turns


class LeadNews:
    def __init__(self, state: RaceState) -> None:
        self._state = state
        self.crew = self._ahead  # the leader, as far as anyone has been told
        self.announced_at = LONG_AGO
        self._led_at = state.time

    def update(self) -> None:
        now = self._state.time
        if self._ahead != self.crew and now > _NEWS_FROM_S:
            if now - self._led_at < _HELD_S:
                return
            self.announced_at = now
        self.crew, self._led_at = self._ahead, now

    @property
    def _ahead(self) -> int:
        return self._state.standings[0].entrant.colour
