"""The keys of a table in a track file that can be stepped through, read from its design class."""

from typing import Annotated, Literal, get_args, get_origin

import numpy as np
from msgspec import Struct, structs

from racer.track.measures import Along

_FINE_RANGE, _FINE_STEP = 6.0, 0.1
# Steps grow with the number, so that a wide range is soon crossed.
_LADDER = np.concatenate(
    [np.arange(*rungs) for rungs in ((0, 15, 0.5), (15, 30, 1), (30, 60, 5), (60, 1000, 10))]
)


def steps_of(table: Struct, road_m: float) -> dict[str, list[float] | list[str]]:
    """By key, the values that it may take. A distance along a road goes by the metre, up to `road_m`."""
    steps: dict[str, list[float] | list[str]] = {}
    for field in structs.fields(table):
        if get_origin(field.type) is Literal:
            steps[field.name] = list(get_args(field.type))
        elif field.type == Along:
            steps[field.name] = np.arange(0.0, road_m).tolist()
        elif get_origin(field.type) is Annotated:
            kind, limits = get_args(field.type)
            if kind is int:
                steps[field.name] = [*range(limits.ge, limits.le + 1)]
            elif kind is float:
                steps[field.name] = _between(limits.ge, limits.le)
    return steps


def _between(least: float, most: float) -> list[float]:
    fine = most - least < _FINE_RANGE
    rungs = np.arange(least, most, _FINE_STEP).round(1) if fine else np.append(_LADDER, -_LADDER[1:])
    return sorted({float(least), float(most), *rungs[(least < rungs) & (rungs < most)].tolist()})
