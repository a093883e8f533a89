"""What rolls, each about its own middle, and the hopper that drops it."""

import numpy as np

from art.mesh import Array, unit
from art.set_pieces.kit import DARK_WOOD, PALE_WOOD, WOOD, a_frame, kit, pole, striped_ring
from art.shapes import Node, Shape, capsule, ellipsoid, hull, join, lathe, tube
from racer.sim.set_pieces.boulders import DROP_M, RADIUS_M


def hopper() -> list[Node]:
    """The funnel hides a boulder that has not yet begun to fall."""
    mouth = DROP_M - 1.2
    staves = [(1.7, 0.7), (2.0, 2.0), (2.08, 2.3), (2.6, 4.2), (2.8, 4.3), (2.8, 4.7), (0, 4.7)]
    funnel = lathe(staves, [WOOD, DARK_WOOD, PALE_WOOD, DARK_WOOD, DARK_WOOD, DARK_WOOD], 12, 25)
    lip = striped_ring([(1.55, 0), (1.9, 0), (1.9, 0.8), (1.6, 0.9)]) + lathe(
        [(0, 0.3), (1.55, 0)], "#120e22", 16
    )
    return kit(**a_frame(DROP_M + 1.0, 3.2, [WOOD, WOOD], DARK_WOOD), funnel=(funnel + lip).moved(z=mouth))


def rock() -> list[Node]:
    chance = np.random.default_rng(4)
    corners = (
        unit(_spread(46) + chance.normal(0, 0.07, (46, 3))) * RADIUS_M * chance.uniform(0.98, 1.1, (46, 1))
    )
    stone = hull(corners, "#96788c", crease=0)
    tones = chance.uniform(0.7, 1.25, (len(stone), 1, 1))
    chips = join(
        ellipsoid((0.36, 0.3, 0.16), "#dcc3b0", 5, 2).aimed(way).moved(*way * RADIUS_M * 0.96)
        for way in _spread(9)
    )
    return kit(ball=Shape(stone.points, stone.normals, stone.colours * tones) + chips)


def orange() -> list[Node]:
    peel = ellipsoid(RADIUS_M, "#ff7a0a", 16, 10).graded("#ffa51f", -0.4, RADIUS_M)
    dimples = join(
        ellipsoid((0.08, 0.08, 0.03), "#d95500", 5, 2).aimed(way).moved(*way * RADIUS_M * 0.99)
        for way in _spread(26)
    )
    leaf = ellipsoid((0.62, 0.32, 0.08), "#35a83a", 8, 4).turned(y=18).moved(0.6, 0, RADIUS_M - 0.06)
    stalk = capsule((0, 0, RADIUS_M - 0.1), (0, 0, RADIUS_M + 0.08), 0.12, DARK_WOOD, 6)
    return kit(ball=(peel + dimples + leaf + leaf.turned(z=130) + stalk).turned(y=20))


def snowball() -> list[Node]:
    """Blue in its hollows, and stuck with what it has rolled over, so that it shows against snow."""
    lumps = _spread(17)

    def lumpiness(points: Array) -> Array:
        nearest: Array = (unit(points) @ lumps.T).max(axis=-1)
        return np.clip((nearest - 0.86) / 0.14, 0, 1)

    ball = ellipsoid(RADIUS_M, "#8fbcf5", 18, 12).blended("#ffffff", lambda p: 1.3 * lumpiness(p))
    ball = ball.warped(lambda p: p * (0.9 + 0.14 * lumpiness(p))[..., None], 80)
    twig = pole((0, 0, 1.1), (0.15, 0, 1.85), 0.07, DARK_WOOD, 4) + pole(
        (0.08, 0, 1.5), (-0.25, 0, 1.8), 0.05, DARK_WOOD, 4
    )
    carrot = tube([(0, 0, 1.1), (0, 0, 2.0)], [0.24, 0], "#ff7a0a", 6)
    stuck = ((twig if n % 2 else carrot).aimed(way) for n, way in enumerate(_spread(5)[:, ::-1]) if n != 2)
    return kit(ball=join([ball, *stuck]))


def _spread(count: int) -> Array:
    """Directions evenly over a ball."""
    z = 1 - 2 * (np.arange(count) + 0.5) / count
    turn = np.arange(count) * np.pi * (3 - 5**0.5)
    return np.column_stack([np.cos(turn) * np.sqrt(1 - z * z), np.sin(turn) * np.sqrt(1 - z * z), z])


MODELS = (hopper, rock, orange, snowball)
