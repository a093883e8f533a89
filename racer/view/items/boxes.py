"""Item boxes as one view sees them. Only those near its camera have a node, however long the track is."""

import math
from typing import NamedTuple

import numpy as np
from panda3d.core import NodePath, Point3

from racer.sim import tuning
from racer.sim.grounds.arena import ArenaGround
from racer.sim.modes import MODES
from racer.sim.state import Box, RaceState
from racer.view import style
from racer.view.cadence import Cadence
from racer.view.footing import normal_at
from racer.view.items.beacon import BoxBeacon
from racer.view.motion import pop_in, smoothstep, stand
from racer.view.rendering.budget import DrawBudget
from racer.view.rendering.models import load_model
from racer.view.rendering.shapes import soft_shadow

_VISIBLE_M = 130.0
_GROWN_BY_M = 105.0  # they swell into view
_AT_THE_LENS_M = 2.2  # and shrink out of the camera's way
_SEARCH_EVERY_M = 8.0
_HOVER_M, _BOB_M = 1.15, 0.12
_REGROW_SECONDS = 0.35
_POP_SECONDS = 0.08
_FAR_M, _FAR_HERTZ = 32.0, 21.0  # any further off, the steps of their turning are not seen


class _DrawnBox(NamedTuple):
    site: NodePath
    place: Point3
    growing: NodePath  # the model and its shadow
    model: NodePath
    beacon: BoxBeacon | None


class Boxes:
    def __init__(self, parent: NodePath, state: RaceState, budget: DrawBudget) -> None:
        self._state, self._mode = state, MODES[state.setup.mode]
        self._full_size = self._mode.box_reach_m / tuning.BOX_REACH
        self._root = parent.attach_new_node("boxes")
        self._batch = budget.batch(self._root)
        self._far_cadence = Cadence(_FAR_HERTZ)
        self._model = load_model("items/box")
        self._shadow = soft_shadow(0.85, 0.85, 0.5)
        self._points = np.array([(box.x, box.y, box.z) for box in state.boxes]).reshape(-1, 3)
        self._nodes: dict[int, _DrawnBox] = {}
        self._searched_from: Point3 | None = None

    def update(self, now: float, eye: Point3) -> None:
        has_changed = False
        if self._searched_from is None or (eye - self._searched_from).length() > _SEARCH_EVERY_M:
            has_changed = self._search(eye)
        all_are_due = self._far_cadence.is_due(now) or has_changed
        for number, (_, place, growing, model, beacon) in self._nodes.items():
            distance = (eye - place).length()
            if distance > _FAR_M and not all_are_due:
                continue
            size = self._size(number, now)
            if beacon:
                has_changed |= beacon.show(size, distance)
            if not 2 * _AT_THE_LENS_M < distance < _GROWN_BY_M:
                size *= smoothstep((_VISIBLE_M - distance) / (_VISIBLE_M - _GROWN_BY_M))
                size *= smoothstep((distance - _AT_THE_LENS_M) / _AT_THE_LENS_M)
            style.scale_to(growing, max(size * self._full_size, 0.001))
            phase = now * 2.6 + number * 0.9
            height, turn = _HOVER_M + _BOB_M * math.sin(phase), math.degrees(phase / 2) % 360.0
            model.set_pos_hpr(0.0, 0.0, height, turn, 14.0, 12.0 * math.cos(phase))
        if has_changed:
            self._batch.refresh()

    def _size(self, number: int, now: float) -> float:
        """It is whole again on the tick that it can next be taken."""
        away = self._state.boxes[number].back_at * tuning.DT - now
        if away < _REGROW_SECONDS:
            return pop_in(1.0 - away / _REGROW_SECONDS)
        return 1.25 if self._mode.box_return_ticks * tuning.DT - away < _POP_SECONDS else 0.0

    def _search(self, eye: Point3) -> bool:
        """Says whether any has come or gone."""
        self._searched_from = eye
        distances = np.linalg.norm(self._points - tuple(eye), axis=1)
        near = set(np.flatnonzero(distances < _VISIBLE_M + _SEARCH_EVERY_M).tolist())
        has_changed = near != self._nodes.keys()
        for number in self._nodes.keys() - near:
            self._nodes.pop(number).site.remove_node()
        for number in near - self._nodes.keys():
            self._nodes[number] = self._draw(self._state.boxes[number])
        return has_changed

    def _draw(self, box: Box) -> _DrawnBox:
        ground, site, beacon = self._state.setup.ground, self._root.attach_new_node("box"), None
        stand(site, Point3(box.x, box.y, box.z), 0.0, normal_at(ground, box.place))
        growing = site.attach_new_node("growing")
        self._shadow.copy_to(growing)
        if isinstance(ground, ArenaGround):
            beacon = BoxBeacon(site, self._mode.box_reach_m)
        return _DrawnBox(site, site.get_pos(), growing, self._model.copy_to(growing), beacon)
