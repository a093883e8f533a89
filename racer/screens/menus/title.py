"""The title, and where each of its buttons leads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racer.language import tr, tr_count
from racer.screens.menus import race_setup
from racer.screens.menus.choices import Party
from racer.screens.menus.page_screen import PageScreen, show_page
from racer.screens.menus.race_setup import Back, Next
from racer.screens.menus.replay_list import ReplayListScreen
from racer.screens.menus.settings_menu import SettingsMenu
from racer.screens.menus.workshop_entrances import WorkshopEntrances
from racer.screens.modes.grand_prix import saved_cup
from racer.screens.network.network_menu import NetworkMenu
from racer.screens.stage import Screen, Stage
from racer.sim.modes import OFFERED_MODES
from racer.ui.before_race.title_page import BUTTON_WIDTH, TitlePage
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button


class _WayToRace(NamedTuple):
    id: str
    label: str
    tip: str
    set_up: Next


class Title(PageScreen):
    def __init__(self, stage: Stage, focus: str = "") -> None:
        """`focus` is the id of the button to begin on."""
        super().__init__(stage)
        stage.profile.catch_up()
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
        for way in self._ways_to_race(players=1):
            self._add(way.id, way.label, way.tip, partial(race_setup.ask_driver, stage, way.set_up))
        self._add("play-together", tr("Play together"), tr("Two to four on a split screen."), self._together)
        self._add(
            "network",
            tr("Network game"),
            tr("Up to twelve, on their own machines."),
            self._screen(NetworkMenu),
        )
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
            tr("Watch the races and battles that you have saved."),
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

    def _ways_to_race(self, players: int) -> list[_WayToRace]:
        """Each mode that has room for them, with the cups after the plain race."""
        ways = [
            _WayToRace(
                mode.name, tr(mode.title), tr(mode.blurb), partial(race_setup.set_up, self.stage, mode)
            )
            for mode in OFFERED_MODES
            if players <= mode.most_players
        ]
        cups = partial(race_setup.grand_prix, self.stage, self._to_title)
        ways.insert(
            1, _WayToRace("grand-prix", tr("Grand Prix"), tr("Four races, one rival and a trophy."), cups)
        )
        return ways

    def _screen(self, screen: Callable[[Stage, Back], Screen]) -> Callable[[Back], None]:
        return lambda home: self.stage.go(partial(screen, self.stage, home))

    def _make(self, way: Callable[[WorkshopEntrances], None], home: Back) -> None:
        way(WorkshopEntrances(self.stage, home))

    def _together(self, home: Back) -> None:
        stage = self.stage

        def choose_mode(party: Party, back: Back) -> None:
            again = partial(choose_mode, party, back)
            ways = self._ways_to_race(len(party.players))
            rows = [Button(way.label, partial(way.set_up, party, again)) for way in ways]
            rows.append(Button(tr("Back"), back))
            title = tr_count("{count} player", "{count} players", len(party.players))
            show_page(stage, partial(Menu, stage.base, "party-modes", title, rows, on_back=back))

        race_setup.ask_who_is_playing(stage, choose_mode, home)

    def _settings(self, home: Back) -> None:
        SettingsMenu(self.stage, self.show, home).open()
