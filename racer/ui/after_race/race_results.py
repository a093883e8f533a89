"""The standings after a race, which fill in as rivals finish, and what to do next.

They keep to the left, where the camera's orbit leaves room for them.
"""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase

from racer.language import tr
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.kit.driver_table import MARGIN, add_table, role_of
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import PITCH, Widget
from racer.view import style

BUTTON_WIDTH = 0.9


def add_corner_buttons(page: Page, buttons: Sequence[Widget]) -> None:
    """At the bottom right, clear of the kart."""
    page.add_column(buttons, (-MARGIN - BUTTON_WIDTH / 2, MARGIN - 1 + PITCH * len(buttons)), page.edge(1))


class Results(Page):
    def __init__(self, base: ShowBase, state: RaceState, buttons: Sequence[Widget]) -> None:
        super().__init__(base, "race-results")
        self._state, self._mode = state, MODES[state.setup.mode]
        headings = (tr("Style"), tr(self._mode.score_heading) or tr("Time"), tr("Best lap"))
        self._rows = add_table(self, state.setup.ground.name, headings, state.setup.roster)
        add_corner_buttons(self, buttons)
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        for kart, row in zip(self._state.karts, self._rows, strict=True):
            best = style.clock(min(kart.lap_times)) if kart.lap_ends else "-"
            row.set(kart.position, role_of(kart.entrant), self._result(kart), best)

    def _result(self, kart: KartState) -> str:
        if self._mode.score_heading:
            return str(self._mode.score(kart, self._state))
        winning_time = self._state.standings[0].finish_time
        if kart.finish_time is None or winning_time is None:
            return tr("racing")
        return style.clock(winning_time) if kart.position == 1 else f"+{kart.finish_time - winning_time:.3f}"
