"""Marks in the floor that show through any paint: contours, shade at the foot of walls, emblems and a dial.

Their colours multiply the floor's, so white is no mark at all.
"""

import math
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.design import Placed, Wiper
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL, Outline, Slab
from racer.view.arena.outlines import floors_under, raised, rim_of
from racer.view.arena.place.dressing import Dressing
from racer.view.world.drawing.mesh import Mesh, between, joined, quads, unit
from racer.view.world.land.noise import mix

_LIFT_M = 0.04
_STEP_M = 2.0  # short enough to follow a hill
_FAINT, _PLAIN, _BOLD = (0.92, 0.88, 0.86), (0.82, 0.76, 0.74), (0.46, 0.45, 0.58)
_AT_A_WALL, _SHADE_M = (0.64, 0.64, 0.76), 1.5
_SHADOW_SHARE = 0.8  # of a wall's height
_CONTOUR_EVERY_M = 0.7  # of height
_SLAT_EVERY_M = 1.5
_HOURS = ("XII", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
# Each letter's width and strokes, in heights. A stroke runs from the first place at the foot to the second.
_LETTERS = {
    "I": (0.26, [(0.5, 0.5)]),
    "V": (0.66, [(0.5, 0.15), (0.5, 0.85)]),
    "X": (0.66, [(0.15, 0.85), (0.85, 0.15)]),
}


class _Inlayer:
    """Gathers flat shapes, and lays them on the highest floor that is under a ceiling."""

    def __init__(self, arena: Arena) -> None:
        self._arena = arena
        self.meshes: list[Mesh] = []

    def lay(self, corners: Floats, colours: ArrayLike, ceiling: Floats | float) -> None:
        """Quads in plan. Any that would hang over an edge, or lie on a machine, is left out."""
        arena, middles = self._arena, corners.mean(axis=1, keepdims=True)
        # Asked a little way in, since a corner may be exactly on an edge.
        heights = floors_under(arena, corners + (middles - corners) * 0.02, ceiling)
        kept = np.ptp(heights, axis=1) < 0.3 * np.linalg.norm(corners[:, 2] - corners[:, 0], axis=1) + 0.05
        kept &= arena.wall.holds(*middles[:, 0].T)
        for piece in arena.set_pieces:
            on_it = np.linalg.norm(middles[:, 0] - (piece.x, piece.y), axis=1) < piece.deck_m
            kept &= ~on_it | (heights.min(axis=1) > arena.terrain(piece.x, piece.y) + 1.0)
        shades = np.broadcast_to(colours, (len(corners), 4, 3))
        self.meshes.append(quads(raised(corners, heights + _LIFT_M)[kept], shades[kept]))

    def ring(self, outline: Outline, width: float, colour: ArrayLike, ceiling: float) -> None:
        """Just inside the outline."""
        rim = rim_of(outline, min(_STEP_M, max(outline.round / 5, 0.6)) if outline.round > 3.0 else _STEP_M)
        self.lay(between(rim.out(-width), rim.points), colour, ceiling)

    def line(self, start: Floats, end: Floats, width: float, colour: ArrayLike, ceiling: float) -> None:
        way = np.subtract(end, start)
        points = np.linspace(start, end, math.ceil(np.linalg.norm(way) / _STEP_M) + 1)
        left = unit(way)[::-1] * (-width / 2, width / 2)
        self.lay(between(points + left, points - left), colour, ceiling)

    def star(self, at: Placed, radius: float, points: int, colour: ArrayLike, ceiling: float) -> None:
        turns = math.radians(at.turn) + np.arange(2 * points + 1) * math.pi / points
        tips = (at.x, at.y) + _bearings(turns) * radius * np.resize((1.0, 0.48), (len(turns), 1))
        for start, end in pairwise(tips):
            self.line(start, end, 0.2 + radius / 45, colour, ceiling)


def ground_inlays(arena: Arena, dressing: Dressing) -> Mesh:
    inlayer = _Inlayer(arena)
    _shade_the_feet(inlayer, arena, dressing.theme.air.lighting.sun_direction)
    for hill in arena.hills:
        for radius in np.linspace(
            hill.top, hill.radius, round(abs(hill.height) / _CONTOUR_EVERY_M) + 2
        ).tolist():
            if radius > 1.5:
                inlayer.ring(Outline.circle(hill, radius), 0.45, _FAINT, -SOLID)
    for slab in arena.slabs:
        if slab.level == GROUND_LEVEL:
            _mark(inlayer, slab, dressing)
    for piece in arena.set_pieces:
        if isinstance(piece, Wiper):
            _dial(inlayer, piece, arena.footing(piece.x, piece.y, SOLID)[0] + 0.5)
    return joined(inlayer.meshes)


def deck_inlays(arena: Arena, deck: Slab, dressing: Dressing) -> Mesh:
    inlayer = _Inlayer(arena)
    _mark(inlayer, deck, dressing)
    return joined(inlayer.meshes)


def _bearings(turns: Floats) -> Floats:
    return np.stack([np.cos(turns), np.sin(turns)], axis=-1)


def _shade_the_feet(inlayer: _Inlayer, arena: Arena, sun: ArrayLike) -> None:
    """Pillars and slabs darken the floor beside them: by more if they are tall, and away from the sun."""
    pillars = [Slab(it.outline, it.foot + 3.0, it.foot + 3.0) for it in arena.posts if not it.is_a_hub]
    for slab in (*pillars, *(it for it in arena.slabs if it.level == GROUND_LEVEL)):
        rim = rim_of(slab.outline, _STEP_M)
        tops = slab.height_at(*rim.points.T)
        feet = floors_under(arena, rim.out(0.05), tops + 0.3)
        tall = np.maximum(tops - feet, 0.0)
        dark = mix(1.0, _AT_A_WALL, np.minimum(tall / 1.5, 1.0)[:, None])
        reach = _SHADE_M + _SHADOW_SHARE * tall * np.maximum(
            -unit(rim.outward) @ unit(np.array(sun)[:2]), 0.0
        )
        shades = between(dark, np.ones_like(dark))
        shown = shades.min(axis=(1, 2)) < 0.99
        inlayer.lay(
            between(rim.points, rim.out(reach))[shown], shades[shown], between(feet, feet)[shown] + 1.2
        )


def _mark(inlayer: _Inlayer, slab: Slab, dressing: Dressing) -> None:
    """Slats up a ramp, and an emblem on a top that has room for one."""
    outline, ceiling = slab.outline, slab.high + 0.01
    middle, forward = np.array([outline.x, outline.y]), np.array([outline.cos, outline.sin])
    if slab.grade and not slab.is_a_jump:
        aside = forward[::-1] * (-1, 1) * (outline.half_width - 0.4)
        for along in np.arange(
            1.0 - outline.half_length, outline.half_length - 1.5, 2 * _SLAT_EVERY_M
        ).tolist():
            for side in (aside, -aside):
                inlayer.line(
                    middle + forward * along + side, middle + forward * (along + 1.5), 0.5, _PLAIN, ceiling
                )
    elif not slab.grade and (room := min(outline.half_length, outline.half_width)) > 10.0:
        at, radius = (
            Placed(x=outline.x, y=outline.y, turn=90.0),
            room * (0.8 if slab.level == DECK_LEVEL else 0.5),
        )
        inlayer.ring(Outline.circle(at, radius + 1.0), 0.2 + radius / 30, _PLAIN, ceiling)
        inlayer.star(at, radius, dressing.star_points, _PLAIN, ceiling)


def _dial(inlayer: _Inlayer, hand: Wiper, ceiling: float) -> None:
    middle, radius = np.array([hand.x, hand.y]), hand.length
    for share, width, colour in (
        (1.0, 0.6, _BOLD),
        (0.91, 0.25, _BOLD),
        (0.6, 0.25, _PLAIN),
        (0.2, 0.4, _PLAIN),
    ):
        inlayer.ring(Outline.circle(hand, radius * share), width, colour, ceiling)
    for minute, outward in enumerate(_bearings(math.pi / 2 - np.arange(60) * math.tau / 60)):
        ends = middle + outward * radius * 0.91, middle + outward * (radius - 0.6)
        inlayer.line(*ends, 0.25 if minute % 5 else 1.0, _BOLD, ceiling)
        if minute % 5 == 0:
            height, right = radius * 0.2, outward[::-1] * (1, -1)
            letters = [_LETTERS[letter] for letter in _HOURS[minute // 5]]
            foot = middle + outward * radius * 0.66 - right * height * sum(wide for wide, _ in letters) / 2
            for wide, strokes in letters:
                for start, end in strokes:
                    top = foot + (right * wide * end + outward) * height
                    inlayer.line(foot + right * wide * start * height, top, height * 0.14, _BOLD, ceiling)
                foot = foot + right * wide * height
