"""Tells an arena's name from a track's."""

from pathlib import Path

from racer.track.arena.arena_files import find_arena, is_an_arena_file
from racer.track.library.tracks import find


def means_an_arena(name: str) -> bool:
    """A track of the same name comes first."""
    return is_an_arena_file(Path(name)) or (find_arena(name) is not None and find(name) is None)
