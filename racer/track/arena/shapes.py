"""What an arena is made of: rectangles with rounded corners, raised to a height or tilted."""

import math
from dataclasses import dataclass
from typing import Any, Final

import numpy as np

from racer.geometry import Floats
from racer.track.arena.design import ArenaBlock, ArenaDeck, Hill, Incline, Placed

GROUND_LEVEL: Final = 0
DECK_LEVEL: Final = 1

Numbers = Any  # a float, or an array of them: these sums serve for one point or for a whole grid


@dataclass(frozen=True)
class Outline:
    x: float
    y: float
    half_length: float
    half_width: float
    round: float
    cos: float = 1.0
    sin: float = 0.0

    @classmethod
    def of(cls, at: Placed, length: float, width: float, rounding: float) -> "Outline":
        return cls(at.x, at.y, length / 2, width / 2, min(rounding, length / 2, width / 2), *at.facing)

    @classmethod
    def circle(cls, at: Placed, radius: float) -> "Outline":
        return cls(at.x, at.y, radius, radius, radius)

    def local(self, x: Numbers, y: Numbers) -> tuple[Numbers, Numbers]:
        """Metres along its length from its middle, and to the left."""
        dx, dy = x - self.x, y - self.y
        return dx * self.cos + dy * self.sin, dy * self.cos - dx * self.sin

    def holds(self, x: Numbers, y: Numbers) -> Numbers:
        along, across = self.local(x, y)
        past_end = abs(along) - self.half_length + self.round
        past_side = abs(across) - self.half_width + self.round
        return (past_end * (past_end > 0)) ** 2 + (past_side * (past_side > 0)) ** 2 <= self.round**2

    def beyond(self, x: float, y: float) -> tuple[float, float, float]:
        """How far outside it a point is, below zero if inside, and the way that leads further out."""
        along, across = self.local(x, y)
        past_end = abs(along) - self.half_length + self.round
        past_side = abs(across) - self.half_width + self.round
        if past_end > 0.0 and past_side > 0.0:
            far = math.hypot(past_end, past_side)
            out_along, out_across = past_end / far, past_side / far
        else:
            far = max(past_end, past_side)
            out_along, out_across = (1.0, 0.0) if past_end > past_side else (0.0, 1.0)
        out_along, out_across = math.copysign(out_along, along), math.copysign(out_across, across)
        return (
            far - self.round,
            out_along * self.cos - out_across * self.sin,
            out_along * self.sin + out_across * self.cos,
        )

    def corners(self, step_m: float = 1.5) -> Floats:
        """Its edge, anticlockwise, with a point about every `step_m` round each bend."""
        steps = max(3, math.ceil(self.round * math.pi / 2 / step_m)) if self.round else 0
        points: list[tuple[float, float]] = []
        for quarter, (end, side) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
            for step in range(steps + 1):
                angle = (quarter + step / max(steps, 1)) * math.pi / 2
                along = end * (self.half_length - self.round) + self.round * math.cos(angle)
                across = side * (self.half_width - self.round) + self.round * math.sin(angle)
                x, y = along * self.cos - across * self.sin, along * self.sin + across * self.cos
                points.append((round(self.x + x, 6), round(self.y + y, 6)))
        return np.array(list(dict.fromkeys(points)))


@dataclass(frozen=True)
class Slab:
    """A block, a deck or a ramp: a flat top to drive on, `low` at its back and `high` at its front."""

    outline: Outline
    low: float
    high: float
    level: int = GROUND_LEVEL
    is_a_jump: bool = False

    @classmethod
    def of(cls, thing: ArenaBlock | Incline) -> "Slab":
        if isinstance(thing, Incline):
            outline = Outline.of(thing, thing.length, thing.width, 0.0)
            return cls(outline, thing.low, thing.high, is_a_jump=thing.jump)
        outline = Outline.of(thing, thing.length, thing.width, thing.round)
        return cls(
            outline, thing.height, thing.height, DECK_LEVEL if isinstance(thing, ArenaDeck) else GROUND_LEVEL
        )

    @property
    def grade(self) -> float:
        return (self.high - self.low) / (2 * self.outline.half_length)

    def height_at(self, x: Numbers, y: Numbers) -> Numbers:
        return (self.low + self.high) / 2 + self.grade * self.outline.local(x, y)[0]


def rise_of(hill: Hill, x: Numbers, y: Numbers) -> Numbers:
    """It eases out of the floor and into its top, so that a kart feels no edge."""
    inward = (hill.radius - ((x - hill.x) ** 2 + (y - hill.y) ** 2) ** 0.5) / (hill.radius - hill.top)
    share = (abs(inward) - abs(inward - 1.0) + 1.0) / 2  # held between 0 and 1
    return hill.height * share * share * (3.0 - 2.0 * share)
