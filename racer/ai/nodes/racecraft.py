"""What to go for: other karts."""

from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Goal, Intent
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.language import tr_later
from racer.sim import tuning

_PASSING_BERTH_M: Final = 2.5
_PULL_OUT_M: Final = 5.0
_FIGHTS_FROM_TICK: Final = tuning.ticks(3)
_BARGING_REACH_M: Final = 5.0
_BLOCKING_REACH_M: Final = 4.0


def is_safe_to_fight(board: Blackboard) -> bool:
    return board.tick > _FIGHTS_FROM_TICK and not board.note.exposed and board.me.finish_time is None


class Slipstream(Action):
    """Sit in the wake of a kart ahead until it pays."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.me.boosts or board.note.bend_in < 15.0 or board.limits.stunt_chance < 0.4:
            return FAILURE
        for rival in board.seen:
            in_reach = (
                _PULL_OUT_M < rival.ahead < tuning.SLIPSTREAM_REACH and abs(rival.offset - board.offset) < 3.0
            )
            if in_reach and abs(rival.speed - board.me.speed) < 3.0:
                intent.goal = Goal(rival.ahead, rival.offset, tr_later("slipstream"))
                return RUNNING
        return FAILURE


class Overtake(Action):
    """Pass a slower kart on the inside of the next bend if there is room, and keep to the side it picked."""

    _passing: tuple[int, int] | None = None  # whom, and on which side

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        speed = board.me.speed
        for rival in board.seen:
            closing = speed - rival.speed
            if closing <= 1.0 and self._passing is None:
                continue
            if self._passing is None or self._passing[0] != rival.id:
                in_the_way = abs(rival.offset - board.offset) < _PASSING_BERTH_M
                if not (
                    in_the_way and closing > 1.0 and _PULL_OUT_M < rival.ahead < _PULL_OUT_M + closing * 1.5
                ):
                    continue
                note = board.guide.note_at(board.along + rival.ahead)
                inside = note.bend_side or 1
                has_room = note.low <= rival.offset + inside * _PASSING_BERTH_M <= note.high
                self._passing = rival.id, inside if has_room else -inside
            if closing > 0.0:
                intent.goal = Goal(
                    max(rival.ahead, 0.0),
                    rival.offset + self._passing[1] * _PASSING_BERTH_M,
                    tr_later("overtake"),
                )
                return RUNNING
        self._passing = None
        return FAILURE

    def halt(self) -> None:
        self._passing = None


class Block(Action):
    """Move in front of a kart that it hears coming."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        for rival in board.heard:
            if rival.is_an_ally:
                continue
            if rival.speed > board.me.speed - 1.0 and abs(rival.offset - board.offset) < _BLOCKING_REACH_M:
                intent.goal = Goal(0.0, rival.offset, tr_later("block"))
                return RUNNING
        return FAILURE


class Barge(Action):
    """Steer into a kart that is alongside or just ahead."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        for rival in board.seen:
            if rival.is_an_ally:
                continue
            beside = rival.offset - board.offset
            if rival.ahead < 7.0 and abs(beside) < _BARGING_REACH_M and rival.speed > board.me.speed - 8.0:
                intent.goal = Goal(
                    max(rival.ahead, 0.0), rival.offset + 0.5 * beside, tr_later("barge"), through=rival.id
                )
                return RUNNING
        return FAILURE
