"""A race in the window: driving, pausing, the results, and racing again.

A mode, such as a cup or a time trial, is a subclass that overrides the hooks. They are first called from
`__init__`, so a subclass sets its own fields before it calls that.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypedDict, Unpack

from racer.audio.race_audio import RaceAudio
from racer.files import InputError, unused_path
from racer.input.controller import Controller
from racer.input.press import Press
from racer.input.rumble import rumble
from racer.language import tr, tr_later
from racer.profile.settings import Settings
from racer.replay.replay_file import save_replay
from racer.screens.racing.hints import Hints
from racer.screens.racing.inspector_keys import InspectorKeys
from racer.screens.racing.pause_pages import PausePages
from racer.screens.racing.record_key import RecordKey, follow_next_line, line_name
from racer.screens.racing.replay_screen import ReplayScreen, replays_folder
from racer.screens.stage import Screen, Stage
from racer.session import Assists, FrameClock, RaceOptions, Session
from racer.sim.driver import Driver
from racer.sim.events import Event, Finished
from racer.sim.state import KartState
from racer.sim.tuning import DT
from racer.track import library
from racer.track.laps.line import Line
from racer.ui.after_race.race_results import BUTTON_WIDTH, Results
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget
from racer.view.circuit.circuit_view import ChaseViewport, CircuitView
from racer.view.creek import CreekView, SharedViewport

_RESULTS_AFTER_S = 2.5
_SETTLING_TICKS = 90  # long enough for the camera and the sparks to look as they would have


class Playing(TypedDict, total=False):
    controllers: Sequence[Controller]  # one for each player; without them, whatever is plugged in
    autopilot: bool
    replay_path: Path | None  # where to save each race as it is left
    on_leave: Callable[[], None]  # without it, leaving quits


class RaceScreen:
    teaches = True  # whether a new player gets hints
    shows_minds = True  # whether a player may open the inspector
    controls_note = tr_later(
        "{drift} hops; hold it in a bend to drift, and let go to boost\n"
        "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues   ·   {record} records a lap"
    )

    def __init__(
        self, stage: Stage, entry: library.Entry, line: Line, options: RaceOptions, **playing: Unpack[Playing]
    ) -> None:
        self.stage, self.entry, self.options = stage, entry, options
        self.autopilot = playing.get("autopilot", False)
        self.controllers = list(playing.get("controllers") or stage.devices.for_players(len(options.players)))
        self.leave = playing.get("on_leave", stage.quit)
        self._replay_path = playing.get("replay_path")
        shared = len(options.players) > 1
        self.pages = PausePages(
            stage, self._all_pause_rows, self.controls_note, self._take_the_wheel, self.leave, shared=shared
        )
        self._start(line)

    # Hooks

    def make_session(self, line: Line, people: Sequence[Driver]) -> Session:
        """Once for each try at the race."""
        return Session(self.options.setup_on(self.entry.track), line, self.options, people)

    def open_view(self) -> CircuitView | CreekView:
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

        def switch_line() -> None:
            follow_next_line(self.entry, self.session)
            line.value.set(line_name(self.session.line))

        line = Field(tr("Rivals follow"), line_name(self.session.line), switch_line)
        return [
            Button(tr("Start again"), self.race_again),
            *[line] * (self.options.karts > len(self.players)),
        ]

    def results_page(self) -> Page:
        again = Button(tr("Race again"), self.race_again, BUTTON_WIDTH)
        back = Button(tr("Leave"), self.leave, BUTTON_WIDTH)
        return Results(self.stage.base, self.session.state, [again, *self.replay_buttons(BUTTON_WIDTH), back])

    # For the app and for modes

    def update(self, dt: float) -> None:
        if self._guest:
            self._guest.update(dt)
            return
        if self._settings != self.stage.settings.value:
            self._use_settings()
        inspecting = self._inspecting
        if self.pages.paused:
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
        self.pages.update(dt)

    def skip_to(self, tick: int) -> None:
        while (left := tick - self.session.state.tick) > 0:
            self._tick()
            if left <= _SETTLING_TICKS:
                self.view.update(DT, 1.0)
        self._draw(0.0, 1.0)

    def press(self, press: Press) -> None:
        if self._guest:
            self._guest.press(press)
        elif not self.pages.takes(press, self.controllers):
            self._press_while_racing(press)

    def lose_focus(self) -> None:
        if not (self.pages.page or self._guest or self.autopilot):
            self.pages.pause()

    def race_again(self, line: Line | None = None) -> None:
        self.close()
        self.options = replace(self.options, seed=self.options.seed + 1)
        self._start(line or self.session.line)

    def replay_buttons(self, width: float) -> list[Widget]:
        return [
            Button(tr("Watch replay"), self._watch, width),
            Button(tr("Save replay"), self._keep_replay, width),
        ]

    def close(self) -> None:
        for recording in self._recordings:
            recording.stop()
        if self._replay_path and self.session.state.tick > 0:
            self._save_replay(self._replay_path)
        self.pages.close()
        if self._guest:
            self._guest.close()
        else:
            self._close_view_and_sound()

    def _start(self, line: Line) -> None:
        stage, rating = self.stage, self.stage.profile.value.auto_rating
        if rating is not None and not self.autopilot:
            self.options = replace(self.options, auto_rating=rating)
        self.session = session = self.make_session(line, [] if self.autopilot else self.controllers)
        self._apply_assists()
        self.players: list[KartState] = [session.state.karts[kart] for kart in session.state.setup.players]
        self._recordings = [RecordKey(self.entry, session, kart.id, stage.say) for kart in self.players]
        self._clock = FrameClock()
        self._finished_at: float | None = None
        self._inspecting: InspectorKeys | None = None
        self._guest: Screen | None = None
        self._open_view_and_sound()
        self._take_the_wheel()
        if line.name.startswith(library.LAP_STEM) and not self.autopilot and self.options.karts > 1:
            stage.say(tr("The rivals follow {lap}.", lap=line.name))

    def _press_while_racing(self, press: Press) -> None:
        if "dismiss" in press and self._hints and self._hints.showing:
            self._hints.dismiss()
        elif "mute" in press and len(self.players) == 1:
            self.stage.toggle_mute()
        elif "inspect" in press and self._can_inspect:
            self._toggle_inspector()
        else:
            for controller, recording in zip(self.controllers, self._recordings, strict=False):
                if "record" in controller.own(press) and not self.session.state.creek:
                    recording.toggle()
            if self._inspecting:
                self._inspecting.press(press)

    def _take_the_wheel(self) -> None:
        self.stage.devices.forget_taps()
        for number, controller in enumerate(self.controllers, start=1):
            if not (controller.connected or self.autopilot):
                self.stage.say(tr("Player {number} needs a gamepad. Plug one in to drive.", number=number))

    @property
    def _can_inspect(self) -> bool:
        return len(self.players) == 1 and (self.shows_minds or self.autopilot)

    def _all_pause_rows(self) -> list[Widget]:
        def inspect() -> None:
            self._toggle_inspector()
            self.pages.resume()

        label = tr("Hide the rivals' minds") if self._inspecting else tr("Show the rivals' minds")
        minds = Button(label, inspect)
        return [*self.pause_rows(), *[minds] * self._can_inspect]

    def _use_settings(self) -> None:
        if self.stage.quality_has_changed:
            self._close_view_and_sound()
            self.stage.catch_up_with_quality()
            self._open_view_and_sound()
        self.view.set_options(self.stage.view_options)
        self._apply_assists()

    def _apply_assists(self) -> None:
        self._settings: Settings = self.stage.settings.value
        for number, wanted in enumerate(self._settings.assists):
            self.session.set_assists(number, Assists(wanted.steering, wanted.auto_accelerate))

    def _open_view_and_sound(self) -> None:
        self.view = self.open_view()
        self._audio = RaceAudio(self.stage.audio, self.session.state)
        self._hints: Hints | None = None
        if self.teaches and len(self.players) == 1 and not self.autopilot:
            top = self.view.viewports[0].anchor(0, 1)
            self._hints = Hints(self.stage, self.session.state, self.players[0], top)

    def _close_view_and_sound(self) -> None:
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
        viewports: Sequence[ChaseViewport | SharedViewport] = self.view.viewports
        for viewport, recording in zip(viewports, self._recordings, strict=False):
            recorder = recording.recorder
            viewport.show_recording(
                recorder.waypoints if recorder else None, recorder.share_done if recorder else 0.0
            )
        self.view.update(dt, blend)
        self.on_frame(dt, blend)
        self._audio.paused = self.pages.paused or bool(inspecting and inspecting.frozen)
        self._audio.update(dt, *(viewport.kart for viewport in viewports))
        if inspecting:
            inspecting.update()
        elif (
            self._finished_at is not None
            and not self.pages.page
            and self.session.state.time > self._finished_at + _RESULTS_AFTER_S
        ):
            for viewport in viewports:
                viewport.set_hud_visible(False)
            self.pages.show_results(self.results_page())

    def _toggle_inspector(self) -> None:
        if self._inspecting:
            self._inspecting.close()
            self._inspecting = None
        else:
            self._inspecting = InspectorKeys(self.stage, self.session, self.view.viewports[0])

    def _watch(self) -> None:
        self.pages.close()
        self._close_view_and_sound()
        self._guest = ReplayScreen(self.stage, self.session.tape(), on_leave=self._stop_watching)

    def _stop_watching(self) -> None:
        if self._guest:
            self._guest.close()
        self._guest = None
        self._open_view_and_sound()

    def _keep_replay(self) -> None:
        self._save_replay(unused_path(replays_folder(), self.entry.key, ".replay"))

    def _save_replay(self, path: Path) -> None:
        try:
            save_replay(path, self.session.tape())
        except InputError as error:
            self.stage.say(error)
        else:
            self.stage.say(tr("Replay saved as {path}", path=path))
