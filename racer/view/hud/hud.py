"""The head-up display. Its parts cling to the edges of its view and leave the middle clear.

Each part draws what the state says now, so the followed kart can change at any moment.
"""

from typing import Protocol

from panda3d.core import NodePath

from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cameras.split_screen import QUARTERS, Tile
from racer.view.hud.banners import Banners
from racer.view.hud.crew_score import CrewScoreboard
from racer.view.hud.cues import DriftMeter, ThreatWarning
from racer.view.hud.flow_meter import FLOW_METER_HEIGHT, FlowMeter
from racer.view.hud.frame import Frame
from racer.view.hud.gaps import Gaps, Splits
from racer.view.hud.item_slot import ItemSlot
from racer.view.hud.minimap import Minimap
from racer.view.hud.recording_badge import RecordingBadge
from racer.view.hud.scoreboard import LapBoard, PositionBadge, StatusBoard
from racer.view.motion import KartMotion


class _Part(Protocol):
    def update(self, motion: KartMotion, now: float, /) -> None: ...


class Hud:
    def __init__(self, parent: NodePath, state: RaceState, splits: Splits) -> None:
        self.frame = Frame()
        anchor = self.frame.anchor
        self.root = parent.attach_new_node("hud", sort=-1)
        self._gauges = self.root.attach_new_node("gauges")

        bottom_left, bottom = anchor(self._gauges, -1, -1), anchor(self._gauges, 0, -1)
        has_laps = MODES[state.setup.mode].has_laps
        status_side = -1 if has_laps else 1
        self._parts: list[_Part] = [
            ItemSlot(anchor(self._gauges, -1, 1), state.setup.rules.items),
            *([LapBoard(anchor(self._gauges, 1, 1), state)] if has_laps else []),
            *([CrewScoreboard(anchor(self._gauges, 1, 1), state)] if state.setup.rules.crews else []),
            *([Minimap(anchor(self._gauges, 1, -1), state)] if state.paint.sheets else []),
            FlowMeter(bottom),
            DriftMeter(bottom, raised=FLOW_METER_HEIGHT + 0.01),
            ThreatWarning(bottom),
            StatusBoard(anchor(self._gauges, status_side, 1), state, status_side),
        ]
        self._gaps = anchor(self._gauges, -1, -1)
        if len(state.karts) > 1:
            self._parts += [PositionBadge(bottom_left, state), Gaps(self._gaps, state, splits)]
        self._banners = Banners(anchor(self.root, 0, 1), state)
        self.recording = RecordingBadge(anchor(self._gauges, 1, 0))

    def lay_out(self, tile: Tile, window_aspect: float, size: float) -> None:
        self.frame.fit(tile, window_aspect, size)
        if tile in QUARTERS:  # too small to read there
            self._gaps.hide()

    def set_visible(self, visible: bool) -> None:
        style.show_if(self.root, visible)

    def update(self, motion: KartMotion, now: float) -> None:
        self._banners.update(motion, now)
        if motion.kart.finish_time is not None:
            self._gauges.hide()
            return
        self._gauges.show()
        for part in self._parts:
            part.update(motion, now)

    def destroy(self) -> None:
        self.root.remove_node()
