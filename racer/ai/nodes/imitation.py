"""Driving like somebody else: their way at each fork, their speeds, and their drifts."""

from collections.abc import Sequence
from typing import Final

from racer.ai.blackboard import Blackboard, Fork
from racer.ai.intent import Intent
from racer.ai.nodes.goals import TakeAShortcut
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.geometry import clamp
from racer.sim.tuning import DT, Boost

_EARNED_IN_THE_RACE: Final = frozenset({Boost.TURBO, Boost.ROLLER, Boost.SLIPSTREAM})
_SET_BACK_BELOW: Final = 0.75  # of the pace: at the start or after a knock, which it does not try to make up
_MOST_LAG_S: Final = 0.4
_MOST_LEAD_S: Final = 1.2
_HURRY_PER_SECOND_LATE: Final = 0.25
_SPEED_LEAD_S: Final = 0.15
_DRIFT_LEAD_S: Final = 0.05


def _just_ahead(values: Sequence[Sequence[float]], board: Blackboard, seconds: float) -> float:
    index, _ = board.guide.route.span_at(board.along + 1.0 + seconds * board.me.speed)
    return values[board.guide.course][index]


class GoTheLapsWay(TakeAShortcut):
    def __init__(self) -> None:
        super().__init__(nerve=0.0)

    def wants(self, fork: Fork, board: Blackboard) -> bool:
        return fork.on_the_line and self._dares is not False


class KeepTheLapsPace(Action):
    """Holds the lap's speed, and makes up or gives back the fractions of a second that it is out by."""

    def __init__(self, speeds: Sequence[Sequence[float]], speed_class: float) -> None:
        self._speeds, self._speed_class = speeds, speed_class
        self._lag_s = 0.0

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        me = board.me
        if not _EARNED_IN_THE_RACE.isdisjoint(me.boosts):
            return FAILURE
        scale = board.speed_class / self._speed_class
        share_of_pace = me.speed / (scale * _just_ahead(self._speeds, board, 0.0))
        if share_of_pace > _SET_BACK_BELOW:
            self._lag_s = clamp(self._lag_s + DT * (1.0 - share_of_pace), -_MOST_LEAD_S, _MOST_LAG_S)
        hurry = 1.0 + _HURRY_PER_SECOND_LATE * self._lag_s
        intent.speed = hurry * scale * _just_ahead(self._speeds, board, _SPEED_LEAD_S)
        return RUNNING


class DriftWhereTheLapDid(Action):
    def __init__(self, drifts: Sequence[Sequence[float]]) -> None:
        self._drifts = drifts

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        intent.drift_side = int(_just_ahead(self._drifts, board, _DRIFT_LEAD_S))
        return RUNNING
