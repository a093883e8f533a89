"""The fountain drinks the colour that covers most of its plate, and showers the arena with it."""

import math
from typing import Final, NamedTuple

from racer.geometry import lerp
from racer.sim import tuning
from racer.sim.arena_pieces.piece import ArenaPiece, Prize
from racer.sim.grounds.arena import floor_paint_of
from racer.sim.set_pieces.piece import rising_to_the_end
from racer.sim.state import RaceState
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.design import Fountain
from racer.track.arena.shapes import GROUND_LEVEL, Outline

BLOBS: Final = 28
BLOB_RADIUS_M: Final = 2.9
BLOB_TICKS: Final = 4  # from one to the next
FLIGHT_TICKS: Final = tuning.ticks(1.0)
RINSED_AT_TICK: Final = FLIGHT_TICKS + BLOBS * BLOB_TICKS
_GOLDEN_ANGLE: Final = math.pi * (3 - math.sqrt(5))


class Blob(NamedTuple):
    lands_at_tick: int  # of its shower
    x: float
    y: float
    z: float  # `SOLID` if it comes down on a pillar, or outside


class WorkingFountain(ArenaPiece[Fountain]):
    def __init__(self, design: Fountain, arena: Arena) -> None:
        super().__init__(design, arena)
        self.plate = Outline.circle(design, design.plate)

    def shower(self, seconds: float) -> tuple[int, float]:
        """The number of the latest shower, below zero before the first, and the seconds since it began."""
        number, into = divmod(seconds - self.design.delay, self.design.period)
        return int(number), into

    def blob(self, shower: int, number: int) -> Blob:
        """They land from the inside outward, spread as a sunflower's seeds are."""
        inner = self.design.plate + BLOB_RADIUS_M
        far = math.sqrt(lerp(inner**2, self.design.reach**2, number / (BLOBS - 1)))
        bearing = (number + shower / 2) * _GOLDEN_ANGLE
        x, y = self.x + far * math.cos(bearing), self.y + far * math.sin(bearing)
        return Blob(FLIGHT_TICKS + number * BLOB_TICKS, x, y, self.arena.top_at(x, y)[1])

    def colour(self, state: RaceState) -> int | None:
        """None while the plate is bare, or two colours hold as much of it."""
        cells = floor_paint_of(state).colours_in(self.plate, GROUND_LEVEL)
        return cells.index(max(cells)) if cells.count(max(cells)) == 1 else None

    def warning(self, seconds: float) -> float:
        number, into = self.shower(seconds)
        return rising_to_the_end(into, self.design.period) if number >= -1 else 0.0

    def prize(self, seconds: float) -> Prize:
        number, into = self.shower(seconds)
        wait_s = self.design.period - into if number >= 0 else self.design.delay - seconds
        return Prize(self.x, self.y, self.z, self.design.plate, wait_s + FLIGHT_TICKS * tuning.DT)

    def mark_floor(self, state: RaceState) -> None:
        shower, tick = divmod(state.tick - tuning.ticks(self.design.delay), tuning.ticks(self.design.period))
        number, between = divmod(tick - FLIGHT_TICKS, BLOB_TICKS)
        if shower < 0 or between or not 0 <= number <= BLOBS:
            return
        paint = floor_paint_of(state)
        if tick == RINSED_AT_TICK:
            on_the_plate = self.arena.cells_in(self.plate) & (abs(self.arena.heights - self.z) < 2.0)
            paint.wipe_cells(paint.numbers_of(on_the_plate))
        elif (colour := self.colour(state)) is not None and (blob := self.blob(shower, number)).z != SOLID:
            paint.stroke(blob.x, blob.y, blob.z, BLOB_RADIUS_M, colour, None)
