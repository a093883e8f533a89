"""Trees, plants, rocks and clouds."""

import numpy as np

from art.props.kit import (
    DARK_WOOD,
    GOLD,
    RED,
    WHITE,
    WOOD,
    finished,
    lit_from_above,
    panel,
    puff,
    strut,
    two_sided,
)
from art.shapes import Node, Shape, hull, join, lathe, loft, tube

LEAF_SHADE = "#7f9fae"  # multiplies the tint: cool underneath, full colour on top
STRATA = ("#c9583a", "#e98a4e", "#d4663f", "#f6b877", "#e07c48", "#f3a763")


def round_tree() -> list[Node]:
    crown = puff((2.7, 2.7, 2.3), (0, 0, 5.2), sides=8, rings=5)
    crown += puff(1.7, (1.9, 0.5, 3.9), sides=6) + puff(1.6, (-1.7, -0.8, 4.1), sides=6)
    trunk = lathe([(0.6, -1), (0.3, 3.6)], DARK_WOOD, 5, 100)
    return finished(body=trunk, paint=crown.graded(LEAF_SHADE, 6.2, 2.2))


def cypress() -> list[Node]:
    crown = lathe([(0.3, -0.6), (1.25, 1.6), (1.2, 3.8), (0.7, 6.4), (0, 8.2)], WHITE, 6, 100)
    return finished(paint=crown.graded(LEAF_SHADE, 6, 0))


def pine_tiers(top: str, hem: str) -> Shape:
    tiers = ((3.0, 1.5, 4.2), (2.3, 4.0, 3.7), (1.6, 6.3, 3.5))
    return join(
        lathe([(0, z + 0.3), (radius, z), (0, z + height)], top, 7, 60)
        .graded(hem, z + height * 0.8, z)
        .turned(z=z * 31)
        for radius, z, height in tiers
    )


def pine() -> list[Node]:
    return finished(body=lathe([(0.5, -1), (0.35, 2)], DARK_WOOD, 4, 100), paint=pine_tiers(WHITE, "#a9bfc4"))


def snowy_pine() -> list[Node]:
    caps = join(
        lathe([(radius, z), (0, z + height)], WHITE, 7, 60).turned(z=turn * 31)
        for radius, z, height, turn in ((2.6, 2.25, 3.6, 1.5), (1.9, 4.8, 3.0, 4.0), (1.25, 7.2, 2.8, 6.3))
    )
    tree = lathe([(0.5, -1), (0.35, 2)], DARK_WOOD, 4, 100) + pine_tiers("#2f9483", "#237a78") + caps
    return finished(body=tree)


def palm() -> list[Node]:
    trunk = tube([(0, 0, -1), (0.1, 0, 2.5), (0.5, 0, 5), (1.1, 0, 7)], [0.42, 0.3, 0.25, 0.22], WOOD, 5)
    outline = [(0, 0, 0), (1.7, -0.75, 0.5), (1.7, 0, 0.95), (1.7, 0.75, 0.5), (3.7, 0, -0.8)]
    frond = Shape.from_faces(outline, [(0, 1, 2), (0, 2, 3), (1, 4, 2), (2, 4, 3)], "#2f9e4c")
    frond = two_sided(frond.graded("#8bdc4c", 0, 3.5, axis=0))
    crown = frond.ringed(5) + frond.scaled(0.75).turned(y=-30, z=36).ringed(3)
    return [Node("body", trunk + crown.moved(1.1, 0, 7))]


def bush() -> list[Node]:
    leaves = puff((1.2, 1.2, 1.0), (0, 0, 0.45), sides=7) + puff(0.8, (1.0, 0.3, 0.3), sides=5, rings=3)
    return finished(paint=leaves.graded(LEAF_SHADE, 1.2, -0.2))


def _blades(count: int, colour: str) -> Shape:
    blade = panel([(-0.12, -0.1), (0.12, -0.1), (0, 0.75)], colour).graded("#8fa08a", 0.6, -0.1)
    return lit_from_above(two_sided(blade.turned(x=24).moved(y=-0.1)).ringed(count))


def tuft() -> list[Node]:
    return [Node("paint", _blades(5, WHITE))]


def flowers() -> list[Node]:
    head = lathe([(0, -0.1), (0.24, 0.04), (0, 0.12)], WHITE, 5, 100)
    heads = join(head.moved(*at) for at in ((0.3, 0, 0.62), (-0.25, 0.25, 0.5), (-0.1, -0.3, 0.75)))
    return [Node("body", _blades(4, "#55b948")), Node("paint", heads)]


