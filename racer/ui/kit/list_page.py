"""A card at the left of the window with a list of any length, which scrolls, and buttons above and below."""

from collections.abc import Callable, Sequence

from direct.showbase.ShowBase import ShowBase

from racer.input.press import Press
from racer.language import tr
from racer.ui.kit.page import Page, add_card, add_note, add_title
from racer.ui.kit.widgets import PITCH, Button, Widget
from racer.view import style

WIDTH = 1.2
CARD_EDGE = WIDTH + 0.2  # from the left of the window to the right of the card
_TOP, _ROWS, _NOTE_ROWS = 0.64, 10, 5


class ListPage(Page):
    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        title: str,
        above: Sequence[Widget],
        count: int,
        make_row: Callable[[int], Widget],
        on_back: Callable[[], None],
        *,
        chosen: int | None = None,
        note: str = "",
    ) -> None:
        """Rows are made only as they come into view. The `chosen` one has the focus.

        The note stands below the rows if there is room for it.
        """
        super().__init__(base, page_id, on_back)
        self._count, self._make_row, self._above = count, make_row, len(above)
        if chosen is None and self.came_from is not None and 0 <= self.came_from - len(above) < count:
            chosen, self.came_from = self.came_from - len(above), None
        self._card = card = self.edge(-1).attach_new_node("card")
        card.set_x(CARD_EDGE / 2 + 0.02)
        add_card(card, WIDTH + 0.12, 1.9)
        add_title(card, title, 0.79, 0.12, WIDTH)
        self.tip = add_note(card, "", (0.0, -0.835), WIDTH, 0.04, lines=2)
        self._room = _ROWS - len(above)
        self._top = _TOP - PITCH * len(above) - 0.02 * bool(above)
        self._rows: list[Widget] = []
        self._note = add_note(card, note, (0.0, 0.0), WIDTH - 0.06, 0.052)
        self._thumb = card.attach_new_node("thumb")
        self._first = max(0, (chosen or 0) - self._room + 1)
        self.add_column(above, (0.0, _TOP + 0.02), card)
        self._lay_rows()
        self.add(Button(tr("Back"), on_back, WIDTH), (0.0, _TOP - PITCH * (_ROWS + 0.65)), card)
        if chosen is not None:
            self.focus(self._rows[chosen - self._first])

    @property
    def chosen(self) -> int | None:
        """The row that has the focus, if one has."""
        return self._first + self._rows.index(self.focused) if self.focused in self._rows else None

    def relist(self, count: int, chosen: int | None) -> None:
        """The rows have changed. If the one with the focus has gone, it goes to the top of the page."""
        self._count, self._first = count, max(0, min(self._first, count - self._room))
        if chosen is not None:
            self._first = min(max(self._first, chosen - self._room + 1), chosen)
        focused = None if self.focused in self._rows else self.focused
        self._lay_rows()
        self.focus(focused or (self.widgets[0] if chosen is None else self._rows[chosen - self._first]))

    def row_of(self, widget: Widget) -> int:
        if widget in self._rows:
            return self._above + self._first + self._rows.index(widget)
        row = super().row_of(widget)
        return row if row < self._above else -1

    def press(self, press: Press) -> None:
        rows = self._rows
        at_the_end = bool(rows and press.upward) and self.focused is rows[0 if press.upward > 0 else -1]
        step = ("wheel_down" in press) - ("wheel_up" in press) - press.upward * at_the_end
        if step and 0 <= self._first + step <= self._count - self._room:
            slot = rows.index(self.focused) if self.focused in rows else 0
            self._first += step
            self._lay_rows()
            self.focus(self._rows[slot])
        else:
            super().press(press)

    def _lay_rows(self) -> None:
        self.remove(self._rows)
        self._rows = [
            self._make_row(n) for n in range(self._first, min(self._count, self._first + self._room))
        ]
        self.add_column(self._rows, (0.0, self._top), self._card)
        self._note.node.set_z(self._top - PITCH * self._count - 0.12)
        style.show_if(self._note.node, self._count <= self._room - _NOTE_ROWS)
        self._thumb.get_children().detach()
        if self._count > self._room:
            each = PITCH * self._room / self._count
            middle = self._top - each * (self._first + self._room / 2)
            style.make_panel(self._thumb, 0.016, each * self._room, (WIDTH / 2 + 0.036, middle), style.MIST)
