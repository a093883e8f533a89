"""A page with a grid of tiles, each of which previews itself when in focus, above some other widgets."""

from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase

from racer.input.press import Press
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Widget

_SETTLES_AFTER_S = 1.0


class Gallery(Page):
    """The way to the other widgets lies over tiles that the player does not want.

    So the tile that counts is the last that they settled on, by moving sideways to it or by resting on it.
    It is previewed while the focus is off the grid, and the focus comes back to it.
    """

    def __init__(self, base: ShowBase, page_id: str, on_back: Callable[[], None]) -> None:
        super().__init__(base, page_id, on_back)
        self.tiles: list[Widget] = []
        self._settled: Widget | None = None
        self._rested_s = 0.0

    def begin_on(self, tile: Widget) -> None:
        before, self._settled = self.focused, tile
        self.focus(tile)
        if before and before not in self.tiles and self.row_of(before) == self.came_from:
            self.focus(before)

    def focus(self, widget: Widget) -> None:
        leaving = self.focused in self.tiles and widget not in self.tiles
        if leaving and self._settled and self._settled.on_focus:
            self._settled.on_focus()
        self._rested_s = 0.0
        super().focus(widget)

    def neighbour(self, start: Widget, across: int, upward: int) -> Widget:
        nearest = super().neighbour(start, across, upward)
        returning = nearest in self.tiles and start not in self.tiles
        return self._settled if returning and self._settled else nearest

    def press(self, press: Press) -> None:
        super().press(press)
        if press.across:
            self._settle()

    def update(self, dt: float) -> None:
        super().update(dt)
        self._rested_s += dt
        if self._rested_s > _SETTLES_AFTER_S:
            self._settle()

    def _settle(self) -> None:
        if self.focused in self.tiles:
            self._settled = self.focused
