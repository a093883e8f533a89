"""An AI's blackboard, in words that stay the same from one release to the next."""

import math
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.blackboard import Blackboard, Thing
from racer.ai.own.arena_numbers import arena_numbers
from racer.ai.own.road_numbers import road_numbers
from racer.geometry import wrap
from racer.sim import tuning

Floor = Literal["own", "rival", "bare", "wall"]


class Sighting(NamedTuple):
    bearing: float  # radians right of the kart's nose
    distance: float  # metres


class NextBend(NamedTuple):
    side: int  # -1 left, 1 right
    distance: float  # zero inside it
    tier: int  # of the boost that drifting through the rest of it would earn, from 0 to 3


class DriverSight:
    """What a driver knows on any ground."""

    def __init__(self, board: Blackboard) -> None:
        self._board, self._me = board, board.me

    @property
    def time(self) -> float:
        return self._board.tick * tuning.DT

    @property
    def speed(self) -> float:
        return self._me.speed

    @property
    def slide(self) -> float:
        return wrap(self._me.heading - self._me.travel_heading)

    @property
    def place(self) -> int:
        return self._me.position

    @property
    def drift_side(self) -> int:
        return self._me.drift.side

    @property
    def drift_tier(self) -> int:
        return self._me.drift.tier

    @property
    def boosting(self) -> bool:
        return bool(self._me.boosts)

    @property
    def flow(self) -> float:
        return self._me.flow

    @property
    def item(self) -> str | None:
        return self._board.item

    @property
    def threatened(self) -> bool:
        return self._me.threat is not None

    @property
    def stuck_for(self) -> float:
        return self._board.stalled_ticks * tuning.DT

    @property
    def karts(self) -> list[Sighting]:
        raise NotImplementedError

    @property
    def hazards(self) -> list[Sighting]:
        raise NotImplementedError

    @property
    def boxes(self) -> list[Sighting]:
        raise NotImplementedError

    def vector(self) -> NDArray[np.float32]:
        """The learning environment's observation."""
        numbers = np.array(self._numbers(), dtype=np.float32)
        np.minimum(np.maximum(numbers, -1.0), 1.0, out=numbers)  # `clip` takes three times as long
        return numbers

    def _numbers(self) -> list[float]:
        raise NotImplementedError

    def _sighting(self, x: float, y: float) -> Sighting:
        dx, dy = x - self._me.x, y - self._me.y
        return Sighting(wrap(self._me.heading - math.atan2(dy, dx)), math.hypot(dx, dy))


class RoadSight(DriverSight):
    @property
    def offset(self) -> float:
        return self._board.offset - self._board.note.line

    @property
    def grip_speed(self) -> float:
        return min(self._board.note.grip_speed, self._board.clear_speed)

    @property
    def drift_speed(self) -> float:
        return min(self._board.note.drift_speed, self._board.clear_speed)

    @property
    def bend(self) -> NextBend:
        note = self._board.note
        tier = sum(note.bend_charge >= needed for needed in tuning.DRIFT_TIER_TICKS)
        return NextBend(note.bend_side, note.bend_in, tier)

    @property
    def last_lap(self) -> bool:
        return self._board.last_lap

    @property
    def karts(self) -> list[Sighting]:
        board = self._board
        return _nearest_first([self._sighting(it.x, it.y) for it in (*board.seen, *board.heard)])

    @property
    def hazards(self) -> list[Sighting]:
        return self._on_the_road(self._board.hazards)

    @property
    def boxes(self) -> list[Sighting]:
        return self._on_the_road(self._board.boxes)

    @property
    def pads(self) -> list[Sighting]:
        return self._on_the_road(self._board.pads)

    def line(self, ahead: float, shift: float = 0.0) -> Sighting:
        """The racing line, so many metres on and so many to its right, but never off the road."""
        note = self._board.guide.note_at(self._board.along + ahead)
        return self._at(ahead, min(max(note.line + shift, note.low), note.high))

    def _numbers(self) -> list[float]:
        return road_numbers(self._board)

    def _on_the_road(self, things: list[Thing]) -> list[Sighting]:
        return _nearest_first([self._at(it.ahead, it.offset) for it in things])

    def _at(self, ahead: float, offset: float) -> Sighting:
        x, y, _ = self._board.guide.route.point(self._board.along + ahead, offset)
        return self._sighting(x, y)


class ArenaSight(DriverSight):
    _board: ArenaBoard

    @property
    def seconds_left(self) -> float:
        return self._board.seconds_left

    @property
    def karts(self) -> list[Sighting]:
        return _nearest_first([self._sighting(it.x, it.y) for it in self._board.rivals])

    @property
    def hazards(self) -> list[Sighting]:
        return _nearest_first([self._sighting(it.x, it.y) for it in self._board.dangers])

    @property
    def boxes(self) -> list[Sighting]:
        return _nearest_first([self._sighting(it.x, it.y) for it in self._board.boxes_in_sight])

    def floor(self, bearing: float, distance: float) -> Floor:
        """What lies there. Behind a wall, all is wall."""
        steps = max(1, math.ceil(distance / 3.0))
        distances = [distance * (step + 1) / steps for step in range(steps)]
        colours = self._board.floor_along(self._me.heading - bearing, distances)
        if len(colours) < steps:
            return "wall"
        return "bare" if colours[-1] is None else "own" if colours[-1] == self._me.entrant.colour else "rival"

    def _numbers(self) -> list[float]:
        return arena_numbers(self._board)


def sight_of(board: Blackboard) -> RoadSight | ArenaSight:
    return ArenaSight(board) if isinstance(board, ArenaBoard) else RoadSight(board)


def _nearest_first(sightings: list[Sighting]) -> list[Sighting]:
    return sorted(sightings, key=lambda it: it.distance)
