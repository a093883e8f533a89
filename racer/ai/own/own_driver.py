"""A driver that somebody wrote, as a rival. It is an AI like any other, with a tree of their making."""

from collections.abc import Callable
from dataclasses import dataclass

from racer.ai.arena.trees import any_battler
from racer.ai.own.nodes import Drive, TakeTheWheel, name_of
from racer.ai.personality import Personality
from racer.ai.pilot.lanes import LaneWeights
from racer.ai.tree import Node
from racer.language import tr_later

HOME_MADE = tr_later("home-made")  # the name of its personality


@dataclass(frozen=True, eq=False)
class OwnDriver:
    name: str
    tree: Callable[[], Node]
    battle_tree: Callable[[], Node] = any_battler
    animal: str = "raccoon"
    kart: str = "medium"
    line = None

    @classmethod
    def of(cls, function: Drive) -> "OwnDriver":
        def tree() -> Node:
            return TakeTheWheel(function)

        return cls(name_of(function), tree, tree)

    def personality(self) -> Personality:
        return Personality(HOME_MADE, self.tree, LaneWeights(habit_m=0.0), battle_tree=self.battle_tree)
