"""The replay under its viewer's hand: pausing, speeds, seeking, and the choice of kart and camera."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racer.input.press import Press
from racer.language import numeral, tr
from racer.replay.incidents import Incident
from racer.screens.theatre.camera_grip import CameraGrip
from racer.screens.theatre.commands import FREE_CAMERA, WATCHING, command_of, legend
from racer.screens.theatre.screening import ANGLES, FREE, Screening
from racer.screens.theatre.stepper import Stepper
from racer.sim.tuning import ticks
from racer.ui.theatre.controls_page import Legend, Pointer
from racer.ui.theatre.replay_bar import ReplayBar
from racer.ui.theatre.timeline import MARKS
from racer.ui.theatre.words import told

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_WIND_S = 5
BEFORE_A_MARK = ticks(2.0)  # a seek to a mark lands this early, so that it is seen to happen
_TOLD_AFTER_A_MARK = ticks(1.5)
_JUST_LEFT_TICKS = ticks(1.0)  # going back passes over a mark that has been playing for less
_BAR_STAYS_S = 5.0
_SCOUTS_S, _SCOUTS_IN_A_PAUSE_S = 0.003, 0.012  # a frame


class Exits(NamedTuple):
    menu: Callable[[], None]
    photo: Callable[[], None]
    ended: Callable[[], None]


class Watching:
    """It keeps its speed and its pause while it is closed."""

    def __init__(self, screening: Screening, exits: Exits) -> None:
        self._screening, self._stage, self._exits = screening, screening.stage, exits
        self._grip = CameraGrip(self._stage.devices, screening.free_camera, FREE_CAMERA)
        self._stepper = Stepper(screening)
        self._marks: dict[int, list[Incident]] = {}
        self._speed = _SPEEDS.index(1.0)
        self.is_paused, self.shows_the_hud = False, True

    def open(self) -> None:
        self._bar = ReplayBar(self._stage.base, self._screening.whole)
        self._idle_s = 0.0
        self._pointer: Pointer | None = None
        self.let_go()

    def close(self) -> None:
        self._bar.destroy()

    def let_go(self) -> None:
        self._is_dragging = False
        self._grip.let_go()

    def play_from_the_start(self) -> None:
        self._screening.seek(self._screening.whole.start)
        self.is_paused = False

    def update(self, dt: float) -> None:
        screening, is_free = self._screening, self._screening.angle is FREE
        is_still = self.is_paused or self._is_dragging
        is_pointed_at = self._pointer is not None and self._bar.covers(self._pointer)
        self._idle_s = 0.0 if is_still or is_pointed_at else self._idle_s + min(dt, 0.2)
        self._bar.is_wanted = self._idle_s < _BAR_STAYS_S
        self._bar.update(dt)
        self._stepper.update(dt)
        if is_free:
            self._grip.update(dt)
        screening.show_the_hud(self.shows_the_hud and not is_free, self._bar.height)
        screening.update(dt, 0.0 if is_still else _SPEEDS[self._speed])
        screening.seeker.scout(_SCOUTS_IN_A_PAUSE_S if self.is_paused else _SCOUTS_S)
        if self._bar.height:
            self._bar.show_controls(self._legends(), self._grip.legends() if is_free else [])
            self._bar.show_marks(self._own_marks())
            self._bar.show_moment(screening.tick, self._caption())
        if screening.is_at_the_end and not is_still:
            self.is_paused = True
            self._exits.ended()

    def press(self, press: Press) -> None:
        self._pointer = press.pointer
        if press.pointer:
            self._idle_s = 0.0
            self._use_mouse(press, press.pointer)
        elif not (self._screening.angle is FREE and self._grip.takes(press)):
            self._obey(command_of(press, WATCHING))

    def _use_mouse(self, press: Press, pointer: Pointer) -> None:
        bar, command = self._bar, self._bar.command_at(pointer)
        if "right_click" in press:
            self._exits.menu()
        elif self._is_dragging and "release" in press:
            self._is_dragging = False
        elif self._is_dragging:
            self._screening.seek(bar.tick_at(pointer))
        elif "click" in press and (mark := bar.mark_at(pointer)):
            self._screening.seek(mark.tick - BEFORE_A_MARK)
        elif "click" in press and bar.is_on_the_timeline(pointer):
            self._is_dragging = True
            self._screening.seek(bar.tick_at(pointer))
        elif "click" in press and (command or bar.covers(pointer)):
            if not self._grip.takes_a_click_on(command):
                self._obey(command)
        elif self._grip.use_mouse(press, pointer, self._stage.base.get_aspect_ratio()):
            self._obey("play")

    def _obey(self, command: str) -> None:
        screening = self._screening
        if command:
            self._idle_s = 0.0
        step = -1 if command in ("rewind", "slower", "previous_camera", "kart_behind") else 1
        if self._stepper.takes(command):
            self.is_paused = True
        match command:
            case "play" if self.is_paused and screening.is_at_the_end:
                self.play_from_the_start()
            case "play":
                self.is_paused = not self.is_paused
            case "rewind" | "wind_on":
                screening.seek(screening.tick + step * ticks(_WIND_S))
            case "slower" | "faster":
                self._speed = min(max(self._speed + step, 0), len(_SPEEDS) - 1)
            case "previous_mark":
                now = screening.tick - _JUST_LEFT_TICKS * (not self.is_paused)
                screening.seek(
                    max((it for it in self._landings() if it < now), default=screening.whole.start)
                )
            case "next_mark":
                screening.seek(
                    min((it for it in self._landings() if it > screening.tick), default=screening.tick)
                )
            case "to_the_start":
                screening.seek(screening.whole.start)
            case "to_the_end":
                self.is_paused = True
                screening.seek(screening.whole.stop)
            case "kart_ahead" | "kart_behind":
                screening.follow(screening.state.next_in_standings(screening.kart, -step))
            case "previous_camera" | "next_camera":
                screening.film_from(ANGLES[(ANGLES.index(screening.angle) + step) % len(ANGLES)])
            case "photo":
                self.is_paused = True
                self._exits.photo()
            case "menu":
                self._exits.menu()

    def _own_marks(self) -> list[Incident]:
        kart = self._screening.kart
        if kart not in self._marks:
            self._marks[kart] = [
                it for it in self._screening.incidents if it.kart == kart and it.deed in MARKS
            ]
        return self._marks[kart]

    def _landings(self) -> list[int]:
        return [mark.tick - BEFORE_A_MARK for mark in self._own_marks()]

    def _caption(self) -> str:
        """Of the mark under the mouse, or else of the nearest."""
        tape, tick = self._screening.tape, self._screening.tick
        near = [it for it in self._own_marks() if -_TOLD_AFTER_A_MARK < it.tick - tick <= BEFORE_A_MARK]
        nearest = min(near, key=lambda it: abs(it.tick - tick), default=None)
        if mark := (self._bar.mark_at(self._pointer) if self._pointer else None) or nearest:
            return told(mark, tape.setup)
        return "" if tape.outdated_from is None else tr("Replay under earlier rules")

    def _legends(self) -> list[Legend]:
        screening, control = self._screening, partial(legend, self._stage.devices, WATCHING)
        return [
            control(tr("Play") if self.is_paused else tr("Pause"), "play"),
            control(tr("{seconds} s", seconds=_WIND_S), "rewind", "wind_on"),
            control(tr("Mark"), "previous_mark", "next_mark"),
            control(tr("Step"), "step_back", "step_on"),
            control(tr("Speed {speed}", speed=numeral(_SPEEDS[self._speed], "g")), "slower", "faster"),
            control(screening.state.karts[screening.kart].entrant.shown_name, "kart_behind", "kart_ahead"),
            control(tr(screening.angle.name), "previous_camera", "next_camera"),
            control(tr("Photo"), "photo"),
            control(tr("Menu"), "menu"),
        ]
