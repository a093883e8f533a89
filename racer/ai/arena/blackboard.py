"""What an AI knows in an arena: its own kart, the live map, and whatever is in sight."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Final, NamedTuple

from racer.ai.arena.floor_map import FloorMap
from racer.ai.blackboard import Blackboard
from racer.geometry import wrap
from racer.sim.arena_pieces.piece import Prize
from racer.sim.floor_paint import FloorPaint
from racer.sim.kart import NEVER, KartState
from racer.sim.state import Box

_TALLEST_STEP_M: Final = 2.0  # between one look and the next


class FloorTaste(NamedTuple):
    """What a square metre is worth to a driver, by what is on it."""

    bare: float = 1.0
    rivals: float = 1.2
    strongest_rivals: float = 1.6  # the crew that it most needs to beat


class Danger(NamedTuple):
    x: float
    y: float
    radius: float


@dataclass(slots=True, kw_only=True)
class ArenaBoard(Blackboard):
    """`nose_angle` is from the way to where it is going."""

    floor_map: FloorMap
    paint: FloorPaint
    taste: FloorTaste
    worth: list[float] = field(default_factory=list)  # of a square metre: bare, then of each colour
    node: int = 0  # where it is, among the arena's ways
    floor: float = 0.0  # the height under its wheels
    seconds_left: float = 0.0
    mates: list[KartState] = field(default_factory=list)  # all of them, as the map shows
    rivals: list[KartState] = field(default_factory=list)  # in sight and on its level, nearest first
    boxes_in_sight: list[Box] = field(default_factory=list)
    dangers: list[Danger] = field(default_factory=list)
    prize: Prize | None = None
    should_hop: bool = False
    dead_end_at: int = NEVER  # the last tick at which every arc that it imagined soon met a wall

    def is_near_a_drop(self) -> bool:
        """No fall in an arena costs anything."""
        return False

    def floor_along(
        self, heading: float, distances: Sequence[float], step_m: float = _TALLEST_STEP_M
    ) -> list[int | None]:
        """The colour at each distance that way, as far as a rise of more than `step_m`, which is a wall."""
        cos, sin, floor, colours = math.cos(heading), math.sin(heading), self.floor, []
        for distance in distances:
            x, y = self.me.x + cos * distance, self.me.y + sin * distance
            level, height = self.floor_map.ways.arena.floor_under(x, y, floor + step_m)
            if height > floor + step_m:
                break
            floor = height
            colours.append(self.paint.colour_on(level, x, y))
        return colours

    def distance_to(self, x: float, y: float) -> float:
        return math.hypot(x - self.me.x, y - self.me.y)

    def bearing_of(self, x: float, y: float) -> float:
        """Radians right of its nose."""
        return wrap(self.me.heading - math.atan2(y - self.me.y, x - self.me.x))
