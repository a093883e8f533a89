"""Puts the parts of the models in models/set_pieces together, and makes the lights that give warning."""

import math

from panda3d.core import CullFaceAttrib, NodePath, Point3

from racer.view import style
from racer.view.colours import Colour, mixed, rgb
from racer.view.rendering.models import load_model
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe

STOP, GO, AMBER = rgb("#ff2a22"), rgb("#20e070"), rgb("#ffe04a")

_BEAM_M = 4.0  # of the models
_GLOW_M = 4.5
_UNLIT_GLASS = rgb("#4a3550")
_HALO = ((2.3, 0.0), (1.5, 0.22), (1.0, 0.7))  # radius and alpha


def part(model: str, name: str, parent: NodePath) -> NodePath:
    """A part named `lit_...` shines in whatever colour it is scaled to."""
    node = load_model(f"set_pieces/{model}").find(f"**/{name}").copy_to(parent)
    if name.startswith("lit_"):
        Renderer.make_unlit(node, textured=False)
    return node


def names_in(model: str) -> list[str]:
    return [node.name for node in load_model(f"set_pieces/{model}").get_children()]


def span(model: str, name: str, parent: NodePath, left: float, right: float) -> NodePath:
    """Lengths of a part, end to end between two offsets."""
    whole = parent.attach_new_node(name)
    count = max(1, round((right - left) / _BEAM_M))
    each = (right - left) / count
    for number in range(count):
        length = part(model, name, whole)
        length.set_x(left + (number + 0.5) * each)
        length.set_sx(each / _BEAM_M)
    whole.flatten_strong()
    return whole


class DangerGlow:
    """Red light that rises from where something is about to land. A flat mark is a sliver from a kart."""

    def __init__(self, parent: NodePath, offset: float, half_size: tuple[float, float], sides: int) -> None:
        """With four sides it stands on a rectangle, and with many on an oval."""
        corner = 1.0 / math.cos(math.pi / sides)
        wall = lathe([(corner, 0.0), (corner, 1.0)], [(*STOP, 0.75), (*STOP, 0.0)], sides)
        wall.set_h(180.0 / sides)
        self._half_size, self._node = half_size, parent.attach_new_node("glow")
        wall.reparent_to(self._node)
        self._node.set_x(offset)
        # Only its far walls, since the near ones would veil the whole screen as a kart drove through.
        self._node.set_attrib(CullFaceAttrib.make_reverse())
        self._node.set_depth_write(False)
        Renderer.make_unlit(self._node, textured=False)

    def show(self, warning: float) -> None:
        style.show_if(self._node, warning)
        if warning:
            self._node.set_scale(*self._half_size, _GLOW_M * math.sqrt(warning))


class WarningLamp:
    """It faces the karts."""

    def __init__(self, parent: NodePath, at: Point3, radius: float) -> None:
        self.root = parent.attach_new_node("lamp")
        self.root.set_pos(at)
        self.root.set_scale(radius)
        part("lamp", "housing", self.root)
        self._glass = part("lamp", "lit_glass", self.root)
        self._glass.clear_transparency()
        profile = [(reach, 0.2) for reach, _ in _HALO]
        self._halo = lathe(profile, [(*style.WHITE, alpha) for _, alpha in _HALO], sides=14)
        self._halo.reparent_to(self.root)
        self._halo.set_p(90.0)
        self._halo.set_depth_write(False)
        Renderer.make_unlit(self._halo, textured=False)
        self._shining: tuple[Colour, bool] | None = None

    def shine(self, colour: Colour, on: bool) -> None:
        if (colour, on) == self._shining:
            return
        self._shining = colour, on
        self._glass.set_color_scale(*(colour if on else mixed(_UNLIT_GLASS, colour, 0.15)), 1.0)
        self._halo.set_color_scale(*colour, 1.0)
        style.show_if(self._halo, on)
