"""Watches a tree from outside, so that nodes carry no debugging code and an unwatched tree pays nothing."""

from typing import NamedTuple

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.tree import Node, Status


class TraceRow(NamedTuple):
    depth: int
    name: str
    status: Status | None  # None if the last tick never reached it


class Tracer:
    def __init__(self, root: Node) -> None:
        self._root = root
        self._answers: dict[Node, Status] = {}
        for _, node in root.walk():
            self._watch(node)

    def rows(self) -> list[TraceRow]:
        return [TraceRow(depth, node.name, self._answers.get(node)) for depth, node in self._root.walk()]

    def detach(self) -> None:
        for _, node in self._root.walk():
            del vars(node)["tick"]

    def _watch(self, node: Node) -> None:
        tick = node.tick

        def watched(board: Blackboard, intent: Intent) -> Status:
            if node is self._root:
                self._answers.clear()
            self._answers[node] = status = tick(board, intent)
            return status

        vars(node)["tick"] = watched
