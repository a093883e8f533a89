"""Who caught the most bugs, and what to do next."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase

from racer.language import tr
from racer.sim.state import RaceState
from racer.ui.after_race.race_results import add_corner_buttons
from racer.ui.kit.page import Page, add_card
from racer.ui.kit.widgets import Widget
from racer.view import style
from racer.view.colours import PAINT

_MARGIN, _WIDTH, _HEADING, _ROW = 0.08, 1.16, 0.27, 0.2


class CreekResults(Page):
    def __init__(self, base: ShowBase, state: RaceState, buttons: Sequence[Widget]) -> None:
        super().__init__(base, "creek-results")
        height = _HEADING + _ROW * len(state.karts) + 0.04
        card = self.edge(-1).attach_new_node("catches")
        card.set_pos(_MARGIN + _WIDTH / 2, 0.0, 0.9)
        add_card(card, _WIDTH, height, (0.0, -height / 2))

        winner, *others = state.standings
        tied = others and others[0].tally.bugs == winner.tally.bugs
        note = tr("Level on bugs, and first over the line") if tied else tr("Creek Run")
        style.make_text(
            card,
            tr("{name} wins!", name=winner.entrant.shown_name),
            0.12,
            (0.0, -0.145),
            style.GOLD,
            style.CENTRE,
            max_width=_WIDTH - 0.1,
        )
        style.make_text(
            card, note, 0.046, (0.0, -0.225), style.MIST, style.CENTRE, outlined=False, max_width=_WIDTH - 0.1
        )
        for kart in state.standings:
            row, entrant = card.attach_new_node("row"), kart.entrant
            row.set_z(-_HEADING - _ROW * (kart.position - 0.5))
            backing, ink = (style.GOLD, style.INK) if entrant.player else (style.SLATE, style.CREAM)
            style.make_panel(row, _WIDTH - 0.08, _ROW - 0.025, colour=backing, radius=0.06)
            style.make_text(row, str(kart.position), 0.08, (-0.47, -0.028), ink, style.CENTRE, outlined=False)
            style.make_disc(row, 0.15, (-0.33, 0.0), PAINT[entrant.colour])
            style.make_picture(row, style.picture(f"portraits/{entrant.animal}"), 0.16, (-0.33, 0.005))
            style.make_text(
                row, entrant.shown_name, 0.075, (-0.22, -0.026), ink, outlined=False, max_width=0.42
            )
            style.make_picture(row, style.picture("icons/bug"), 0.13, (0.28, 0.0))
            style.make_text(
                row,
                str(kart.tally.bugs),
                0.11,
                (0.43, -0.039),
                ink,
                style.CENTRE,
                outlined=False,
                max_width=0.17,
            )
        add_corner_buttons(self, buttons)
        self.update(0.0)
