"""What is being voted on, in pictures and in numbers."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath

from racer.language import tr
from racer.net.lobby.model import EventKind, LobbyNews
from racer.track import library
from racer.track.arena.arena_files import find_arena
from racer.ui.before_race.track_pictures import VIEW_SHAPE, add_shipped_view, add_view, view_path
from racer.view import style

_GAP = 0.012
_Painter = Callable[[NodePath, float, tuple[float, float]], object]


def tallies(news: LobbyNews) -> list[tuple[str, int]]:
    """Each person has their machine's vote. The most wanted is first."""
    votes = Counter(it.wishes.vote for it in news.members if it.is_connected for _ in it.wishes.picks)
    return sorted(((name, votes[name]) for name in news.ballot if votes[name]), key=lambda each: -each[1])


def add_picture(
    parent: NodePath, news: LobbyNews, name: str | None, width: float, at: tuple[float, float]
) -> None:
    """Of a name on the ballot, or with None, of the luck of the draw."""
    painter_of = partial(_painter, news.programme.kind, mirror=news.programme.choices.mirror)
    if name and (paint := painter_of(name)):
        paint(parent, width, at)
        return
    spread = [] if name else news.ballot[:: max(len(news.ballot) // 4, 1)]
    painters = [paint for it in spread if (paint := painter_of(it))]
    dimmed = parent.attach_new_node("dimmed")
    dimmed.set_color_scale(0.5, 0.46, 0.66, 1.0)
    _add_mosaic([*painters, *(_view_of(it, False) for it in library.cups()[0].tracks)], dimmed, width, at)
    words, share = (tr("The host's own"), 0.2) if name else ("?", 0.7)
    size = share * width / VIEW_SHAPE
    where = at[0], at[1] - size * style.CAP_MIDDLE
    style.make_text(parent, words, size, where, style.GOLD, style.CENTRE, max_width=0.9 * width)


def _painter(kind: EventKind, name: str, mirror: bool) -> _Painter | None:
    """None for something that only the host has."""
    if kind == "battle":
        file = find_arena(name)
        if file is None or file.own or not view_path(file.key).is_file():
            return None
        return lambda parent, width, at: add_shipped_view(parent, file.key, width, at)
    if cup := next((cup for cup in library.cups() if cup.name == name and kind == "cup"), None):
        return partial(_add_mosaic, [_view_of(track, mirror) for track in cup.tracks])
    return next((_view_of(track, mirror) for track in library.listings() if track.name == name), None)


def _view_of(track: library.Listing, mirror: bool) -> _Painter:
    return lambda parent, width, at: add_view(parent, track, width, at, mirror)


def _add_mosaic(
    painters: Sequence[_Painter], parent: NodePath, width: float, at: tuple[float, float]
) -> None:
    each = (width - _GAP) / 2
    for number, paint in enumerate(painters[:4]):
        row, column = divmod(number, 2)
        x, z = (column - 0.5) * (each + _GAP), (0.5 - row) * (each + _GAP) / VIEW_SHAPE
        paint(parent, each, (at[0] + x, at[1] + z))
