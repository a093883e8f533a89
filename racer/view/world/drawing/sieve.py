"""Leaves out the triangles of a chunk that no camera can see: those out of range, or facing away.

A GPU would not notice them. A software renderer shades all their vertices on the game's own thread.
"""

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, Point3

from racer.view.world.drawing.mesh import Mesh, unit

# How far a camera may move before the triangles are chosen again.
SLACK_M, SLACK_UP_M = 8.0, 2.5
_A_SLACK_FOR_EACH_M = 60.0


def have_moved(eyes: Sequence[Point3], before: Sequence[Point3], slacks: float = 1.0) -> bool:
    if len(eyes) != len(before):
        return True
    moves = [eye - was for eye, was in zip(eyes, before, strict=True)]
    return any(max(move.length() / SLACK_M, abs(move.z) / SLACK_UP_M) > slacks for move in moves)


class Sieve:
    """Each test is one product of a table, with a column for each triangle, and a row about the camera."""

    def __init__(self, node: GeomNode, mesh: Mesh, range_m: float, backs_within_m: float) -> None:
        """Within `backs_within_m`, triangles that face away are kept for their shadows."""
        self._node = node
        self._triangles = mesh.triangles.astype(np.uint32)
        # Far from the world's origin, 32 bits would be too few for a squared distance.
        self._origin = Point3(*mesh.points[0])
        first, second, third = mesh.points.take(mesh.triangles.T, axis=0) - mesh.points[0]
        sides = second - first, third - first
        x, y, z = normals = unit(np.cross(*sides)).T
        slack = SLACK_M * np.hypot(x, y) + SLACK_UP_M * np.abs(z)
        self._planes = np.vstack([normals, (normals * first.T).sum(axis=0), slack], dtype=np.float32)
        x, y, _ = first.T
        self._places = np.vstack([x, y, x * x + y * y, np.ones_like(x)], dtype=np.float32)
        self._reach = range_m + np.maximum(*(np.hypot(side[:, 0], side[:, 1]) for side in sides))
        self._backs_within_m = backs_within_m
        self._chosen_for: Sequence[Point3] = ()
        self._patience = 0.0  # how many more slacks the last choice allowed for

    def choose_for(self, eyes: Sequence[Point3]) -> None:
        """Call whenever a camera has moved by a slack. The further the chunk, the longer a choice lasts."""
        if not have_moved(eyes, self._chosen_for, self._patience):
            return
        places = [eye - self._origin for eye in eyes]
        in_plan = np.array([(-2 * x, -2 * y, 1, x * x + y * y) for x, y, _ in places], np.float32)
        squares = in_plan @ self._places  # of the distances
        self._chosen_for, self._patience = eyes, math.sqrt(abs(squares.min())) / _A_SLACK_FOR_EACH_M
        slacks = 1.0 + self._patience
        wanted = np.array([(*place, -1, slacks) for place in places], np.float32) @ self._planes > 0
        if self._backs_within_m:
            wanted |= squares < self._backs_within_m**2
        wanted &= squares < np.square(self._reach + SLACK_M * slacks)
        indices = self._node.modify_geom(0).modify_primitive(0).modify_vertices()
        indices.modify_handle().set_data(self._triangles.compress(wanted.any(axis=0), axis=0).tobytes())
