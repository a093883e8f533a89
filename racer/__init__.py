"""Wet Paint, a kart racer. `racer.api` is public; every other module is internal."""

__version__ = "2.0.0"
