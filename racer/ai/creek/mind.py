"""What a creek AI is thinking, in the shape that the inspector draws."""

import math

from racer.ai.creek.driver import CreekDriver
from racer.ai.difficulty import level_name
from racer.ai.mind import Mind, MindReader, Point
from racer.ai.trace import Tracer
from racer.language import numeral, percent, tr, tr_count
from racer.track.creek import Creek

_CIRCLE_POINTS = 24


class CreekMindReader(MindReader):
    """The nodes in the middle of the view stand in for waypoints."""

    def __init__(self, driver: CreekDriver, creek: Creek) -> None:
        self._creek_driver, self._point = driver, creek.lap.point
        self._tracer = Tracer(driver)

    def read(self) -> Mind:
        driver, board = self._creek_driver, self._creek_driver.board
        me, goal = board.me, driver.intent.goal
        here, aim = self._point(board.along, board.offset), self._point(*driver.pilot.aim)

        def around(angle: float, radius: float) -> Point:
            return me.x + radius * math.cos(angle), me.y + radius * math.sin(angle), here[2]

        angles = [math.tau * step / _CIRCLE_POINTS for step in range(_CIRCLE_POINTS + 1)]
        return Mind(
            title=me.entrant.shown_name,
            skill=driver.skill,
            level=tr(level_name(driver.skill)),
            tree=self._tracer.rows(),
            facts=self._creek_facts(),
            waypoints=[self._point(*node) for node in board.middle_nodes] or [here],
            spline=[here, aim],
            aim=aim,
            goal=self._point(board.along + goal.ahead, goal.offset) if goal else None,
            wall_probe=(here, around(me.heading, board.creek_limits.look_ahead_m)),
            search_edge=[around(angle, board.search_radius) for angle in angles],
            director_point=None,
        )

    def _creek_facts(self) -> list[tuple[str, str]]:
        board, goal = self._creek_driver.board, self._creek_driver.intent.goal
        speeds = {"speed": numeral(board.me.speed, ".1f"), "camera": numeral(board.pace, ".1f")}
        radii = {
            "radius": numeral(board.search_radius, ".0f"),
            "widest": numeral(board.creek_limits.widest_search_m, ".0f"),
        }
        nodes, bugs = len(board.middle_nodes), len(board.bugs)
        return [
            (tr("caught"), tr_count("{count} bugs", "{count} bugs", board.me.tally.bugs)),
            (tr("speed"), tr("{speed} m/s, camera {camera}", **speeds)),
            (tr("in the view"), tr("{share} of the way up", share=percent(board.share_of_view))),
            (tr("nodes"), tr_count("{count} in the middle", "{count} in the middle", nodes)),
            (tr("sees"), tr_count("{count} bugs in reach", "{count} bugs in reach", bugs)),
            (tr("search radius"), tr("{radius} of {widest} m", **radii)),
            (tr("going for"), tr(goal.why) if goal else tr("nothing")),
        ]
