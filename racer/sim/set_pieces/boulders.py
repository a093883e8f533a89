"""Boulders drop onto the far end of a stretch, one after another, and roll toward the karts."""

import math
from typing import Final

from racer.sim.set_pieces.blows import Striker
from racer.sim.set_pieces.piece import WARNING_S, Body
from racer.sim.state import RaceState
from racer.track.set_pieces import Boulders

RADIUS_M: Final = 1.4
SPEED: Final = 8.0
DROP_M: Final = 14.0


class WorkingBoulders(Striker[Boulders]):
    def ages(self, seconds: float) -> list[float]:
        """Seconds since each one landed, youngest first. Below zero it is still falling."""
        design = self.design
        youngest = (seconds - design.delay + WARNING_S) % design.period - WARNING_S
        count = math.ceil((design.length / SPEED - youngest) / design.period)
        return [youngest + number * design.period for number in range(count)]

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        return [
            Body(
                self.end - RADIUS_M - SPEED * max(0.0, age),
                self.design.offset,
                DROP_M * (1.0 - (1.0 + age / WARNING_S) ** 2) if age < 0.0 else 0.0,
                RADIUS_M * 0.7,
                RADIUS_M,
            )
            for age in self.ages(seconds)
        ]

    def warning(self, seconds: float, state: RaceState) -> float:
        return next((1.0 + age / WARNING_S for age in self.ages(seconds) if age < 0.0), 0.0)
