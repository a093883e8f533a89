"""The way into a network game: host one, choose one that is listed, or type an address."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial

from msgspec import structs

from racer.files import InputError
from racer.language import tr, tr_driver
from racer.net.addresses import SocketAddress, broadcast_addresses, look_up, own_addresses, parse_whereabouts
from racer.net.guest import Guest
from racer.net.host import Host
from racer.net.lobby.model import EventKind, Wishes, pick_of
from racer.net.lobby.schedule import Schedule
from racer.net.search import Search
from racer.net.sockets import Wire
from racer.net.transport.protocol import Address
from racer.profile.network import remembered_network
from racer.profile.player import fitted_persons_name
from racer.screens.menus.choices import fresh_seed, last_players
from racer.screens.menus.page_screen import PageScreen
from racer.screens.network.connection import Connection
from racer.screens.network.game_screen import Calling, NetworkGameScreen
from racer.screens.network.programme_rows import kind_row, usual_programme
from racer.screens.network.trouble_pages import joining_page, trouble_page
from racer.screens.stage import Stage
from racer.session import RaceOptions
from racer.ui.kit.list_page import WIDTH
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field
from racer.ui.network.faces import character_of
from racer.ui.network.games_page import GamesPage, Joinable
from racer.ui.network.lobby_page import Invitation
from racer.ui.network.typing_pages import AddressPage, CodePage, OwnNamePage


class NetworkMenu(PageScreen):
    def __init__(self, stage: Stage, on_back: Callable[[], None], typed: str = "") -> None:
        """`typed` is the address that was last tried, which may need only a letter put right."""
        super().__init__(stage)
        self._on_back, self._typed = on_back, typed
        self._memory = remembered_network(stage.say)
        self._programme, self._code = usual_programme(stage), ""
        self._looking_up: Future[list[SocketAddress]] | None = None
        self._search, self._wire = Search(broadcast_addresses()), Wire.for_a_guest()
        self._list_the_games()

    def show(self, page: Page | None) -> None:
        self._looking_up = None
        super().show(page)

    def update(self, dt: float) -> None:
        self._wire.receive(self._search)
        self._wire.send(self._search)
        if isinstance(self.page, GamesPage):
            self.page.show_games([*self._search.games, *self._memory.value.addresses])
        if self._looking_up and self._looking_up.done():
            self._join_what_was_found(self._looking_up)
        super().update(dt)

    def close(self) -> None:
        super().close()
        self._wire.close()

    @property
    def _wishes(self) -> Wishes:
        player = last_players(self.stage)[0]
        return Wishes((pick_of(player),), looks=(player.looks,))

    @property
    def _name(self) -> str:
        return fitted_persons_name(self.stage.profile.value.name) or self._wishes.picks[0].driver

    @property
    def _shown_name(self) -> str:
        return tr_driver(self._name, character_of(self._wishes.picks[0]).animal)

    def _list_the_games(self) -> None:
        above = [
            Button(tr("Host a game"), self._ask_what_to_host, WIDTH, tip=tr("Your friends join you.")),
            Button(tr("Join by address"), self._ask_address, WIDTH, tip=tr("For a game that is not listed.")),
            Field(tr("Your name"), self._shown_name, self._ask_name, WIDTH, tip=tr("The others see it.")),
        ]
        self.show(GamesPage(self.stage.base, above, self._choose, self._on_back))

    def _ask_name(self) -> None:
        def done(name: str) -> None:
            self.stage.household.rename(self.stage.household.folder, name)
            self._list_the_games()

        self.show(OwnNamePage(self.stage.base, tr("Your name"), self._shown_name, done, self._list_the_games))

    def _come_back(self) -> None:
        self.stage.go(partial(NetworkMenu, self.stage, self._on_back, self._typed))

    def _ask_what_to_host(self) -> None:
        def change(kind: EventKind) -> None:
            self._programme = structs.replace(self._programme, kind=kind)

        private = tr("Without one, anybody who can reach this machine may join.")
        rows = [
            Button(tr("Open the game"), self._host, tip=tr("You choose drivers and rules in the lobby.")),
            kind_row(self._programme.kind, change, tr("Everybody votes on where.")),
            Field(tr("Join code"), self._code or tr("None"), self._ask_code, tip=private),
            Button(tr("Back"), self._list_the_games),
        ]
        self.show(Menu(self.stage.base, "host-a-game", tr("Host a game"), rows, on_back=self._list_the_games))

    def _ask_code(self) -> None:
        def done(code: str) -> None:
            self._code = code
            self._ask_what_to_host()

        page = CodePage(self.stage.base, tr("Join code"), self._code, done, self._ask_what_to_host)
        page.remark(tr("Any word or number. Leave it empty for none."))
        self.show(page)

    def _host(self) -> None:
        stage = self.stage
        schedule = Schedule(self._programme, RaceOptions(seed=fresh_seed()))
        host = Host(self._name, schedule, self._wishes, self._code)
        try:
            wire = Wire.for_a_host()
        except InputError:
            words = tr("The usual ports are all taken, or closed to this game. Close any other copy of it.")
            self.show(trouble_page(stage, tr("Could not host"), words, self._host, self._list_the_games))
            return
        invitation = Invitation(own_addresses(), wire.port, self._code)
        connection = Connection(host, wire)
        stage.go(
            partial(NetworkGameScreen, stage, connection, invitation=invitation, on_leave=self._come_back)
        )

    def _ask_address(self) -> None:
        page = AddressPage(self.stage.base, tr("Address"), self._typed, self._look_up, self._list_the_games)
        page.remark(tr("The host's lobby shows it. It may be a machine's name, or such as 192.168.1.20"))
        self.show(page)

    def _choose(self, game: Joinable) -> None:
        if isinstance(game, str):
            self._look_up(game)
        else:
            self._join(game.name, [game.address], lambda: None)

    def _look_up(self, typed: str) -> None:
        """A name can take seconds, and the window carries on meanwhile."""
        where, found = parse_whereabouts(typed), Future[list[SocketAddress]]()

        def ask() -> None:
            try:
                found.set_result(look_up(where))
            except InputError as error:
                found.set_exception(error)

        self._typed = str(where)
        self.show(
            joining_page(self.stage, tr("Looking for {name}...", name=where.host), self._list_the_games)
        )
        self._looking_up = found
        threading.Thread(target=ask, name="look-up", daemon=True).start()

    def _join_what_was_found(self, found: Future[list[SocketAddress]]) -> None:
        memory, typed = self._memory, self._typed
        try:
            self._join(
                typed, found.result(), lambda: memory.change(addresses=memory.value.having_joined(typed))
            )
        except InputError as error:
            again = partial(self._look_up, typed)
            self.show(
                trouble_page(self.stage, tr("Could not join"), error.translated(), again, self._ask_address)
            )

    def _join(self, name: str, addresses: Sequence[Address], on_joined: Callable[[], None]) -> None:
        own_name, token = self.stage.profile.value.name, self._memory.value.token

        def dial(code: str, wishes: Wishes) -> Connection:
            return Connection(Guest(addresses, own_name, token, wishes, code), Wire.for_a_guest())

        calling, connection = Calling(name, dial, on_joined=on_joined), dial("", self._wishes)
        self._looking_up = None
        self.stage.go(
            partial(NetworkGameScreen, self.stage, connection, calling=calling, on_leave=self._come_back)
        )
