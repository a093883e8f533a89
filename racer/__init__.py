"""Wet Paint, a kart racer. `racer.api` is public; every other module is internal."""

from racer import compiled

__version__ = "1.0.0"

compiled.prefer_in(__path__)
