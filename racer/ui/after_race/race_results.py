"""The standings after a race, which fill in as rivals finish, and what to do next.

They keep to the left, where the camera's orbit leaves room for them.
"""

from collections.abc import Collection, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import tr
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.after_race.photo_finish import decimals_needed, photo_finishes
from racer.ui.kit.driver_table import MARGIN, add_table, role_of
from racer.ui.kit.page import Page, add_card, add_note
from racer.ui.kit.widgets import PITCH, Widget
from racer.ui.overlays.notice import add_notice_spot
from racer.view import style

BUTTON_WIDTH = 0.9
_MOST_REMARKS = 2


def add_corner_buttons(page: Page, buttons: Sequence[Widget]) -> None:
    """At the bottom right, clear of the kart. Notices stand on them, clear of the results."""
    edge, top = page.edge(1), (-MARGIN - BUTTON_WIDTH / 2, MARGIN - 1 + PITCH * len(buttons))
    page.add_column(buttons, top, edge)
    add_notice_spot(edge, (top[0], top[1] + MARGIN / 2), BUTTON_WIDTH, upward=True)


def add_remark(parent: NodePath, words: str, top: tuple[float, float]) -> None:
    """A few words on the results, on a card as wide as their buttons."""
    backing = parent.attach_new_node("backing")
    note = add_note(parent, words, (top[0], top[1] - 0.075), BUTTON_WIDTH - 0.08)
    note.set_colour(style.GOLD)
    height = note.height + 0.06
    add_card(backing, BUTTON_WIDTH, height, (top[0], top[1] - height / 2))


class Results(Page):
    def __init__(
        self, base: ShowBase, state: RaceState, buttons: Sequence[Widget], retired: Collection[int] = ()
    ) -> None:
        """`retired` are the karts that nobody is waiting for."""
        super().__init__(base, "race-results")
        self._state, self._mode = state, MODES[state.setup.mode]
        headings = (
            tr("Style"),
            tr(self._mode.score_heading) or tr("Time"),
            tr("Best lap") * self._mode.has_laps,
        )
        self._rows = add_table(self, state.setup.ground.name, headings, state.setup.roster)
        self._retired = retired
        self._remarks, self._remarked = self.edge(1).attach_new_node("remarks"), ""
        add_corner_buttons(self, buttons)
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        for kart, row in zip(self._state.karts, self._rows, strict=True):
            best = style.clock(min(kart.lap_times)) if kart.lap_ends else "-"
            row.set(kart.position, role_of(kart.entrant), self._result(kart), best * self._mode.has_laps)
        if self._mode.has_laps and not self._mode.score_heading:
            self._remark("\n".join(photo_finishes(self._state)[:_MOST_REMARKS]))

    def _remark(self, words: str) -> None:
        if words != self._remarked:
            self._remarked = words
            self._remarks.get_children().detach()
            if words:
                add_remark(self._remarks, words, (-MARGIN - BUTTON_WIDTH / 2, 1 - MARGIN))

    def _result(self, kart: KartState) -> str:
        if (result := self._mode.result(kart, self._state)) is not None:
            return result
        winning_time = self._state.standings[0].finish_time
        if kart.finish_time is None:
            return tr("did not finish") if kart.id in self._retired else tr("racing")
        if kart.position == 1 or winning_time is None or kart.finish_time < winning_time:
            return style.clock(kart.finish_time)
        return f"+{kart.finish_time - winning_time:.{decimals_needed(self._state, kart.id)}f}"
