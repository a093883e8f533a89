"""An arena from above, with north at the top: its paint, and over that a plan of its heights and edges.

Every picture covers the arena's whole grid, and its row 0 is the south, as a texture has it.
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter

from racer.sim.floor_paint import COLOUR_BITS, FloorPaint
from racer.track.arena.arena import CELL_M, SOLID, Arena
from racer.track.arena.shapes import Outline
from racer.view import style
from racer.view.colours import Colour, as_bytes, rgb

BARE_FLOOR = rgb("#efe6d6")
_OVERSAMPLING = 2
_WALL_M, _EDGE_M = 2.2, 0.7
_DEEPEST_SHADE, _SHADOW, _SHADOW_M_PER_M = 0.3, 0.3, 0.45
_ROUNDING_CELLS = 0.7  # the blur that turns the steps of the cells into curves

Colours = NDArray[np.uint8]  # for each cell, its colour plus one, or 0 if it is bare


def colours_from_above(paint: FloorPaint, step: int = 1) -> Colours:
    """Of every `step`th cell each way."""
    every = np.s_[:, step // 2 :: step, step // 2 :: step]
    ground, decks = paint.cells[every]
    return np.where(paint.arena.heights[every][1] < SOLID, decks, ground) & COLOUR_BITS


def floor_picture(
    arena: Arena, pixels: int, colours: Colours | None = None, paints: Sequence[Colour] = ()
) -> Image.Image:
    """`pixels` is its longer side. Without `colours`, the floor is bare."""
    relief = relief_picture(arena, pixels)
    floor = Image.new("RGBA", relief.size, as_bytes(BARE_FLOOR))
    for number, paint in enumerate(paints, start=1):
        cells = Image.fromarray(np.asarray(colours == number, np.uint8) * 255)
        soft = cells.filter(ImageFilter.GaussianBlur(_ROUNDING_CELLS)).resize(floor.size)
        floor.paste(as_bytes(paint), mask=soft.point(lambda level: (level - 85) * 6))
    floor.putalpha(_inside(arena, floor.size, arena.wall))
    return Image.alpha_composite(floor, relief)


@lru_cache(maxsize=4)
def relief_picture(arena: Arena, pixels: int) -> Image.Image:
    """Ink alone, to be laid over the floor: low ground is darker, and high ground casts a shadow."""
    scale = pixels / max(arena.columns, arena.rows)
    size = round(arena.columns * scale), round(arena.rows * scale)
    ink = Image.fromarray((_shade(arena) * 255).astype(np.uint8)).resize([it * _OVERSAMPLING for it in size])
    pen, metre = ImageDraw.Draw(ink), scale * _OVERSAMPLING / CELL_M

    def outline(shape: Outline, width_m: float, strength: int) -> None:
        points = _points(arena, ink.size, shape)
        pen.line([*points, *points[:2]], strength, max(1, round(width_m * metre)), joint="curve")

    for slab in arena.slabs:
        outline(slab.outline, _EDGE_M, 110 if slab.grade else 190)
    for piece in arena.set_pieces:
        if piece.deck_m:
            pen.polygon(_points(arena, ink.size, Outline.circle(piece, piece.deck_m)), 150)
    for post in arena.posts:
        if post.top == SOLID:
            pen.polygon(_points(arena, ink.size, post.outline), 235)
    outline(arena.wall, _WALL_M, 255)
    relief = Image.new("RGBA", size, as_bytes(style.INK))
    relief.putalpha(ink.reduce(_OVERSAMPLING))
    return relief


def _shade(arena: Arena) -> NDArray[np.float32]:
    """From 0 to 1 for each cell. The light comes from the north-west."""
    ground, decks = arena.heights
    tops = np.where(decks < SOLID, decks, ground)
    is_floor = tops < SOLID
    low, high = tops[is_floor].min(), tops[is_floor].max()
    tops = np.where(is_floor, tops, low)
    shadowed = np.zeros(tops.shape, bool)
    for cells in range(1, int((high - low) * _SHADOW_M_PER_M / CELL_M) + 1):
        rise = tops[cells:, :-cells] - tops[:-cells, cells:]
        shadowed[:-cells, cells:] |= rise * _SHADOW_M_PER_M > cells * CELL_M
    depth = (high - tops) / (high - low + 1e-6)
    shade: NDArray[np.float32] = (_DEEPEST_SHADE * depth**2 + _SHADOW * shadowed) * is_floor
    return shade


def _points(arena: Arena, size: tuple[int, int], shape: Outline) -> list[tuple[float, float]]:
    pixels = (shape.corners(0.7) / (arena.west, arena.south) - 1.0) * size / -2
    return [(x, y) for x, y in pixels.tolist()]


def _inside(arena: Arena, size: tuple[int, int], shape: Outline) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).polygon(_points(arena, size, shape), 255)
    return mask
