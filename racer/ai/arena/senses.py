"""Fills the arena's blackboard with what a player there could see, or read from the map."""

import math
from typing import Final

from racer.ai.arena.blackboard import ArenaBoard, Danger
from racer.ai.intent import Destination
from racer.sim import tuning
from racer.sim.arena_pieces.table import pieces_in
from racer.sim.grounds.arena import arena_of
from racer.sim.hazards import hits
from racer.sim.hazards.table import HAZARDS
from racer.sim.modes.battle import score
from racer.sim.state import RaceState

_HEADWAY_M: Final = 6.0
_SAME_LEVEL_M: Final = 3.0
_PAINT_AHEAD_M: Final = (6.0, 11.0, 16.0, 21.0, 26.0)
_LIP_TICKS: Final = 4


class ArenaSenses:
    def __init__(self, board: ArenaBoard, state: RaceState) -> None:
        self._board, self._state, self._arena = board, state, arena_of(state)
        self._pieces, own = pieces_in(self._arena), board.me.entrant.colour
        board.mates = [kart for kart in state.karts if kart.entrant.colour == own and kart is not board.me]
        self._rivals = [kart for kart in state.karts if kart.entrant.colour != own]
        self._mark = board.me.x, board.me.y

    def feel(self) -> None:
        """What it knows on every tick."""
        board, state, me = self._board, self._state, self._board.me
        board.tick = state.tick
        has_moved_on = math.dist((me.x, me.y), self._mark) > _HEADWAY_M
        if has_moved_on:
            self._mark = me.x, me.y
        board.take_stock(has_moved_on)
        board.on_ramp_lip = not me.grounded and state.tick - me.on_ramp_at <= _LIP_TICKS
        board.should_hop = any(piece.wants_a_hop(me, state.time) for piece in self._pieces)

    def look_round(self, going_to: Destination | None) -> None:
        """What it takes in each time that it makes up its mind."""
        board, state, me = self._board, self._state, self._board.me
        sight_m = board.limits.sight_m
        board.seconds_left, board.floor = score.seconds_left(state), me.z - tuning.RIDE_HEIGHT
        board.last_lap = board.seconds_left < score.LAST_STRETCH_S
        board.node = board.floor_map.ways.node_under(me.x, me.y, me.z)
        board.nose_angle = -board.bearing_of(going_to.x, going_to.y) if going_to else 0.0
        near = [
            (board.distance_to(it.x, it.y), it.id) for it in self._rivals if abs(it.z - me.z) < _SAME_LEVEL_M
        ]
        board.rivals = [state.karts[kart] for apart, kart in sorted(near) if apart < sight_m]
        board.boxes_in_sight = [
            box
            for box in state.boxes
            if box.back_at <= state.tick and board.distance_to(box.x, box.y) < sight_m
        ]
        board.dangers = [
            Danger(it.x, it.y, kind.dodge_m)
            for it in state.hazards
            if (kind := HAZARDS[it.kind]).dodge_m
            and board.distance_to(it.x, it.y) < sight_m
            and not hits.is_safe(me, kind, it.owner, state)
        ]
        board.prize = next((prize for it in self._pieces if (prize := it.prize(state.time))), None)
        self._value_the_colours()
        if board.item:
            self._look_along_the_nose()

    def _value_the_colours(self) -> None:
        board, own = self._board, self._board.me.entrant.colour
        board.worth = [board.taste.bare, *[board.taste.rivals] * tuning.PAINT_COLOURS]
        if strongest := [colour for colour in board.floor_map.order if colour != own]:
            board.worth[strongest[0] + 1] = board.taste.strongest_rivals
        board.worth[own + 1] = 0.0

    def _look_along_the_nose(self) -> None:
        board, me = self._board, self._board.me
        colours = board.floor_along(me.travel_heading, _PAINT_AHEAD_M)
        board.wall_ahead = _PAINT_AHEAD_M[len(colours)] if len(colours) < len(_PAINT_AHEAD_M) else math.inf
        own = colours.count(me.entrant.colour)
        board.own_paint_ahead = own / len(_PAINT_AHEAD_M)
        board.rival_paint_ahead = (len(colours) - own - colours.count(None)) / len(_PAINT_AHEAD_M)
