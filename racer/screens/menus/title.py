"""The title, and where each of its buttons leads."""

from collections.abc import Callable
from functools import partial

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
        super().__init__(stage)
        self._buttons: dict[str, Button] = {}
        if cup := saved_cup(stage):
            tip = f"{cup.name}, after {len(cup.races)} of {len(cup.tracks)} races."
            self._add("Continue cup", tip, partial(race_setup.resume_cup, stage, cup))
        self._add(
            "Quick race", "Any track, any rules.", self._after_driver(partial(race_setup.quick_race, stage))
        )
        self._add("Grand Prix", "Four races, one rival and a trophy.", self._grand_prix)
        self._add(
            "Time trial",
            "You, the clock and two ghosts.",
            self._after_driver(partial(race_setup.time_trial, stage)),
        )
        self._add(
            "Creek Run",
            "Catch the most bugs down a winding creek.",
            self._after_driver(partial(race_setup.creek_run, stage)),
        )
        self._add("Play together", "Two to four on a split screen.", self._together)
        for label, tip, way in (
            ("Drive a track", "Drive any loop, and it becomes a track.", WorkshopEntrances.drive_a_track),
            ("Workshop", "Edit tracks and laps, and share them.", WorkshopEntrances.workshop),
            ("Your rival", "Race a rival who drives like you.", WorkshopEntrances.your_rival),
        ):
            self._add(label, tip, partial(self._make, way))
        self._add("Replays", "Watch the races that you have saved.", self._screen(ReplayListScreen))
        self._add("Settings", "Picture, sound, controls and assists.", self._settings)
        self._add("Quit", "Your records and your cup are kept.", lambda _home: stage.quit())
        page = TitlePage(stage.base, list(self._buttons.values()))
        page.on_back = partial(page.focus, self._buttons["Quit"])
        page.focus(self._buttons.get(focus, page.widgets[0]))
        self.show(page)

    def _add(self, label: str, tip: str, action: Callable[[Back], None]) -> None:
        home = partial(self.stage.go, partial(Title, self.stage, label))
        self._buttons[label] = Button(label, partial(action, home), BUTTON_WIDTH, tip=tip)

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
                Button("Quick race", partial(race_setup.quick_race, stage, party, again)),
                Button("Grand Prix", partial(race_setup.grand_prix, stage, self._to_title, party, again)),
            ]
            if len(party.players) <= creek_tuning.MAX_PLAYERS:
                rows.append(Button("Creek Run", partial(race_setup.creek_run, stage, party, again)))
            rows.append(Button("Back", back))
            show_page(
                stage,
                partial(Menu, stage.base, "party-modes", f"{len(party.players)} players", rows, on_back=back),
            )

        race_setup.ask_who_is_playing(stage, choose_mode, home)

    def _settings(self, home: Back) -> None:
        SettingsMenu(self.stage, self.show, home).open()
