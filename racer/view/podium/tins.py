"""The podium's steps are giant tins of paint, each running over in the colour of whoever stands on it."""

import math
import random

from panda3d.core import NodePath

from racer.view import style
from racer.view.colours import PAINT, Colour, linear
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe, make_glossy, soft_shadow

RADIUS_M = 1.55
_SIDES, _DRIPS = 36, 22
_CLEAR_OF_THE_NUMBER = 0.5  # radians, either side of the front
_DRIP = ((0.0, -1.0), (0.09, -0.97), (0.13, -0.86), (0.1, -0.68), (0.09, -0.3), (0.2, 0.0), (0.0, 0.0))


def _turned(
    parent: NodePath, profile: list[tuple[float, float]], colour: Colour, sides: int = _SIDES
) -> NodePath:
    shape = lathe(profile, (*linear(colour), 1.0), sides)
    shape.reparent_to(parent)
    return shape


def make_tin(parent: NodePath, place: int, height_m: float, colour: int) -> NodePath:
    """It stands on its origin, with its number toward -Y."""
    tin, r, top = parent.attach_new_node("tin"), RADIUS_M, height_m
    solid, paint, metal = tin.attach_new_node("solid"), PAINT[colour], style.position_colour(place)
    _turned(solid, [(r, -1.0), (r, top - 0.1)], style.CREAM)  # sunk, since a road may slope
    _turned(solid, [(r, -1.0), (r + 0.07, -1.0), (r + 0.07, 0.1), (r + 0.05, 0.15), (r, 0.17)], metal)
    lip = [(r, top - 0.2), (r + 0.08, top - 0.16), (r + 0.1, top - 0.07), (r + 0.04, top), (r - 0.1, top)]
    _turned(solid, [*lip, (0.0, top)], paint)
    chance = random.Random(place)
    for number in range(_DRIPS):
        turn = math.tau * (number + chance.uniform(-0.3, 0.3)) / _DRIPS - math.pi
        longest = 0.2 if abs(turn) < _CLEAR_OF_THE_NUMBER else min(top - 0.35, 1.0)
        drip = _turned(solid, list(_DRIP), paint, 8)
        drip.set_pos((r - 0.02) * math.sin(turn), -(r - 0.02) * math.cos(turn), top - 0.12)
        drip.set_scale(1.0, 1.0, longest * chance.uniform(0.35, 1.0))
    solid.flatten_strong()
    make_glossy(solid)
    soft_shadow(r * 1.35, r * 1.35, 1.0).reparent_to(tin)

    size = min(top * 0.62, 1.0)
    number_plate = tin.attach_new_node("number")
    number_plate.set_pos(0.0, -r - 0.05, top / 2 - 0.06)
    style.make_text(number_plate, str(place), size, (0.0, -size * style.CAP_MIDDLE), metal, style.CENTRE)
    Renderer.make_unlit(number_plate)
    number_plate.set_bin("fixed", 1)
    number_plate.set_depth_write(False)
    return tin
