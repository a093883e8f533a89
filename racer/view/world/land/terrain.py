"""The land as square tiles of heights. There are tiles only near a road, so a long lap stays cheap."""

from typing import Protocol

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.view.world.drawing.mesh import Mesh, grid_triangles, joined, mesh_of, quads, unit
from racer.view.world.land.landform import CELL_M, REACH_M, SEA_DEPTH_M
from racer.view.world.land.noise import Noise, ease, mix

SEA_BELOW_SHALLOWS_M = 0.2
_DEEP_M = SEA_DEPTH_M - 0.2
_CELLS = 16
_TILE_M = _CELLS * CELL_M
_FINE_WITHIN_M = 20.0  # of a road's edge; tiles further out have every other row and column
_SHADE = (0.66, 0.72, 0.82)
_LARGEST_SHADE_M = 9.0
_FLIPPED_CORNERS = [0, 1, 5, 1, 2, 5]  # of the six that `grid_triangles` gives a cell


class Footprint(Protocol):
    """Where there must be land."""

    centre: Floats
    half_width: float


class Relief(Protocol):
    water_level: float
    rim_level: float

    def heights(self, points: Floats) -> Floats: ...


def _keys(tiles: Ints) -> Ints:
    keys: Ints = (tiles[..., 0] << 32) + tiles[..., 1]
    return keys


def _tiles_within(points: Floats, reach: float) -> Ints:
    steps = np.linspace(-reach, reach, 2 * int(reach / _TILE_M + 1) + 1)
    around = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
    tiles = np.floor((points[:, None, :2] + around) / _TILE_M).astype(np.intp).reshape(-1, 2)
    found: Ints = tiles[np.unique(_keys(tiles), return_index=True)[1]]
    return found


def _flips(heights: Floats) -> Flags:
    """Which cells to cut from north-west to south-east. Cut along the contour, a cliff has no teeth."""
    rising = np.abs(heights[:, :-1, :-1] - heights[:, 1:, 1:])
    flipped: Flags = np.abs(heights[:, 1:, :-1] - heights[:, :-1, 1:]) < rising
    return flipped


