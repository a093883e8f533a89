"""The small skills: the start boost, tricks, and hopping a puddle."""

from mypy_extensions import mypyc_attr

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.tree import FAILURE, RUNNING, SUCCESS, Action, Status
from racer.controls import FULL, Controls
from racer.sim import tuning


def is_on_the_grid(board: Blackboard) -> bool:
    return board.tick < 0


class TimeTheStart(Action):
    """Rev while "1" shows, or get excited and rev too soon."""

    _revs_at: int | None = None

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if self._revs_at is None:
            window = tuning.START_WINDOW_TICKS
            too_soon = board.chance.random() >= board.limits.stunt_chance
            self._revs_at = -board.chance.randint(window // 4, window - 1) - too_soon * window
        intent.manoeuvre = Controls(throttle=FULL if board.tick >= self._revs_at else 0)
        return RUNNING


@mypyc_attr(allow_interpreted_subclasses=True)
class Reflex(Action):
    """A hop at the right moment. Whether it comes off is settled once for each chance."""

    _comes_off: bool | None = None

    def is_the_moment(self, board: Blackboard) -> bool:
        raise NotImplementedError

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if not self.is_the_moment(board):
            self._comes_off = None
            return FAILURE
        if self._comes_off is None:
            self._comes_off = board.chance.random() < board.limits.stunt_chance
        intent.hop |= self._comes_off
        return SUCCESS if self._comes_off else FAILURE


class DoATrick(Reflex):
    def is_the_moment(self, board: Blackboard) -> bool:
        return board.on_ramp_lip


class HopAPuddle(Reflex):
    """The last resort, when it is too late to steer round."""

    def is_the_moment(self, board: Blackboard) -> bool:
        for hazard in board.hazards:
            if hazard.hoppable and abs(hazard.offset - board.offset) < hazard.radius + 0.5:
                return hazard.ahead < board.me.speed * tuning.HOP_TICKS * tuning.DT * 0.6
        return False


class DriftEveryBend(Action):
    """Even where it will not earn a boost: a drift lays paint."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        intent.drift_every_bend = True
        return SUCCESS
