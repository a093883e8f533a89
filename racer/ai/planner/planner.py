"""Drives a plan one stroke at a time, with small corrections, and plans afresh when the race leaves it."""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Goal
from racer.ai.planner.chart import chart_of
from racer.ai.planner.imagined_kart import ImaginedKart, Scene, imagined
from racer.ai.planner.lookahead import Future, Lookahead
from racer.ai.planner.marks import is_obstructed, set_the_scene
from racer.ai.planner.strokes import STROKE_TICKS, Stroke, controls_in
from racer.controls import Controls
from racer.geometry import clamp, wrap
from racer.sim import tuning

_DEPTH: Final = 14  # strokes
_DEPTH_IN_TRAFFIC: Final = 10  # where a plan seldom lasts
_TRAFFIC_M: Final = 20.0
_FIRST_DEPTH: Final = 4  # before a new plan is acted on, where a mistake costs little
_FUTURES_IN_A_RACE: Final = 144  # shared among its karts, so that a full grid costs what one kart does
_NARROWEST: Final = 10
_FRESH_FOR_TICKS: Final = 3 * STROKE_TICKS
_CAREFUL_TICKS: Final = tuning.ticks(2.5)
_ASKEW: Final = 1.0
_JOSTLED_WITHIN_M: Final = 8.0
_LOOKS_FOR_DROPS_S: Final[tuple[float, ...]] = (0.0, 0.4, 0.8, 1.2)
_CORRECTS_IN_S: Final = 0.5
_CORRECTION: Final = 0.8 / (STROKE_TICKS * tuning.DT)
_DRIFT_AUTHORITY: Final = (tuning.DRIFT_YAW_TIGHT - tuning.DRIFT_YAW_WIDE) / 2


