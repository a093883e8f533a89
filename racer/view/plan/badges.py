"""The small pictures that stand for things on a plan, and for the tools that make them."""

from itertools import pairwise

import numpy as np

from racer.geometry import Floats
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.plan.canvas import Canvas

PAD, RAMP, BOX, BANK = rgb("#ff9a1f"), rgb("#38d0ff"), rgb("#e455ff"), style.PINK

_CHEVRONS = [((x - 0.2, y), (x + 0.2, 0.0)) for x in (-0.22, 0.26) for y in (-0.45, 0.45)]
_WEDGE = [((-0.55, -0.3), (0.45, 0.4)), ((0.45, 0.4), (0.45, -0.3)), ((0.45, -0.3), (-0.55, -0.3))]
_ARROWS = [
    ((-0.6, 0.0), (0.6, 0.0)),
    *(((0.62 * x, 0.0), (0.3 * x, y)) for x in (-1, 1) for y in (-0.3, 0.3)),
]
_SQUARE = [(0.0, 0.55), (0.55, 0.0), (0.0, -0.55), (-0.55, 0.0)]
_LEAP = [(-0.6, -0.3), (-0.3, 0.25), (0.0, 0.4), (0.3, 0.25), (0.6, -0.3)]
_BADGES: dict[str, tuple[Colour, object]] = {
    "road": (style.CREAM, [((-0.55, 0.0), (0.55, 0.0)), ((0.0, -0.55), (0.0, 0.55))]),
    "width": (style.GREEN, _ARROWS),
    "height": (style.GOLD, np.array(_ARROWS)[..., ::-1]),
    "bank": (BANK, [((-0.6, -0.3), (0.6, 0.3)), ((-0.6, -0.35), (0.6, -0.35))]),
    "pad": (PAD, _CHEVRONS),
    "boxes": (BOX, list(zip(_SQUARE, np.roll(_SQUARE, 1, axis=0), strict=True))),
    "ramp": (RAMP, _WEDGE),
    "jump": (RAMP, list(pairwise(_LEAP))),
    "shortcut": (
        style.BRONZE,
        [((0.0, -0.6), (0.0, 0.0)), ((0.0, 0.0), (-0.4, 0.5)), ((0.0, 0.0), (0.4, 0.5))],
    ),
    "trouble": (style.RED, [((0.0, 0.6), (0.0, -0.12)), ((0.0, -0.38), (0.0, -0.6))]),
}


def draw_badge(canvas: Canvas, name: str, at: Floats, radius: float, forward: Floats | None = None) -> None:
    """At one place or many. `forward` is a unit vector for each, which turns the picture."""
    colour, lines = _BADGES[name]
    ahead = (np.array([1.0, 0.0]) if forward is None else forward).reshape(-1, 1, 2)
    picture = np.array(lines).reshape(-1, 2) * radius
    ends = at.reshape(-1, 1, 2) + picture[:, :1] * ahead + picture[:, 1:] * ahead[..., ::-1] * (-1, 1)
    canvas.discs(at, radius + 0.005, style.INK)
    canvas.discs(at, radius, colour)
    # Each stroke runs a little past its ends, to close the corners.
    pairs = ends.reshape(-1, 2, 2)
    canvas.strokes(pairs + (pairs - pairs[:, ::-1]) * 0.08, radius * 0.24, style.INK)


def draw_handles(canvas: Canvas, centres: Floats, radius: float, colour: Colour) -> None:
    canvas.discs(centres, radius + 0.005, style.INK)
    canvas.discs(centres, radius, colour)
