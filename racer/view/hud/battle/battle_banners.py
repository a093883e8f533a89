"""A battle's big words: the countdown, the last half-minute, and the count of the last seconds."""

import math

from panda3d.core import NodePath

from racer.language import tr_count
from racer.sim.kart import KartState
from racer.sim.modes.battle.score import LAST_STRETCH_S, last_tick
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view import style
from racer.view.hud.banners import COUNT_COLOURS, Banner, Banners

COUNTED_S = 10
_WARNING_S = 2.2
_HEADROOM, _UNDER_A_CAPTION = 0.02, 0.17  # no hint is given this late, but an onlooker has a caption


class BattleBanners(Banners):
    def __init__(self, top: NodePath, state: RaceState) -> None:
        super().__init__(top, state)
        self._ends_at = last_tick(state) * DT

    def _under_way(self, kart: KartState, now: float) -> Banner | None:
        left = self._ends_at - now
        if left <= 0.0 or left > LAST_STRETCH_S:
            return None
        if left > COUNTED_S:
            words = tr_count("{count} SECOND LEFT!", "{count} SECONDS LEFT!", LAST_STRETCH_S)
            return Banner(
                words, style.GOLD, 1.25, LAST_STRETCH_S - left, _WARNING_S, headroom=_UNDER_A_CAPTION
            )
        number = math.ceil(left)
        colour, scale = COUNT_COLOURS.get(number, style.WHITE), 1.9 if number in COUNT_COLOURS else 1.3
        return Banner(str(number), colour, scale, number - left, 1.0, headroom=_HEADROOM)
