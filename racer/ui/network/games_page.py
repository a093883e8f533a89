"""The games on the local network, as they come and go, and the addresses that have been joined before."""

from collections.abc import Callable, Sequence
from functools import partial

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_count
from racer.net.search import FoundGame
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.widgets import Field, Widget
from racer.view import style

Joinable = FoundGame | str  # or an address, as it was typed


class GamesPage(ListPage):
    def __init__(
        self,
        base: ShowBase,
        above: Sequence[Widget],
        on_join: Callable[[Joinable], None],
        on_back: Callable[[], None],
    ) -> None:
        self._games: Sequence[Joinable] = ()
        self._on_join = on_join
        note = tr("Looking for games on this network. For any other, ask its host for the address.")
        super().__init__(base, "network", tr("Network game"), above, 0, self._row, on_back, note=note)

    def show_games(self, games: Sequence[Joinable]) -> None:
        """The focus stays on the game that had it."""
        if games != self._games:
            before, self._games = [_identity(it) for it in self._games], games
            now = [_identity(it) for it in games]
            chosen = None if self.chosen is None else before[self.chosen]
            self.relist(len(games), now.index(chosen) if chosen in now else None)

    def _row(self, number: int) -> Widget:
        game = self._games[number]
        join = partial(self._on_join, game)
        if isinstance(game, str):
            return Field(game, tr("joined before"), join, WIDTH, tip=tr("Join the game at this address."))
        if not game.can_be_joined:
            state, tip = tr("another version"), tr("You both need the same version of the game.")
        else:
            state = tr_count("{count} player", "{count} players", game.people)
            tips = [tr("It needs a join code.")] * game.needs_a_code
            tips += [tr("They are racing, so you will watch until the next.")] * game.is_racing
            tip = " ".join(tips) or tr("Join this game.")
        row = Field(game.name, state, join, WIDTH, tip=tip, indent=0.06)
        light = style.GREEN if game.can_be_joined else style.RED
        for diameter, colour in ((0.052, style.INK), (0.04, light)):
            style.make_disc(row.face, diameter, (0.065 - WIDTH / 2, 0.0), colour)
        return row


def _identity(game: Joinable) -> object:
    return game if isinstance(game, str) else game.address
