"""What karts, drivers and items share: colours, the driving position, paint tins and the final bake."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from art.mesh import Colour, unit
from art.shapes import Node, Shape, join, lathe, shaded, trimmed

TINT = "#fafafa"  # for `paint` nodes, which the game multiplies by a paint colour
WHITE, CREAM, INK = "#ffffff", "#ffedc2", "#1b1226"
STEEL, SLATE, RUBBER = "#93a3c6", "#383a5c", "#221f2e"
GOLD, WOOD, BRISTLE = "#ff9e0a", "#b44f14", "#e6a852"
RED, ORANGE, PINK, BLUE, GREEN, VIOLET = "#f0201a", "#ff6a00", "#ff2382", "#0a8cff", "#3cc81e", "#7a24e6"

# One driving position, so that any driver fits any kart.
SEAT = np.array([0, -0.05, 0.45])
WHEEL_FROM_SEAT = np.array([0, 0.42, 0.33])
WHEEL_RADIUS = 0.17
WHEEL_PITCH = -25


def drips(radius: float, top: float, lengths: Sequence[float], colours: Sequence[Colour]) -> Shape:
    """Round-ended runs of paint, one down each flat side of a tin with as many sides as there are lengths."""
    sides = len(lengths)
    half, out = radius * np.tan(np.pi / sides), radius
    runs = []
    for side, length in enumerate(lengths):
        arc = [(half * np.cos(a), top - length - half * np.sin(a)) for a in np.linspace(0, np.pi, 5)]
        outline = [(x, out, z) for x, z in [(half, top), *arc, (-half, top)]]
        run = Shape.from_faces(outline, [(0, i, i + 1) for i in range(1, 6)], colours[side % len(colours)])
        runs.append(run.turned(z=360 * (side + 0.5) / sides))
    paint = join(runs)
    return replace(paint, normals=unit(paint.points * (1, 1, 0)))


def overflowing_tin(radius: float, height: float, lengths: Sequence[float]) -> tuple[Shape, Shape]:
    """An open tin standing on the origin, and the paint that brims over it."""
    sides, rim = len(lengths), radius * 1.08
    wall = [(0, 0), (rim, 0), (rim, 0.05), (radius, 0.06), (radius, height - 0.03)]
    tin = lathe(wall, [STEEL, STEEL, STEEL, WHITE], sides, 50)
    brim = [(radius, height - 0.06), (rim, height - 0.02), (radius, height + 0.02), (0, height + 0.05)]
    return tin, lathe(brim, TINT, sides, 80) + drips(radius, height - 0.04, lengths, [TINT])


def baked(
    nodes: Sequence[Node], fixed: Sequence[str], ground: float | None = None, reach: float = 0.3
) -> list[Node]:
    """Trimmed and shaded. Only the `fixed` nodes, which never move, may hide or shade one another."""
    finished = []
    for node in nodes:
        if node.shape:
            is_fixed = node.name in fixed
            others = join(
                n.shape for n in nodes if is_fixed and n.name in fixed and n is not node and n.shape
            )
            shape = shaded(trimmed(node.shape, others), others, ground if is_fixed else None, reach)
            node = replace(node, shape=shape)
        finished.append(node)
    return finished
