"""Drivers in order, with a portrait and three columns each. It keeps to the window's left edge."""

from collections.abc import Sequence

from panda3d.core import NodePath

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.ui.kit.names import personality_name
from racer.ui.kit.page import Page
from racer.view import style
from racer.view.colours import PAINT

MARGIN = 0.06
_WIDTH = 1.56
_HEADING_HEIGHT = 0.24
_ROWS_HEIGHT = 1.6
_MAX_ROW_HEIGHT = 0.13

# From the table's left edge.
_POSITION_X, _PORTRAIT_X, _NAME_X = 0.08, 0.205, 0.295
_COLUMNS = ((0.68, style.LEFT, 0.85), (1.21, style.RIGHT, 1.0), (1.5, style.RIGHT, 0.85))  # x, align, scale


def add_table(
    page: Page, title: str, headings: tuple[str, str, str], entrants: Sequence[Entrant]
) -> list["Row"]:
    row_height = min(_MAX_ROW_HEIGHT, _ROWS_HEIGHT / len(entrants))
    height = _HEADING_HEIGHT + row_height * len(entrants) + 0.025
    # Its origin is the top left of its first row.
    table = page.edge(-1).attach_new_node("table")
    table.set_pos(MARGIN, 0.0, height / 2 - _HEADING_HEIGHT)
    style.make_panel(
        table, _WIDTH, height, (_WIDTH / 2, _HEADING_HEIGHT - height / 2), alpha=0.9, radius=0.06
    )
    style.make_text(table, title, 0.1, (0.06, 0.115), style.GOLD, max_width=_WIDTH - 0.12)
    for heading, (x, align, _) in zip(
        (tr("Driver"), *headings), ((_NAME_X, style.LEFT, 1.0), *_COLUMNS), strict=True
    ):
        style.make_text(table, heading, 0.04, (x, 0.022), style.MIST, align, outlined=False)
    return [Row(table, entrant, row_height) for entrant in entrants]


class Row:
    def __init__(self, table: NodePath, entrant: Entrant, height: float) -> None:
        self._height = height
        self._node = node = table.attach_new_node("row")
        size = min(0.056, height * 0.66)
        backing, alpha = (style.GOLD, 1.0) if entrant.player else (style.SLATE, 0.75)
        loud, quiet = (style.INK, style.SLATE) if entrant.player else (style.CREAM, style.MIST)

        def cell(x: float, align: int, width: float, scale: float = 1.0) -> style.Text:
            at, colour = (x, -size * scale * style.CAP_MIDDLE), loud if scale == 1.0 else quiet
            return style.make_text(node, "", size * scale, at, colour, align, outlined=False, max_width=width)

        style.make_panel(node, _WIDTH - 0.05, height * 0.88, (_WIDTH / 2, 0.0), backing, alpha)
        style.make_panel(node, 0.137, height * 0.76, (_PORTRAIT_X, 0.0), style.INK)
        style.make_panel(
            node, 0.125, height * 0.76 - 0.012, (_PORTRAIT_X, 0.0), PAINT[entrant.colour], radius=0.034
        )
        style.make_picture(
            node, style.picture(f"portraits/{entrant.animal}"), height * 0.86, (_PORTRAIT_X, 0)
        )
        cell(_NAME_X, style.LEFT, 0.36).set(entrant.name)
        self._position = cell(_POSITION_X, style.CENTRE, 0.09)
        self._cells = [cell(x, align, 0.25, scale) for x, align, scale in _COLUMNS]

    def set(self, position: int, *cells: str) -> None:
        self._node.set_z(-self._height * (position - 0.5))
        self._position.set(str(position))
        for cell, text in zip(self._cells, cells, strict=True):
            cell.set(text)


def role_of(entrant: Entrant) -> str:
    if entrant.player_number is not None:
        return tr("Player {number}", number=entrant.player_number + 1)
    return personality_name(entrant.personality)
