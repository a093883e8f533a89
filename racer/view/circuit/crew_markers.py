"""Badges over the followed kart's crewmates: on the grid, and all through a race that crews win together.

In a battle, rivals come from all sides and are lost on their own paint, so each has a small pointer too.
"""

import math
from collections.abc import Sequence

from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import clamp
from racer.sim.grounds.arena import ARENA_KIND
from racer.sim.state import RaceState
from racer.view import style, symbols
from racer.view.circuit.name_tags import CREWS_MARKED_UNTIL_S, tagged_karts
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge
from racer.view.motion import KartMotion, smoothstep
from racer.view.rendering.renderer import Renderer

_OVER_THE_HEAD = Vec3(0.0, 0.0, 1.75)
_SIZE_M, _SIZE_BY_DISTANCE = 0.34, 0.026  # it grows with distance, so that it shrinks less than its kart
_NEAREST_M, _FURTHEST_M = 4.0, 80.0
_RIVALS_FROM_M = 13.0
_LEAVING_S = 0.4


class CrewMarkers:
    def __init__(self, scene: NodePath, state: RaceState, karts: Sequence[KartMotion]) -> None:
        """`scene` is seen in one view alone."""
        self._karts = [motion for motion in karts if motion.kart.id not in tagged_karts(state.setup)]
        self._until_s = math.inf if state.setup.rules.crews else CREWS_MARKED_UNTIL_S
        self._marks_rivals = state.setup.ground.kind == ARENA_KIND
        self._root = scene.attach_new_node("crew markers")
        Renderer.make_unlit(self._root)
        self._root.set_depth_write(False)
        self._markers: dict[KartMotion, NodePath] = {}
        self._followed: KartMotion | None = None

    def update(self, followed: KartMotion, now: float, eye: Point3) -> None:
        if followed is not self._followed:
            self._mark_for(followed)
        lasting = smoothstep((self._until_s - now) / _LEAVING_S) * (followed.kart.finish_time is None)
        for motion, marker in self._markers.items():
            distance = (motion.position - eye).length()
            is_a_mate = motion.kart.entrant.colour == followed.kart.entrant.colour
            size = lasting * clamp(distance - (_NEAREST_M if is_a_mate else _RIVALS_FROM_M), 0.0, 1.0)
            shown = size > 0.01 and distance < _FURTHEST_M
            style.show_if(marker, shown)
            if shown:
                marker.set_pos(motion.position + _OVER_THE_HEAD)
                marker.set_scale(size * (_SIZE_M + _SIZE_BY_DISTANCE * distance))

    def _mark_for(self, followed: KartMotion) -> None:
        self._followed, colour = followed, followed.kart.entrant.colour
        self._root.get_children().detach()
        self._markers = {
            motion: self._make_marker(motion.kart.entrant.colour, is_a_mate)
            for motion in self._karts
            if motion is not followed
            if (is_a_mate := motion.kart.entrant.colour == colour) or self._marks_rivals
        }

    def _make_marker(self, colour: int, is_a_mate: bool) -> NodePath:
        marker = self._root.attach_new_node("marker")
        marker.set_billboard_point_eye()
        if not is_a_mate:
            symbols.make_shape(marker, symbols.POINTER, 1.05, (0.0, 0.38), style.INK).set_bin("fixed", 3)
            symbols.make_shape(marker, symbols.POINTER, 0.68, (0.0, 0.43), PAINT[colour]).set_bin("fixed", 4)
            return marker
        symbols.make_shape(marker, symbols.POINTER, 0.5, (0.0, 0.15), style.CREAM).set_bin("fixed", 4)
        make_crew_badge(marker, colour, 1.0, (0.0, 0.68)).set_bin("fixed", 5)
        return marker
