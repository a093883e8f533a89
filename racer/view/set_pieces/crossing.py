"""The crossing: a tram or a tortoise, its way over the road, and a shed with a signal at each end."""

import math

from panda3d.core import Point3

from racer.sim.set_pieces.crossing import HALF_LENGTH_M, HALF_WIDTH_M, TRAVELLING_SHARE, WorkingCrossing
from racer.view.motion import smoothstep
from racer.view.rendering.shapes import soft_shadow
from racer.view.set_pieces.parts import STOP, WarningLamp, names_in, part, span
from racer.view.set_pieces.piece_view import PieceView

_DOOR_M = 4.0  # high, in the model
_DOOR_PROUD_M = 0.1  # of the barrier, which the doorway hides
_SIGNAL_BACK_M, _SIGNAL_BEFORE_M, _SIGNAL_LAMPS_M = 1.0, 4.2, 3.9
_SHUTTING_S = 0.6
_WAY_LIFT_M = 0.04
_STRIDE_M = 0.35


class CrossingView(PieceView[WorkingCrossing]):
    def _build(self) -> None:
        look, site = self.piece.design.look, self._site
        section = self.piece.road.section_at(self.piece.design.at)
        span(look, "way", site, section.edge_left, section.edge_right).set_z(_WAY_LIFT_M)
        self._shutters, self._lamps = [], []
        for edge, outward in ((section.edge_left, -1.0), (section.edge_right, 1.0)):
            shed = part(look, "shed", site)
            shed.set_pos_hpr((edge - outward * _DOOR_PROUD_M, 0.0, 0.0), (90.0 + 90.0 * outward, 0.0, 0.0))
            self._shutters.append(part(look, "shutter", shed))
            self._shutters[-1].set_z(_DOOR_M)
            signal = part(look, "signal", site)
            signal.set_pos(edge + outward * _SIGNAL_BACK_M, -_SIGNAL_BEFORE_M, 0.0)
            self._lamps += [WarningLamp(signal, Point3(x, 0.0, _SIGNAL_LAMPS_M), 0.58) for x in (-0.8, 0.8)]
        self._traveller = part(look, "body", site)
        soft_shadow(1.25 * HALF_WIDTH_M, 1.5 * HALF_LENGTH_M, 0.8).copy_to(self._traveller).set_z(0.1)
        self._feet = [part(look, name, self._traveller) for name in names_in(look) if name.startswith("feet")]

    def update(self, now: float) -> None:
        design, warning = self.piece.design, self.piece.warning(now, self._state)
        way, done = self.piece.trip(now)
        self._traveller.set_pos_hpr((self._body(now).offset, 0.0, 0.0), (90.0 - 90.0 * way, 0.0, 0.0))
        for number, feet in enumerate(self._feet):
            step = now * 9.0 + math.pi * number
            feet.set_pos(_STRIDE_M * math.sin(step), 0.0, 0.2 * max(0.0, math.cos(step)))
        waited = (now - design.delay) % design.period - TRAVELLING_SHARE * design.period
        opened = max(smoothstep(1.5 * warning), 1.0 - smoothstep(waited / _SHUTTING_S))
        for shutter in self._shutters:
            shutter.set_sz(1.0 - 0.97 * opened)
        for number, lamp in enumerate(self._lamps):
            lamp.shine(STOP, (warning > 0.0 or done < 1.0) and self._blink(now, number % 2))
