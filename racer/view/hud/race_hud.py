"""A race's head-up display, with its places, laps, gaps and map."""

from panda3d.core import NodePath

from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cameras.split_screen import WHOLE, Tile
from racer.view.hud.crew_score import CrewScoreboard
from racer.view.hud.gaps import Gaps, Splits
from racer.view.hud.hud import Hud
from racer.view.hud.item_slot import ItemSlot
from racer.view.hud.minimap import Minimap
from racer.view.hud.scoreboard import LapBoard, PositionBadge, StatusBoard
from racer.view.motion import KartMotion


class RaceHud(Hud):
    def __init__(self, parent: NodePath, state: RaceState, splits: Splits) -> None:
        super().__init__(parent, state)
        at, rules, has_laps = self._gauge_at, state.setup.rules, MODES[state.setup.mode].has_laps
        status_side = -1 if has_laps else 1
        self._laps = LapBoard(at(1, 1), state) if has_laps else None
        self._parts.append(ItemSlot(at(-1, 1), state.setup))
        self._slow_parts += [
            *([self._laps] if self._laps else []),
            Minimap(at(1, -1), state),
            StatusBoard(at(status_side, 1), state, status_side),
        ]
        if rules.crews:
            self._parts.append(CrewScoreboard(at(1, 1), state, self._laps))
        self._places = at(-1, -1)
        self._gaps = Gaps(self._places, state, splits) if len(state.karts) > 1 else None
        if self._gaps:
            self._parts.append(PositionBadge(self._places, state))
            self._slow_parts.append(self._gaps)

    def update(self, motion: KartMotion, now: float) -> None:
        style.show_if(self._places, motion.place_counts)
        super().update(motion, now)

    def lay_out(self, tile: Tile, window_aspect: float, size: float) -> None:
        super().lay_out(tile, window_aspect, size)
        self.banners.leaves_room = tile == WHOLE
        if self._laps:
            self._laps.lists_laps = tile == WHOLE  # they would be too small to read, and the banner has each
        if self._gaps:
            self._gaps.lay_out(tile != WHOLE)
