"""A race in the window: driving, pausing, the results, and racing again.

It is the same for every mode. Whatever a mode adds, from hints to its page of results, comes in its `Plan`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict, Unpack

from racer.causes import Cause
from racer.input.controller import Controller
from racer.input.press import Press
from racer.language import tr, tr_later
from racer.replay.tape import Tape
from racer.screens.ceremony.opening import Billing
from racer.screens.ceremony.slow_motion import SlowMotion
from racer.screens.racing.driving_screen import DrivingPart, DrivingScreen
from racer.screens.racing.inspector_keys import InspectorKeys
from racer.screens.racing.pause_pages import PauseWords
from racer.screens.stage import Screen, Stage
from racer.session import NO_LINE, Assists, RaceOptions, Session
from racer.session.celebration import Celebration
from racer.session.options import Venue
from racer.sim.kart import KartState
from racer.track.laps.line import Line
from racer.track.library import Entry
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.kit.widgets import Button, Widget
from racer.view.circuit.chase_view import ChaseView
from racer.view.protocols import View


class Playing(TypedDict, total=False):
    venue: Venue | None  # the track or the arena, unless the mode makes its own ground
    line: Line  # for the rivals to follow
    controllers: Sequence[Controller]  # one for each player; without them, whatever is plugged in
    autopilot: bool
    replay_path: Path | None  # where to save each race as it is left
    on_leave: Callable[[], None]  # without it, leaving quits
    billing: Billing  # with one, a flight comes before the first try in each place


class RacePart(DrivingPart):
    """A part that lasts as long as its screen, through every try at the race."""

    screen: "RaceScreen"


@dataclass(frozen=True)
class Plan:
    parts: Sequence[Callable[["RaceScreen"], DrivingPart]]
    controls_note: str  # for the pause menu: marked with `tr_later`, with actions as its fields
    shows_minds: bool = True  # whether a player may open the inspector
    reminder: str = ""  # of how to play, for the top of the pause menu: marked with `tr_later`


class RaceScreen(DrivingScreen):
    _earned: Celebration | None

    def __init__(self, stage: Stage, plan: Plan, options: RaceOptions, **playing: Unpack[Playing]) -> None:
        self.options, self.venue, self._alone = options, playing.get("venue"), len(options.players) == 1
        leaving = "" if self._alone else tr_later("It ends the game for everyone.")
        super().__init__(
            stage,
            playing.get("controllers") or stage.devices.for_players(len(options.players)),
            PauseWords(plan.controls_note, plan.reminder, leaving=leaving),
            playing.get("on_leave", stage.quit),
            playing.get("autopilot", False),
        )
        self._replay_path = playing.get("replay_path")
        self._can_inspect = self._alone and (plan.shows_minds or self.autopilot)
        self._slow_motion = SlowMotion(self)
        self._parts = [self._slow_motion, *(make(self) for make in plan.parts)]
        self.line = playing.get("line", NO_LINE)  # what rivals follow at the start of each try
        self._billing = playing.get("billing")
        self._start()
        self._take_off(self._billing)

    @property
    def is_covered(self) -> bool:
        return self.inspector.is_open

    @property
    def entry(self) -> Entry | None:
        return self.venue if isinstance(self.venue, Entry) else None

    def update(self, dt: float) -> None:
        if self.interlude:
            self.interlude.update(dt)
            return
        self._land_if_it_is_time()
        if self._opening:
            self._opening.play(dt)
            return
        if self._assists != self.stage.household.assists:
            self._apply_assists()
        if self.inspector.take_a_step():
            self.presenter.step()
        else:
            is_stopped = self.pages.paused or self.inspector.frozen
            self.presenter.update(dt, 0.0 if is_stopped else self._slow_motion.pace)
        self.pages.update(dt)

    def close(self) -> None:
        for part in self._parts:
            part.on_stop()
        if self._replay_path and self.session.state.tick > 0:
            self._save_replay(self._replay_path, Cause("Replay saved as {path}", path=self._replay_path))
        self._leave_the_scene()

    def on_show(self, view: View) -> None:
        if self._earned is not None and isinstance(view, ChaseView):
            for kart in self.players:
                view.celebrate(kart.id, self._earned)

    def race_again(self) -> None:
        self.close()
        self._start_afresh()

    def move_to(self, venue: Venue, name: str) -> None:
        """Like racing again, but behind the curtain, since another place takes time to build."""

        def reopened() -> Screen:
            self.venue = venue
            self._start_afresh()
            self._take_off(self._billing)
            return self

        self.stage.go(reopened, name)

    def celebrate(self, earned: Celebration) -> None:
        """For a result that is judged by something other than its place, such as a medal."""
        self._earned = earned
        self.on_show(self.presenter.view)

    def dress(self, kart: KartState, looks: tuple[str, ...]) -> None:
        """Behind the results, which are then made again. No rule reads a look, so the race is the same."""
        self.pages.close()
        self.presenter.hide()
        kart.entrant = replace(kart.entrant, looks=looks)
        self.presenter.show()

    def replay_buttons(self) -> list[Widget]:
        return [
            Button(tr("Watch replay"), self.watch_replay, BUTTON_WIDTH),
            Button(tr("Highlights"), self.watch_highlights, BUTTON_WIDTH),
            Button(tr("Save replay"), self.keep_replay, BUTTON_WIDTH),
        ]

    def results_buttons(self, again: str, *more: Widget) -> list[Widget]:
        """The usual five, with any `more` before the last. `again` is the first one's label."""
        leave = Button(tr("Leave"), self.leave, BUTTON_WIDTH)
        return [Button(again, self.race_again, BUTTON_WIDTH), *self.replay_buttons(), *more, leave]

    def _start_afresh(self) -> None:
        self.options = replace(self.options, seed=self.options.seed + 1)
        self._start()

    def _start(self) -> None:
        rating = self.stage.profile.value.auto_rating
        if rating is not None and not self.autopilot:
            self.options = replace(self.options, auto_rating=rating)
        setup = self.options.setup_on(self.venue)
        self.session = Session(setup, self.line, self.options, [] if self.autopilot else self.controllers)
        self._apply_assists()
        self._earned = None
        self.inspector = InspectorKeys(self.stage, self.session)
        names = [entrant.name for entrant in setup.roster]
        self.rival = names.index(self.options.nemesis) if self.options.nemesis in names else None
        self._present(self.session, setup.players, self.inspector)

    def _take_a_spare(self, press: Press) -> None:
        super()._take_a_spare(press)
        if self._can_inspect:
            self.inspector.press(press)

    def _has_an_ai(self, kart: int) -> bool:
        return kart in self.session.ais

    def _tape(self) -> Tape:
        return self.session.tape()

    def _replays_stem(self) -> str:
        return self.entry.key if self.entry else super()._replays_stem() if self.venue else self.options.mode

    def _finish(self) -> None:
        if self.inspector.is_open and not self.autopilot:
            self.inspector.toggle()
        super()._finish()

    def _pause_rows(self) -> list[Widget]:
        def inspect() -> None:
            self.inspector.toggle()
            self.pages.resume()

        label = tr("Hide the rivals' minds") if self.inspector.is_open else tr("Show the rivals' minds")
        rows = super()._pause_rows()
        return [*rows, Button(label, inspect)] if self._can_inspect else rows

    def _apply_assists(self) -> None:
        self._assists = self.stage.household.assists
        for number, wanted in enumerate(self._assists):
            self.session.set_assists(number, Assists(wanted.steering, wanted.auto_accelerate))
