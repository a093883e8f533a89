"""The pages between a network game's races: the lobby, all that it leads to, and the scores."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import structs

from racer.ai.roster import Player
from racer.causes import Cause
from racer.input.controller import Controller
from racer.language import tr
from racer.net.game import NetGame
from racer.net.host import Host
from racer.net.lobby.model import Member, Programme, pick_of
from racer.net.transport.protocol import MOST_PEOPLE
from racer.screens.menus.choices import last_players, remember_players
from racer.screens.menus.lobby_page import lobby_page
from racer.screens.menus.settings_menu import assist_rows
from racer.screens.network.chatter import phrase_menu
from racer.screens.network.net_race_screen import cost_of_leaving
from racer.screens.network.programme_rows import ProgrammeMenu, in_words
from racer.screens.stage import Stage
from racer.sim.entrant import Entrant
from racer.ui.after_race.race_results import BUTTON_WIDTH
from racer.ui.before_race import driver_page, lobby
from racer.ui.kit.menu import Menu, confirmation
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button
from racer.ui.network.faces import character_of, name_of
from racer.ui.network.lobby_page import Invitation, LobbyPage, Offer
from racer.ui.network.score_page import ScorePage, network_podium
from racer.ui.network.vote_page import VOTE_TITLES, VotePage
from racer.ui.network.waiting import is_ready


class BetweenRaces:
    def __init__(
        self,
        stage: Stage,
        game: NetGame,
        controllers: Sequence[Controller],
        invitation: Invitation | None,
        show: Callable[[Page | None], None],
        on_leave: Callable[[], None],
    ) -> None:
        """Showing None goes back to the last race's results."""
        self.controllers = controllers  # one for each player here
        self._stage, self._game, self._invitation = stage, game, invitation
        self._show, self._leave = show, on_leave

    @property
    def field(self) -> Sequence[Entrant]:
        return self._game.race.state.setup.roster if self._game.race else ()

    def wish(self, **changes: object) -> None:
        assert self._game.wishes
        self._game.wish(structs.replace(self._game.wishes, **changes))

    def open_the_lobby(self) -> None:
        game, is_alone = self._game, len(self.controllers) == 1
        offers = [
            Offer(tr("Vote"), self._open_the_vote),
            Offer(
                tr("Driver") if is_alone else tr("Drivers"), self._ask_driver if is_alone else self._ask_party
            ),
            Offer(tr("Say"), partial(self._open_the_phrases, self.open_the_lobby)),
            Offer(tr("Split screen"), self._ask_party)
            if is_alone
            else Offer(tr("One player"), self._ask_driver),
        ]
        if isinstance(game, Host):
            offers += [
                Offer(tr("Rules"), partial(self._open_the_rules, game)),
                Offer(tr("Start now"), partial(self._start, game)),
                Offer(tr("Remove"), partial(self._ask_whom_to_remove, game)),
            ]
        offers.append(Offer(tr("Leave"), self._ask_to_leave))
        back = self.open_the_scores if game.race and game.lobby.scores.rows else self._ask_to_leave
        ready = self._toggle_ready
        self._show(LobbyPage(self._stage.base, game, in_words, self._invitation, ready, offers, back))

    def offers_on_the_results(self) -> list[Offer]:
        def ready() -> None:
            self.wish(ready=True)
            self.open_the_scores()

        scores = Offer(tr("Scores"), self.open_the_scores)
        return [scores] if self._ends_a_cup else [scores, Offer(tr("Ready for the next"), ready)]

    def open_the_scores(self) -> None:
        game, news, results = self._game, self._game.lobby, partial(self._show, None)
        offers = [
            Offer(tr("Say something"), partial(self._open_the_phrases, self.open_the_scores)),
            Offer(tr("Lobby"), self.open_the_lobby),
            Offer(tr("Results"), results),
        ]
        if self._ends_a_cup:
            offers.insert(0, Offer(tr("To the podium"), self._open_the_podium))
        elif not news.scores.is_in_a_cup and len(news.ballot) > 1:
            offers.insert(0, Offer(tr(VOTE_TITLES[news.programme.kind]), self._open_the_vote))
        ready = None if self._ends_a_cup else lambda: self.wish(ready=not is_ready(game))
        buttons = [Button(*offer, BUTTON_WIDTH) for offer in offers]
        self._show(ScorePage(self._stage.base, game, self.field, buttons, results, on_ready=ready))

    @property
    def _ends_a_cup(self) -> bool:
        """Whether the latest race does, once it has been counted."""
        news = self._game.lobby
        return 0 < news.scores.races <= news.scores.races_run + news.is_racing

    def _open_the_podium(self) -> None:
        game = self._game
        if game.lobby.is_racing:
            self._stage.say(Cause("The last karts are still racing."))
        elif game.lobby.scores.rows:
            self._show(network_podium(self._stage.base, game, self.field, self.open_the_lobby))
        else:  # the host has already moved on to something else
            self.open_the_lobby()

    def _toggle_ready(self) -> None:
        game = self._game
        if isinstance(game, Host) and len(game.lobby.members) == 1 and not is_ready(game):
            why = tr("Nobody else is here. Whoever joins during a race watches until the next.")
            start = partial(self._start, game)
            self._confirm("start-alone", tr("Start now?"), why, tr("Start now"), start)
        else:
            self.wish(ready=not is_ready(game))

    def _start(self, host: Host) -> None:
        if host.is_racing:
            self._stage.say(Cause("The last karts are still racing."))
        host.start()

    def _open_the_vote(self) -> None:
        def vote(name: str | None) -> None:
            self.wish(vote=name)
            self.open_the_lobby()

        if self._game.lobby.scores.is_in_a_cup:
            self._stage.say(Cause("There is no vote until this cup is over."))
        elif self._game.lobby.ballot:
            self._show(VotePage(self._stage.base, self._game, vote, self.open_the_lobby))

    def _open_the_phrases(self, back: Callable[[], None]) -> None:
        self._show(phrase_menu(self._stage, self._game, back))

    def _players(self) -> list[Player]:
        """Those who are here, and then whoever last had each other seat."""
        picks = self._game.wishes.picks if self._game.wishes else ()
        last = last_players(self._stage)
        here = [
            player._replace(character=character_of(pick), kart=pick.kart, colour=pick.colour)
            for player, pick in zip(last, picks, strict=False)
        ]
        return here + last[len(here) :]

    def _ask_driver(self) -> None:
        stage = self._stage

        def done(player: Player) -> None:
            self._seat([(stage.devices.anyone, player)])

        rows = assist_rows(stage, 0, driver_page.ROW_WIDTH)
        self._show(driver_page.DriverPage(stage.base, self._players()[0], rows, done, self.open_the_lobby))

    def _ask_party(self) -> None:
        stage, elsewhere = self._stage, sum(len(it.names) for it in self._others())
        if (room := MOST_PEOPLE - elsewhere) < 2:
            stage.say(Cause("There is no room for another player."))
            return
        self._show(lobby_page(stage, self._players()[:room], self._seat, self.open_the_lobby))

    def _seat(self, seated: Sequence[lobby.Seated]) -> None:
        self.controllers, players = zip(*seated, strict=True)
        remember_players(self._stage, players)
        self.wish(picks=tuple(map(pick_of, players)), looks=tuple(it.looks for it in players))
        self.open_the_lobby()

    def _others(self) -> list[Member]:
        return [member for member in self._game.lobby.members if member.id != self._game.member]

    def _open_the_rules(self, host: Host) -> None:
        def done(programme: Programme) -> None:
            host.change(programme)
            self.open_the_lobby()

        ProgrammeMenu(self._stage, host.lobby.programme, self._show, done).open()

    def _ask_whom_to_remove(self, host: Host) -> None:
        def remove(member: Member) -> None:
            host.remove(member.id)
            self.open_the_lobby()

        def ask(member: Member) -> None:
            why = tr("{name} will not be able to join this game again.", name=name_of(member))
            self._confirm("confirm-removal", tr("Remove?"), why, tr("Remove"), partial(remove, member))

        guests = [Button(name_of(it), partial(ask, it)) for it in self._others() if it.is_connected]
        rows, back = [*guests, Button(tr("Back"), self.open_the_lobby)], self.open_the_lobby
        message = "" if guests else tr("Nobody else is here.")
        self._show(Menu(self._stage.base, "remove", tr("Remove"), rows, message=message, on_back=back))

    def _ask_to_leave(self) -> None:
        self._confirm("leave-game", tr("Leave?"), tr(cost_of_leaving(self._game)), tr("Leave"), self._leave)

    def _confirm(self, page_id: str, title: str, why: str, yes: str, on_yes: Callable[[], None]) -> None:
        self._show(confirmation(self._stage.base, page_id, title, why, yes, on_yes, self.open_the_lobby))
