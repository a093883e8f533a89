"""Getting out of a corner, where every arc that the pilot can imagine ends at a wall."""

import math
from typing import Final

from racer.ai.arena.blackboard import ArenaBoard
from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.nodes.recovery import is_blocked
from racer.ai.tree import FAILURE, RUNNING, Action, Status
from racer.controls import FULL, Controls
from racer.geometry import wrap
from racer.sim.tuning import PIVOT_SPEED, ticks
from racer.track.arena.ways import STEP_UP_M

_TURNS: Final = tuple(math.radians(degrees) for degrees in range(60, 181, 20))  # less would not clear a kart
_ROOM_M: Final = tuple(1.25 * look for look in range(1, 9))  # close enough to tell a ramp from its side
_SLOW_M_S: Final = 6.0
_FORWARD_WITHIN: Final = 1.1  # radians still to turn
_FACING_WITHIN: Final = 0.25
_LEAST_REVERSE_TICKS: Final = ticks(0.3)
_MOST_REVERSE_TICKS: Final = ticks(1.0)
_MOST_TICKS: Final = ticks(2.0)


def is_cornered(board: Blackboard) -> bool:
    """It is pushing against something, or is slow and has just seen that no arc leads anywhere."""
    assert isinstance(board, ArenaBoard)
    return is_blocked(board) or (board.dead_end_at == board.tick - 1 and board.me.speed < _SLOW_M_S)


class TurnToOpenFloor(Action):
    """Back on one lock and forward on the other, until it faces a way out."""

    def __init__(self) -> None:
        self._ticks, self._way_out, self._side = 0, 0.0, 1

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        assert isinstance(board, ArenaBoard)
        if not self._ticks:
            self._choose_a_way_out(board)
        self._ticks += 1
        # Measured the way that it is turning, which a knock from a wall may have made the long way round.
        to_turn = wrap(self._side * (board.me.heading - self._way_out) - math.pi / 2) + math.pi / 2
        if to_turn < _FACING_WITHIN or self._ticks > _MOST_TICKS:
            self.halt()
            return FAILURE
        reverses = self._ticks < (_MOST_REVERSE_TICKS if to_turn > _FORWARD_WITHIN else _LEAST_REVERSE_TICKS)
        rolls_back = board.me.speed < (PIVOT_SPEED if reverses else -PIVOT_SPEED)
        steer = -self._side if rolls_back else self._side  # in reverse the nose swings against the wheel
        intent.manoeuvre = Controls(steer * FULL, -FULL if reverses else FULL)
        return RUNNING

    def _choose_a_way_out(self, board: ArenaBoard) -> None:
        """The least turn that has the most room, and of two such the one toward where it is going."""
        wanted = -1 if board.nose_angle > 0.0 else 1
        most_room = -1
        for turn in _TURNS:
            for side in (wanted, -wanted):
                heading = board.me.heading - side * turn
                room = len(board.floor_along(heading, _ROOM_M, STEP_UP_M))
                if room > most_room:
                    most_room, self._way_out, self._side = room, heading, side

    def halt(self) -> None:
        self._ticks = 0
