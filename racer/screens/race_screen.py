"""A race in the window: driving, pausing, the results, and racing again."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import msgspec

from racer.audio.race_audio import RaceAudio
from racer.files import InputError, plain_text, unused_path, user_folder
from racer.profile.profile_file import load_profile, save_profile
from racer.replay.replay_file import save_replay
from racer.screens.inspecting import Inspecting
from racer.screens.recording import Recording
from racer.screens.stage import Stage
from racer.session import FrameClock, RaceOptions, Session
from racer.sim.events import Finished
from racer.sim.tuning import DT
from racer.track import library
from racer.track.line import COMPUTED, Line
from racer.ui.menu import Entry, Menu
from racer.ui.results import Results

_RESULTS_AFTER_S = 2.5
_SETTLING_TICKS = 90  # long enough for the camera and the sparks to look as they would have
_LINE_ENTRY = 2
_CONTROLS = (
    "Arrow keys drive   ·   {drift} hops; hold it in a bend to drift, and let go to boost\n"
    "{item} uses an item   ·   {look_back} looks back   ·   {rescue} rescues\n"
    "{record} records a lap for the rivals to follow   ·   {inspect} shows what they are thinking\n"
    "{mute} turns the sound off and on"
)


class RaceScreen:
    def __init__(
        self,
        stage: Stage,
        entry: library.Entry,
        line: Line,
        options: RaceOptions,
        *,
        autopilot: bool = False,
        replay_path: Path | None = None,
    ) -> None:
        self._stage, self._entry, self._options = stage, entry, options
        self._autopilot, self._replay_path = autopilot, replay_path
        self._start(line)

    def update(self, dt: float) -> None:
        inspecting = self._inspecting
        if self._pause_menu:
            dt, ticks = 0.0, 0
        elif inspecting and inspecting.frozen:
            ticks = inspecting.take_steps()
            dt = ticks * DT
        else:
            ticks = self._clock.ticks_for(dt)
        for _ in range(ticks):
            self._tick()
        self._show(dt, 1.0 if inspecting and inspecting.frozen else self._clock.blend)

    def skip_to(self, tick: int) -> None:
        while (left := tick - self.session.state.tick) > 0:
            self._tick()
            if left <= _SETTLING_TICKS:
                self._view.update(DT, 1.0)
        self._show(0.0, 1.0)

    def press(self, action: str) -> None:
        menu = self._pause_menu or self._results
        if action == "pause" and self._pause_menu:
            self._resume()
        elif action == "pause":
            self._pause()
        elif menu and action in ("throttle", "brake"):
            menu.move(1 if action == "brake" else -1)
        elif menu and action == "choose":
            menu.choose()
        elif menu:
            return
        elif action == "record":
            self._recording.toggle()
        elif action == "inspect":
            self._toggle_inspector()
        elif self._inspecting:
            self._inspecting.press(action)

    def lose_focus(self) -> None:
        if not (self._pause_menu or self._autopilot):
            self._pause()

    def race_again(self, line: Line | None = None) -> None:
        self.close()
        self._options = replace(self._options, seed=self._options.seed + 1)
        self._start(line or self.session.line)

    def close(self) -> None:
        self._recording.stop()
        if self._replay_path and self.session.state.tick > 0:
            self._save_replay(self._replay_path)
        if self._inspecting:
            self._inspecting.close()
        for part in (self._pause_menu, self._results, self._view, self._audio):
            if part:
                part.destroy()

    def _start(self, line: Line) -> None:
        profile, problem = (None, None) if self._autopilot else load_profile()
        if profile and profile.auto_rating is not None:
            self._options = replace(self._options, auto_rating=profile.auto_rating)
        setup = self._options.setup_on(self._entry.track)
        self.session = Session(setup, line, self._options, [] if self._autopilot else [self._stage.keyboard])
        self._player = self.session.state.karts[setup.players[0]]
        self._view = self._stage.view_of(self.session.state, setup.players, driving=not self._autopilot)
        self._viewport = self._view.viewports[0]
        self._audio = RaceAudio(self._stage.audio, self.session.state)
        self._clock = FrameClock()
        self._recording = Recording(self._entry, self.session, self._player.id, self._say)
        self._inspecting: Inspecting | None = None
        self._pause_menu: Menu | None = None
        self._results: Results | None = None
        self._stage.keyboard.forget_taps()
        if problem:
            self._say(problem)
        elif line.name.startswith(library.LAP_STEM) and not self._autopilot:
            self._say(f"The rivals follow {line.name}.")

    def _tick(self) -> None:
        events = self.session.step()
        self._view.on_tick(events)
        self._audio.on_tick(events)
        self._recording.update()
        if any(isinstance(event, Finished) and event.kart == self._player.id for event in events):
            self._finish()

    def _show(self, dt: float, blend: float) -> None:
        inspecting = self._inspecting
        recorder = self._recording.recorder
        self._viewport.show_recording(
            recorder.waypoints if recorder else None, recorder.share_done if recorder else 0.0
        )
        self._view.update(dt, blend)
        self._audio.paused = bool(self._pause_menu or (inspecting and inspecting.frozen))
        self._audio.update(dt, self._viewport.kart)
        if inspecting:
            inspecting.update()
        self._update_results()

    def _finish(self) -> None:
        options, player = self._options, self._player
        print(
            f"Finished in place {player.position} of {options.karts}, in {player.finish_time:.3f} s",
            flush=True,
        )
        if options.difficulty == "auto" and options.skill is None and not self._autopilot:
            try:
                profile, _ = load_profile()
                save_profile(msgspec.structs.replace(profile, auto_rating=self.session.next_auto_rating()))
            except InputError as error:
                self._say(str(error))

    def _update_results(self) -> None:
        finish_time = self._player.finish_time
        if self._results:
            self._results.update()
        elif self.session.state.time > (finish_time or math.inf) + _RESULTS_AFTER_S and not self._inspecting:
            self._viewport.set_hud_visible(False)
            entries = [
                Entry("Race again", self.race_again),
                Entry("Next track", self._next_track),
                Entry("Save replay", self._keep_replay),
                Entry("Quit", self._stage.quit),
            ]
            self._results = Results(self._stage.base, self.session.state, entries)

    def _pause(self) -> None:
        if self._results:
            return
        entries = [
            Entry("Resume", self._resume),
            Entry("Start again", self.race_again),
            Entry(self._line_label(), self._next_line),
            Entry("Next track", self._next_track),
            Entry("Quit", self._stage.quit),
        ]
        self._pause_menu = Menu(
            self._stage.base, "Paused", entries, _CONTROLS.format(**self._stage.key_labels)
        )

    def _resume(self) -> None:
        if self._pause_menu:
            self._pause_menu.destroy()
        self._pause_menu = None
        self._stage.keyboard.forget_taps()

    def _toggle_inspector(self) -> None:
        if self._inspecting:
            self._inspecting.close()
            self._inspecting = None
        else:
            self._inspecting = Inspecting(self._stage, self.session, self._viewport)

    def _next_track(self) -> None:
        for path in _after(library.track_files(), lambda path: path == self._entry.path):
            with suppress(InputError):
                self._entry = library.open_track(str(path))
                break
        self.race_again(self._entry.default_line()[0])

    def _line_label(self) -> str:
        return f"Rivals follow: {self.session.line.name}"

    def _next_line(self) -> None:
        sources = [*self._entry.lap_files(), Path(COMPUTED)]
        for source in _after(sources, lambda source: source.stem == self.session.line.name):
            with suppress(InputError):
                self.session.follow(self._entry.line(source))
                break
        if self._pause_menu:
            self._pause_menu.set_label(_LINE_ENTRY, self._line_label())

    def _keep_replay(self) -> None:
        self._save_replay(unused_path(user_folder() / "replays", self._entry.key, ".replay"))

    def _save_replay(self, path: Path) -> None:
        try:
            save_replay(path, self.session.tape())
        except InputError as error:
            self._say(str(error))
        else:
            self._say(f"Replay saved as {path}")

    def _say(self, message: str) -> None:
        self._viewport.notify(message)
        print(plain_text(message), flush=True)


def _after(paths: list[Path], is_current: Callable[[Path], bool]) -> list[Path]:
    """The list turned round to begin just after the current entry."""
    start = next((index + 1 for index, path in enumerate(paths) if is_current(path)), 0)
    return paths[start:] + paths[:start]
