"""Leaves out the triangles of a chunk that no camera can see: those out of range, or facing away.

A GPU would not notice them. A software renderer shades all their vertices on the game's own thread.
"""

from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, Point3

from racer.view.world.mesh import Mesh, unit

# How far a camera may move before the triangles are chosen again.
SLACK_M, SLACK_UP_M = 8.0, 2.5


class Sieve:
    def __init__(self, node: GeomNode, mesh: Mesh, range_m: float, backs_within_m: float) -> None:
        """Within `backs_within_m`, triangles that face away are kept for their shadows."""
        self._node = node
        self._triangles = mesh.triangles.astype(np.uint32)
        first, second, third = mesh.points[mesh.triangles.T]
        normals = unit(np.cross(second - first, third - first))
        self._normals = normals.astype(np.float32)
        slack = SLACK_M * np.hypot(normals[:, 0], normals[:, 1]) + SLACK_UP_M * np.abs(normals[:, 2])
        self._planes = (normals * first).sum(axis=1) - slack
        self._places = first[:, 0] + 1j * first[:, 1]
        self._reach = range_m + np.maximum(*(np.linalg.norm(end - first, axis=1) for end in (second, third)))
        self._backs_within_m = backs_within_m

    def choose_for(self, eyes: Sequence[Point3]) -> None:
        chosen = np.zeros(len(self._triangles), dtype=bool)
        for eye in eyes:
            distances = np.abs(self._places - complex(eye.x, eye.y))
            facing = self._normals @ np.array(eye, dtype=np.float32) > self._planes
            chosen |= (distances < self._reach) & (facing | (distances < self._backs_within_m))
        indices = self._node.modify_geom(0).modify_primitive(0).modify_vertices()
        indices.modify_handle().set_data(self._triangles.compress(chosen, axis=0).tobytes())