class Terrain:
    def __init__(self, footprint: Footprint, relief: Relief) -> None:
        self.water_level = relief.water_level
        self._rim_level = relief.rim_level
        self._tiles = _tiles_within(footprint.centre[::8], REACH_M - 20)
        self._keys = _keys(self._tiles)
        fine_keys = _keys(_tiles_within(footprint.centre[::2], footprint.half_width + _FINE_WITHIN_M))
        self._fine = np.isin(self._keys, fine_keys)
        self._heights = np.zeros((len(self._tiles), _CELLS + 1, _CELLS + 1))  # by tile, y, x
        for chosen, step in ((self._fine, 1), (~self._fine, 2)):
            plan = self._plan(chosen, step)
            heights = relief.heights(plan.reshape(-1, 2))
            self._heights[chosen, ::step, ::step] = heights.reshape(plan.shape[:-1])
        self._flipped = np.zeros((len(self._tiles), _CELLS, _CELLS), dtype=bool)  # by tile, y, x
        self._fill_coarse_tiles()
        self._close_cracks(fine_keys)
        self._flipped[self._fine] = _flips(self._heights[self._fine])

    def height_at(self, points: Floats) -> Floats:
        """Exactly on the triangles that are drawn."""
        position = points[:, :2] / CELL_M
        cells = np.floor(position).astype(np.intp)
        wanted = _keys(cells // _CELLS)
        tile = np.minimum(np.searchsorted(self._keys, wanted), len(self._keys) - 1)
        (x, y), (east, north) = (cells % _CELLS).T, (position - cells).T
        # A flipped cell is the mirror image of a plain one.
        flipped = self._flipped[tile, y, x]
        near, far, east = x + flipped, x + ~flipped, np.where(flipped, 1 - east, east)
        first, opposite = self._heights[tile, y, near], self._heights[tile, y + 1, far]
        third = np.where(east > north, self._heights[tile, y, far], self._heights[tile, y + 1, near])
        heights = (
            first + (third - first) * np.maximum(east, north) + (opposite - third) * np.minimum(east, north)
        )
        return np.where(self._keys[tile] == wanted, heights, self._rim_level)

    def height_range(self, points: Floats, radii: Floats | float) -> tuple[Floats, Floats]:
        """The lowest and highest ground round each point."""
        steps = np.array([(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)])
        around = [self.height_at(points[:, :2] + step * np.reshape(radii, (-1, 1))) for step in steps]
        return np.min(around, axis=0), np.max(around, axis=0)

    def land(self, noise: Noise, shades: Floats) -> Mesh:
        """`shades` are rows of x, y and radius: the ground is darkened there, under trees and houses."""
        mesh = self._grid()
        mesh = mesh.only(mesh.points[mesh.triangles, 2].max(axis=1) > self.water_level - 0.5)
        points = mesh.points.astype(float)
        east, west, north, south = (
            self.height_at(points[:, :2] + np.multiply(step, CELL_M * 0.8))
            for step in ((1, 0), (-1, 0), (0, 1), (0, -1))
        )
        normals = unit(np.column_stack([west - east, south - north, np.full(len(points), 1.6 * CELL_M)]))
        shade = 0.7 * ease(0.0, 3.0, (east + west + north + south) / 4 - points[:, 2])
        for i, j in geometry.close_pairs(points, shades, _LARGEST_SHADE_M + CELL_M):
            distance = np.linalg.norm(points[i, :2] - shades[j, :2], axis=1)
            radius = np.minimum(shades[j, 2], _LARGEST_SHADE_M)
            np.maximum.at(shade, i, 0.8 * ease(radius + CELL_M * 0.7, radius * 0.4, distance))
        uvs = np.column_stack([noise.rough(points, 24.0), 1 - normals[:, 2]])
        return mesh_of(points, mesh.triangles, mix(1.0, _SHADE, shade[:, None]), normals, uvs)

    def shallows(self) -> Mesh:
        """The water's surface, with its depth in the first uv. Beyond the land is `sky.floor`."""
        mesh = self._grid()
        depths = self.water_level - mesh.points[:, 2]
        mesh.uvs[:, 0], mesh.points[:, 2] = depths, self.water_level
        corners = depths[mesh.triangles]
        shallow = mesh.only((corners.max(axis=1) > 0) & (corners.min(axis=1) < _DEEP_M))
        deep = self._tiles[self.water_level - self._heights.min(axis=(1, 2)) >= _DEEP_M]
        plan = (deep[:, None] + np.array([(0, 0), (1, 0), (1, 1), (0, 1)])) * _TILE_M
        under = np.dstack([plan, np.full(plan.shape[:2], self.water_level - SEA_BELOW_SHALLOWS_M)])
        return joined([shallow, quads(under, 1.0, (SEA_DEPTH_M, 0.0))])

    def _plan(self, chosen: Flags, step: int) -> Floats:
        lines = np.arange(0, _CELLS + 1, step) * CELL_M
        plan: Floats = self._tiles[chosen, None, None] * _TILE_M + np.stack(
            np.meshgrid(lines, lines), axis=-1
        )
        return plan

    def _grid(self) -> Mesh:
        meshes = []
        for chosen, step in ((self._fine, 1), (~self._fine, 2)):
            heights = self._heights[chosen, ::step, ::step, None]
            count, side = heights.shape[:2]
            plain = grid_triangles(side, side).reshape(-1, 6)
            flipped = self._flipped[chosen, ::step, ::step].reshape(count, len(plain), 1)
            triangles = np.where(flipped, plain[:, _FLIPPED_CORNERS], plain)
            triangles += side * side * np.arange(count)[:, None, None]
            meshes.append(
                mesh_of(np.concatenate([self._plan(chosen, step), heights], axis=-1), triangles, 1.0)
            )
        return joined(meshes)

    def _fill_coarse_tiles(self) -> None:
        """Gives the skipped points the heights of the large triangles, so one look-up serves every tile."""
        coarse = ~self._fine
        known = self._heights[coarse, ::2, ::2]
        self._heights[coarse, ::2, 1::2] = (known[:, :, :-1] + known[:, :, 1:]) / 2
        self._heights[coarse, 1::2, ::2] = (known[:, :-1] + known[:, 1:]) / 2
        flipped = _flips(known)
        ends = np.where(flipped, known[:, 1:, :-1] + known[:, :-1, 1:], known[:, :-1, :-1] + known[:, 1:, 1:])
        self._heights[coarse, 1::2, 1::2] = ends / 2
        self._flipped[coarse] = flipped.repeat(2, axis=1).repeat(2, axis=2)

    def _close_cracks(self, fine_keys: Ints) -> None:
        """Straightens a fine tile's border wherever it meets a coarse one."""
        heights = self._heights
        borders = {
            (-1, 0): heights[:, :, 0],
            (1, 0): heights[:, :, -1],
            (0, -1): heights[:, 0],
            (0, 1): heights[:, -1],
        }
        for step, border in borders.items():
            meets = ~np.isin(_keys(self._tiles + step), fine_keys)
            border[meets, 1::2] = (border[meets, :-1:2] + border[meets, 2::2]) / 2
