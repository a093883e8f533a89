"""A graphics driver compiles a shader when it first draws with it, which takes several frames' time.

Drawing a speck with each one during the countdown keeps that stutter out of the race.
"""

from panda3d.core import NodePath


class WarmUp:
    """Draws each child of a node for one frame. The first frame has none, so that it comes sooner."""

    def __init__(self, specks: NodePath) -> None:
        self._specks = specks
        self._waiting: list[NodePath | None] = [*specks.get_children(), None]
        specks.get_children().detach()

    def update(self) -> None:
        self._specks.get_children().detach()
        if self._waiting and (speck := self._waiting.pop()) is not None:
            speck.reparent_to(self._specks)

    def destroy(self) -> None:
        self._specks.remove_node()
