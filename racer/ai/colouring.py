"""Deals the colours that make a grid into crews."""

from collections import Counter
from collections.abc import Sequence

from racer.sim.tuning import PAINT_COLOURS

_EVERY_COLOUR = range(PAINT_COLOURS)


def deal_colours(wishes: Sequence[int | None], colours: Sequence[int] = _EVERY_COLOUR) -> list[int]:
    """A kart with no wish joins the smallest crew, and of those the one whose last kart is furthest off."""
    sizes = Counter(wishes)
    turns, dealt = list(colours), []
    for wish in wishes:
        colour = min(turns, key=sizes.__getitem__) if wish is None else wish
        sizes[colour] += wish is None
        turns.sort(key=lambda each: each == colour)
        dealt.append(colour)
    return dealt


def deal_even_crews(wishes: Sequence[int | None], crews: int | None = None) -> list[int]:
    """That many crews, or more if more are wished for. With no number, as many as makes them most even."""
    wished = {wish for wish in wishes if wish is not None}
    by_need = sorted(_EVERY_COLOUR, key=lambda colour: colour not in wished)
    counts = range(max(len(wished), crews or PAINT_COLOURS), max(len(wished), crews or 2) - 1, -1)
    return min((deal_colours(wishes, sorted(by_need[:count])) for count in counts), key=_unevenness)


def deal_one_each(wishes: Sequence[int | None]) -> list[int]:
    """For a mode with no crews. The first to wish for a colour gets it."""
    return deal_colours([None if wish in wishes[:index] else wish for index, wish in enumerate(wishes)])


def _unevenness(colours: Sequence[int]) -> tuple[bool, int]:
    """Worst of all is a kart with no crewmate."""
    sizes = Counter(colours).values()
    return min(sizes) == 1, max(sizes) - min(sizes)
