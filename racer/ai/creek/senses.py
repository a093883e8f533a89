"""Fills the creek's blackboard, from the camera's view and nothing beyond it."""

import math

from racer.ai.creek.blackboard import CreekBoard
from racer.geometry import lerp, wrap
from racer.sim.modes.creek.creek_tuning import HATCH_TICKS
from racer.sim.modes.creek.state import creek_of, run_of
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.track.creek.piece import Spot

_MIDDLE_OF_VIEW = (0.3, 0.82)
_SHRINK = 0.6
_NARROWEST_SEARCH_M = 4.0
_REGROWTH_M_S = 3.0
_BLOCKED_BELOW_M_S = 2.0


class CreekSenses:
    def __init__(self, board: CreekBoard, state: RaceState) -> None:
        self._board, self._run, self._creek = board, run_of(state), creek_of(state)
        self._others = [kart for kart in state.karts if kart is not board.me]
        self._wall_hits = 0
        self._noticed: dict[int, float] = {}  # the tick at which it notices each bug in view
        board.search_radius = board.creek_limits.widest_search_m

    def fill(self, tick: int) -> None:
        board, run, me = self._board, self._run, self._board.me
        board.tick = tick
        board.along, board.offset = me.place.along, me.place.offset
        board.nose_angle = wrap(self._creek.section(me.place).heading - me.heading)
        board.pace, board.view_back = run.pace, run.back
        board.share_of_view = run.share_of_view(board.along)
        board.half_width = self._creek.half_width_at(board.along)
        pushing = tick > 0 and me.controls.throttle > 0 and abs(me.speed) < _BLOCKED_BELOW_M_S
        board.blocked_ticks = board.blocked_ticks + 1 if pushing else 0
        board.middle_nodes = self._creek.nodes_between(
            *(lerp(run.back, run.front, at) for at in _MIDDLE_OF_VIEW)
        )
        board.obstacles = [
            it for it in self._creek.obstacles_near(board.along) if it.along - it.half_length < run.front
        ]
        board.rivals = [Spot(kart.place.along, kart.place.offset) for kart in self._others]
        self._size_the_search()
        self._look_for_bugs(tick)

    def _size_the_search(self) -> None:
        """Each knock narrows it, so it soon gives up on a bug behind a rock. It grows back slowly."""
        board = self._board
        if board.me.tally.wall_hits > self._wall_hits:
            self._wall_hits = board.me.tally.wall_hits
            board.search_radius = max(_NARROWEST_SEARCH_M, board.search_radius * _SHRINK)
        else:
            board.search_radius = min(
                board.creek_limits.widest_search_m, board.search_radius + _REGROWTH_M_S * DT
            )

    def _look_for_bugs(self, tick: int) -> None:
        board, run = self._board, self._run
        in_view = [bug for bug in run.bugs if run.in_view(bug.along) and bug.age_ticks > HATCH_TICKS // 3]
        self._noticed = {bug.id: self._noticed.get(bug.id) or self._notices_at(tick) for bug in in_view}
        board.bugs = [
            bug
            for bug in in_view
            if tick >= self._noticed[bug.id]
            and board.distance_to(bug.along, bug.offset) <= board.search_radius
        ]

    def _notices_at(self, tick: int) -> float:
        board = self._board
        overlooks = board.chance.random() < board.creek_limits.overlook_chance
        return math.inf if overlooks else tick + board.creek_limits.noticing_ticks
