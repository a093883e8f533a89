"""The few shapes that are made in code, since they are all gradient or all stripe."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import Material, NodePath

from racer.geometry import Floats, Ints
from racer.view.colours import Colour
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer

_ROAD_DEPTH_OFFSET = 3
_SHADOW_COLOUR = (0.1, 0.07, 0.22)
_SHINE_COLOUR = (1.0, 1.0, 0.96)
_SHADOW_FADE = ((1.0, 0.0), (0.72, 0.55), (0.0, 0.7))  # radius and alpha
_SHADOW_LIFT_M = 0.04


def lathe(profile: Sequence[tuple[float, float]], colours: ArrayLike, sides: int = 16) -> NodePath:
    """Turn (radius, z) points about the z axis. Seen from outside, they run upward, or inward if flat.

    Colours are one for all, one for each point of the profile, or indexed by side, point and channel.
    """
    radius, z = np.array(profile).T
    # Each side has its own two edges, so that stripes are sharp.
    angles = ((np.arange(2 * sides) + 1) // 2 * math.tau / sides)[:, None]

    def turned(out: ArrayLike, up: ArrayLike) -> ArrayLike:
        parts = np.broadcast_arrays(np.cos(angles) * out, np.sin(angles) * out, up)
        return np.stack(parts, axis=-1).reshape(-1, 3)

    outward = np.array([np.gradient(z), -np.gradient(radius)])
    outward /= np.linalg.norm(outward, axis=0)
    tints = np.asarray(colours)
    tints = np.broadcast_to(tints, (sides, len(z), tints.shape[-1])).repeat(2, axis=0)
    return NodePath(
        geom_node(
            "lathe",
            turned(radius, z),
            _between_edges(sides, len(z)),
            normals=turned(*outward),
            colours=tints.reshape(-1, tints.shape[-1]),
        )
    )


def strip_mark(points: Floats, colours: ArrayLike) -> NodePath:
    """A see-through mark on the ground, or rising from it. Points are indexed by step along it, then across.

    Colours are as for `lathe`, where a side is the stretch between two steps.
    """
    sides, across = len(points) - 1, points.shape[1]
    tints = np.broadcast_to(colours, (sides, across, 4)).repeat(2, axis=0).reshape(-1, 4)
    edges = points[(np.arange(2 * sides) + 1) // 2].reshape(-1, 3)
    mark = NodePath(geom_node("strip_mark", edges, _between_edges(sides, across), colours=tints))
    mark.set_two_sided(True)
    lay_on_road(mark)
    return mark


def _between_edges(sides: int, across: int) -> Ints:
    """The triangles of sides that each have their own two edges."""
    low = (np.arange(sides)[:, None] * 2 * across + np.arange(across - 1)).reshape(-1, 1)
    triangles: Ints = low + np.array([0, across, across + 1, 0, across + 1, 1])
    return triangles.reshape(-1, 3)


def soft_shadow(half_width: float, half_length: float, strength: float) -> NodePath:
    """A dark oval that ties a thing to the road, at any quality."""
    return _soft_oval(half_width, half_length, _SHADOW_COLOUR, strength)


def soft_shine(half_width: float, half_length: float) -> NodePath:
    """A pale oval, like light on wet paint."""
    return _soft_oval(half_width, half_length, _SHINE_COLOUR, 1.0)


def _soft_oval(half_width: float, half_length: float, colour: Colour, strength: float) -> NodePath:
    profile = [(radius, _SHADOW_LIFT_M) for radius, _ in _SHADOW_FADE]
    oval = lathe(profile, [(*colour, alpha * strength) for _, alpha in _SHADOW_FADE], sides=12)
    oval.set_scale(half_width, half_length, 1.0)
    oval.flatten_light()
    lay_on_road(oval)
    return oval


def lay_on_road(node: NodePath) -> None:
    """For flat, see-through marks, which are drawn after the road and before whatever floats over it."""
    Renderer.make_unlit(node, textured=False)
    node.set_depth_write(False)
    node.set_depth_offset(_ROAD_DEPTH_OFFSET)


def make_glossy(node: NodePath) -> None:
    """The same plastic as the models."""
    plastic = Material("toy")
    plastic.set_base_color((1.0, 1.0, 1.0, 1.0))
    plastic.set_roughness(0.35)
    plastic.set_metallic(0.0)
    node.set_material(plastic)
