"""The wet stripe that a kart leaves as it draws a track, and the beacon where the stripe began."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from panda3d.core import NodePath, Point3, TransparencyAttrib

from racer import geometry
from racer.geometry import Floats
from racer.sim.modes.painted_loop import CLOSING_RADIUS_M, Dab
from racer.view import style
from racer.view.colours import Colour
from racer.view.geoms import geom_node
from racer.view.motion import pop_in, smoothstep
from racer.view.renderer import Renderer
from racer.view.shapes import lathe
from racer.view.world.mesh import grid_triangles
from racer.view.world.noise import mix

Heights = Callable[[Floats], Floats]

# From the left edge to the right: a dark bead at each, and a streak of light off the middle.
_ACROSS = np.array([-1.0, -0.84, -0.56, -0.48, -0.36, -0.28, 0.84, 1.0])
_SHADE = np.array([0.62, 1.0, 1.0, 1.0, 1.0, 1.0, 0.94, 0.62])
_GLOSS = np.array([0.0, 0.0, 0.0, 0.6, 0.6, 0.0, 0.0, 0.0])
_HALF_WIDTH_M, _DRIFT_WIDER = 1.05, 0.55
_LIFT_M = 0.05
_DABS_A_PIECE = 40
_BEAM = ((1.5, 0.0, 0.9), (1.7, 25.0, 0.75), (2.2, 140.0, 0.0))  # radius, height and alpha
_HALO_SIZE, _RING_STEPS = 2.6, 64
_FADED_WITHIN_M = (7.0, 30.0)


def wet_stripe(path: Floats, half_widths: Floats, colour: Colour, ground: Heights | None = None) -> NodePath:
    """On the ground, or else at the path's own heights. Its look goes by place, so pieces of it join up."""
    x, y = path[:, :1], path[:, 1:2]
    ragged = 1.0 + 0.13 * np.sin(x * 0.9 + y * 0.5 + np.sign(_ACROSS)) + 0.08 * np.sin(y * 1.7 - x * 1.3)
    right = geometry.directions(path, closed=False)[:, ::-1] * (1, -1)
    plan = (path[:, None, :2] + right[:, None] * (_ACROSS * ragged * half_widths[:, None])[..., None]).reshape(
        -1, 2
    )
    gleam = _GLOSS * np.clip(0.6 + np.sin(x * 0.45 + 1) + np.sin(y * 0.4), 0.0, 1.0)
    colours = mix(np.outer(_SHADE, colour), 1.0, gleam[..., None]).reshape(-1, 3)
    heights = ground(plan) if ground else np.repeat(path[:, 2], len(_ACROSS))
    points = np.column_stack([plan, heights + _LIFT_M])
    stripe = NodePath(geom_node("paint", points, grid_triangles(len(path), len(_ACROSS)), colours=colours))
    Renderer.make_unlit(stripe)
    stripe.set_transparency(TransparencyAttrib.M_none)  # so that it is drawn before the kart's shadow
    stripe.set_two_sided(True)
    stripe.set_depth_offset(1)
    return stripe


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
            self._dried += _DABS_A_PIECE
        self._wet.remove_node()
        # The last dab is of the latest tick, which the frame may not have reached.
        self._wet = self._piece([*dabs[self._dried : -1], dabs[-1]._replace(x=tip.x, y=tip.y)])

    def destroy(self) -> None:
        self._root.remove_node()

    def _piece(self, dabs: Sequence[Dab]) -> NodePath:
        if len(dabs) < 2:
            return self._root.attach_new_node("nothing yet")
        rows = np.array(dabs)
        widths = _HALF_WIDTH_M * (1.0 + _DRIFT_WIDER * geometry.smooth(np.abs(rows[:, -1]), 1.0, closed=False))
        piece = wet_stripe(rows, widths, self._colour, self._ground)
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
