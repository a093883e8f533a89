"""Keeps a guest just far enough ahead of the host that its controls get there in time.

The host says what its tick was when a bulletin came. Less the time at which that was sent, this is an offset
between the guest's clock and the tick that it should be on, whatever the guest has done since.
"""

from collections import deque
from typing import Final

from racer.geometry import clamp
from racer.sim.tuning import TICKS_PER_SECOND

_REMEMBERED: Final = 40  # about two seconds of answers
_SLOW_SHARE: Final = 0.9  # it allows for all but the slowest of them
_SPARE_TICKS: Final = 1.0
_MOST_FRAME_TICKS: Final = 8.0
_NEAR_ENOUGH_TICKS: Final = 0.6
_FAR_OUT_TICKS: Final = 6.0
_GENTLE_RATE: Final = 0.02  # of real time, for each tick that it is out
_URGENT_RATE: Final = 0.08


class Pacing:
    def __init__(self) -> None:
        self._offsets: deque[float] = deque(maxlen=_REMEMBERED)
        self._offset: float | None = None
        self._frame_ticks = 1.0
        self._sent_at: float | None = None

    def note_sending(self, now: float) -> None:
        """The oldest controls in a bulletin have waited for a whole frame."""
        if self._sent_at is not None:
            waited = min((now - self._sent_at) * TICKS_PER_SECOND, _MOST_FRAME_TICKS)
            self._frame_ticks += 0.05 * (waited - self._frame_ticks)
        self._sent_at = now

    def note_arrival(self, sent_at_s: float, hosts_tick: int) -> None:
        self._offsets.append(hosts_tick - sent_at_s * TICKS_PER_SECOND)
        self._offset = sorted(self._offsets)[int(_SLOW_SHARE * (len(self._offsets) - 1) + 0.5)]

    def pace(self, now: float, tick: int) -> float:
        if self._offset is None:
            return 1.0
        behind = now * TICKS_PER_SECOND + self._offset + _SPARE_TICKS + self._frame_ticks - tick
        if abs(behind) < _NEAR_ENOUGH_TICKS:
            return 1.0
        gently = clamp(behind, -_FAR_OUT_TICKS, _FAR_OUT_TICKS)
        return clamp(1.0 + _GENTLE_RATE * gently + _URGENT_RATE * (behind - gently), 0.4, 3.0)
