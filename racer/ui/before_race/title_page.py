"""The game's name and its first menu, to the left of the live race."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

import racer
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import PITCH, Widget
from racer.view import style
from racer.view.colours import PAINT

BUTTON_WIDTH = 1.0
_COLUMN_X, _COLUMN_TOP, _COLUMN_BOTTOM = 0.76, 0.36, -0.94
_TIP_WIDTH = 1.26
_DRIP_TOP = 0.62
# How far along the stripe each drip hangs, its width and its length.
_DRIPS = (
    (-0.54, 0.05, 0.19),
    (-0.38, 0.036, 0.12),
    (-0.14, 0.06, 0.16),
    (0.22, 0.04, 0.2),
    (0.5, 0.055, 0.14),
)


class TitlePage(Page):
    def __init__(self, base: ShowBase, rows: Sequence[Widget]) -> None:
        super().__init__(base, "title")
        left, right = self.edge(-1), self.edge(1)
        _add_logo(left)
        style.make_text(right, racer.__version__, 0.04, (-0.05, 0.93), align=style.RIGHT)
        style.make_panel(right, _TIP_WIDTH, 0.12, (-0.06 - _TIP_WIDTH / 2, -0.86), alpha=0.9, radius=0.06)
        at = (-0.06 - _TIP_WIDTH / 2, -0.879)
        self.tip = style.make_text(
            right, "", 0.054, at, style.CREAM, style.CENTRE, outlined=False, max_width=_TIP_WIDTH - 0.1
        )
        column = left.attach_new_node("column")
        column.set_pos(_COLUMN_X, 0.0, _COLUMN_TOP)
        column.set_scale(min(1.0, (_COLUMN_TOP - _COLUMN_BOTTOM) / (PITCH * len(rows))))
        self.add_column(rows, (0.0, 0.0), column)


def _add_logo(parent: NodePath) -> None:
    logo = parent.attach_new_node("logo")
    logo.set_pos(_COLUMN_X + 0.07, 0.0, 0.0)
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
