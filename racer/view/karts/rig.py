"""A kart and its driver put together from their models, with handles on the parts that move."""

from functools import cache

from panda3d.core import LODNode, NodePath

from racer.sim.setup import Entrant
from racer.view.colours import PAINT, linear
from racer.view.karts.simplify import simplified
from racer.view.models import load_model

FULL_DETAIL_M = 26.0
VISIBLE_M = 320.0
_FAR_DETAIL_M = 0.21


def load_painted(name: str, colour: int) -> NodePath:
    model = load_model(name)
    for part in model.find_all_matches("**/paint"):
        part.set_color_scale(*linear(PAINT[colour]), 1.0)
    return model


class Rig:
    def __init__(self, parent: NodePath, entrant: Entrant, detail: float = 1.0) -> None:
        """Each camera sees the copy that suits its distance. Those distances are scaled by `detail`."""
        by_distance = LODNode("by distance")
        by_distance.add_switch(FULL_DETAIL_M * detail, 0.0)
        by_distance.add_switch(VISIBLE_M * detail, FULL_DETAIL_M * detail)
        self.root = parent.attach_new_node(by_distance)
        self.near = _assemble(entrant.kart, entrant.animal, entrant.colour)
        self.near.reparent_to(self.root)
        self.far = _far_copy(entrant.kart, entrant.animal, entrant.colour).copy_to(self.root)

        def part(name: str) -> NodePath:
            return self.near.find(f"**/{name}")

        self.front_wheels = (part("wheel_fl"), part("wheel_fr"))
        self.rear_wheels = (part("wheel_rl"), part("wheel_rr"))
        self.exhausts = (part("exhaust_l"), part("exhaust_r"))
        self.steering_wheel = part("steering_wheel")
        self.driver = part("seat")
        self.head = part("head")
        self.arms = (part("arm_l"), part("arm_r"))

        # Everything but the wheels rolls and dips on the springs.
        wheels = (*self.front_wheels, *self.rear_wheels)
        chassis = wheels[0].get_parent()
        sprung_parts = [child for child in chassis.get_children() if child not in wheels]
        self.sprung = chassis.attach_new_node("sprung")
        for child in sprung_parts:
            child.reparent_to(self.sprung)


def _assemble(kart: str, animal: str, colour: int) -> NodePath:
    model = load_painted(f"karts/{kart}", colour)
    load_painted(f"drivers/{animal}", colour).reparent_to(model.find("**/seat"))
    return model


@cache
def _far_copy(kart: str, animal: str, colour: int) -> NodePath:
    return simplified(_assemble(kart, animal, colour), _FAR_DETAIL_M)
