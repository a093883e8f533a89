"""Balls that can be drawn on, and the eyes, ears and mouths made from them."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from art.mesh import Array, Colour, Vector, unit
from art.shapes import Shape, ellipsoid, join, loft
from art.toybox import INK, WHITE

LAYER = 0.004  # metres between marks that overlap
FACET = 19  # degrees that a flat facet may span before the mark beneath shows through
TONGUE, GULLET = "#ff5a78", "#6e0f28"


def _bearing(yaw: ArrayLike, pitch: ArrayLike) -> Array:
    yaw, pitch = np.radians(yaw), np.radians(pitch)
    return np.stack([np.sin(yaw) * np.cos(pitch), np.cos(yaw) * np.cos(pitch), np.sin(pitch)], axis=-1)


@dataclass(frozen=True)
class Ball:
    """An ellipsoid. Places on it are (yaw, pitch) in degrees: (0, 0) is the front, (90, 0) its right side."""

    centre: Vector
    radii: Vector
    colour: Colour

    def shape(self, sides: int = 10, rings: int = 6) -> Shape:
        return ellipsoid(self.radii, self.colour, sides, rings).moved(*self.centre)

    def at(self, yaw: float, pitch: float) -> Array:
        return self.centre + _bearing(yaw, pitch) * self.radii

    def _mark(self, directions: Array, colour: Colour, layer: float) -> Shape:
        """A skin over loops of directions, lying just above the surface and lit as the surface is."""
        skin = loft(unit(directions), colour)
        normals = unit(skin.points / self.radii)
        lift = layer * LAYER * min(1, np.mean(self.radii) / 0.22)  # small balls have shallower facets
        return replace(skin, points=self.centre + skin.points * self.radii + normals * lift, normals=normals)

    def spot(
        self,
        place: tuple[float, float],
        size: tuple[float, float],
        colour: Colour,
        layer: float = 1,
        tilt: float = 0,
        sides: int = 12,
        top: float = 1,
        bend: float = 0,
    ) -> Shape:
        """An oval with half-axes `size` in degrees, cut off flat at `top` of its half-height.

        Its two ends are lifted by `bend` degrees.
        """
        yaw, pitch = place
        turn = np.linspace(0, 2 * np.pi, sides, endpoint=False)
        oval = -np.cos(turn) * np.radians(size[0]) + 1j * np.minimum(np.sin(turn), top) * np.radians(size[1])
        oval += 1j * np.radians(bend) * np.cos(turn) ** 2
        oval *= np.exp(1j * np.radians(tilt))
        steps = np.linspace(1, 0, int(max(size) // FACET) + 2)[:, None]
        flat = (oval.mean() + (oval - oval.mean()) * steps)[..., None]
        sideways = flat.real * _bearing(yaw + 90, 0) + flat.imag * _bearing(yaw, pitch + 90)
        return self._mark(
            _bearing(yaw, pitch) * np.cos(abs(flat)) + unit(sideways) * np.sin(abs(flat)), colour, layer
        )

    def stroke(self, places: ArrayLike, width: float, colour: Colour, layer: float = 1) -> Shape:
        """A brush stroke through some places, `width` degrees across the middle and finer at the ends."""
        path = _bearing(*np.asarray(places, dtype=float).T)
        swell = np.sin(np.linspace(0.35, np.pi - 0.35, len(path)))[:, None]
        aside = unit(np.cross(np.gradient(path, axis=0), path)) * np.radians(width / 2) * swell
        ribbon = self._mark(np.stack([path - aside, path + aside], axis=1), colour, layer)
        outward = np.cross(
            ribbon.points[:, 1] - ribbon.points[:, 0], ribbon.points[:, 2] - ribbon.points[:, 0]
        )
        return ribbon.only((outward * ribbon.normals[:, 0]).sum(axis=1) > 0)


def eye(
    ball: Ball, yaw: float, pitch: float, size: float = 13, iris: Colour = "#4a2410", lid: float = 1
) -> Shape:
    """A right eye, looking ahead. A `lid` below 1 makes it sly or sleepy."""
    inward, tall, tilt = yaw - size * 0.16, size * 1.3, 0 if lid == 1 else 8
    return join(
        [
            ball.spot((yaw, pitch + size * 0.08), (size * 1.06, tall * 1.06), INK, 1.6, tilt, top=lid + 0.06),
            ball.spot((yaw, pitch), (size, tall), WHITE, 2.2, tilt, top=lid),
            ball.spot((inward, pitch), (size * 0.8, tall * 0.85), iris, 2.9, tilt, top=lid / 0.85),
            ball.spot((inward, pitch + 0.5), (size * 0.58, tall * 0.62), INK, 3.5, tilt, 10, top=lid / 0.66),
            ball.spot(
                (inward + size * 0.25, pitch + tall * 0.34 * lid),
                (size * 0.26, size * 0.3),
                WHITE,
                4.2,
                sides=6,
            ),
        ]
    )


def brow(ball: Ball, yaw: float, pitch: float, colour: Colour, slant: float = 0) -> Shape:
    places = [
        (yaw - 10, pitch - 1 - slant),
        (yaw - 3, pitch + 1.5 - slant / 3),
        (yaw + 4, pitch + 1.5 + slant / 3),
    ]
    return ball.stroke([*places, (yaw + 11, pitch - 2 + slant)], 5, colour, 2)


def grin(ball: Ball, pitch: float, width: float, depth: float) -> Shape:
    """An open mouth with a tongue."""
    mouth = ball.spot((0, pitch), (width, depth), GULLET, 1.8, sides=14, top=0, bend=depth * 0.5)
    return mouth + ball.spot((0, pitch - depth * 0.66), (width * 0.48, depth * 0.28), TONGUE, 2.8, sides=8)


def ear(radii: Vector, colour: Colour, lining: Colour | None, taper: float = 0) -> Shape:
    """Standing on the origin and facing forward. A `taper` near 1 makes it pointed."""
    lying = (radii[0], radii[2], radii[1])
    # Built lying down, so that the outline gets the most vertices and the lining is a ring of the same mesh.
    sections = [(0, -1), (0.7, -0.75), (1, 0), (0.88, 0.6), (0.66, 0.6), (0, 0.25)]
    turn = np.linspace(0, 2 * np.pi, 12, endpoint=False)
    rings = [np.c_[r * np.cos(turn), r * np.sin(turn), np.full(12, z)] * lying for r, z in sections]
    shell = loft(rings, [colour] * 4 + [lining or colour]).turned(x=-90)

    def narrowed(points: Array) -> Array:
        points[..., :2] *= 1 - taper * points[..., 2:] / radii[2]
        return points

    return shell.warped(narrowed, 100).moved(z=radii[2] * 0.6)


def whiskers(root: Vector, colour: Colour) -> Shape:
    triangle = np.array([(0, 0, 0.011), (0, 0.011, -0.007), (0, -0.011, -0.007)])
    whisker = loft([triangle[::-1], np.tile((0.24, 0, 0), (3, 1))], colour)
    return join(whisker.turned(y=lift, z=-6).moved(*root) for lift in (-12, 10)).paired()
