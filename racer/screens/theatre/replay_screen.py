"""The replay theatre: which of watching, photo mode, the highlights and the menu has the window."""

from collections.abc import Callable, Sequence
from typing import Protocol

from racer.causes import Cause
from racer.input.press import Press
from racer.language import tr, tr_later
from racer.replay.tape import Tape
from racer.screens.stage import Stage
from racer.screens.theatre.highlight_show import HighlightShow
from racer.screens.theatre.photo_mode import PhotoMode
from racer.screens.theatre.screening import Screening
from racer.screens.theatre.watching import Exits, Watching
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, switch

_OUTDATED = tr_later(
    "This race was run under earlier rules, so it is shown from its film, just as it happened."
)
_DIVERGED = tr_later("This replay's controls give another race here, so the rest is shown from its film.")
_FROM_ELSEWHERE = tr_later(
    "This replay was made on another kind of computer, so the rest is shown from its film."
)


class _Pastime(Protocol):
    def open(self) -> None: ...

    def update(self, dt: float) -> None: ...

    def press(self, press: Press) -> None: ...

    def let_go(self) -> None:
        """Of whatever the mouse is holding."""

    def close(self) -> None: ...


class _AtTheMenu:
    def __init__(self, screening: Screening, make: Callable[[], Page]) -> None:
        self._screening, self._make = screening, make

    def open(self) -> None:
        self._page = self._make()

    def update(self, dt: float) -> None:
        self._screening.show_the_hud(False)
        self._screening.update(dt, 0.0)
        self._page.update(dt)

    def press(self, press: Press) -> None:
        if "pause" in press and "back" not in press and self._page.on_back:
            self._page.on_back()
        else:
            self._page.press(press)

    def let_go(self) -> None:
        """Nothing here is held."""

    def close(self) -> None:
        self._page.destroy()


class ReplayScreen:
    def __init__(
        self,
        stage: Stage,
        tape: Tape,
        on_leave: Callable[[], None] | None = None,
        *,
        highlights: bool = False,
        stars: Sequence[int] = (),
    ) -> None:
        """With `highlights` it shows only those, and then leaves."""
        self._stage, self._tape, self._leave = stage, tape, on_leave or stage.quit
        self._said_why = False
        self.screening = screening = Screening(stage, tape, stars)
        self._watching = Watching(screening, Exits(self._pause, self._take_photos, self._end))
        self._pastime: _Pastime = HighlightShow(screening, self._leave) if highlights else self._watching
        self._pastime.open()

    def update(self, dt: float) -> None:
        has_diverged = self.screening.seeker.diverged_at is not None
        if (has_diverged or self._tape.outdated_from is not None) and not self._said_why:
            self._said_why = True
            diverged = _FROM_ELSEWHERE if self._tape.is_from_another_computer else _DIVERGED
            self._stage.say(Cause(diverged if has_diverged else _OUTDATED))
        self._pastime.update(dt)

    def press(self, press: Press) -> None:
        if "mute" in press:
            self._stage.toggle_mute()
        else:
            self._pastime.press(press)

    def lose_focus(self) -> None:
        """A replay plays on."""
        self._pastime.let_go()

    def close(self) -> None:
        self._pastime.close()
        self.screening.close()

    def _turn_to(self, pastime: _Pastime) -> None:
        self._pastime.close()
        self._pastime = pastime
        pastime.open()

    def _watch(self) -> None:
        self._turn_to(self._watching)

    def _watch_again(self) -> None:
        self._watching.play_from_the_start()
        self._watch()

    def _take_photos(self) -> None:
        self._turn_to(PhotoMode(self.screening, self._watch))

    def _show_highlights(self) -> None:
        self._turn_to(HighlightShow(self.screening, self._watch))

    def _pause(self) -> None:
        def show_the_hud(is_shown: bool) -> None:
            self._watching.shows_the_hud = is_shown

        rows = [
            Button(tr("Resume"), self._watch),
            Button(tr("Watch again"), self._watch_again),
            Button(tr("Highlights"), self._show_highlights),
            switch(tr("Gauges and map"), self._watching.shows_the_hud, show_the_hud),
            Button(tr("Leave"), self._leave),
        ]
        self._open(lambda: Menu(self._stage.base, "replay-paused", tr("Replay"), rows, on_back=self._watch))

    def _end(self) -> None:
        rows = [
            Button(tr("Watch again"), self._watch_again),
            Button(tr("Highlights"), self._show_highlights),
            Button(tr("Back to the timeline"), self._watch),
            Button(tr("Leave"), self._leave),
        ]
        self._open(lambda: Menu(self._stage.base, "replay-ended", tr("The end"), rows, on_back=self._leave))

    def _open(self, menu: Callable[[], Page]) -> None:
        self._turn_to(_AtTheMenu(self.screening, menu))
