"""Wet Paint, a kart racer. The command line and the file formats are public; these modules are internal."""

__version__ = "0.1.0"
