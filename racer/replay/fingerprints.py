"""Short hashes that tell whether the karts or a road are still what they were."""

import hashlib

import msgspec

from racer.sim import tuning
from racer.track.design import TrackDesign
from racer.track.track import Track

# Nothing that a kart alone on the road, with no items, could feel.
_NOT_SHAPE = {"format", "name", "theme", "time_of_day", "landmarks", "boxes"}


def tuning_hash() -> str:
    return _hash(sorted((name, value) for name, value in vars(tuning).items() if name.isupper()))


def built_hash(track: Track) -> str:
    """Coarse enough that another machine's rounding does not change it; checksums catch anything finer."""
    return _hash([(route.spans, round(route.length), len(route.patches)) for route in track.routes])


def shape_of(design: TrackDesign) -> str:
    """The same for a track renamed or redecorated, and another once reshaped or mirrored.

    Records are filed under it, so it must never change for a design that has not.
    """
    return _hash(_to_the_millimetre(msgspec.to_builtins(design)))


def _to_the_millimetre(value: object) -> object:
    if isinstance(value, dict):
        kept = ((key, _to_the_millimetre(item)) for key, item in value.items() if key not in _NOT_SHAPE)
        # A zero may or may not have been written out.
        return sorted((key, item) for key, item in kept if item or key == "verge")
    if isinstance(value, list | tuple):
        return [_to_the_millimetre(item) for item in value]
    return round(value * 1000) if isinstance(value, int | float) else value


def _hash(value: object) -> str:
    return hashlib.blake2b(repr(value).encode(), digest_size=8).hexdigest()
