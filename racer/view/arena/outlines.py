"""Sums on an arena's outlines, for many points at once."""

from typing import NamedTuple

import numpy as np

from racer.geometry import Floats
from racer.track.arena.arena import Arena
from racer.track.arena.shapes import Outline
from racer.view.world.drawing.mesh import unit


class Rim(NamedTuple):
    """An outline's edge, anticlockwise, and ending with its first point again."""

    points: Floats
    outward: Floats  # longer at a sharp corner, so that a strip keeps its width there

    def out(self, metres: float | Floats) -> Floats:
        moved: Floats = self.points + self.outward * np.reshape(metres, (-1, 1))
        return moved

    def middles(self, out_m: float) -> Floats:
        """Of each piece of the edge."""
        moved = self.out(out_m)
        middles: Floats = (moved[:-1] + moved[1:]) / 2
        return middles


def rim_of(outline: Outline, step_m: float) -> Rim:
    corners = outline.corners(step_m)
    sides = zip(corners, np.roll(corners, -1, axis=0), strict=True)
    points = np.vstack(
        [np.linspace(a, b, max(1, round(np.linalg.norm(b - a) / step_m)), endpoint=False) for a, b in sides]
    )
    after = unit(np.roll(points, -1, axis=0) - points)[:, ::-1] * (1, -1)
    before = np.roll(after, 1, axis=0)
    outward = (before + after) / (1 + (before * after).sum(axis=1, keepdims=True))
    return Rim(np.vstack([points, points[:1]]), np.vstack([outward, outward[:1]]))


def beyond(outline: Outline, points: Floats) -> tuple[Floats, Floats]:
    """As `Outline.beyond`, but the way out is right only for the points that are outside."""
    local = np.column_stack(outline.local(points[:, 0], points[:, 1]))
    past = np.abs(local) - (outline.half_length, outline.half_width) + outline.round
    over = np.maximum(past, 0.0)
    metres = np.linalg.norm(over, axis=1) + np.minimum(past.max(axis=1), 0.0) - outline.round
    return metres, unit(over * np.sign(local)) @ [(outline.cos, outline.sin), (-outline.sin, outline.cos)]


def clipped(corners: Floats, west: float, south: float, east: float, north: float) -> Floats:
    """The part of a convex shape that is within a rectangle."""
    for axis, sign, limit in ((0, 1, west), (1, 1, south), (0, -1, east), (1, -1, north)):
        inside, kept = sign * (corners[:, axis] - limit), []
        for here in range(len(corners)):
            if inside[here - 1] * inside[here] < 0.0:
                share = inside[here] / (inside[here] - inside[here - 1])
                kept.append(corners[here] + (corners[here - 1] - corners[here]) * share)
            if inside[here] >= 0.0:
                kept.append(corners[here])
        corners = np.reshape(kept, (-1, 2))
    return corners


def floors_under(arena: Arena, points: Floats, ceilings: Floats | float) -> Floats:
    """The height of the highest floor at each point that is no higher than its ceiling, or of the terrain."""
    x, y = points[..., 0], points[..., 1]
    floors: Floats = arena.terrain(x, y)
    for slab in arena.slabs:
        top = slab.height_at(x, y)
        floors = np.where(slab.outline.holds(x, y) & (top <= ceilings), np.maximum(floors, top), floors)
    return floors


def raised(points: Floats, heights: Floats | float) -> Floats:
    """Points in plan, at those heights."""
    return np.concatenate([points, np.broadcast_to(heights, points.shape[:-1])[..., None]], axis=-1)
