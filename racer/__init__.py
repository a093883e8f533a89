"""Wet Paint, a kart racer. `racer.api` is public; every other module is internal."""

__version__ = "0.1.0"
