"""Every kart's controls for every tick, with a checksum each second, and a film to fall back on."""

import struct
from collections.abc import Sequence
from dataclasses import dataclass, field

from racer.controls import FULL, IDLE, Controls
from racer.replay.computer import Computer, this_computer
from racer.replay.film import Film
from racer.replay.keyframes import Keyframe
from racer.replay.paint_stills import STILL_TICKS, PaintStills
from racer.replay.projector import Projector
from racer.replay.reels import reel_for
from racer.sim.checksums import NEWEST_CHECKSUM, checksum
from racer.sim.events import Event, Finished
from racer.sim.modes import MODES
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.state import RaceState
from racer.sim.tuning import TICKS_PER_SECOND, ticks

_STORED_CONTROLS = struct.Struct("bbB")
BYTES_PER_KART = _STORED_CONTROLS.size


def pack_controls(controls: Sequence[Controls]) -> bytes:
    numbers: list[int] = []
    for it in controls:
        numbers.append(it.steer)
        numbers.append(it.throttle)
        numbers.append(it.drift | it.item << 1 | it.look_back << 2 | it.rescue << 3)
    return struct.pack(_STORED_CONTROLS.format * len(controls), *numbers)


def unpack_controls(packed: bytes) -> list[Controls]:
    """Any bytes give controls that a person could have pressed."""
    return [
        Controls(
            max(steer, -FULL),
            max(throttle, -FULL),
            bool(keys & 1),
            bool(keys & 2),
            bool(keys & 4),
            bool(keys & 8),
        )
        for steer, throttle, keys in _STORED_CONTROLS.iter_unpack(packed)
    ]


@dataclass
class Tape:
    """It is a `Driver`, for any or all of its karts."""

    setup: RaceSetup
    controls: bytearray = field(default_factory=bytearray)
    checksums: list[str] = field(default_factory=list)  # after each whole second
    last_checksum: str = ""
    checksum_version: int = NEWEST_CHECKSUM
    outdated_from: str | None = None  # the version of the game that made it, if that had other karts or roads
    made_on: Computer | None = None  # unknown for a tape that was not loaded, or is from release 1.0.0
    stills: PaintStills = field(default_factory=PaintStills)
    film: Film = field(init=False)

    def __post_init__(self) -> None:
        self.film = Film(len(self.setup.roster), reel_for(self.setup.mode))
        self._first_tick = -MODES[self.setup.mode].countdown_ticks

    @property
    def is_from_another_computer(self) -> bool:
        return self.made_on is not None and self.made_on != this_computer()

    @property
    def ticks(self) -> int:
        return len(self.controls) // (BYTES_PER_KART * len(self.setup.roster))

    def record(self, controls: Sequence[Controls], state: RaceState, events: Sequence[Event]) -> None:
        """Call after the race has stepped with these controls."""
        self.controls += pack_controls(controls)
        if self.ticks % TICKS_PER_SECOND == 0:
            self.checksums.append(checksum(state, self.checksum_version))
        self.film.record(state, events)
        if self.ticks % STILL_TICKS == 0 and not self.film.full:
            self.stills.add(state.paint)

    def drive(self, state: RaceState, kart: int) -> Controls:
        return self.controls_at(state.tick - self._first_tick, kart)

    def controls_at(self, ticks_in: int, kart: int) -> Controls:
        """Past its end, it lets go."""
        start = (ticks_in * len(self.setup.roster) + kart) * BYTES_PER_KART
        if not 0 <= start < len(self.controls):
            return IDLE
        return unpack_controls(bytes(self.controls[start : start + BYTES_PER_KART]))[0]


class Playback:
    """Runs a tape's race again from its controls, and from its film once they stop giving the same race."""

    def __init__(self, tape: Tape, *, trust_controls: bool = False, runs_on_s: float = 0.0) -> None:
        """An outdated tape is played from its film throughout, unless its controls are on trial.

        A finished race is played until `runs_on_s` after its finish, even if its tape stops sooner.
        """
        self.tape = tape
        self._race = Race(tape.setup)
        self.state = self._race.state
        self._first_tick = self.state.tick
        self.last_tick = self._first_tick + tape.ticks
        filmed = tape.film.events.items() if runs_on_s else ()
        finishes = [tick - 1 for tick, events in filmed for event in events if isinstance(event, Finished)]
        if len(finishes) == len(self.state.karts):
            self.last_tick = max(self.last_tick, min(max(finishes), self.last_tick) + ticks(runs_on_s))
        self.diverged_at: float | None = None  # the race time of the first checksum that differed
        self._projector: Projector | None = None
        if tape.outdated_from is not None and not trust_controls:
            self._fall_back()

    @property
    def played(self) -> int:
        return self.state.tick - self._first_tick

    @property
    def ended(self) -> bool:
        return self.state.tick >= self.last_tick

    @property
    def from_film(self) -> bool:
        return self._projector is not None

    def step(self) -> list[Event]:
        if self.ended:
            return []
        controls = [self.tape.drive(self.state, kart.id) for kart in self.state.karts]
        if self._projector:
            for kart, pressed in zip(self.state.karts, controls, strict=True):
                kart.controls = pressed
            return self._projector.step()

        events = self._race.step(controls)
        seconds, part = divmod(self.played, TICKS_PER_SECOND)
        expected = [] if part or self.played > self.tape.ticks else [self.tape.checksums[seconds - 1]]
        expected += [self.tape.last_checksum] if self.played == self.tape.ticks else []
        if any(each != checksum(self.state, self.tape.checksum_version) for each in expected):
            self.diverged_at = self.state.time
            self._fall_back()
        return events

    def keyframe(self) -> Keyframe:
        return Keyframe(self._race.snapshot(), self.from_film, self.diverged_at)

    def resume(self, keyframe: Keyframe) -> None:
        """Goes on from there exactly as the playback that it was taken from did."""
        self.state.tick, self.diverged_at, self._projector = keyframe.state.tick, keyframe.diverged_at, None
        if keyframe.from_film:
            self._fall_back()
        self._race.restore(keyframe.state)

    def cut_to_the_film(self, tick: int) -> None:
        """Goes on from the film, at the last still of the paint before that tick."""
        stills = min(tick - self._first_tick, self.tape.ticks) // STILL_TICKS
        if stills * STILL_TICKS > self.played:
            self.tape.stills.put_back(stills - 1, self.state.paint)
            self.state.tick = self._first_tick + stills * STILL_TICKS
        self._fall_back()

    def _fall_back(self) -> None:
        self._projector = Projector(self.tape.film, self.state)
