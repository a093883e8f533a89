"""The wet stripe that a kart leaves as it draws a track, and the beacon where the stripe began."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath, Point3, TransparencyAttrib

from racer import geometry
from racer.geometry import Floats
from racer.replay.painted_loop import CLOSING_RADIUS_M, Dab
from racer.view import style
from racer.view.colours import Colour
from racer.view.motion import pop_in, smoothstep
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import lathe
from racer.view.world.drawing.mesh import grid_triangles
from racer.view.world.land.noise import mix

Heights = Callable[[Floats], Floats]

# From the left edge to the right: a dark bead at each, and a streak of light off the middle.
_ACROSS = np.array([-1.0, -0.84, -0.56, -0.48, -0.36, -0.28, 0.84, 1.0])
_SHADE = np.array([0.62, 1.0, 1.0, 1.0, 1.0, 1.0, 0.94, 0.62])
_GLOSS = np.array([0.0, 0.0, 0.0, 0.6, 0.6, 0.0, 0.0, 0.0])
_HALF_WIDTH_M, _DRIFT_WIDER = 0.8, 0.7
_SPLASH_RADII_M, _SPLASH_ASIDE, _SPLASH_SIDES = (0.05, 0.3), (1.0, 2.1), 10
_GLOW_HEIGHT_M, _GLOW_ALPHA = 2.2, 0.6
_SCRAMBLE = np.array([(12.9, 39.3, 73.1), (78.2, 11.1, 52.2)])
_LIFT_M, _TIP_M = 0.05, 0.45
_DABS_A_PIECE = 40
_BEAM = ((1.5, 0.0, 0.9), (1.7, 25.0, 0.75), (2.2, 140.0, 0.0))  # radius, height and alpha
_HALO_SIZE, _RING_STEPS = 2.6, 64
_FADED_WITHIN_M = (7.0, 30.0)


def wet_stripe(path: Floats, half_widths: Floats, colour: Colour, ground: Heights | None = None) -> NodePath:
    """On the ground, or else at the path's own heights. Its look goes by place, so pieces of it join up."""
    x, y = path[:, :1], path[:, 1:2]
    ragged = 1.0 + 0.16 * np.sin(x * 0.9 + y * 0.5 + np.sign(_ACROSS)) + 0.08 * np.sin(y * 1.7 - x * 1.3)
    right = geometry.directions(path, closed=False)[:, ::-1] * (1, -1)
    plan = (
        path[:, None, :2] + right[:, None] * (_ACROSS * ragged * half_widths[:, None])[..., None]
    ).reshape(-1, 2)
    gleam = _GLOSS * np.clip(0.6 + np.sin(x * 0.45 + 1) + np.sin(y * 0.4), 0.0, 1.0)
    colours = mix(np.outer(_SHADE, colour), 1.0, gleam[..., None]).reshape(-1, 3)
    heights = ground(plan) if ground else np.repeat(path[:, 2], len(_ACROSS))
    points = np.column_stack([plan, heights + _LIFT_M])
    return _paint(points, grid_triangles(len(path), len(_ACROSS)), colours)


def _splashes(path: Floats, half_widths: Floats, colour: Colour, ground: Heights) -> NodePath:
    """A drop beside each dab, whose place decides its side and size."""
    side, away, size = np.abs(np.sin(path[:, :2] @ _SCRAMBLE) * 1000).T % 1
    right = geometry.directions(path, closed=False)[:, ::-1] * (1, -1)
    middles = path[:, :2] + right * (np.sign(side - 0.5) * mix(*_SPLASH_ASIDE, away) * half_widths)[:, None]
    turns = np.arange(_SPLASH_SIDES) * math.tau / _SPLASH_SIDES
    rim = np.column_stack([np.cos(turns), np.sin(turns)])
    plan = (middles[:, None] + rim * mix(*_SPLASH_RADII_M, size)[:, None, None]).reshape(-1, 2)
    fan = np.array([(0, corner, corner + 1) for corner in range(1, _SPLASH_SIDES - 1)])
    triangles = fan + _SPLASH_SIDES * np.arange(len(path))[:, None, None]
    points = np.column_stack([plan, ground(plan) + _LIFT_M * 0.8])
    return _paint(points, triangles.reshape(-1, 3), colour)


