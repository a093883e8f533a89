"""The small pictures that stand for things on a plan, and for the tools that make them."""

from itertools import pairwise

import numpy as np

from racer.geometry import Floats
from racer.track.design import Ramp, SurfaceZone
from racer.track.editing.things import Thing, family_of
from racer.track.set_pieces import PIECE_DESIGNS, PieceDesign
from racer.track.surfaces import SURFACES
from racer.view import style
from racer.view.colours import Colour, rgb
from racer.view.plan.canvas import Canvas

PAD, RAMP, BOX, BANK = rgb("#ff9a1f"), rgb("#38d0ff"), rgb("#e455ff"), style.PINK
HITTING, HARMLESS, LANDMARK = rgb("#ff7a66"), rgb("#3fe0c5"), style.CREAM

_CHEVRONS = [((x - 0.2, y), (x + 0.2, 0.0)) for x in (-0.22, 0.26) for y in (-0.45, 0.45)]
_WEDGE = [((-0.55, -0.3), (0.45, 0.4)), ((0.45, 0.4), (0.45, -0.3)), ((0.45, -0.3), (-0.55, -0.3))]
_ARROWS = [
    ((-0.6, 0.0), (0.6, 0.0)),
    *(((0.62 * x, 0.0), (0.3 * x, y)) for x in (-1, 1) for y in (-0.3, 0.3)),
]
_SQUARE = [(0.0, 0.55), (0.55, 0.0), (0.0, -0.55), (-0.55, 0.0)]
_LEAP = [(-0.6, -0.3), (-0.3, 0.25), (0.0, 0.4), (0.3, 0.25), (0.6, -0.3)]


def _lines(*paths: str) -> list[tuple[list[float], list[float]]]:
    """Each path is points such as `-5,2`, in tenths of the badge's radius."""
    points = ([[int(part) / 10 for part in point.split(",")] for point in path.split()] for path in paths)
    return [pair for path in points for pair in pairwise(path)]


_STAR = _lines("0,-6 0,6", "-5,-3 5,3", "-5,3 5,-3")
_WAVES = _lines("-5,1 -2,4 2,1 5,4", "-5,-4 -2,-1 2,-4 5,-1")
_PIECES = {  # a kind that is not here has a star
    "press": _lines("0,6 0,1", "-4,1 4,1", "-5,-4 5,-4"),
    "swing": _lines("-2,6 2,-2", "-5,-3 -2,-5 2,-5 5,-3"),
    "crossing": _lines("-4,-4 4,4", "-4,4 4,-4"),
    "boulders": _lines("-5,0 -3,4 2,5 5,1 3,-4 -2,-4 -5,0"),
    "belt": _lines("-5,5 5,5", "-5,-5 5,-5", "-2,2 2,0 -2,-2"),
    "turntable": _lines("4,-3 0,-5 -4,-3 -5,1 -2,5 4,3", "3,6 4,3 1,1"),
    "spring": _lines("-4,5 4,3 -4,0 4,-3 -4,-5"),
    "gate": _lines("-4,-5 -4,5", "4,-5 4,5", "-4,2 4,2", "-4,-2 4,-2"),
    "shower": _lines("-3,4 -5,-2", "1,5 -1,-5", "5,2 3,-4"),
    "vat": _lines("-5,4 -3,-4 3,-4 5,4", "-4,1 4,1"),
}
_BY_FAMILY = {
    "pads": "pad",
    "boxes": "boxes",
    "tunnels": "tunnel",
    "open_edges": "open edge",
    "landmarks": "landmark",
}
_BADGES: dict[str, tuple[Colour, object]] = {
    "road": (style.CREAM, [((-0.55, 0.0), (0.55, 0.0)), ((0.0, -0.55), (0.0, 0.55))]),
    "width": (style.GREEN, _ARROWS),
    "height": (style.GOLD, np.array(_ARROWS)[..., ::-1]),
    "bank": (BANK, [((-0.6, -0.3), (0.6, 0.3)), ((-0.6, -0.35), (0.6, -0.35))]),
    "shift": (style.GREEN, _lines("-5,-5 -5,5", "-2,0 6,0", "3,3 6,0 3,-3")),
    "pad": (PAD, _CHEVRONS),
    "boxes": (BOX, list(zip(_SQUARE, np.roll(_SQUARE, 1, axis=0), strict=True))),
    "ramp": (RAMP, _WEDGE),
    "jump": (RAMP, list(pairwise(_LEAP))),
    "shortcut": (
        style.BRONZE,
        [((0.0, -0.6), (0.0, 0.0)), ((0.0, 0.0), (-0.4, 0.5)), ((0.0, 0.0), (0.4, 0.5))],
    ),
    "set piece": (HITTING, _STAR),
    "surface": (style.SILVER, _WAVES),
    "tunnel": (style.MIST, _lines("-5,-4 -5,1 -2,5 2,5 5,1 5,-4")),
    "open edge": (style.GOLD, _lines("-6,3 0,3 0,-5", "4,1 4,-3")),
    "landmark": (LANDMARK, _lines("-3,-6 -3,6 5,3 -3,0")),
    **{
        kind: (HITTING if design.hits else HARMLESS, _PIECES.get(kind, _STAR))
        for kind, design in PIECE_DESIGNS.items()
    },
    **{name: (rgb(surface.patch.on_plan), _WAVES) for name, surface in SURFACES.items() if surface.patch},
    "trouble": (style.RED, [((0.0, 0.6), (0.0, -0.12)), ((0.0, -0.38), (0.0, -0.6))]),
}


def badge_of(thing: Thing) -> str:
    match thing:
        case Ramp():
            return "jump" if thing.gap else "ramp"
        case PieceDesign() | SurfaceZone():
            return thing.kind
        case _:
            return _BY_FAMILY[family_of(thing)]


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
