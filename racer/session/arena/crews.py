"""Fits the crews that were asked for to the people who are playing."""

from collections.abc import Sequence

from racer.ai.colouring import deal_colours
from racer.ai.roster import Player
from racer.sim.modes.battle.battle import Battle
from racer.sim.tuning import PAINT_COLOURS

_FEWEST_CREWS = 2


def crew_counts(players: Sequence[Player]) -> range:
    """Each colour that a player has is a crew, and every crew must be as large as the largest of those."""
    colours = _colours(players)
    most = min(PAINT_COLOURS, Battle.most_karts // max(map(colours.count, colours)))
    return range(max(_FEWEST_CREWS, len(set(colours))), most + 1)


def kart_counts(players: Sequence[Player], crews: int) -> range:
    """Those that make even crews."""
    colours = _colours(players)
    return range(crews * max(map(colours.count, colours)), Battle.most_karts + 1, crews)


def even_crews(players: Sequence[Player], crews: int, karts: int) -> tuple[int, int]:
    """The numbers of crews and of karts that are nearest to those."""
    fitted = min(crew_counts(players), key=lambda count: abs(count - crews))
    return fitted, min(kart_counts(players, fitted), key=lambda count: (abs(count - karts), -count))


def _colours(players: Sequence[Player]) -> list[int]:
    return deal_colours([player.colour for player in players])
