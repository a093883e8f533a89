"""Turns an intent into controls: pick a lane, bend a spline to it, aim along it, and mind the speed."""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.pilot.drifter import Drifter
from racer.ai.pilot.item_button import ItemButton
from racer.ai.pilot.lanes import LaneChooser, LaneWeights
from racer.ai.pilot.pedals import Pedals
from racer.ai.pilot.spline import OwnSpline
from racer.ai.planner.planner import Planner
from racer.controls import IDLE, Controls, axis, pressing
from racer.geometry import approach, clamp, wrap
from racer.sim import tuning

_AIM_NEAREST_M: Final = 3.5
_AIM_SECONDS: Final = 0.38
_AIM_STRETCH_M: Final = 0.25  # a tick, so that a knock does not snatch the aim point back
_SQUARE: Final = math.pi / 2
_FACING_BACK: Final = 2.7
_STEER_DEAD_ZONE: Final = 0.11
_STRAIGHT_DAMPING: Final = 0.5
_JOLT_TICKS: Final = tuning.ticks(0.4)
_SLIDE_LEAD: Final = 4.0  # how hard it steers against the lag between the nose and the direction of travel


class Pilot:
    def __init__(self, board: Blackboard, weights: LaneWeights, karts: int) -> None:
        self._board = board
        self.spline = OwnSpline(board)
        self.aim = (board.me.x, board.me.y, board.me.z)
        self._drifter = Drifter(board)
        self._pedals = Pedals(board)
        self._lanes = LaneChooser(board, self.spline, weights)
        self._next_decision = 0
        self._yaw_rate = self._aim_ahead = self._wheel_side = 0.0
        self._item_button = ItemButton(board)
        self._off_the_wheel = True
        self.planner = Planner(board, karts)

    def drive(self, intent: Intent) -> Controls:
        board, me = self._board, self._board.me
        if intent.manoeuvre is not None or me.rescue_ticks:
            self._off_the_wheel = True
            self.planner.let_go()
            return intent.manoeuvre or IDLE
        if board.limits.plans_ahead and (planned := self.planner.drive(intent.goal)) is not None:
            self._off_the_wheel = True
            item = self._item_button.presses(intent)
            return Controls(planned.steer, planned.throttle, planned.drift, item, intent.aim_behind)

        speed = me.speed if me.speed > tuning.PIVOT_SPEED else tuning.PIVOT_SPEED
        aim_ahead = _AIM_NEAREST_M + _AIM_SECONDS * speed
        if self._off_the_wheel:
            self._off_the_wheel, self._aim_ahead = False, aim_ahead
            self.spline.start_from_kart(aim_ahead)
        self._aim_ahead = approach(self._aim_ahead, aim_ahead, _AIM_STRETCH_M)
        if board.tick >= self._next_decision:
            self._next_decision = board.tick + board.limits.decision_ticks
            self.spline.target = self._lanes.choose(intent.goal)
        self.aim = self.spline.slide_to(self._aim_ahead)

        # On a straight it rides out a bump and steers by its nose, where fighting would saw at the wheel.
        jolted = board.tick - me.shoved_at < _JOLT_TICKS and board.note.straight
        heading = me.heading if jolted else me.travel_heading
        error = wrap(heading - math.atan2(self.aim[1] - me.y, self.aim[0] - me.x))
        if board.tick % board.limits.steering_ticks == 0:
            self._yaw_rate = self._yaw_rate_for(error, heading, speed)
        drift = self._drifter.holds_drift(self._yaw_rate, intent)
        steer = self._steer(error, drift, speed)
        throttle = self._pedals.throttle(error, steer, self._drifter.will_drift, intent.speed)
        drift = drift or (intent.hop and not me.controls.drift)
        return pressing(
            axis(steer), axis(throttle), drift, self._item_button.presses(intent), intent.aim_behind
        )

    def _yaw_rate_for(self, error: float, heading: float, speed: float) -> float:
        """Pure pursuit: turn on the one circle that passes through the aim point, `error` to the right."""
        me = self._board.me
        distance = clamp(math.hypot(self.aim[0] - me.x, self.aim[1] - me.y), _AIM_NEAREST_M, math.inf)
        if self._board.note.straight:
            # By itself pure pursuit overshoots a little, which on a straight would show as weaving.
            error += _STRAIGHT_DAMPING * clamp(wrap(heading - self._board.note.heading), -0.3, 0.3)
        wanted = 2.0 * math.sin(error) / distance * speed
        grip = tuning.grip(me.drift.side != 0, me.surface.grip)
        already_turning = wrap(heading - me.heading) * grip
        return wanted + (wanted - already_turning) * _SLIDE_LEAD / grip

    def _steer(self, error: float, drift: bool, speed: float) -> float:
        board, me = self._board, self._board.me
        if drift and me.drift.side:
            wide, tight = tuning.DRIFT_YAW_WIDE, tuning.DRIFT_YAW_TIGHT
            tightness = (self._yaw_rate * me.drift.side - wide) / (tight - wide)
            return me.drift.side * (2.0 * clamp(tightness, 0.0, 1.0) - 1.0)
        if drift:
            return self._drifter.side * 0.5
        if abs(board.nose_angle) > _SQUARE:
            # Facing right back, either way round will do, so take the one with more room.
            facing_back = abs(board.nose_angle) > _FACING_BACK
            return math.copysign(1.0, board.offset - board.note.middle if facing_back else -board.nose_angle)
        if abs(error) > _SQUARE:
            return math.copysign(1.0, error)
        full_lock = tuning.steering_yaw_rate(speed, me.kind, board.speed_class)
        steer = self._yaw_rate / full_lock
        # Within the dead zone it may keep the wheel to one side, but never flicks it to the other.
        if abs(steer) > _STEER_DEAD_ZONE:
            self._wheel_side = math.copysign(1.0, steer)
        return steer if steer * self._wheel_side > 0.0 else 0.0
