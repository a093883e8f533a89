"""Painter wants colour: it drifts every bend, and will cross the road for a stripe of its own."""

from racer.ai.arena.blackboard import FloorTaste
from racer.ai.arena.nodes import (
    ContestThePrize,
    DefendTheFloor,
    FetchABox,
    SeekFloor,
)
from racer.ai.arena.trees import battler, items_to
from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut, is_empty_handed
from racer.ai.nodes.item_use import UseWhateverItHolds
from racer.ai.nodes.paint import PlayThePaint, is_in_full_flow
from racer.ai.nodes.racecraft import Overtake
from racer.ai.nodes.stunts import DriftEveryBend
from racer.ai.personality import Personality, defend, paint, racer, speed_up, what_to_go_for, what_to_use
from racer.ai.tree import Node, While
from racer.language import tr_later
from racer.sim.items.moments import Purpose


def tree() -> Node:
    return racer(
        "painter",
        DriftEveryBend(),
        TakeAShortcut(nerve=0.75),
        what_to_go_for(
            While(is_in_full_flow, PlayThePaint(riding=1.6, stealing=0.5)),
            While(is_empty_handed, SeekABox(detour_m=1.0)),
            SeekAPad(detour_m=1.0),
            PlayThePaint(riding=1.4, stealing=1.0),
            Overtake(),
        ),
        what_to_use(defend(), paint(), speed_up(), UseWhateverItHolds(after_seconds=6)),
    )


def battle_tree() -> Node:
    """It loves bare floor, is in no hurry to get anywhere, and comes back to mend what its crew has lost."""
    return battler(
        "painter",
        [
            While(is_empty_handed, FetchABox(within_m=18.0)),
            ContestThePrize(early_s=5.0),
            DefendTheFloor(within_m=40.0),
            SeekFloor(haste=0.7),
        ],
        [*items_to(Purpose.DEFEND, Purpose.PAINT, Purpose.SPEED_UP), UseWhateverItHolds(after_seconds=4)],
    )


PERSONALITY = Personality(
    tr_later("painter"),
    tree,
    gains_skill=1.25,
    battle_tree=battle_tree,
    taste=FloorTaste(bare=1.3, rivals=1.1, strongest_rivals=1.2),
)
