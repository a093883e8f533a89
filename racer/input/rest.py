"""Where a control lies when nobody touches it, which is not always where its mapping says."""

from racer.geometry import clamp

_STILL_S = 0.2
_JITTER = 0.03
_HOME = 0.1
_FAR_END = 0.9


class Rest:
    """Only travel beyond the resting place counts, and at first that is wherever the control was found.

    It may have been found in somebody's hand. So once it lies still at home it rests there, and once it
    lies still where it was found it rests there again, unless that is the far end, where hands hold it.
    """

    def __init__(self, found: float) -> None:
        self.travel = self._found = self._resting = self._still_at = found
        self._still_s = 0.0

    @property
    def beyond(self) -> float:
        """From 0 to 1."""
        resting = max(self._resting, 0.0)
        return 0.0 if resting > _FAR_END else clamp((self.travel - resting) / (1.0 - resting), 0.0, 1.0)

    def wait(self, dt: float) -> None:
        if abs(self.travel - self._still_at) > _JITTER:
            self._still_at, self._still_s = self.travel, 0.0
            return
        self._still_s += dt
        if self._still_s < _STILL_S:
            return
        if abs(self.travel - self._found) <= _JITTER and self._found <= _FAR_END:
            self._resting = self._found
        elif abs(self.travel) < _HOME:
            self._resting = 0.0
