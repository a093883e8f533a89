"""What everyone in a battle shares, however the window is split: clock, score, map and verdict."""

from collections.abc import Sequence
from typing import Protocol

from panda3d.core import NodePath

from racer.sim.modes.battle.score import last_tick
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view import style
from racer.view.cadence import Cadence
from racer.view.cameras.split_screen import WHOLE, Tile
from racer.view.hud.battle.arena_map import ArenaMap
from racer.view.hud.battle.clock import CLOCK_HEIGHT, CLOCK_WIDTH, BattleClock
from racer.view.hud.battle.coverage_bar import BAR_ROOM, CoverageBar
from racer.view.hud.battle.verdict import VerdictDisplay
from racer.view.hud.between_views import BetweenViews, spare_middle
from racer.view.hud.frame import Frame, half_window
from racer.view.motion import Motion
from racer.view.rendering.batch import PartBatch
from racer.view.rendering.budget import DrawBudget, Unbatched

_SIZE_WHEN_SPLIT = 0.8
_CLOCK_ON_THE_MAP = 0.75  # its scale there
_SPARE_MARGIN = 0.04
_MAP_HERTZ = 35.0


class _Watcher(Protocol):
    """A viewport."""

    kart: int

    @property
    def shows_its_hud(self) -> bool: ...


def _fit(frame: Frame, is_split: bool, aspect: float, size: float) -> Frame:
    frame.fit(WHOLE, aspect, size * _SIZE_WHEN_SPLIT if is_split else size)
    return frame


def room_for_the_bar(tile: Tile, aspect: float, size: float) -> float:
    """What it takes from the top of that view, in aspect2d's units."""
    return (BAR_ROOM + 0.02) * _fit(Frame(), tile != WHOLE, aspect, size).scale if tile.top == 1.0 else 0.0


class BattleBoard(BetweenViews):
    def __init__(
        self,
        parent: NodePath,
        state: RaceState,
        motion: Motion,
        viewports: Sequence[_Watcher],
        own_karts: Sequence[int],
    ) -> None:
        super().__init__(parent)
        self._state, self._motion, self._viewports = state, motion, viewports
        self._ends_at = last_tick(state) * DT
        self._frame = Frame()
        self._live = self._root.attach_new_node("live")
        self._bar = CoverageBar(self._frame.anchor(self._live, 0, 1), state, own_karts)
        self._spot = self._live.attach_new_node("map and clock")
        self._map, self._clock = ArenaMap(self._spot, state), BattleClock(self._spot)
        self._verdict: VerdictDisplay | None = None
        self._batch: PartBatch | Unbatched = Unbatched()
        self._map_cadence = Cadence(_MAP_HERTZ)

    def draw_within(self, budget: DrawBudget) -> None:
        self._batch = budget.flat_batch(self._bar.node)

    def lay_out(self, tiles: Sequence[Tile], aspect: float, size: float) -> None:
        super().lay_out(tiles, aspect, size)
        self._aspect = aspect
        self._drop_the_verdict()
        scale = _fit(self._frame, len(tiles) > 1, aspect, size).scale
        (right, top), width, height = self._frame.reach, self._map.width, self._map.height
        clock = _CLOCK_ON_THE_MAP if len(tiles) > 1 else 1.0
        clock_at = 0.0, (height + CLOCK_HEIGHT * clock) / 2 - 0.02
        if len(tiles) == 1:
            at = right - width / 2 * scale, height / 2 * scale - top
            clock_at = (width - CLOCK_WIDTH) / 2, 2 * top / scale - (height + CLOCK_HEIGHT) / 2
        elif len(tiles) == 3:
            across, up = half_window(aspect)
            room = across - 2 * _SPARE_MARGIN, up - 2 * _SPARE_MARGIN
            scale = min(room[0] / width, room[1] / (height + CLOCK_HEIGHT * clock))
            x, z = spare_middle(aspect)
            at = x, z - CLOCK_HEIGHT * clock * scale / 2
        elif tiles[0].width == 1.0:
            at = right - width / 2 * scale, 0.0
        else:
            at = 0.0, height / 2 * scale - top if len(tiles) == 2 else 0.0
        self._spot.set_pos(at[0], 0.0, at[1])
        self._spot.set_scale(scale)
        self._clock.node.set_pos(clock_at[0], 0.0, clock_at[1])
        self._clock.node.set_scale(clock)

    def leave_room_below(self, height: float) -> None:
        self._map.node.set_z(height / self._spot.get_sz())

    def update(self) -> None:
        now, followed = self._motion.now, [viewport.kart for viewport in self._viewports]
        is_over, wanted = self._state.tick >= last_tick(self._state), self._viewports[0].shows_its_hud
        style.show_if(self._live, wanted and not is_over)
        if not (wanted and is_over):
            self._drop_the_verdict()
        if wanted and is_over:
            self._verdict = self._verdict or VerdictDisplay(self._root, self._state, followed, self._aspect)
            self._verdict.show(now - self._ends_at)
        elif wanted:
            self._bar.update(followed, now)
            self._batch.keep_up(now)
            if self._map_cadence.is_due(now):
                self._map.show(followed)
            self._clock.show(self._ends_at - max(now, 0.0))

    def _drop_the_verdict(self) -> None:
        if self._verdict:
            self._verdict.node.remove_node()
        self._verdict = None
