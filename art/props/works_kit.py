"""Colours and pieces that the paint factory's props share."""

from dataclasses import replace
from itertools import pairwise

import numpy as np

from art.mesh import Colour, Vector, unit
from art.props.kit import GOLD, INK, pane, panel, strut
from art.shapes import Node, Shape, join, lathe, tube

TIN, STEEL, NAVY, BRICK, ORANGE = "#e6ebf5", "#9fb0d0", "#3d4a8c", "#e2603c", "#ff8a2a"
CONCRETE, SKYLIGHT = "#d9d0e2", "#8fdcf5"
PINK, YELLOW, BLUE, GREEN = "#ff4f9a", "#ffd21f", "#3f6cf0", "#19cf9c"
PIGMENTS = (PINK, YELLOW, BLUE, GREEN)

_RUNS = (0.35, 1.0, 0.45, 0.7, 0.25, 0.85, 0.5)  # of one drip after another, as shares of the longest


def drip(x: float, top: float, width: float, run: float, colour: Colour, y: float) -> Shape:
    """A tongue of paint down a wall that faces -Y."""
    half, tip = width / 2, top - run
    shoulder = min(top - 0.05, tip + width * 0.4)
    outline = [
        (-half, top),
        (-half, shoulder),
        (-half / 2, tip),
        (half / 2, tip),
        (half, shoulder),
        (half, top),
    ]
    return panel(outline, colour, y).moved(x=x)


def drips_along(length: float, top: float, longest: float, count: int, colour: Colour, y: float) -> Shape:
    width = length / count
    return join(
        drip((n + 0.5) * width - length / 2, top, width, longest * _RUNS[n % len(_RUNS)], colour, y)
        for n in range(count)
    )


def drips_round(radius: float, top: float, longest: float, sides: int, colour: Colour) -> Shape:
    """One on each face of a lathe with an even number of sides."""
    half_turn = np.pi / sides
    width, y = 2 * radius * np.sin(half_turn), -radius * np.cos(half_turn)
    ring = join(
        drip(0, top, width, longest * _RUNS[n % len(_RUNS)], colour, y).turned(z=360 * (n + 0.5) / sides)
        for n in range(sides)
    )
    return replace(ring, normals=unit(ring.points * (1, 1, 0)))


def droplet(x: float, z: float, radius: float, colour: Colour, y: float) -> Shape:
    """The factory's badge, on a wall that faces -Y."""
    bowl = [(radius * np.cos(a), radius * np.sin(a)) for a in np.radians(np.linspace(150, 390, 7))]
    return panel([(0, 2 * radius), *bowl], colour, y).moved(x=x, z=z)


def disc(x: float, z: float, radius: float, colour: Colour, y: float) -> Shape:
    rim = [(radius * np.cos(a), radius * np.sin(a)) for a in np.radians(np.arange(0, 360, 30))]
    return panel(rim, colour, y).moved(x=x, z=z)


def hazard_band(width: float, z: float, height: float, count: int, y: float) -> Shape:
    step = width / count
    return join(
        pane((n + 0.5) * step - width / 2, z, step, height, (GOLD, INK)[n % 2], y) for n in range(count)
    )


def tin(radius: float, height: float, label: Colour, top: Colour = TIN, sides: int = 8) -> Shape:
    profile = [(radius, height * share) for share in (0, 0.16, 0.84, 1)] + [(0, height)]
    return lathe(profile, [TIN, label, TIN, top], sides, 50)


def pipe(corners: list[Vector], radius: float, colour: Colour, sides: int = 6) -> Shape:
    """With an elbow at each corner."""
    points = np.array(corners, dtype=float)
    path = [points[0]]
    for before, corner, after in zip(points, points[1:], points[2:], strict=False):
        back, on = unit(before - corner) * radius * 2, unit(after - corner) * radius * 2
        path += [corner + back, corner + (back + on) * 0.29, corner + on]
    return tube([*path, points[-1]], radius, colour, sides)


def collar(at: Vector, along: Vector, radius: float, colour: Colour = TIN) -> Shape:
    return lathe([(radius, -0.25), (radius, 0.25)], colour, 6).aimed(along).moved(*at)


def truss(half_length: float, low: float, high: float, bays: int, radius: float, colour: Colour) -> Shape:
    """A flat girder along X."""
    stops = np.linspace(-half_length, half_length, bays + 1)
    zigzag = [(x, 0, (low, high)[n % 2]) for n, x in enumerate(stops)]
    chords = join(strut((-half_length, 0, z), (half_length, 0, z), radius * 1.5, colour) for z in (low, high))
    return chords + join(strut(start, end, radius, colour, 3) for start, end in pairwise(zigzag))


def tinted_where_white(shape: Shape) -> list[Node]:
    white = np.isclose(shape.colours, 1).all(axis=(1, 2))
    return [Node("body", shape.only(~white)), Node("paint", shape.only(white))]
