"""Plans a way through the paint ahead: which stripe to ride, and which to steal.

The road in sight is a small grid, of rows across it and lanes beside the line. Each cell is worth the metres
that a kart would gain there, less the longer way round. Dynamic programming finds the best path, so a driver
will cross bare road for a long stripe, and will not swerve for a spot.
"""

from dataclasses import dataclass
from typing import Final

from racer.ai.blackboard import Blackboard, PaintRow
from racer.geometry import clamp
from racer.sim import tuning
from racer.sim.paint import Stripe

_LANE_M: Final = 1.0  # also the furthest that a path moves from one row to the next
_LANES_EACH_SIDE: Final = 7
_LANES: Final = 2 * _LANES_EACH_SIDE + 1
_WELL_INSIDE_M: Final = 0.8  # from a stripe's edge

# As shares of the distance driven.
_RIDING_GAIN: Final = 0.3  # with the surges that it leads to
_STEALING_GAIN: Final = 0.06
_DRAINING_COST: Final = 0.08  # on a rival's colour, at full flow
_CLAIMING_GAIN: Final = 0.06  # from painting bare road, to ride on a later lap
_STRAYING_COST: Final = 0.008  # for each metre from the line
_LANE_CHANGE_COST: Final = 0.08


@dataclass(frozen=True)
class Taste:
    """How much a driver makes of each, against its true worth of 1."""

    riding: float
    stealing: float


@dataclass(slots=True)
class Step:
    along: float
    offset: float
    stripe: Stripe | None  # that it is there for


def plan(board: Blackboard, taste: Taste) -> list[Step]:
    """A step for each row in sight."""
    rows = board.paint_rows
    worths = [_worth_of_each_lane(row, board, taste) for row in rows]
    for number in range(len(rows) - 2, -1, -1):
        here, onward = worths[number], worths[number + 1]
        for lane in range(_LANES):
            next_lane = _best_from(lane, onward)
            here[lane] = here[lane] + (onward[next_lane] - (_LANE_CHANGE_COST if next_lane != lane else 0.0))

    lane = _lane_of(board.offset - board.note.line)
    steps = []
    for row, worth in zip(rows, worths, strict=True):
        lane = _best_from(lane, worth)
        steps.append(_step_in(lane, row, board, taste))
    return steps


def _best_from(lane: int, worths: list[float]) -> int:
    best, most = lane, worths[lane] + _LANE_CHANGE_COST
    if lane > 0 and worths[lane - 1] > most:
        best, most = lane - 1, worths[lane - 1]
    if lane < _LANES - 1 and worths[lane + 1] > most:
        best = lane + 1
    return best


def _worth_of_each_lane(row: PaintRow, board: Blackboard, taste: Taste) -> list[float]:
    worths = []
    for lane in range(_LANES):
        shift = (lane - _LANES_EACH_SIDE) * _LANE_M
        longer_way_round = shift * row.curvature
        worths.append(-abs(shift) * _STRAYING_COST - (longer_way_round if longer_way_round > 0.0 else 0.0))
    for stripe in row.stripes:
        if gain := _gain_from(stripe, row, board, taste):
            first, end = _lanes_on(stripe, row)
            for lane in range(first, end):
                worths[lane] = worths[lane] + gain
    return worths


def _gain_from(stripe: Stripe, row: PaintRow, board: Blackboard, taste: Taste) -> float:
    heed = board.limits.paint_heed
    if board.counts_as_own(stripe.colour):
        return _RIDING_GAIN * taste.riding * heed
    drifting = board.limits.drift_chance if row.in_a_bend else 0.0
    stealing = _STEALING_GAIN * taste.stealing * drifting
    sticking = tuning.ROAD_FEEL.sticky_scrub * (1.0 - drifting)
    lost_flow = _DRAINING_COST * board.me.flow + (0.0 if board.last_lap else _CLAIMING_GAIN)
    return (stealing - sticking - lost_flow * taste.riding) * heed


def _lanes_on(stripe: Stripe, row: PaintRow) -> tuple[int, int]:
    """The range of those within the part of it that a kart can safely reach."""
    left = max(stripe.offset - stripe.half_width, row.low - _LANE_M / 2) - row.line
    right = min(stripe.offset + stripe.half_width, row.high + _LANE_M / 2) - row.line
    first, end = (
        int(left / _LANE_M + _LANES_EACH_SIDE + 0.999),
        int(right / _LANE_M + _LANES_EACH_SIDE + 0.999),
    )
    return max(first, 0), min(end, _LANES)


def _lane_of(shift: float) -> int:
    return min(max(round(shift / _LANE_M) + _LANES_EACH_SIDE, 0), _LANES - 1)


def _step_in(lane: int, row: PaintRow, board: Blackboard, taste: Taste) -> Step:
    offset = row.line + (lane - _LANES_EACH_SIDE) * _LANE_M
    for stripe in row.stripes:
        first, end = _lanes_on(stripe, row)
        if first <= lane < end and _gain_from(stripe, row, board, taste) > 0.0:
            room = max(0.0, stripe.half_width - _WELL_INSIDE_M)
            return Step(row.along, clamp(offset, stripe.offset - room, stripe.offset + room), stripe)
    return Step(row.along, offset, None)
