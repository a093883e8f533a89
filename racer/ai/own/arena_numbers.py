"""What the senses know in an arena, as numbers from -1 to 1."""

import math
from collections.abc import Iterable
from typing import Final

import numpy as np

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.own.kart_numbers import KART_NAMES, kart_numbers, names_for

_RAY_DEGREES: Final = (-90, -45, -20, 0, 20, 45, 90)
_RAY_STEPS_M: Final = (3.0, 6.0, 10.0, 15.0, 21.0, 28.0)
_FURTHEST_M: Final = 60.0
_LONGEST_BATTLE_S: Final = 300.0
_SECTORS: Final = 8
_FADES_OVER_M: Final = 30.0

ARENA_NAMES: Final = (
    *KART_NAMES,
    *("seconds_left", "should_hop"),
    *names_for(tuple(f"ray_{degrees}" for degrees in _RAY_DEGREES), ("clear", "own", "rival")),
    *(f"map_{360 * sector // _SECTORS}" for sector in range(_SECTORS)),
    *names_for(("kart_1", "kart_2", "mate", "hazard", "box", "prize"), ("seen", "ahead", "right")),
)


def arena_numbers(board: ArenaBoard) -> list[float]:
    own = board.me.entrant.colour
    numbers = kart_numbers(board)
    numbers += (board.seconds_left / _LONGEST_BATTLE_S, board.should_hop)
    for degrees in _RAY_DEGREES:
        colours = board.floor_along(board.me.heading - math.radians(degrees), _RAY_STEPS_M)
        counts = len(colours), colours.count(own), len(colours) - colours.count(own) - colours.count(None)
        numbers += [count / len(_RAY_STEPS_M) for count in counts]
    numbers += _floor_to_win(board)
    numbers += _nearest(board, ((it.x, it.y) for it in board.rivals), 2)
    numbers += _nearest(board, ((it.x, it.y) for it in board.mates))
    numbers += _nearest(board, ((it.x, it.y) for it in board.dangers))
    numbers += _nearest(board, ((it.x, it.y) for it in board.boxes_in_sight))
    numbers += _nearest(board, [(board.prize.x, board.prize.y)] if board.prize else [])
    return numbers


def _floor_to_win(board: ArenaBoard) -> list[float]:
    """The live map by sectors, clockwise from the nose. Nearer floor counts for more."""
    me, floor = board.me, board.floor_map
    dx, dy = floor.x - me.x, floor.y - me.y
    sectors = np.rint((me.heading - np.arctan2(dy, dx)) * _SECTORS / math.tau).astype(int) % _SECTORS
    to_win = floor.m2.sum(axis=1) - floor.m2[:, me.entrant.colour + 1]
    worth = np.bincount(sectors, to_win * np.exp(-np.hypot(dx, dy) / _FADES_OVER_M), _SECTORS)
    shares: list[float] = (worth / max(worth.max(), 1.0)).tolist()
    return shares


def _nearest(board: ArenaBoard, points: Iterable[tuple[float, float]], count: int = 1) -> list[float]:
    numbers: list[float] = []
    for distance, x, y in sorted((board.distance_to(x, y), x, y) for x, y in points)[:count]:
        bearing, share = board.bearing_of(x, y), min(1.0, distance / _FURTHEST_M)
        numbers += (1.0, share * math.cos(bearing), share * math.sin(bearing))
    return numbers + [0.0] * (3 * count - len(numbers))
