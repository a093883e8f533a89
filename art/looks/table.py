"""Every look by its slot, and how each slot's pieces are mounted. The names are those in the game's table."""

from collections.abc import Callable, Sequence

from art.looks.flags import FLAGS
from art.looks.hats import HATS
from art.looks.kit import Piece
from art.looks.wheels import WHEELS
from art.looks.wings import WINGS
from art.shapes import Node, Shape, tube
from art.toybox import CREAM, baked

LOOK_MODELS: dict[str, Sequence[Callable[[], Piece]]] = {
    "hat": HATS,
    "flag": FLAGS,
    "wings": WINGS,
    "wheels": WHEELS,
}
# Places at which all three karts have bodywork. The mast leans out, clear of the view ahead.
_MAST_FOOT, _MAST_TOP = (-0.33, -0.52, 0.5), (-0.74, -0.78, 1.72)
_WING_ROOT = (0.36, -0.32, 0.64)


def _mounted(piece: Piece, slot: str) -> Piece:
    if slot == "hat":
        return piece.scaled(1.12).turned(x=10).moved(y=-0.03)
    if slot == "flag":
        body, paint = piece.turned(x=12, y=-16).moved(*_MAST_TOP)
        path = [_MAST_FOOT, [(low + 2 * high) / 3 for low, high in zip(_MAST_FOOT, _MAST_TOP, strict=True)]]
        return Piece(body + tube([*path, _MAST_TOP], 0.022, CREAM, 5), paint)
    if slot == "wings":
        return Piece(*(part.paired() for part in piece.scaled(1.12).turned(y=-8, z=-14).moved(*_WING_ROOT)))
    return piece.turned(y=90)


def look_nodes(piece: Piece, slot: str) -> list[Node]:
    """A hat is about the place where it sits, a wheel about its hub, and the rest about the kart."""
    parts = zip(("look", "paint"), _mounted(piece, slot), strict=True)
    return baked([Node(name, shape) for name, shape in parts if shape], fixed=(), reach=0.08)


def posed_for_its_picture(shape: Shape, slot: str) -> Shape:
    if slot == "flag":
        return shape.split(lambda p: p[..., 2] - _MAST_TOP[2] + 0.42)[0]
    if slot == "wings":
        return shape.split(lambda p: p[..., 0])[0].turned(x=14)
    return shape.scaled(0.8, 1, 1).turned(z=-62).turned(x=8) if slot == "wheels" else shape.turned(x=6)
