"""Who is playing: choosing, adding, renaming and removing the named players, and their statistics."""

from collections.abc import Callable
from functools import partial

from racer.language import tr, tr_count
from racer.profile.household import Resident
from racer.screens.stage import Stage
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu, confirmation
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget
from racer.ui.network.typing_pages import OwnNamePage
from racer.ui.players.statistics_page import StatisticsPage
from racer.view import style
from racer.view.symbols import TICK, make_shape


class PlayersMenu:
    def __init__(self, stage: Stage, show: Callable[[Page], None], on_done: Callable[[], None]) -> None:
        self._base, self._household = stage.base, stage.household
        self._show, self._on_done = show, on_done

    def open(self, chosen: str | None = None) -> None:
        """`chosen` is the folder of the one to begin on, in place of whoever is playing."""
        everyone = self._household.everyone()
        folders = [each.folder for each in everyone]
        add = Button(tr("New player"), self._add, WIDTH, tip=tr("They start from the very beginning."))
        page = ListPage(
            self._base,
            "players",
            tr("Who is playing?"),
            [add],
            len(everyone),
            lambda index: self._row(everyone[index], len(everyone) > 1),
            self._on_done,
            chosen=folders.index(chosen if chosen in folders else self._household.folder),
            note=tr("Each player has their own stars, looks, cups, records and assists."),
        )
        self._show(page)

    def _row(self, resident: Resident, has_company: bool) -> Widget:
        stars = tr_count("{count} star", "{count} stars", resident.profile.star_count)
        is_playing = resident.folder == self._household.folder
        action, tip = partial(self._offer, resident, has_company), tr("Playing now.") if is_playing else ""
        row = Field(resident.name, stars, action, WIDTH, tip=tip, indent=0.08)
        if is_playing:
            style.make_disc(row.face, 0.075, (0.07 - WIDTH / 2, 0.0), style.GREEN)
            make_shape(row.face, TICK, 0.048, (0.07 - WIDTH / 2, 0.0), style.INK)
        return row

    def _offer(self, resident: Resident, has_company: bool) -> None:
        again, back = partial(self._offer, resident, has_company), partial(self.open, resident.folder)

        def play() -> None:
            self._household.switch_to(resident.folder)
            self._on_done()

        def statistics() -> None:
            self._show(StatisticsPage(self._base, resident.name, resident.profile, again))

        rows = [
            Button(tr("Statistics"), statistics),
            Button(tr("Rename"), partial(self._rename, resident, again)),
        ]
        if resident.folder != self._household.folder:
            rows.insert(0, Button(tr("Play as {name}", name=resident.name), play))
        if has_company:
            rows.append(Button(tr("Remove"), partial(self._ask_to_remove, resident, again)))
        self._show(Menu(self._base, "player", resident.name, [*rows, Button(tr("Back"), back)], on_back=back))

    def _add(self) -> None:
        def done(name: str) -> None:
            self._household.add(name)
            self._on_done()

        self._show(OwnNamePage(self._base, tr("New player"), "", done, self.open))

    def _rename(self, resident: Resident, back: Callable[[], None]) -> None:
        def done(name: str) -> None:
            self._household.rename(resident.folder, name)
            self.open(resident.folder)

        self._show(OwnNamePage(self._base, tr("Player's name"), resident.name, done, back))

    def _ask_to_remove(self, resident: Resident, back: Callable[[], None]) -> None:
        def remove() -> None:
            self._household.remove(resident)
            self.open()

        message = tr(
            "All that {name} has won will be moved to the folder named deleted, among your files.",
            name=resident.name,
        )
        title = tr("Remove this player?")
        self._show(confirmation(self._base, "remove-player", title, message, tr("Remove"), remove, back))
