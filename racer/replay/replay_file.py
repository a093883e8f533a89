"""A replay on disk: a signature, a version, then compressed MessagePack. It is data and never code.

The track's design travels inside it, so a friend needs nothing else to watch.
"""

import hashlib
import struct
import zlib
from pathlib import Path
from typing import Annotated

import msgspec

import racer
from racer.files import InputError, read_bytes, write_atomically
from racer.replay.tape import BYTES_PER_KART, Tape
from racer.sim import tuning
from racer.sim.setup import ANIMALS, MAX_KARTS, MAX_LAPS, Entrant, RaceSetup, Rules
from racer.track.design import DesignError, TrackDesign
from racer.track.generator import build_track
from racer.track.track import Track

FORMAT_VERSION = 1
_SIGNATURE = b"Wet Paint replay\n"
_VERSION = struct.Struct("<H")
_MAX_UNPACKED_BYTES = 150_000_000


class _Stored(msgspec.Struct, frozen=True):
    game_version: str
    tuning_hash: str
    track: TrackDesign
    track_hash: str
    roster: Annotated[tuple[Entrant, ...], msgspec.Meta(min_length=1, max_length=MAX_KARTS)]
    rules: Rules
    seed: int
    controls: bytes
    checksums: list[str]
    last_checksum: str


def save_replay(path: Path, tape: Tape) -> None:
    setup = tape.setup
    stored = _Stored(
        game_version=racer.__version__,
        tuning_hash=_tuning_hash(),
        track=setup.track.design,
        track_hash=_track_hash(setup.track),
        roster=setup.roster,
        rules=setup.rules,
        seed=setup.seed,
        controls=bytes(tape.controls),
        checksums=tape.checksums,
        last_checksum=tape.last_checksum,
    )
    write_atomically(
        path, _SIGNATURE + _VERSION.pack(FORMAT_VERSION) + zlib.compress(msgspec.msgpack.encode(stored))
    )


def load_replay(path: Path) -> Tape:
    try:
        stored = msgspec.msgpack.decode(_unpacked(path), type=_Stored)
        _check(stored)
        track = build_track(stored.track)
    except (msgspec.DecodeError, ValueError, RecursionError, DesignError) as error:
        raise InputError(path, f"is damaged: {error}") from error
    if (stored.tuning_hash, stored.track_hash) != (_tuning_hash(), _track_hash(track)):
        raise InputError(
            path,
            f"is outdated: version {stored.game_version[:20]} made it, and the karts or roads of this "
            f"version, {racer.__version__}, differ, so its controls would not give the same race",
        )
    setup = RaceSetup(track, stored.roster, stored.rules, stored.seed)
    return Tape(setup, bytearray(stored.controls), stored.checksums, stored.last_checksum)


def _unpacked(path: Path) -> bytes:
    content = read_bytes(path)
    header_size = len(_SIGNATURE) + _VERSION.size
    if not content or not content.startswith(_SIGNATURE[: len(content)]):
        raise InputError(path, "is not a Wet Paint replay")
    if (
        len(content) >= header_size
        and (version := _VERSION.unpack_from(content, len(_SIGNATURE))[0]) != FORMAT_VERSION
    ):
        raise InputError(path, f"has format {version}, and this version of the game reads {FORMAT_VERSION}")
    unpacker = zlib.decompressobj()
    try:
        unpacked = unpacker.decompress(content[header_size:], _MAX_UNPACKED_BYTES)
    except zlib.error as error:
        raise InputError(path, "is damaged: its contents do not match their check") from error
    if unpacker.unconsumed_tail:
        raise InputError(path, f"unpacks to more than the limit of {_MAX_UNPACKED_BYTES // 1_000_000} MB")
    if not unpacker.eof:
        raise InputError(path, "is truncated: the file ends before the replay does")
    return unpacked


def _check(stored: _Stored) -> None:
    """Values that have the right types and would still make no sense to the race."""
    for entrant in stored.roster:
        known = entrant.kart in tuning.KART_TYPES and entrant.animal in ANIMALS
        if not (
            known
            and 0 <= entrant.colour < tuning.PAINT_COLOURS
            and len(entrant.name + entrant.personality) < 80
        ):
            raise ValueError("its roster has an unknown kart, driver or colour")
    if not 1 <= stored.rules.laps <= MAX_LAPS or stored.rules.speed_class not in tuning.SPEED_CLASSES:
        raise ValueError("its rules are impossible")
    ticks, spare = divmod(len(stored.controls), BYTES_PER_KART * len(stored.roster))
    if spare or not ticks or len(stored.checksums) != ticks // tuning.TICKS_PER_SECOND:
        raise ValueError("its controls and checksums are not of the same length")


def _tuning_hash() -> str:
    numbers = {name: value for name, value in vars(tuning).items() if name.isupper()}
    return hashlib.blake2b(repr(sorted(numbers.items())).encode(), digest_size=8).hexdigest()


def _track_hash(track: Track) -> str:
    """Coarse enough that another machine's rounding does not change it; checksums catch anything finer."""
    sizes = [(route.spans, round(route.length), len(route.patches)) for route in track.routes]
    return hashlib.blake2b(repr(sizes).encode(), digest_size=8).hexdigest()
