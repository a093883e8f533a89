"""Watches a tree from outside, so that nodes carry no debugging code and an unwatched tree pays nothing."""

from typing import NamedTuple, Protocol

from racer.ai.blackboard import Blackboard
from racer.ai.intent import Intent
from racer.ai.tree import Node, Status


class TraceRow(NamedTuple):
    depth: int
    name: str
    status: Status | None  # None if the last tick never reached it


class HasATree(Protocol):
    tree: Node


class _Watched(Node):
    """Stands in a node's place, and notes what it answers."""

    def __init__(self, node: Node, answers: dict[Node, Status], is_root: bool = False) -> None:
        self._node, self._answers, self._is_root = node, answers, is_root

    def tick(self, board: Blackboard, intent: Intent) -> Status:
        if self._is_root:
            self._answers.clear()
        self._answers[self._node] = status = self._node.tick(board, intent)
        return status

    def halt(self) -> None:
        self._node.halt()


class Tracer:
    def __init__(self, driver: HasATree) -> None:
        self._driver, self._root = driver, driver.tree
        self._answers: dict[Node, Status] = {}
        self._nodes = list(self._root.walk())
        self._own_children = {node: node.children for _, node in self._nodes}
        for node, children in self._own_children.items():
            node.children = tuple(_Watched(child, self._answers) for child in children)
        driver.tree = _Watched(self._root, self._answers, is_root=True)

    def rows(self) -> list[TraceRow]:
        return [TraceRow(depth, node.name, self._answers.get(node)) for depth, node in self._nodes]

    def detach(self) -> None:
        self._driver.tree = self._root
        for node, children in self._own_children.items():
            node.children = children
