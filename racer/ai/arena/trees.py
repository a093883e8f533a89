"""The subtrees that every personality's battle tree shares."""

from racer.ai.arena.nodes import FetchABox, HopWhatSweepsTheFloor, SeekFloor
from racer.ai.arena.recovery import TurnToOpenFloor, is_cornered
from racer.ai.nodes import item_use
from racer.ai.nodes.goals import is_empty_handed
from racer.ai.nodes.recovery import last_resorts
from racer.ai.nodes.stunts import DoATrick, TimeTheStart, is_on_the_grid
from racer.ai.tree import FirstOf, Node, Once, Together, While
from racer.sim.items import BATTLE_ITEMS
from racer.sim.items.moments import Purpose


def battler(name: str, where_to_go: list[Node], what_to_use: list[Node]) -> Node:
    """The top of every battle tree: start, recover if need be, and otherwise paint by these choices."""
    return FirstOf(
        name,
        While(is_on_the_grid, TimeTheStart()),
        FirstOf("recover", *last_resorts(), Once(is_cornered, TurnToOpenFloor())),
        Together(
            "battle",
            FirstOf("where to go", *where_to_go),
            While(item_use.is_holding_an_item, FirstOf("what to use", *what_to_use)),
            DoATrick(),
            HopWhatSweepsTheFloor(),
        ),
    )


def items_to(*purposes: Purpose) -> list[Node]:
    return [node for purpose in purposes for node in item_use.moments_to(purpose, BATTLE_ITEMS)]


def any_battler() -> Node:
    """For a personality that has no battle tree of its own."""
    return battler(
        "battler",
        [While(is_empty_handed, FetchABox(within_m=25.0)), SeekFloor()],
        [*items_to(*Purpose), item_use.UseWhateverItHolds(after_seconds=5)],
    )
