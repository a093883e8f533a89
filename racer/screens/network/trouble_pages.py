"""The page for a game that could not be opened or joined, or that is over: why, and what to do."""

from collections.abc import Callable

from racer.causes import Cause
from racer.language import tr
from racer.screens.stage import Stage
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button


def explained(cause: Cause) -> str:
    remedy = cause.remedy.sentence() if cause.remedy else tr("Try again, or go back and find another game.")
    return f"{cause.trouble.sentence()}\n{remedy}"


def trouble_page(
    stage: Stage, title: str, words: str, on_again: Callable[[], None], on_back: Callable[[], None]
) -> Menu:
    rows = [Button(tr("Try again"), on_again), Button(tr("Back"), on_back)]
    return Menu(stage.base, "network-trouble", title, rows, message=words, on_back=on_back)


def joining_page(stage: Stage, words: str, on_cancel: Callable[[], None]) -> Menu:
    rows = [Button(tr("Cancel"), on_cancel)]
    return Menu(stage.base, "joining", tr("Joining"), rows, message=words, on_back=on_cancel)
