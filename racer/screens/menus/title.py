"""The title, and where each of its buttons leads."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from racer.ai.roster import draw_roster
from racer.language import tr, tr_count, tr_later, tr_name
from racer.screens.menus import race_setup
from racer.screens.menus.choices import Party, last_players
from racer.screens.menus.page_screen import PageScreen, show_page
from racer.screens.menus.players_menu import PlayersMenu
from racer.screens.menus.race_setup import Back, Next
from racer.screens.menus.replay_list import ReplayListScreen
from racer.screens.menus.settings_menu import SettingsMenu
from racer.screens.menus.title_layout import GROUPS, ROWS
from racer.screens.menus.workshop_entrances import WorkshopEntrances
from racer.screens.modes.grand_prix import saved_cup
from racer.screens.network.network_menu import NetworkMenu
from racer.screens.stage import Screen, Stage
from racer.screens.tour.entrances import open_tour, tour_suggestions
from racer.sim.looks import earned_by
from racer.sim.modes import OFFERED_MODES
from racer.sim.setup import USUAL_MODE
from racer.ui.before_race.title_page import GroupPage, TitleOffer, TitlePage
from racer.ui.kit.menu import Menu
from racer.ui.kit.widgets import Button
from racer.ui.players.garage_page import GaragePage

_RACE_NEXT = tr_later("{cup}: race {number} of {races}")
_PODIUM_NEXT = tr_later("{cup}: the podium")
_PICTURES = {
    "tour": "looks/gold_star",
    USUAL_MODE: "looks/chequered_flag",
    "more-modes": "looks/crown",
    "with-friends": "looks/balloons",
    "garage": "looks/propeller_cap",
    "create": "icons/roller",
    "grand-prix": "looks/crown",
    "time-trial": "icons/turbo",
    "battle": "icons/paint_bomb",
    "creek": "icons/bug",
    "play-together": "looks/balloons",
    "network": "icons/dart",
    "drive-a-track": "icons/roller",
    "workshop": "looks/road_cone",
    "echo": "icons/bubble",
}


class _WayToRace(NamedTuple):
    id: str
    label: str
    tip: str
    set_up: Next


class _Door(NamedTuple):
    label: str
    tip: str
    enter: Callable[[Back], None]  # is told how to come back


class Title(PageScreen):
    def __init__(self, stage: Stage, focus: str = "") -> None:
        """`focus` is the id of the button to begin on, which may be within a group."""
        super().__init__(stage)
        stage.household.catch_up()
        self._doors = self._ways_in()
        if group := next((group for group, members in GROUPS.items() if focus in members), None):
            self._open_group(group, self._home(group), focus)
        else:
            rows = [[self._standing_offer(door_id) for door_id in row] for row in ROWS]
            self.show(TitlePage(stage.base, self._suggestions(), rows, focus))

    def _suggestions(self) -> list[TitleOffer]:
        """What this player would do next, the likeliest first."""
        stage, found = self.stage, []
        if cup := saved_cup(stage):
            words = _PODIUM_NEXT if cup.over else _RACE_NEXT
            tip = tr(words, cup=tr_name(cup.name), number=len(cup.races) + 1, races=len(cup.tracks))
            door = _Door(tr("Continue cup"), tip, partial(race_setup.resume_cup, stage, cup))
            found.append(self._offer("continue-cup", door, "looks/crown"))
        for it in tour_suggestions(stage):
            found.append(self._offer(it.id, _Door(it.label, it.tip, it.enter), it.picture))
        return found

    def _ways_in(self) -> dict[str, _Door]:
        stage, make = self.stage, self._making
        doors = {
            way.id: _Door(way.label, way.tip, partial(race_setup.ask_driver, stage, way.set_up))
            for way in self._ways_to_race(players=1)
        }
        for group, label, tip in (
            ("more-modes", tr("Cups and more"), tr("Grand Prix, time trials, battles and the creek.")),
            ("with-friends", tr("With friends"), tr("On a split screen, or over a network.")),
            ("create", tr("Create"), tr("Make tracks, and echoes of your own laps.")),
        ):
            doors[group] = _Door(label, tip, partial(self._open_group, group))
        return doors | {
            "tour": _Door(tr("Tour"), tr("Win stars, island by island."), partial(open_tour, stage)),
            "play-together": _Door(tr("Play together"), tr("Two to four on a split screen."), self._together),
            "network": _Door(
                tr("Network game"), tr("Up to twelve, on their own machines."), self._screen(NetworkMenu)
            ),
            "drive-a-track": _Door(
                tr("Drive a track"),
                tr("Drive any loop, and it becomes a track."),
                make(WorkshopEntrances.drive_a_track),
            ),
            "workshop": _Door(
                tr("Workshop"), tr("Edit tracks and laps, and share them."), make(WorkshopEntrances.workshop)
            ),
            "echo": _Door(
                tr("Race your echo"),
                tr("Record a lap, and race an echo who drives like you."),
                make(WorkshopEntrances.echo),
            ),
            "garage": _Door(tr("Garage"), tr("Wear what your stars have earned."), self._garage),
            "players": _Door(stage.household.name, tr("Change player, or see statistics."), self._players),
            "replays": _Door(
                tr("Replays"),
                tr("Watch the races and battles that you have saved."),
                self._screen(ReplayListScreen),
            ),
            "settings": _Door(
                tr("Settings"), tr("Picture, sound, controls, assists and language."), self._settings
            ),
            "quit": _Door(tr("Quit"), tr("Your stars, records and cup are kept."), lambda _: stage.quit()),
        }

    def _offer(self, door_id: str, door: _Door, picture: str) -> TitleOffer:
        return TitleOffer(door_id, door.label, door.tip, partial(door.enter, self._home(door_id)), picture)

    def _standing_offer(self, door_id: str) -> TitleOffer:
        pictures = _PICTURES | {"players": f"portraits/{last_players(self.stage)[0].character.animal}"}
        offer = self._offer(door_id, self._doors[door_id], pictures.get(door_id, ""))
        return offer._replace(is_new=door_id == "garage" and bool(self.stage.profile.value.new_looks))

    def _home(self, focus: str = "") -> Back:
        return partial(self.stage.go, partial(Title, self.stage, focus))

    def _open_group(self, group: str, back: Back, focus: str = "") -> None:
        offers = [self._standing_offer(member) for member in GROUPS[group]]
        self.show(GroupPage(self.stage.base, group, offers, back, focus))

    def _ways_to_race(self, players: int) -> list[_WayToRace]:
        """Each mode that has room for them, with the cups after the plain race."""
        ways = [
            _WayToRace(
                mode.name, tr(mode.title), tr(mode.blurb), partial(race_setup.set_up, self.stage, mode)
            )
            for mode in OFFERED_MODES
            if players <= mode.most_players
        ]
        cups = partial(race_setup.grand_prix, self.stage, self._home())
        ways.insert(
            1, _WayToRace("grand-prix", tr("Grand Prix"), tr("Four races, one rival and a trophy."), cups)
        )
        return ways

    def _screen(self, screen: Callable[[Stage, Back], Screen]) -> Callable[[Back], None]:
        return lambda home: self.stage.go(partial(screen, self.stage, home))

    def _making(self, way: Callable[[WorkshopEntrances], None]) -> Callable[[Back], None]:
        return lambda home: way(WorkshopEntrances(self.stage, home))

    def _together(self, home: Back) -> None:
        stage = self.stage

        def choose_mode(party: Party, back: Back) -> None:
            again = partial(choose_mode, party, back)
            ways = self._ways_to_race(len(party.players))
            rows = [Button(way.label, partial(way.set_up, party, again), tip=way.tip) for way in ways]
            rows.append(Button(tr("Back"), back))
            title = tr_count("{count} player", "{count} players", len(party.players))
            show_page(stage, partial(Menu, stage.base, "party-modes", title, rows, on_back=back))

        race_setup.ask_who_is_playing(stage, choose_mode, home)

    def _garage(self, home: Back) -> None:
        stage, profile = self.stage, self.stage.profile
        (entrant,) = draw_roster(1, 0, last_players(stage)[:1])
        stars, new = profile.value.star_count, profile.value.new_looks
        profile.change(looks_seen=len(earned_by(stars)))
        self.show(
            GaragePage(stage.base, entrant, stars, new, lambda looks: profile.change(looks=looks), home)
        )

    def _players(self, home: Back) -> None:
        PlayersMenu(self.stage, self.show, home).open()

    def _settings(self, home: Back) -> None:
        SettingsMenu(self.stage, self.show, home).open()
