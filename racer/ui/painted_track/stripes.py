"""Lays a race's paint on the picture of its bare road, as smooth, glossy stripes."""

import math
from typing import NamedTuple, Self

import numpy as np
from PIL import Image, ImageFilter

from racer.geometry import Floats, Ints
from racer.sim.paint import Sheet
from racer.sim.state import RaceState
from racer.sim.tuning import PAINT_CELL_WIDTH, PAINT_COLOURS
from racer.track.track import Track
from racer.ui.painted_track.bare_road import BareRoad
from racer.ui.painted_track.ribbons import Ribbon
from racer.view.colours import Palette, is_light, palette_in_use

_CHANNELS = np.vstack([np.zeros(PAINT_COLOURS), 255 * np.eye(PAINT_COLOURS)]).astype(np.uint8)  # by cell
_BLUR_CELLS = 0.9  # across the road
_BLUR_ALONG = 0.0075  # as a share of the picture's shorter side, like the next
_PATTERN_PITCH = 0.016
_BARE_COUNTS = 0.75  # less than paint, which makes thin stripes bolder
_FAINTEST_ROW = 0.3
_RIM_SHADE = 0.2


class Painting(NamedTuple):
    """A race's paint at one moment, which stays as it is while the race goes on."""

    track: Track
    sheets: list[tuple[Sheet, bytes]]  # for each route, its grid and a copy of the cells
    palette: Palette

    @classmethod
    def of(cls, state: RaceState) -> Self:
        return cls(
            state.track, [(sheet, bytes(sheet.cells)) for sheet in state.paint.sheets], palette_in_use()
        )


def draw_stripes(road: BareRoad, painting: Painting) -> Image.Image:
    """RGBA, with row 0 at the bottom."""
    picture, side = np.array(road.image), min(road.image.size)
    canvas = picture.reshape(-1, 4)
    covers = [
        _cover(*sheet, ribbon, side) for sheet, ribbon in zip(painting.sheets, road.ribbons, strict=True)
    ]
    for part in road.parts:
        sheet, cover = painting.sheets[part.route][0], covers[part.route]
        ribbon = road.ribbons[part.route]
        rows = part.along / ribbon.route.length * len(cover)
        columns = (part.offset - sheet.left) / PAINT_CELL_WIDTH
        here = _sample(cover, rows, columns)

        # Whichever covers most of the neighbourhood has the pixel, with an edge about a pixel wide.
        # Where a row of the picture is the average of many, the colours' leads are smaller.
        lead = (here - here.max(axis=1, keepdims=True)) * math.sqrt(sheet.rows / len(cover))
        cell_px = max(float(np.median(ribbon.across_scale)) * PAINT_CELL_WIDTH, 1.0)
        weights = np.clip(1.0 + lead * 2.5 * cell_px, 0.0, 1.0)
        weights /= weights.sum(axis=1, keepdims=True)

        y, x = np.divmod(part.pixels, road.image.width)
        paints = _patterned(painting.palette, weights[:, :-1], x, y, _PATTERN_PITCH * side)
        depth = -np.partition(lead, -2, axis=1)[:, -2:-1]
        paints *= 1.0 - _RIM_SHADE * np.clip(1.0 - depth / 0.3, 0.0, 1.0)
        under = canvas[part.pixels, :3]
        change = 255 * paints - under * (1.0 - weights[:, -1:])
        canvas[part.pixels, :3] = np.clip(under + change * part.paintable[:, None] + 0.5, 0, 255)
    return Image.fromarray(picture)


def _cover(sheet: Sheet, cells: bytes, ribbon: Ribbon, side: int) -> Floats:
    """How much of each neighbourhood each colour covers, and last, how much is bare."""
    grid = np.frombuffer(cells, np.uint8).reshape(sheet.rows, sheet.columns)
    # The four colours are blurred together as the four inks of one picture.
    image = Image.frombytes("CMYK", (sheet.columns, sheet.rows), _CHANNELS.take(grid, axis=0).tobytes())
    rows = min(sheet.rows, max(round(ribbon.length_px / 2), 2))
    image = image.resize((sheet.columns, rows), Image.Resampling.BOX)
    blur = _BLUR_CELLS, max(_BLUR_ALONG * side * rows / ribbon.length_px, 2.0)
    cover = np.asarray(image.filter(ImageFilter.GaussianBlur(blur)), np.float32) / 255
    # On a very long lap a row is many metres, over which a wandering stripe is faint but still there.
    painted = cover.sum(axis=2, keepdims=True)
    fullest = np.maximum(painted.max(axis=1, keepdims=True), _FAINTEST_ROW)
    return np.dstack([cover / fullest, _BARE_COUNTS * (1.0 - painted / fullest)])


def _sample(grid: Floats, rows: Floats, columns: Floats) -> Floats:
    """Bilinear, where a cell's value is at its middle."""
    rows, columns = (
        np.clip(rows - 0.5, 0, grid.shape[0] - 1.001),
        np.clip(columns - 0.5, 0, grid.shape[1] - 1.001),
    )
    row, column = rows.astype(np.intp), columns.astype(np.intp)
    down, right = ((share % 1).astype(np.float32)[:, None] for share in (rows, columns))
    near, far = (grid[each, column] * (1 - right) + grid[each, column + 1] * right for each in (row, row + 1))
    return np.asarray(near * (1 - down) + far * down)


def _patterned(palette: Palette, weights: Floats, x: Ints, y: Ints, pitch_px: float) -> Floats:
    """Each paint has the pattern that it has on the road: spots, stripes, waves or checks."""
    across, up = (axis.astype(np.float32) * (2 * np.pi / pitch_px) for axis in (x, y))
    patterns = (
        np.cos(across) + np.cos(up) - 0.7,
        np.cos(across - up) - 0.2,
        np.cos(1.4 * up + 1.3 * np.sin(0.7 * across)) - 0.3,
        1.5 * np.sin(0.7 * across) * np.sin(0.7 * up),
    )
    marked = (
        weights * np.clip(0.5 + np.column_stack(patterns) * pitch_px / 8, 0, 1) * palette.pattern_strength
    )
    marks = np.array([np.multiply(paint, 0.4) if is_light(paint) else np.ones(3) for paint in palette.paints])
    inks, amounts = np.vstack([palette.paints, marks]), np.hstack([weights - marked, marked])
    return np.asarray(np.einsum("pi,ic->pc", amounts, inks))  # not `@`, which would start threads of its own
