"""Drivers in order, with a badge, a portrait and three columns each. It keeps to the window's left edge."""

from collections.abc import Collection, Sequence

from panda3d.core import NodePath

from racer.language import tr
from racer.sim.entrant import Entrant
from racer.ui.kit import crew_strip
from racer.ui.kit.names import personality_name
from racer.ui.kit.page import Page
from racer.view import style
from racer.view.crews import make_crew_badge

MARGIN = 0.06
_WIDTH = 1.56
_HEADING_HEIGHT = 0.24
_ROWS_HEIGHT = 1.6
_MAX_ROW_HEIGHT = 0.13

# From the table's left edge.
_POSITION_X, _BADGE_X, _PORTRAIT_X, _NAME_X = 0.08, 0.18, 0.29, 0.36
_COLUMNS = ((0.72, style.LEFT, 0.85), (1.21, style.RIGHT, 1.0), (1.5, style.RIGHT, 0.85))  # x, align, scale


# In a network game, the people at this machine. In any other, None, since they all are.
Here = Collection[Entrant] | None


def is_here(entrant: Entrant, here: Here) -> bool:
    return entrant.player if here is None else entrant in here


class DriverTable:
    def __init__(
        self,
        page: Page,
        headings: tuple[str, str, str],
        entrants: Sequence[Entrant],
        crews: bool,
        here: Here = None,
    ) -> None:
        """With `crews`, there is room for their points above the drivers."""
        strip_height = (crew_strip.HEIGHT + 0.025) * crews
        row_height = min(_MAX_ROW_HEIGHT, (_ROWS_HEIGHT - strip_height) / len(entrants))
        top = _HEADING_HEIGHT + strip_height
        height = top + row_height * len(entrants) + 0.025
        # Its origin is the top left of its first row.
        self.node = table = page.edge(-1).attach_new_node("table")
        table.set_pos(MARGIN, 0.0, height / 2 - top)
        style.make_panel(table, _WIDTH, height, (_WIDTH / 2, top - height / 2), alpha=0.9, radius=0.06)
        self.title = style.make_text(table, "", 0.1, (0.06, top - 0.125), style.GOLD, max_width=_WIDTH - 0.12)
        self.crews = crew_strip.CrewStrip(table, _WIDTH - 0.05, [it for it in entrants if is_here(it, here)])
        self.crews.node.set_pos(0.025, 0.0, 0.085 + crew_strip.HEIGHT / 2)
        for heading, (x, align, room) in zip(
            (tr("Driver"), *headings), ((_NAME_X, style.LEFT, 0.33), *_COLUMNS), strict=True
        ):
            style.make_text(
                table, heading, 0.04, (x, 0.022), style.MIST, align, outlined=False, max_width=room
            )
        style.make_text(
            table,
            tr("Crew"),
            0.04,
            (_BADGE_X, 0.022),
            style.MIST,
            style.CENTRE,
            outlined=False,
            max_width=0.17,
        )
        self.rows = [Row(table, entrant, row_height, is_here(entrant, here)) for entrant in entrants]


class Row:
    def __init__(self, table: NodePath, entrant: Entrant, height: float, stands_out: bool) -> None:
        self._height = height
        self._node = node = table.attach_new_node("row")
        size = min(0.056, height * 0.66)
        backing, alpha = (style.GOLD, 1.0) if stands_out else (style.SLATE, 0.75)
        loud, quiet = (style.INK, style.SLATE) if stands_out else (style.CREAM, style.MIST)

        def cell(x: float, align: int, width: float, scale: float = 1.0) -> style.Text:
            at, colour = (x, -size * scale * style.CAP_MIDDLE), loud if scale == 1.0 else quiet
            return style.make_text(node, "", size * scale, at, colour, align, outlined=False, max_width=width)

        style.make_panel(node, _WIDTH - 0.05, height * 0.88, (_WIDTH / 2, 0.0), backing, alpha)
        badge = min(0.085, height * 0.76)
        style.make_disc(node, badge + 0.008, (_BADGE_X, 0.0))
        make_crew_badge(node, entrant.colour, badge, (_BADGE_X, 0.0))
        style.make_picture(
            node, style.picture(f"portraits/{entrant.animal}"), height * 0.86, (_PORTRAIT_X, 0)
        )
        cell(_NAME_X, style.LEFT, 0.33).set(entrant.shown_name)
        self._position = cell(_POSITION_X, style.CENTRE, 0.09)
        self._cells = [cell(x, align, 0.25, scale) for x, align, scale in _COLUMNS]

    def set(self, position: int, *cells: str) -> None:
        self._node.set_z(-self._height * (position - 0.5))
        self._position.set(str(position))
        for cell, text in zip(self._cells, cells, strict=True):
            cell.set(text)


def role_of(entrant: Entrant, here: Here = None) -> str:
    if entrant.player and here is not None:
        return tr("You") if entrant in here else tr("Online")
    if entrant.player_number is not None:
        return tr("Player {number}", number=entrant.player_number + 1)
    return personality_name(entrant.personality)
