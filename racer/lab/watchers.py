"""What has to be seen as it happens, since no count at the finish shows it."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from racer.ai.blackboard import Blackboard
from racer.sim.events import Event, ItemUsed, Struck
from racer.sim.kart import NEVER
from racer.sim.state import RaceState
from racer.sim.tuning import ticks

_CAUSE_TICKS = ticks(3)
_LEAST_SHARE_OF_A_BEND = 0.25


class LeadWatcher:
    """Which item, if any, gave the winner the lead for the last time."""

    def __init__(self, state: RaceState) -> None:
        self._state = state
        self._leader = state.standings[0].id
        self._struck: dict[int, tuple[int, str | None]] = {}
        self._used: dict[int, tuple[int, str | None]] = {}
        self.decided_by: str | None = None

    def update(self, events: Iterable[Event]) -> None:
        state = self._state
        for event in events:
            if isinstance(event, Struck) and not event.blocked:
                self._struck[event.kart] = state.tick, event.hazard
            elif isinstance(event, ItemUsed):
                self._used[event.kart] = state.tick, event.item
        if (leader := state.standings[0].id) != self._leader:
            causes = self._struck.get(self._leader, (NEVER, None)), self._used.get(leader, (NEVER, None))
            self.decided_by = next((item for at, item in causes if state.tick - at < _CAUSE_TICKS), None)
            self._leader = leader


class Bend(NamedTuple):
    """One kart's way through one bend."""

    lap: int  # from 1
    had_a_choice: bool  # as it turned in, its own colour and a rival's each ran through half of the bend
    did: Literal["rode", "stole", "neither"]


class BendWatcher:
    def __init__(self, board: Blackboard) -> None:
        self._board = board
        self._entered_at: int | None = None
        self._had_a_choice, self._counts = False, (0, 0)
        self.bends: list[Bend] = []

    def update(self) -> None:
        board, me = self._board, self._board.me
        inside = not board.note.bend_in and me.finish_time is None
        if inside and self._entered_at is None:
            self._entered_at, self._had_a_choice = board.tick, self._sees_both()
            self._counts = me.tally.paint_ticks, me.tally.stealing_ticks
        elif not inside and self._entered_at is not None:
            rode, stole = me.tally.paint_ticks - self._counts[0], me.tally.stealing_ticks - self._counts[1]
            little = max(rode, stole) < _LEAST_SHARE_OF_A_BEND * (board.tick - self._entered_at)
            did: Literal["rode", "stole", "neither"] = (
                "neither" if little else "rode" if rode > stole else "stole"
            )
            self.bends.append(Bend(len(me.lap_ends) + 1, self._had_a_choice, did))
            self._entered_at = None

    def _sees_both(self) -> bool:
        mine = self._board.me.entrant.colour
        rows = [{it.colour for it in row.stripes} for row in self._board.paint_rows if row.in_a_bend]
        own, rivals = (
            sum(mine in colours for colours in rows),
            sum(bool(colours - {mine}) for colours in rows),
        )
        return 2 * min(own, rivals) >= len(rows) > 0
