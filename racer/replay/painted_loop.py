"""The loop that a kart is painting on the open land."""

import math
from typing import NamedTuple

from racer.sim import tuning
from racer.sim.kart import KartState
from racer.track.design import MIN_LAP_M

CLOSING_RADIUS_M = 11.0
LONGEST_M = 5000.0

_DAB_EVERY_M = 1.5
_LEAVING_M = 2 * CLOSING_RADIUS_M


class Dab(NamedTuple):
    x: float
    y: float
    z: float
    speed: float
    drift: int


class PaintedLoop:
    def __init__(self, kart: KartState) -> None:
        self._kart = kart
        self.dabs = [self._dab()]
        self.first_heading = kart.heading
        self.length = 0.0
        self._has_left = False
        self._to_start = 0.0

    @property
    def to_start(self) -> float:
        return math.hypot(self._kart.x - self.dabs[0].x, self._kart.y - self.dabs[0].y)

    @property
    def can_close(self) -> bool:
        return self._has_left and self.length >= MIN_LAP_M

    def update(self) -> bool:
        """Call after every tick. True as the kart passes the loop's start, once each time it comes back."""
        dab, last = self._dab(), self.dabs[-1]
        step = math.hypot(dab.x - last.x, dab.y - last.y)
        if step >= _DAB_EVERY_M:
            self.dabs.append(dab)
            self.length += step
        before, self._to_start = self._to_start, self.to_start
        self._has_left = self._has_left or self._to_start > _LEAVING_M
        passing = self._to_start < CLOSING_RADIUS_M and (self._to_start >= before or self._to_start < 3.0)
        if passing and self.can_close and dab.speed > 0.0:
            self._has_left = False
            return True
        return False

    def _dab(self) -> Dab:
        kart = self._kart
        return Dab(kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT, kart.speed, kart.drift.side)
