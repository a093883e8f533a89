"""Remembers what has been worked out about a track or an arena, until the game leaves that place.

A plain `lru_cache` would hold on to the place, and to all that hangs from it, through the races that follow.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, TypeVar, cast

_F = TypeVar("_F", bound=Callable[..., Any])

_caches: list[dict[object, dict[tuple[Hashable, ...], Any]]] = []


def venue_cache(venues: int = 1) -> Callable[[_F], _F]:
    """For a function whose first argument is the place. It keeps its answers for the latest few places."""

    def decorate(work_out: _F) -> _F:
        kept: dict[object, dict[tuple[Hashable, ...], Any]] = {}
        _caches.append(kept)

        @wraps(work_out)
        def recall(venue: object, *details: Hashable) -> object:
            answers = kept[venue] = kept.pop(venue, {})  # which makes it the latest
            for older in list(kept)[:-venues]:
                kept.pop(older, None)
            if details not in answers:
                answers[details] = work_out(venue, *details)
            return answers[details]

        return cast(_F, recall)

    return decorate


def forget_venue(venue: object) -> None:
    for kept in _caches:
        kept.pop(venue, None)
