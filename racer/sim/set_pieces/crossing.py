"""Something shuttles across the road, and waits beyond the verge between trips."""

from typing import Final

from racer.geometry import lerp
from racer.sim.set_pieces.blows import Striker
from racer.sim.set_pieces.piece import TOWARD, Body, rising_to_the_end
from racer.sim.state import RaceState
from racer.track.set_pieces import Crossing

HALF_LENGTH_M: Final = 1.4  # along the road
HALF_WIDTH_M: Final = 2.8
BEYOND_THE_EDGE_M: Final = HALF_WIDTH_M + 1.2
TRAVELLING_SHARE: Final = 0.65  # of each period


class WorkingCrossing(Striker[Crossing]):
    @property
    def stops(self) -> tuple[float, float]:
        """The offsets at which it waits, left and right."""
        section = self.road.section_at(self.design.at)
        return section.edge_left - BEYOND_THE_EDGE_M, section.edge_right + BEYOND_THE_EDGE_M

    def trip(self, seconds: float) -> tuple[float, float]:
        """Which way it is going or has just gone, as 1 for right and -1 for left, and the share done."""
        design = self.design
        number, into = divmod(seconds - design.delay, design.period)
        way = TOWARD[design.side] * (1.0 if number % 2 else -1.0)
        return way, min(1.0, into / (TRAVELLING_SHARE * design.period))

    def bodies(self, seconds: float, state: RaceState) -> list[Body]:
        way, done = self.trip(seconds)
        offset = lerp(*self.stops, done if way > 0.0 else 1.0 - done)
        return [Body(self.design.at, offset, 0.0, HALF_LENGTH_M, HALF_WIDTH_M)]

    def warning(self, seconds: float, state: RaceState) -> float:
        return rising_to_the_end((seconds - self.design.delay) % self.design.period, self.design.period)
