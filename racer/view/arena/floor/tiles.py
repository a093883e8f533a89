"""Cuts an arena's floors into tiles, each with a mesh and a window on the paint's cells.

The terrain and each slab have tiles of their own. So paint is blurred across a seam between two floors, but
never over a drop.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from racer.geometry import Floats, Ints
from racer.track.arena.arena import CELL_M, Arena
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL, Slab
from racer.view.arena.outlines import beyond, clipped
from racer.view.arena.place.dressing import Dressing
from racer.view.world.drawing.mesh import Mesh, grid_triangles, mesh_of, unit
from racer.view.world.land.noise import ease, mix
from racer.view.world.roadway.wet_paint import BLURS

LOST_CELLS = BLURS // 2  # of a tile's rows, and of its columns, when they are blurred
COARSEST_MIPMAP = 3
_APRON = 2**COARSEST_MIPMAP  # texels on every side, so that no mipmap shows a seam
_TILE_CELLS = 96
_TILE_M = _TILE_CELLS * CELL_M
_QUADS, _QUADS_FOR_SHARP_HILLS = 12, 16  # along a tile of the terrain
_SHARP = 0.01  # a hill's height over the square of its slope's length
_SAME_FLOOR_M = 0.5
_SPREAD_CELLS = 3
_NOWHERE = 0  # a cell beyond the wall, which is always bare
_UNDER_THE_WALL_M = 0.3
_LIFTS_M = {GROUND_LEVEL: 0.01, DECK_LEVEL: 0.025}  # or floors that are flush would flicker
_RELIEF = 2.2  # slopes are lit as if this much steeper, so that they show under paint
_UNDER_A_DECK = 0.8


class FloorTile(NamedTuple):
    slab: Slab | None  # or else it is the terrain's
    mesh: Mesh  # its colours tint the bare floor, and the first uv shades the paint too
    cells: Ints  # by row and column: the cell shown there, by its place in the flattened grid
    west: float  # of its texture
    south: float


def floor_tiles(arena: Arena, dressing: Dressing) -> Iterator[FloorTile]:
    for west, south, _, _ in _squares(arena, arena.wall.corners()):
        mesh = _terrain_mesh(arena, dressing, west, south)
        if len(mesh.triangles):
            yield _tile(arena, None, mesh)
    for slab in arena.slabs:
        corners = slab.outline.corners()
        for square in _squares(arena, corners):
            if len(piece := clipped(corners, *square)) > 2:
                yield _tile(arena, slab, _slab_mesh(slab, piece))


def _squares(arena: Arena, corners: Floats) -> Iterator[tuple[float, float, float, float]]:
    """The west, south, east and north sides of each, which together cover the corners."""
    low = np.maximum(corners.min(axis=0) - _UNDER_THE_WALL_M, (arena.west, arena.south))
    high = np.minimum(corners.max(axis=0) + _UNDER_THE_WALL_M, (-arena.west, -arena.south))
    for west in np.arange(low[0], high[0], _TILE_M).tolist():
        for south in np.arange(low[1], high[1], _TILE_M).tolist():
            yield west, south, min(west + _TILE_M, high[0]), min(south + _TILE_M, high[1])


def _terrain_mesh(arena: Arena, dressing: Dressing, west: float, south: float) -> Mesh:
    has_sharp_hills = any(abs(it.height) > _SHARP * (it.radius - it.top) ** 2 for it in arena.hills)
    steps = np.linspace(0.0, _TILE_M, (_QUADS_FOR_SHARP_HILLS if has_sharp_hills else _QUADS) + 1)
    plan = np.stack(np.meshgrid(west + steps, south + steps), axis=-1).reshape(-1, 2)
    past, outward = beyond(arena.wall, plan)
    x, y = (plan - outward * np.maximum(past - _UNDER_THE_WALL_M, 0.0)[:, None]).T
    z = arena.terrain(x, y)
    rises = [arena.terrain(x + east, y + north) - z for east, north in ((0.1, 0.0), (0.0, 0.1))]
    normals = unit(np.column_stack([-rises[0], -rises[1], np.full(len(z), 0.1 / _RELIEF)]))
    shade = mix(0.88, 1.0, ease(0.75, 1.0, normals[:, 2]))

    triangles = grid_triangles(len(steps), len(steps))
    seen = past[triangles].min(axis=1) < _UNDER_THE_WALL_M
    for slab in arena.slabs:
        outside_m = beyond(slab.outline, np.column_stack([x, y]))[0]
        if slab.level == DECK_LEVEL:
            shade *= mix(_UNDER_A_DECK, 1.0, ease(-2.0, 2.0, outside_m))
        else:
            seen &= ~((outside_m < 0.0) & (slab.height_at(x, y) > z))[triangles].all(axis=1)
    tints = mix(1.0, dressing.hollows, ease(-0.2, -2.2, z)[:, None])
    uvs = np.column_stack([np.maximum(shade, _UNDER_A_DECK), np.zeros(len(z))])
    return mesh_of(np.column_stack([x, y, z]), triangles, tints, normals, uvs).only(seen)


def _slab_mesh(slab: Slab, corners: Floats) -> Mesh:
    points = np.column_stack([corners, slab.height_at(*corners.T) + _LIFTS_M[slab.level]])
    lean = -slab.grade * _RELIEF
    normal = unit(np.array([lean * slab.outline.cos, lean * slab.outline.sin, 1.0]))
    fan = [(0, corner, corner + 1) for corner in range(1, len(corners) - 1)]
    return mesh_of(points, fan, 1.0, normal, (1.0, 0.0))


def _tile(arena: Arena, slab: Slab | None, mesh: Mesh) -> FloorTile:
    columns, west = _window(mesh.points[:, 0].astype(float) - arena.west)
    rows, south = _window(mesh.points[:, 1].astype(float) - arena.south)
    rows, columns = rows.clip(0, arena.rows - 1)[:, None], columns.clip(0, arena.columns - 1)
    x, y = arena.xs[columns], arena.ys[rows]
    floor = np.clip(slab.height_at(x, y), slab.low, slab.high) if slab else arena.terrain(x, y)
    apart = np.where(
        arena.takes_paint[:, rows, columns], np.abs(arena.heights[:, rows, columns] - floor), np.inf
    )
    cells = (apart.argmin(axis=0) * arena.rows + rows) * arena.columns + columns
    cells = _spread(np.where(apart.min(axis=0) < _SAME_FLOOR_M, cells, _NOWHERE))
    return FloorTile(slab, mesh, cells, arena.west + west, arena.south + south)


def _window(metres: Floats) -> tuple[Ints, float]:
    """The cells that are blurred into a texture over those places, and where that texture begins."""
    first = (math.floor(metres.min() / CELL_M / _APRON) - 1) * _APRON
    end = (math.ceil(metres.max() / CELL_M / _APRON) + 1) * _APRON
    return np.arange(first, end + LOST_CELLS), (first + LOST_CELLS / 2) * CELL_M


def _spread(cells: Ints) -> Ints:
    """Past the floor's edge, its last cells are repeated. Paint would otherwise stop short of a wall."""
    for _ in range(_SPREAD_CELLS):
        for lines in (cells, cells.T):
            before = lines.copy()
            lines[1:] = np.where(lines[1:] == _NOWHERE, before[:-1], lines[1:])
            lines[:-1] = np.where(lines[:-1] == _NOWHERE, before[1:], lines[:-1])
    return cells
