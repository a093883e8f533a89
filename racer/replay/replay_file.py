"""A replay on disk. Its ground travels inside it, so a friend needs nothing else to watch."""

from pathlib import Path
from typing import NamedTuple

import msgspec

import racer
from racer.causes import Cause
from racer.files import InputError, user_folder
from racer.replay.arena.stored_arena import ARENA_FORMAT
from racer.replay.computer import this_computer
from racer.replay.creek.stored_creek import CREEK_FORMAT
from racer.replay.fingerprints import rules_hash
from racer.replay.format_1 import read_format_1
from racer.replay.ground_format import ROAD_FORMAT
from racer.replay.packed_file import PackedFormat, StoredEntrant, blaming
from racer.replay.paint_stills import PaintStills
from racer.replay.reels import reel_for
from racer.replay.stored_film import restore_film, store_film
from racer.replay.stored_replay import StoredReplay, StoredRules
from racer.replay.tape import BYTES_PER_KART, Tape
from racer.sim.grounds.arena import ARENA_KIND
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.modes import MODES
from racer.sim.setup import RaceSetup
from racer.sim.tuning import TICKS_PER_SECOND
from racer.track.creek import CREEK

FORMAT = PackedFormat("replay", 2)
GROUND_FORMATS = {
    ROAD_KIND: ROAD_FORMAT,
    CREEK: CREEK_FORMAT,
    ARENA_KIND: ARENA_FORMAT,
}  # by the kind of ground


class Label(NamedTuple):
    """What a list of replays shows, read without building the ground."""

    ground_name: str
    karts: int
    laps: int
    earlier_rules: bool
    crews: int
    minutes: int | None  # of a battle


def replays_folder() -> Path:
    return user_folder() / "replays"


def read_label(path: Path) -> Label:
    stored = _read(path)
    earlier_rules = stored.mode in MODES and stored.rules_hash != rules_hash(stored.mode)
    crews = len({entrant.colour for entrant in stored.roster})
    minutes = stored.rules.minutes if stored.mode in MODES and MODES[stored.mode].needs_an_arena else None
    return Label(stored.ground_name, len(stored.roster), stored.rules.laps, earlier_rules, crews, minutes)


def save_replay(path: Path, tape: Tape) -> None:
    if tape.film.full:
        raise InputError(path, Cause("cannot be saved: the race is too long for a replay"))
    setup = tape.setup
    ground_format = GROUND_FORMATS[setup.ground.kind]
    stored = StoredReplay(
        game_version=racer.__version__,
        mode=setup.mode,
        rules_hash=rules_hash(setup.mode),
        ground_name=setup.ground.name,
        ground=msgspec.Raw(msgspec.msgpack.encode(ground_format.store(setup.ground))),
        ground_hash=ground_format.built_hash(setup.ground),
        roster=tuple(map(StoredEntrant.of, setup.roster)),
        rules=StoredRules.of(setup.rules),
        seed=setup.seed,
        controls=bytes(tape.controls),
        checksum_version=tape.checksum_version,
        checksums=tape.checksums,
        last_checksum=tape.last_checksum,
        film=store_film(tape.film),
        made_on=this_computer(),
        paint_stills=tuple(tape.stills.packed),
    )
    FORMAT.save(path, stored)


def load_replay(path: Path) -> Tape:
    stored = _read(path)
    mode = MODES.get(stored.mode)
    if mode is None or mode.ground_kind not in GROUND_FORMATS:
        raise InputError(path, Cause("is of a mode that this version lacks: {mode}", mode=stored.mode))
    ground_format = GROUND_FORMATS[mode.ground_kind]
    with blaming(path):
        ticks, spare = divmod(len(stored.controls), BYTES_PER_KART * len(stored.roster))
        if spare or not ticks or len(stored.checksums) != ticks // TICKS_PER_SECOND:
            raise ValueError(Cause("its controls and checksums are not of the same length"))
        if len(stored.roster) > mode.most_karts:
            raise ValueError(Cause("it has more karts than its mode has room for"))
        roster = tuple(each.entrant() for each in stored.roster)
        film = restore_film(stored.film, len(roster), reel_for(mode.name))
        ground = ground_format.restore(msgspec.msgpack.decode(stored.ground, type=ground_format.stored_type))
    setup = RaceSetup(ground, roster, stored.rules.rules(), stored.seed, mode.name)
    tape = Tape(
        setup, bytearray(stored.controls), stored.checksums, stored.last_checksum, stored.checksum_version
    )
    tape.film, tape.stills, tape.made_on = film, PaintStills(stored.paint_stills), stored.made_on
    if (stored.rules_hash, stored.ground_hash) != (rules_hash(mode.name), ground_format.built_hash(ground)):
        tape.outdated_from = stored.game_version[:20]
    return tape


def _read(path: Path) -> StoredReplay:
    return FORMAT.load(path, StoredReplay, {1: read_format_1})
