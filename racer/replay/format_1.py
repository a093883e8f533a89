"""Reads a replay of release 1.0.0, which knew two modes and gave the creek keys of its own."""

import msgspec
import numpy as np

from racer.replay.columns import Table, pack, unpack
from racer.replay.creek.reel import CreekReel
from racer.replay.packed_file import Words
from racer.replay.stored_film import FRAME, StoredFilm
from racer.replay.stored_replay import StoredRace, StoredReplay

_NIL = msgspec.Raw(msgspec.msgpack.encode(None))


class _Film(StoredFilm, frozen=True, kw_only=True):
    bugs: Table
    cameras: Table  # a row a frame


class _Replay(StoredRace, frozen=True):
    tuning_hash: str
    track: msgspec.Raw
    track_hash: str
    film: _Film
    creek: msgspec.Raw = _NIL  # with one, `track` is only its name


class _Named(msgspec.Struct):
    name: Words


def read_format_1(packed: bytes) -> StoredReplay:
    old = msgspec.msgpack.decode(packed, type=_Replay)
    on_a_track = old.creek == _NIL
    return StoredReplay(
        **{name: getattr(old, name) for name in StoredRace.__struct_fields__},
        mode="race" if on_a_track else "creek",
        rules_hash=old.tuning_hash,
        ground_name=msgspec.msgpack.decode(old.track, type=_Named).name,
        ground=old.track if on_a_track else old.creek,
        ground_hash=old.track_hash,
        checksum_version=1,
        film=old.film if on_a_track else msgspec.structs.replace(old.film, extras=_reel_of(old)),
    )


def _reel_of(old: _Replay) -> dict[str, Table]:
    """Its shoves were a column of the karts' poses."""
    film, (kart, shove) = old.film, CreekReel.tables["shoves"]
    frames = pack([FRAME], np.arange(film.cameras.rows, dtype=np.float64)[:, None])
    shoves = unpack([shove], film.poses)[:, 0]
    shoved = np.flatnonzero(shoves)
    karts, frame = np.divmod(shoved, max(film.poses.rows // len(old.roster), 1))
    return {
        "bugs": film.bugs,
        "cameras": Table(film.cameras.rows, film.cameras.columns | frames.columns),
        "shoves": pack([FRAME, kart, shove], np.column_stack([frame, karts, shoves[shoved]])),
    }
