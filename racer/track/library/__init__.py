"""Every track that the game can find, with its laps."""

from racer.track.laps.lap_names import LAP_STEM, UNFINISHED_STEM
from racer.track.library.entry import Entry
from racer.track.library.folders import shipped_tracks
from racer.track.library.listing import Cup, Listing, cups, has_track, listings, look_alike
from racer.track.library.tracks import (
    SHARED_SUFFIX,
    add_user_track,
    adding_user_track,
    check_name,
    delete_user_track,
    find,
    free_name,
    open_track,
)

__all__ = [
    "LAP_STEM",
    "SHARED_SUFFIX",
    "UNFINISHED_STEM",
    "Cup",
    "Entry",
    "Listing",
    "add_user_track",
    "adding_user_track",
    "check_name",
    "cups",
    "delete_user_track",
    "find",
    "free_name",
    "has_track",
    "listings",
    "look_alike",
    "open_track",
    "shipped_tracks",
]
