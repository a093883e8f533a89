"""Cameras on a grid over an arena's floor. One is kept for as long as its kart is near and in sight."""

import math
from itertools import product

from panda3d.core import Point3, Vec3

from racer.sim.kart import KartState
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL
from racer.view.arena.place.stonework import DECK_THICKNESS_M

_EVERY_M, _HEIGHT_M, _ROOM_M = 12.0, 4.4, 2.0
_NEAREST_M, _FURTHEST_M = 6.0, 32.0
_AHEAD_M = 19.0
_STEP_M, _HEAD_M = 0.7, 0.3
_OVER_A_KERB_M = 0.6


class ArenaStands:
    kart_scale = 1.0

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self._posts: list[Point3] = []
        self._last: Point3 | None = None
        columns, rows = (math.ceil(-edge / _EVERY_M) for edge in (arena.west, arena.south))
        for column, row in product(range(-columns, columns), range(-rows, rows)):
            x, y = (column + 0.5) * _EVERY_M, (row + 0.5) * _EVERY_M
            for floor in {arena.floor_under(x, y, -SOLID)[1], arena.top_at(x, y)[1]} - {SOLID}:
                post = Point3(x, y, floor + _HEIGHT_M)
                if self._is_open(post) and arena.nearest_wall(*post)[0] > _ROOM_M:
                    self._posts.append(post)

    def post_for(self, kart: KartState) -> Point3 | None:
        head = Point3(kart.x, kart.y, kart.z + _HEAD_M)
        if self._last is None or not self._sees(self._last, head):
            ahead = head + Vec3(math.cos(kart.travel_heading), math.sin(kart.travel_heading), 0.0) * _AHEAD_M
            likeliest = sorted(self._posts, key=lambda post: (post - ahead).length())
            far_enough = (
                post for post in likeliest if (post - head).length() > _NEAREST_M and post.z > head.z + 1.0
            )
            self._last = next((post for post in far_enough if self._sees(post, head)), None)
        return self._last

    def way_ahead(self, kart: KartState) -> float:
        return kart.travel_heading

    def is_clear(self, eye: Point3, kart: KartState) -> bool:
        return self._is_open(eye) and self._sees(eye, Point3(kart.x, kart.y, kart.z + _HEAD_M))

    def is_covered(self, kart: KartState) -> bool:
        level, top = self._arena.top_at(kart.x, kart.y)
        return level == DECK_LEVEL and top > kart.z

    def _sees(self, post: Point3, head: Point3) -> bool:
        apart_m = (head - post).length()
        steps = math.ceil(apart_m / _STEP_M)
        line = (post + (head - post) * (step / steps) for step in range(1, steps))
        return apart_m < _FURTHEST_M and all(map(self._is_open, line))

    def _is_open(self, point: Point3) -> bool:
        cell, heights = self._arena.cell_at(point.x, point.y), self._arena.heights
        ground, deck = heights.item(GROUND_LEVEL, *cell), heights.item(DECK_LEVEL, *cell)
        return bool(
            point.z > ground + _OVER_A_KERB_M and not -DECK_THICKNESS_M < point.z - deck < _OVER_A_KERB_M
        )
