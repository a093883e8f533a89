"""The crews side by side, leader first, each with its points. They have no places until one has scored."""

from collections.abc import Collection, Sequence

from panda3d.core import NodePath

from racer.language import ordinal
from racer.sim.crews import CrewScore
from racer.sim.entrant import Entrant
from racer.view import style
from racer.view.crews import crew_name, make_crew_badge

HEIGHT = 0.15
_GAP = 0.014


class CrewStrip:
    def __init__(self, parent: NodePath, width: float, here: Collection[Entrant]) -> None:
        """Its node's origin is the middle of its left end. The crews of the people `here` stand out."""
        self.node, self._width = parent.attach_new_node("crews"), width
        self._players_colours = {entrant.colour for entrant in here}
        self._shown: list[CrewScore] = []

    def show(self, crews: Sequence[CrewScore]) -> None:
        if list(crews) == self._shown:
            return
        self._shown = list(crews)
        self.node.get_children().detach()
        pitch = (self._width + _GAP) / len(crews)
        for column, crew in enumerate(crews):
            chip = self.node.attach_new_node("crew")
            chip.set_x(column * pitch)
            self._fill(chip, pitch - _GAP, crew, column + 1 if crews[0].points else None)

    def _fill(self, chip: NodePath, width: float, crew: CrewScore, place: int | None) -> None:
        own = crew.colour in self._players_colours
        backing, loud, quiet = (
            (style.GOLD, style.INK, style.SLATE) if own else (style.SLATE, style.CREAM, style.MIST)
        )
        style.make_panel(chip, width, HEIGHT, (width / 2, 0.0), backing, radius=0.05)
        style.make_disc(chip, 0.118, (0.075, 0.0))
        make_crew_badge(chip, crew.colour, 0.108, (0.075, 0.0))
        name, room = crew_name(crew.colour), width - 0.165
        label = f"{ordinal(place)} {name}" if place else name
        style.make_text(chip, label, 0.042, (0.148, 0.024), quiet, outlined=False, max_width=room)
        style.make_text(chip, str(crew.points), 0.082, (0.148, -0.052), loud, outlined=False, max_width=room)
