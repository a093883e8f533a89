"""On a guest: the race as the host has run it, made again from everybody's controls.

On the same kind of processor that is exact. On another it strays, and the host's keyframes put it right.
"""

from typing import Final

from racer.controls import Controls
from racer.net.messages import Ending, Frames, KeyframePart, NonsenseError
from racer.net.racing import sent_state
from racer.net.racing.sent_state import KEYFRAME_TICKS
from racer.replay.tape import BYTES_PER_KART, Tape, unpack_controls
from racer.sim import tuning
from racer.sim.checksums import checksum
from racer.sim.events import Event
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.snapshot import Snapshot

MOST_TICKS_AT_ONCE: Final = 90  # while it catches up, so that the window stays alive
_KEPT_TICKS: Final = 3 * KEYFRAME_TICKS
_FURTHEST_AHEAD_TICKS: Final = tuning.ticks(30)


class ConfirmedRace:
    def __init__(self, setup: RaceSetup, under_way: Snapshot | None) -> None:
        self.race = Race(setup)
        self.state = self.race.state
        self._tape = None if under_way else Tape(setup)
        if under_way:
            self.put_right(under_way)
        self.has_until = self.state.tick  # the first tick whose controls have not come
        self.wrong_paint: list[int] = []
        self.mendings = 0
        self._rows: dict[int, list[Controls]] = {}
        self._kept: dict[int, Snapshot] = {}  # its own state at each tick that will have a keyframe
        self._parts: dict[int, dict[int, bytes]] = {}  # by tick, then number
        self._keyframe: tuple[int, bytes] | None = None

    def tape(self) -> Tape | None:
        if self._tape:
            self._tape.last_checksum = checksum(self.state)
        return self._tape

    def take_frames(self, frames: Frames | Ending) -> int:
        """Gives the tick after its last."""
        row_bytes = BYTES_PER_KART * len(self.state.karts)
        if len(frames.controls) % row_bytes:
            raise NonsenseError
        for tick, start in enumerate(range(0, len(frames.controls), row_bytes), start=frames.first):
            if self.has_until <= tick < self.state.tick + _FURTHEST_AHEAD_TICKS and tick not in self._rows:
                self._rows[tick] = unpack_controls(frames.controls[start : start + row_bytes])
        while self.has_until in self._rows:
            self.has_until += 1
        return frames.first + len(frames.controls) // row_bytes

    def take_part(self, part: KeyframePart) -> None:
        if part.tick % KEYFRAME_TICKS or abs(part.tick - self.has_until) > _KEPT_TICKS:
            return
        self._parts = {tick: it for tick, it in self._parts.items() if tick >= self.has_until - _KEPT_TICKS}
        parts = self._parts.setdefault(part.tick, {})
        parts[part.number] = part.content
        if len(parts) == part.count and (self._keyframe is None or self._keyframe[0] < part.tick):
            self._keyframe = part.tick, b"".join(content for _, content in sorted(parts.items()))

    def catch_up(self) -> list[tuple[int, list[Event]]]:
        """The ticks that it has run for the first time, each with its events."""
        happened = []
        for tick in range(self.state.tick, min(self.has_until, self.state.tick + MOST_TICKS_AT_ONCE)):
            happened.append((tick, self._step()))
            self._rows.pop(tick - 2 * _KEPT_TICKS, None)
            if self._tape:
                self._tape.record(self._rows[tick], self.state, happened[-1][1])
        if self._keyframe and self._keyframe[0] <= self.state.tick:
            self._check_against(*self._keyframe)
            self._keyframe = None
        return happened

    def put_right(self, snapshot: Snapshot) -> None:
        sent_state.check_against(snapshot, self.race.snapshot())
        self.race.restore(snapshot)
        sent_state.check_the_state(self.state)

    def _step(self) -> list[Event]:
        events = self.race.step(self._rows[self.state.tick])
        if self.state.tick % KEYFRAME_TICKS == 0:
            self._kept[self.state.tick] = self.race.snapshot()
            self._kept.pop(self.state.tick - _KEPT_TICKS, None)
        return events

    def _check_against(self, tick: int, keyframe: bytes) -> None:
        if (own := self._kept.get(tick)) is None:
            return
        right, self.wrong_paint = sent_state.mended(own, keyframe)
        if right is not own:
            present, self.mendings = self.state.tick, self.mendings + 1
            self.put_right(right)
            while self.state.tick < present:
                self._step()
