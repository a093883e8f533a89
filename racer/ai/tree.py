"""A small behaviour tree, ticked from the root every frame.

A node reads the blackboard, may write the intent, and answers with a `Status`. One that answers
RUNNING is either ticked again on the next frame or halted, so it can always trust its own memory.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from typing import Final

from mypy_extensions import mypyc_attr

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent


class Status(Enum):
    FAILURE = "failure"
    SUCCESS = "success"
    RUNNING = "running"


FAILURE: Final = Status.FAILURE
SUCCESS: Final = Status.SUCCESS
RUNNING: Final = Status.RUNNING


def words(identifier: str) -> str:
    """`SeekPaint` and `seek_paint` both read as "seek paint", and `is_stuck` as "stuck"."""
    return re.sub(r"(?<=.)(?=[A-Z])|_", " ", identifier.removeprefix("is_")).lower()


@mypyc_attr(allow_interpreted_subclasses=True)
class Node:
    children: tuple["Node", ...] = ()

    @property
    def name(self) -> str:
        return words(type(self).__name__)

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        raise NotImplementedError

    def halt(self) -> None:
        """Something more urgent has taken over: forget what was under way."""
        for child in self.children:
            child.halt()

    def walk(self, depth: int = 0) -> Iterator[tuple[int, "Node"]]:
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)

    def mute(self, name: str) -> None:
        """Every node of that name below this one fails from now on: for measuring what it is worth."""
        self.children = tuple(FirstOf(name) if child.name == name else child for child in self.children)
        for child in self.children:
            child.mute(name)


@mypyc_attr(allow_interpreted_subclasses=True)
class Action(Node):
    """A leaf that writes the intent."""


class _Branch(Node):
    def __init__(self, name: str, *children: Node) -> None:
        self._name = name
        self.children = children

    @property
    def name(self) -> str:
        return self._name


class FirstOf(_Branch):
    """A reactive selector: each tick the first child that does not fail wins, and halts a later one."""

    _running: int | None = None  # which child

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        for index, child in enumerate(self.children):
            status = child.tick(board, intent)
            if status is not FAILURE:
                if self._running is not None and self._running != index:
                    self.children[self._running].halt()
                self._running = index if status is RUNNING else None
                return status
        self._running = None
        return FAILURE

    def halt(self) -> None:
        self._running = None
        super().halt()


class Together(_Branch):
    """Ticks every child, whatever each answers, and keeps running. For choices that do not compete."""

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        for child in self.children:
            child.tick(board, intent)
        return RUNNING


class While(_Branch):
    """A reactive guard: the child runs only for as long as the condition holds."""

    def __init__(self, condition: Callable[[Blackboard], bool], child: Node) -> None:
        super().__init__(f"while {words(condition.__name__)}", child)
        self._condition = condition
        self._running = False

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if self._condition(board):
            status = self.children[0].tick(board, intent)
            self._running = status is RUNNING
            return status
        if self._running:
            self.halt()
        return FAILURE

    def halt(self) -> None:
        self._running = False
        super().halt()


class Once(While):
    """A guard with memory: the condition starts the child, which then runs to its end."""

    @property
    def name(self) -> str:
        return f"once {words(self._condition.__name__)}"

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if not (self._running or self._condition(board)):
            return FAILURE
        status = self.children[0].tick(board, intent)
        self._running = status is RUNNING
        return status


class Cooldown(_Branch):
    """Lets the child run for a while, then makes it rest."""

    def __init__(self, child: Node, run_ticks: int, rest_ticks: int) -> None:
        super().__init__("now and then", child)
        self._run_ticks, self._rest_ticks = run_ticks, rest_ticks
        self._spent = 0
        self._rests_until = 0

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if board.tick < self._rests_until:
            return FAILURE
        if self._spent >= self._run_ticks:
            self._spent, self._rests_until = 0, board.tick + self._rest_ticks
            self.halt()
            return FAILURE
        status = self.children[0].tick(board, intent)
        self._spent += status is not FAILURE
        return status
