"""The title, and where each of its buttons leads."""

from collections.abc import Callable
from functools import partial

from racer.language import tr, tr_count
from racer.screens.menus import race_setup
from racer.screens.menus.choices import Party
from racer.screens.menus.page_screen import PageScreen, show_page
from racer.screens.menus.race_setup import Back, Next
from racer.screens.menus.replay_list import ReplayListScreen
from racer.screens.menus.settings_menu import SettingsMenu
from racer.screens.menus.workshop_entrances import WorkshopEntrances
from racer.screens.modes.grand_prix import saved_cup
from racer.screens.stage import Screen, Stage
from racer.sim import creek_tuning
from racer.ui.before_race.title_page import BUTTON_WIDTH, TitlePage
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button


class Title(PageScreen):
    def __init__(self, stage: Stage, focus: str = "") -> None:
        """`focus` is the id of the button to begin on."""
        super().__init__(stage)
        self._buttons: dict[str, Button] = {}
        if cup := saved_cup(stage):
            tip = tr_count(
                "{cup}, after {run} of {count} races.",
                "{cup}, after {run} of {count} races.",
                len(cup.tracks),
                cup=cup.name,
                run=len(cup.races),
            )
            self._add("continue-cup", tr("Continue cup"), tip, partial(race_setup.resume_cup, stage, cup))
        self._add(
            "quick-race",
            tr("Quick race"),
            tr("Any track, any rules."),
            self._after_driver(partial(race_setup.quick_race, stage)),
        )
        self._add("grand-prix", tr("Grand Prix"), tr("Four races, one rival and a trophy."), self._grand_prix)
        self._add(
            "time-trial",
            tr("Time trial"),
            tr("You, the clock and two ghosts."),
            self._after_driver(partial(race_setup.time_trial, stage)),
        )
        self._add(
            "creek-run",
            tr("Creek Run"),
            tr("Catch the most bugs down a winding creek."),
            self._after_driver(partial(race_setup.creek_run, stage)),
        )
        self._add("play-together", tr("Play together"), tr("Two to four on a split screen."), self._together)
        self._add(
            "drive-a-track",
            tr("Drive a track"),
            tr("Drive any loop, and it becomes a track."),
            partial(self._make, WorkshopEntrances.drive_a_track),
        )
        self._add(
            "workshop",
            tr("Workshop"),
            tr("Edit tracks and laps, and share them."),
            partial(self._make, WorkshopEntrances.workshop),
        )
        self._add(
            "your-rival",
            tr("Your rival"),
            tr("Race a rival who drives like you."),
            partial(self._make, WorkshopEntrances.your_rival),
        )
        self._add(
            "replays",
            tr("Replays"),
            tr("Watch the races that you have saved."),
            self._screen(ReplayListScreen),
        )
        self._add("settings", tr("Settings"), tr("Picture, sound, controls and assists."), self._settings)
        self._add("quit", tr("Quit"), tr("Your records and your cup are kept."), lambda _home: stage.quit())
        page = TitlePage(stage.base, list(self._buttons.values()))
        page.on_back = partial(page.focus, self._buttons["quit"])
        page.focus(self._buttons.get(focus, page.widgets[0]))
        self.show(page)

    def _add(self, button_id: str, label: str, tip: str, action: Callable[[Back], None]) -> None:
        home = partial(self.stage.go, partial(Title, self.stage, button_id))
        self._buttons[button_id] = Button(label, partial(action, home), BUTTON_WIDTH, tip=tip)

    def _to_title(self) -> None:
        self.stage.go(partial(Title, self.stage))

    def _after_driver(self, then: Next) -> Callable[[Back], None]:
        return partial(race_setup.ask_driver, self.stage, then)

    def _screen(self, screen: Callable[[Stage, Back], Screen]) -> Callable[[Back], None]:
        return lambda home: self.stage.go(partial(screen, self.stage, home))

    def _make(self, way: Callable[[WorkshopEntrances], None], home: Back) -> None:
        way(WorkshopEntrances(self.stage, home))

    def _grand_prix(self, home: Back) -> None:
        race_setup.ask_driver(self.stage, partial(race_setup.grand_prix, self.stage, self._to_title), home)

    def _together(self, home: Back) -> None:
        stage = self.stage

        def choose_mode(party: Party, back: Back) -> None:
            again = partial(choose_mode, party, back)
            rows = [
                Button(tr("Quick race"), partial(race_setup.quick_race, stage, party, again)),
                Button(tr("Grand Prix"), partial(race_setup.grand_prix, stage, self._to_title, party, again)),
            ]
            if len(party.players) <= creek_tuning.MAX_PLAYERS:
                rows.append(Button(tr("Creek Run"), partial(race_setup.creek_run, stage, party, again)))
            rows.append(Button(tr("Back"), back))
            title = tr_count("{count} player", "{count} players", len(party.players))
            show_page(stage, partial(Menu, stage.base, "party-modes", title, rows, on_back=back))

        race_setup.ask_who_is_playing(stage, choose_mode, home)

    def _settings(self, home: Back) -> None:
        SettingsMenu(self.stage, self.show, home).open()
