"""Short hashes that tell whether the karts or a road are still what they were."""

import hashlib
import sys
from collections.abc import Callable
from functools import cache, lru_cache
from types import ModuleType

import msgspec

from racer.sim import tuning
from racer.sim.items import ITEMS
from racer.sim.modes import MODES
from racer.sim.set_pieces import blows
from racer.sim.set_pieces.table import KINDS
from racer.track.design import TrackDesign
from racer.track.surfaces import SURFACES

# Nothing that a kart alone on the road, with no items, could feel; and set pieces, which count as rules.
_NOT_SHAPE = {"format", "name", "blurb", "laps", "theme", "time_of_day", "landmarks", "boxes", "set_pieces"}


def rules_hash(mode: str) -> str:
    """Of the numbers that decide a race: in the tuning, the items, surfaces and set pieces, and the mode."""
    items = [
        (item.name, item.odds, item.battle_odds, item.uses, _numbers_beside(item.use))
        for item in ITEMS.values()
    ]
    pieces = [_numbers_beside(kind) for kind in KINDS.values()], _numbers_beside(blows.Striker)
    return short_hash((numbers_in(tuning), items, _surfaces(), pieces, _numbers_beside(type(MODES[mode]))))


def driving_hash(design: TrackDesign) -> str:
    """Of the numbers that a kart alone on that road can feel. A change to an item leaves it as it is."""
    kinds = sorted({it.kind for road in design.roads for it in road.set_pieces})
    pieces = set_pieces_of(design), [_numbers_beside(KINDS[kind]) for kind in kinds]
    return short_hash((numbers_in(tuning), _surfaces(), pieces))


def set_pieces_of(design: TrackDesign) -> str:
    return short_hash(
        [[(it.kind, _to_the_millimetre(it)) for it in road.set_pieces] for road in design.roads]
    )


def _surfaces() -> list[tuple[object, ...]]:
    return [
        (it.name, it.grip, it.speed, it.turning, it.drift_charge, it.skimmed, it.rough, it.paintable)
        for it in SURFACES.values()
    ]


@lru_cache(maxsize=4)  # the track list asks at every move of its focus, and a very long road is slow
def shape_of(design: TrackDesign) -> str:
    """The same for a track renamed or redecorated, and another once reshaped or mirrored.

    Records are filed under it, so it must never change for a design that has not.
    """
    return short_hash(_to_the_millimetre(design))


def _to_the_millimetre(value: object) -> object:
    """Defaults are left out, so that a key added to the format changes no older track's shape."""
    if isinstance(value, (float, int)):
        return round(value * 1000)
    if isinstance(value, msgspec.Struct):
        return [
            (key, _to_the_millimetre(item))
            for key, default in _defaults(type(value))
            if (item := getattr(value, key)) != default
        ]
    if isinstance(value, tuple):
        return [_to_the_millimetre(item) for item in value]
    return value


@cache
def _defaults(table: type[msgspec.Struct]) -> list[tuple[str, object]]:
    fields = msgspec.structs.fields(table)
    return sorted((field.name, field.default) for field in fields if field.name not in _NOT_SHAPE)


def numbers_in(module: ModuleType) -> list[tuple[str, object]]:
    return sorted((name, value) for name, value in vars(module).items() if name.isupper())


def _numbers_beside(code: Callable[..., object]) -> list[tuple[str, object]]:
    """The plain numbers in the module that holds a function or a class."""
    return [pair for pair in numbers_in(sys.modules[code.__module__]) if isinstance(pair[1], int | float)]


def short_hash(value: object) -> str:
    return hashlib.blake2b(repr(value).encode(), digest_size=8).hexdigest()
