"""A game's twelve places: who has each, what they drive, their delay, and whether they are ready."""

from typing import NamedTuple

from panda3d.core import NodePath

from racer.language import tr, tr_driver
from racer.net.lobby.model import LobbyNews, Member
from racer.net.transport.protocol import MOST_PEOPLE
from racer.profile.player import Pick
from racer.ui.kit.names import kart_name
from racer.ui.network.faces import add_picks_face, character_of
from racer.view import style, symbols
from racer.view.colours import Colour
from racer.view.crews import make_crew_badge

WIDTH, ROW_HEIGHT = 1.36, 0.108
HEIGHT = MOST_PEOPLE * ROW_HEIGHT
_SLAB = ROW_HEIGHT * 0.9
_BADGE_X, _FACE_X, _NAME_X, _DRIVES_X, _DELAY_X, _READY_X = 0.058, 0.155, 0.22, 0.67, 1.235, 1.3
_SLOW_MS, _TOO_SLOW_MS = 150, 300
_REMARK_S = 5.0


class _Person(NamedTuple):
    name: str
    pick: Pick
    is_here: bool
    is_the_host: bool
    is_ready: bool
    is_connected: bool
    remark: str


class PeopleList:
    def __init__(self, parent: NodePath, top_left: tuple[float, float]) -> None:
        self._rows = [
            _Row(parent, (top_left[0], top_left[1] - ROW_HEIGHT * (n + 0.5))) for n in range(MOST_PEOPLE)
        ]
        self._remarks: dict[str, tuple[str, float]] = {}
        self._seconds = 0.0

    def remark(self, name: str, words: str) -> None:
        self._remarks[name] = words, self._seconds + _REMARK_S

    def update(self, dt: float, news: LobbyNews, own: int | None) -> None:
        self._seconds += dt
        self._remarks = {name: said for name, said in self._remarks.items() if said[1] > self._seconds}
        people = [(member, person) for member in news.members for person in self._people_at(member, own)]
        for number, row in enumerate(self._rows):
            if number < len(people):
                row.show(people[number][1], people[number][0].delay_ms)
            else:
                row.show(tr("AI") if number < news.programme.choices.karts else "", 0)

    def _people_at(self, member: Member, own: int | None) -> list[_Person]:
        marks = member.id == own, member.is_the_host, member.wishes.ready, member.is_connected
        return [
            _Person(name, pick, *marks, self._remarks.get(name, ("", 0.0))[0])
            for name, pick in zip(member.names, member.wishes.picks, strict=True)
        ]


class _Row:
    def __init__(self, parent: NodePath, left: tuple[float, float]) -> None:
        self._node = parent.attach_new_node("place")
        self._node.set_pos(left[0], 0.0, left[1])
        self._shown: _Person | str | None = None
        self._delay: style.Text | None = None

    def show(self, who: _Person | str, delay_ms: int) -> None:
        """A place that nobody has taken has a word, if an AI will."""
        if who != self._shown:
            self._shown, self._delay = who, None
            self._node.get_children().detach()
            if isinstance(who, str):
                style.make_panel(self._node, WIDTH, _SLAB, (WIDTH / 2, 0.0), style.SLATE, 0.2, _SLAB)
                if who:
                    style.make_disc(self._node, _SLAB * 0.8, (_FACE_X, 0.0), style.SLATE)
                    at = _FACE_X, -0.038 * style.CAP_MIDDLE
                    style.make_text(
                        self._node, who, 0.038, at, style.MIST, style.CENTRE, outlined=False, max_width=0.06
                    )
            else:
                self._draw(who)
        if self._delay and isinstance(who, _Person):
            self._delay.set(tr("{count} ms", count=delay_ms) if delay_ms else "")
            if delay_ms > _SLOW_MS and not who.is_here:
                self._delay.set_colour(style.RED if delay_ms > _TOO_SLOW_MS else style.ORANGE)
            else:
                self._delay.set_colour(style.SLATE if who.is_here else style.MIST)

    def _draw(self, who: _Person) -> None:
        node, pick = self._node, who.pick
        backing, loud, quiet = (
            (style.CREAM, style.INK, style.SLATE) if who.is_here else (style.SLATE, style.CREAM, style.MIST)
        )
        style.make_panel(node, WIDTH, _SLAB, (WIDTH / 2, 0.0), backing, radius=_SLAB)
        if pick.colour is not None:
            style.make_disc(node, 0.078, (_BADGE_X, 0.0))
            make_crew_badge(node, pick.colour, 0.07, (_BADGE_X, 0.0))
        add_picks_face(node, pick, _SLAB, (_FACE_X, 0.0))
        self._text(
            tr_driver(who.name, character_of(pick).animal), 0.056, _NAME_X, loud, _DRIVES_X - _NAME_X - 0.03
        )
        style.make_disc(node, 0.082, (_READY_X, 0.0))
        if who.is_ready:
            style.make_disc(node, 0.072, (_READY_X, 0.0), style.GREEN)
            symbols.make_shape(node, symbols.TICK, 0.05, (_READY_X, 0.0), style.INK)
        room = _DELAY_X - _DRIVES_X
        if who.remark:
            style.make_panel(node, room + 0.03, _SLAB - 0.016, (_DRIVES_X + room / 2 - 0.005, 0.0), style.SKY)
            self._text(who.remark, 0.048, _DRIVES_X + 0.01, style.INK, room - 0.03)
            return
        drives = f"{character_of(pick).shown_name} · {kart_name(pick.kart)}"
        self._text(drives if who.is_connected else tr("has dropped out"), 0.04, _DRIVES_X, quiet, room - 0.17)
        at, words = (_DELAY_X, -0.04 * style.CAP_MIDDLE), tr("host") * who.is_the_host
        delay = style.make_text(node, words, 0.04, at, quiet, style.RIGHT, outlined=False, max_width=0.15)
        self._delay = delay if who.is_connected and not who.is_the_host else None

    def _text(self, words: str, size: float, x: float, colour: Colour, room: float) -> style.Text:
        at = x, -size * style.CAP_MIDDLE
        return style.make_text(self._node, words, size, at, colour, outlined=False, max_width=room)
