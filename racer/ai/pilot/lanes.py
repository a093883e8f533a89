"""Picks how far to shift from the line, by pricing a handful of lanes across the road."""

from dataclasses import dataclass

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Goal
from racer.ai.pilot.spline import OwnSpline
from racer.geometry import clamp
from racer.sim import tuning

_LANES = 9
_LANES_AHEAD_M = 18.0
_KART_BERTH_M = 2 * tuning.RADIUS + 0.7
_HAZARD_BERTH_M = tuning.RADIUS + 0.9
_ALONGSIDE_M = 3.0
_WORRY_SECONDS = 1.8
_CHANGE_OF_MIND = 0.35  # the price of each metre from the lane that it last chose


@dataclass(frozen=True)
class LaneWeights:
    """What a personality minds. Each is priced against a metre's distance from where it wants to be."""

    karts: float = 7.0
    hazards: float = 14.0
    habit_m: float = 0.8  # the most that it habitually drives to one side of the line


def choose_shift(
    board: Blackboard, goal: Goal | None, spline: OwnSpline, weights: LaneWeights, habit_m: float
) -> float:
    wanted = habit_m if goal is None else goal.offset - spline.line_at(board.along + goal.ahead)
    obstacles = _obstacles(board, goal, weights)
    if not obstacles:
        return wanted

    low, high = _room_to_shift(board, spline)
    lanes = [wanted, spline.target, *(low + (high - low) * lane / (_LANES - 1) for lane in range(_LANES))]
    costs = [abs(shift - wanted) + _CHANGE_OF_MIND * abs(shift - spline.target) for shift in lanes]
    shift_now = board.offset - spline.line_at(board.along)
    for ahead, offset, berth, price in obstacles:
        note, line = board.guide.note_at(board.along + ahead), spline.line_at(board.along + ahead)
        side_now = line + shift_now - offset
        for lane, shift in enumerate(lanes):
            side = clamp(line + shift, note.low, note.high) - offset
            if abs(side) < berth:
                costs[lane] += price * (1.0 - 0.6 * abs(side) / berth)
            # Reaching the far side of something close means going through it.
            if side * side_now < 0.0 and ahead < _ALONGSIDE_M + 4.0 * abs(side_now):
                costs[lane] += price * min(1.0, abs(side_now))
    return lanes[costs.index(min(costs))]


def _room_to_shift(board: Blackboard, spline: OwnSpline) -> tuple[float, float]:
    along = board.along + _LANES_AHEAD_M
    note, line = board.guide.note_at(along), spline.line_at(along)
    return note.low - line, note.high - line


def _obstacles(
    board: Blackboard, goal: Goal | None, weights: LaneWeights
) -> list[tuple[float, float, float, float]]:
    """Ahead, offset, berth and price of everything worth steering round."""
    found = [
        (hazard.ahead, hazard.offset, hazard.radius + _HAZARD_BERTH_M, weights.hazards)
        for hazard in board.hazards
    ]
    for rival in board.seen:
        if goal is not None and goal.through == rival.id:
            continue
        closing = max(board.me.speed, 8.0) - rival.speed
        gap = rival.ahead - _ALONGSIDE_M
        if gap < max(closing, 0.0) * _WORRY_SECONDS or (rival.speed < 5.0 and gap < 15.0):
            found.append(
                (rival.ahead, rival.offset, _KART_BERTH_M, weights.karts * (2.0 if closing > 10.0 else 1.0))
            )
    if board.me.threat is tuning.Item.ROLLER and board.heard:
        roller = max(board.heard, key=lambda rival: rival.speed)
        found.append(
            (_LANES_AHEAD_M, roller.offset, tuning.ROLLER_HALF_WIDTH + _HAZARD_BERTH_M, weights.hazards)
        )
    return found
