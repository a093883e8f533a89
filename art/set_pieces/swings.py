"""What swings. Each `bob` hangs from the origin, with its underside at the end of the simulation's arm."""

import numpy as np

from art.props.kit import panel, two_sided
from art.set_pieces.kit import (
    CREAM,
    DARK_WOOD,
    INK,
    PALE_WOOD,
    RED,
    ROPE,
    SLATE,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    a_frame,
    both_faces,
    drum,
    kit,
    pole,
    striped,
    striped_ring,
)
from art.shapes import Node, ellipsoid, join, lathe, rounded_hull, tube
from racer.sim.set_pieces.swing import ARM_M, HALF_LENGTH_M, HALF_WIDTH_M, LOWEST_M

_PIVOT_M = ARM_M + LOWEST_M


def log() -> list[Node]:
    radius, end = HALF_LENGTH_M, HALF_WIDTH_M + 0.1
    grain = [
        (radius - 0.03, 0),
        (radius - 0.03, end - 0.12),
        (0.84, end),
        (0.6, end),
        (0.52, end),
        (0.26, end),
        (0, end),
    ]
    half = lathe(grain, [WOOD, DARK_WOOD, PALE_WOOD, WOOD, PALE_WOOD, WOOD], 12, 40)
    band = striped_ring([(0.95, 0.85), (1.07, 0.9), (1.07, 1.6), (0.95, 1.65)])
    bark = (
        pole((0.95, 0, -length), (0.95, 0, length), 0.08, DARK_WOOD, 4).turned(z=51 * n)
        for n, length in enumerate((0.6, 0.35, 0.7, 0.45, 0.65, 0.3, 0.55))
    )
    trunk = (half + band).turned(y=90).paired() + join(bark).turned(y=90)
    sprig = tube([(0.1, 0, 0.8), (0.3, 0, 1.4), (0.31, 0, 1.42)], [0.24, 0.18, 0], WOOD, 6)
    leaf = ellipsoid((0.45, 0.1, 0.22), "#58c23a", 6, 4).turned(y=-30).moved(0.65, 0, 1.55)
    ropes = pole((0.15, 0, -0.5), (1.25, 0, 2 * radius - ARM_M), 0.14, ROPE, 5).paired()
    bob = (trunk + sprig + leaf).moved(z=radius - ARM_M) + ropes + drum(0.85, 1.5, SLATE).turned(x=90)
    return kit(**a_frame(_PIVOT_M, 3.6, [WOOD, WOOD], DARK_WOOD), bob=bob)


def ship() -> list[Node]:
    keel = [(x, y, 0.45) for x in (-0.9, 0.9) for y in (-0.2, 0.2)]
    deck = [(x, y, 1.25) for x in (-1.2, 1.2) for y in (-0.55, 0.55)] + [(-1.8, 0, 1.25), (1.8, 0, 1.25)]
    wale, below = rounded_hull(keel + deck, 0.45, RED).split(lambda p: p[..., 2] - 0.85)
    top, wale = wale.split(lambda p: p[..., 2] - 1.5)
    prow = tube([(1.7, 0, 1.2), (2.15, 0, 1.8), (2.2, 0, 2.4)], [0.45, 0.3, 0.18], RED, 6)
    prow += ellipsoid(0.32, YELLOW, 8, 5).moved(2.2, 0, 2.55)
    sail = rounded_hull(
        [
            (x, y, z)
            for x, y, z in (
                (-1.0, 0, 4.3),
                (1.0, 0, 4.3),
                (-1.3, 0, 2.4),
                (1.3, 0, 2.4),
                (0, -0.35, 3.2),
                (0, 0.35, 3.2),
            )
        ],
        0.1,
        WHITE,
        4,
        2,
    )
    sail = sail.painted(TEAL, lambda p: p[..., 2] - 2.9).painted(WHITE, lambda p: p[..., 2] - 3.6)
    flag = two_sided(panel([(0, 4.6), (1.1, 4.95), (0, 5.3)], RED))
    portholes = both_faces(
        join(drum(0.17, 0.3, CREAM, 6).turned(x=90).moved(x, -0.68, 0.58) for x in (-0.7, 0, 0.7))
    )
    boat = join(
        [below, striped(wale, width=0.5), top.coloured(PALE_WOOD), prow.paired(), sail, flag, portholes]
    )
    boat += pole((0, 0, 1.5), (0, 0, 5.3), 0.11, DARK_WOOD, 5)
    arms = tube(np.linspace((0.2, 0, -0.4), (1.75, 0, 1.5 - ARM_M), 2), 0.16, YELLOW, 6).paired()
    hub = drum(1.0, 1.5, YELLOW).turned(x=90) + drum(0.45, 1.8, INK, 8).turned(x=90)
    return kit(**a_frame(_PIVOT_M, 3.6, [RED, WHITE] * 4, YELLOW), bob=boat.moved(z=-ARM_M) + arms + hub)


MODELS = (log, ship)
