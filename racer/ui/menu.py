"""A title, a column of buttons and a footer, over the dimmed scene."""

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ui.buttons import PITCH, Buttons, Entry
from racer.view import style
from racer.view.colours import PAINT

__all__ = ["Entry", "Menu"]

_BUTTON_WIDTH = 1.5
_TITLE_SIZE = 0.2
_TITLE_HEIGHT = 0.33
_FOOTER_SIZE = 0.046
_FOOTER_WIDTH = 2.3
_PADDING = 0.045
_CARD_MARGIN, _CARD_RIM = 0.08, 0.012
_MAX_HEIGHT = 1.74
_VEIL_SIZE = 40.0  # covers a window of any shape
_VEIL_ALPHA = 0.5


class Menu:
    def __init__(self, base: ShowBase, title: str, entries: list[Entry], footer: str = "") -> None:
        self._root = base.aspect2d.attach_new_node("menu", sort=1)
        style.make_panel(self._root, _VEIL_SIZE, _VEIL_SIZE, alpha=_VEIL_ALPHA)
        page = self._root.attach_new_node("page")
        card = page.attach_new_node("card")
        _add_title(page, title)

        column = page.attach_new_node("buttons")
        column.set_z(-_TITLE_HEIGHT)
        self._buttons = Buttons(column, entries, _BUTTON_WIDTH)
        height = _TITLE_HEIGHT + PITCH * len(entries)
        width = _BUTTON_WIDTH
        if footer:
            at = (0.0, -height - _PADDING - _FOOTER_SIZE)
            text = style.make_text(
                page,
                footer,
                _FOOTER_SIZE,
                at,
                style.MIST,
                style.CENTRE,
                outlined=False,
                wrap_width=_FOOTER_WIDTH,
            )
            width, height = max(width, text.width), height + _PADDING + text.height

        # Solid, since a banner may be frozen behind it.
        for grown, colour in ((_CARD_RIM, style.SLATE), (0.0, style.INK)):
            extra = 2 * (_CARD_MARGIN + grown)
            style.make_panel(
                card, width + extra, height + extra, (0.0, -height / 2), colour, radius=0.1 + grown
            )
        page.set_scale(min(1.0, _MAX_HEIGHT / height))
        page.set_z(height / 2 * page.get_sz())

    def move(self, step: int) -> None:
        self._buttons.move(step)

    def choose(self) -> None:
        self._buttons.choose()

    def set_label(self, index: int, text: str) -> None:
        self._buttons.set_label(index, text)

    def destroy(self) -> None:
        self._buttons.destroy()
        self._root.remove_node()


def _add_title(page: NodePath, title: str) -> None:
    """Underlined with a dab of each paint."""
    style.make_text(
        page, title, _TITLE_SIZE, (0.0, -0.17), style.CREAM, style.CENTRE, max_width=_FOOTER_WIDTH
    )
    for index, colour in enumerate(PAINT):
        style.make_panel(page, 0.14, 0.028, ((index - (len(PAINT) - 1) / 2) * 0.16, -0.25), colour)
