"""Watching a replay: pause, speed, and a choice of kart."""

from racer.audio.race_audio import RaceAudio
from racer.replay.tape import Playback, Tape
from racer.screens.stage import Stage
from racer.session import FrameClock
from racer.sim.tuning import DT
from racer.ui.menu import Entry, Menu
from racer.view import style

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_CONTROLS = "{drift} pauses  ·  {step} steps  ·  {throttle} / {brake} speed  ·  {left} / {right} kart"


class ReplayScreen:
    def __init__(self, stage: Stage, tape: Tape) -> None:
        self._stage, self._tape = stage, tape
        self._start()

    def _start(self) -> None:
        self.playback = Playback(self._tape)
        self._view = self._stage.view_of(
            self.playback.state, self._tape.setup.players[:1] or [0], driving=False
        )
        self._viewport = self._view.viewports[0]
        self._audio = RaceAudio(self._stage.audio, self.playback.state)
        self._caption = style.make_text(
            self._stage.base.a2dBottomCenter, "", 0.045, (0.0, 0.15), align=style.CENTRE
        )
        self._clock = FrameClock()
        self._speed = _SPEEDS.index(1.0)
        self._frozen = False
        self._menu: Menu | None = None

    def update(self, dt: float) -> None:
        speed = 0.0 if self._menu or self._frozen else _SPEEDS[self._speed]
        for _ in range(self._clock.ticks_for(dt, speed)):
            self._tick()
        self._view.update(dt * speed, 1.0 if self.playback.ended else self._clock.blend)
        self._audio.paused = not speed
        self._audio.update(dt * speed, self._viewport.kart)

        name = self.playback.state.karts[self._viewport.kart].entrant.name
        pace = "paused" if self._frozen else f"speed {_SPEEDS[self._speed]:g}"
        diverged = self.playback.diverged_at
        warning = (
            "" if diverged is None else f"\nThis stopped matching the real race at {style.clock(diverged)}"
        )
        self._caption.set(
            f"Replay   ·   {name}   ·   {pace}{warning}\n{_CONTROLS.format(**self._stage.key_labels)}"
        )
        if self.playback.ended and not self._menu:
            self._open_menu("The end", [])

    def press(self, action: str) -> None:
        if self._menu:
            self._press_in_menu(self._menu, action)
        elif action == "pause":
            self._open_menu("Replay", [Entry("Resume", self._close_menu)])
        elif action in ("drift", "freeze"):
            self._frozen = not self._frozen
        elif action == "step":
            self._frozen = True
            self._tick()
            self._view.update(DT, self._clock.blend)
        elif action in ("throttle", "brake"):
            self._speed = min(max(self._speed + (1 if action == "throttle" else -1), 0), len(_SPEEDS) - 1)
        elif action in ("right", "next_kart", "left", "previous_kart"):
            step = -1 if action in ("right", "next_kart") else 1
            self._viewport.follow(self.playback.state.next_in_standings(self._viewport.kart, step))

    def lose_focus(self) -> None:
        """A replay plays on."""

    def close(self) -> None:
        self._close_menu()
        self._caption.node.remove_node()
        self._view.destroy()
        self._audio.destroy()

    def _tick(self) -> None:
        if not self.playback.ended:
            events = self.playback.step()
            self._view.on_tick(events)
            self._audio.on_tick(events)

    def _press_in_menu(self, menu: Menu, action: str) -> None:
        if action == "pause":
            self._close_menu()
        elif action == "choose":
            menu.choose()
        elif action in ("throttle", "brake"):
            menu.move(1 if action == "brake" else -1)

    def _open_menu(self, title: str, first: list[Entry]) -> None:
        self._menu = Menu(
            self._stage.base,
            title,
            [*first, Entry("Watch again", self._again), Entry("Quit", self._stage.quit)],
        )

    def _close_menu(self) -> None:
        if self._menu:
            self._menu.destroy()
        self._menu = None

    def _again(self) -> None:
        self.close()
        self._start()
