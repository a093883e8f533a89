"""A gallery of any number of tiles, a sheet at a time."""

import math
from collections.abc import Callable

from direct.showbase.ShowBase import ShowBase

from racer.input.press import Press
from racer.language import tr
from racer.ui.kit.gallery import Gallery
from racer.ui.kit.menu import BOTTOM_ROW
from racer.ui.kit.page import HALF_WIDTH
from racer.ui.kit.widgets import Choice, Widget

TILE_WIDTH, GAP = 0.616, 0.032
_TOP = 0.695
_TURNER_WIDTH = 0.56


class Album(Gallery):
    """Going sideways off a sheet turns it, and so do the mouse's wheel and a widget in the bottom row."""

    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        count: int,
        rows: int,
        on_back: Callable[[], None],
        columns: int = 4,
    ) -> None:
        super().__init__(base, page_id, on_back)
        self._count, self._columns, self._per_sheet = count, columns, rows * columns
        self._sheets = math.ceil(count / self._per_sheet)
        self._sheet = 0
        self._turner = Choice(
            "", range(self._sheets), 0, self._turn_to, _TURNER_WIDTH, describe=self._describe_sheet
        )
        self.bottom_row_ends = HALF_WIDTH - (_TURNER_WIDTH + GAP) * (self._sheets > 1)

    def make_tile(self, number: int) -> Widget:
        """Four of `TILE_WIDTH` fill a row. It is asked for as its sheet comes into view."""
        raise NotImplementedError

    def open_at(self, number: int) -> None:
        """Call it once the other widgets have been added."""
        if self._sheets > 1:
            self.add(self._turner, (HALF_WIDTH - _TURNER_WIDTH / 2, BOTTOM_ROW))
        self._deal(*divmod(number, self._per_sheet))

    def press(self, press: Press) -> None:
        if self._sheets > 1 and (step := ("wheel_down" in press) - ("wheel_up" in press)):
            self._deal(
                self._sheet + step, self.tiles.index(self.focused) if self.focused in self.tiles else 0
            )
        else:
            super().press(press)

    def neighbour(self, start: Widget, across: int, upward: int) -> Widget:
        if across and start in self.tiles:
            slot = self.tiles.index(start)
            row, column = divmod(slot, self._columns)
            if 0 <= column + across < self._columns and slot + across < len(self.tiles):
                return self.tiles[slot + across]
            slot = row * self._columns + (self._columns - 1) * (across < 0)
            self._lay(self._sheet + across)
            return self.tiles[min(slot, len(self.tiles) - 1)]
        return super().neighbour(start, across, upward)

    def _turn_to(self, sheet: int) -> None:
        self._deal(sheet, 0)
        self.focus(self._turner)

    def _deal(self, sheet: int, slot: int) -> None:
        self._lay(sheet)
        self.begin_on(self.tiles[min(slot, len(self.tiles) - 1)])

    def _lay(self, sheet: int) -> None:
        self._sheet = sheet % self._sheets
        self._turner.show(self._sheet)
        self.remove(self.tiles)
        self.tiles = [self.make_tile(number) for number in self._numbers_on(self._sheet)]
        middle = (min(self._count, self._columns) - 1) / 2
        for slot, tile in enumerate(self.tiles):
            row, column = divmod(slot, self._columns)
            z = _TOP - tile.height / 2 - row * (tile.height + GAP)
            self.place(tile, ((column - middle) * (tile.width + GAP), z))

    def _numbers_on(self, sheet: int) -> range:
        return range(self._count)[sheet * self._per_sheet :][: self._per_sheet]

    def _describe_sheet(self, sheet: int) -> str:
        return tr("Page {number} of {pages}", number=sheet + 1, pages=self._sheets)