class Planner:
    def __init__(self, board: Blackboard, karts: int) -> None:
        self._board = board
        self._width = max(_NARROWEST, _FUTURES_IN_A_RACE // karts)
        self._plan: tuple[Future, Lookahead] | None = None  # the stroke in hand, and what may follow it
        self._began_at = self._planned_at = self._careful_until = 0
        self._correction = 0.0
        self._was_fetching = False

    def study(self) -> None:
        """Takes a second or so, which is better spent before the race."""
        for guide in self._board.guides:
            chart_of(guide, self._board.track, self._board.speed_class)

    def drive(self, goal: Goal | None) -> Controls | None:
        """None leaves the wheel to the plain pilot, which is slower and surer."""
        board, me = self._board, self._board.me
        if me.spin_ticks or me.speed <= 0.0 or abs(board.nose_angle) > _ASKEW or self._is_a_time_for_care():
            self.let_go()
            return None
        if self._plan is None or board.tick - self._began_at >= STROKE_TICKS:
            self._plan, self._began_at = self._next_stroke(goal), board.tick
        (now, lookahead), ticks_in = self._plan, board.tick - self._began_at
        depth = _DEPTH_IN_TRAFFIC if board.seen and board.seen[0].ahead < _TRAFFIC_M else _DEPTH
        self._grow(lookahead, math.ceil((depth - lookahead.depth) / (STROKE_TICKS - ticks_in)), goal)
        if lookahead.furthest.has_fallen:
            self._careful_until = board.tick + _CAREFUL_TICKS
            self.let_go()
            return None
        return controls_in(
            now.stroke, clamp(now.steer + self._correction, -1.0, 1.0), ticks_in, me, board.tick
        )

    def let_go(self) -> None:
        self._plan = None

    def expected(self) -> list[tuple[float, float]]:
        """How far along the course and across it each stroke of its plan ends."""
        return [(it.kart.along, it.kart.offset) for it in self._plan[1].best()] if self._plan else []

    def _is_a_time_for_care(self) -> bool:
        """Every future ends in a fall, or one knock from a neighbour could."""
        board = self._board
        if board.tick % STROKE_TICKS == 0 and (board.heard or board.seen):
            near = any(abs(it.ahead) < _JOSTLED_WITHIN_M for it in board.seen + board.heard)
            if near and self._is_nearing_a_drop():
                self._careful_until = max(self._careful_until, board.tick + 3 * STROKE_TICKS)
        return board.tick < self._careful_until

    def _is_nearing_a_drop(self) -> bool:
        board = self._board
        ahead = [board.along + board.me.speed * seconds for seconds in _LOOKS_FOR_DROPS_S]
        return any(board.guide.note_at(along).exposed for along in ahead)

    def _next_stroke(self, goal: Goal | None) -> tuple[Future, Lookahead]:
        board = self._board
        scene = _scene_of(board)
        real = imagined(board.me, board.tick, scene, scene.chart.route.span_at(board.along)[0])
        earlier: list[Stroke] = []
        if self._plan is not None:
            last, lookahead = self._plan
            stale = self._is_stale(lookahead, goal)
            if lookahead.scene.chart is scene.chart and not stale and _is_as_planned(real, last.kart):
                now = lookahead.take()
                self._correction = _correction(real, last.kart, now.kart.side != 0)
                return now, lookahead
            earlier = [it.stroke for it in lookahead.best()]
        self._planned_at, self._correction = board.tick, 0.0
        self._was_fetching = _is_fetching(goal)
        lookahead = Lookahead(real, scene, self._width, earlier)
        self._grow(lookahead, _DEPTH_IN_TRAFFIC if self._is_nearing_a_drop() else _FIRST_DEPTH, goal)
        return lookahead.take(), lookahead

    def _is_stale(self, lookahead: Lookahead, goal: Goal | None) -> bool:
        board = self._board
        self._was_fetching = self._was_fetching and _is_fetching(goal)
        if board.tick - self._planned_at < _FRESH_FOR_TICKS:
            return False
        has_a_new_errand = _is_fetching(goal) and not self._was_fetching
        return has_a_new_errand or is_obstructed([it.kart for it in lookahead.best()], board, goal)

    def _grow(self, lookahead: Lookahead, strokes: int, goal: Goal | None) -> None:
        for _ in range(strokes):
            set_the_scene(lookahead.scene, lookahead.furthest.tick, self._board, goal)
            lookahead.grow()


def _scene_of(board: Blackboard) -> Scene:
    me = board.me
    scene = Scene(board.guide, chart_of(board.guide, board.track, board.speed_class), me, board.speed_class)
    scene.paint = board.road_paint if board.sees_paint else None
    scene.every_colour_is_own = board.every_colour_is_own
    scene.laps_left = board.laps_left + (me.distance < 0.0)
    return scene


def _is_fetching(goal: Goal | None) -> bool:
    return goal is not None and goal.worth_m > 0.0


def _aside(real: ImaginedKart, expected: ImaginedKart) -> float:
    """Metres to the right."""
    return (real.x - expected.x) * math.sin(expected.heading) - (real.y - expected.y) * math.cos(
        expected.heading
    )


def _is_as_planned(real: ImaginedKart, expected: ImaginedKart) -> bool:
    return (
        abs(_aside(real, expected)) < 0.6
        and math.hypot(real.x - expected.x, real.y - expected.y) < 1.5
        and abs(wrap(real.heading - expected.heading)) < 0.1
        and abs(real.speed - expected.speed) < 2.5
        and real.side == expected.side
        and abs(real.charge - expected.charge) < 3.0
        and abs(real.boost_ticks - expected.boost_ticks) < 15
    )


def _correction(real: ImaginedKart, expected: ImaginedKart, drifting: bool) -> float:
    """To the wheel, for one stroke."""
    toward_the_plan = _aside(real, expected) / (max(real.speed, tuning.DRIFT_MIN_SPEED) * _CORRECTS_IN_S)
    turn = wrap(real.heading - expected.heading) - toward_the_plan
    return turn * _CORRECTION / (_DRIFT_AUTHORITY if drifting else tuning.YAW_RATE_FAST)
