"""Whole states of one race, kept every so often, from which its replay can be taken up again."""

import zlib
from typing import NamedTuple

import msgspec

from racer.sim.snapshot import Snapshot

KEYFRAME_TICKS = 60
MOST_BYTES = 24_000_000


class Keyframe(NamedTuple):
    state: Snapshot
    from_film: bool
    diverged_at: float | None


class Keyframes:
    """When they outgrow their memory, every other one is dropped."""

    def __init__(self, most_bytes: int = MOST_BYTES) -> None:
        self.spacing, self.size = KEYFRAME_TICKS, 0
        self._most_bytes = most_bytes
        self._packed: dict[int, bytes] = {}

    def wants(self, tick: int) -> bool:
        return not self._packed or not (tick % self.spacing or tick in self._packed)

    def keep(self, keyframe: Keyframe) -> None:
        self._packed[keyframe.state.tick] = packed = zlib.compress(msgspec.msgpack.encode(keyframe), 1)
        self.size += len(packed)
        while self.size > self._most_bytes and len(self._packed) > 2:
            self._thin_out()

    def tick_before(self, tick: int) -> int:
        """Of the last one that is no later."""
        return max(kept for kept in self._packed if kept <= tick)

    def at(self, tick: int) -> Keyframe:
        return msgspec.msgpack.decode(zlib.decompress(self._packed[tick]), type=Keyframe)

    def _thin_out(self) -> None:
        first, self.spacing = min(self._packed), 2 * self.spacing
        self._packed = {
            tick: packed for tick, packed in self._packed.items() if tick == first or not tick % self.spacing
        }
        self.size = sum(map(len, self._packed.values()))
