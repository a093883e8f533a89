"""Creek Run in the window. Each new game has the next seed, and so a new creek."""

from racer.language import tr, tr_later
from racer.screens.racing.race_screen import Plan, RacePart
from racer.ui.creek.results import CreekResults
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget


class _NewCreek(RacePart):
    def pause_rows(self) -> list[Widget]:
        return [Button(tr("New creek"), self.screen.race_again)]

    def results_page(self) -> Page:
        screen = self.screen
        return CreekResults(screen.stage.base, screen.session.state, screen.results_buttons(tr("Play again")))


CREEK_RUN = Plan(
    (_NewCreek,),
    tr_later(
        "Drive into bugs to catch them, and keep up with the camera\n"
        "{drift} hops; hold it in a turn to drift, and its spray catches bugs from further away"
    ),
)
