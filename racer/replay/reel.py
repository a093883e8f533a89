"""How a mode's own state goes into a film and comes out again. Only state that is seen needs a reel."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from racer.replay.columns import Column
from racer.sim.events import Event
from racer.sim.state import RaceState

FRAME_TICKS = 6

Row = tuple[float, ...]
Extras = dict[str, dict[int, list[Row]]]  # the rows of each table, by frame


class Reel:
    """Left as it is here, it films nothing. Each projector has a reel of its own."""

    tables: ClassVar[Mapping[str, Sequence[Column]]] = {}  # part of the format: add freely, and change none

    def film(self, state: RaceState) -> dict[str, list[Row]]:
        """One frame's rows."""
        return {}

    def check(self, extras: Extras, frames: int) -> None:
        """Raises `ValueError` for what no race could have given."""

    def start_over(self, state: RaceState) -> None:
        """Forgets the score, before the film's events are gone through from the start."""

    def keep_score(self, state: RaceState, event: Event) -> None:
        """For every event of the film, in order."""

    def project(self, state: RaceState, extras: Extras, frame: int, elapsed: int) -> None:
        """Sets the mode's state to what it was `elapsed` ticks after that frame."""
