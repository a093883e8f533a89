"""Answers an item's questions from the blackboard. Each item's own module asks them."""

from typing import Final

from racer.ai.blackboard import Blackboard, SeenKart
from racer.sim.kart import KartState
from racer.sim.tuning import DT

_LINED_UP_M: Final = 1.6
_CLEAR_OF_A_JUMP_M: Final = 60.0
_FACING_THE_ROAD: Final = 0.6  # radians


def _foes(karts: list[SeenKart]) -> list[SeenKart]:
    return [kart for kart in karts if not kart.is_an_ally]


class RoadOutlook:
    def __init__(self, board: Blackboard) -> None:
        self._board = board

    @property
    def me(self) -> KartState:
        return self._board.me

    @property
    def speed_class(self) -> float:
        return self._board.speed_class

    @property
    def gap_ahead_m(self) -> float:
        return self._board.gap_ahead

    @property
    def own_paint_ahead(self) -> float:
        return self._board.own_paint_ahead

    @property
    def rival_paint_ahead(self) -> float:
        return self._board.rival_paint_ahead

    def has_a_kart_in_line(self, nearest_m: float, furthest_m: float) -> bool:
        board = self._board
        return any(
            nearest_m < rival.ahead < furthest_m and rival.off_the_path_of(board.me) < _LINED_UP_M
            for rival in _foes(board.seen)
        )

    def has_a_follower(self) -> bool:
        return bool(_foes(self._board.heard))

    def has_a_follower_in_line(self) -> bool:
        board = self._board
        return any(abs(rival.offset - board.offset) < _LINED_UP_M for rival in _foes(board.heard))

    def will_have_a_kart_at(self, ahead_m: float, in_seconds: float, within_m: float) -> bool:
        return any(
            abs(rival.ahead + rival.speed * in_seconds - ahead_m) < within_m
            for rival in _foes(self._board.seen)
        )

    def has_a_bend_at(self, ahead_m: float) -> bool:
        return self._board.guide.note_at(self._board.along + ahead_m).bend_in == 0.0

    def is_settled_on_the_road(self) -> bool:
        board, me = self._board, self._board.me
        on_the_road = me.grounded and me.surface.paintable and abs(board.nose_angle) < _FACING_THE_ROAD
        return on_the_road and board.note.jump_in > _CLEAR_OF_A_JUMP_M

    def has_open_road(self) -> bool:
        board = self._board
        ahead = board.guide.note_at(board.along + 25.0)
        flat_out = min(board.note.drift_speed, ahead.drift_speed) > board.speed_class * 1.3
        return (
            flat_out
            and abs(board.nose_angle) < _FACING_THE_ROAD
            and not (ahead.exposed or board.me.spin_ticks)
        )

    def is_heading_for_rough_ground(self) -> bool:
        board, route = self._board, self._board.guide.route
        soon = route.span_at(board.along + board.me.speed * board.limits.item_reaction_ticks * DT + 2.0)[0]
        return route.surface(soon, board.offset).rough and abs(board.nose_angle) < _FACING_THE_ROAD
