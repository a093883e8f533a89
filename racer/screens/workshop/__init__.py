"""The workshop: editors for the player's own tracks and for recorded laps, and sharing."""

from racer.screens.workshop.workshop import Workshop

__all__ = ["Workshop"]
