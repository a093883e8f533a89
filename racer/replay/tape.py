"""Every kart's controls for every tick, with a checksum each second. That is all a replay needs."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from racer.controls import FULL, Controls
from racer.sim.events import Event
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.tuning import TICKS_PER_SECOND

_FRAME = struct.Struct("bbB")
BYTES_PER_KART = _FRAME.size


@dataclass
class Tape:
    setup: RaceSetup
    controls: bytearray = field(default_factory=bytearray)
    checksums: list[str] = field(default_factory=list)  # after each whole second
    last_checksum: str = ""

    @property
    def ticks(self) -> int:
        return len(self.controls) // (BYTES_PER_KART * len(self.setup.roster))

    def record(self, controls: Sequence[Controls], race: Race) -> None:
        """Call after the race has stepped with these controls."""
        for steer, throttle, drift, item, look_back, rescue in controls:
            self.controls += _FRAME.pack(steer, throttle, drift | item << 1 | look_back << 2 | rescue << 3)
        if race.state.tick % TICKS_PER_SECOND == 0:
            self.checksums.append(race.checksum())

    def controls_at(self, tick: int) -> list[Controls]:
        size = BYTES_PER_KART * len(self.setup.roster)
        return [
            Controls(max(steer, -FULL), max(throttle, -FULL), *(bool(buttons >> bit & 1) for bit in range(4)))
            for steer, throttle, buttons in _FRAME.iter_unpack(self.controls[tick * size : (tick + 1) * size])
        ]


class Playback:
    """Runs a tape's race again."""

    def __init__(self, tape: Tape) -> None:
        self.tape = tape
        self._race = Race(tape.setup)
        self.state = self._race.state
        self.played = 0
        self.diverged_at: float | None = None  # the race time of the first checksum that differed

    @property
    def ended(self) -> bool:
        return self.played >= self.tape.ticks

    def step(self) -> list[Event]:
        if self.ended:
            return []
        events = self._race.step(self.tape.controls_at(self.played))
        self.played += 1
        seconds, part = divmod(self.played, TICKS_PER_SECOND)
        expected = [] if part else [self.tape.checksums[seconds - 1]]
        expected += [self.tape.last_checksum] if self.ended else []
        if self.diverged_at is None and any(checksum != self._race.checksum() for checksum in expected):
            self.diverged_at = self.state.time
        return events
