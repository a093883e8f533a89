"""The triangles that karts collide with."""

from typing import NamedTuple

import numpy as np

from racer import geometry
from racer.geometry import Flags, Floats, Ints
from racer.track.building.shaping import HEADROOM_M
from racer.track.route import LEFT, RIGHT, Route
from racer.track.track import Track

_STRIPS_ACROSS = 6  # a twisting road is not flat from edge to edge

# Walls are far taller than they look, so that a kart off a crest or a ramp stays in.
_WALL_HEIGHT_M = 9.0
_WALL_UNDER_BRIDGE_M = 2.2
_WALL_FOOTING_M = 0.3


class CollisionMesh(NamedTuple):
    vertices: Floats
    triangles: Ints


def ribbon(rows: Floats, present: Flags) -> CollisionMesh:
    """Joins each row of points (row, column left to right, xyz) to the next, where `present` is true."""
    count, columns, _ = rows.shape
    first = np.flatnonzero(present)[:, None]
    near = (first * columns + np.arange(columns - 1)).ravel()
    far = ((first + 1) % count * columns + np.arange(columns - 1)).ravel()
    triangles = np.column_stack([near, near + 1, far + 1, near, far + 1, far]).reshape(-1, 3)
    return CollisionMesh(rows.reshape(-1, 3), triangles)


def merged(meshes: list[CollisionMesh]) -> CollisionMesh:
    starts = np.cumsum([0, *(len(mesh.vertices) for mesh in meshes)])
    return CollisionMesh(
        np.vstack([mesh.vertices for mesh in meshes]),
        np.vstack([mesh.triangles + start for mesh, start in zip(meshes, starts, strict=False)]),
    )


def ground_mesh(track: Track) -> CollisionMesh:
    return merged([_ground(route) for route in track.routes])


def wall_mesh(track: Track) -> CollisionMesh | None:
    """None on a track whose edges are all open."""
    if not track.barriers:
        return None
    centres = np.vstack([route.centre for route in track.routes])
    reach = max(float(np.abs(route.edge).max()) for route in track.routes) + 4.0
    walls = []
    for barrier in track.barriers:
        foot = barrier.foot
        heights = np.full(len(foot), _WALL_HEIGHT_M)
        for i, j in geometry.close_pairs(foot, centres, reach):
            heights[i[centres[j, 2] - foot[i, 2] > HEADROOM_M - 1.0]] = _WALL_UNDER_BRIDGE_M
        rows = np.stack([foot, foot], axis=1)
        rows[:, 0, 2] -= _WALL_FOOTING_M
        rows[:, 1, 2] += heights
        walls.append(ribbon(rows, np.arange(len(foot)) < len(foot) - 1))
    return merged(walls)


def _ground(route: Route) -> CollisionMesh:
    offsets = np.linspace(route.edge[:, LEFT], route.edge[:, RIGHT], _STRIPS_ACROSS + 1)
    return ribbon(
        np.stack([route.points_at(offset) for offset in offsets], axis=1), route.solid[: route.spans]
    )
