"""Ace wants to win: the clean line, every shortcut, and items kept for the right moment."""

from racer.ai.arena.blackboard import FloorTaste
from racer.ai.arena.nodes import (
    ContestThePrize,
    FetchABox,
    SeekFloor,
)
from racer.ai.arena.trees import battler, items_to
from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut, is_empty_handed
from racer.ai.nodes.item_use import UseWhateverItHolds
from racer.ai.nodes.paint import PlayThePaint
from racer.ai.nodes.racecraft import Overtake, Slipstream
from racer.ai.personality import Personality, racer, use_items_at_their_best, what_to_go_for
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import Node, While
from racer.language import tr_later
from racer.sim.items.moments import Purpose


def tree() -> Node:
    return racer(
        "ace",
        TakeAShortcut(nerve=0.97),
        what_to_go_for(
            SeekAPad(detour_m=3.0),
            While(is_empty_handed, SeekABox(detour_m=2.0)),
            Slipstream(),
            Overtake(),
            PlayThePaint(riding=0.6, stealing=0.5),  # only what lies near the clean line
        ),
        use_items_at_their_best(),
    )


def battle_tree() -> Node:
    """It plays the arena's prize, and goes for the paint of the crew that it has to beat."""
    return battler(
        "ace",
        [
            ContestThePrize(early_s=7.0),
            While(is_empty_handed, FetchABox(within_m=26.0)),
            SeekFloor(spread=0.8),
        ],
        [
            *items_to(Purpose.DEFEND, Purpose.ATTACK, Purpose.PAINT, Purpose.SPEED_UP),
            UseWhateverItHolds(after_seconds=7),
        ],
    )


PERSONALITY = Personality(
    tr_later("ace"),
    tree,
    LaneWeights(karts=9.0, habit_m=0.3),
    gains_skill=0.6,
    sheds_skill=1.6,
    battle_tree=battle_tree,
    taste=FloorTaste(bare=0.9, rivals=1.1, strongest_rivals=1.9),
)
