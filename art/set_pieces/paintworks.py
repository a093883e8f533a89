"""The vat that pours paint, and the cloud that washes it away."""

from art.props.kit import panel, two_sided
from art.set_pieces.kit import CREAM, INK, RED, SLATE, STEEL, VIOLET, WHITE, drum, eye, kit, pole, steel_frame
from art.shapes import Node, capsule, ellipsoid, join, lathe, torus, tube
from art.toybox import TINT, drips

# Across, along and up, and the radius.
_PUFFS = (
    *((0, 0, 1.0, 3.6), (-3.8, 0.4, 0.6, 2.9), (3.9, 0.2, 0.7, 3.0), (-6.7, 0, -0.1, 2.0)),
    *((6.9, 0.3, -0.1, 2.0), (-1.8, 0.8, 3.2, 2.4), (2.0, 1.0, 3.0, 2.1), (0, 3.0, 0.2, 3.0)),
)


def vat() -> list[Node]:
    """The tin and its `paint` tip about the origin, where the yoke holds them. The stream is a metre long."""
    radius, half = 1.75, 1.7
    wall = [
        (0, -half),
        (radius + 0.1, -half),
        (radius + 0.1, 0.25 - half),
        (radius, 0.3 - half),
        (radius, half),
    ]
    tin = lathe(wall, [STEEL, STEEL, STEEL, WHITE], 14, 40) + drum(0.3, 2 * radius + 1.2, SLATE, 8).turned(
        y=90
    )
    tin += torus(radius, 0.22, STEEL, 14, 5).moved(z=half)
    ripples = [
        (radius, half + 0.05),
        (1.25, half + 0.25),
        (1.1, half + 0.1),
        (0.6, half + 0.35),
        (0.45, half + 0.2),
    ]
    brim = lathe([*ripples, (0, half + 0.45)], [TINT, "#cfcfcf", TINT, "#cfcfcf", TINT], 14, 80)
    lengths = [0.9, 0.4, 1.3, 0.6, 1.0, 0.3, 1.2, 0.7, 0.35, 1.1, 0.5, 1.35, 0.45, 0.8]
    label = lathe([(radius + 0.04, -1.15), (radius + 0.04, -0.45)], TINT, 14)
    arm = pole((radius + 0.45, 0, 0), (radius + 0.45, 0, 3.2), 0.22, CREAM, 6) + drum(0.6, 0.4, RED).turned(
        y=90
    ).moved(radius + 0.45)
    crest = join(
        ellipsoid(size, TINT, 8, 5).moved(*at)
        for size, at in (
            ((1.3, 2.6, 0.5), (0, -2.2, 0)),
            ((0.85, 1.0, 0.85), (-0.45, -0.7, 0.2)),
            ((0.8, 0.9, 0.7), (0.55, -0.5, 0.15)),
        )
    )
    return kit(
        **steel_frame(VIOLET, 9.6),
        yoke=arm.paired(),
        tin=tin,
        paint=brim + drips(radius + 0.01, half, lengths, [TINT]) + label,
        stream=tube(
            [(0, 0, -1), (0, 0, -0.93), (0, 0, -0.5), (0, 0, -0.1), (0, 0, 0)],
            [1.1, 0.5, 0.45, 0.7, 0.6],
            TINT,
        ),
        crest=crest,
    )


def cloud() -> list[Node]:
    """18 m across, with a cross face. The bolt hangs from the origin."""
    puffs = join(ellipsoid((r, r, r * 0.8), "#4d5080", 10, 6).moved(x, y, z) for x, y, z, r in _PUFFS)
    brow = capsule((0.5, -3.55, 1.55), (2.0, -3.1, 2.1), 0.2, INK, 5)
    mouth = tube(
        [(-0.7, -3.3, -0.45), (-0.3, -3.5, -0.15), (0.3, -3.5, -0.15), (0.7, -3.3, -0.45)], 0.14, INK, 5
    )
    face = (eye(0.7, (1.2, -3.0, 1.0), (-0.1, -1, -0.3)) + brow).paired() + mouth
    upper = panel([(-1.1, -3.4), (0.2, -3.4), (1.2, 0), (-0.2, 0)], WHITE)
    lower = panel([(-0.9, -7.0), (1.2, -2.6), (-0.1, -2.6)], WHITE)
    return kit(cloud=puffs.graded("#a7aed6", -0.5, 5.0) + face, lit_bolt=two_sided(upper + lower))


MODELS = (vat, cloud)
