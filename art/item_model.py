"""What an item's model is made of."""

from dataclasses import dataclass

from art.shapes import NOTHING, Node, Shape
from art.toybox import baked


@dataclass(frozen=True)
class ItemModel:
    body: Shape
    paint: Shape = NOTHING  # takes its owner's colour
    rotor: Shape = NOTHING  # the game turns it about Z
    roughness: float = 0.3
    occluded: bool = True

    def nodes(self) -> list[Node]:
        parts = {"body": self.body, "paint": self.paint, "rotor": self.rotor}
        nodes = [Node(name, shape, roughness=self.roughness) for name, shape in parts.items() if shape]
        return baked(nodes, fixed=("body", "paint"), reach=0.2) if self.occluded else nodes
