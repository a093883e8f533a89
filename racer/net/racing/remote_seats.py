"""On the host: the controls that one guest has sent for its karts, and what it has been sent in return."""

from typing import Final

from racer.controls import IDLE, Controls
from racer.net.messages import Inputs, NonsenseError
from racer.replay.tape import BYTES_PER_KART, unpack_controls
from racer.sim import tuning
from racer.sim.state import RaceState

QUIET_TICKS: Final = tuning.ticks(0.6)  # without controls, after which an AI minds the karts
_FURTHEST_AHEAD_TICKS: Final = tuning.ticks(2)


class RemoteSeats:
    """It is the `Driver` of each of those karts."""

    def __init__(self, karts: list[int], has_until: int) -> None:
        self.karts = karts
        self.has_loaded = self.is_away = False
        self.has_until = has_until  # the tick before which it has everybody's controls
        self.sent_until = (
            has_until - QUIET_TICKS - 1
        )  # the tick before which its own have come, or are too late
        self.heard_at_tick = has_until
        self.arrival: tuple[int, int] | None = None  # the slowest since it was last told
        self.wants_paint: tuple[int, ...] = ()
        self.ticks_driven = self.ticks_late = 0
        self._rows: dict[int, list[Controls]] = {}
        self._latest = [IDLE] * len(karts)
        self._newest_ms = -1

    def take(self, inputs: Inputs, tick: int) -> None:
        """`tick` is the next that the host will run."""
        row_bytes = BYTES_PER_KART * len(self.karts)
        if (len(inputs.controls) % row_bytes if row_bytes else inputs.controls) or inputs.has_until > tick:
            raise NonsenseError
        self.has_loaded, self.heard_at_tick = True, tick
        self.has_until = max(self.has_until, inputs.has_until)
        if self.arrival is None or _lateness(inputs.sent_at_ms, tick) > _lateness(*self.arrival):
            self.arrival = inputs.sent_at_ms, tick
        if inputs.sent_at_ms > self._newest_ms:
            self._newest_ms, self.is_away, self.wants_paint = (
                inputs.sent_at_ms,
                inputs.is_away,
                inputs.wants_paint,
            )
        for at, start in enumerate(range(0, len(inputs.controls), row_bytes or 1), start=inputs.first):
            if self.sent_until <= at < tick + _FURTHEST_AHEAD_TICKS:
                row, self.sent_until = unpack_controls(inputs.controls[start : start + row_bytes]), at + 1
                if at >= tick:
                    self._rows[at] = row
                else:
                    self._latest = row  # late, but the best guess that there is

    def is_driving(self, tick: int) -> bool:
        return not self.is_away and self.sent_until > tick - QUIET_TICKS

    def begin_tick(self, tick: int) -> None:
        row = self._rows.pop(tick, None)
        if tick >= 0 and self.karts and self.is_driving(tick):
            self.ticks_driven += 1
            self.ticks_late += row is None
        self._latest = row or self._latest

    def drive(self, state: RaceState, kart: int) -> Controls:
        return self._latest[self.karts.index(kart)]

    def waiting_for(self, tick: int) -> list[Controls] | None:
        return self._rows.get(tick)


def _lateness(sent_at_ms: int, tick: int) -> float:
    return tick - sent_at_ms / 1000 * tuning.TICKS_PER_SECOND
