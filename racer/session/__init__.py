"""A race being driven: who sits in each kart, and what is recorded. Start at session.py."""

from racer.ai.assists import Assists
from racer.ai.lap_rival import LapRival
from racer.ai.roster import Player
from racer.session.ai_team import AUTOPILOT_SKILL, NO_LINE
from racer.session.clock import FrameClock
from racer.session.lap_rivals import lap_rival
from racer.session.options import RaceOptions
from racer.session.session import Session

__all__ = [
    "AUTOPILOT_SKILL",
    "NO_LINE",
    "Assists",
    "FrameClock",
    "LapRival",
    "Player",
    "RaceOptions",
    "Session",
    "lap_rival",
]
