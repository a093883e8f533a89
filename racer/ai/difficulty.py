"""Difficulty is a band of skill that rivals stay within, and nothing else."""

from typing import Literal, NamedTuple

from racer.geometry import clamp, lerp
from racer.language import tr_later

Difficulty = Literal["auto", "easy", "normal", "hard", "expert", "master"]
LEVELS = (tr_later("learner"), tr_later("casual"), tr_later("keen"), tr_later("sharp"), tr_later("expert"))
MASTER = 1.1  # a skill beyond the expert's 1: it plans ahead
_RESERVE = 0.27


class Band(NamedTuple):
    low: float
    high: float

    def at(self, share: float) -> float:
        return lerp(self.low, self.high, share)

    @property
    def with_reserve(self) -> float:
        """The most for the opening of a race. Those in front have bare road then, so at the top of the
        band they could not stay ahead of a player as good, who has their paint to ride.
        """
        return min(1.0, self.at(1.0 + _RESERVE))


BANDS = {
    "easy": Band(0.0, 0.1),
    "normal": Band(0.05, 0.8),
    "hard": Band(0.55, 0.95),
    "expert": Band(1.0, 1.0),
    "master": Band(MASTER, MASTER),
}

# `auto` keeps one number, the top of its band, and moves it after each race.
FIRST_AUTO_RATING = 0.55
_AUTO_BAND_WIDTH = 0.45
_LOWEST_RATING = 0.1
_AIMED_FOR_FINISH = 0.22  # of the way down the field: between third and fourth of twelve
_RATING_STEP = 0.3
_RATING_PER_LEAD = 3.0  # for a winning margin, as a share of the race time


def band_for(difficulty: Difficulty, auto_rating: float = FIRST_AUTO_RATING) -> Band:
    if difficulty == "auto":
        return Band(max(0.0, auto_rating - _AUTO_BAND_WIDTH), auto_rating)
    return BANDS[difficulty]


def next_auto_rating(rating: float, place: int, karts: int, lead: float) -> float:
    """`lead` is how far the player won by, as a share of their race time; zero if they did not win."""
    if karts < 2:
        return rating
    step = _RATING_STEP * (_AIMED_FOR_FINISH - (place - 1) / (karts - 1)) + min(0.2, _RATING_PER_LEAD * lead)
    return clamp(rating + step, _LOWEST_RATING, 1.0)


def level_name(skill: float) -> str:
    if skill > 1.0:
        return tr_later("master")
    return LEVELS[min(int(skill * len(LEVELS)), len(LEVELS) - 1)]
