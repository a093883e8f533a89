"""A time trial: one kart against the clock, its own best run, the expert's and the master's."""

from collections.abc import Sequence

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import in_english, tr, tr_later
from racer.profile.records import RecordBook
from racer.replay.run import Stopwatch
from racer.screens.racing.race_screen import Plan, RacePart, RaceScreen
from racer.screens.racing.record_key import RecordKeys
from racer.session.celebration import Celebration
from racer.session.coach.losses import worst_three
from racer.session.time_trial import SoloTrial, best_medal
from racer.sim.events import Event
from racer.ui.after_race.coach_card import Coaching
from racer.ui.after_race.trial_results import TimeTrialOutcome, TrialResults
from racer.ui.kit import earlier_record
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Widget
from racer.view import style
from racer.view.circuit.ghost import Ghost, GhostView
from racer.view.hud.trial import GhostGap, SectorBoard, add_medal_times
from racer.view.protocols import View

_EXPERT_PACE = 6  # its ticks to each of the player's, when its run is not yet known
_OVER_THE_MEDAL_TIMES = 0.36
_GHOST_COLOURS = (3, 1, 2, 2)  # for those below; one that would match the player's kart is colour 0 instead
_GHOSTS = {
    "best": tr_later("Your best"),
    "expert": tr_later("Expert"),
    "master": tr_later("Master"),
    "earlier": tr_later("Earlier rules"),
}
_LOST_TO = {
    "best": tr_later("Where you lost to your best"),
    "expert": tr_later("Where you lost to the expert"),
    "master": tr_later("Where you lost to the master"),
}
_GHOST_CHOICES = {"both": tr_later("Both"), **_GHOSTS, "none": tr_later("None")}


class _AgainstTheClock(RacePart):
    def __init__(self, screen: RaceScreen) -> None:
        super().__init__(screen)
        assert screen.entry
        track, rules, self._stage = screen.entry.track, screen.options.rules, screen.stage
        self._book = RecordBook(
            track.design,
            rules,
            screen.stage.say,
            folder=screen.stage.household.folder,
            autopilot=screen.autopilot,
        )
        self._expert = None if self._book.expert else SoloTrial(track, rules)
        self._ghosts_wanted = "both"

    def on_start(self) -> None:
        session, book = self.screen.session, self._book
        self._state = session.state
        self._stopwatch = Stopwatch(session.state, session.tape().film)
        self._record_before = book.record
        expert = self._expert.run if self._expert else book.expert
        runs = {"best": book.ghost, "expert": expert, "master": book.master, "earlier": book.earlier.ghost}
        colours = [0 if it == session.state.karts[0].entrant.colour else it for it in _GHOST_COLOURS]
        self._rivals = {
            whose: Ghost(_GHOSTS[whose], colour, run)
            for (whose, run), colour in zip(runs.items(), colours, strict=True)
            if run
        }
        # The ghost from earlier rules stands in for a best until there is one.
        # The master takes the expert's place for somebody who holds gold.
        has_gold = book.record is not None and best_medal(book.record.medal, "gold") == book.record.medal
        self._both = {"best" if book.ghost else "earlier", "master" if has_gold and book.master else "expert"}
        if book.ghost:
            best = book.ghost.splits[-1]
            print(in_english(lambda: f"Racing the ghost of your best, {style.clock(best)}"), flush=True)

    def on_show(self, view: View) -> None:
        before = self._record_before
        top, self._medal_corner = view.viewports[0].anchor(-1, 1), view.viewports[0].anchor(-1, -1)
        self._sectors = SectorBoard(top, self._stopwatch.run, before.splits if before else None)
        self._gap_corner = top.attach_new_node("gaps")
        if earlier := self._book.earlier.record:
            at = earlier_record.WIDTH / 2, _OVER_THE_MEDAL_TIMES + earlier_record.HEIGHT / 2
            earlier_record.add_earlier_record(self._medal_corner, earlier, at)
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
        if outcome.is_record and outcome.medal:
            self.screen.celebrate(
                Celebration.WIN if outcome.medal in ("gold", "master") else Celebration.PODIUM
            )
        medal = outcome.medal or "no"
        print(
            in_english(lambda: f"{style.clock(outcome.seconds)}, {medal} medal. {outcome.verdict}"),
            flush=True,
        )

    def pause_rows(self) -> list[Widget]:
        ghosts = Choice(
            tr("Ghosts"),
            [
                wanted
                for wanted in _GHOST_CHOICES
                if wanted not in _GHOSTS or wanted in {"best", *self._rivals}
            ],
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
        return TrialResults(self._stage.base, self._state.setup, outcome, buttons, self._coaching())

    def _coaching(self) -> Coaching | None:
        """Against the next ghost: the slowest of those that beat this run."""
        run, track = self._stopwatch.run, self._state.track
        ghosts = {whose: self._rivals[whose].run for whose in _LOST_TO.keys() & self._rivals}
        times = {whose: it.splits[-1] for whose, it in ghosts.items() if it.finished}
        quicker = [whose for whose in times if times[whose] < run.splits[-1]]
        if not quicker:
            return None
        whose = max(quicker, key=times.__getitem__)
        losses = worst_three(run, ghosts[whose], track)
        return Coaching(track, tr(_LOST_TO[whose]), losses) if losses else None

    def _outcome(self) -> TimeTrialOutcome:
        return TimeTrialOutcome(
            self._stopwatch.run.splits, self._record_before, self._book.medal_times, self._book.earlier.record
        )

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
        chosen = self._both if wanted == "both" else {wanted}
        shown = [rival for whose, rival in self._rivals.items() if whose in chosen]
        timed = [rival for whose, rival in self._rivals.items() if whose in chosen | self._both]
        self._gap_corner.get_children().detach()
        self._gaps = [GhostGap(self._gap_corner, self._state, rival, row) for row, rival in enumerate(timed)]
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
