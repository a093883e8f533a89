"""What the lobby and the score sheet both say about the next race."""

from racer.language import tr, tr_count
from racer.net.game import NetGame


def is_ready(game: NetGame) -> bool:
    return bool(game.wishes and game.wishes.ready)


def what_is_awaited(game: NetGame) -> str:
    news = game.lobby
    if news.is_racing:
        return tr("Waiting for the race to end")
    if news.starts_in_s is not None:
        return tr_count("Starts in {count} second", "Starts in {count} seconds", news.starts_in_s)
    if len(news.members) == 1 and news.members[0].is_the_host:
        return tr("Waiting for friends to join")
    if not is_ready(game):
        return tr("It starts when all are ready")
    if any(it.is_the_host and not it.wishes.ready for it in news.members):
        return tr("Waiting for the host")
    return tr("Waiting for the others")
