"""Magpie wants shiny things: it crosses the road for every box and pad, and hoards for the last lap."""

from racer.ai.arena.nodes import (
    ContestThePrize,
    FetchABox,
    SeekFloor,
    is_the_last_stretch,
)
from racer.ai.arena.trees import battler, items_to
from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut
from racer.ai.nodes.item_use import UseWhateverItHolds, is_fully_loaded, is_on_the_last_lap, moments_to
from racer.ai.nodes.paint import PlayThePaint
from racer.ai.nodes.racecraft import Overtake
from racer.ai.personality import (
    Personality,
    attack,
    defend,
    paint,
    racer,
    speed_up,
    what_to_go_for,
    what_to_use,
)
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import FirstOf, Node, While
from racer.language import tr_later
from racer.sim.items.moments import Purpose


def tree() -> Node:
    def spend(name: str, patience_s: float) -> Node:
        return FirstOf(name, speed_up(), attack(), paint(), UseWhateverItHolds(after_seconds=patience_s))

    return racer(
        "magpie",
        TakeAShortcut(nerve=0.85),
        what_to_go_for(
            SeekABox(detour_m=12.0),
            SeekAPad(detour_m=12.0),
            PlayThePaint(riding=1.0, stealing=0.0),  # only what glints
            Overtake(),
        ),
        what_to_use(
            defend(),
            *moments_to(Purpose.CROSS_ROUGH_GROUND),
            While(is_on_the_last_lap, spend("spend the hoard", patience_s=6)),
            While(is_fully_loaded, spend("make room", patience_s=8)),
        ),
    )


def battle_tree() -> Node:
    """It goes from box to box, and keeps a full hand for the last stretch."""

    def spend(name: str, patience_s: float) -> Node:
        moments = items_to(Purpose.PAINT, Purpose.ATTACK, Purpose.SPEED_UP)
        return FirstOf(name, *moments, UseWhateverItHolds(after_seconds=patience_s))

    return battler(
        "magpie",
        [FetchABox(within_m=48.0), ContestThePrize(early_s=4.0), SeekFloor()],
        [
            *items_to(Purpose.DEFEND),
            While(is_the_last_stretch, spend("spend the hoard", patience_s=2)),
            While(is_fully_loaded, spend("make room", patience_s=3)),
        ],
    )


PERSONALITY = Personality(
    tr_later("magpie"),
    tree,
    LaneWeights(habit_m=1.4),
    gains_skill=1.6,
    sheds_skill=0.6,
    battle_tree=battle_tree,
)
