"""The floor that a kart has just won at a stroke, by a big splash or a hit."""

from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import tr
from racer.sim.events import Event, Struck
from racer.sim.state import RaceState
from racer.view import style
from racer.view.hud.battle.figures import square_metres
from racer.view.motion import LONG_AGO, KartMotion, pop_in, smoothstep

_LEAST_M2, _HUGE_M2 = 25.0, 150.0  # in one tick. No brush wins the first
_SHOWN_S, _ADDS_UP_S, _POP_S, _FADE_S = 1.4, 0.7, 0.2, 0.3
_AT, _RISE = (-0.5, 0.72), 0.12  # beside the kart, across from the warning of a threat


class Gain(NamedTuple):
    m2: float = 0.0
    at: float = LONG_AGO
    by_a_hit: bool = False


class Gains:
    def __init__(self, state: RaceState) -> None:
        self._state = state
        self.start_afresh()

    def start_afresh(self) -> None:
        state = self._state
        self._tick, self._painted = state.tick, [kart.tally.painted_m2 for kart in state.karts]
        self.latest = [Gain()] * len(state.karts)

    def on_tick(self, events: Sequence[Event]) -> None:
        """Those that come close together are added up."""
        hitters = {it.by for it in events if isinstance(it, Struck) and not it.blocked and it.by != it.kart}
        has_gone_back, self._tick = self._state.tick <= self._tick, self._state.tick
        for kart in self._state.karts:
            won = kart.tally.painted_m2 - self._painted[kart.id]
            # A network game may take a splash away and give it again, and it must count once.
            if won > 0.0 or has_gone_back:
                self._painted[kart.id] = kart.tally.painted_m2
            if won >= _LEAST_M2 or kart.id in hitters:
                now, last = self._state.time, self.latest[kart.id]
                last = last if 0.0 <= now - last.at < _ADDS_UP_S else Gain()
                self.latest[kart.id] = Gain(last.m2 + max(won, 0.0), now, last.by_a_hit or kart.id in hitters)


class GainPopUp:
    def __init__(self, bottom: NodePath, gains: Gains) -> None:
        self._gains = gains
        self._node = bottom.attach_new_node("gain")
        self._node.set_r(-7.0)
        self._hit = style.make_text(self._node, "", 0.1, (0.0, 0.11), style.GOLD, style.CENTRE, max_width=0.4)
        self._area = style.make_text(self._node, "", 0.11, align=style.CENTRE, max_width=0.5)

    def update(self, motion: KartMotion, now: float) -> None:
        gain = self._gains.latest[motion.kart.id]
        age = now - gain.at
        style.show_if(self._node, 0.0 <= age < _SHOWN_S)
        if 0.0 <= age < _SHOWN_S:
            self._hit.set(tr("HIT!") if gain.by_a_hit else "")
            self._area.set("+" + square_metres(gain.m2) if gain.m2 >= 1.0 else "")
            self._node.set_pos(_AT[0], 0.0, _AT[1] + _RISE * age / _SHOWN_S)
            self._node.set_scale((0.85 + 0.5 * smoothstep(gain.m2 / _HUGE_M2)) * pop_in(age / _POP_S))
            self._node.set_alpha_scale(smoothstep((_SHOWN_S - age) / _FADE_S))
