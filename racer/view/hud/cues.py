"""What a driver needs without looking away from the kart: drift charge and incoming attacks."""

import math

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.sim import tuning
from racer.view import style, symbols
from racer.view.colours import DRIFT_TIERS, PAINT
from racer.view.crews import crew_badge, make_crew_badge
from racer.view.motion import KartMotion, wobble

_CELL_WIDTH, _CELL_HEIGHT, _CELL_GAP = 0.16, 0.036, 0.012
_SPARK, _VICTIM = 0.056, 0.075
_CHEVRONS, _RUNS_A_SECOND = 4, 1.2
_URGENT_TICKS = tuning.ticks(0.7)


class DriftMeter:
    """A cell for each tier, with the colour and shape of its sparks. Stolen paint is seen to run into it."""

    def __init__(self, bottom: NodePath, raised: float = 0.0) -> None:
        self._node = bottom.attach_new_node("drift charge")
        self._node.set_z(0.025 + raised)
        pitch = _CELL_WIDTH + _CELL_GAP
        width, height = 3 * pitch + _CELL_GAP, _CELL_HEIGHT + 2 * _CELL_GAP
        self._stolen_rim = style.make_panel(self._node, width + 0.022, height + 0.022, radius=height)
        backing = self._node.attach_new_node("backing")
        style.make_panel(backing, width, height, alpha=0.9)
        self._fills, self._sparks = [], []
        for index, (colour, outline) in enumerate(zip(DRIFT_TIERS, symbols.TIER_SHAPES, strict=True)):
            left, length = (index - 1) * pitch - _CELL_WIDTH / 2, _CELL_WIDTH - _SPARK * 0.8
            style.make_panel(backing, length, _CELL_HEIGHT, (left + length / 2, 0.0), style.SLATE)
            fill = self._node.attach_new_node("fill")
            fill.set_x(left)
            style.make_panel(fill, length, _CELL_HEIGHT, (length / 2, 0.0), colour)
            self._fills.append(fill)
            at = (left + length + _SPARK * 0.48, 0.0)
            self._sparks.append(symbols.make_shape(self._node, outline, _SPARK, at, colour))
        backing.flatten_strong()

        self._theft = self._node.attach_new_node("theft")
        self._theft.set_x(-width / 2 - 0.035)
        self._hurry = [
            symbols.make_shape(self._theft, symbols.CHEVRON, _CELL_HEIGHT) for _ in range(_CHEVRONS)
        ]
        style.make_disc(self._theft, _VICTIM + 0.016)
        self._victim = make_crew_badge(self._theft, 0, _VICTIM)

    def update(self, motion: KartMotion, now: float) -> None:
        kart, drift = motion.kart, motion.kart.drift
        if not drift.side:
            self._node.hide()
            return
        self._node.show()
        self._node.set_scale(1.0 + 0.3 * wobble(now - motion.tier_at, 3.0, 8.0))
        ends = tuning.DRIFT_TIER_TICKS
        for fill, spark, start, end in zip(self._fills, self._sparks, (0, *ends), ends, strict=False):
            reached = drift.charge >= end
            fill.set_sx(clamp((drift.charge - start) / (end - start), 0.001, 1.0))
            fill.set_sz(1.0 if reached else 0.55)
            spark.set_scale(1.0 if reached else 0.7)
            spark.set_alpha_scale(1.0 if reached else 0.5)

        for node in (self._theft, self._stolen_rim):
            style.show_if(node, kart.stealing_ticks)
        if kart.stealing_ticks:
            self._victim.set_texture(crew_badge(kart.rival_colour))
            self._stolen_rim.set_color_scale(*PAINT[kart.rival_colour], 1.0)
            for index, chevron in enumerate(self._hurry):
                chevron.set_x(3 * _CELL_WIDTH * ((now * _RUNS_A_SECOND + index / _CHEVRONS) % 1.0))


class ThreatWarning:
    """Shows what is coming, and throbs faster as it gets close."""

    def __init__(self, bottom: NodePath) -> None:
        self._node = bottom.attach_new_node("threat")
        self._node.set_pos(0.42, 0.0, 0.74)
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
