"""What is the same whether a race is run on this machine or on another: its flight, pages, parts and end."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from racer.causes import Cause
from racer.files import InputError, file_name_for, saving_alone, unused_path
from racer.input.controller import Controller
from racer.input.press import Press
from racer.profile.statistics import with_race
from racer.replay.replay_file import replays_folder, save_replay
from racer.replay.tape import Tape
from racer.screens.ceremony.opening import Billing, Opening, is_a_skip
from racer.screens.ceremony.reactions import RivalReactions
from racer.screens.picture_saving import PictureSaver
from racer.screens.presenter import Feed, Part, Presenter
from racer.screens.racing.pause_pages import STARTLED_S, PausePages, PauseWords
from racer.screens.racing.rumbling import Rumbling
from racer.screens.stage import Screen, Stage
from racer.screens.theatre.replay_screen import ReplayScreen
from racer.sim.events import Event, Finished
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.kit.page import Page
from racer.ui.kit.trail import TRAIL
from racer.ui.kit.widgets import Widget
from racer.ui.painted_track.card import SavePictureButton
from racer.view.cameras.watching.shot import ReplayView

_REACTION_S = 3.2  # for the camera to come round, and the driver to be seen with nothing in the way
_AFTER_A_REVEAL_S = 2.5
_SKIPPING_THROTTLE = 0.4


class DrivingPart(Part):
    """A part that lasts as long as its screen."""

    def __init__(self, screen: "DrivingScreen") -> None:
        self.screen = screen

    def on_start(self) -> None:
        """The screen has a new race, which is not yet shown."""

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
        """The race is being left, finished or not."""


class DrivingScreen(Part, ABC):
    def __init__(
        self,
        stage: Stage,
        controllers: Sequence[Controller],
        words: PauseWords,
        on_leave: Callable[[], None],
        autopilot: bool,
    ) -> None:
        self.stage, self.leave, self.autopilot = stage, on_leave, autopilot
        self.controllers = list(controllers)
        sharers = self.controllers if len(self.controllers) > 1 else ()
        self.pages = PausePages(
            stage, self._pause_rows, words, self._take_the_wheel, on_leave, sharers=sharers
        )
        self._parts: list[DrivingPart] = []
        self.rival: int | None = None  # the kart to beat
        self._opening: Opening | None = None
        self.interlude: Screen | None = None  # a replay that has the window in the race's place

    @property
    def is_covered(self) -> bool:
        """By something other than its own pages. Hints and results wait for that."""
        return False

    def press(self, press: Press) -> None:
        if is_a_skip(press):
            self._land()
        if self.interlude:
            self.interlude.press(press)
        elif not self._takes(press):
            self._take_a_spare(press)

    def lose_focus(self) -> None:
        self._land()
        if self.players and not (self.pages.page or self.autopilot or self.interlude):
            self.pages.pause()

    def watch_replay(self, highlights: bool = False) -> None:
        tape = self._tape()
        stars = tape.setup.players[: len(self.players)]
        self._begin_an_interlude(
            partial(ReplayScreen, self.stage, tape, self._come_back, highlights=highlights, stars=stars)
        )

    def watch_highlights(self) -> None:
        self.watch_replay(highlights=True)

    def retire(self, kart: int) -> None:
        """The results no longer wait for that player."""
        self.retired.add(kart)
        self._see_if_all_are_done()

    def picture_buttons(self) -> list[Widget]:
        """For results that show the painted track. There is none on a ground that takes no paint."""
        saver = PictureSaver(self.state, self.stage.say)
        return [SavePictureButton(saver.save, BUTTON_WIDTH)] if self.state.paint.sheets else []

    @saving_alone()
    def keep_replay(self) -> None:
        path = unused_path(replays_folder(), self._replays_stem(), ".replay")
        self._save_replay(path, Cause("Replay saved. You will find it under Replays."))

    def on_tick(self, events: Sequence[Event]) -> None:
        for event in events:
            if isinstance(event, Finished) and any(kart.id == event.kart for kart in self.players):
                self._player_finished(self.state.karts[event.kart])

    def on_frame(self, dt: float, blend: float) -> None:
        if self._are_results_due() and not (self.pages.page or self.is_covered):
            self.hide_the_huds()
            self.pages.show_results(next(page for part in self._parts if (page := part.results_page())))

    def hide_the_huds(self) -> None:
        for viewport in self.presenter.view.viewports:
            viewport.set_hud_visible(False)

    @abstractmethod
    def _has_an_ai(self, kart: int) -> bool: ...

    @abstractmethod
    def _tape(self) -> Tape:
        """The people at this machine are its first players."""

    def _present(self, feed: Feed, karts: Sequence[int], *more: Part) -> None:
        """`karts` are those of the people at this machine, from player one."""
        self.state = feed.state
        self.players = [self.state.karts[kart] for kart in karts]
        self.retired: set[int] = set()
        self._finished_at: float | None = None
        self._wants_the_results = False
        for part in self._parts:
            part.on_start()
        reactions = RivalReactions(self.stage.audio.effects, self.state, karts, self.rival)
        parts = [Rumbling(self.controllers, karts, self._has_an_ai), reactions, *self._parts, *more, self]
        self.presenter = Presenter(self.stage, feed, karts, parts)
        self._take_the_wheel()

    def _take_off(self, billing: Billing | None) -> None:
        view, state = self.presenter.view, self.state
        if billing and self.stage.settings.value.flights and isinstance(view, ReplayView):
            rival = None if self.rival is None else state.karts[self.rival]
            self._opening = Opening(self.stage, view, state, billing, self.players, rival)

    def _land_if_it_is_time(self) -> None:
        if self._opening and (
            self._opening.is_over or any(it.level("throttle") > _SKIPPING_THROTTLE for it in self.controllers)
        ):
            self._land()

    def _land(self) -> None:
        if self._opening:
            self._opening.close()
            self._opening = None

    def _begin_an_interlude(self, make: Callable[[], Screen]) -> None:
        self.pages.close()
        self.presenter.hide()
        self.interlude = make()

    def _end_the_interlude(self) -> None:
        if self.interlude:
            self.interlude.close()
            self.interlude = None
            self.presenter.show()
            self.presenter.update(0.0)  # or this frame would be drawn before anything is in its place

    def _come_back(self) -> None:
        """To the results, on the button that led away."""
        TRAIL.go_back("replay")
        self._end_the_interlude()

    def _leave_the_scene(self) -> None:
        self._land()
        self.pages.close()
        if self.interlude:
            self.interlude.close()
            self.interlude = None
        if self.presenter.is_shown:
            self.presenter.hide()

    def _take_a_spare(self, press: Press) -> None:
        """Nothing else has wanted it."""
        if "choose" in press and self._finished_at is not None:
            self._wants_the_results |= self.state.time > self._finished_at + STARTLED_S

    def _takes(self, press: Press) -> bool:
        """Acts on a press that is for a page, a part or the sound."""
        if self.pages.takes(press, self.controllers) or any(part.takes(press) for part in self._parts):
            return True
        if mutes := "mute" in press and len(self.controllers) <= 1:
            self.stage.toggle_mute()
        return mutes

    def _take_the_wheel(self) -> None:
        self.stage.devices.forget_taps()
        for number, controller in enumerate(self.controllers, start=1):
            if not (controller.connected or self.autopilot):
                self.stage.say(Cause("Player {number} needs a gamepad. Plug one in to drive.", number=number))

    def _pause_rows(self) -> list[Widget]:
        return [row for part in self._parts for row in part.pause_rows()]

    def _player_finished(self, kart: KartState) -> None:
        karts = len(self.state.karts)
        print(f"Finished in place {kart.position} of {karts}, in {kart.finish_time:.3f} s", flush=True)
        self._see_if_all_are_done()

    def _see_if_all_are_done(self) -> None:
        done = all(kart.finish_time is not None or kart.id in self.retired for kart in self.players)
        if done and self._finished_at is None:
            self._finish()

    def _finish(self) -> None:
        self._finished_at = self.state.time
        for seat, kart in enumerate(self.players):
            if not self.autopilot and (profile := self.stage.household.in_seat(seat)):
                profile.change(statistics=with_race(profile.value.statistics, kart, self.state))
        for part in self._parts:
            part.on_finish()

    def _are_results_due(self) -> bool:
        if reveal_s := MODES[self.state.setup.mode].reveal_s:
            wait_s = reveal_s + _AFTER_A_REVEAL_S
        else:
            wait_s = 0.0 if self._wants_the_results else _REACTION_S
        return self._finished_at is not None and self.state.time > self._finished_at + wait_s

    def _replays_stem(self) -> str:
        return file_name_for(self.state.setup.ground.name) or self.state.setup.mode

    def _save_replay(self, path: Path, done: Cause) -> None:
        try:
            save_replay(path, self._tape())
        except InputError as error:
            self.stage.say(error)
        else:
            self.stage.say(done)
