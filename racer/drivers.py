"""What a driver that you write can import. docs/write-a-driver.md is the tutorial and the reference.

Like `racer.api`, the names here keep working from one release to the next.
"""

from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut
from racer.ai.nodes.item_use import UseWhateverItHolds
from racer.ai.nodes.paint import PlayThePaint
from racer.ai.nodes.racecraft import Barge, Block, Overtake, Slipstream
from racer.ai.nodes.stunts import DriftEveryBend
from racer.ai.own.move import Move
from racer.ai.own.nodes import ShiftFromTheLine, TakeTheWheel, now_and_then, when
from racer.ai.own.sight import ArenaSight, NextBend, RoadSight, Sighting
from racer.ai.personality import (
    attack,
    defend,
    paint,
    racer,
    speed_up,
    use_items_at_their_best,
    what_to_go_for,
    what_to_use,
)
from racer.ai.tree import FirstOf, Together

__all__ = [
    "ArenaSight",
    "Barge",
    "Block",
    "DriftEveryBend",
    "FirstOf",
    "Move",
    "NextBend",
    "Overtake",
    "PlayThePaint",
    "RoadSight",
    "SeekABox",
    "SeekAPad",
    "ShiftFromTheLine",
    "Sighting",
    "Slipstream",
    "TakeAShortcut",
    "TakeTheWheel",
    "Together",
    "UseWhateverItHolds",
    "attack",
    "defend",
    "now_and_then",
    "paint",
    "racer",
    "speed_up",
    "use_items_at_their_best",
    "what_to_go_for",
    "what_to_use",
    "when",
]
