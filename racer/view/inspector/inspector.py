"""Shows an AI's mind: marks in the world, and its tree and blackboard in a panel."""

from collections.abc import Mapping

from direct.showbase.ShowBase import ShowBase

from racer.ai.mind import Mind
from racer.view.inspector.marks import Marks
from racer.view.inspector.panel import Panel


class Inspector:
    def __init__(self, base: ShowBase, key_labels: Mapping[str, str]) -> None:
        self._marks = Marks(base.render)
        self._panel = Panel(base, key_labels)

    def show(self, mind: Mind | None, tick: int, frozen: bool) -> None:
        """With no mind, the chosen kart is a person's."""
        self._marks.show(mind)
        self._panel.show(mind, tick, frozen)

    def destroy(self) -> None:
        self._marks.destroy()
        self._panel.destroy()
