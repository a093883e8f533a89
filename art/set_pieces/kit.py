"""What the set pieces share: colours, hazard stripes, and the frames that stand astride the road."""

from itertools import pairwise

import numpy as np

from art.mesh import Colour, Vector, face_normals, unit
from art.shapes import Node, Shape, box, ellipsoid, join, lathe, rounded_box, shaded, trimmed, tube

YELLOW, INK, WHITE, CREAM = "#ffc81f", "#26203f", "#ffffff", "#fff1d2"
RED, TEAL, VIOLET, STEEL, SLATE = "#f03a2e", "#17a5b5", "#8552e0", "#c3cee6", "#565a86"
WOOD, DARK_WOOD, PALE_WOOD, ROPE = "#c47f40", "#7c4626", "#f6d596", "#ecd3a0"

BEAM_M = 4.0


def kit(**parts: Shape) -> list[Node]:
    """Each part is shaded alone, since they move apart. The game colours `paint...` and `lit_...`."""
    return [
        Node(name, shape if name.startswith(("paint", "lit_")) else _baked(shape))
        for name, shape in parts.items()
    ]


def _baked(shape: Shape) -> Shape:
    return shaded(trimmed(shape), reach=0.6, strength=0.45, rays=24)


def striped(shape: Shape, across: Vector = (1, 0, 1), width: float = 0.6) -> Shape:
    """In yellow and ink, changing wherever a point's product with `across` passes a multiple of `width`."""
    steps = shape.points @ np.asarray(across, dtype=float) / width
    stripes = []
    for step in range(int(np.floor(steps.min())), int(np.ceil(steps.max()))):
        shape, stripe = shape.split(lambda p, edge=(step + 1) * width: p @ np.asarray(across) - edge)  # type: ignore[misc]
        stripes.append(stripe.coloured(INK if step % 2 else YELLOW))
    return join(stripes)


def striped_slab(size: Vector, z: float, width: float) -> Shape:
    """Only its upright sides are striped, since the rest would cost many triangles."""
    block = slab(size, INK, z)
    upright = np.abs(unit(face_normals(block.points))[:, 2]) < 0.1
    return striped(block.only(upright), width=width) + block.only(~upright)


def striped_ring(profile: list[tuple[float, float]], sides: int = 16) -> Shape:
    """Turned about Z, with its sides yellow and ink by turns."""
    ring = lathe(profile, YELLOW, sides)
    x, y, _ = ring.points.mean(axis=1).T
    dark = np.floor(np.arctan2(x, y) / (2 * np.pi) * sides) % 2 == 1
    return ring.only(~dark) + ring.only(dark).coloured(INK)


def slab(size: Vector, colour: Colour, z: float = 0.0, bevel: float = 0.15) -> Shape:
    """A rounded box with its underside at a height."""
    return rounded_box(size, bevel, colour).moved(z=z + size[2] / 2)


def pole(start: Vector, end: Vector, radius: float, colour: Colour, sides: int = 8) -> Shape:
    return tube([start, end], radius, colour, sides)


def drum(radius: float, length: float, colour: Colour, sides: int = 12) -> Shape:
    """A bevelled cylinder along Z, centred on the origin."""
    half, bevel = length / 2, min(radius, length) * 0.22
    rim = [(radius - bevel, -half), (radius, bevel - half), (radius, half - bevel), (radius - bevel, half)]
    return lathe([(0, -half), *rim, (0, half)], colour, sides, 50)


def both_faces(shape: Shape) -> Shape:
    return shape + shape.scaled(1, -1, 1)


def eye(radius: float, at: Vector, looking: Vector) -> Shape:
    pupil = ellipsoid((radius * 0.58, radius * 0.58, radius * 0.35), INK, 8, 3).moved(z=radius * 0.78)
    return (ellipsoid(radius, WHITE, 8, 5) + pupil).aimed(looking).moved(*at)


def footing(width: float, length: float, colour: Colour = SLATE) -> Shape:
    """It goes well into the ground, and has a bracket under the road for where there is no ground."""
    return slab((width, length, 3.6), colour, -2.8, 0.2) + box((2.4, length * 0.6, 0.9), colour).moved(
        1.4, 0, -1.0
    )


def steel_frame(colour: Colour, underside: float) -> dict[str, Shape]:
    top = underside + 1.5
    leg = join(
        [
            footing(1.7, 2.3),
            striped(box((1.35, 1.75, 1.5), YELLOW).moved(z=1.5), (1, 1, 1), 0.8),
            slab((1.15, 1.5, top - 2.0), colour, 2.0, 0.25),
            slab((1.7, 2.0, 2.1), CREAM, underside - 0.3, 0.3),
            drum(0.42, 2.3, RED, 8).turned(x=90).moved(z=underside + 0.75),
            pole((0.2, 0, underside - 2.2), (2.2, 0, underside + 0.1), 0.3, colour, 6),
        ]
    )
    half = BEAM_M / 2
    chords = (
        pole((-half, 0, z), (half, 0, z), 0.34, colour, 6).scaled(1, 1.7, 1)
        for z in (underside + 0.2, top - 0.1)
    )
    knees = [
        (x, 0, top - 0.1 if n % 2 else underside + 0.2) for n, x in enumerate(np.linspace(-half, half, 5))
    ]
    web = (pole(a, b, 0.17, CREAM, 4) for a, b in pairwise(knees))
    return {"leg": leg, "beam": join([*chords, *web])}


def a_frame(height: float, spread: float, bands: list[str], joint: Colour) -> dict[str, Shape]:
    """Its legs lean together from ahead and behind, and its beam lies where they meet."""
    foot, top = np.array([0, spread, 0.0]), np.array([0, 0, height])
    shank = tube(np.linspace(foot, top, len(bands) + 1), 0.5, bands, 8)
    rung = 0.62
    leg = join(
        [
            both_faces(shank + footing(1.6, 1.8).moved(y=spread)),
            pole(foot * (1 - rung) + top * rung, -foot * (1 - rung) + top * rung, 0.3, bands[-1], 6),
            ellipsoid(1.05, joint, 10, 6).moved(z=height),
        ]
    )
    path = np.linspace((-BEAM_M / 2, 0, height), (BEAM_M / 2, 0, height), 3)
    return {"leg": leg, "beam": tube(path, 0.55, bands[:2], 8)}
