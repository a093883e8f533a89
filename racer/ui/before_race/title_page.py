"""The game's name and its first menus, to the left of the live race."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

import racer
from racer.language import tr
from racer.ui.kit.page import Page, add_flash
from racer.ui.kit.widgets import Button, Widget
from racer.view import style
from racer.view.colours import PAINT

_WIDTH, _GAP = 1.24, 0.028
_LEAD_HEIGHT, _TILE_HEIGHT, _LOW_HEIGHT = 0.25, 0.165, 0.12
_CARDS_HEIGHT = 1.05  # that a group's share
_PLAIN_ROWS = 2  # the last, which are not ways to play
_COLUMN_X, _COLUMN_BOTTOM = 0.72, -0.96
_TIP_WIDTH = 1.2
_ANY_MODE = "looks/chequered_flag"  # the picture of one that has none
_DRIP_TOP = 0.62
# How far along the stripe each drip hangs, its width and its length.
_DRIPS = (
    (-0.54, 0.05, 0.19),
    (-0.38, 0.036, 0.12),
    (-0.14, 0.06, 0.16),
    (0.22, 0.04, 0.2),
    (0.5, 0.055, 0.14),
)


class TitleOffer(NamedTuple):
    id: str
    label: str
    tip: str
    action: Callable[[], None]
    picture: str = ""  # in models/
    is_new: bool = False


class TitlePage(Page):
    def __init__(
        self,
        base: ShowBase,
        suggested: Sequence[TitleOffer],
        rows: Sequence[Sequence[TitleOffer]],
        focus: str = "",
    ) -> None:
        """The first suggestion is the largest button. Going back leads to the very last one."""
        super().__init__(base, "title")
        left, right = self.edge(-1), self.edge(1)
        _add_logo(left)
        style.make_text(right, racer.__version__, 0.04, (-0.05, 0.93), align=style.RIGHT)
        style.make_panel(right, _TIP_WIDTH, 0.12, (-0.06 - _TIP_WIDTH / 2, -0.86), alpha=0.9, radius=0.06)
        at = (-0.06 - _TIP_WIDTH / 2, -0.879)
        self.tip = style.make_text(
            right, "", 0.054, at, style.CREAM, style.CENTRE, outlined=False, max_width=_TIP_WIDTH - 0.1
        )
        offers = [row for row in (suggested[:1], suggested[1:], *rows) if row]
        self._rows = [[_card(offer, _LEAD_HEIGHT, tr("Up next for you."))] for offer in suggested[:1]]
        for row in offers[len(self._rows) :]:
            height = _TILE_HEIGHT if row in rows[:-_PLAIN_ROWS] else _LOW_HEIGHT
            self._rows.append([_tile(offer, len(row), height) for offer in row])
        _lay_out(self, self._rows, left)
        ids = [offer.id for row in offers for offer in row]
        self.focus(self.widgets[ids.index(focus) if focus in ids else 0])
        self.on_back = partial(self.focus, self.widgets[-1])

    def neighbour(self, start: Widget, across: int, upward: int) -> Widget:
        """By rows and columns, round and round."""
        row = next(number for number, widgets in enumerate(self._rows) if start in widgets)
        widgets = self._rows[(row - upward) % len(self._rows)]
        return widgets[(self._rows[row].index(start) + across) % len(widgets)]


class GroupPage(Page):
    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        offers: Sequence[TitleOffer],
        on_back: Callable[[], None],
        focus: str = "",
    ) -> None:
        """What is behind one of the title's buttons, in the place of them all."""
        super().__init__(base, page_id, on_back)
        left = self.edge(-1)
        _add_logo(left)
        cards = {it.id: _card(it, min(_LEAD_HEIGHT, _CARDS_HEIGHT / len(offers))) for it in offers}
        _lay_out(self, [[widget] for widget in (*cards.values(), Button(tr("Back"), on_back, _WIDTH))], left)
        self.focus(cards.get(focus, self.widgets[0]))


def _lay_out(page: Page, rows: Sequence[Sequence[Widget]], left: NodePath) -> None:
    """Upward from the bottom, so that suggestions move nothing else."""
    z = _COLUMN_BOTTOM + sum(row[0].height + _GAP for row in rows)
    for row in rows:
        for index, widget in enumerate(row):
            x = _COLUMN_X + (index - (len(row) - 1) / 2) * (widget.width + _GAP)
            page.place(widget, (x, z - widget.height / 2), left)
        z -= row[0].height + _GAP


def _card(offer: TitleOffer, height: float, tip: str = "") -> Widget:
    """It says on its face what a tile leaves to the tip."""
    card = Widget(_WIDTH, height, offer.action, tip=tip)
    picture = style.picture(offer.picture or _ANY_MODE)
    style.make_picture(card.face, picture, height * 0.8, (0.15 - _WIDTH / 2, 0.0))
    x, room = 0.29 - _WIDTH / 2, _WIDTH - 0.35
    card.add_text(offer.label, (x, height * 0.17), size=height * 0.38, align=style.LEFT, room=room)
    card.add_text(offer.tip, (x, -height * 0.24), size=0.05, align=style.LEFT, room=room)
    return card


def _tile(offer: TitleOffer, in_its_row: int, height: float) -> Widget:
    width = (_WIDTH + _GAP) / in_its_row - _GAP
    tile = Widget(width, height, offer.action, tip=offer.tip)
    if offer.picture:
        style.make_picture(tile.face, style.picture(offer.picture), height * 0.84, (0.09 - width / 2, 0.0))
        tile.add_text(offer.label, (0.175 - width / 2, 0.0), align=style.LEFT, room=width - 0.205)
    else:
        tile.add_text(offer.label)
    if offer.is_new:
        add_flash(tile.face, tr("New"), (width / 2 - 0.09, height / 2 - 0.02))
    return tile


def _add_logo(parent: NodePath) -> None:
    logo = parent.attach_new_node("logo")
    logo.set_pos(_COLUMN_X + 0.11, 0.0, 0.0)
    logo.set_scale(0.96)
    logo.set_r(-4.0)
    for colour, grown in ((style.INK, 0.024), (style.PINK, 0.0)):
        style.make_panel(logo, 1.42 + grown, 0.32 + grown, (0.0, 0.74), colour, radius=0.14)
        for x, width, length in _DRIPS:
            at = (x, _DRIP_TOP - length / 2)
            style.make_panel(logo, width + grown, length + grown, at, colour, radius=width)
    for (x, z, size), colour in zip(
        ((0.8, 0.87, 0.1), (0.84, 0.73, 0.06), (0.76, 0.56, 0.075)), PAINT[1:], strict=True
    ):
        style.make_disc(logo, size + 0.024, (x, z))
        style.make_disc(logo, size, (x, z), colour)
    style.make_text(logo, "Wet Paint", 0.27, (0.0, 0.648), style.CREAM, style.CENTRE, max_width=1.3)
