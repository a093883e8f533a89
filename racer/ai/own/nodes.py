"""The nodes through which somebody's own functions join a tree of the game's."""

from collections.abc import Callable
from typing import Any

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Goal, Intent
from racer.ai.own.move import Move, controls_for
from racer.ai.own.sight import sight_of
from racer.ai.tree import FAILURE, RUNNING, Action, Cooldown, Node, Status, While, words
from racer.sim.tuning import ticks

_SHIFTS_BY_M = 18.0  # ahead, where the pilot compares its lanes

# Each takes a `RoadSight` or an `ArenaSight`, whichever its author means it for.
Drive = Callable[[Any], Move | None]
Question = Callable[[Any], object]
Shift = Callable[[Any], float | None]


def name_of(function: Callable[..., object]) -> str:
    return getattr(function, "__name__", type(function).__name__).strip("<>")


class _OwnAction(Action):
    def __init__(self, function: Callable[..., object]) -> None:
        self._name = words(name_of(function))

    @property
    def name(self) -> str:
        return self._name


class TakeTheWheel(_OwnAction):
    """Does the `Move` that a function returns, in the pilot's place. Fails if it returns None."""

    def __init__(self, drive: Drive) -> None:
        super().__init__(drive)
        self._drive = drive

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        move = self._drive(sight_of(board))
        if move is None:
            return FAILURE
        if not isinstance(move, Move):
            raise TypeError(f"{name_of(self._drive)} returned {type(move).__name__}, not a Move")
        intent.manoeuvre, intent.course = controls_for(move), board.me.place.route
        return RUNNING


class ShiftFromTheLine(_OwnAction):
    """Asks the pilot to keep so many metres right of the line. Fails if the function returns None."""

    def __init__(self, shift: Shift) -> None:
        super().__init__(shift)
        self._shift = shift

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        shift = self._shift(sight_of(board))
        if shift is None:
            return FAILURE
        line = board.guide.note_at(board.along + _SHIFTS_BY_M).line
        intent.goal = Goal(_SHIFTS_BY_M, line + shift, self.name, winds=True)
        return RUNNING


def when(question: Question, node: Node) -> Node:
    """Runs a node only for as long as a function of the sight is true."""

    def condition(board: Blackboard) -> bool:
        return bool(question(sight_of(board)))

    condition.__name__ = name_of(question)
    return While(condition, node)


def now_and_then(node: Node, seconds: float, rest_seconds: float) -> Node:
    return Cooldown(node, ticks(seconds), ticks(rest_seconds))
