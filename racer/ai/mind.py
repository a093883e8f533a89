"""A picture of what one AI is thinking, as plain data for the inspector."""

import math
from dataclasses import dataclass

from racer.ai.blackboard import Blackboard
from racer.ai.difficulty import level_name
from racer.ai.director import Role
from racer.ai.driver import AiDriver
from racer.ai.trace import Tracer, TraceRow

Point = tuple[float, float, float]

_WAYPOINT_SPACING_M = 5.0
_WAYPOINTS_SHOWN = 22
_LONGEST_PROBE_M = 14.0
_RADIUS_POINTS = 9


@dataclass(frozen=True)
class Mind:
    title: str
    skill: float
    level: str
    tree: list[TraceRow]
    facts: list[tuple[str, str]]
    waypoints: list[Point]
    spline: list[Point]
    aim: Point
    goal: Point | None
    wall_probe: tuple[Point, Point]
    search_edge: list[Point]  # across the road, as far ahead as it looks for things
    director_point: Point | None


class MindReader:
    """Attach one to a driver for as long as it is being watched."""

    def __init__(self, driver: AiDriver, role: Role | None) -> None:
        self._driver, self._role = driver, role
        self._tracer = Tracer(driver)

    def detach(self) -> None:
        self._tracer.detach()

    def read(self) -> Mind:
        driver, board = self._driver, self._driver.board
        me, route, goal = board.me, board.guide.route, driver.intent.goal
        first = math.floor(board.along / _WAYPOINT_SPACING_M)
        alongs = [(first + step) * _WAYPOINT_SPACING_M for step in range(_WAYPOINTS_SHOWN)]
        probe = min(max(board.wall_ahead, 0.0), _LONGEST_PROBE_M)
        reach = board.along + min(board.search_radius, board.limits.sight_m)
        edge = route.section_at(reach)
        step = (edge.road_right - edge.road_left) / (_RADIUS_POINTS - 1)
        target = self._role.target if self._role else None
        return Mind(
            title=f"{me.entrant.name}, {driver.personality.name}",
            skill=driver.skills.overall,
            level=level_name(driver.skills.overall),
            tree=self._tracer.rows(),
            facts=self._facts(board),
            waypoints=[route.point(along, board.guide.note_at(along).line) for along in alongs],
            spline=driver.pilot.spline.points(),
            aim=driver.pilot.aim,
            goal=route.point(board.along + goal.ahead, goal.offset) if goal else None,
            wall_probe=(
                (me.x, me.y, me.z),
                (me.x + probe * math.cos(me.heading), me.y + probe * math.sin(me.heading), me.z),
            ),
            search_edge=[route.point(reach, edge.road_left + step * n) for n in range(_RADIUS_POINTS)],
            director_point=None if target is None else route.point(board.along + target - me.distance, 0.0),
        )

    def _facts(self, board: Blackboard) -> list[tuple[str, str]]:
        me, note, goal, role = board.me, board.note, self._driver.intent.goal, self._role
        side = "right" if note.bend_side > 0 else "left"
        directed = "no"
        if role and role.target is not None:
            directed = f"{role.group.name} group, {role.target - me.distance:+.0f} m"
        return [
            ("line", self._driver.line.name),
            ("directed", directed),
            ("place", f"{me.position}, gaps {_metres(board.gap_ahead)} / {_metres(board.gap_behind)}"),
            ("speed", f"{me.speed:.1f} of {min(note.grip_speed, 60):.0f} m/s"),
            ("offset", f"{board.offset:+.1f} m, line {note.line:+.1f}"),
            ("bend", f"{side} in {_metres(note.bend_in)}" if note.bend_in else f"{side}, now"),
            ("wall ahead", _metres(board.wall_ahead)),
            ("sees / hears", f"{len(board.seen)} / {len(board.heard)} karts"),
            (
                "on the road",
                f"{len(board.hazards)} hazards, {len(board.boxes)} boxes, {len(board.pads)} pads",
            ),
            ("paint", f"{len(board.own_paint)} own, {len(board.rival_paint)} rival"),
            ("search radius", _metres(board.search_radius)),
            ("item", (board.item or "none").replace("_", " ")),
            ("threat", (me.threat or "none").replace("_", " ")),
            ("going for", goal.why if goal else "the line"),
        ]


def _metres(distance: float) -> str:
    return f"{distance:.0f} m" if distance < 999 else "far"
