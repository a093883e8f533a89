"""For work that need not be done in every frame, since nobody could see the difference."""

import math


class Cadence:
    def __init__(self, hertz: float) -> None:
        self._period = 1.0 / hertz
        self._done_at = self._asked_at = -math.inf

    def is_due(self, now: float) -> bool:
        """Ask once a frame. It is always due while time stands still or goes back, as in a pause."""
        is_running, self._asked_at = now > self._asked_at, now
        if is_running and now - self._done_at < self._period:
            return False
        self._done_at = now
        return True
