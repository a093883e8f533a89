"""Marks an item box that karts come at from any side: a ring at its reach, and a shaft of light."""

from functools import cache

from panda3d.core import NodePath

from racer.view import style
from racer.view.motion import smoothstep
from racer.view.rendering.shapes import lathe, lay_on_road

_SHAFT_M = 11.0
_GONE_M, _WIDENS_FROM_M = 7.0, 45.0
_LIFT_M = 0.08
_LIGHT = (1.0, 0.96, 0.72)


class BoxBeacon:
    def __init__(self, parent: NodePath, reach_m: float) -> None:
        _ring().copy_to(parent).set_scale(reach_m, reach_m, 1.0)
        self._shaft = _shaft().copy_to(parent)

    def show(self, size: float, distance_m: float) -> bool:
        """The ring stays while the box is away. The shaft thins out of a near camera's way.

        Says whether the shaft has come or gone.
        """
        size *= smoothstep((distance_m - _GONE_M) / _GONE_M) * max(1.0, distance_m / _WIDENS_FROM_M)
        has_changed = self._shaft.is_hidden() == (size > 0.01)
        style.show_if(self._shaft, size > 0.01)
        self._shaft.set_scale(max(size, 0.01), max(size, 0.01), _SHAFT_M)
        return has_changed


@cache
def _ring() -> NodePath:
    dashes = [[(*colour, 0.9)] for colour in (style.WHITE, style.GOLD)] * 10
    ring = lathe([(1.0, _LIFT_M), (0.86, _LIFT_M)], dashes, sides=20)
    lay_on_road(ring)
    return ring


@cache
def _shaft() -> NodePath:
    glow = [(*_LIGHT, alpha) for alpha in (0.0, 0.62, 0.0)]
    shaft = lathe([(0.9, 0.05), (0.75, 0.3), (0.45, 1.0)], glow, sides=8)
    lay_on_road(shaft)
    return shaft
