"""Turns a goal in the creek into controls: round whatever is in the way, at a speed that makes the turn."""

import math

from racer.ai.creek.blackboard import CreekBoard
from racer.ai.intent import Goal, Intent
from racer.controls import Controls, axis
from racer.geometry import clamp, lerp
from racer.sim import tuning

_STEER_GAIN = 3.5
_CLEARANCE_M = 1.4
_BANK_CLEARANCE_M = 2.6
_PROBE_STEP_M = 2.0
_SLOWEST_M_S = 6.0
_YAW_RATE = 1.5  # about what full lock gives at wading speeds
_CRUISE = (1.7, 0.55)  # times the camera's pace, at the back of the view and at the front
_BRAKE_OVER_M_S = 2.5
_DRIFT_FROM, _DRIFT_UNTIL = 0.45, 0.06  # radians left to turn
_REV_TICKS = tuning.START_WINDOW_TICKS // 2


class CreekPilot:
    def __init__(self, board: CreekBoard) -> None:
        self._board = board
        self.aim = (board.me.place.along, board.me.place.offset)
        self._turning = self._dares = False
        self._revs = board.chance.random() < board.limits.stunt_chance

    def drive(self, intent: Intent) -> Controls:
        board, me = self._board, self._board.me
        if board.tick < 0:
            return Controls(throttle=axis(self._revs and board.tick > -_REV_TICKS))
        if intent.manoeuvre is not None:
            return intent.manoeuvre
        goal = intent.goal or Goal(board.creek_limits.look_ahead_m, board.offset, "downstream")
        room = board.half_width - _BANK_CLEARANCE_M
        aim = self.aim = self._clear_of_obstacles(board.along + goal.ahead, clamp(goal.offset, -room, room))
        error = board.bearing_of(*aim)

        pace = max(board.pace, _SLOWEST_M_S)
        wanted = pace * lerp(*_CRUISE, clamp(board.share_of_view, 0.0, 1.0))
        if goal.now_or_never:
            wanted = max(wanted, pace * board.creek_limits.hurry + 2.0)
        # The one circle that passes through the aim point sets how fast it may go.
        radius = board.distance_to(*aim) / (2.0 * max(math.sin(min(abs(error), math.pi / 2)), 0.01))
        wanted = max(min(wanted, radius * _YAW_RATE), _SLOWEST_M_S)
        throttle = 1.0 if me.speed < wanted else -1.0 if me.speed > wanted + _BRAKE_OVER_M_S else 0.0
        return Controls(axis(error * _STEER_GAIN), axis(throttle), drift=self._drifts(goal, error))

    def _clear_of_obstacles(self, along: float, offset: float) -> tuple[float, float]:
        """The aim point, or a point beside the first thing on the way to it."""
        board = self._board
        distance = max(board.distance_to(along, offset), 0.1)
        for step in range(1, int(min(distance, board.creek_limits.look_ahead_m) / _PROBE_STEP_M) + 1):
            share = step * _PROBE_STEP_M / distance
            probe_along, probe_offset = lerp(board.along, along, share), lerp(board.offset, offset, share)
            for obstacle in board.obstacles:
                if obstacle.covers(probe_along, probe_offset, _CLEARANCE_M):
                    side = board.offset + probe_offset - 2 * obstacle.middle_at(board.along)
                    beside = max(probe_along, board.along + 2 * _PROBE_STEP_M)
                    reach = obstacle.half_width + _CLEARANCE_M
                    return beside, obstacle.middle_at(beside) + math.copysign(reach, side)
        return along, offset

    def _drifts(self, goal: Goal, error: float) -> bool:
        """A drift turns harder at speed, and its spray reaches further."""
        board, me = self._board, self._board.me
        if me.drift.side:
            return error * me.drift.side > _DRIFT_UNTIL
        turning = goal.now_or_never and abs(error) > _DRIFT_FROM and me.speed > tuning.DRIFT_MIN_SPEED + 3.0
        if turning and not self._turning:
            self._dares = board.chance.random() < board.creek_limits.drift_chance
        self._turning = turning
        return turning and self._dares
