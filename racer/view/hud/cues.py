"""What a driver needs without looking away from the kart: drift charge, own paint, and incoming attacks."""

import math

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import tr
from racer.sim import tuning
from racer.view import style
from racer.view.colours import DRIFT_TIERS, PAINT
from racer.view.motion import LONG_AGO, KartMotion, pop_in, wobble

_CELL_WIDTH, _CELL_HEIGHT, _CELL_GAP = 0.16, 0.036, 0.012
_PAINT_LINGER_SECONDS = 0.3  # so that a patchy stripe does not make it flicker
_URGENT_TICKS = tuning.ticks(0.7)


class DriftMeter:
    """A cell for each tier, in the colour of its sparks."""

    def __init__(self, bottom: NodePath) -> None:
        self._node = bottom.attach_new_node("drift charge")
        self._node.set_z(0.025)
        pitch = _CELL_WIDTH + _CELL_GAP
        backing = self._node.attach_new_node("backing")
        style.make_panel(backing, 3 * pitch + _CELL_GAP, _CELL_HEIGHT + 2 * _CELL_GAP, alpha=0.9)
        self._fills = []
        for index, colour in enumerate(DRIFT_TIERS):
            middle = (index - 1) * pitch
            style.make_panel(backing, _CELL_WIDTH, _CELL_HEIGHT, (middle, 0.0), style.SLATE)
            fill = self._node.attach_new_node("fill")
            fill.set_x(middle - _CELL_WIDTH / 2)
            style.make_panel(fill, _CELL_WIDTH, _CELL_HEIGHT, (_CELL_WIDTH / 2, 0.0), colour)
            self._fills.append(fill)
        backing.flatten_strong()

    def update(self, motion: KartMotion, now: float) -> None:
        drift = motion.kart.drift
        if not drift.side:
            self._node.hide()
            return
        self._node.show()
        self._node.set_scale(1.0 + 0.3 * wobble(now - motion.tier_at, 3.0, 8.0))
        ends = tuning.DRIFT_TIER_TICKS
        for fill, start, end in zip(self._fills, (0, *ends), ends, strict=False):
            fill.set_sx(clamp((drift.charge - start) / (end - start), 0.001, 1.0))
            fill.set_sz(1.0 if drift.charge >= end else 0.55)


class PaintCue:
    def __init__(self, bottom: NodePath) -> None:
        self._node = bottom.attach_new_node("own paint")
        self._node.set_z(0.115)
        style.make_panel(self._node, 0.35, 0.094, radius=0.05)
        self._paint = style.make_panel(self._node, 0.332, 0.076)
        label = tr("PAINT +{gain}", gain=f"{tuning.FLOW_GAINS[-1]:.0%}")
        style.make_text(self._node, label, 0.052, (0.0, -0.018), align=style.CENTRE, max_width=0.29)
        self._entered_at = self._seen_at = LONG_AGO

    def update(self, motion: KartMotion, now: float) -> None:
        if motion.kart.own_paint_ticks:
            if now - self._seen_at > _PAINT_LINGER_SECONDS:
                self._entered_at = now
            self._seen_at = now
        if now - self._seen_at > _PAINT_LINGER_SECONDS:
            self._node.hide()
            return
        self._node.show()
        self._node.set_scale(0.7 + 0.3 * pop_in((now - self._entered_at) / 0.2))
        self._paint.set_color_scale(*PAINT[motion.kart.entrant.colour], 1.0)


class ThreatWarning:
    """Shows what is coming, and throbs faster as it gets close."""

    def __init__(self, bottom: NodePath) -> None:
        self._node = bottom.attach_new_node("threat")
        self._node.set_pos(0.42, 0.0, 0.7)
        style.make_disc(self._node, 0.25)
        self._rim = style.make_disc(self._node, 0.23)
        style.make_disc(self._node, 0.18, colour=style.CREAM)
        self._icon = style.make_picture(self._node, style.picture("icons/dart"), 0.15)
        style.make_text(self._node, "!", 0.19, (0.115, 0.035), style.GOLD, style.CENTRE).node.set_r(12.0)

    def update(self, motion: KartMotion, now: float) -> None:
        kart = motion.kart
        if kart.threat is None:
            self._node.hide()
            return
        urgent = kart.threat_ticks < _URGENT_TICKS
        throb = abs(math.sin(now * (16.0 if urgent else 7.0)))
        self._node.show()
        self._node.set_scale((1.1 if urgent else 0.9) + 0.14 * throb)
        self._rim.set_color_scale(*(style.RED if urgent else style.ORANGE), 1.0)
        self._icon.set_texture(style.picture(f"icons/{kart.threat}"))
