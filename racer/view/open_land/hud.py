"""Plans of a loop, as it is painted and once it is built, and an arrow to the beacon."""

import math

import numpy as np
from panda3d.core import NodePath

from racer import geometry
from racer.geometry import Floats
from racer.language import numeral, tr
from racer.replay.painted_loop import PaintedLoop
from racer.track.building.bridges import crossings
from racer.track.route import Route
from racer.view import style
from racer.view.colours import Colour
from racer.view.motion import KartMotion
from racer.view.rendering.geoms import geom_node
from racer.view.world.drawing.mesh import grid_triangles

_SIZE, _CAPTION_HEIGHT, _FILL = 0.56, 0.085, 0.8
_LEAST_ACROSS_M = 130.0
_DABS_A_POINT = 3
_STROKE, _ROAD = 0.009, 0.013
_BRIDGE_SECTIONS = 10
_ARROW = np.array([(0, 0, 1.0), (-0.78, 0, -0.8), (0, 0, -0.36), (0.78, 0, -0.8)])
_COMPASS = 0.2


def _arrow(parent: NodePath, size: float, colour: Colour) -> NodePath:
    """Pointing up."""
    node = parent.attach_new_node("arrow")
    for scale, tint in ((size * 1.35, style.INK), (size, colour)):
        node.attach_new_node(geom_node("arrow", _ARROW * scale, [(0, 1, 2), (0, 2, 3)], colours=tint))
    return node


def _fitted(plan: Floats, size: float) -> Floats:
    low, high = plan.min(axis=0), plan.max(axis=0)
    fitted: Floats = (plan - (low + high) / 2) * size / max(float((high - low).max()), _LEAST_ACROSS_M)
    return fitted


def _stroke(parent: NodePath, plan: Floats, half_width: float, colour: Colour) -> None:
    aside = geometry.directions(plan, closed=False)[:, ::-1] * (half_width, -half_width)
    points = np.insert(np.stack([plan - aside, plan + aside], axis=1).reshape(-1, 2), 1, 0.0, axis=1)
    line = parent.attach_new_node(geom_node("line", points, grid_triangles(len(plan), 2), colours=colour))
    line.set_two_sided(True)


def add_map(parent: NodePath, lap: Route, size: float, at: tuple[float, float]) -> None:
    """A finished lap, with its bridges and an arrow at its start."""
    node = parent.attach_new_node("map")
    node.set_pos(at[0], 0.0, at[1])
    plan = _fitted(lap.centre[:, :2], size)
    _stroke(node, np.vstack([plan, plan[:2]]), _ROAD, style.CREAM)
    for crossing in crossings(lap.centre, lap.spacing):
        upper = max(crossing, key=lambda index: lap.centre[index, 2])
        for reach, width, colour in (
            (_BRIDGE_SECTIONS, 2 * _ROAD, style.INK),
            (_BRIDGE_SECTIONS + 1, _ROAD, style.CREAM),
        ):
            _stroke(node, plan[np.arange(upper - reach, upper + reach + 1) % len(plan)], width, colour)
    arrow = _arrow(node, 0.036, style.PINK)
    arrow.set_pos_hpr((plan[0, 0], 0.0, plan[0, 1]), (0.0, 0.0, 90.0 - math.degrees(lap.sections[0].heading)))


class LoopPlan:
    """It is turned so that the loop sets off up the screen, and zooms out as the loop grows."""

    def __init__(self, corner: NodePath, colour: Colour, heading: float) -> None:
        self.node = corner.attach_new_node("plan")
        self.node.set_pos(-_SIZE / 2, 0.0, _SIZE / 2 + _CAPTION_HEIGHT)
        at = (0.0, -_CAPTION_HEIGHT / 2)
        style.make_panel(self.node, _SIZE, _SIZE + _CAPTION_HEIGHT, at, alpha=0.82, radius=0.06)
        self._length = style.make_text(
            self.node, "", 0.075, (0.0, -_SIZE / 2 - 0.045), style.CREAM, style.CENTRE, outlined=False
        )
        self._line = self.node.attach_new_node("line")
        self._start = self.node.attach_new_node("start")
        style.make_disc(self._start, 0.052, colour=style.GOLD)
        style.make_disc(self._start, 0.026)
        self._kart = _arrow(self.node, 0.026, style.WHITE)
        self._colour, self._heading, self._dabs_drawn = colour, heading, 0
        cos, sin = math.cos(heading), math.sin(heading)
        self._turn = np.array([(sin, cos), (-cos, sin)])

    def update(self, loop: PaintedLoop, motion: KartMotion) -> None:
        self._kart.set_r(math.degrees(self._heading - motion.heading))
        if len(loop.dabs) == self._dabs_drawn:
            return
        self._dabs_drawn = len(loop.dabs)
        self._length.set(tr("{metres} m", metres=numeral(loop.length, ",.0f")))
        plan = np.array([dab[:2] for dab in (*loop.dabs[::_DABS_A_POINT], loop.dabs[-1])]) @ self._turn
        plan = _fitted(plan, _SIZE * _FILL)
        self._start.set_pos(plan[0, 0], 0.0, plan[0, 1])
        self._kart.set_pos(plan[-1, 0], 0.0, plan[-1, 1])
        self._line.get_children().detach()
        _stroke(self._line, plan, _STROKE, self._colour)


class Compass:
    def __init__(self, top: NodePath) -> None:
        self.node = top.attach_new_node("compass")
        self.node.set_z(-0.36)
        self._arrow = _arrow(self.node, _COMPASS * 0.4, style.GOLD)
        self._distance = style.make_text(self.node, "", 0.058, (0.0, -_COMPASS * 0.88), align=style.CENTRE)

    def update(self, loop: PaintedLoop, motion: KartMotion) -> None:
        if not loop.can_close:
            self.node.hide()
            return
        self.node.show()
        start, here = loop.dabs[0], motion.position
        self._arrow.set_r(math.degrees(motion.heading - math.atan2(start.y - here.y, start.x - here.x)))
        self._distance.set(tr("{metres} m", metres=round(loop.to_start / 5) * 5))
