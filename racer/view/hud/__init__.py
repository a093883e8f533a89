"""The head-up display. Its parts cling to the edges of the window and leave the middle clear.

Each part draws what the state says now, so the followed kart can change at any moment.
"""

from collections.abc import Mapping

from panda3d.core import NodePath

from racer.sim.state import RaceState
from racer.view.hud.banners import Banners
from racer.view.hud.controls_strip import ControlsStrip
from racer.view.hud.cues import DriftMeter, PaintCue, ThreatWarning
from racer.view.hud.gaps import Gaps, Splits
from racer.view.hud.item_slot import ItemSlot
from racer.view.hud.messages import Notice, RecordingBadge
from racer.view.hud.minimap import Minimap
from racer.view.hud.scoreboard import LapBoard, PositionBadge
from racer.view.motion import KartMotion

_MARGIN = 0.06
_NARROWEST_ASPECT = 4 / 3  # in a narrower window everything shrinks
_CORNERS_WIDTH = 1.3  # what the position and the minimap take from the bottom edge


class Hud:
    def __init__(
        self, parent: NodePath, state: RaceState, splits: Splits, key_labels: Mapping[str, str]
    ) -> None:
        self._root = parent.attach_new_node("hud", sort=-1)
        self._gauges = self._root.attach_new_node("gauges")
        # Over any menu.
        self._top_layer = parent.attach_new_node("notices", sort=2)
        self._anchors: list[tuple[NodePath, float, float]] = []
        self._aspect = 0.0

        bottom_left, bottom = self._anchor(self._gauges, -1, -1), self._anchor(self._gauges, 0, -1)
        self._controls = ControlsStrip(bottom, key_labels)
        self._parts = (
            ItemSlot(self._anchor(self._gauges, -1, 1)),
            LapBoard(self._anchor(self._gauges, 1, 1), state),
            PositionBadge(bottom_left, state),
            Gaps(bottom_left, state, splits),
            Minimap(self._anchor(self._gauges, 1, -1), state),
            DriftMeter(bottom),
            PaintCue(bottom),
            ThreatWarning(bottom),
            self._controls,
        )
        self._banners = Banners(self._anchor(self._root, 0, 1), state)
        self.recording = RecordingBadge(self._anchor(self._gauges, 1, 0))
        self.notice = Notice(self._anchor(self._top_layer, 0, 1))

    def set_visible(self, visible: bool) -> None:
        if visible:
            self._root.show()
        else:
            self._root.hide()

    def update(self, motion: KartMotion, now: float, dt: float, aspect: float) -> None:
        if aspect != self._aspect:
            self._lay_out(aspect)
        self.notice.update(dt)
        self._banners.update(motion, now)
        if motion.kart.finish_time is not None:
            self._gauges.hide()
            return
        self._gauges.show()
        for part in self._parts:
            part.update(motion, now)

    def destroy(self) -> None:
        self._root.remove_node()
        self._top_layer.remove_node()

    def _anchor(self, parent: NodePath, across: float, up: float) -> NodePath:
        """A node that stays at a corner or an edge: -1 is left or bottom, 1 is right or top."""
        anchor = parent.attach_new_node("anchor")
        self._anchors.append((anchor, across, up))
        return anchor

    def _lay_out(self, aspect: float) -> None:
        self._aspect = aspect
        half_width, half_height = max(aspect, 1.0), max(1.0 / aspect, 1.0)
        scale = min(half_width / _NARROWEST_ASPECT, 1.0)
        for anchor, across, up in self._anchors:
            anchor.set_pos(across * (half_width - _MARGIN), 0.0, up * (half_height - _MARGIN))
            anchor.set_scale(scale)
        self._controls.fit(2 * half_width / scale - _CORNERS_WIDTH)
