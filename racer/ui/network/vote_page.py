"""The ballot, a sheet at a time, with the faces of those who have voted for each."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_later, tr_name
from racer.net.game import NetGame
from racer.ui.kit.album import TILE_WIDTH, Album
from racer.ui.kit.menu import BOTTOM_ROW, add_back_button, add_heading
from racer.ui.kit.widgets import Button, Widget
from racer.ui.network.ballot import add_picture
from racer.ui.network.faces import add_picks_face

VOTE_TITLES = {
    "race": tr_later("Vote for a track"),
    "cup": tr_later("Vote for a cup"),
    "battle": tr_later("Vote for an arena"),
}
_TILE_HEIGHT, _FACE, _GROWTH_OF_A_FEW = 0.45, 0.125, 1.6


class VotePage(Album):
    def __init__(
        self,
        base: ShowBase,
        game: NetGame,
        on_vote: Callable[[str | None], None],
        on_back: Callable[[], None],
    ) -> None:
        self._game, self._news, self._on_vote = game, game.lobby, on_vote
        self._name_on: dict[Widget, str] = {}
        self._shown: object = None
        ballot = self._news.ballot
        is_short = len(ballot) <= 4
        self._growth = _GROWTH_OF_A_FEW if is_short else 1.0
        rows, columns = (2, 2) if is_short else (3, 4)
        super().__init__(base, "vote", len(ballot), rows, on_back, columns)
        add_heading(self, tr(VOTE_TITLES[self._news.programme.kind]))
        self.add(Button(tr("I don't mind"), partial(on_vote, None), 1.0), (0.0, BOTTOM_ROW))
        add_back_button(self)
        vote = game.wishes.vote if game.wishes else None
        self.open_at(ballot.index(vote) if vote in ballot else 0)

    def make_tile(self, number: int) -> Widget:
        name, grown = self._news.ballot[number], self._growth
        tile = Widget(TILE_WIDTH * grown, _TILE_HEIGHT * grown, partial(self._on_vote, name))
        add_picture(tile.face, self._news, name, (TILE_WIDTH - 0.036) * grown, (0.0, 0.044 * grown))
        tile.add_text(tr_name(name), (0.0, -0.172 * grown), size=0.054 * grown)
        self._name_on[tile] = name
        return tile

    def update(self, dt: float) -> None:
        super().update(dt)
        news = self._game.lobby
        votes = [(it.wishes.vote, pick) for it in news.members if it.wishes.vote for pick in it.wishes.picks]
        if news.ballot != self._news.ballot and self.on_back:
            self.on_back()  # the host has chosen to play something else
        elif (votes, self.tiles) != self._shown:
            self._shown = votes, self.tiles
            for tile in self.tiles:
                tile.face.find_all_matches("voters").detach()
                voters = tile.face.attach_new_node("voters")
                voters.set_scale(self._growth)
                picks = [pick for vote, pick in votes if vote == self._name_on[tile]]
                step = min(_FACE * 0.9, (TILE_WIDTH - _FACE - 0.05) / max(len(picks) - 1, 1))
                for seat, pick in enumerate(picks):
                    add_picks_face(voters, pick, _FACE, (0.09 - TILE_WIDTH / 2 + seat * step, -0.045))