def _glow(path: Floats, colour: Colour) -> NodePath:
    """A low curtain of light, since paint on the ground cannot be seen from far off."""
    points = path[:, None, :3] + np.outer((0.0, _GLOW_HEIGHT_M), (0, 0, 1))
    colours = np.tile([(*colour, _GLOW_ALPHA), (*colour, 0.0)], (len(path), 1))
    glow = _paint(points.reshape(-1, 3), grid_triangles(len(path), 2), colours)
    glow.set_transparency(TransparencyAttrib.M_alpha)
    glow.set_depth_write(False)
    return glow


def _paint(points: Floats, triangles: ArrayLike, colours: ArrayLike) -> NodePath:
    node = NodePath(geom_node("paint", points, triangles, colours=colours))
    Renderer.make_unlit(node)
    node.set_transparency(TransparencyAttrib.M_none)  # so that it is drawn before the kart's shadow
    node.set_two_sided(True)
    node.set_depth_offset(1)
    return node


class PaintTrail:
    def __init__(self, parent: NodePath, colour: Colour, ground: Heights) -> None:
        self._root = parent.attach_new_node("trail")
        self._colour, self._ground = colour, ground
        self._wet = NodePath("nothing yet")
        self._dried = 0

    def show(self, dabs: Sequence[Dab], tip: Point3) -> None:
        """Only the newest piece is made again, to reach the kart's wheels at `tip`."""
        while len(dabs) - self._dried > _DABS_A_PIECE + 2:
            self._piece(dabs[self._dried : self._dried + _DABS_A_PIECE + 2])
            if self._dried:  # one piece back, or it would stand between the camera and the kart
                before = np.array(dabs[self._dried - _DABS_A_PIECE : self._dried + 1])
                _glow(before, self._colour).reparent_to(self._root)
            self._dried += _DABS_A_PIECE
        self._wet.remove_node()
        # The last dab is of the latest tick, which the frame may not have reached.
        self._wet = self._piece([*dabs[self._dried : -1], dabs[-1]._replace(x=tip.x, y=tip.y)], _TIP_M)

    def destroy(self) -> None:
        self._root.remove_node()

    def _piece(self, dabs: Sequence[Dab], tip_m: float = math.inf) -> NodePath:
        if len(dabs) < 3:
            return self._root.attach_new_node("nothing yet")
        rows = np.array(dabs)
        widths = _HALF_WIDTH_M * (
            1.0 + _DRIFT_WIDER * geometry.smooth(np.abs(rows[:, -1]), 1.0, closed=False)
        )
        widths[-1] = min(widths[-1], tip_m)
        piece = wet_stripe(rows, widths, self._colour, self._ground)
        _splashes(rows[:-1], widths[:-1], self._colour, self._ground).reparent_to(piece)
        piece.reparent_to(self._root)
        return piece


class Beacon:
    """A pillar of light in a painted ring. It turns from white to gold once the loop is long enough."""

    def __init__(self, parent: NodePath, start: Dab, ground: Heights, now: float) -> None:
        self._root = parent.attach_new_node("beacon")
        self._lit_at = now
        turns = np.arange(_RING_STEPS + 2) * math.tau / _RING_STEPS
        circle = np.column_stack([np.cos(turns), np.sin(turns)]) * CLOSING_RADIUS_M + start[:2]
        wet_stripe(circle, np.full(len(circle), 0.5), style.WHITE, ground).reparent_to(self._root)
        self._beam = self._root.attach_new_node("beam")
        self._beam.set_pos(start.x, start.y, start.z - 0.5)
        for size, strength in ((_HALO_SIZE, 0.35), (1.0, 1.0)):
            profile = [(radius * size, z) for radius, z, _ in _BEAM]
            lathe(profile, [(1, 1, 1, alpha * strength) for *_, alpha in _BEAM]).reparent_to(self._beam)
        Renderer.make_unlit(self._beam)
        self._beam.set_depth_write(False)

    def update(self, now: float, eye: Point3, ready: bool) -> None:
        self._root.set_color_scale(*(style.GOLD if ready else style.WHITE), 1.0)
        away = (eye - self._beam.get_pos()).xy.length()
        near, far = _FADED_WITHIN_M
        self._beam.set_alpha_scale(smoothstep((away - near) / (far - near)))
        # Wider from afar, or it would thin to a hair.
        girth = (1.0 + away / 250.0) * (1.0 + 0.1 * ready * math.sin(now * 5.0))
        self._beam.set_scale(girth, girth, pop_in((now - self._lit_at) / 0.6))

    def destroy(self) -> None:
        self._root.remove_node()
