"""A race's state as it is sent, exact to the last bit.

Paint is large and seldom wrong, so a keyframe has only a checksum of each block of it, and those few blocks
that the guest has asked for.
"""

import math
import zlib
from collections.abc import Iterable, Sequence
from typing import Annotated, Any, Final

import msgspec
from msgspec import Meta, Struct

from racer.net.lobby.model import Small
from racer.net.messages import NonsenseError, decoded, encode, unpacked
from racer.sim import tuning
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS
from racer.sim.snapshot import Snapshot
from racer.sim.state import RaceState

KEYFRAME_TICKS: Final = 20
_BLOCKS_A_STORE: Final = 48  # at most
_SMALLEST_BLOCK: Final = 1024
_MENDING_BYTES: Final = 900  # in a keyframe, packed, beyond which no more blocks are added
_MOST_KEYFRAME_BYTES: Final = 400_000
_MOST_HAZARDS: Final = 300
_MOST_DRAWS: Final = 1_000_000
_LARGEST: Final = 1e10
_FURTHEST_M: Final = 1e5


class _Keyframe(Struct, frozen=True, array_like=True):
    all_but_paint: bytes
    sums: bytes  # two bytes for each block
    blocks: Annotated[dict[Small, bytes], Meta(max_length=16)]


_READ_KEYFRAME: Final = msgspec.msgpack.Decoder(_Keyframe)
_READ_SNAPSHOT: Final = msgspec.msgpack.Decoder(Snapshot)


def whole_state(snapshot: Snapshot) -> bytes:
    return zlib.compress(encode(snapshot))


def read_whole_state(packed: bytes) -> Snapshot:
    return _read(unpacked(packed))


class KeyframeWriter:
    """Of one moment, for any number of guests."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._blocks = _blocks(snapshot.paint)
        self._parts = encode(snapshot._replace(paint=())), _sums(self._blocks)
        self._plain = zlib.compress(encode(_Keyframe(*self._parts, {})))

    def written(self, wanted_blocks: Iterable[int]) -> bytes:
        blocks, size = {}, 0
        for number in wanted_blocks:
            if number < len(self._blocks) and size < _MENDING_BYTES:
                blocks[number] = bytes(self._blocks[number])
                size += len(zlib.compress(blocks[number], 1))
        return zlib.compress(encode(_Keyframe(*self._parts, blocks))) if blocks else self._plain


def mended(own: Snapshot, packed_keyframe: bytes) -> tuple[Snapshot, list[int]]:
    """The guest's snapshot of that tick put right, or itself if it was; and the blocks still wrong."""
    keyframe: _Keyframe = decoded(unpacked(packed_keyframe, _MOST_KEYFRAME_BYTES), _READ_KEYFRAME)
    right = own
    if keyframe.all_but_paint != encode(own._replace(paint=())):
        right = _read(keyframe.all_but_paint)._replace(paint=own.paint)
    if keyframe.blocks:
        stores = [bytearray(store) for store in own.paint]
        blocks = _blocks(stores)
        for number, content in keyframe.blocks.items():
            if number >= len(blocks) or len(content) != len(blocks[number]):
                raise NonsenseError
            blocks[number][:] = content
        right = right._replace(paint=tuple(map(bytes, stores)))
    sums = _sums(_blocks(right.paint))
    if right.tick != own.tick or len(sums) != len(keyframe.sums):
        raise NonsenseError
    return right, [
        at // 2 for at in range(0, len(sums), 2) if sums[at : at + 2] != keyframe.sums[at : at + 2]
    ]


def check_against(theirs: Snapshot, own: Snapshot) -> None:
    """Before it is restored: it must have the shape of this race's snapshots."""
    everyone = sorted(own.standings)
    fits = (
        list(map(len, theirs.paint)) == list(map(len, own.paint))
        and sorted(theirs.standings) == sorted(theirs.ring) == everyone
        and len(theirs.karts) == len(own.karts)
        and len(theirs.hazards) <= _MOST_HAZARDS
        and len(theirs.drawn) <= _MOST_HAZARDS
        and all(0 <= drawn <= _MOST_DRAWS for _, drawn in theirs.drawn)
    )
    if not fits:
        raise NonsenseError


def check_the_state(state: RaceState) -> None:
    """After it is restored: what the view and the sound look things up by must be there."""
    karts, ground = range(len(state.karts)), state.setup.ground
    for kart in state.karts:
        ground.point(kart.place)
        if not (
            kart.item in (None, *ITEMS)
            and kart.threat in (None, *HAZARDS)
            and kart.worn.keys() <= {name for name, item in ITEMS.items() if item.worn}
            and kart.position - 1 in karts
            and kart.rival_colour in range(tuning.PAINT_COLOURS)
            and kart.drift.tier in range(len(tuning.DRIFT_TIER_TICKS) + 1)
            and 0.0 <= kart.flow <= 1.0
            and math.hypot(kart.x, kart.y, kart.z, kart.vx, kart.vy, kart.vz, kart.heading) < _FURTHEST_M
        ):
            raise NonsenseError
    for hazard in state.hazards:
        ground.point(hazard.place)
        if not (
            hazard.kind in HAZARDS
            and HAZARDS[hazard.kind].advance
            and hazard.owner in (None, *karts)
            and hazard.target in (None, *karts)
            and math.hypot(hazard.x, hazard.y, hazard.z, hazard.heading) < _FURTHEST_M
        ):
            raise NonsenseError
    if not state.paint.is_sound():
        raise NonsenseError


def _read(content: bytes) -> Snapshot:
    snapshot: Snapshot = decoded(content, _READ_SNAPSHOT)
    _check_the_numbers([snapshot.karts, snapshot.hazards, snapshot.boxes_back_at])
    return snapshot


def _check_the_numbers(values: list[Any]) -> None:
    for value in values:  # which grows, as each list is met
        if isinstance(value, list | tuple):
            values.extend(value)
        elif isinstance(value, int | float) and not (abs(value) < _LARGEST or value == -math.inf):
            raise NonsenseError


def _blocks(stores: Sequence[bytes | bytearray]) -> list[memoryview]:
    blocks = []
    for store in stores:
        size = max(_SMALLEST_BLOCK, math.ceil(len(store) / _BLOCKS_A_STORE))
        blocks += [memoryview(store)[start : start + size] for start in range(0, len(store), size)]
    return blocks


def _sums(blocks: list[memoryview]) -> bytes:
    return b"".join([(zlib.crc32(block) & 0xFFFF).to_bytes(2) for block in blocks])
