"""A race in the window: driving, pausing, the results, and racing again.

A mode, such as a cup or a time trial, is a subclass that overrides the hooks. They are first called from
`__init__`, so a subclass sets its own fields before it calls that.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from racer.audio.race_audio import RaceAudio
from racer.files import InputError, unused_path, user_folder
from racer.input.controller import Controller
from racer.input.press import Press
from racer.input.rumble import rumble
from racer.profile.settings import Settings
from racer.replay.replay_file import save_replay
from racer.screens.hints import Hints
from racer.screens.inspecting import Inspecting
from racer.screens.recording import Recording
from racer.screens.replay_screen import ReplayScreen
from racer.screens.settings_menu import SettingsMenu
from racer.screens.stage import Screen, Stage
from racer.session import Assists, FrameClock, RaceOptions, Session
from racer.sim.driver import Driver
from racer.sim.events import Event, Finished
from racer.sim.state import KartState
from racer.sim.tuning import DT
from racer.track import library
from racer.track.line import COMPUTED, Line
from racer.ui.menu import Menu, confirmation
from racer.ui.page import Page
from racer.ui.results import BUTTON_WIDTH, Results
from racer.ui.widgets import Button, Field, Widget
from racer.view.creek import CreekView, SharedViewport
from racer.view.race_view import RaceView, Viewport

_RESULTS_AFTER_S = 2.5
_STARTLED_S = 0.7  # for this long, a drift or a pedal is not taken as an answer to a page that has appeared
_DRIVING = {"throttle", "brake", "drift", "item"}
_SETTLING_TICKS = 90  # long enough for the camera and the sparks to look as they would have


class RaceScreen:
    teaches = True  # whether a new player gets hints
    shows_minds = True  # whether a player may open the inspector
    controls_note = (
        "{drift} hops; hold it in a bend to drift, and let go to boost\n"
        "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues   ·   {record} records a lap"
    )

    def __init__(
        self,
        stage: Stage,
        entry: library.Entry,
        line: Line,
        options: RaceOptions,
        *,
        controllers: Sequence[Controller] = (),
        autopilot: bool = False,
        replay_path: Path | None = None,
        on_leave: Callable[[], None] | None = None,
    ) -> None:
        self.stage, self.entry, self.options, self.autopilot = stage, entry, options, autopilot
        self.controllers = list(controllers or stage.devices.for_players(len(options.players)))
        self.leave = on_leave or stage.quit
        self.page: Page | None = None
        self._pause_menu: Menu | None = None
        self._replay_path = replay_path
        self._start(line)

    # Hooks

    def make_session(self, line: Line, people: Sequence[Driver]) -> Session:
        """Once for each try at the race."""
        return Session(self.options.setup_on(self.entry.track), line, self.options, people)

    def open_view(self) -> RaceView | CreekView:
        """After `make_session`, and again after watching the replay or changing the quality."""
        return self.stage.view_of(self.session.state, [kart.id for kart in self.players])

    def close_view(self) -> None:
        self.view.destroy()

    def on_tick(self, events: Sequence[Event]) -> None:
        """After every tick."""

    def on_frame(self, dt: float, blend: float) -> None:
        """After the view has been updated. `dt` is zero while paused."""

    def on_finish(self) -> None:
        """When the last of the players has finished."""
        if self.options.difficulty == "auto" and self.options.skill is None and not self.autopilot:
            self.stage.profile.change(auto_rating=self.session.next_auto_rating())

    def pause_rows(self) -> list[Widget]:
        """What the pause menu has between Resume and Settings."""
        line = Field("Rivals follow", self.session.line.name, lambda: line.value.set(self._next_line()))
        return [Button("Start again", self.race_again), *[line] * (self.options.karts > len(self.players))]

    def results_page(self) -> Page:
        again = Button("Race again", self.race_again, BUTTON_WIDTH)
        back = Button("Leave", self.leave, BUTTON_WIDTH)
        return Results(self.stage.base, self.session.state, [again, *self.replay_buttons(BUTTON_WIDTH), back])

    # For the app and for modes

    def update(self, dt: float) -> None:
        if self._guest:
            self._guest.update(dt)
            return
        if self._settings != self.stage.settings.value:
            self._use_settings()
        inspecting = self._inspecting
        if self._paused:
            ticks, moved = 0, 0.0
        elif inspecting and inspecting.frozen:
            ticks = inspecting.take_steps()
            moved = ticks * DT
        else:
            ticks, moved = self._clock.ticks_for(dt), dt
        for _ in range(ticks):
            self._tick()
        self._draw(moved, 1.0 if inspecting and inspecting.frozen else self._clock.blend)
        if self._hints:
            self._hints.update(0.0 if inspecting else moved)
        if self.page:
            self._startled_s -= dt
            self.page.update(dt)

    def skip_to(self, tick: int) -> None:
        while (left := tick - self.session.state.tick) > 0:
            self._tick()
            if left <= _SETTLING_TICKS:
                self.view.update(DT, 1.0)
        self._draw(0.0, 1.0)

    def press(self, press: Press) -> None:
        if self._guest:
            self._guest.press(press)
        elif self.page:
            self._press_on_page(self.page, press)
        elif "pause" in press or "right_click" in press:
            self.pause(unasked=len(self.players) > 1)
        elif "unplugged" in press and any(each.in_hand is press.source for each in self.controllers):
            self.pause("A gamepad has been unplugged. Plug it in again to carry on.", unasked=True)
        elif "dismiss" in press and self._hints and self._hints.showing:
            self._hints.dismiss()
        elif "mute" in press and len(self.players) == 1:
            self.stage.change_settings(muted=not self.stage.settings.value.muted)
        elif "inspect" in press and self._can_inspect:
            self._toggle_inspector()
        else:
            for controller, recording in zip(self.controllers, self._recordings, strict=False):
                if "record" in controller.own(press) and not self.session.state.creek:
                    recording.toggle()
            if self._inspecting:
                self._inspecting.press(press)

    def lose_focus(self) -> None:
        if not (self.page or self._guest or self.autopilot):
            self.pause()

    def show(self, page: Page | None) -> None:
        """In place of the page before."""
        if self.page:
            self.page.destroy()
        self.page = page

    def pause(self, why: str = "", unasked: bool = False) -> None:
        """`unasked` is for when someone may still be driving."""
        self._paused, self._startled_s = True, _STARTLED_S * unasked
        minds = Button(
            "Hide the rivals' minds" if self._inspecting else "Show the rivals' minds", self._inspect
        )
        rows = [
            Button("Resume", self.resume),
            *self.pause_rows(),
            *[minds] * self._can_inspect,
            Button("Settings", SettingsMenu(self.stage, self.show, self.pause).open),
            Button("Leave", self.leave if len(self.players) == 1 else self._ask_to_leave),
        ]
        controls = self.controls_note.format(**self.stage.key_labels) if len(self.players) == 1 else ""
        self._pause_menu = Menu(self.stage.base, "Paused", rows, controls, message=why, on_back=self.resume)
        self.show(self._pause_menu)

    def resume(self) -> None:
        self._paused = False
        self.show(None)
        self._take_the_wheel()

    def race_again(self, line: Line | None = None) -> None:
        self.close()
        self.options = replace(self.options, seed=self.options.seed + 1)
        self._start(line or self.session.line)

    def replay_buttons(self, width: float) -> list[Widget]:
        return [Button("Watch replay", self._watch, width), Button("Save replay", self._keep_replay, width)]

    def close(self) -> None:
        for recording in self._recordings:
            recording.stop()
        if self._replay_path and self.session.state.tick > 0:
            self._save_replay(self._replay_path)
        self.show(None)
        if self._guest:
            self._guest.close()
        else:
            self._put_away()

    def _start(self, line: Line) -> None:
        stage, rating = self.stage, self.stage.profile.value.auto_rating
        if rating is not None and not self.autopilot:
            self.options = replace(self.options, auto_rating=rating)
        self.session = session = self.make_session(line, [] if self.autopilot else self.controllers)
        self._apply_assists()
        self.players: list[KartState] = [session.state.karts[kart] for kart in session.state.setup.players]
        self._recordings = [Recording(self.entry, session, kart.id, stage.say) for kart in self.players]
        self._clock = FrameClock()
        self._finished_at: float | None = None
        self._paused, self._startled_s = False, 0.0
        self._inspecting: Inspecting | None = None
        self._guest: Screen | None = None
        self._bring_out()
        self._take_the_wheel()
        if line.name.startswith(library.LAP_STEM) and not self.autopilot and self.options.karts > 1:
            stage.say(f"The rivals follow {line.name}.")

    def _take_the_wheel(self) -> None:
        self.stage.devices.forget_taps()
        for number, controller in enumerate(self.controllers, start=1):
            if not (controller.connected or self.autopilot):
                self.stage.say(f"Player {number} needs a gamepad. Plug one in to drive.")

    def _press_on_page(self, page: Page, press: Press) -> None:
        if self._startled_s > 0.0 and press.actions & _DRIVING and press.actions & {"choose", "back"}:
            return
        if page is self._pause_menu and "pause" in press:
            self.resume()
        else:
            page.press(press)

    def _ask_to_leave(self) -> None:
        why = "It ends this race for everyone."
        self.show(confirmation(self.stage.base, "Leave?", why, "Leave", self.leave, self.pause))

    @property
    def _can_inspect(self) -> bool:
        return len(self.players) == 1 and (self.shows_minds or self.autopilot)

    def _inspect(self) -> None:
        self._toggle_inspector()
        self.resume()

    def _use_settings(self) -> None:
        if self.stage.quality_has_changed:
            self._put_away()
            self.stage.catch_up_with_quality()
            self._bring_out()
        self.view.set_options(self.stage.view_options)
        self._apply_assists()

    def _apply_assists(self) -> None:
        self._settings: Settings = self.stage.settings.value
        for number, wanted in enumerate(self._settings.assists):
            self.session.set_assists(number, Assists(wanted.steering, wanted.auto_accelerate))

    def _bring_out(self) -> None:
        self.view = self.open_view()
        self._audio = RaceAudio(self.stage.audio, self.session.state)
        self._hints: Hints | None = None
        if self.teaches and len(self.players) == 1 and not self.autopilot:
            top = self.view.viewports[0].anchor(0, 1)
            self._hints = Hints(self.stage, self.session.state, self.players[0], top)

    def _put_away(self) -> None:
        if self._inspecting:
            self._toggle_inspector()
        self.close_view()
        self._audio.destroy()

    def _tick(self) -> None:
        events = self.session.step()
        self.view.on_tick(events)
        self._audio.on_tick(events)
        for recording in self._recordings:
            recording.update()
        for controller, kart in zip(self.controllers, self.players, strict=False):
            if kart.id not in self.session.ais:
                rumble(controller, kart.id, events)
        self.on_tick(events)
        for event in events:
            if isinstance(event, Finished) and (kart := self.session.state.karts[event.kart]).entrant.player:
                self._player_finished(kart)

    def _player_finished(self, kart: KartState) -> None:
        state = self.session.state
        print(
            f"Finished in place {kart.position} of {len(state.karts)}, in {kart.finish_time:.3f} s",
            flush=True,
        )
        if self._finished_at is None and all(each.finish_time is not None for each in self.players):
            self._finished_at = state.time
            if self._inspecting and not self.autopilot:
                self._toggle_inspector()
            self.on_finish()

    def _draw(self, dt: float, blend: float) -> None:
        inspecting = self._inspecting
        viewports: Sequence[Viewport | SharedViewport] = self.view.viewports
        for viewport, recording in zip(viewports, self._recordings, strict=False):
            recorder = recording.recorder
            viewport.show_recording(
                recorder.waypoints if recorder else None, recorder.share_done if recorder else 0.0
            )
        self.view.update(dt, blend)
        self.on_frame(dt, blend)
        self._audio.paused = self._paused or bool(inspecting and inspecting.frozen)
        self._audio.update(dt, *(viewport.kart for viewport in viewports))
        if inspecting:
            inspecting.update()
        elif (
            self._finished_at is not None
            and not self.page
            and self.session.state.time > self._finished_at + _RESULTS_AFTER_S
        ):
            for viewport in viewports:
                viewport.set_hud_visible(False)
            self._startled_s = _STARTLED_S
            self.show(self.results_page())

    def _toggle_inspector(self) -> None:
        if self._inspecting:
            self._inspecting.close()
            self._inspecting = None
        else:
            self._inspecting = Inspecting(self.stage, self.session, self.view.viewports[0])

    def _next_line(self) -> str:
        sources = [*self.entry.lap_files(), Path(COMPUTED)]
        names = [source.stem for source in sources]
        start = names.index(self.session.line.name) + 1 if self.session.line.name in names else 0
        for source in sources[start:] + sources[:start]:
            with suppress(InputError):
                self.session.follow(self.entry.line(source))
                break
        return self.session.line.name

    def _watch(self) -> None:
        self.show(None)
        self._put_away()
        self._guest = ReplayScreen(self.stage, self.session.tape(), on_leave=self._stop_watching)

    def _stop_watching(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None
        self._bring_out()

    def _keep_replay(self) -> None:
        self._save_replay(unused_path(user_folder() / "replays", self.entry.key, ".replay"))

    def _save_replay(self, path: Path) -> None:
        try:
            save_replay(path, self.session.tape())
        except InputError as error:
            self.stage.say(str(error))
        else:
            self.stage.say(f"Replay saved as {path}")
