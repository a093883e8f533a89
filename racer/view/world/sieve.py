"""Leaves out the triangles of a chunk that no camera can see: those out of range, or facing away.

A GPU would not notice them. A software renderer shades all their vertices on the game's own thread.
"""

from collections.abc import Sequence

import numpy as np
from panda3d.core import GeomNode, Point3

from racer.view.world.mesh import Mesh, unit

# How far a camera may move before the triangles are chosen again.
SLACK_M, SLACK_UP_M = 8.0, 2.5
_A_SLACK_FOR_EACH_M = 60.0


def have_moved(eyes: Sequence[Point3], before: Sequence[Point3], slacks: float = 1.0) -> bool:
    if len(eyes) != len(before):
        return True
    moves = [eye - was for eye, was in zip(eyes, before, strict=True)]
    return any(max(move.length() / SLACK_M, abs(move.z) / SLACK_UP_M) > slacks for move in moves)


class Sieve:
    def __init__(self, node: GeomNode, mesh: Mesh, range_m: float, backs_within_m: float) -> None:
        """Within `backs_within_m`, triangles that face away are kept for their shadows."""
        self._node = node
        self._triangles = mesh.triangles.astype(np.uint32)
        first, second, third = mesh.points.take(mesh.triangles.T, axis=0)
        sides = second - first, third - first
        normals = unit(np.cross(*sides))
        self._normals = normals.astype(np.float32)
        self._slack = SLACK_M * np.hypot(normals[:, 0], normals[:, 1]) + SLACK_UP_M * np.abs(normals[:, 2])
        self._planes = np.einsum("ij,ij->i", normals, first)
        self._places = first[:, 0] + 1j * first[:, 1]
        self._reach = range_m + np.maximum(*(np.hypot(side[:, 0], side[:, 1]) for side in sides))
        self._backs_within_m = backs_within_m
        self._chosen_for: Sequence[Point3] = ()
        self._patience = 0.0  # how many more slacks the last choice allowed for

    def choose_for(self, eyes: Sequence[Point3]) -> None:
        """Call whenever a camera has moved by a slack. The further the chunk, the longer a choice lasts."""
        if not have_moved(eyes, self._chosen_for, self._patience):
            return
        away = [np.abs(self._places - complex(eye.x, eye.y)) for eye in eyes]
        self._chosen_for, self._patience = eyes, min(each.min() for each in away) / _A_SLACK_FOR_EACH_M
        slacks = 1.0 + self._patience
        planes = self._planes - self._slack * slacks
        chosen = np.zeros(len(self._triangles), dtype=bool)
        for eye, distances in zip(eyes, away, strict=True):
            facing = self._normals @ np.array(eye, dtype=np.float32) > planes
            chosen |= (distances < self._reach + SLACK_M * slacks) & (
                facing | (distances < self._backs_within_m)
            )
        indices = self._node.modify_geom(0).modify_primitive(0).modify_vertices()
        indices.modify_handle().set_data(self._triangles.compress(chosen, axis=0).tobytes())
