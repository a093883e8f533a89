"""What the senses know on a road, as numbers from -1 to 1."""

import math
from typing import Final

from racer.ai.blackboard import Blackboard, SeenKart, Thing
from racer.ai.own.kart_numbers import FASTEST_M_S, KART_NAMES, kart_numbers, names_for
from racer.sim import tuning

_LOOKS_M: Final = (0, 5, 10, 16, 24, 34, 46, 60)
_FURTHEST_M: Final = 60.0
_ACROSS_M: Final = 15.0
_PAINT_ROWS: Final = (0, 2, 4)  # 6 m apart
_NO_KART: Final = (0.0, 0.0, 0.0, 0.0)
_NO_THING: Final = (0.0, 0.0, 0.0)

ROAD_NAMES: Final = (
    *KART_NAMES,
    *("wall_ahead", "grip_speed", "drift_speed", "clear_speed"),
    *("bend_side", "bend_in", "bend_charge", "jump_in", "last_lap"),
    *names_for(tuple(f"road_{metres}" for metres in _LOOKS_M), ("turn", "line", "left", "right")),
    *names_for(("kart_1", "kart_2", "kart_3", "kart_behind"), ("seen", "ahead", "right", "gaining")),
    *names_for(("hazard_1", "hazard_2", "box", "pad"), ("seen", "ahead", "right")),
    *names_for(("stripe_1", "stripe_2", "stripe_3"), ("seen", "right")),
    *("own_paint_ahead", "rival_paint_ahead"),
)


def road_numbers(board: Blackboard) -> list[float]:
    note, offset, heading = board.note, board.offset, board.me.heading
    numbers = kart_numbers(board)
    numbers += (
        board.wall_ahead / _FURTHEST_M,
        note.grip_speed / FASTEST_M_S,
        note.drift_speed / FASTEST_M_S,
        board.clear_speed / FASTEST_M_S,
        note.bend_side,
        note.bend_in / _FURTHEST_M,
        note.bend_charge / tuning.DRIFT_TIER_TICKS[-1],
        note.jump_in / _FURTHEST_M,
        board.last_lap,
    )
    for metres in _LOOKS_M:
        there = board.guide.note_at(board.along + metres)
        numbers += (
            math.remainder(heading - there.heading, math.tau) / (math.pi / 2),
            (there.line - offset) / _ACROSS_M,
            (there.low - offset) / _ACROSS_M,
            (there.high - offset) / _ACROSS_M,
        )
    numbers += _karts(board, board.seen, 3)
    numbers += _karts(board, board.heard, 1)
    numbers += _things(board, board.hazards, 2)
    numbers += _things(board, board.boxes, 1)
    numbers += _things(board, board.pads, 1)
    for row in _PAINT_ROWS:
        numbers += _own_stripe(board, row)
    numbers += (board.own_paint_ahead, board.rival_paint_ahead)
    return numbers


def _karts(board: Blackboard, karts: list[SeenKart], count: int) -> tuple[float, ...]:
    numbers: tuple[float, ...] = ()
    for it in karts[:count]:
        gaining = (board.me.speed - it.speed) / FASTEST_M_S
        numbers += 1.0, it.ahead / _FURTHEST_M, (it.offset - board.offset) / _ACROSS_M, gaining
    return numbers + _NO_KART * (count - len(karts))


def _things(board: Blackboard, things: list[Thing], count: int) -> tuple[float, ...]:
    numbers: tuple[float, ...] = ()
    if things:
        for it in sorted(things, key=lambda it: it.ahead + abs(it.offset - board.offset))[:count]:
            numbers += 1.0, it.ahead / _FURTHEST_M, (it.offset - board.offset) / _ACROSS_M
    return numbers + _NO_THING * (count - len(things))


def _own_stripe(board: Blackboard, row: int) -> tuple[float, float]:
    if row >= len(board.paint_rows):
        return 0.0, 0.0
    own = [it.offset - board.offset for it in board.paint_rows[row].stripes if board.counts_as_own(it.colour)]
    return (1.0, min(own, key=abs) / _ACROSS_M) if own else (0.0, 0.0)