def toadstool() -> list[Node]:
    cap = lathe([(0, 1.2), (1.2, 1.1), (0.95, 1.75), (0, 2.1)], RED, 8, 70)
    spot = lathe([(0.22, 0), (0, 0.07)], WHITE, 5).moved(z=1.13).turned(y=50).moved(z=0.93)
    return finished(0.8, body=lathe([(0.5, -0.4), (0.32, 1.25)], "#fff0d0", 6) + cap + spot.ringed(5))


def cactus() -> list[Node]:
    stem = lathe([(0.5, -0.6), (0.58, 4.2), (0.38, 4.8), (0, 5)], WHITE, 6, 100)
    arm = tube(
        [(0.2, 0, 0), (1.1, 0, 0.1), (1.4, 0, 0.6), (1.4, 0, 1.7), (1.4, 0, 2.05)],
        [0.34, 0.36, 0.38, 0.36, 0],
        WHITE,
        5,
    )
    plant = stem + arm.moved(z=1.5) + arm.scaled(0.9).turned(z=170).moved(z=2.3)
    bloom = lathe([(0, 4.9), (0.3, 5.2), (0, 5.25)], "#ff6f9c", 4)
    return finished(0.8, body=bloom, paint=plant.graded(LEAF_SHADE, 4, -1))


def barrel_cactus() -> list[Node]:
    body = puff((0.6, 0.6, 0.65), (0, 0, 0.4), "#55b062", 6).graded("#2f7f5e", 0.9, 0)
    return [Node("body", body + lathe([(0, 0.95), (0.25, 1.2), (0, 1.22)], GOLD, 4))]


def boulder() -> list[Node]:
    points = np.random.default_rng(4).normal(size=(22, 3))
    points *= (1.6, 1.3, 1.2) / np.linalg.norm(points, axis=1, keepdims=True)
    return [Node("paint", hull(points, WHITE, 28).moved(z=0.45).graded("#a79cb4", 1.4, -0.4))]


def _stack(profile: list[tuple[float, float]], sides: int, seed: int) -> Shape:
    """Beds of sandstone, each a little out of round."""
    random = np.random.default_rng(seed)
    angles = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    lumps = random.uniform(0.82, 1.15, sides)
    rings = [
        np.column_stack([np.cos(angles) * reach, np.sin(angles) * reach, np.full(sides, z)])
        for radius, z in profile
        for reach in [radius * lumps * random.uniform(0.94, 1.06, sides)]
    ]
    return loft(rings, [STRATA[band % len(STRATA)] for band in range(len(profile) - 1)], 45)


def rock_tower() -> list[Node]:
    tall = _stack([(4.6, -3), (3.3, 2.5), (3.1, 6), (2.4, 6.6), (2.3, 9.5), (1.8, 12), (0, 12.2)], 5, 1)
    short = _stack([(3, -3), (2.1, 2.5), (1.6, 6.2), (0, 6.4)], 5, 3).moved(3.2, 1)
    return finished(body=tall + short)


def butte() -> list[Node]:
    profile = [(24.0, -12.0), (14, 7), (12, 12), (11.6, 20), (10.4, 23), (10.8, 31), (9, 34), (0, 35)]
    return finished(6, body=_stack(profile, 9, 2))


def snowman() -> list[Node]:
    mound = lathe([(1.9, -2.4), (0.8, 0.1)], WHITE, 5, 100)
    snow = mound + puff(1.1, (0, 0, 0.7)) + puff(0.75, (0, 0, 2.1))
    hat = lathe([(0.75, 2.6), (0.45, 2.72), (0.45, 3.4), (0, 3.4)], "#33305a", 6)
    scarf = lathe([(0.75, 1.45), (0.68, 1.8)], RED, 7)
    nose = tube([(0, -0.6, 2.15), (0, -1.3, 2.1)], [0.14, 0], "#ff8a2a", 4)
    arms = strut((0.8, 0, 1.2), (1.9, 0, 2), 0.06, DARK_WOOD, 3).paired()
    return finished(0.6, body=snow + hat + scarf + nose + arms)


def cloud() -> list[Node]:
    """Flat underneath. The sky colours it."""
    puffs = ((0, 0.25, 1.0), (1.15, 0.1, 0.75), (-1.1, 0.1, 0.68), (2.0, 0, 0.45), (-1.85, 0, 0.4))
    heap = join(puff(radius, (x, 0, z), sides=10, rings=6) for x, z, radius in puffs)
    flattened = np.maximum(heap.points, (-np.inf, -np.inf, -0.12))
    return finished(paint=Shape(flattened, heap.normals, heap.colours))


PROPS = (
    *(round_tree, cypress, pine, snowy_pine, palm, bush, tuft, flowers, toadstool),
    *(cactus, barrel_cactus, boulder, rock_tower, butte, snowman, cloud),
)
