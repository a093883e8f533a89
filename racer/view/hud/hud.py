"""The head-up display. Its parts cling to the edges of its view and leave the middle clear.

Each part draws what the state says now, so the followed kart can change at any moment.
"""

from typing import Protocol

from panda3d.core import NodePath

from racer.sim.state import RaceState
from racer.view import style
from racer.view.cadence import Cadence
from racer.view.cameras.split_screen import Tile
from racer.view.hud.banners import Banners
from racer.view.hud.cues import DriftMeter, ThreatWarning
from racer.view.hud.flow_meter import FLOW_METER_HEIGHT, FlowMeter
from racer.view.hud.frame import Frame
from racer.view.hud.recording_badge import RecordingBadge
from racer.view.motion import KartMotion
from racer.view.rendering.batch import PartBatch
from racer.view.rendering.budget import DrawBudget, Unbatched

_SLOW_HERTZ = 16.0


class _Part(Protocol):
    def update(self, motion: KartMotion, now: float, /) -> None: ...


class Hud:
    """What a driver is shown in a race and in a battle alike. Each adds parts of its own."""

    def __init__(self, parent: NodePath, state: RaceState, banners: type[Banners] = Banners) -> None:
        self.frame = Frame()
        self.root = parent.attach_new_node("hud", sort=-1)
        self._gauges = self.root.attach_new_node("gauges")
        bottom = self._gauge_at(0, -1)
        self._parts: list[_Part] = [
            FlowMeter(bottom),
            DriftMeter(bottom, raised=FLOW_METER_HEIGHT + 0.01),
            ThreatWarning(bottom),
        ]
        self._slow_parts: list[_Part] = []  # with nothing in them that moves quickly
        self._slow_cadence = Cadence(_SLOW_HERTZ)
        self._news: tuple[object, ...] = ()  # what a driver must be shown at once
        self._batch: PartBatch | Unbatched = Unbatched()
        self.banners = banners(self.frame.anchor(self.root, 0, 1), state)
        self.recording = RecordingBadge(self._gauge_at(1, 0))

    def draw_within(self, budget: DrawBudget) -> None:
        self._batch = budget.flat_batch(self._gauges)

    def anchor(self, across: float, up: float) -> NodePath:
        """For other read-outs."""
        return self.frame.anchor(self.root, across, up)

    def lay_out(self, tile: Tile, window_aspect: float, size: float) -> None:
        self.frame.fit(tile, window_aspect, size)

    def set_visible(self, visible: bool) -> None:
        style.show_if(self.root, visible)

    def update(self, motion: KartMotion, now: float) -> None:
        self.banners.update(motion, now)
        if motion.kart.finish_time is not None:
            self._gauges.hide()
            return
        self._gauges.show()
        for part in self._parts:
            part.update(motion, now)
        kart = motion.kart
        news = kart.id, kart.item, kart.roulette_ticks, kart.drift.side, kart.drift.tier, kart.threat
        if self._slow_cadence.is_due(now) or news != self._news:
            self._news = news
            for part in self._slow_parts:
                part.update(motion, now)
            self._batch.refresh()

    def destroy(self) -> None:
        self.root.remove_node()

    def _gauge_at(self, across: float, up: float) -> NodePath:
        return self.frame.anchor(self._gauges, across, up)
