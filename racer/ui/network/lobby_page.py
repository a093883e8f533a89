"""Between races: who is here, what is to be played, how the vote stands, and how a friend can join."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase

from racer.language import tr, tr_count, tr_name
from racer.net.addresses import Whereabouts
from racer.net.game import NetGame
from racer.net.lobby.model import LobbyNews, Programme
from racer.ui.before_race.track_pictures import VIEW_SHAPE
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_note, add_veil
from racer.ui.kit.widgets import PITCH, Button
from racer.ui.network import people_list
from racer.ui.network.ballot import add_picture, tallies
from racer.ui.network.faces import name_of
from racer.ui.network.waiting import is_ready, what_is_awaited
from racer.ui.overlays.notice import add_notice_spot
from racer.view import style

_PADDING, _GAP = 0.03, 0.02
_TOP, _BOTTOM = 0.72, -0.95
_LEFT, _LEFT_WIDTH = 0.012 - HALF_WIDTH, people_list.WIDTH + 2 * _PADDING
_LEFT_X = _LEFT + _LEFT_WIDTH / 2
_FOOT_HEIGHT = _TOP - _BOTTOM - people_list.HEIGHT - 2 * _PADDING - 0.05
_RIGHT_WIDTH = 1.06
_RIGHT_X = HALF_WIDTH - 0.012 - _RIGHT_WIDTH / 2
_PICTURE_WIDTH = _RIGHT_WIDTH - 2 * _PADDING
_VOTE_HEIGHT, _MOST_TALLIES, _TALLY_PITCH = 0.87, 3, 0.074
_BUTTONS_TOP = -0.325
_MOST_OTHER_ADDRESSES = 2


class Invitation(NamedTuple):
    addresses: Sequence[str]  # the likeliest first
    port: int
    code: str


class Offer(NamedTuple):
    label: str
    action: Callable[[], None]


class LobbyPage(Page):
    def __init__(
        self,
        base: ShowBase,
        game: NetGame,
        describe: Callable[[Programme], str],
        invitation: Invitation | None,
        on_ready: Callable[[], None],
        offers: Sequence[Offer],
        on_back: Callable[[], None],
    ) -> None:
        """`offers` become buttons under Ready, two to a row. Only the host has an `invitation`."""
        super().__init__(base, "network-lobby", on_back)
        self._game, self._describe = game, describe
        root, room = self.root, 2 * HALF_WIDTH - 0.04
        add_veil(root, 0.62)
        self._title = style.make_text(root, "", 0.115, (_LEFT + 0.01, 0.86), style.CREAM, max_width=room)
        self._programme = style.make_text(root, "", 0.054, (_LEFT + 0.01, 0.772), style.GOLD, max_width=room)
        height = people_list.HEIGHT + 2 * _PADDING
        add_card(root, _LEFT_WIDTH, height, (_LEFT_X, _TOP - height / 2))
        self.people = people_list.PeopleList(root, (_LEFT + _PADDING, _TOP - _PADDING))
        add_card(root, _LEFT_WIDTH, _FOOT_HEIGHT, (_LEFT_X, _BOTTOM + _FOOT_HEIGHT / 2))
        if invitation:
            self._add_invitation(invitation)
        else:
            words = tr(
                "Karts of one colour are a crew, and go faster on each other's paint. "
                "The keys 1 to 8 say a few words to everybody, here or in a race."
            )
            add_note(root, words, (_LEFT_X, _BOTTOM + _FOOT_HEIGHT - 0.085), _LEFT_WIDTH - 0.1, lines=3)
        add_card(root, _RIGHT_WIDTH, _VOTE_HEIGHT, (_RIGHT_X, _TOP - _VOTE_HEIGHT / 2))
        self._vote = root.attach_new_node("vote")
        self._vote_shown: object = None
        at = _RIGHT_X, _BUTTONS_TOP + 0.05
        self._status = style.make_text(root, "", 0.07, at, style.CREAM, style.CENTRE, max_width=_RIGHT_WIDTH)
        self._ready = self.add(Button("", on_ready, _RIGHT_WIDTH), (_RIGHT_X, _BUTTONS_TOP - PITCH / 2))
        for number, (label, action) in enumerate(offers):
            row, column = divmod(number, 2)
            across = 1 if number == len(offers) - 1 and not column else 2
            width = (_RIGHT_WIDTH + _GAP) / across
            x = _RIGHT_X + (column - (across - 1) / 2) * width
            self.add(Button(label, action, width - _GAP), (x, _BUTTONS_TOP - PITCH * (row + 1.5)))
        add_notice_spot(root, (_RIGHT_X, _TOP - 2 * _PADDING), _PICTURE_WIDTH - 2 * _PADDING)
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        game, news = self._game, self._game.lobby
        host = next((member for member in news.members if member.is_the_host), None)
        self._title.set(tr("{name}'s game", name=name_of(host)) if host else news.name)
        self._programme.set(self._describe(news.programme))
        self.people.update(dt, news, game.member)
        self._status.set(what_is_awaited(game))
        self._status.set_colour(style.CREAM if news.starts_in_s is None else style.GREEN)
        self._ready.label.set(tr("Not ready after all") if is_ready(game) else tr("Ready"))
        self._show_the_vote(news)

    def _add_invitation(self, invitation: Invitation) -> None:
        first, *others = (str(Whereabouts(it, invitation.port)) for it in invitation.addresses)
        left, top, room = _LEFT + 0.05, _BOTTOM + _FOOT_HEIGHT, _LEFT_WIDTH - 0.1

        def write(words: str, size: float, at: tuple[float, float], width: float, loud: bool = False) -> None:
            colour = style.GOLD if loud else style.MIST
            style.make_text(self.root, words, size, at, colour, outlined=False, max_width=width)

        wide = room - 0.44 * bool(invitation.code)
        write(tr("Tell your friends"), 0.04, (left, top - 0.06), wide)
        write(first, 0.085, (left, top - 0.15), wide, loud=True)
        if invitation.code:
            write(tr("Join code"), 0.04, (left + room - 0.38, top - 0.06), 0.38)
            write(invitation.code, 0.085, (left + room - 0.38, top - 0.15), 0.38, loud=True)
        more = [tr("or {address}", address=it) for it in others[:_MOST_OTHER_ADDRESSES]]
        write(
            "  ·  ".join([tr("UDP port {port}", port=invitation.port), *more]), 0.04, (left, top - 0.22), room
        )

    def _show_the_vote(self, news: LobbyNews) -> None:
        scores, votes = news.scores, tallies(news)
        shown = votes, news.ballot, news.programme, scores.is_in_a_cup and scores.races_run
        if shown == self._vote_shown:
            return
        self._vote_shown = shown
        self._vote.get_children().detach()
        lines = [(name, tr_count("{count} vote", "{count} votes", count)) for name, count in votes]
        if scores.is_in_a_cup:
            race = tr("race {number} of {count}", number=scores.races_run + 1, count=scores.races)
            lines = [(scores.cup or "", race)]
        elif len(news.ballot) == 1:
            lines = [(news.ballot[0], "")]
        height = _PICTURE_WIDTH / VIEW_SHAPE
        leader = lines[0][0] if lines else None
        add_picture(self._vote, news, leader, _PICTURE_WIDTH, (_RIGHT_X, _TOP - _PADDING - height / 2))
        z, edge = _TOP - _PADDING - height - 0.09, _PICTURE_WIDTH / 2 - 0.01
        if not lines:
            words = tr("Nobody has voted yet.\nWith no votes, or a tie, lots are drawn.")
            add_note(self._vote, words, (_RIGHT_X, z - 0.02), _PICTURE_WIDTH)
        for row, (name, count) in enumerate(lines[:_MOST_TALLIES]):
            size, colour = (0.052, style.CREAM) if row else (0.068, style.GOLD)
            for words, side, align, room in (
                (tr_name(name), -1, style.LEFT, 0.66),
                (count, 1, style.RIGHT, 0.3),
            ):
                at = _RIGHT_X + side * edge, z - row * _TALLY_PITCH
                style.make_text(self._vote, words, size, at, colour, align, outlined=False, max_width=room)
