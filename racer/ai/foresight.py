"""Reads the set pieces ahead as a player does: where will that be when I get there?"""

import math
from typing import Any, Final

from racer.ai.blackboard import Blackboard, Mark, Thing
from racer.ai.guide import Guide
from racer.geometry import clamp, wrap
from racer.sim import tuning
from racer.sim.set_pieces.blows import HEADROOM_M
from racer.sim.set_pieces.piece import Body, SetPiece
from racer.sim.state import RaceState
from racer.track.track import LAP, Shortcut

_SLOWEST_PLAN: Final = 8.0
_STEP_M: Final = 3.0
_LANE_LEAD_M: Final = 14.0
_SIDESTEP: Final = 0.2  # metres that it can move across for each metre onward
_WAITS_S: Final = (0.2, 0.4, 0.6, 0.8, 1.0, 1.2)  # any longer costs more than the hit
_LOOKS_EVERY_TICKS: Final = 3
_CLEAR_M: Final = 2.5
_HOP_M: Final = 0.8


class Foresight:
    def __init__(self, board: Blackboard, state: RaceState, pieces: list[SetPiece[Any]]) -> None:
        self._board, self._state, self._pieces = board, state, pieces
        self._on_course: list[tuple[float, SetPiece[Any]]] = []
        self._dangers: list[Thing] = []
        self._aids: list[Thing] = []

    def follow(self, guide: Guide) -> None:
        """Each piece on that course, with what must be added to its own distances to give the course's."""
        starts = [(guide.along_of(it.track.place_at(it.start, 0.0, it.route)), it) for it in self._pieces]
        self._on_course = [(along - it.start, it) for along, it in starts if along is not None]

    def is_barred(self, course: int, shortcut: Shortcut) -> bool:
        """At a shortcut's fork, whether one way is shut: its own course, or the lap."""
        track = self._state.track
        return any(
            piece.route == course
            and (course != LAP or shortcut.leaves < piece.start / track.lap.spacing < shortcut.joins)
            and piece.bars_the_way(self._state)
            for piece in self._pieces
        )

    def look(self) -> None:
        board = self._board
        if board.tick % _LOOKS_EVERY_TICKS == 0:
            self._dangers, self._aids, board.clear_speed = [], [], math.inf
            for shift, piece in self._on_course:
                here = board.along - shift  # as the piece counts
                if here > piece.end:
                    here -= board.guide.length
                if piece.start - here < board.limits.sight_m:
                    self._read_lanes(piece, here)
                    self._read_bodies(piece, here)
        board.hazards += self._dangers
        board.pads += self._aids

    def bodies_at(self, tick: int, worth: float) -> list[Mark]:
        """For a planner, which knows when it will get there."""
        board, marks = self._board, []
        for shift, piece in self._on_course:
            middle, reach = (piece.start + piece.end) / 2 + shift, (piece.end - piece.start) / 2
            if -reach < wrap(middle - board.along, board.guide.length) < reach + board.limits.sight_m:
                marks += [
                    Mark(
                        it.along + shift,
                        it.offset,
                        it.half_length + _CLEAR_M,
                        it.half_width + _CLEAR_M / 2,
                        worth,
                    )
                    for it in piece.bodies(tick * tuning.DT, self._state)
                    if it.height < HEADROOM_M + _HOP_M
                ]
        return marks

    def _read_lanes(self, piece: SetPiece[Any], here: float) -> None:
        ahead = max(piece.start - here, min(_LANE_LEAD_M, piece.end - here))
        for lane in piece.lanes():
            if lane.helps:
                self._aids.append(Thing(ahead, lane.offset, lane.half_width))
            elif self._board.limits.foresight > 0.3:
                self._dangers.append(
                    Thing(ahead, lane.offset, lane.half_width - tuning.RADIUS, foreseen=True)
                )

    def _read_bodies(self, piece: SetPiece[Any], here: float) -> None:
        board = self._board
        speed = max(board.me.speed, _SLOWEST_PLAN)
        met = self._met(piece, here, speed)
        self._dangers += [
            Thing(body.along - here, body.offset, body.half_width, foreseen=True) for body in met
        ]
        trap = next((body for body in met if self._cannot_steer_round(body, here)), None)
        if trap is not None and board.limits.foresight > 0.5:
            ahead = trap.along - here
            for wait_s in _WAITS_S:
                slower = ahead / (ahead / speed + wait_s)
                if slower > _SLOWEST_PLAN and not any(
                    self._cannot_steer_round(body, here) for body in self._met(piece, here, slower)
                ):
                    board.clear_speed = min(board.clear_speed, slower)
                    break

    def _met(self, piece: SetPiece[Any], here: float, speed: float) -> list[Body]:
        """The low bodies that it will draw level with. A beginner goes by where they are now."""
        state, foresight = self._state, self._board.limits.foresight
        met: list[Body] = []
        along, last = max(piece.start, here), min(piece.end, here + self._board.limits.sight_m)
        while along <= last:
            for body in piece.bodies(state.time + foresight * (along - here) / speed, state):
                if body.height < HEADROOM_M and abs(body.along - along) < body.half_length + _STEP_M:
                    met.append(body)
            along += _STEP_M
        return [body for body in met if body.along > here]

    def _cannot_steer_round(self, body: Body, here: float) -> bool:
        board, ahead = self._board, body.along - here
        note, reach = board.guide.note_at(board.along + ahead), _SIDESTEP * ahead
        heading_for = note.line + board.offset - board.note.line
        furthest = (clamp(heading_for + way * reach, note.low, note.high) for way in (-1.0, 1.0))
        return all(abs(offset - body.offset) < body.half_width + tuning.RADIUS for offset in furthest)
