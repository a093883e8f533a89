"""What to go for: things on the road, and shortcuts."""

import math
from typing import ClassVar, Final

from racer.ai.blackboard import Blackboard, Fork, Thing
from racer.ai.intent import Goal, Intent
from racer.ai.planner.chart import chart_of
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.language import tr_later
from racer.sim.items import ITEMS
from racer.sim.items.moments import Purpose
from racer.track.track import LAP

_TURBOS: Final = {
    item.name
    for item in ITEMS.values()
    for moment in item.moments
    if moment.purpose is Purpose.CROSS_ROUGH_GROUND
}
_STEEPEST_SWERVE: Final = 0.22
_SAME_THING_M: Final = 1.1
_MASTERY_FROM: Final = 0.85
_TOO_LATE_TO_TURN_M: Final = 30.0
_STRAYS_FROM_ITS_CREW: Final = 0.2
_STUDIED_TOO_WARILY_S: Final = 0.3  # a study makes a narrow road out to be slower than it is


def is_empty_handed(board: Blackboard) -> bool:
    return board.me.item is None


def has_a_turbo(board: Blackboard) -> bool:
    return board.item in _TURBOS


def _is_quicker(fork: Fork, board: Blackboard) -> bool:
    by_lap, by_branch = [
        chart_of(board.guides[it], board.track, board.speed_class) for it in (LAP, fork.course)
    ]
    return by_branch.lap_s < by_lap.lap_s + _STUDIED_TOO_WARILY_S


class _Seek(Action):
    """Goes for the nearest of something within a detour from the line, and stays with its choice."""

    why: ClassVar[str] = ""
    now_or_never = False
    worth_m = 0.0

    def __init__(self, detour_m: float) -> None:
        self._detour_m = detour_m
        self._chosen: float | None = None  # its offset

    def candidates(self, board: Blackboard) -> list[Thing]:
        raise NotImplementedError

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        things = self.candidates(board)
        thing = (self._same_again(things) or self._nearest(things, board)) if things else None
        if thing is None:
            self._chosen = None
            return FAILURE
        self._chosen = thing.offset
        intent.goal = Goal(thing.ahead, thing.offset, self.why, self.now_or_never, worth_m=self.worth_m)
        return RUNNING

    def halt(self) -> None:
        self._chosen = None

    def _same_again(self, things: list[Thing]) -> Thing | None:
        if self._chosen is not None:
            for thing in things:
                if abs(thing.offset - self._chosen) < _SAME_THING_M:
                    return thing
        return None

    def _nearest(self, things: list[Thing], board: Blackboard) -> Thing | None:
        best, least = None, math.inf
        for thing in things:
            line = board.guide.note_at(board.along + thing.ahead).line
            swerve = abs(thing.offset - (line + board.offset - board.note.line)) - thing.radius
            worth_it = abs(thing.offset - line) - thing.radius < self._detour_m
            if worth_it and swerve < least and swerve < thing.ahead * _STEEPEST_SWERVE:
                best, least = thing, swerve
        return best


class SeekABox(_Seek):
    why: ClassVar = tr_later("box")
    now_or_never = True
    worth_m = 6.0

    def candidates(self, board: Blackboard) -> list[Thing]:
        return board.boxes


class SeekAPad(_Seek):
    why: ClassVar = tr_later("pad")
    now_or_never = True

    def candidates(self, board: Blackboard) -> list[Thing]:
        return board.pads if board.limits.stunt_chance > 0.3 else []


class TakeAShortcut(Action):
    """Makes up its mind once for each fork: a rough way needs a turbo, and a narrow one needs nerve.

    With no nerve at all it still goes where the lap that it follows went, and an expert needs none.
    One that is chasing finds its nerve, and a gate makes up its mind for it.
    Of two equal ways it keeps to one all race, most often its crew's, where its colour builds up.
    A master has studied both, and knows which rough ones a drift's boost will carry it over.
    """

    def __init__(self, nerve: float) -> None:
        self._nerve = nerve
        self._dares: bool | None = None
        self._fork = 0
        self._habits: dict[int, bool] = {}  # whether it takes the branch, by the course of each even fork

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        fork = board.fork
        if fork is None or fork.course != self._fork:
            self._dares, self._fork = None, fork.course if fork else 0
        if fork is None:
            return FAILURE
        if board.me.rescue_ticks and board.guide.course != fork.course:
            self._dares = False
        can_think_again = fork.is_shut and fork.ahead >= _TOO_LATE_TO_TURN_M
        committed = board.guide.course == fork.course and not can_think_again
        if not committed and (fork.ahead < _TOO_LATE_TO_TURN_M or not self.wants(fork, board)):
            return FAILURE
        intent.course = fork.course
        return RUNNING

    def wants(self, fork: Fork, board: Blackboard) -> bool:
        if fork.is_shut != fork.is_the_only_way:
            return fork.is_the_only_way
        if board.limits.plans_ahead and (fork.is_even or fork.rough):
            return _is_quicker(fork, board) or (fork.rough and has_a_turbo(board))
        if self._dares is None:
            self._dares = self._habit_at(fork, board) if fork.is_even else self._finds_nerve(fork, board)
        return self._dares and (fork.on_the_line or not fork.rough or has_a_turbo(board))

    def _habit_at(self, fork: Fork, board: Blackboard) -> bool:
        is_its_crews = (board.me.entrant.colour + fork.course) % 2 == 0
        strays = board.chance.random() < _STRAYS_FROM_ITS_CREW
        return self._habits.setdefault(fork.course, is_its_crews != strays)

    def _finds_nerve(self, fork: Fork, board: Blackboard) -> bool:
        nerve = 2.0 if fork.on_the_line or board.is_chasing else self._nerve
        skill = board.limits.skills.line
        mastery = (skill - _MASTERY_FROM) / (1.0 - _MASTERY_FROM)
        return board.chance.random() < max(nerve * (2.0 * skill - 0.7), mastery)
