"""Watching a replay: pause, speed, and a choice of kart."""

from collections.abc import Callable
from pathlib import Path

from racer.files import user_folder
from racer.input.press import Press
from racer.language import tr, tr_later
from racer.replay.tape import Playback, Tape
from racer.screens.presenter import Part, Presenter
from racer.screens.stage import Stage
from racer.sim.modes import MODES
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button
from racer.ui.overlays.hint_card import HintCard
from racer.view.protocols import View

_SPEEDS = (0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0)
_WINNER_SHOWN_S = 3.0
_CONTROLS = tr_later(
    "{choose} pauses  ·  {step} steps  ·  {up} / {down} speed  ·  {left} / {right} kart  ·  {pause} menu"
)
_OUTDATED = tr_later(
    "This race was run under earlier rules, so it is shown from its film, just as it happened."
)
_DIVERGED = tr_later("This replay's controls give another race here, so the rest is shown from its film.")
_FROM_ELSEWHERE = tr_later(
    "This replay was made on another kind of computer, so the rest is shown from its film."
)


def replays_folder() -> Path:
    return user_folder() / "replays"


class ReplayScreen(Part):
    def __init__(self, stage: Stage, tape: Tape, on_leave: Callable[[], None] | None = None) -> None:
        self._stage, self._tape, self._leave = stage, tape, on_leave or stage.quit
        self._said_why = False
        self._start()

    def _start(self) -> None:
        reveal_s = MODES[self._tape.setup.mode].reveal_s
        self.playback = Playback(self._tape, runs_on_s=reveal_s and reveal_s + _WINNER_SHOWN_S)
        self._presenter = Presenter(self._stage, self.playback, self._tape.setup.players[:1] or [0], [self])
        self._speed = _SPEEDS.index(1.0)
        self._frozen = False
        self._menu: Menu | None = None

    def on_show(self, view: View) -> None:
        self._viewport = view.viewports[0]
        self._caption = HintCard(self._viewport.anchor(0, 1))

    def update(self, dt: float) -> None:
        self._presenter.update(dt, 0.0 if self._menu or self._frozen else _SPEEDS[self._speed])
        caption = "" if self._menu or self._stage.notice.showing else self._status()
        self._caption.show(caption, tr(_CONTROLS, **self._stage.key_labels))
        if self.playback.from_film and not self._said_why:
            self._said_why = True
            diverged = _FROM_ELSEWHERE if self._tape.is_from_another_computer else _DIVERGED
            self._stage.say(tr(_OUTDATED if self.playback.diverged_at is None else diverged))
        if self.playback.ended and not self._menu:
            self._open_menu("replay-ended", tr("The end"), [])
        if self._menu:
            self._menu.update(dt)

    def press(self, press: Press) -> None:
        if self._menu:
            self._menu.press(press)
        elif press.actions & {"pause", "back", "right_click"}:
            self._open_menu("replay-paused", tr("Replay"), [Button(tr("Resume"), self._close_menu)])
        elif "choose" in press or "freeze" in press:
            self._frozen = not self._frozen
        elif "step" in press:
            self._frozen = True
            self._presenter.step()
        elif press.upward:
            self._speed = min(max(self._speed + press.upward, 0), len(_SPEEDS) - 1)
        elif step := ("previous_kart" in press) - ("next_kart" in press) - press.across:
            self._viewport.follow(self.playback.state.next_in_standings(self._viewport.kart, step))
        elif "mute" in press:
            self._stage.toggle_mute()

    def lose_focus(self) -> None:
        """A replay plays on."""

    def close(self) -> None:
        self._close_menu()
        self._presenter.hide()

    def _status(self) -> str:
        name = self.playback.state.karts[self._viewport.kart].entrant.name
        what = tr("Replay") if self._tape.outdated_from is None else tr("Replay under earlier rules")
        pace = tr("paused") if self._frozen else tr("speed {speed}", speed=f"{_SPEEDS[self._speed]:g}")
        return "   ·   ".join([what, name, pace])

    def _open_menu(self, page_id: str, title: str, first: list[Button]) -> None:
        rows = [*first, Button(tr("Watch again"), self._again), Button(tr("Leave"), self._leave)]
        self._menu = Menu(
            self._stage.base, page_id, title, rows, on_back=self._close_menu if first else self._leave
        )

    def _close_menu(self) -> None:
        if self._menu:
            self._menu.destroy()
        self._menu = None

    def _again(self) -> None:
        self.close()
        self._start()
