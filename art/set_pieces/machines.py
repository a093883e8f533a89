"""The press, the spring, and the lamp that gives their warnings."""

import numpy as np

from art.props.kit import panel
from art.set_pieces.kit import (
    CREAM,
    INK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    WHITE,
    drum,
    kit,
    pole,
    steel_frame,
    striped_slab,
)
from art.shapes import Node, Shape, box, join, lathe, rounded_box, tube
from racer.sim.set_pieces import press as pressing


def lamp() -> list[Node]:
    """A metre in radius. Its signs lie just in front of the glass."""
    housing = lathe([(0, -0.4), (1.22, 0.0), (1.0, 0.12)], INK, 14)
    glass = lathe([(1.0, 0.1), (0, 0.16)], WHITE, 14)
    bar = panel([(-0.72, -0.15), (0.72, -0.15), (0.72, 0.15), (-0.72, 0.15)], WHITE, -0.22)
    shaft = panel([(-0.2, -0.68), (0.2, -0.68), (0.2, 0.05), (-0.2, 0.05)], WHITE, -0.22)
    return kit(
        housing=housing.turned(x=90),
        lit_glass=glass.turned(x=90),
        lit_cross=bar.turned(y=45) + bar.turned(y=-45),
        lit_arrow=shaft + panel([(-0.6, 0.05), (0.6, 0.05), (0, 0.76)], WHITE, -0.22),
    )


def press() -> list[Node]:
    """The head is 5 m wide, and the rod a metre long."""
    length = 2 * pressing.HALF_LENGTH_M
    head = join(
        [
            striped_slab((5.0, length, 1.05), 0.0, 0.7),
            rounded_box((4.7, length - 0.3, 1.9), 0.45, RED, smooth=True)
            .moved(z=1.55)
            .graded("#ff7448", 1.2, 3.2),
            drum(1.05, 0.5, SLATE, 8).moved(z=2.6),
            rounded_box((1.3, 0.2, 0.5), 0.09, CREAM).moved(0, 0.12 - length / 2, 1.7),
        ]
    )
    barrel = [
        (0.6, 8.2),
        (1.25, 8.2),
        (1.25, 8.8),
        (1.05, 8.9),
        (1.05, 11.0),
        (1.2, 11.1),
        (1.2, 11.5),
        (0.7, 12.0),
        (0, 12.1),
    ]
    cylinder = lathe(barrel, [SLATE, SLATE, SLATE, RED, CREAM, CREAM, RED, RED], 9, 45)
    dial = drum(0.62, 0.3, WHITE).turned(x=90) + box((0.12, 0.1, 0.5), INK).moved(0, -0.17, 0.2).turned(y=40)
    pipe = tube(
        [(0.9, 0, 10.7), (1.6, 0, 10.8), (1.8, 0, 11.4), (1.8, 0, 12.0)], [0.2, 0.2, 0.2, 0.34], STEEL, 6
    )
    return kit(
        **steel_frame(TEAL, 8.8),
        head=head,
        rod=pole((0, 0, 0), (0, 0, 1), 0.55, STEEL, 10),
        cylinder=cylinder + dial.moved(0, -1.1, 9.9) + pipe,
    )


def spring() -> list[Node]:
    """It is 4 m across. The coil is a metre high, and the cushion sits on it."""
    turn = np.linspace(0, 3 * 2 * np.pi, 31)
    coil = tube(np.column_stack([1.25 * np.cos(turn), 1.25 * np.sin(turn), turn / turn[-1]]), 0.13, STEEL, 5)
    top = [(1.6, 0.3), (1.2, 0.4), (0.8, 0.47), (0.4, 0.51), (0, 0.52)]
    rim = lathe([(0, 0), (1.75, 0), (1.9, 0.14), (1.8, 0.3), (1.6, 0.3)], [SLATE, TEAL, TEAL, TEAL], 16)
    return kit(coil=coil, cushion=rim + lathe(top, [RED, WHITE, RED, WHITE], 16), lit_arrow=_chevron())


def _chevron() -> Shape:
    """Outlined, to show against both sky and road."""
    face = panel([(0, 0.45), (0, 1.0), (-1.1, 0.1), (-1.1, -0.45)], WHITE, -0.04)
    return (panel([(0, 0.3), (0, 1.15), (-1.22, 0.15), (-1.22, -0.7)], "#606080") + face).paired()


MODELS = (lamp, press, spring)
