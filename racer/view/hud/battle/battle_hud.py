"""One driver's head-up display in a battle. The clock, the score and the map are on the shared board."""

from panda3d.core import NodePath

from racer.sim.modes.battle.score import seconds_left
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cameras.split_screen import Tile
from racer.view.hud.battle.battle_banners import COUNTED_S, BattleBanners
from racer.view.hud.battle.board import room_for_the_bar
from racer.view.hud.battle.gains import GainPopUp, Gains
from racer.view.hud.hud import Hud
from racer.view.hud.item_slot import ItemSlot
from racer.view.motion import KartMotion


class BattleHud(Hud):
    def __init__(self, parent: NodePath, state: RaceState, gains: Gains) -> None:
        super().__init__(parent, state, BattleBanners)
        self._corners = {side: self._gauge_at(side, 1) for side in (-1, 1)}
        self._item = ItemSlot(self._corners[-1], state.setup)
        self._parts += [self._item, GainPopUp(self._gauge_at(0, -1), gains)]
        self._state, self._others = state, self.root.attach_new_node("other read-outs")
        self._overhead = self._others.attach_new_node("overhead")

    def anchor(self, across: float, up: float) -> NodePath:
        """Those at the middle of the top give way to the last seconds' count, and all to the reveal."""
        return self.frame.anchor(self._overhead if (across, up) == (0, 1) else self._others, across, up)

    def update(self, motion: KartMotion, now: float) -> None:
        super().update(motion, now)
        left = seconds_left(self._state)
        style.show_if(self._others, left)
        style.show_if(self._overhead, left > COUNTED_S)

    def lay_out(self, tile: Tile, window_aspect: float, size: float) -> None:
        """The board has the top and the middle of the window, so the item keeps to an outer corner."""
        self.frame.fit(tile, window_aspect, size, room_for_the_bar(tile, window_aspect, size))
        side = 1 if tile.left else -1
        self._item.move_to(self._corners[side], side)
        self._batch.start_again()
