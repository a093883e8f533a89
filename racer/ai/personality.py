"""What makes one rival unlike another, and the subtrees that they all share."""

from collections.abc import Callable
from dataclasses import dataclass, field

from racer.ai.arena.blackboard import FloorTaste
from racer.ai.arena.trees import any_battler
from racer.ai.nodes import item_use
from racer.ai.nodes.recovery import recover
from racer.ai.nodes.stunts import DoATrick, HopAPuddle, TimeTheStart, is_on_the_grid
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import FirstOf, Node, Together, While
from racer.sim.items.moments import Purpose


@dataclass(frozen=True)
class Personality:
    name: str  # marked with `tr_later`, since players see it too
    tree: Callable[[], Node]  # makes a fresh one for each kart, since nodes remember things
    lanes: LaneWeights = field(default_factory=LaneWeights)
    # How fast the director may raise and lower its skill, against a neutral driver's 1.
    gains_skill: float = 1.0
    sheds_skill: float = 1.0
    battle_tree: Callable[[], Node] = any_battler
    taste: FloorTaste = field(default_factory=FloorTaste)


def racer(name: str, *choices: Node) -> Node:
    """The top of every tree: start, recover if need be, and otherwise race by these choices."""
    return FirstOf(
        name,
        While(is_on_the_grid, TimeTheStart()),
        recover(),
        Together("race", *choices, DoATrick(), HopAPuddle()),
    )


def what_to_go_for(*goals: Node) -> Node:
    return FirstOf("what to go for", *goals)


def what_to_use(*moments: Node) -> Node:
    return While(item_use.is_holding_an_item, FirstOf("what to use", *moments))


def defend() -> Node:
    return While(item_use.is_under_attack, FirstOf("defend", *item_use.moments_to(Purpose.DEFEND)))


def attack() -> Node:
    return FirstOf("attack", *item_use.moments_to(Purpose.ATTACK))


def speed_up() -> Node:
    return FirstOf("speed up", *item_use.moments_to(Purpose.SPEED_UP))


def paint() -> Node:
    return FirstOf("paint", *item_use.moments_to(Purpose.PAINT))


def use_items_at_their_best() -> Node:
    return what_to_use(
        defend(),
        *item_use.moments_to(Purpose.CROSS_ROUGH_GROUND),
        item_use.SaveTurboForAShortcut(),
        speed_up(),
        attack(),
        paint(),
        item_use.MakeRoomForABox(),
    )


# Goes for nothing and takes no shortcut: for recording laps, and for measuring a kart or a track.
PLAIN = Personality("plain", lambda: racer("plain"), LaneWeights(habit_m=0.0))
