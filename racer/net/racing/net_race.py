"""What a screen, or a headless machine, asks of its race. The host's and a guest's both answer."""

import zlib
from collections.abc import Sequence
from typing import Protocol

from racer.replay.tape import Tape
from racer.sim.driver import Driver
from racer.sim.events import Event
from racer.sim.state import RaceState


class NetRace(Protocol):
    """It is a feed for a presenter. Once it has an outcome, AIs drive on and nothing more is sent."""

    number: int
    state: RaceState  # to be shown
    karts: list[int]  # that this machine drives, in the order of its players; none while it watches
    is_mirrored: bool
    is_away: bool  # in a pause or a flight. An AI minds its karts, and the start waits if all are away
    outcome: RaceState | None  # as the race ended on the host; the same on every machine

    @property
    def ended(self) -> bool: ...

    @property
    def pace(self) -> float:
        """How fast to run it, as a multiple of real time. Zero while it waits."""

    @property
    def minded(self) -> Sequence[int]:
        """People's karts that an AI is driving for now."""

    @property
    def is_connection_poor(self) -> bool: ...

    def take_the_wheel(self, drivers: Sequence[Driver]) -> None:
        """One for each of its karts. Call once the race can be seen: the host waits a while for that."""

    def step(self) -> list[Event]: ...

    def tape(self) -> Tape | None:
        """None for somebody who came after the start, or missed some of the race."""


def paint_checksum(state: RaceState) -> str:
    return f"{zlib.crc32(b''.join(state.paint.stores())):08x}"
