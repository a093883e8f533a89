"""Digests of a race's state, exact to the last bit. A replay says which version it was made with.

A version must never change: to cover something more, add another.
"""

import hashlib
import struct
import zlib
from collections.abc import Iterator

from racer.sim.modes import MODES
from racer.sim.state import RaceState

NEWEST_CHECKSUM = 3


def checksum(state: RaceState, version: int = NEWEST_CHECKSUM) -> str:
    added_by_each = (_where_everything_is, _paint_boosts_and_chance, _flow)
    parts = [part for covered in added_by_each[:version] for part in covered(state)]
    return hashlib.blake2b(b"".join(parts), digest_size=8).hexdigest()


def _where_everything_is(state: RaceState) -> Iterator[bytes]:
    yield struct.pack("<q", state.tick)
    for kart in state.karts:
        motion = (kart.x, kart.y, kart.z, kart.vx, kart.vy, kart.vz, kart.heading, kart.drift.charge)
        yield struct.pack("<8d", *motion) + (kart.item or "").encode()
    for hazard in state.hazards:
        yield struct.pack("<3d", hazard.x, hazard.y, hazard.z)
    yield MODES[state.setup.mode].checksummed(state)


def _paint_boosts_and_chance(state: RaceState) -> Iterator[bytes]:
    for store in state.paint.stores():
        yield struct.pack("<I", zlib.crc32(store))
    for kart in state.karts:
        yield struct.pack("<4q", kart.own_paint_ticks, kart.spin_ticks, kart.immune_ticks, kart.rescue_ticks)
        for name, ticks in sorted([*kart.boosts.items(), *kart.worn.items()]):
            yield name.encode() + struct.pack("<q", ticks)
    for purpose, stream in sorted(state.streams.items()):
        if stream.drawn:
            yield purpose.encode() + struct.pack("<q", stream.drawn)


def _flow(state: RaceState) -> Iterator[bytes]:
    for kart in state.karts:
        yield struct.pack("<d2q", kart.flow, kart.surge_ticks, kart.stealing_ticks)
