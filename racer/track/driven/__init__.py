"""Builds a finished track on any loop that somebody drove."""

from racer.track.driven.driven_track import DrivenTrack, track_from_loop

__all__ = ["DrivenTrack", "track_from_loop"]
