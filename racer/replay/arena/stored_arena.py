"""A replay holds its arena's design, as a file would."""

from racer.replay.fingerprints import numbers_in, short_hash
from racer.replay.ground_format import GroundFormat
from racer.sim.arena_pieces import fountain, tide, wiper
from racer.sim.grounds import arena as arena_ground
from racer.sim.grounds.arena import ArenaGround
from racer.sim.grounds.ground import Ground
from racer.sim.modes.battle import brushwork
from racer.sim.tuning import Feel
from racer.track.arena.building import build_arena
from racer.track.arena.design import ArenaDesign


def _store(ground: Ground) -> ArenaDesign:
    assert isinstance(ground, ArenaGround)
    return ground.arena.design


def arena_numbers() -> list[tuple[str, object]]:
    """Those of the rules that only an arena has."""
    return [
        (name, value)
        for module in (arena_ground, brushwork, fountain, tide, wiper)
        for name, value in numbers_in(module)
        if isinstance(value, int | float | tuple | Feel)
    ]


def _built_hash(ground: Ground) -> str:
    assert isinstance(ground, ArenaGround)
    return short_hash((ground.arena.heights.shape, round(ground.arena.floor_m2, -2), arena_numbers()))


ARENA_FORMAT = GroundFormat(ArenaDesign, _store, lambda design: ArenaGround(build_arena(design)), _built_hash)
