"""The time left. It turns red for the last half-minute, and beats with each second."""

import math

from panda3d.core import NodePath

from racer.sim.modes.battle.score import LAST_STRETCH_S
from racer.view import style
from racer.view.hud.battle.battle_banners import COUNTED_S
from racer.view.motion import wobble

CLOCK_WIDTH, CLOCK_HEIGHT = 0.38, 0.18
_SIZE, _RIM = 0.14, 0.007
_DIGITS_FROM = -0.14  # digits differ in width, so a running clock is steadier aligned on the left


class BattleClock:
    def __init__(self, parent: NodePath) -> None:
        """Its node's origin is its middle."""
        self.node = parent.attach_new_node("clock")
        self._face = self.node.attach_new_node("face")
        style.make_panel(self._face, CLOCK_WIDTH, CLOCK_HEIGHT, colour=style.CREAM, radius=0.07)
        self._dial = style.make_panel(
            self._face, CLOCK_WIDTH - 2 * _RIM, CLOCK_HEIGHT - 2 * _RIM, radius=0.07 - _RIM
        )
        at = (_DIGITS_FROM, -_SIZE * style.CAP_MIDDLE)
        self._digits = style.make_text(self._face, "", _SIZE, at, style.CREAM, outlined=False)

    def show(self, seconds_left: float) -> None:
        whole = math.ceil(round(seconds_left, 3))
        self._digits.set(f"{whole // 60}:{whole % 60:02}")
        urgent = seconds_left <= LAST_STRETCH_S
        self._dial.set_color_scale(*(style.RED if urgent else style.INK), 1.0)
        beat = wobble(whole - seconds_left, 2.0, 7.0) if urgent else 0.0
        self._face.set_scale(1.0 + beat * (0.4 if whole <= COUNTED_S else 0.2))
