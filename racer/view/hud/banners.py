"""Big words above the horizon: the countdown, each new lap, the wrong way and the finish."""

import math
from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import ordinal, tr
from racer.session.celebration import Celebration, celebration_of, is_out
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import Colour
from racer.view.hud.chequers import make_chequers
from racer.view.motion import KartMotion, pop_in, smoothstep

_HEADROOM, _WIDEST = 0.29, 1.0  # a hint may be showing above
_TEXT_SIZE = 0.2
_HALF_HEIGHT = 0.09  # with the outline
_POP_SECONDS, _LEAVE_SECONDS = 0.25, 0.15
_GO_SECONDS, _LAP_SECONDS, _FINISH_SECONDS = 0.9, 2.0, 2.6
COUNT_COLOURS = {3: style.PINK, 2: style.ORANGE, 1: style.GOLD}


class Banner(NamedTuple):
    words: str
    colour: Colour
    scale: float
    age: float
    seconds: float
    small_print: str = ""
    headroom: float = _HEADROOM
    chequered: bool = False


class Banners:
    def __init__(self, top: NodePath, state: RaceState) -> None:
        self.own_karts = state.setup.players  # of the people who are looking at it
        self.leaves_room = True  # for a hint. A split screen has none, and less sky
        self._laps = state.setup.rules.laps
        self._has_laps = MODES[state.setup.mode].has_laps
        self._state, self._place_counts = state, True
        self._node = top.attach_new_node("banner")
        self._chequers = make_chequers(self._node, 20, 0.06, (0.0, 0.0))
        baseline = -_TEXT_SIZE * style.CAP_MIDDLE
        self._shadow = style.make_text(
            self._node, "", _TEXT_SIZE, (0.006, baseline - 0.014), style.INK, style.CENTRE, max_width=_WIDEST
        )
        self._words = style.make_text(
            self._node, "", _TEXT_SIZE, (0.0, baseline), align=style.CENTRE, max_width=_WIDEST
        )
        self._small_print = style.make_text(self._node, "", 0.1, (0.0, -0.2), style.CREAM, style.CENTRE)

    def update(self, motion: KartMotion, now: float) -> None:
        self._place_counts = motion.place_counts
        banner = self._choose(motion.kart, now)
        if banner is None or banner.age >= banner.seconds:
            self._node.hide()
            return
        self._node.show()
        style.show_if(self._chequers, banner.chequered)
        self._shadow.set(banner.words)
        self._words.set(banner.words)
        self._words.set_colour(banner.colour)
        self._small_print.set(banner.small_print)
        self._node.set_z(-banner.headroom * self.leaves_room - _HALF_HEIGHT * banner.scale)
        leaving = smoothstep((banner.seconds - banner.age) / _LEAVE_SECONDS)
        self._node.set_scale(banner.scale * pop_in(banner.age / _POP_SECONDS) * max(leaving, 0.01))
        self._node.set_r(-3.0 + 1.5 * math.sin(now * 4.0))

    def _choose(self, kart: KartState, now: float) -> Banner | None:
        if now < 0.0:
            number = min(math.ceil(-now), len(COUNT_COLOURS))
            return Banner(str(number), COUNT_COLOURS[number], 1.9, now + number, 1.0)
        if now < _GO_SECONDS:
            return Banner(tr("GO!"), style.GREEN, 1.9, now, _GO_SECONDS)
        return self._under_way(kart, now)

    def _under_way(self, kart: KartState, now: float) -> Banner | None:
        if kart.finish_time is not None and not (self._place_counts and len(self._state.karts) > 1):
            time = style.clock(kart.finish_time)
            return Banner(tr("FINISH!"), style.GOLD, 1.4, now - kart.finish_time, _FINISH_SECONDS, time)
        if kart.finish_time is not None:
            return self._result(kart, now - kart.finish_time)
        if kart.wrong_way:
            return Banner(
                tr("WRONG WAY"), style.RED, 0.95 + 0.05 * math.sin(now * 9.0), _POP_SECONDS, math.inf
            )
        if not (self._has_laps and kart.lap_ends):
            return None
        lap, age = len(kart.lap_ends) + 1, now - kart.lap_ends[-1]
        time = style.clock(kart.lap_times[-1])
        if lap == self._laps:
            return Banner(tr("FINAL LAP"), style.GOLD, 1.15, age, _LAP_SECONDS, time, chequered=True)
        return Banner(tr("LAP {number}", number=lap), style.WHITE, 0.95, age, _LAP_SECONDS, time)

    def _result(self, kart: KartState, age: float) -> Banner:
        """Only the podium is shouted about."""
        place = ordinal(kart.position)
        if celebration_of(kart, self._state) >= Celebration.PODIUM:
            words = tr("YOU WIN!") if kart.position == 1 and kart.id in self.own_karts else tr("FINISH!")
            return Banner(words, style.position_colour(kart.position), 1.4, age, _FINISH_SECONDS, place)
        words = tr("OUT") if is_out(kart, self._state) else tr("FINISHED")
        return Banner(words, style.MIST, 0.9, age, _FINISH_SECONDS, place)
