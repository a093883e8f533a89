"""Getting going again: back up, then panic, and only then ask for rescue."""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.tree import FAILURE, RUNNING, SUCCESS, Action, Cooldown, FirstOf, Node, Once, Status, While
from racer.controls import FULL, Controls
from racer.sim.tuning import PIVOT_SPEED, ticks

_TOO_CLOSE_M: Final = 1.9
_STOPPING_SECONDS: Final = 0.2
_SQUARE_ON: Final = 0.85  # radians from the road's direction; a wall turns a shallower nose by itself
_POINTING_ON: Final = 0.5
_SIDE_ON: Final = 1.8
_RUN_UP_M: Final = 13.0
_STUCK_TICKS: Final = ticks(4)


def is_maybe_in_trouble(board: Blackboard) -> bool:
    """One quick look, which on most ticks spares it all the questions below."""
    return (
        board.stalled_ticks > _STUCK_TICKS
        or board.blocked_ticks > 0
        or abs(board.nose_angle) > _SQUARE_ON
        or board.note.jump_in < _RUN_UP_M
    )


def is_hopeless(board: Blackboard) -> bool:
    return board.stalled_ticks > ticks(10)


def is_stuck(board: Blackboard) -> bool:
    return board.stalled_ticks > _STUCK_TICKS and abs(board.me.speed) < 6.0


def is_blocked(board: Blackboard) -> bool:
    return board.blocked_ticks > ticks(0.5)


def is_nose_to_a_wall(board: Blackboard) -> bool:
    if board.blocked_ticks > ticks(0.6):
        return True
    too_close = board.wall_ahead < _TOO_CLOSE_M + _STOPPING_SECONDS * board.me.speed
    return too_close and abs(board.nose_angle) > _SQUARE_ON and board.me.grounded and not board.me.drift.side


def is_short_of_a_run_up(board: Blackboard) -> bool:
    me, lip = board.me, board.note.jump_in
    if not (0.0 < lip < _RUN_UP_M and me.grounded and me.speed < 10.0 and abs(board.nose_angle) < _SIDE_ON):
        return False
    return lip < _RUN_UP_M * (0.55 + abs(board.nose_angle)) - me.speed


class AskForRescue(Action):
    def tick(self, board: Blackboard, intent: Intent) -> Status:
        intent.manoeuvre = Controls(rescue=not board.me.controls.rescue)
        return SUCCESS


class Panic(Action):
    """Random controls shake a kart out of traps that no rule foresaw."""

    def __init__(self) -> None:
        self._flail = Controls()

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.tick % ticks(0.5) == 0 or not self._flail.throttle:
            choose = board.chance.choice
            self._flail = Controls(
                choose((-FULL, 0, FULL)), choose((-FULL, FULL)), drift=choose((False, True))
            )
        intent.manoeuvre = self._flail
        return RUNNING


class BackOff(Action):
    """Where there is no road to read: reverse for a moment, swinging the nose the way that it wants to go."""

    def __init__(self) -> None:
        self._ticks = 0

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        self._ticks += 1
        if self._ticks > ticks(0.5):
            self.halt()
            return FAILURE
        intent.manoeuvre = Controls(FULL if board.nose_angle > 0.0 else -FULL, -FULL)
        return RUNNING

    def halt(self) -> None:
        self._ticks = 0


class BackUp(Action):
    """Reverse, swinging the nose toward the way of the race."""

    def __init__(self) -> None:
        self._ticks = 0

    def is_done(self, board: Blackboard) -> bool:
        no_room = board.wall_behind < _TOO_CLOSE_M - _STOPPING_SECONDS * board.me.speed
        can_turn = abs(board.nose_angle) < _POINTING_ON or board.wall_ahead > 7.0
        return self._ticks > ticks(1.6) or (self._ticks > ticks(0.45) and (can_turn or no_room))

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        self._ticks += 1
        if self.is_done(board):
            self.halt()
            return FAILURE
        # In reverse the nose swings against the wheel. Facing straight on, swing it toward the middle.
        swing = board.nose_angle if abs(board.nose_angle) > 0.2 else board.offset - board.note.middle
        steer = math.copysign(FULL, swing if board.me.speed < PIVOT_SPEED else -swing)
        intent.manoeuvre = Controls(int(steer), -FULL)
        return RUNNING

    def halt(self) -> None:
        self._ticks = 0


class TakeARunUp(BackUp):
    def is_done(self, board: Blackboard) -> bool:
        lined_up = abs(board.nose_angle) < _POINTING_ON and board.note.jump_in > _RUN_UP_M * 0.8
        return lined_up or board.wall_behind < _TOO_CLOSE_M or self._ticks > ticks(2.5)


def last_resorts() -> list[Node]:
    return [
        While(is_hopeless, AskForRescue()),
        While(is_stuck, Cooldown(Panic(), run_ticks=ticks(1.2), rest_ticks=ticks(2.5))),
    ]


def recover() -> Node:
    remedies = FirstOf(
        "recover",
        *last_resorts(),
        Once(is_nose_to_a_wall, BackUp()),
        Once(is_short_of_a_run_up, TakeARunUp()),
    )
    return Once(is_maybe_in_trouble, remedies)
