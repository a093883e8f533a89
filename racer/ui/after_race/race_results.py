"""The standings and the painted track after a race, which fill in as rivals finish, and what to do next.

They keep to the sides, where the camera's orbit leaves room for them.
"""

from collections.abc import Collection, Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.geometry import approach, lerp
from racer.language import numeral, tr, tr_name
from racer.sim.crews import CrewScore, crew_standings
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.ui.after_race.photo_finish import decimals_needed, photo_finishes
from racer.ui.kit.driver_table import MARGIN, DriverTable, Here, role_of
from racer.ui.kit.names import crew_title
from racer.ui.kit.page import Page, add_card, add_note
from racer.ui.kit.widgets import PITCH, Widget
from racer.ui.overlays.notice import add_notice_spot
from racer.ui.painted_track import card
from racer.view import style
from racer.view.motion import smoothstep

BUTTON_WIDTH = 0.9
_MOST_REMARKS = 2
_GAP = 0.04
_CLEAR_FOR_THE_KART = 0.85  # right of the window's middle
_ZOOMS_A_SECOND = 5.0


def add_corner_buttons(page: Page, buttons: Sequence[Widget]) -> None:
    """At the bottom right, clear of the kart. Notices stand on them, clear of the results."""
    edge, top = page.edge(1), (-MARGIN - BUTTON_WIDTH / 2, MARGIN - 1 + PITCH * len(buttons))
    page.add_column(buttons, top, edge)
    add_notice_spot(edge, (top[0], top[1] + MARGIN / 2), BUTTON_WIDTH, upward=True)


def add_remark(parent: NodePath, words: str, top: tuple[float, float]) -> float:
    """A few words on the results, on a card as wide as their buttons. Gives the height that it takes up."""
    backing = parent.attach_new_node("backing")
    note = add_note(parent, words, (top[0], top[1] - 0.075), BUTTON_WIDTH - 0.08)
    note.set_colour(style.GOLD)
    height = note.height + 0.06
    add_card(backing, BUTTON_WIDTH, height, (top[0], top[1] - height / 2))
    return height + _GAP


def evened_out(crews: Sequence[CrewScore]) -> list[str]:
    """A remark, if the crews' points are not plain sums."""
    uneven = len({crew.karts for crew in crews}) > 1
    return [tr("A smaller crew scores its own average for each empty seat.")] * uneven


class Results(Page):
    def __init__(
        self,
        base: ShowBase,
        state: RaceState,
        buttons: Sequence[Widget],
        retired: Collection[int] = (),
        here: Here = None,
    ) -> None:
        """`retired` are the karts that nobody is waiting for."""
        super().__init__(base, "race-results")
        self._state, self._mode = state, MODES[state.setup.mode]
        headings = (
            tr("Style"),
            tr(self._mode.score_heading) or tr("Time"),
            tr("Best lap") * self._mode.has_laps,
        )
        self._table = DriverTable(self, headings, state.setup.roster, state.setup.rules.crews, here)
        self._table.title.set(tr_name(state.setup.ground.name))
        self._retired, self._here = retired, here
        self._remarks, self._remarked = self.edge(1).attach_new_node("remarks"), ""
        self._remarks_height, self._buttons_top = 0.0, MARGIN - 1 + PITCH * len(buttons)
        add_corner_buttons(self, buttons)
        self._card = card.PaintCard(self.root, state) if state.paint.sheets else None
        self._zoom = 0.0
        self.update(0.0)

    def settle(self, outcome: RaceState) -> None:
        """Shows that in place of the race, which has been ended as it stood."""
        self._state, self._retired = outcome, range(len(outcome.karts))

    def update(self, dt: float) -> None:
        super().update(dt)
        state, remarks = self._state, []
        for kart, row in zip(state.karts, self._table.rows, strict=True):
            best = style.clock(min(kart.lap_times)) if kart.lap_ends else "-"
            role = role_of(kart.entrant, self._here)
            row.set(kart.position, role, self._result(kart), best * self._mode.has_laps)
        if self._mode.has_laps and not self._mode.score_heading:
            remarks += photo_finishes(state)
        if state.setup.rules.crews:
            crews = crew_standings(state)
            self._show_crews(crews)
            remarks += evened_out(crews)
        self._remark("\n".join(remarks[:_MOST_REMARKS]))
        if self._card:
            self._card.update(dt)
            wanted = isinstance(self.focused, card.SavePictureButton)
            self._zoom = approach(self._zoom, wanted, _ZOOMS_A_SECOND * dt)
            self._place_card(self._card.node)

    def _show_crews(self, crews: Sequence[CrewScore]) -> None:
        racing = [
            kart for kart in self._state.karts if kart.finish_time is None and kart.id not in self._retired
        ]
        name = crew_title(crews[0].colour)
        self._table.title.set(
            tr("{name} leads", name=name) if len(racing) > 1 else tr("{name} wins!", name=name)
        )
        self._table.crews.show(crews)

    def _remark(self, words: str) -> None:
        if words != self._remarked:
            self._remarked = words
            self._remarks.get_children().detach()
            top = (-MARGIN - BUTTON_WIDTH / 2, 1 - MARGIN)
            self._remarks_height = add_remark(self._remarks, words, top) if words else 0.0

    def _place_card(self, node: NodePath) -> None:
        """Over the buttons, as large as there is room for, or else zoomed to fill the space beside them."""
        edge, top = self._remarks.get_x(self.root) - MARGIN, 1 - MARGIN - self._remarks_height
        across = max(edge - _CLEAR_FOR_THE_KART, BUTTON_WIDTH - _GAP / 2)
        small = min(across / card.WIDTH, (top - self._buttons_top - _GAP) / card.HEIGHT)
        large = min((2 * edge - BUTTON_WIDTH - _GAP) / card.WIDTH, (2 - 2 * MARGIN) / card.HEIGHT)
        zoom = smoothstep(self._zoom)
        x = edge - max(small * card.WIDTH, BUTTON_WIDTH) / 2
        node.set_scale(lerp(small, large, zoom))
        node.set_pos(
            lerp(x, large * card.WIDTH / 2 - edge, zoom), 0.0, lerp(top, large * card.HEIGHT / 2, zoom)
        )
        self._table.node.set_alpha_scale(1.0 - zoom)

    def _result(self, kart: KartState) -> str:
        if (result := self._mode.result(kart, self._state)) is not None:
            return result
        winning_time = self._state.standings[0].finish_time
        if kart.finish_time is None:
            return tr("did not finish") if kart.id in self._retired else tr("racing")
        if kart.position == 1 or winning_time is None or kart.finish_time < winning_time:
            return style.clock(kart.finish_time)
        return numeral(kart.finish_time - winning_time, f"+.{decimals_needed(self._state, kart.id)}f")
