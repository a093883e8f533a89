"""A trophy, for the podium and for the menus."""

from panda3d.core import NodePath

from racer.view import style
from racer.view.colours import linear
from racer.view.rendering.shapes import lathe

_PROFILE = (
    *((0.0, 0.0), (0.3, 0.0), (0.3, 0.1), (0.2, 0.14), (0.08, 0.2), (0.06, 0.34), (0.11, 0.39), (0.07, 0.44)),
    *((0.22, 0.53), (0.33, 0.7), (0.37, 0.94), (0.41, 1.0), (0.34, 1.0), (0.26, 0.72), (0.0, 0.58)),
)
_HANDLE = ((0.15, 0.0), (0.18, -0.03), (0.21, 0.0), (0.18, 0.03), (0.15, 0.0))


def make_trophy(place: int) -> NodePath:
    """Gold, silver or bronze, and one unit tall."""
    metal = (*linear(style.position_colour(place)), 1.0)
    trophy = lathe(_PROFILE, metal, 24)
    for side in (-1, 1):
        handle = lathe(_HANDLE, metal)
        handle.reparent_to(trophy)
        handle.set_pos_hpr(side * 0.38, 0.0, 0.75, 0.0, 90.0, 0.0)
    return trophy
