"""Picks how far to shift from the line, by pricing a handful of lanes across the road."""

from dataclasses import dataclass
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Goal
from racer.ai.pilot.spline import OwnSpline
from racer.geometry import clamp
from racer.sim import tuning
from racer.sim.hazards.table import HAZARDS

_LANES: Final = 9
_LANES_AHEAD_M: Final = 18.0
_KART_BERTH_M: Final = 2 * tuning.RADIUS + 0.7
_HAZARD_BERTH_M: Final = tuning.RADIUS + 0.9
_ALONGSIDE_M: Final = 3.0
_WORRY_SECONDS: Final = 1.8
_CRASH_SPEED: Final = 6.0  # closing on a kart any slower is only a nudge
_CHANGE_OF_MIND: Final = 0.35  # the price of each metre from the lane that it last chose

# On a straight it makes one move and sticks to it, or it would weave at every passing thought.
_WORTH_MOVING_M: Final = 0.7
_COMMITS_TICKS: Final = tuning.ticks(4.5)
_RETURNS_TO_LINE_TICKS: Final = tuning.ticks(7.0)


@dataclass(frozen=True)
class LaneWeights:
    """What a personality minds. Each is priced against a metre's distance from where it wants to be."""

    karts: float = 7.0
    hazards: float = 14.0
    habit_m: float = 0.8  # the most that it habitually drives to one side of the line


@dataclass(slots=True)
class _Obstacle:
    ahead: float
    offset: float
    berth: float
    price: float
    dangerous: bool


class LaneChooser:
    def __init__(self, board: Blackboard, spline: OwnSpline, weights: LaneWeights) -> None:
        self._board, self._spline, self._weights = board, spline, weights
        self._habit_m = board.chance.uniform(-1.0, 1.0) * weights.habit_m
        self._moved_at, self._moved_for = -_RETURNS_TO_LINE_TICKS, ""

    def choose(self, goal: Goal | None) -> float:
        board, spline = self._board, self._spline
        wanted = self._habit_m if goal is None else goal.offset - spline.line_at(board.along + goal.ahead)
        if goal is not None and goal.winds:
            # With a stripe to go by, a driver can see its own aim error.
            wanted -= spline.wander_at(board.along + goal.ahead) * board.limits.paint_heed
        obstacles = self._obstacles(goal)
        if board.note.straight and not (board.note.exposed or (goal is not None and goal.winds)):
            held = board.tick - self._moved_at
            if abs(wanted - spline.target) < _WORTH_MOVING_M or (
                goal is None and held < _RETURNS_TO_LINE_TICKS
            ):
                wanted = spline.target
            dangers = [obstacle for obstacle in obstacles if obstacle.dangerous]
            must_move = bool(dangers) and self._is_in_the_way(dangers)
            last_chance = goal is not None and goal.now_or_never and goal.why != self._moved_for
            if held < _COMMITS_TICKS and not (must_move or last_chance):
                return spline.target
        shift = self._cheapest(wanted, obstacles) if obstacles else wanted
        if abs(shift - spline.target) >= _WORTH_MOVING_M:
            self._moved_at, self._moved_for = board.tick, goal.why if goal else ""
        return shift

    def _cheapest(self, wanted: float, obstacles: list[_Obstacle]) -> float:
        along, present = self._board.along + _LANES_AHEAD_M, self._spline.target
        note, line = self._board.guide.note_at(along), self._spline.line_at(along)
        step = (note.high - note.low) / (_LANES - 1)
        lanes = [wanted, present] + [note.low - line + step * lane for lane in range(_LANES)]
        costs = [abs(shift - wanted) + _CHANGE_OF_MIND * abs(shift - present) for shift in lanes]
        self._add_prices(obstacles, lanes, costs)
        return lanes[costs.index(min(costs))]

    def _is_in_the_way(self, obstacles: list[_Obstacle]) -> bool:
        cost = [0.0]
        self._add_prices(obstacles, [self._spline.target], cost)
        return cost[0] > 0.0

    def _add_prices(self, obstacles: list[_Obstacle], lanes: list[float], costs: list[float]) -> None:
        board, spline = self._board, self._spline
        shift_now = board.offset - spline.line_at(board.along)
        for it in obstacles:
            ahead, offset, berth, price = it.ahead, it.offset, it.berth, it.price
            note, line = board.guide.note_at(board.along + ahead), spline.line_at(board.along + ahead)
            side_now = line + shift_now - offset
            # Reaching the far side of something close means going through it.
            crossing = min(1.0, abs(side_now)) if ahead < _ALONGSIDE_M + 4.0 * abs(side_now) else 0.0
            for lane, shift in enumerate(lanes):
                side = clamp(line + shift, note.low, note.high) - offset
                share = crossing if side * side_now < 0.0 else 0.0
                if -berth < side < berth:
                    share += 1.0 - 0.6 * abs(side) / berth
                if share:
                    costs[lane] += price * share

    def _obstacles(self, goal: Goal | None) -> list[_Obstacle]:
        board, weights = self._board, self._weights
        found = [
            _Obstacle(hazard.ahead, hazard.offset, hazard.radius + _HAZARD_BERTH_M, weights.hazards, True)
            for hazard in board.hazards
        ]
        for rival in board.seen:
            if goal is not None and goal.through == rival.id:
                continue
            closing = max(board.me.speed, 8.0) - rival.speed
            gap = rival.ahead - _ALONGSIDE_M
            if gap < max(closing, 0.0) * _WORRY_SECONDS or (rival.speed < 5.0 and gap < 15.0):
                crash = closing > _CRASH_SPEED
                found.append(
                    _Obstacle(rival.ahead, rival.offset, _KART_BERTH_M, weights.karts * (1 + crash), crash)
                )
        if board.me.threat and board.heard and not (threat := HAZARDS[board.me.threat]).advance:
            # It is part of a kart, which will be the fastest of those behind.
            bearer = max(board.heard, key=lambda rival: rival.speed)
            berth = threat.dodge_m + _HAZARD_BERTH_M
            found.append(_Obstacle(_LANES_AHEAD_M, bearer.offset, berth, weights.hazards, True))
        return found
