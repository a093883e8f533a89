"""The set phrases: saying them, and showing what has been said."""

import logging
from collections.abc import Callable
from functools import partial

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.input.press import Press
from racer.language import tr
from racer.net.game import NetGame
from racer.net.lobby.model import PHRASES
from racer.screens.stage import Stage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field
from racer.ui.network.faces import name_of
from racer.ui.network.lobby_page import LobbyPage

_KEYS = [str(number) for number in range(1, len(PHRASES) + 1)]
_MOST_SHOWN, _SHOWN_S = 3, 4.0


def phrase_menu(stage: Stage, game: NetGame, on_done: Callable[[], None]) -> Menu:
    def say(phrase: int) -> None:
        game.say(phrase)
        on_done()

    rows = [Field(tr(words), _KEYS[phrase], partial(say, phrase)) for phrase, words in enumerate(PHRASES)]
    footer = tr("The number keys say these at any time.")
    return Menu(
        stage.base, "phrases", tr("Say"), [*rows, Button(tr("Back"), on_done)], footer, on_back=on_done
    )


def says_something(press: Press, game: NetGame) -> bool:
    """A number key does, unless a player drives with it."""
    if says := press.button in _KEYS and not press.actions and not game.trouble:
        game.say(_KEYS.index(press.button))
    return says


class Chatter:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._seconds = stage, 0.0
        self._lately: list[tuple[float, str]] = []

    def update(self, dt: float, game: NetGame, page: Page | None) -> None:
        """In the lobby a remark is beside its speaker. Anywhere else it is a notice."""
        self._seconds += dt
        if not game.remarks:
            return
        play_interface_sound(Cue.MENU_MOVE)
        self._lately = [it for it in self._lately if it[0] > self._seconds - _SHOWN_S]
        for remark in game.remarks:
            logging.getLogger(__name__).info("%s says %s", remark.name, PHRASES[remark.phrase])
            words = tr(PHRASES[remark.phrase])
            if isinstance(page, LobbyPage):
                page.people.remark(remark.name, words)
            else:
                name = next((name_of(it) for it in game.lobby.members if it.name == remark.name), remark.name)
                self._lately.append((self._seconds, tr("{name}: {words}", name=name, words=words)))
                self._stage.notice.show("\n".join(line for _, line in self._lately[-_MOST_SHOWN:]))
        game.remarks.clear()
