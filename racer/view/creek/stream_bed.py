"""The shape of the creek's water, banks and islands, as arrays."""

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.creek import Creek
from racer.track.creek.piece import Obstacle
from racer.view.world.drawing.mesh import Mesh, grid_triangles, joined, mesh_of, unit
from racer.view.world.land.noise import Noise, ease, mix

_INLAND_M = np.array([-0.5, 0.1, 0.7, 1.4, 2.4, 3.8, 5.5, 7.5, 10, 13, 16, 20, 25, 32, 42, 56, 76, 104, 140])
# Further inland, rows run straight across the valley, so that bends cannot fold them.
_SQUARE_TO_STREAM_M = 7.0
_SHORE_WANDER_M = (-0.4, 1.1)
_WATER_COLUMNS = 25
_ISLAND_RINGS = np.array([1.12, 0.98, 0.86, 0.7, 0.5, 0.25, 0.0])
_SHADE = (0.56, 0.68, 0.76)
_SHADOW_REACH_M = 8.0


class StreamBed:
    def __init__(self, creek: Creek, noise: Noise) -> None:
        self.creek, self._noise = creek, noise
        self._sections = np.arange(len(creek.lap.centre)) * creek.lap.spacing
        self._valley_floor = geometry.smooth(creek.lap.centre[:, 2], 6.0, closed=False)

    def half_widths(self, along: Floats, side: Floats) -> Floats:
        """To the shore as it is drawn, which wanders a little about the smooth wall that karts meet."""
        places = np.stack(np.broadcast_arrays(along, 100.0 * np.sign(side)), axis=-1).reshape(-1, 2)
        wander = mix(*_SHORE_WANDER_M, self._noise.at(places, 5.5).reshape(along.shape))
        return np.interp(along, self._sections, self.creek.lap.edge[:, 1]) + wander

    def on_bank(self, along: Floats, side: Floats, inland: Floats) -> Floats:
        """Points on the land, `inland` metres from the water. A side is -1 for left and 1 for right."""
        square = np.minimum(inland, _SQUARE_TO_STREAM_M)
        points = self.creek.points(along, side * (self.half_widths(along, side) + square))
        points[..., 0] += side * (inland - square)
        hills = self._noise.rough(points.reshape(-1, 3), 34.0).reshape(inland.shape)
        floor = mix(
            points[..., 2], np.interp(along, self._sections, self._valley_floor), ease(1.0, 9.0, inland)
        )
        points[..., 2] = floor + _shore_height(inland) + ease(2.0, 45.0, inland) * (2.0 + 11.0 * hills)
        return points

    def on_island(self, island: Obstacle, share: Floats, angle: Floats) -> Floats:
        """Points a share of the way from its middle to its shore."""
        ahead = share * island.half_length * np.sin(angle)
        points = self.creek.points(
            island.along + ahead,
            island.middle_at(island.along) + island.slant * ahead + share * island.half_width * np.cos(angle),
        )
        points[..., 2] += _shore_height((1 - share) * island.half_width)
        return points

    def land(self, shadows: Floats) -> Mesh:
        """`shadows` has a row of x, y and radius for each patch of shade."""
        meshes = []
        for side, columns in ((-1.0, _INLAND_M[::-1]), (1.0, _INLAND_M)):
            inland, along = np.meshgrid(columns, self._sections)
            meshes.append(self._turf(self.on_bank(along, np.array(side), inland), inland, shadows))
        angle, share = np.meshgrid(np.linspace(0, 2 * np.pi, 33), _ISLAND_RINGS)
        for island in self.creek.obstacles:
            if island.kind == "island":
                points = self.on_island(island, share, angle)
                meshes.append(self._turf(points, (1 - share) * island.half_width * 1.6, shadows))
        return joined(meshes)

    def water(self, shadows: Floats) -> Mesh:
        rows = np.linspace(0.0, self._sections[-1], 2 * len(self._sections) - 1)
        across, along = np.meshgrid(np.linspace(-1.0, 1.0, _WATER_COLUMNS), rows)
        half_widths = self.half_widths(along, across)
        offset = across * (half_widths + 0.3)
        shore = half_widths - np.abs(offset)
        rapids = np.interp(along, self._sections, self.creek.paces)
        white = 0.5 * ease(1.05, 1.35, rapids)
        for it in self.creek.obstacles:
            near = np.abs(rows - it.along) < it.half_length + 12.0
            ahead = along[near] - it.along
            aside = offset[near] - it.offset - it.slant * ahead
            shore[near] = np.minimum(shore[near], _outside_oval(ahead, aside, it))
            wake = (
                ease(it.half_length + 8.0, it.half_length - 1.0, ahead)
                * (ahead > 0)
                * ease(1.9, 0.2, np.abs(aside))
            )
            white[near] = np.maximum(white[near], 0.72 * wake)
        for fall in (fall for piece in self.creek.pieces for fall in piece.falls):
            below = along - fall.along
            white = np.maximum(
                white, 0.86 * ease(-3.5, 0.0, below) * ease(5.0 + 4.0 * fall.drop_m, 1.0, below)
            )
        points = self.creek.points(along, offset)
        sun = 1.0 - _shade(points, shadows)
        return mesh_of(
            points,
            grid_triangles(*along.shape),
            np.stack([shore, white, sun], axis=-1),
            uvs=np.stack([offset, along], axis=-1),
        )

    def _turf(self, points: Floats, inland: Floats, shadows: Floats) -> Mesh:
        normals = unit(
            np.cross(np.gradient(points, axis=1), np.gradient(points, axis=0)) + np.array([0, 0, 1e-6])
        )
        patches = self._noise.rough(points.reshape(-1, 3), 9.0).reshape(inland.shape)
        colours = mix(
            1.0, _SHADE, np.maximum(_shade(points, shadows), 0.55 * ease(8.0, 30.0, inland))[..., None]
        )
        uvs = np.stack([patches, inland], axis=-1)
        return mesh_of(points, grid_triangles(*inland.shape), colours, normals, uvs)


def _shore_height(inland: Floats) -> Floats:
    return 1.1 * ease(-1.0, 2.0, inland) - 0.27


def _outside_oval(ahead: Floats, aside: Floats, oval: Obstacle) -> Floats:
    """About how many metres outside it each point is."""
    reach = np.hypot(ahead / oval.half_length, aside / oval.half_width)
    steepness = np.hypot(ahead / oval.half_length**2, aside / oval.half_width**2)
    distance: Floats = reach * (reach - 1.0) / np.maximum(steepness, 1e-6)
    return np.maximum(distance, -0.5)


def _shade(points: Floats, shadows: Floats) -> Floats:
    flat = points.reshape(-1, 3)
    shade = np.zeros(len(flat))
    for i, j in geometry.close_pairs(flat, shadows, _SHADOW_REACH_M):
        apart = np.linalg.norm(flat[i, :2] - shadows[j, :2], axis=1)
        np.maximum.at(shade, i, ease(1.25, 0.6, apart / shadows[j, 2]))
    return shade.reshape(points.shape[:-1])
