"""What patterns are drawn with. X runs across the road and Y along it, each from 0 to 1, and all wraps."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.view.colours import Colour
from racer.view.world.land.noise import ease

COLUMNS, ROWS = 512, 256  # powers of two, which a software renderer wraps more quickly
X: Floats = (np.arange(COLUMNS)[None, :] + 0.5) / COLUMNS
Y: Floats = (np.arange(ROWS)[:, None] + 0.5) / ROWS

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
    seeds = np.random.default_rng(count).random((3, count, count))
    seeds[:2] = 0.5 + jitter * (seeds[:2] - 0.5)
    across, along = x * count, y * count
    column, row = np.floor(across).astype(np.intp), np.floor(along).astype(np.intp)
    nearest, second = np.full((2, ROWS, COLUMNS), np.inf)
    found = np.zeros((3, ROWS, COLUMNS))
    for i in (column - 1, column, column + 1):
        for j in (row - 1, row, row + 1):
            seed_x, seed_y, lot = seeds.reshape(3, -1).take(i % count * count + j % count, axis=1)
            dx, dy = across - i - seed_x, along - j - seed_y
            square = dx * dx + dy * dy
            np.copyto(found, (dx, dy, lot), where=square < nearest)
            second, nearest = np.minimum(second, np.maximum(square, nearest)), np.minimum(square, nearest)
    away = np.sqrt(nearest)
    return Cells(found[0], found[1], away, (np.sqrt(second) - away) / 2, found[2])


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
    depth = 1.0 + 2.0 * (picture.max(axis=-1, keepdims=True) - picture)
    lit: Floats = picture * (1.0 + np.broadcast_to(light, (ROWS, COLUMNS))[..., None] * depth)
    return lit


def over(picture: ArrayLike, colour: ArrayLike, share: Floats) -> Floats:
    covered: Floats = picture + np.subtract(colour, picture) * share[..., None]
    return covered
