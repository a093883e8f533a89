"""Creek Run's bugs, and the picture that counts them: `python -m art.bugs`.

A bug faces +Y with its feet at Z = 0, and is as big as a kart's bonnet, since it is seen from far above.
The game flaps the nodes `left_wing` and `right_wing` about Y.
"""

import numpy as np

from art.build_models import MODELS
from art.faces import Ball, grin
from art.mesh import Colour, Vector
from art.pictures import write_picture
from art.props.creek import lily_leaf
from art.shapes import Node, Shape, ellipsoid, join, tube, write_glb
from art.toybox import CREAM, GOLD, INK, ORANGE, PINK, RED, VIOLET, WHITE

_PLUM = "#3a2358"


def _head(centre: Vector, radius: float, colour: Colour, feelers: Colour) -> Shape:
    """Its eyes stand on top, where the camera can see them."""
    head = Ball(centre, (radius,) * 3, colour)
    eyeball = Ball(head.at(40, 42), (radius * 0.56,) * 3, WHITE)
    pupil = eyeball.spot((-8, 38), (36, 36), INK, 3, sides=8) + eyeball.spot(
        (8, 56), (11, 11), WHITE, 6, sides=5
    )
    root, tip = head.at(20, 60), head.at(30, 60) + np.multiply((0.8, 0.9, 1.0), radius)
    feeler = tube([root, (root + tip) / 2 + (-0.05, -0.05, 0.08), tip], 0.025, _PLUM, 3)
    feeler += ellipsoid(0.08, feelers, 5, 3).moved(*tip)
    return head.shape(8, 5) + grin(head, -2, 30, 24) + (eyeball.shape(8, 5) + pupil + feeler).paired()


def _blade(length: float, width: float, sweep: float, colour: Colour, lift: float = 0.0) -> Shape:
    """A flat oval that reaches out from the origin along +X, swept forward by some degrees."""
    return ellipsoid((length / 2, width / 2, 0.03), colour, 10, 2).moved(length / 2, 0, lift).turned(z=sweep)


def _wings(right: Shape, hinge: Vector) -> list[Node]:
    return [
        Node("right_wing", right.moved(*hinge), hinge),
        Node("left_wing", right.scaled(-1, 1, 1).moved(*hinge), hinge),
    ]


def _beetle() -> Shape:
    shell = Ball((0, -0.12, 0.22), (0.62, 0.68, 0.52), RED)
    places = ((55, 42), (140, 48), (105, 14))
    spots = join(shell.spot(place, (16, 16), INK, 7, sides=8) for place in places).paired()
    seam = shell.stroke([(0, pitch) for pitch in range(30, 181, 15)], 7, INK, 5)
    return shell.shape(12, 7) + spots + seam + _head((0, 0.6, 0.3), 0.33, _PLUM, GOLD)


def ladybird() -> list[Node]:
    """Afloat on a leaf."""
    return [Node("body", _beetle() + lily_leaf("#b4ea48").scaled(1.1))]


def skater() -> list[Node]:
    body = ellipsoid((0.3, 0.62, 0.26), ORANGE, 8, 6).moved(0, -0.2, 0.45)
    body = body.painted(CREAM, lambda p: np.cos(p[..., 1] * 15) - 0.45)
    legs = join(
        tube([(0.15, y, 0.45), (0.6, y + reach * 0.5, 0.72), (1.0, y + reach, 0.05)], 0.05, _PLUM, 4)
        + ellipsoid((0.15, 0.22, 0.08), GOLD, 6, 3).moved(1.0, y + reach, 0.05)
        for y, reach in ((0.15, 0.65), (-0.1, 0.0), (-0.35, -0.65))
    )
    return [Node("body", body + legs.paired() + _head((0, 0.52, 0.55), 0.32, GOLD, RED))]


def butterfly() -> list[Node]:
    wing = _blade(1.2, 0.9, 24, "#ffd21f").graded(ORANGE, 0.6, 0.0, axis=0) + _blade(
        0.9, 0.7, -42, PINK, -0.02
    )
    wing += _blade(0.42, 0.42, 0, VIOLET, 0.04).moved(0.55, 0.34) + _blade(0.26, 0.26, 0, WHITE, 0.03).moved(
        0.34, -0.42
    )
    body = ellipsoid((0.15, 0.5, 0.15), _PLUM, 6, 4).moved(0, -0.1, 0.15)
    return [Node("body", body + _head((0, 0.5, 0.24), 0.26, VIOLET, PINK)), *_wings(wing, (0, 0, 0.2))]


def dragonfly() -> list[Node]:
    path = [(0, 0.35 - 0.27 * step, 0.2 + 0.008 * step**2) for step in range(8)]
    radii = [0.16, 0.26, 0.22, 0.14, 0.13, 0.12, 0.13, 0.0]
    body = tube(path, radii, [VIOLET, VIOLET, *["#ff3dd0", VIOLET] * 2, "#ff3dd0"], 6)
    wing = (_blade(1.3, 0.4, 16, WHITE) + _blade(1.15, 0.38, -16, WHITE)).graded("#ffb8f0", 0.5, 1.3, axis=0)
    return [Node("body", body + _head((0, 0.55, 0.26), 0.3, "#ff3dd0", GOLD)), *_wings(wing, (0, 0.05, 0.44))]


if __name__ == "__main__":
    for make in (ladybird, skater, butterfly, dragonfly):
        nodes = make()
        print(f"bugs/{make.__name__}.glb: {sum(len(node.shape) for node in nodes if node.shape)} triangles")
        write_glb(MODELS / "bugs" / f"{make.__name__}.glb", nodes)
    write_picture(MODELS / "icons" / "bug.png", _beetle().turned(z=215).turned(x=32), outline=5)
