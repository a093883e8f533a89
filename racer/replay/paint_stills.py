"""The paint as it was every two seconds of a race.

Everything else can be read straight from a film at any tick, but paint is the sum of all that went before.
"""

import zlib
from collections.abc import Sequence

import numpy as np

from racer.sim.paint import PaintGrid

STILL_TICKS = 120
_WHOLE_EVERY = 64  # the others hold only what has changed since the one before


class PaintStills:
    def __init__(self, packed: Sequence[bytes] = ()) -> None:
        """The first is of `STILL_TICKS` ticks into the tape."""
        self.packed = list(packed)
        self._latest = b""

    def add(self, paint: PaintGrid) -> None:
        before, self._latest = self._latest, b"".join(paint.stores())
        is_whole = len(self.packed) % _WHOLE_EVERY == 0
        packer = zlib.compressobj(strategy=zlib.Z_RLE)
        self.packed.append(
            packer.compress(self._latest if is_whole else _differences(before, self._latest)) + packer.flush()
        )

    def put_back(self, number: int, paint: PaintGrid) -> bool:
        """Leaves the paint alone, and says so, if that still is missing, damaged or of another ground."""
        if not 0 <= number < len(self.packed):
            return False
        before = b"".join(paint.stores())
        cells = bytes(len(before))
        for packed in self.packed[number - number % _WHOLE_EVERY : number + 1]:
            try:
                changes = zlib.decompressobj().decompress(packed, len(cells) + 1)
            except zlib.error:
                return False
            if len(changes) != len(cells):
                return False
            cells = _differences(cells, changes)
        _fill(paint, cells)
        if not (is_sound := paint.is_sound()):
            _fill(paint, before)
        return is_sound


def _differences(one: bytes, other: bytes) -> bytes:
    """Taken again with either, they give the other."""
    return (np.frombuffer(one, np.uint8) ^ np.frombuffer(other, np.uint8)).tobytes()


def _fill(paint: PaintGrid, cells: bytes) -> None:
    start = 0
    for store in paint.stores():
        store[:] = cells[start : start + len(store)]
        start += len(store)
