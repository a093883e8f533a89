"""Saves a driven track with its lap beside it."""

from collections.abc import Mapping

from racer.track import library
from racer.track.driven.driven_track import DrivenTrack
from racer.track.laps.waypoints import write_lap

LAP_FILE = "driven.csv"


def save_driven_track(driven: DrivenTrack, driver: str, notes: Mapping[str, str]) -> library.Entry:
    """Refuses a name that another track has."""
    with library.adding_user_track(driven.track) as entry:
        write_lap(
            entry.path.with_name(LAP_FILE), driven.lap, entry.track.name, driver, driven.lap_seconds, notes
        )
    return entry
