"""What an AI in a battle is thinking, in the shape that the inspector draws."""

import math

from racer.ai.arena.arcs import SIDES
from racer.ai.arena.driver import ArenaDriver
from racer.ai.difficulty import level_name
from racer.ai.mind import Mind, MindReader, Point, item_called
from racer.ai.trace import Tracer
from racer.language import numeral, tr, tr_in
from racer.track.arena.ways import NODE_M

_CIRCLE_POINTS = 32
_LONGEST_WAY = 60


class ArenaMindReader(MindReader):
    """The way to its district stands in for waypoints, and the arc that it has chosen for the spline."""

    def __init__(self, driver: ArenaDriver) -> None:
        self._arena_driver = driver
        self._tracer = Tracer(driver)

    def read(self) -> Mind:
        driver, board = self._arena_driver, self._arena_driver.board
        me, fan, arc, there = board.me, driver.pilot.fan, driver.pilot.arc, driver.intent.destination
        here = me.x, me.y, board.floor
        steps = range(fan.clear_steps[arc] if fan else 0)
        path = [here, *((fan.x.item(arc, n), fan.y.item(arc, n), fan.z.item(arc, n)) for n in steps if fan)]
        way = self._way_to(there.district) if there else [here]
        reach, angles = (
            board.limits.sight_m,
            [math.tau * n / _CIRCLE_POINTS for n in range(_CIRCLE_POINTS + 1)],
        )
        return Mind(
            title=tr(
                "{name}, {personality}", name=me.entrant.shown_name, personality=tr(driver.personality.name)
            ),
            skill=driver.skill,
            level=tr(level_name(driver.skill)),
            tree=self._tracer.rows(),
            facts=self._arena_facts(),
            waypoints=way,
            spline=path if steps else [here, here],
            aim=path[-1],
            goal=(there.x, there.y, way[-1][2]) if there else None,
            wall_probe=(here, here),
            search_edge=[
                (me.x + reach * math.cos(it), me.y + reach * math.sin(it), here[2]) for it in angles
            ],
            director_point=None,
        )

    def _way_to(self, district: int) -> list[Point]:
        ways, nodes = self._arena_driver.board.floor_map.ways, [self._arena_driver.board.node]
        drives = ways.drives_m[:, district]
        while drives[nodes[-1]] > NODE_M and len(nodes) < _LONGEST_WAY:
            nearer = min(ways.neighbours[:, nodes[-1]], key=drives.__getitem__)
            if drives[nearer] >= drives[nodes[-1]]:
                break
            nodes.append(nearer)
        return [(ways.x.item(node), ways.y.item(node), ways.z.item(node)) for node in nodes]

    def _arena_facts(self) -> list[tuple[str, str]]:
        driver, board = self._arena_driver, self._arena_driver.board
        me, there = board.me, driver.intent.destination
        brush = tr("drifting") if SIDES[driver.pilot.arc] else tr("gripping")
        seen = {
            "rivals": len(board.rivals),
            "boxes": len(board.boxes_in_sight),
            "dangers": len(board.dangers),
        }
        return [
            (tr("painted"), tr("{area} m²", area=numeral(me.tally.painted_m2, ",.0f"))),
            (tr("speed"), tr("{speed} m/s, {how}", speed=numeral(me.speed, ".1f"), how=brush)),
            (tr("sees"), tr("{rivals} rivals, {boxes} boxes, {dangers} dangers", **seen)),
            (tr("item"), item_called(board.item) if board.item else tr_in("item", "none")),
            (tr("threat"), item_called(me.threat) if me.threat else tr_in("threat", "none")),
            (tr("going for"), tr(there.why) if there else tr("nothing")),
        ]
