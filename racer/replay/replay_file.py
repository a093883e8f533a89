"""A replay on disk. The track's design travels inside it, so a friend needs nothing else to watch.

The structs here are the format. They repeat the race's own types, so that those are free to change.
"""

from pathlib import Path
from typing import Annotated

import msgspec

import racer
from racer.files import InputError
from racer.replay.fingerprints import built_hash, tuning_hash
from racer.replay.packed_file import PackedFormat, StoredEntrant, Words, blaming
from racer.replay.stored_creek import StoredCreek, restore_creek, store_creek
from racer.replay.stored_film import StoredFilm, restore_film, store_film
from racer.replay.tape import BYTES_PER_KART, Tape
from racer.sim import creek_tuning
from racer.sim.setup import MAX_KARTS, MAX_LAPS, RaceSetup, Rules
from racer.sim.tuning import TICKS_PER_SECOND
from racer.track.building.generator import build_track
from racer.track.creek import Creek
from racer.track.design import TrackDesign

FORMAT = PackedFormat("replay", 1)
_MAX_SECONDS = 1_000_000


class _StoredRules(msgspec.Struct, frozen=True):
    laps: Annotated[int, msgspec.Meta(ge=1, le=MAX_LAPS)]
    items: bool
    speed_class: Annotated[float, msgspec.Meta(ge=10, le=50)]


class _Stored(msgspec.Struct, frozen=True):
    game_version: Words
    tuning_hash: str
    track: TrackDesign  # with the keys of a track file
    track_hash: str
    roster: Annotated[tuple[StoredEntrant, ...], msgspec.Meta(min_length=1, max_length=MAX_KARTS)]
    rules: _StoredRules
    seed: int
    controls: bytes
    checksums: Annotated[list[Words], msgspec.Meta(max_length=_MAX_SECONDS)]
    last_checksum: Words
    film: StoredFilm
    creek: StoredCreek | None = None  # with one, `track` is only its name


class _Named(msgspec.Struct, frozen=True):
    name: Words


class Label(msgspec.Struct, frozen=True):
    """What a list of replays shows, read without building the track."""

    track: _Named
    roster: Annotated[tuple[_Named, ...], msgspec.Meta(max_length=MAX_KARTS)]
    rules: _StoredRules


def read_label(path: Path) -> Label:
    return FORMAT.load(path, Label)


def save_replay(path: Path, tape: Tape) -> None:
    if tape.film.full:
        raise InputError(path, "cannot be saved: the race is too long for a replay")
    setup, rules = tape.setup, tape.setup.rules
    stored = _Stored(
        game_version=racer.__version__,
        tuning_hash=tuning_hash(),
        track=setup.track.design,
        track_hash=built_hash(setup.track),
        roster=tuple(map(StoredEntrant.of, setup.roster)),
        rules=_StoredRules(rules.laps, rules.items, rules.speed_class),
        seed=setup.seed,
        controls=bytes(tape.controls),
        checksums=tape.checksums,
        last_checksum=tape.last_checksum,
        film=store_film(tape.film),
        creek=store_creek(setup.track) if isinstance(setup.track, Creek) else None,
    )
    FORMAT.save(path, stored)


def load_replay(path: Path) -> Tape:
    stored = FORMAT.load(path, _Stored)
    with blaming(path):
        ticks, spare = divmod(len(stored.controls), BYTES_PER_KART * len(stored.roster))
        if spare or not ticks or len(stored.checksums) != ticks // TICKS_PER_SECOND:
            raise ValueError("its controls and checksums are not of the same length")
        roster = tuple(each.entrant() for each in stored.roster)
        film = restore_film(stored.film, len(roster))
        if stored.creek and (len(roster) > creek_tuning.MAX_KARTS or len(film.cameras) != film.frames):
            raise ValueError("its karts or its camera are not a creek's")
        track = restore_creek(stored.creek) if stored.creek else build_track(stored.track)
    rules = Rules(laps=stored.rules.laps, items=stored.rules.items, speed_class=stored.rules.speed_class)
    setup = RaceSetup(track, roster, rules, stored.seed)
    tape = Tape(setup, bytearray(stored.controls), stored.checksums, stored.last_checksum)
    tape.film = film
    if (stored.tuning_hash, stored.track_hash) != (tuning_hash(), built_hash(track)):
        tape.outdated_from = stored.game_version[:20]
    return tape
