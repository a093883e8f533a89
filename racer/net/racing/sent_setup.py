"""A race's setup as it is sent. Its ground goes with it, and is built with all the checks of a file."""

import zlib
from functools import cache

import msgspec

from racer.ai.personalities import PERSONALITIES
from racer.causes import Cause
from racer.files import InputError
from racer.net.messages import MOST_BYTES_TO_A_GUEST, Begin, NonsenseError, unpacked
from racer.replay.arena.stored_arena import arena_numbers
from racer.replay.fingerprints import rules_hash, short_hash
from racer.replay.packed_file import StoredEntrant
from racer.replay.replay_file import GROUND_FORMATS
from racer.replay.stored_replay import StoredRules
from racer.sim.modes import MODES
from racer.sim.modes.battle.battle import Battle
from racer.sim.setup import USUAL_MODE, RaceSetup
from racer.track.design import DesignError

NETWORK_MODES = (USUAL_MODE, Battle.name)
_MOST_GROUND_BYTES = MOST_BYTES_TO_A_GUEST // 2


@cache
def rules_fingerprint() -> str:
    """Two machines can play together only if theirs are the same."""
    return short_hash(([rules_hash(mode) for mode in NETWORK_MODES], arena_numbers()))


def begin_message(race: int, setup: RaceSetup, is_mirrored: bool) -> Begin:
    """For somebody who only watches. Raises `InputError` for a ground that is too large to send."""
    ground = zlib.compress(msgspec.msgpack.encode(GROUND_FORMATS[setup.ground.kind].store(setup.ground)))
    if len(ground) > _MOST_GROUND_BYTES:
        cause = Cause(
            "is too large to send: the limit is {limit} KB, packed", limit=_MOST_GROUND_BYTES // 1000
        )
        raise InputError(setup.ground.name, cause)
    roster = tuple(map(StoredEntrant.of, setup.roster))
    return Begin(
        race, setup.mode, ground, is_mirrored, roster, StoredRules.of(setup.rules), setup.seed, (), None
    )


def setup_from(begin: Begin) -> RaceSetup:
    if begin.mode not in NETWORK_MODES or any(kart >= len(begin.roster) for kart in begin.karts):
        raise NonsenseError
    if any(each.personality not in PERSONALITIES for each in begin.roster):
        raise NonsenseError
    ground_format = GROUND_FORMATS[MODES[begin.mode].ground_kind]
    try:
        design = msgspec.msgpack.decode(unpacked(begin.ground), type=ground_format.stored_type)
        roster = tuple(each.entrant() for each in begin.roster)
        return RaceSetup(ground_format.restore(design), roster, begin.rules.rules(), begin.seed, begin.mode)
    except (msgspec.DecodeError, DesignError, ValueError, RecursionError) as error:
        raise NonsenseError from error
