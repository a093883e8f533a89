"""Creek Run in the window. Each new game has the next seed, and so a new creek."""

from collections.abc import Sequence
from pathlib import Path
from typing import Unpack

from racer.language import tr, tr_later
from racer.screens.racing.race_screen import Playing, RaceScreen
from racer.screens.stage import Stage
from racer.session import RaceOptions, Session
from racer.session.creek import NO_LINE, CreekSession
from racer.sim.driver import Driver
from racer.track.creek import CREEK, build_creek
from racer.track.laps.line import Line
from racer.track.library import Entry
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.creek.results import CreekResults
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget


class CreekScreen(RaceScreen):
    teaches = False
    controls_note = tr_later(
        "Drive into bugs to catch them, and keep up with the camera\n"
        "{drift} hops; hold it in a turn to drift, and its spray catches bugs from further away"
    )

    def __init__(self, stage: Stage, options: RaceOptions, **playing: Unpack[Playing]) -> None:
        entry = Entry(build_creek(options.seed), Path(CREEK))
        super().__init__(stage, entry, NO_LINE, options, **playing)

    def make_session(self, line: Line, people: Sequence[Driver]) -> Session:
        return CreekSession(self.options, people)

    def on_finish(self) -> None:
        """Catching bugs says nothing about how well someone races, so `auto` stays where it is."""

    def pause_rows(self) -> list[Widget]:
        return [Button(tr("New creek"), self.race_again)]

    def results_page(self) -> Page:
        again, back = (
            Button(tr("Play again"), self.race_again, BUTTON_WIDTH),
            Button(tr("Leave"), self.leave, BUTTON_WIDTH),
        )
        return CreekResults(
            self.stage.base, self.session.state, [again, *self.replay_buttons(BUTTON_WIDTH), back]
        )
