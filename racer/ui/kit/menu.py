"""A title, a column of widgets and a footer, on a card over the dimmed scene."""

from collections.abc import Callable, Sequence

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_later
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note, add_title, add_veil
from racer.ui.kit.widgets import PITCH, Button, Widget

BACK_WIDTH, BOTTOM_ROW = 0.36, -0.89
_TITLE_HEIGHT = 0.27
_FOOTER_WIDTH = 2.2
_TIP_HEIGHT = 0.15
_PADDING = 0.045
_MARGIN = 0.07
_MAX_HEIGHT = 1.78
_DELETION_TITLES = {
    "lap": tr_later("Delete this lap?"),
    "replay": tr_later("Delete this replay?"),
    "track": tr_later("Delete this track?"),
}


class Menu(Page):
    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        title: str,
        rows: Sequence[Widget],
        footer: str = "",
        *,
        message: str = "",
        on_back: Callable[[], None] | None = None,
    ) -> None:
        """`message` stands above the rows and `footer` below them."""
        super().__init__(base, page_id, on_back)
        add_veil(self.root)
        sheet = self.root.attach_new_node("sheet")
        card = sheet.attach_new_node("card")
        width, height = max(add_title(sheet, title, -0.13), *(row.width for row in rows)), _TITLE_HEIGHT

        if message:
            height += add_note(sheet, message, (0.0, -height - _PADDING), width, 0.052).height + _PADDING
        top, height = height, height + PITCH * len(rows)
        if any(row.tip for row in rows):
            self.tip = add_note(sheet, "", (0.0, -height - 1.5 * _PADDING), width, lines=2)
            height += _TIP_HEIGHT
        self.add_column(rows, (0.0, -top), sheet)
        if footer:
            text = add_note(sheet, footer, (0.0, -height - 2 * _PADDING), _FOOTER_WIDTH)
            width, height = max(width, text.width), height + _PADDING + text.height

        add_card(card, width + 2 * _MARGIN, height + 2 * _MARGIN, (0.0, -height / 2))
        sheet.set_scale(min(1.0, _MAX_HEIGHT / height))
        sheet.set_z(height / 2 * sheet.get_sz())
        self.reach = (width / 2 + 2 * _MARGIN) * sheet.get_sx(), (height / 2 + 1.5 * _MARGIN) * sheet.get_sz()


def confirmation(
    base: ShowBase,
    page_id: str,
    title: str,
    message: str,
    yes: str,
    on_yes: Callable[[], None],
    on_no: Callable[[], None],
) -> Menu:
    """The harmless answer has the focus."""
    rows = [Button(tr("Cancel"), on_no), Button(yes, on_yes)]
    return Menu(base, page_id, title, rows, message=message, on_back=on_no)


def deletion(
    base: ShowBase, kind: str, what: str, on_yes: Callable[[], None], on_no: Callable[[], None]
) -> Menu:
    message = tr("{name} will be moved to the folder named deleted, among your files.", name=what)
    return confirmation(
        base, f"delete-{kind}", tr(_DELETION_TITLES[kind]), message, tr("Delete"), on_yes, on_no
    )


def add_heading(page: Page, title: str) -> None:
    """For a page that fills the window."""
    add_veil(page.root, 0.62)
    add_title(page.root, title, 0.83, 0.13)


def add_back_button(page: Page) -> None:
    """For the mouse. Add it last, so that it does not begin with the focus."""
    if page.on_back:
        page.add(Button(tr("Back"), page.on_back, BACK_WIDTH), (BACK_WIDTH / 2 - HALF_WIDTH, BOTTOM_ROW))
