"""What patterns are drawn with. X runs across the road and Y along it, each from 0 to 1, and all wraps.

An array of the whole tile is a megabyte for each channel, so the larger steps work in place.
"""

from collections.abc import Callable
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.view.colours import Colour
from racer.view.world.land.noise import ease

COLUMNS, ROWS = 512, 256  # powers of two, which a software renderer wraps more quickly
X: Floats = (np.arange(COLUMNS)[None, :] + 0.5) / COLUMNS
Y: Floats = (np.arange(ROWS)[:, None] + 0.5) / ROWS

_ROWS_AT_ONCE = 32
_LUCK = np.random.default_rng(3).random((64, 64))


class Pattern(NamedTuple):
    draw: Callable[[Colour, Colour], Floats]  # from a main colour and a second one
    slabs: int = 1  # how many fit along each side of the tile


class Cells(NamedTuple):
    """For each pixel, about the nearest of some scattered seeds. Lengths are in cells."""

    x: Floats  # from the seed
    y: Floats
    away: Floats
    inside: Floats  # roughly, from the next cell
    luck: Floats  # from 0 to 1, and the same all over a cell


def cells(count: int, jitter: float = 0.75, x: Floats = X, y: Floats = Y) -> Cells:
    seed_x, seed_y, lots = seeds = np.random.default_rng(count).random((3, count, count))
    seeds[:2] = 0.5 + jitter * (seeds[:2] - 0.5)
    found = Cells(*(np.full((ROWS, COLUMNS), np.inf) for _ in Cells._fields))
    for top in range(0, ROWS, _ROWS_AT_ONCE):
        band = slice(top, top + _ROWS_AT_ONCE)
        across, along = (x[band] if len(x) > 1 else x) * count, y[band] * count
        column, row = np.floor(across).astype(np.intp), np.floor(along).astype(np.intp)
        nearest, second = found.away[band], found.inside[band]
        for i, j in product((column - 1, column, column + 1), (row - 1, row, row + 1)):
            seed = i % count * count + j % count
            dx, dy = across - i - seed_x.take(seed), along - j - seed_y.take(seed)
            square = dx * dx + dy * dy
            is_nearer = square < nearest
            for kept, new in ((found.x, dx), (found.y, dy), (found.luck, lots.take(seed))):
                np.copyto(kept[band], new, where=is_nearer)
            second, nearest = np.minimum(second, np.maximum(square, nearest)), np.minimum(square, nearest)
        found.away[band] = np.sqrt(nearest)
        found.inside[band] = (np.sqrt(second) - found.away[band]) / 2
    return found


def specks(count: int) -> Cells:
    """Much quicker than `cells`, for things so small that they keep within 0.25 of their seeds."""
    column, row = np.floor(X * count) + count, np.floor(Y * count)
    x = X * count % 1 - 0.25 - 0.5 * luck(column + 7, row)
    y = Y * count % 1 - 0.25 - 0.5 * luck(column, row + 13)
    away = np.hypot(x, y)
    return Cells(x, y, away, 0.25 - away, luck(column, row))


def cloud(across: int, along: int) -> Floats:
    """From 0 to 1, in that many blobs each way."""

    def weights(places: Floats, count: int) -> Floats:
        return ease(1.0, 0.0, from_whole(places.reshape(-1, 1) - np.arange(count) / count) * count)

    table = np.random.default_rng((across, along)).random((along, across))
    blobs: Floats = np.einsum(
        "ya,ax->yx", weights(Y, along), np.einsum("ab,xb->ax", table, weights(X, across))
    )
    return blobs


def luck(column: ArrayLike, row: ArrayLike) -> Floats:
    """From 0 to 1, for each pair of whole numbers."""
    i, j = (np.floor(each).astype(np.intp) % len(_LUCK) for each in (column, row))
    chosen: Floats = _LUCK[i, j]
    return chosen


def from_whole(values: Floats) -> Floats:
    """The distance to the nearest whole number."""
    distances: Floats = np.abs(values - np.rint(values))
    return distances


def wave(turns: Floats) -> Floats:
    sines: Floats = np.sin(2 * np.pi * turns)
    return sines


def relief(heights: Floats) -> Floats:
    """Light on the slopes that face left and toward the driver, and shade on the others."""
    heights = np.broadcast_to(heights, (ROWS, COLUMNS))
    slopes: Floats = np.roll(heights, (-1, -1), axis=(0, 1)) - np.roll(heights, (1, 1), axis=(0, 1))
    return slopes


def shaded(colour: ArrayLike, light: Floats) -> Floats:
    """Lighter or darker by a share. Shade deepens a colour, where plain black would muddy it."""
    picture = np.asarray(colour, dtype=float)
    brightest = picture.max(axis=-1)
    lit = np.empty((ROWS, COLUMNS, 3))
    for channel in range(3):
        level = picture[..., channel]
        np.multiply(level, 1.0 + light * (1.0 + 2.0 * (brightest - level)), out=lit[..., channel])
    return lit


def over(picture: ArrayLike, colour: ArrayLike, share: Floats) -> Floats:
    covered = np.empty((ROWS, COLUMNS, 3))
    np.subtract(colour, picture, out=covered)
    covered *= share[..., None]
    np.add(covered, picture, out=covered)
    return covered
