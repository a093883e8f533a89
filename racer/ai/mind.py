"""A picture of what one AI is thinking, as plain data for the inspector."""

import math
from dataclasses import dataclass

from racer.ai.blackboard import Blackboard
from racer.ai.difficulty import level_name
from racer.ai.director import Role
from racer.ai.driver import AiDriver
from racer.ai.trace import Tracer, TraceRow
from racer.language import numeral, percent, tr, tr_in
from racer.sim.items import ITEMS
from racer.track.laps.lap_names import lap_name_from

Point = tuple[float, float, float]

_WAYPOINT_SPACING_M = 5.0
_WAYPOINTS_SHOWN = 22
_LONGEST_PROBE_M = 14.0
_RADIUS_POINTS = 9
_AIMED_AT_STROKE = 2  # a master has no aim point, so one about as far along its plan is shown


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
        plan = [route.point(*it) for it in driver.pilot.planner.expected()]
        return Mind(
            title=tr(
                "{name}, {personality}", name=me.entrant.shown_name, personality=tr(driver.personality.name)
            ),
            skill=driver.skills.overall,
            level=tr(level_name(driver.skills.overall)),
            tree=self._tracer.rows(),
            facts=self._facts(board),
            waypoints=[route.point(along, board.guide.note_at(along).line) for along in alongs],
            spline=plan or driver.pilot.spline.points(),
            aim=plan[:_AIMED_AT_STROKE][-1] if plan else driver.pilot.aim,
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
        line, directed = self._driver.line.name, tr_in("directed", "no")
        if role and role.target is not None:
            directed = tr(
                "{group} group, {metres} m",
                group=tr(role.group.name),
                metres=f"{role.target - me.distance:+z.0f}",
            )
        gaps = {"ahead": _metres(board.gap_ahead), "behind": _metres(board.gap_behind)}
        speeds = {"speed": numeral(me.speed, ".1f"), "limit": numeral(min(note.grip_speed, 60), ".0f")}
        offsets = {"metres": numeral(board.offset, "+z.1f"), "line": numeral(note.line, "+z.1f")}
        sensed = {"seen": len(board.seen), "heard": len(board.heard)}
        things = {"hazards": len(board.hazards), "boxes": len(board.boxes), "pads": len(board.pads)}
        paint = {"own": percent(board.own_paint_ahead), "rival": percent(board.rival_paint_ahead)}
        return [
            (tr("line"), lap_name_from(line)),
            (tr("directed"), directed),
            (tr("place"), tr("{place}, gaps {ahead} / {behind}", place=me.position, **gaps)),
            (tr("speed"), tr("{speed} of {limit} m/s", **speeds)),
            (tr("offset"), tr("{metres} m, line {line}", **offsets)),
            (tr("bend"), _bend(note.bend_side > 0, note.bend_in)),
            (tr("wall ahead"), _metres(board.wall_ahead)),
            (tr("sees / hears"), tr("{seen} / {heard} karts", **sensed)),
            (tr("on the road"), tr("{hazards} hazards, {boxes} boxes, {pads} pads", **things)),
            (tr("paint"), tr("{own} own, {rival} rival", **paint)),
            (tr("search radius"), _metres(board.search_radius)),
            (tr("item"), item_called(board.item) if board.item else tr_in("item", "none")),
            (tr("threat"), item_called(me.threat) if me.threat else tr_in("threat", "none")),
            (tr("going for"), tr(goal.why) if goal else tr("the line")),
        ]


def item_called(name: str) -> str:
    """A hazard that is no item has only its name."""
    return tr(ITEMS[name].label) if name in ITEMS else name


def _bend(to_the_right: bool, distance: float) -> str:
    if not distance:
        return tr("right, now") if to_the_right else tr("left, now")
    if to_the_right:
        return tr("right in {distance}", distance=_metres(distance))
    return tr("left in {distance}", distance=_metres(distance))


def _metres(distance: float) -> str:
    return tr("{metres} m", metres=numeral(distance, ".0f")) if distance < 999 else tr("far")
