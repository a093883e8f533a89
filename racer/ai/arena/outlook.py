"""Answers an item's questions in an arena, where ahead is simply the way that the kart is going."""

import math
from typing import Final

from racer.ai.arena.blackboard import ArenaBoard
from racer.sim.kart import KartState

_IN_LINE: Final = 0.3  # radians
_FOLLOWING_M: Final = 16.0


class ArenaOutlook:
    gap_ahead_m = math.inf

    def __init__(self, board: ArenaBoard) -> None:
        self._board = board
        self.me, self.speed_class = board.me, board.speed_class

    @property
    def own_paint_ahead(self) -> float:
        return self._board.own_paint_ahead

    @property
    def rival_paint_ahead(self) -> float:
        return self._board.rival_paint_ahead

    def has_a_kart_in_line(self, nearest_m: float, furthest_m: float) -> bool:
        board = self._board
        return any(
            nearest_m < board.distance_to(it.x, it.y) < min(furthest_m, board.wall_ahead)
            and abs(self._off_course(it)) < _IN_LINE
            for it in board.rivals
        )

    def has_a_follower(self) -> bool:
        return self._has_one_behind(math.pi / 3)

    def has_a_follower_in_line(self) -> bool:
        return self._has_one_behind(_IN_LINE)

    def will_have_a_kart_at(self, ahead_m: float, in_seconds: float, within_m: float) -> bool:
        me = self.me
        spot = me.x + ahead_m * math.cos(me.travel_heading), me.y + ahead_m * math.sin(me.travel_heading)
        return any(
            math.dist(spot, (it.x + it.vx * in_seconds, it.y + it.vy * in_seconds)) < within_m
            for it in self._board.rivals
        )

    def has_a_bend_at(self, ahead_m: float) -> bool:
        return False

    def is_settled_on_the_road(self) -> bool:
        return self.me.grounded and self.me.surface.paintable

    def has_open_road(self) -> bool:
        return self._board.wall_ahead == math.inf and self.is_settled_on_the_road() and not self.me.spin_ticks

    def is_heading_for_rough_ground(self) -> bool:
        return False

    def _off_course(self, kart: KartState) -> float:
        me = self.me
        return math.remainder(me.travel_heading - math.atan2(kart.y - me.y, kart.x - me.x), math.tau)

    def _has_one_behind(self, within: float) -> bool:
        return any(
            self._board.distance_to(it.x, it.y) < _FOLLOWING_M
            and abs(self._off_course(it)) > math.pi - within
            for it in self._board.rivals
        )
