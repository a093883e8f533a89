"""The press shudders, slams down on the road, and rises again."""

from typing import Final

from racer.sim.set_pieces.blows import Striker
from racer.sim.set_pieces.piece import Body, rising_to_the_end
from racer.sim.state import RaceState
from racer.track.set_pieces import StampingPress

HALF_LENGTH_M: Final = 1.8
RAISED_M: Final = 5.0
FALL_S: Final = 0.2
DOWN_S: Final = 0.7
RISE_S: Final = 0.8


class WorkingPress(Striker[StampingPress]):
    def into_cycle(self, seconds: float) -> float:
        """It lands at 0."""
        return (seconds - self.design.delay) % self.design.period

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        design, into = self.design, self.into_cycle(seconds)
        risen = min(1.0, max(0.0, into - DOWN_S) / RISE_S)
        fallen = max(0.0, 1.0 - (design.period - into) / FALL_S) ** 2
        return [Body(design.at, design.offset, RAISED_M * (risen - fallen), HALF_LENGTH_M, design.width / 2)]

    def warning(self, seconds: float, state: RaceState) -> float:
        return rising_to_the_end(self.into_cycle(seconds), self.design.period)
