"""An arena from above, with north at the top: its paint, and over that a plan of its heights and edges.

Every picture covers the arena's whole grid, and its row 0 is the south, as a texture has it.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from racer.sim.floor_paint import COLOUR_BITS, FloorPaint
from racer.track.arena.arena import CELL_M, SOLID, Arena, Heights
from racer.track.arena.design import Placed
from racer.track.arena.shapes import Outline
from racer.track.venue_cache import venue_cache
from racer.view import style
from racer.view.colours import PAINT, Colour, as_bytes, rgb

BARE_FLOOR = rgb("#efe6d6")
_OVERSAMPLING = 2
_PLAN_TINTS = rgb("#fffaf0"), rgb("#ffd9a8"), rgb("#b79cff")  # high, middling and low
_WALL_M, _EDGE_M, _CAMP_M, _BOX_M = 2.2, 0.8, 4.0, 1.3
_DEEPEST_SHADE, _SHADOW, _SHADOW_M_PER_M = 0.22, 0.42, 0.6
_ROUNDING_CELLS = 0.7  # the blur that turns the steps of the cells into curves

Colours = NDArray[np.uint8]  # for each cell, its colour plus one, or 0 if it is bare


def colours_from_above(paint: FloorPaint, step: int = 1) -> Colours:
    """Of every `step`th cell each way."""
    every = np.s_[:, step // 2 :: step, step // 2 :: step]
    ground, decks = paint.cells[every]
    colours: Colours = np.where(paint.arena.heights[every][1] < SOLID, decks, ground) & COLOUR_BITS
    return colours


def painted_picture(arena: Arena, pixels: int, colours: Colours, paints: Sequence[Colour]) -> Image.Image:
    """`pixels` is its longer side."""
    relief = relief_picture(arena, pixels)
    floor = Image.new("RGBA", relief.size, as_bytes(BARE_FLOOR))
    for number, paint in enumerate(paints, start=1):
        cells = Image.fromarray(np.asarray(colours == number, np.uint8) * 255)
        soft = cells.filter(ImageFilter.GaussianBlur(_ROUNDING_CELLS)).resize(floor.size)
        floor.paste(as_bytes(paint), mask=soft.point(lambda level: (level - 85) * 6))
    return _under(relief, floor, arena)


def plan_picture(arena: Arena, pixels: int, camps: Mapping[int, Placed]) -> Image.Image:
    """Bare, and tinted by height, with a dab of each colour at its camp and a dot for each item box."""
    relief = relief_picture(arena, pixels)
    depths = Image.fromarray((_depths(_tops(arena)) * 255).astype(np.uint8))
    high, middle, low = map(as_bytes, _PLAN_TINTS)
    floor = ImageOps.colorize(depths, high, low, middle).resize([it * _OVERSAMPLING for it in relief.size])
    pen = ImageDraw.Draw(floor)
    marks = [(box, _BOX_M, style.WHITE) for box in arena.boxes]
    marks += [(camp, _CAMP_M, PAINT[colour]) for colour, camp in camps.items()]
    for at, radius, colour in marks:
        for grown, fill in ((_EDGE_M, style.INK), (0.0, colour)):
            pen.polygon(_points(arena, floor.size, Outline.circle(at, radius + grown)), as_bytes(fill))
    return _under(relief, floor.reduce(_OVERSAMPLING), arena)


@venue_cache()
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


def _under(relief: Image.Image, floor: Image.Image, arena: Arena) -> Image.Image:
    inside = Image.new("L", floor.size)
    ImageDraw.Draw(inside).polygon(_points(arena, floor.size, arena.wall), 255)
    floor.putalpha(inside)
    return Image.alpha_composite(floor, relief)


def _tops(arena: Arena) -> Heights:
    """As seen from above. What is solid is given the lowest, so that it casts no shadow."""
    ground, decks = arena.heights
    tops = np.where(decks < SOLID, decks, ground)
    return np.where(tops < SOLID, tops, tops.min())


def _depths(tops: Heights) -> Heights:
    """From 0 at the highest to 1 at the lowest."""
    depths: Heights = (tops.max() - tops) / (np.ptp(tops) + 1e-6)
    return depths


def _shade(arena: Arena) -> Heights:
    """From 0 to 1 for each cell. The light comes from the north-west."""
    tops = _tops(arena)
    shadowed = np.zeros(tops.shape, bool)
    for cells in range(1, int(np.ptp(tops) * _SHADOW_M_PER_M / CELL_M) + 1):
        rise = tops[cells:, :-cells] - tops[:-cells, cells:]
        shadowed[:-cells, cells:] |= rise * _SHADOW_M_PER_M > cells * CELL_M
    shade: Heights = (_DEEPEST_SHADE * _depths(tops) ** 2 + _SHADOW * shadowed) * arena.cells_in(arena.wall)
    return shade


def _points(arena: Arena, size: tuple[int, int], shape: Outline) -> list[tuple[float, float]]:
    pixels = (shape.corners(0.7) / (arena.west, arena.south) - 1.0) * size / -2
    return [(x, y) for x, y in pixels.tolist()]
