"""Watching a replay: its controls and cameras, photo mode, and the highlights."""
