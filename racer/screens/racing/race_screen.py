"""A race in the window: driving, pausing, the results, and racing again.

It is the same for every mode. Whatever a mode adds, from hints to its page of results, comes in its `Plan`.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypedDict, Unpack

from racer.files import InputError, file_name_for, saving_alone, unused_path
from racer.input.controller import Controller
from racer.input.press import Press
from racer.language import tr
from racer.replay.replay_file import save_replay
from racer.screens.presenter import Part, Presenter
from racer.screens.racing.inspector_keys import InspectorKeys
from racer.screens.racing.pause_pages import PausePages
from racer.screens.racing.picture_saving import PictureSaver
from racer.screens.racing.replay_screen import ReplayScreen, replays_folder
from racer.screens.racing.rumbling import Rumbling
from racer.screens.stage import Screen, Stage
from racer.session import NO_LINE, Assists, RaceOptions, Session
from racer.session.options import Venue
from racer.sim.events import Event, Finished
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.track.laps.line import Line
from racer.track.library import Entry
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.kit.page import Page
from racer.ui.kit.trail import TRAIL
from racer.ui.kit.widgets import Button, Widget
from racer.ui.painted_track.card import SavePictureButton

_RESULTS_AFTER_S = 2.5


class Playing(TypedDict, total=False):
    venue: Venue | None  # the track or the arena, unless the mode makes its own ground
    line: Line  # for the rivals to follow
    controllers: Sequence[Controller]  # one for each player; without them, whatever is plugged in
    autopilot: bool
    replay_path: Path | None  # where to save each race as it is left
    on_leave: Callable[[], None]  # without it, leaving quits


class RacePart(Part):
    """A part that lasts as long as its screen, through every try at the race."""

    def __init__(self, screen: "RaceScreen") -> None:
        self.screen = screen

    def on_start(self) -> None:
        """The screen has a new session, which is not yet shown."""

    def takes(self, press: Press) -> bool:
        """Acts on a press made while racing, and says whether it was for this part alone."""
        return False

    def pause_rows(self) -> list[Widget]:
        return []

    def on_finish(self) -> None:
        """The last of the players has finished, or retired."""

    def results_page(self) -> Page | None:
        """The first part to give one is heeded, and one must."""
        return None

    def on_stop(self) -> None:
        """The session is being left, finished or not."""


@dataclass(frozen=True)
class Plan:
    parts: Sequence[Callable[["RaceScreen"], RacePart]]
    controls_note: str  # for the pause menu: marked with `tr_later`, with actions as its fields
    shows_minds: bool = True  # whether a player may open the inspector
    reminder: str = ""  # of how to play, over the controls on the pause menu: marked with `tr_later`


class RaceScreen(Part):
    def __init__(self, stage: Stage, plan: Plan, options: RaceOptions, **playing: Unpack[Playing]) -> None:
        self.stage, self.options, self.venue = stage, options, playing.get("venue")
        self.autopilot = playing.get("autopilot", False)
        self.controllers = list(playing.get("controllers") or stage.devices.for_players(len(options.players)))
        self.leave = playing.get("on_leave", stage.quit)
        self._replay_path = playing.get("replay_path")
        self._results_after_s = MODES[options.mode].reveal_s + _RESULTS_AFTER_S
        self._alone = len(options.players) == 1
        self._can_inspect = self._alone and (plan.shows_minds or self.autopilot)
        self.pages = PausePages(
            stage,
            self._pause_rows,
            plan.controls_note,
            self._take_the_wheel,
            self.leave,
            sharers=() if self._alone else self.controllers,
            reminder=plan.reminder,
        )
        self._parts = [make(self) for make in plan.parts]
        self.line = playing.get("line", NO_LINE)  # what rivals follow at the start of each try
        self._start()

    @property
    def players(self) -> list[KartState]:
        """The karts of those at this machine."""
        state = self.session.state
        return [state.karts[kart] for kart in state.setup.players]

    @property
    def entry(self) -> Entry | None:
        return self.venue if isinstance(self.venue, Entry) else None

    def update(self, dt: float) -> None:
        if self._replay:
            self._replay.update(dt)
            return
        if self._settings is not self.stage.settings.value:
            self._apply_assists()
        if self.inspector.take_a_step():
            self.presenter.step()
        else:
            self.presenter.update(dt, 0.0 if self.pages.paused or self.inspector.frozen else 1.0)
        self.pages.update(dt)

    def press(self, press: Press) -> None:
        if self._replay:
            self._replay.press(press)
        elif self.pages.takes(press, self.controllers) or any(part.takes(press) for part in self._parts):
            return
        elif "mute" in press and self._alone:
            self.stage.toggle_mute()
        elif self._can_inspect:
            self.inspector.press(press)

    def lose_focus(self) -> None:
        if not (self.pages.page or self._replay or self.autopilot):
            self.pages.pause()

    def close(self) -> None:
        for part in self._parts:
            part.on_stop()
        if self._replay_path and self.session.state.tick > 0:
            self._save_replay(self._replay_path)
        self.pages.close()
        if self._replay:
            self._replay.close()
        else:
            self.presenter.hide()

    def race_again(self) -> None:
        self.close()
        self._start_afresh()

    def move_to(self, venue: Venue, name: str) -> None:
        """Like racing again, but behind the curtain, since another place takes time to build."""

        def reopened() -> Screen:
            self.venue = venue
            self._start_afresh()
            return self

        self.stage.go(reopened, name)

    def retire(self, kart: int) -> None:
        """The results no longer wait for that player."""
        self.retired.add(kart)
        self._see_if_all_are_done()

    def replay_buttons(self) -> list[Widget]:
        return [
            Button(tr("Watch replay"), self.watch_replay, BUTTON_WIDTH),
            Button(tr("Save replay"), self.keep_replay, BUTTON_WIDTH),
        ]

    def picture_buttons(self) -> list[Widget]:
        """For results that show the painted track. There is none on a ground that takes no paint."""
        state = self.session.state
        saver = PictureSaver(state, self.stage.say)
        return [SavePictureButton(saver.save, BUTTON_WIDTH)] if state.paint.sheets else []

    def results_buttons(self, again: str, *more: Widget) -> list[Widget]:
        """The usual four, with any `more` before the last. `again` is the first one's label."""
        leave = Button(tr("Leave"), self.leave, BUTTON_WIDTH)
        return [Button(again, self.race_again, BUTTON_WIDTH), *self.replay_buttons(), *more, leave]

    def on_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Finished) and event.kart in self.session.state.setup.players:
                self._player_finished(self.session.state.karts[event.kart])

    def on_frame(self, dt: float, blend: float) -> None:
        since = self._finished_at
        due = since is not None and self.session.state.time > since + self._results_after_s
        if due and not (self.pages.page or self.inspector.is_open):
            for viewport in self.presenter.view.viewports:
                viewport.set_hud_visible(False)
            self.pages.show_results(next(page for part in self._parts if (page := part.results_page())))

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
        self._finished_at: float | None = None
        self.retired: set[int] = set()
        self._replay: Screen | None = None
        self.inspector = InspectorKeys(self.stage, self.session)
        for part in self._parts:
            part.on_start()
        parts = [Rumbling(self.session, self.controllers), *self._parts, self.inspector, self]
        self.presenter = Presenter(self.stage, self.session, setup.players, parts)
        self._take_the_wheel()

    def _take_the_wheel(self) -> None:
        self.stage.devices.forget_taps()
        for number, controller in enumerate(self.controllers, start=1):
            if not (controller.connected or self.autopilot):
                self.stage.say(tr("Player {number} needs a gamepad. Plug one in to drive.", number=number))

    def _pause_rows(self) -> list[Widget]:
        def inspect() -> None:
            self.inspector.toggle()
            self.pages.resume()

        label = tr("Hide the rivals' minds") if self.inspector.is_open else tr("Show the rivals' minds")
        rows = [row for part in self._parts for row in part.pause_rows()]
        return [*rows, Button(label, inspect)] if self._can_inspect else rows

    def _apply_assists(self) -> None:
        self._settings = self.stage.settings.value
        for number, wanted in enumerate(self._settings.assists):
            self.session.set_assists(number, Assists(wanted.steering, wanted.auto_accelerate))

    def _player_finished(self, kart: KartState) -> None:
        state = self.session.state
        print(
            f"Finished in place {kart.position} of {len(state.karts)}, in {kart.finish_time:.3f} s",
            flush=True,
        )
        self._see_if_all_are_done()

    def _see_if_all_are_done(self) -> None:
        done = all(kart.finish_time is not None or kart.id in self.retired for kart in self.players)
        if done and self._finished_at is None:
            self._finished_at = self.session.state.time
            if self.inspector.is_open and not self.autopilot:
                self.inspector.toggle()
            for part in self._parts:
                part.on_finish()

    def watch_replay(self) -> None:
        self.pages.close()
        self.presenter.hide()
        self._replay = ReplayScreen(self.stage, self.session.tape(), on_leave=self._stop_watching)

    @saving_alone()
    def keep_replay(self) -> None:
        """It is named for its track or its arena, or else for its mode."""
        stem = (
            self.venue.key if isinstance(self.venue, Entry) else self.venue and file_name_for(self.venue.name)
        )
        self._save_replay(unused_path(replays_folder(), stem or self.options.mode, ".replay"))

    def _stop_watching(self) -> None:
        if self._replay:
            self._replay.close()
        self._replay = None
        TRAIL.go_back("replay")
        self.presenter.show()

    def _save_replay(self, path: Path) -> None:
        try:
            save_replay(path, self.session.tape())
        except InputError as error:
            self.stage.say(error)
        else:
            self.stage.say(tr("Replay saved as {path}", path=path))
