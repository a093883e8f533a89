"""Notices when the lead has changed hands, so that the HUD and the sound announce it together."""

from racer.sim.state import RaceState

_NEWS_FROM_S = 10.0  # until then it changes with every stroke
_HELD_S = 1.5  # so that two crews who are neck and neck are not announced by turns


class LeadNews:
    def __init__(self, state: RaceState) -> None:
        self._state = state
        self.crew = self._ahead  # the leader, as far as anyone has been told
        self._led_at = state.time

    def update(self) -> bool:
        """Call once a frame. Says whether `crew` is news."""
        now = self._state.time
        is_news = self._ahead != self.crew and now > _NEWS_FROM_S
        if is_news and now - self._led_at < _HELD_S:
            return False
        self.crew, self._led_at = self._ahead, now
        return is_news

    @property
    def _ahead(self) -> int:
        return self._state.standings[0].entrant.colour
