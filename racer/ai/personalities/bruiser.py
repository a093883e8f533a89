"""Bruiser wants a fight: it barges, blocks, wrecks your stripe, and fires whatever it picks up."""

from racer.ai.arena.blackboard import FloorTaste
from racer.ai.arena.nodes import (
    ContestThePrize,
    FetchABox,
    HuntARival,
    SeekFloor,
    is_armed,
    is_charged_to_ram,
)
from racer.ai.arena.trees import battler, items_to
from racer.ai.nodes.goals import SeekABox, SeekAPad, TakeAShortcut, is_empty_handed
from racer.ai.nodes.item_use import UseWhateverItHolds
from racer.ai.nodes.paint import PlayThePaint, is_in_full_flow
from racer.ai.nodes.racecraft import Barge, Block, Slipstream, is_safe_to_fight
from racer.ai.personality import Personality, attack, racer, what_to_go_for, what_to_use
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import Cooldown, FirstOf, Node, While
from racer.language import tr_later
from racer.sim.items.moments import Purpose
from racer.sim.tuning import ticks


def tree() -> Node:
    fight = Cooldown(FirstOf("fight", Barge(), Block()), run_ticks=ticks(2), rest_ticks=ticks(2.5))
    return racer(
        "bruiser",
        TakeAShortcut(nerve=0.85),
        what_to_go_for(
            While(is_empty_handed, SeekABox(detour_m=4.0)),
            While(is_in_full_flow, PlayThePaint(riding=1.0, stealing=1.5)),
            While(is_safe_to_fight, fight),
            SeekAPad(detour_m=1.0),
            PlayThePaint(riding=0.9, stealing=1.8),
            Slipstream(),
        ),
        what_to_use(attack(), UseWhateverItHolds(after_seconds=0.5)),
    )


def battle_tree() -> Node:
    """It hunts: with whatever it holds, or with the boost from a drift."""
    hunt = FirstOf(
        "hunt",
        While(is_armed, HuntARival(within_m=45.0)),
        While(is_charged_to_ram, HuntARival(within_m=28.0)),
    )
    return battler(
        "bruiser",
        [
            Cooldown(hunt, run_ticks=ticks(3), rest_ticks=ticks(3)),
            ContestThePrize(early_s=4.0),
            While(is_empty_handed, FetchABox(within_m=34.0)),
            SeekFloor(spread=0.4),
        ],
        [*items_to(Purpose.ATTACK, Purpose.DEFEND), UseWhateverItHolds(after_seconds=2.5)],
    )


PERSONALITY = Personality(
    tr_later("bruiser"),
    tree,
    LaneWeights(karts=3.0),
    battle_tree=battle_tree,
    taste=FloorTaste(bare=0.8, rivals=1.4, strongest_rivals=1.4),
)
