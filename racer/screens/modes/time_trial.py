"""A time trial: one kart against the clock, its own best run and the expert's."""

from collections.abc import Sequence

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import tr, tr_later
from racer.profile.records import RecordBook
from racer.replay.run import Stopwatch
from racer.screens.racing.race_screen import Plan, RacePart, RaceScreen
from racer.screens.racing.record_key import RecordKeys
from racer.session.time_trial import Expert
from racer.sim.events import Event
from racer.ui.after_race.trial_results import TimeTrialOutcome, TrialResults
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Widget
from racer.view import style
from racer.view.circuit.ghost import Ghost, GhostView
from racer.view.hud.trial import GhostGap, SectorBoard, add_medal_times
from racer.view.protocols import View

_EXPERT_PACE = 6  # its ticks to each of the player's, when its run is not yet known
_BEST_COLOUR, _EXPERT_COLOUR = 3, 1
_GHOST_CHOICES = {
    "both": tr_later("Both"),
    "best": tr_later("Your best"),
    "expert": tr_later("Expert"),
    "none": tr_later("None"),
}


class _AgainstTheClock(RacePart):
    def __init__(self, screen: RaceScreen) -> None:
        super().__init__(screen)
        assert screen.entry
        track, rules, self._stage = screen.entry.track, screen.options.rules, screen.stage
        self._book = RecordBook(track.design, rules, screen.stage.say, autopilot=screen.autopilot)
        self._expert = None if self._book.expert else Expert(track, rules)
        self._ghosts_wanted = "both"

    def on_start(self) -> None:
        session, book = self.screen.session, self._book
        self._state = session.state
        self._stopwatch = Stopwatch(session.state, session.tape().film)
        self._record_before = book.record
        expert = self._expert.run if self._expert else book.expert
        runs = (("best", _BEST_COLOUR, book.ghost), ("expert", _EXPERT_COLOUR, expert))
        self._rivals = {
            whose: Ghost(_GHOST_CHOICES[whose], colour, run) for whose, colour, run in runs if run
        }
        if book.ghost:
            print(f"Racing the ghost of your best, {style.clock(book.ghost.splits[-1])}", flush=True)

    def on_show(self, view: View) -> None:
        state, before = self._state, self._record_before
        top, self._medal_corner = view.viewports[0].anchor(-1, 1), view.viewports[0].anchor(-1, -1)
        self._sectors = SectorBoard(top, self._stopwatch.run, before.splits if before else None)
        self._gaps = [GhostGap(top, state, rival, row) for row, rival in enumerate(self._rivals.values())]
        self._show_medal_times()
        self._ghosts: list[GhostView] = []
        self._show_ghosts(self._ghosts_wanted)

    def on_tick(self, events: Sequence[Event]) -> None:
        self._stopwatch.update()
        if self._expert:
            self._expert.drive(_EXPERT_PACE)
            if self._expert.over:
                self._wait_for_expert()
        for ghost in self._ghosts:
            ghost.on_tick()

    def on_frame(self, dt: float, blend: float) -> None:
        state, base = self._state, self._stage.base
        self._sectors.update(state.time)
        if not self._stopwatch.run.finished:
            for gap in self._gaps:
                gap.update()
        for ghost in self._ghosts:
            ghost.update(blend, base.cam.get_pos(base.render), state.karts[0])

    def on_finish(self) -> None:
        self._wait_for_expert()
        self._book.enter(self._stopwatch.run)
        outcome = self._outcome()
        print(f"{style.clock(outcome.seconds)}, {outcome.medal or 'no'} medal. {outcome.verdict}", flush=True)

    def pause_rows(self) -> list[Widget]:
        ghosts = Choice(
            tr("Ghosts"),
            list(_GHOST_CHOICES),
            self._ghosts_wanted,
            self._show_ghosts,
            describe=lambda wanted: tr(_GHOST_CHOICES[wanted]),
        )
        return [Button(tr("Try again"), self.screen.race_again), ghosts]

    def results_page(self) -> Page:
        outcome = self._outcome()
        if outcome.is_record:
            play_interface_sound(Cue.RECORDED)
        buttons = self.screen.results_buttons(tr("Try again"))
        return TrialResults(self._stage.base, self._state.setup, outcome, buttons)

    def _outcome(self) -> TimeTrialOutcome:
        return TimeTrialOutcome(self._stopwatch.run.splits, self._record_before, self._book.medal_times)

    def _wait_for_expert(self) -> None:
        if self._expert:
            self._book.keep_expert(self._expert.finish())
            self._expert = None
            self._show_medal_times()

    def _show_medal_times(self) -> None:
        if times := self._book.medal_times:
            add_medal_times(
                self._medal_corner, times, self._record_before.medal if self._record_before else None
            )

    def _show_ghosts(self, wanted: str) -> None:
        self.on_hide()
        self._ghosts_wanted = wanted
        shown = [rival for whose, rival in self._rivals.items() if wanted in (whose, "both")]
        self._ghosts = [
            GhostView(self._stage.base.render, self._stage.renderer, self._state, rival, row)
            for row, rival in enumerate(shown)
        ]

    def on_hide(self) -> None:
        for ghost in self._ghosts:
            ghost.destroy()
        self._ghosts = []


TIME_TRIAL = Plan(
    (_AgainstTheClock, RecordKeys),
    tr_later(
        "{drift} hops; hold it in a bend to drift, and let go to boost\n"
        "{rescue} rescues   ·   {record} records a lap"
    ),
    shows_minds=False,  # stepping through a run tick by tick must not set a record
)
