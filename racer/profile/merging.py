"""Lays one copy of the game's changes over whatever another copy has saved meanwhile."""

from typing import Any

from msgspec import Struct, structs


def merged(before: Any, mine: Any, theirs: Any) -> Any:  # noqa: ANN401
    """`theirs`, with each part that differs between `before` and `mine` taken from `mine`."""
    if mine == before:
        return theirs
    if type(before) is type(mine) is type(theirs):
        if isinstance(mine, Struct):
            fields = merged(*(structs.asdict(each) for each in (before, mine, theirs)))
            return structs.replace(mine, **fields)
        if isinstance(mine, dict):
            return _merged_by_key(before, mine, theirs)
        if isinstance(mine, tuple) and all(isinstance(each, Struct) for each in (*before, *mine, *theirs)):
            by_player = _merged_by_key(*(dict(enumerate(each)) for each in (before, mine, theirs)))
            return tuple(by_player[player] for player in sorted(by_player))
    return mine


def _merged_by_key(before: dict[Any, Any], mine: dict[Any, Any], theirs: dict[Any, Any]) -> dict[Any, Any]:
    """A table that is missing is an empty one, and any other missing value is None."""
    result = {}
    for key in theirs | mine:
        missing: dict[Any, Any] | None = {} if isinstance(mine.get(key, theirs.get(key)), dict) else None
        value = merged(*(each.get(key, missing) for each in (before, mine, theirs)))
        if value != missing or (key in mine and key in theirs):
            result[key] = value
    return result
