"""The triangles of an arena that karts collide with."""

import math

import numpy as np

from racer.geometry import Floats
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.shapes import GROUND_LEVEL, Outline, Slab
from racer.track.collision_mesh import CollisionMesh, merged, ribbon

_TERRAIN_STEP_M = 2.0
_KERB_M = 0.7  # a side stops this far short of its top, so that a kart rides up a low edge


def floor_mesh(arena: Arena) -> CollisionMesh:
    def lines(half_m: float) -> Floats:
        steps = math.ceil(half_m / _TERRAIN_STEP_M) + 1
        return np.arange(-steps, steps + 1) * _TERRAIN_STEP_M

    x, y = np.meshgrid(lines(arena.wall.half_length), lines(arena.wall.half_width))
    terrain = ribbon(np.dstack([x, y, arena.terrain(x, y)]), np.arange(len(x)) < len(x) - 1)
    return merged([terrain, *map(_top, arena.slabs)])


def barrier_mesh(arena: Arena) -> CollisionMesh:
    foot = arena.lowest - 1.0
    sides = [_side(arena.wall, foot, SOLID)]
    sides += [_side(post.outline, foot, post.top - _KERB_M) for post in arena.posts]
    for slab in arena.slabs:
        if slab.level == GROUND_LEVEL:
            sides.append(_side(slab.outline, foot, slab.height_at(*slab.outline.corners().T) - _KERB_M))
    return merged(sides)


def _top(slab: Slab) -> CollisionMesh:
    corners = slab.outline.corners()
    fan = [(0, corner, corner + 1) for corner in range(1, len(corners) - 1)]
    return CollisionMesh(np.column_stack([corners, slab.height_at(*corners.T)]), np.array(fan))


def _side(outline: Outline, foot: float, top: Floats | float) -> CollisionMesh:
    corners = outline.corners()
    rows = np.zeros((len(corners), 2, 3))
    rows[:, :, :2] = corners[:, None]
    rows[:, 0, 2], rows[:, 1, 2] = foot, top
    return ribbon(rows, np.ones(len(corners), bool))
