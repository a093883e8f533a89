"""What crosses the road, heading along +X, with its shed, its signal and a length of its way."""

import numpy as np

from art.mesh import Colour, unit
from art.set_pieces.kit import (
    BEAM_M,
    CREAM,
    DARK_WOOD,
    INK,
    PALE_WOOD,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
    both_faces,
    drum,
    eye,
    kit,
    pole,
    slab,
    striped,
    striped_ring,
    striped_slab,
)
from art.shapes import Node, Shape, box, capsule, ellipsoid, hull, join, rounded_box
from racer.sim.set_pieces.crossing import HALF_LENGTH_M, HALF_WIDTH_M

_GLASS, _SKIN = "#3f7fd0", "#a5d84a"
_SHED_M, _DOOR_M = 7.6, 4.0  # deep and high


def tram() -> list[Node]:
    length, width = 2 * HALF_WIDTH_M, 2 * HALF_LENGTH_M
    side = 0.12 - HALF_LENGTH_M
    windows = join(
        rounded_box((0.9, 0.16, 0.95), 0.07, _GLASS).moved(x, side + 0.1, 2.3)
        for x in (-1.68, -0.56, 0.56, 1.68)
    )
    wheel = drum(0.45, 0.25, INK, 10) + drum(0.2, 0.34, STEEL, 6)
    front = rounded_box((0.2, 1.7, 0.95), 0.08, _GLASS).moved(HALF_WIDTH_M - 0.3, 0, 2.3)
    front += ellipsoid(0.28, YELLOW, 8, 4).moved(HALF_WIDTH_M - 0.15, 0, 1.4)
    body = join(
        [
            striped_slab((length, width, 0.8), 0.25, 0.6),
            slab((length - 0.2, width - 0.2, 1.0), RED, 0.8, 0.25),
            slab((length - 0.5, width - 0.4, 1.5), CREAM, 1.6, 0.2),
            rounded_box((length, width, 0.55), 0.27, RED, smooth=True).moved(z=3.15),
            slab((3.2, 1.3, 0.4), CREAM, 3.35),
            both_faces(
                windows.graded("#a9e0ff", 1.9, 3.2)
                + wheel.turned(x=90).moved(1.5, -HALF_LENGTH_M, 0.45).paired()
            ),
            front.paired(),
        ]
    )
    sleepers = join(box((0.5, 2.9, 0.3), "#b08a68").moved(x, 0, -0.1) for x in (-1.5, -0.5, 0.5, 1.5))
    rails = both_faces(box((BEAM_M, 0.22, 0.3), SLATE).moved(0, 1.1, -0.04))
    arch = [
        (y, 4.5 + 1.7 * z)
        for y, z in zip(2.9 * np.cos(np.linspace(0, np.pi, 9)), np.sin(np.linspace(0, np.pi, 9)), strict=True)
    ]
    return kit(body=body, way=sleepers + rails, **_stop("#e2795a", TEAL, arch))


def tortoise() -> list[Node]:
    """Each part named `feet...` is two that step together."""
    radii, centre = np.array([1.85, HALF_LENGTH_M - 0.05, 1.75]), np.array([-0.4, 0, 0.95])
    dome = ellipsoid(radii, "#2c7a45", 14, 8).split(lambda p: p[..., 2])[0]
    ways = [(0, 0, 1)] + [
        (np.cos(a), np.sin(a), up)
        for up, count in ((1.15, 5), (0.36, 9))
        for a in np.arange(count) * 2 * np.pi / count
    ]
    plate = drum(0.3, 0.14, "#f0a63a", 6)
    plates = join(plate.aimed(way).moved(*unit(way) * 0.97) for way in ways).scaled(*radii)
    rim = striped_ring([(0, -0.45), (0.95, -0.4), (1.08, -0.15), (1.05, 0.1), (0.95, 0.2)], 20).scaled(
        radii[0], radii[1], 1
    )
    head = ellipsoid((0.75, 0.66, 0.62), _SKIN, 10, 6).moved(2.1, 0, 1.65)
    face = both_faces(
        eye(0.29, (2.25, 0.42, 1.98), (0.55, 0.8, 0.1))
        + ellipsoid((0.17, 0.08, 0.12), "#ff8f8f", 6, 3).moved(2.25, 0.62, 1.5)
    )
    body = join(
        [
            (dome + plates + rim).moved(*centre),
            capsule((1.0, 0, 0.9), (1.9, 0, 1.45), 0.4, _SKIN),
            head,
            face,
            capsule((-2.2, 0, 0.75), (-2.7, 0, 0.6), 0.22, _SKIN, 6, 0.06),
        ]
    )
    foot = capsule((0, 0, 0.35), (0, 0, 0.7), 0.42, _SKIN)
    stones = join(
        drum(0.72, 0.3, "#a58a62", 7).turned(z=40 * n).moved(n - 1.5, 0.7 * (-1) ** n, -0.08)
        for n in range(4)
    )
    gable = [(3.1, 4.2), (3.1, 4.6), (0, 7.0), (-3.1, 4.6), (-3.1, 4.2)]
    feet = foot.moved(0.65, 0.9) + foot.moved(-1.45, -0.9)
    return kit(
        body=body, feet=feet, feet_too=feet.scaled(1, -1, 1), way=stones, **_stop(PALE_WOOD, "#4fae45", gable)
    )


def _stop(wall: Colour, roof: Colour, gable: list[tuple[float, float]]) -> dict[str, Shape]:
    """The shed's dark doorway is at X = 0, and its shutter hangs from the origin."""
    cover = hull([(x, y, z) for x in (0.45, -_SHED_M - 0.3) for y, z in gable], roof)
    window = drum(0.75, 0.2, WHITE, 10) + drum(0.55, 0.3, _GLASS, 10)
    windows = join(window.turned(x=90).moved(x, 2.45, 2.8) for x in (-2.4, -5.4))
    shed = join(
        [
            slab((_SHED_M, 4.9, 4.0), wall, 0.7, 0.12).moved(x=-_SHED_M / 2),
            slab((_SHED_M + 0.1, 5.2, 3.8), DARK_WOOD if wall == PALE_WOOD else SLATE, -2.8).moved(
                x=-_SHED_M / 2 - 0.06
            ),
            box((0.1, 3.7, _DOOR_M + 0.3), "#120e22").moved(0, 0, _DOOR_M / 2 - 0.15),
            cover,
            both_faces(
                windows
                + striped(
                    box((0.6, 0.7, _DOOR_M + 0.6), YELLOW).moved(-0.1, 2.2, _DOOR_M / 2), (1, 1, 1), 0.8
                )
            ),
            window.turned(y=90).scaled(0.75).moved(0.45, 0, 5.25),
        ]
    )
    slats = (
        box((0.1, 3.7, 0.74), colour).moved(0.12, 0, -0.4 - 0.8 * n)
        for n, colour in enumerate([WHITE, roof] * 2 + [WHITE])
    )
    blade = (
        box((2.6, 0.12, 0.42), WHITE)
        .painted(RED, lambda p: p[..., 0] - 0.85)
        .painted(RED, lambda p: -p[..., 0] - 0.85)
    )
    signal = join(
        [
            pole((0, 0.3, -2.5), (0, 0.3, 6.0), 0.16, WOOD, 6),
            box((1.6, 0.15, 0.3), INK).moved(0, 0.2, 3.9),
            blade.turned(y=35).moved(0, 0.08, 5.6),
            blade.turned(y=-35).moved(0, 0.0, 5.6),
        ]
    )
    return {"shed": shed, "shutter": join(slats), "signal": signal}


MODELS = (tram, tortoise)
