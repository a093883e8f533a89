"""The pages over a race: the pause menu, whatever it leads to, and the results."""

import logging
from collections.abc import Callable, Sequence
from typing import NamedTuple

from racer.input.controller import Controller
from racer.input.press import Press
from racer.language import tr, tr_later
from racer.screens.menus.settings_menu import SettingsMenu
from racer.screens.stage import Stage
from racer.ui.kit.menu import Menu, confirmation
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget

STARTLED_S = 0.7  # for this long, a drift or a pedal is not taken as an answer to a page that has appeared
_DRIVING = {"throttle", "brake", "drift", "item"}


def could_be_driving(press: Press) -> bool:
    """Whether a press that would answer a page is also one that drives."""
    return bool(press.actions & _DRIVING and press.actions & {"choose", "back"})


class PauseWords(NamedTuple):
    """Each is a message marked with `tr_later`, or is empty."""

    controls: str  # with actions as its fields
    reminder: str = ""  # of how to play
    title: str = tr_later("Paused")
    meanwhile: str = ""  # what goes on while the menu is open
    leaving: str = ""  # what it costs. With none, nobody is asked whether they are sure


class PausePages:
    def __init__(
        self,
        stage: Stage,
        rows: Callable[[], Sequence[Widget]],
        words: PauseWords,
        on_resume: Callable[[], None],
        on_leave: Callable[[], None],
        *,
        sharers: Sequence[Controller] = (),
    ) -> None:
        """`rows` go between Resume and Settings. With `sharers`, others drive on as one pauses."""
        self._stage, self._rows, self._words = stage, rows, words
        self._on_resume, self._on_leave = on_resume, on_leave
        self._sharers = sharers
        self.page: Page | None = None
        self.paused = False
        self._menu: Menu | None = None
        self._startled_s = 0.0

    @property
    def is_at_the_menu(self) -> bool:
        return self.page is not None and self.page is self._menu

    def pause(self, why: str = "") -> None:
        """Give a reason if nobody asked for it."""
        self.paused, self._startled_s = True, STARTLED_S * bool(why or self._sharers)
        self._open_menu(why)

    def resume(self) -> None:
        logging.getLogger(__name__).info("Resumed")
        self.close()
        self._on_resume()

    def show_results(self, page: Page) -> None:
        """The race runs on behind them."""
        self._startled_s = STARTLED_S
        self.show(page)

    def takes(self, press: Press, controllers: Sequence[Controller]) -> bool:
        """Acts on a press that is for an open page or that pauses, and leaves any other to the race."""
        if self.page:
            self._press_on(self.page, press)
        elif "pause" in press or "right_click" in press:
            self.pause()
        elif "unplugged" in press and any(each.in_hand is press.source for each in controllers):
            self.pause(tr("A gamepad has been unplugged. Plug it in again to carry on."))
        else:
            return False
        return True

    def update(self, dt: float) -> None:
        if self.page:
            self._startled_s -= dt
            self.page.update(dt)

    def close(self) -> None:
        self.paused = False
        self.show(None)

    def show(self, page: Page | None) -> None:
        if self.page:
            self.page.destroy()
        self.page = page

    def _press_on(self, page: Page, press: Press) -> None:
        if self._startled_s > 0.0 and could_be_driving(press):
            return
        if page is self._menu and "pause" in press:
            self.resume()
        else:
            page.press(press)

    def _open_menu(self, why: str = "") -> None:
        words = self._words
        rows = [
            Button(tr("Resume"), self.resume),
            *self._rows(),
            Button(tr("Settings"), SettingsMenu(self._stage, self.show, self._open_menu).open),
            Button(tr("Leave"), self._ask_to_leave if self._words.leaving else self._on_leave),
        ]
        controls = [
            tr("Player {number}: {drift} drifts   ·   {item} uses an item", number=number, **each.labels)
            for number, each in enumerate(self._sharers, start=1)
        ] or [tr(words.controls, **self._stage.key_labels)]
        footer = "\n".join(controls)
        message = "\n".join(filter(None, (why or tr(words.reminder), tr(words.meanwhile))))
        self._menu = Menu(
            self._stage.base, "paused", tr(words.title), rows, footer, message=message, on_back=self.resume
        )
        self.show(self._menu)

    def _ask_to_leave(self) -> None:
        why = tr(self._words.leaving)
        self.show(
            confirmation(
                self._stage.base,
                "leave-race",
                tr("Leave?"),
                why,
                tr("Leave"),
                self._on_leave,
                self._open_menu,
            )
        )
