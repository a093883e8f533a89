"""What a creek AI is thinking, in the shape that the inspector draws."""

import math

from racer.ai.creek.driver import CreekDriver
from racer.ai.difficulty import level_name
from racer.ai.mind import Mind, MindReader, Point
from racer.ai.trace import Tracer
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
            title=me.entrant.name,
            skill=driver.skill,
            level=level_name(driver.skill),
            tree=self._tracer.rows(),
            facts=[
                ("caught", f"{me.tally.bugs} bugs"),
                ("speed", f"{me.speed:.1f} m/s, camera {board.pace:.1f}"),
                ("in the view", f"{board.share_of_view:.0%} of the way up"),
                ("nodes", f"{len(board.middle_nodes)} in the middle"),
                ("sees", f"{len(board.bugs)} bugs in reach"),
                ("search radius", f"{board.search_radius:.0f} of {board.creek_limits.widest_search_m:.0f} m"),
                ("going for", goal.why if goal else "nothing"),
            ],
            waypoints=[self._point(*node) for node in board.middle_nodes] or [here],
            spline=[here, aim],
            aim=aim,
            goal=self._point(board.along + goal.ahead, goal.offset) if goal else None,
            wall_probe=(here, around(me.heading, board.creek_limits.look_ahead_m)),
            search_edge=[around(angle, board.search_radius) for angle in angles],
            director_point=None,
        )
