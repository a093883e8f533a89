"""The spectators: animals with their paws in the air, in the crews' colours."""

from typing import NamedTuple

import numpy as np

from art.mesh import Colour
from art.props.kit import CREAM, INK, PAINTS, WHITE, WOOD, block, pane, panel, puff, strut, two_sided
from art.shapes import Node, Shape, join, lathe

# The game makes each cell of this grid jump at its own moment, so an animal keeps within one.
SEAT_M, ROW_M = 1.6, 1.5

_POINTED = [(0.08, 1.42), (0.42, 1.25), (0.42, 1.85)]
_ROUND = [(0.16, 1.42), (0.36, 1.28), (0.56, 1.42), (0.52, 1.66), (0.26, 1.68)]
_TALL = [(0.1, 1.45), (0.28, 1.42), (0.4, 1.95), (0.28, 2.2), (0.12, 1.95)]
_FLOPPY = [(0.34, 1.45), (0.42, 0.85), (0.62, 0.9), (0.58, 1.35)]


class _Kind(NamedTuple):
    fur: Colour
    ear: list[tuple[float, float]]
    ear_fur: Colour
    muzzle: Colour = CREAM


KINDS = (
    _Kind("#ff8a3c", _POINTED, "#c4501e"),
    _Kind("#fff0d8", _TALL, "#ffc4d0", WHITE),
    _Kind("#a9714b", _ROUND, "#85512f"),
    _Kind("#ffb3c4", _POINTED, "#ff8fa8", "#ff8fa8"),
    _Kind(WHITE, _ROUND, INK, "#e4e0f0"),
    _Kind("#e8b878", _FLOPPY, "#85512f"),
    _Kind("#a89cd0", _ROUND, "#ffb3c4"),
)


def spectator(random: np.random.Generator) -> Shape:
    """It stands on Z = 0 and faces -Y."""
    kind, colour = KINDS[random.integers(len(KINDS))], PAINTS[random.integers(len(PAINTS))]
    figure = lathe([(0.42, -0.4), (0.38, 0.4), (0.2, 0.8)], colour, 5, 100) + puff(
        0.47, (0, 0, 1.12), kind.fur, 6, 4
    )
    figure += two_sided(panel(kind.ear, kind.ear_fur, -0.05)).paired()
    figure += pane(0.17, 1.15, 0.11, 0.17, INK, -0.45).paired()
    figure += panel([(-0.2, 0.97), (0, 0.82), (0.2, 0.97), (0, 1.12)], kind.muzzle, -0.47)
    figure += panel([(0, 0.98), (0.07, 1.08), (-0.07, 1.08)], INK, -0.48)
    figure += strut((0.25, 0, 0.55), (0.62, -0.15, 1.15), 0.1, kind.fur, 3).paired()
    if random.random() < 0.4:
        figure += two_sided(
            pane(0.62, 1.1, 0.05, 1.1, WHITE, -0.16)
            + panel([(0.6, 1.75), (0.6, 2.2), (0.0, 2.0)], colour, -0.16)
        )
    return figure


def fans() -> list[Node]:
    """A few on a bench, for the outside of a corner."""
    random = np.random.default_rng(5)
    crowd = join(spectator(random).moved(seat * SEAT_M, 0, 1.2) for seat in (-1, 0, 1))
    return [Node("body", block((4.8, 1.2, 3.2), WOOD, z=-2)), Node("crowd", crowd)]


PROPS = (fans,)
