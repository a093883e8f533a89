"""Turns what the tree wants into controls. Start at pilot.py."""

from racer.ai.pilot.pilot import Pilot

__all__ = ["Pilot"]
