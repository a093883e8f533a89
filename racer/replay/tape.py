"""Every kart's controls for every tick, with a checksum each second, and a film to fall back on."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from racer.controls import FULL, Controls
from racer.replay.film import Film
from racer.replay.projector import Projector
from racer.sim.events import Event
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.tuning import TICKS_PER_SECOND

_STORED_CONTROLS = struct.Struct("bbB")
BYTES_PER_KART = _STORED_CONTROLS.size


@dataclass
class Tape:
    setup: RaceSetup
    controls: bytearray = field(default_factory=bytearray)
    checksums: list[str] = field(default_factory=list)  # after each whole second
    last_checksum: str = ""
    outdated_from: str | None = None  # the version of the game that made it, if that had other karts or roads
    film: Film = field(init=False)

    def __post_init__(self) -> None:
        self.film = Film(len(self.setup.roster))

    @property
    def ticks(self) -> int:
        return len(self.controls) // (BYTES_PER_KART * len(self.setup.roster))

    def record(self, controls: Sequence[Controls], race: Race, events: Sequence[Event]) -> None:
        """Call after the race has stepped with these controls."""
        for steer, throttle, drift, item, look_back, rescue in controls:
            self.controls += _STORED_CONTROLS.pack(
                steer, throttle, drift | item << 1 | look_back << 2 | rescue << 3
            )
        if race.state.tick % TICKS_PER_SECOND == 0:
            self.checksums.append(race.checksum())
        self.film.record(race.state, events)

    def controls_at(self, tick: int) -> list[Controls]:
        size = BYTES_PER_KART * len(self.setup.roster)
        return [
            Controls(max(steer, -FULL), max(throttle, -FULL), *(bool(buttons >> bit & 1) for bit in range(4)))
            for steer, throttle, buttons in _STORED_CONTROLS.iter_unpack(
                self.controls[tick * size : (tick + 1) * size]
            )
        ]


class Playback:
    """Runs a tape's race again from its controls, and from its film once they stop giving the same race."""

    def __init__(self, tape: Tape, *, trust_controls: bool = False) -> None:
        """An outdated tape is played from its film throughout, unless its controls are on trial."""
        self.tape = tape
        self._race = Race(tape.setup)
        self.state = self._race.state
        self.played = 0
        self.diverged_at: float | None = None  # the race time of the first checksum that differed
        self._projector: Projector | None = None
        if tape.outdated_from is not None and not trust_controls:
            self._fall_back()

    @property
    def ended(self) -> bool:
        return self.played >= self.tape.ticks

    @property
    def from_film(self) -> bool:
        return self._projector is not None

    def step(self) -> list[Event]:
        if self.ended:
            return []
        controls = self.tape.controls_at(self.played)
        self.played += 1
        if self._projector:
            for kart, pressed in zip(self.state.karts, controls, strict=True):
                kart.controls = pressed
            return self._projector.step()

        events = self._race.step(controls)
        seconds, part = divmod(self.played, TICKS_PER_SECOND)
        expected = [] if part else [self.tape.checksums[seconds - 1]]
        expected += [self.tape.last_checksum] if self.ended else []
        if any(checksum != self._race.checksum() for checksum in expected):
            self.diverged_at = self.state.time
            self._fall_back()
        return events

    def _fall_back(self) -> None:
        self.state.tick = self.tape.film.first_tick - 1 + self.played
        self._projector = Projector(self.tape.film, self.state)
