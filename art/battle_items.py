"""The items that only battles have: the pogo, the ball and the cloud."""

import numpy as np

from art.faces import Ball, grin
from art.item_model import ItemModel
from art.shapes import Shape, capsule, ellipsoid, join, lathe, tube
from art.toybox import GOLD, INK, RED, RUBBER, SLATE, STEEL, TINT, WHITE


def pogo() -> ItemModel:
    """It hangs from the origin, where its kart sits, and is 2 m long."""
    turn = np.linspace(0, 3.5 * 2 * np.pi, 39)
    radius = 0.52 - 0.22 * turn / turn[-1]
    path = np.c_[radius * np.cos(turn), radius * np.sin(turn), -0.2 - 1.4 * turn / turn[-1]]
    foot = [(0, -2.0), (0.24, -1.97), (0.36, -1.82), (0.33, -1.66), (0.2, -1.6), (0.07, -1.6), (0.07, -0.1)]
    stick = lathe(foot, [RUBBER, RED, RED, GOLD, GOLD, STEEL], 8, 50)
    seat = lathe(
        [(0, -0.2), (0.58, -0.17), (0.62, -0.08), (0.55, 0), (0, 0.02)], [SLATE, GOLD, GOLD, WHITE], 8
    )
    return ItemModel(stick + seat, tube(path, 0.09, TINT, 5), occluded=False)


def ball() -> ItemModel:
    """A metre in radius. It is a beach ball, and all but its white stripes have soaked up the paint."""
    whole = ellipsoid(1.0, TINT, 18, 10)
    x, y, z = whole.points.mean(axis=1).T
    is_a_cap = np.abs(z) > 0.93
    is_a_stripe = (np.floor(np.arctan2(x, y) / (2 * np.pi) * 18) % 3 < 1) & ~is_a_cap
    skin = Ball((0, 0, 0), (1.0, 1.0, 1.0), TINT)
    blots = [skin.spot((8 + 120 * n, 24 - 26 * n), (19, 13), TINT, 5, 30 * n, 9) for n in range(3)]
    body = whole.only(is_a_stripe).coloured(WHITE) + whole.only(is_a_cap).coloured(GOLD)
    paint = join([whole.only(~is_a_stripe & ~is_a_cap), *blots])
    return ItemModel(body.turned(y=35), paint.turned(y=35), roughness=0.2, occluded=False)


def cloud() -> ItemModel:
    """A metre in radius, white on top and heavy with paint below. It grins back at whoever threw it."""
    head = Ball((0, 0.1, 0.12), (0.58, 0.56, 0.5), WHITE)
    sides = (
        (-0.62, 0, -0.03, 0.39),
        (0.63, 0, -0.02, 0.4),
        (-0.3, -0.55, 0, 0.41),
        (0.33, -0.52, 0.03, 0.43),
    )
    puffs = join(ellipsoid((r, r, 0.85 * r), WHITE, 8, 5).moved(x, y, z) for x, y, z, r in sides)
    top, belly = (head.shape(10, 6) + puffs).split(lambda points: points[..., 2] + 0.09)
    eye = head.spot((21, 9), (6.5, 10), INK, 4, sides=8)
    face = eye.paired() + grin(head, -6, 15, 14).moved(y=0.012)
    return ItemModel(
        (top.graded("#c4ccf5", 0.35, -0.15) + face).turned(z=180),
        belly.turned(z=180),
        roughness=0.6,
        occluded=False,
    )


def handlebars() -> Shape:
    """For the pogo's icon, which has no kart on it."""
    grips = capsule((0.35, 0, 0.75), (0.7, 0, 0.75), 0.15, RED).paired()
    return (
        tube([(0, 0, 0), (0, 0, 0.75)], 0.1, STEEL)
        + tube([(-0.4, 0, 0.75), (0.4, 0, 0.75)], 0.1, STEEL)
        + grips
    )


def raindrops(*spots: tuple[float, float]) -> Shape:
    """For icons, each at its x and z."""
    drop = capsule((0, 0, 0), (0.1, 0, 0.26), 0.14, TINT, 8, end_radius=0.03)
    return join(drop.moved(x, 0, z) for x, z in spots)
