"""Smooth randomness that is a function of place, so that it needs no grid and repeats exactly."""

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats

_TABLE_SIZE = 128


def ease(start: ArrayLike, end: ArrayLike, values: ArrayLike) -> Floats:
    """0 at `start` and 1 at `end`, with no corner at either."""
    share = np.clip(np.subtract(values, start) / np.subtract(end, start), 0.0, 1.0)
    eased: Floats = share * share * (3 - 2 * share)
    return eased


def mix(start: ArrayLike, end: ArrayLike, share: ArrayLike) -> Floats:
    mixed: Floats = np.add(start, np.subtract(end, start) * np.asarray(share))
    return mixed


class Noise:
    def __init__(self, random: np.random.Generator) -> None:
        self._table = random.random((_TABLE_SIZE, _TABLE_SIZE))

    def at(self, points: Floats, size_m: float) -> Floats:
        """From 0 to 1, in blobs about `size_m` across. Different sizes are unrelated."""
        # Turned off the axes, along which value noise shows its lattice.
        position = points[:, :2] @ np.array([(0.8, 0.6), (-0.6, 0.8)]) / size_m + size_m * 0.37
        corner = np.floor(position).astype(np.intp)
        east, north = ease(0.0, 1.0, position - corner).T
        (x0, y0), (x1, y1) = (corner % _TABLE_SIZE).T, ((corner + 1) % _TABLE_SIZE).T
        table = self._table
        return mix(mix(table[x0, y0], table[x1, y0], east), mix(table[x0, y1], table[x1, y1], east), north)

    def rough(self, points: Floats, size_m: float) -> Floats:
        """The same, with finer detail on top."""
        return mix(self.at(points, size_m), self.at(points, size_m * 0.37), 0.28)
