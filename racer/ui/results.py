"""The standings after a race, which fill in as rivals finish, and what to do next.

They keep to the left, where the camera's orbit leaves room for them.
"""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.sim.state import KartState, RaceState
from racer.ui.page import Page
from racer.ui.widgets import PITCH, Widget
from racer.view import style
from racer.view.colours import PAINT

_MARGIN = 0.06
_WIDTH = 1.56
_HEADING_HEIGHT = 0.24
_ROWS_HEIGHT = 1.6
_MAX_ROW_HEIGHT = 0.13
BUTTON_WIDTH = 0.9

# Columns, from the table's left edge. Times end at theirs.
_POSITION_X, _PORTRAIT_X, _NAME_X, _PERSONALITY_X, _TIME_X, _BEST_X = 0.08, 0.205, 0.295, 0.68, 1.21, 1.5


def add_corner_buttons(page: Page, buttons: Sequence[Widget]) -> None:
    """At the bottom right, clear of the kart."""
    page.add_column(buttons, (-_MARGIN - BUTTON_WIDTH / 2, _MARGIN - 1 + PITCH * len(buttons)), page.edge(1))


class Results(Page):
    def __init__(self, base: ShowBase, state: RaceState, buttons: Sequence[Widget]) -> None:
        super().__init__(base, "Results")
        self._state = state
        self._row_height = min(_MAX_ROW_HEIGHT, _ROWS_HEIGHT / len(state.karts))
        rows_height = self._row_height * len(state.karts)
        height = _HEADING_HEIGHT + rows_height + 0.025

        # The table's origin is the top left of its first row.
        self._table = self.edge(-1).attach_new_node("results")
        self._table.set_pos(_MARGIN, 0.0, height / 2 - _HEADING_HEIGHT)
        middle = (_WIDTH / 2, _HEADING_HEIGHT - height / 2)
        style.make_panel(self._table, _WIDTH, height, middle, alpha=0.9, radius=0.06)
        self._add_heading()
        self._rows = [_Row(self._table, kart, self._row_height) for kart in state.karts]
        add_corner_buttons(self, buttons)
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        winning_time = self._state.standings[0].finish_time
        for row in self._rows:
            row.update(winning_time)

    def _add_heading(self) -> None:
        name = self._state.track.name
        style.make_text(self._table, name, 0.1, (0.06, 0.115), style.GOLD, max_width=_WIDTH - 0.12)
        for title, x, align in (
            ("Driver", _NAME_X, style.LEFT),
            ("Style", _PERSONALITY_X, style.LEFT),
            ("Time", _TIME_X, style.RIGHT),
            ("Best lap", _BEST_X, style.RIGHT),
        ):
            style.make_text(self._table, title, 0.04, (x, 0.022), style.MIST, align, outlined=False)


class _Row:
    """One kart's line, which moves up and down the table with it."""

    def __init__(self, table: NodePath, kart: KartState, height: float) -> None:
        self._kart = kart
        self._height = height
        self._node = table.attach_new_node("row")
        entrant = kart.entrant
        size = min(0.056, height * 0.66)
        backing, alpha = (style.GOLD, 1.0) if entrant.player else (style.SLATE, 0.75)
        self._colour = style.INK if entrant.player else style.CREAM
        quiet = style.SLATE if entrant.player else style.MIST

        def cell(text: str, x: float, align: int, width: float, scale: float = 1.0) -> style.Text:
            at = (x, -size * scale * style.CAP_MIDDLE)
            colour = self._colour if scale == 1.0 else quiet
            return style.make_text(
                self._node, text, size * scale, at, colour, align, outlined=False, max_width=width
            )

        style.make_panel(self._node, _WIDTH - 0.05, height * 0.88, (_WIDTH / 2, 0.0), backing, alpha)
        style.make_panel(self._node, 0.137, height * 0.76, (_PORTRAIT_X, 0.0), style.INK)
        style.make_panel(
            self._node, 0.125, height * 0.76 - 0.012, (_PORTRAIT_X, 0.0), PAINT[entrant.colour], radius=0.034
        )
        style.make_picture(
            self._node, style.picture(f"portraits/{entrant.animal}"), height * 0.86, (_PORTRAIT_X, 0)
        )
        cell(entrant.name, _NAME_X, style.LEFT, 0.36)
        cell(
            "Player" if entrant.player else entrant.personality.title(),
            _PERSONALITY_X,
            style.LEFT,
            0.24,
            0.85,
        )
        self._position = cell("", _POSITION_X, style.CENTRE, 0.09)
        self._time = cell("", _TIME_X, style.RIGHT, 0.27)
        self._best = cell("", _BEST_X, style.RIGHT, 0.25, 0.85)

    def update(self, winning_time: float | None) -> None:
        kart = self._kart
        self._node.set_z(-self._height * (kart.position - 0.5))
        self._position.set(str(kart.position))
        self._best.set(style.clock(min(kart.lap_times)) if kart.lap_ends else "-")
        if kart.finish_time is None or winning_time is None:
            self._time.set("racing")
        elif kart.position == 1:
            self._time.set(style.clock(kart.finish_time))
        else:
            self._time.set(f"+{kart.finish_time - winning_time:.3f}")
