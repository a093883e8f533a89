"""Item boxes as one view sees them. Only those near its camera have a node, however long the track is."""

import math

import numpy as np
from panda3d.core import NodePath, Point3

from racer.sim import tuning
from racer.sim.state import RaceState
from racer.view.footing import normal_at
from racer.view.motion import pop_in, smoothstep, stand
from racer.view.rendering.models import load_model
from racer.view.rendering.shapes import soft_shadow

_VISIBLE_M = 130.0
_GROWN_BY_M = 105.0  # they swell into view
_AT_THE_LENS_M = 2.2  # and shrink out of the camera's way
_SEARCH_EVERY_M = 8.0
_HOVER_M, _BOB_M = 1.15, 0.12
_REGROW_SECONDS = 0.35
_POP_SECONDS = 0.08


class Boxes:
    def __init__(self, parent: NodePath, state: RaceState) -> None:
        self._state = state
        self._root = parent.attach_new_node("boxes")
        self._model = load_model("items/box")
        self._shadow = soft_shadow(0.85, 0.85, 0.5)
        self._points = np.array([(box.x, box.y, box.z) for box in state.boxes]).reshape(-1, 3)
        self._nodes: dict[int, tuple[NodePath, NodePath]] = {}
        self._searched_from: Point3 | None = None

    def update(self, now: float, eye: Point3) -> None:
        if self._searched_from is None or (eye - self._searched_from).length() > _SEARCH_EVERY_M:
            self._search(eye)
        for number, (spot, model) in self._nodes.items():
            distance = (eye - spot.get_pos()).length()
            size = self._size(number, now) * smoothstep((_VISIBLE_M - distance) / (_VISIBLE_M - _GROWN_BY_M))
            size *= smoothstep((distance - _AT_THE_LENS_M) / _AT_THE_LENS_M)
            spot.set_scale(max(size, 0.001))
            phase = now * 2.6 + number * 0.9
            model.set_pos_hpr(
                (0.0, 0.0, _HOVER_M + _BOB_M * math.sin(phase)),
                (math.degrees(phase / 2) % 360.0, 14.0, 12.0 * math.cos(phase)),
            )

    def _size(self, number: int, now: float) -> float:
        """It is whole again on the tick that it can next be taken."""
        away = self._state.boxes[number].back_at * tuning.DT - now
        if away < _REGROW_SECONDS:
            return pop_in(1.0 - away / _REGROW_SECONDS)
        return 1.25 if tuning.BOX_RETURN_TICKS * tuning.DT - away < _POP_SECONDS else 0.0

    def _search(self, eye: Point3) -> None:
        self._searched_from = eye
        distances = np.linalg.norm(self._points - tuple(eye), axis=1)
        near = set(np.flatnonzero(distances < _VISIBLE_M + _SEARCH_EVERY_M).tolist())
        for number in self._nodes.keys() - near:
            self._nodes.pop(number)[0].remove_node()
        for number in near - self._nodes.keys():
            box = self._state.boxes[number]
            spot = self._root.attach_new_node("box")
            stand(spot, Point3(box.x, box.y, box.z), 0.0, normal_at(self._state.setup.ground, box.place))
            self._shadow.copy_to(spot)
            self._nodes[number] = (spot, self._model.copy_to(spot))
