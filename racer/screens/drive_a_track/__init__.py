"""Drive a track: paint a loop on open land, and be shown the track that it makes."""

from racer.screens.drive_a_track.painting_screen import DriveATrack

__all__ = ["DriveATrack"]
