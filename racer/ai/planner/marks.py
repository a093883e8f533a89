"""What a planner expects to find on the road at a moment to come, and what meeting each thing is worth."""

from typing import Final

from racer.ai.blackboard import Blackboard, Mark
from racer.ai.intent import Goal
from racer.ai.planner.imagined_kart import ImaginedKart, Scene
from racer.ai.planner.strokes import STROKE_TICKS
from racer.sim import tuning

_HIT_M: Final = -12.0
_BUMP_M: Final = -0.6
_BARGE_M: Final = 0.8
_KARTS_KEEP_ON_S: Final = 1.2  # after this, there is no telling where another kart will be
_WARNINGS_S: Final[tuple[float, ...]] = (0.25, 0.5, 0.75, 1.0)
_WARNING_M: Final = -6.0  # for what is about to be met, and less for what is further off


def set_the_scene(scene: Scene, tick: int, board: Blackboard, goal: Goal | None) -> None:
    """For the stroke that begins at that tick."""
    bodies_at, end = board.bodies_at, tick + STROKE_TICKS
    scene.marks = _traffic_at(tick + STROKE_TICKS * 3 // 4, board, goal)
    if goal and goal.worth_m:
        scene.marks.append(Mark(board.along + goal.ahead, goal.offset, 1.6, 1.0, goal.worth_m))
    if bodies_at is not None:
        scene.marks += bodies_at(tick + 2, _HIT_M) + bodies_at(end + 2, _HIT_M)
        scene.warnings = [
            (seconds, mark)
            for seconds in _WARNINGS_S
            for mark in bodies_at(end + tuning.ticks(seconds), _WARNING_M * (1.25 - seconds))
        ]


def is_obstructed(plan: list[ImaginedKart], board: Blackboard, goal: Goal | None) -> bool:
    """Whether a kart or a hazard has come into the way of a plan."""
    return any(
        mark.worth < 0.0 and mark.covers(it.along, it.offset, board.guide.length)
        for it in plan
        for mark in _traffic_at(it.tick, board, goal)
    )


def _traffic_at(tick: int, board: Blackboard, goal: Goal | None) -> list[Mark]:
    marks = [
        Mark(board.along + it.ahead, it.offset, it.radius + 2.0, it.radius + 1.2, _HIT_M)
        for it in board.hazards
        if not it.foreseen
    ]
    seconds = (tick - board.tick) * tuning.DT
    for rival in board.seen if seconds < _KARTS_KEEP_ON_S else []:
        worth = _BARGE_M if goal and goal.through == rival.id else _BUMP_M
        marks.append(Mark(board.along + rival.ahead + rival.speed * seconds, rival.offset, 3.0, 2.1, worth))
    return marks
