"""Chooses the throttle: from the corners ahead, the driver's nerve, and what is in the way."""

from typing import Final

from racer.ai.blackboard import Blackboard
from racer.sim import tuning

_TURNING_ROUND_SPEED: Final = 7.0
_BUMPER_M: Final = 2.6
_BRAKE_MARGIN: Final = 1.0
_HESITATES_EVERY_TICKS: Final = (tuning.ticks(0.9), tuning.ticks(1.7))
_FULL_LOCK_MARGIN: Final = 1.35
_PACE_GAIN: Final = 4.0


class Pedals:
    def __init__(self, board: Blackboard) -> None:
        self._board = board
        self._lifts_at = board.chance.randint(*_HESITATES_EVERY_TICKS) + tuning.ticks(2)

    def throttle(self, aim_error: float, steer: float, will_drift: bool, pace: float | None) -> float:
        board, me, note = self._board, self._board.me, self._board.note
        if note.jump_in < tuning.JUMP_RUN_UP and abs(aim_error) < 0.5:
            return 1.0

        limit = note.drift_speed if will_drift else note.grip_speed
        limit = min(limit, board.clear_speed)
        if abs(aim_error) > 0.7:
            limit = min(limit, _TURNING_ROUND_SPEED / min(1.0, abs(aim_error) / 1.4))
        elif abs(steer) > _FULL_LOCK_MARGIN:
            limit = min(limit, max(10.0, me.speed * _FULL_LOCK_MARGIN / abs(steer)))
        if me.speed > limit + _BRAKE_MARGIN:
            return -1.0
        if me.speed > limit:
            return 0.0

        if self._is_tailgating():
            return 0.0
        if pace is not None:
            return self._holding(pace)
        too_fast_for_comfort = me.speed**2 * note.tightest > board.limits.dared_grip
        if too_fast_for_comfort and me.speed > tuning.DRIFT_MIN_SPEED:
            return -0.25
        return 0.0 if self._hesitates() and me.speed > board.speed_class / 2 else 1.0

    def _holding(self, pace: float) -> float:
        """Part throttle sets the speed, except in a boost, which only the brake holds back."""
        short = pace - self._board.me.speed
        if short < -_BRAKE_MARGIN:
            return max(-1.0, (short + _BRAKE_MARGIN) / 2.0)
        return max(0.0, (pace + _PACE_GAIN * short) / self._board.speed_class)

    def _is_tailgating(self) -> bool:
        board = self._board
        for rival in board.seen:
            if rival.ahead > _BUMPER_M:
                break
            if (
                rival.ahead > 1.0
                and rival.off_the_path_of(board.me) < 1.2
                and tuning.DRIFT_MIN_SPEED < rival.speed < board.me.speed
            ):
                return True
        return False

    def _hesitates(self) -> bool:
        board = self._board
        lifted_for = board.tick - self._lifts_at
        if lifted_for >= board.limits.hesitation_ticks:
            self._lifts_at = board.tick + board.chance.randint(*_HESITATES_EVERY_TICKS)
            return False
        return lifted_for >= 0
