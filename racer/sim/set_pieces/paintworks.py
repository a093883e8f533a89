"""Set pieces that work on the paint: the shower washes it away, and the vat pours it."""

import math
from collections.abc import Iterator
from typing import Final

from racer.sim import tuning
from racer.sim.set_pieces.piece import SetPiece, rising_to_the_end
from racer.sim.state import RaceState
from racer.track.set_pieces import Shower, Vat

RAIN_S: Final = 6.0
POUR_SPEED: Final = 30.0
POUR_HALF_WIDTH_M: Final = 1.3
_EVERY_OFFSET_M: Final = 200.0


class WorkingShower(SetPiece[Shower]):
    def into_cycle(self, seconds: float) -> float:
        return (seconds - self.design.delay) % self.design.period

    def front(self, seconds: float) -> float | None:
        """How far along the road the rain has got, while it is raining."""
        into = self.into_cycle(seconds)
        return self.start + self.design.length * into / RAIN_S if into < RAIN_S else None

    def warning(self, seconds: float, state: RaceState) -> float:
        return rising_to_the_end(self.into_cycle(seconds), self.design.period)

    def mark_road(self, state: RaceState) -> None:
        if (front := self.front(state.time)) is not None:
            sheet = state.paint.sheets[self.route]
            for along in _swept(front, self.design.length / RAIN_S, sheet.row_length):
                sheet.wipe(along, 0.0, _EVERY_OFFSET_M)


class WorkingVat(SetPiece[Vat]):
    def pour(self, seconds: float) -> tuple[int, float]:
        """The number of the latest pour, and the seconds since it began."""
        number, into = divmod(seconds - self.design.delay, self.design.period)
        return int(number), into

    def colour_of(self, pour: int, state: RaceState) -> int:
        """The crews take turns."""
        colours = sorted({kart.entrant.colour for kart in state.karts})
        return colours[(pour + round(self.design.at)) % len(colours)]

    def front(self, seconds: float) -> float | None:
        """How far along the road the paint has run, while it is running."""
        run = POUR_SPEED * self.pour(seconds)[1]
        return self.start + run if run < self.design.length else None

    def warning(self, seconds: float, state: RaceState) -> float:
        return rising_to_the_end(self.pour(seconds)[1], self.design.period)

    def mark_road(self, state: RaceState) -> None:
        if (front := self.front(state.time)) is not None:
            sheet, colour = state.paint.sheets[self.route], self.colour_of(self.pour(state.time)[0], state)
            for along in _swept(front, POUR_SPEED, sheet.row_length):
                sheet.stroke(along, self.design.offset, POUR_HALF_WIDTH_M, colour)


def _swept(front: float, speed: float, row_length: float) -> Iterator[float]:
    """A place in each row of paint that a front crosses in this tick."""
    for row in range(
        math.floor(front / row_length), math.floor((front + speed * tuning.DT) / row_length) + 1
    ):
        yield (row + 0.5) * row_length
