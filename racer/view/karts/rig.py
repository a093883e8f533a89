"""A kart and its driver put together from their models, with handles on the parts that move."""

from functools import lru_cache, partial

from panda3d.core import LODNode, NodePath

from racer.sim.entrant import Entrant
from racer.sim.setup import MAX_KARTS
from racer.view.colours import PAINT, Colour, linear
from racer.view.karts.dressing import dress
from racer.view.karts.simplify import coarsen, simplified
from racer.view.rendering.models import load_model

_FULL_DETAIL_M = 20.0
BEYOND_OWN_KART_M = 9.0  # a camera's own kart is nearer than this
_COARSE_BELOW_DETAIL, _COARSE_CELL_M = 0.35, 0.09
_EXHAUSTS_M = 40.0
_COPIES = ((30.0, 0.085), (60.0, 0.15), (130.0, 0.25), (320.0, 0.42))  # to what distance; its cells


def load_painted(name: str, colour: int) -> NodePath:
    return _painted(name, PAINT[colour])


def _painted(name: str, paint: Colour) -> NodePath:
    model = load_model(name)
    for part in model.find_all_matches("**/paint"):
        part.set_color_scale(*linear(paint), 1.0)
    return model


class Rig:
    def __init__(self, parent: NodePath, entrant: Entrant, detail: float | None = None) -> None:
        """With a `detail`, each camera sees the copy that suits its distance, and those distances are scaled.

        Without, there is only the whole model.
        """
        self._by_distance = LODNode("by distance")
        who = entrant.kart, entrant.animal, PAINT[entrant.colour], entrant.looks
        is_coarse = detail is not None and detail < _COARSE_BELOW_DETAIL
        self.near = NodePath(_coarse(*who).node().copy_subgraph()) if is_coarse else _assemble(*who)
        self.copies: list[NodePath] = []
        pipes = NodePath("exhausts")
        if detail is None:
            self.root = parent.attach_new_node("whole")
            self.near.reparent_to(self.root)
            pipes.reparent_to(self.root)
            self.moving_m = self.visible_m = _COPIES[-1][0]
        else:
            self.root = parent.attach_new_node(self._by_distance)
            self.moving_m = nearest = max(_FULL_DETAIL_M * detail, BEYOND_OWN_KART_M)
            self._add(self.near, 0.0, nearest)
            for copy, (reach, _) in zip(_copies(*who), _COPIES, strict=True):
                furthest = max(reach * detail, nearest)
                self.copies.append(self._add(NodePath(copy.node().make_copy()), nearest, furthest))
                nearest = furthest
            self.visible_m = nearest
            self._add(pipes, 0.0, _EXHAUSTS_M * detail)

        def part(name: str) -> NodePath:
            return self.near.find(f"**/{name}")

        self.front_wheels = (part("wheel_fl"), part("wheel_fr"))
        self.rear_wheels = (part("wheel_rl"), part("wheel_rr"))
        self.exhausts = (part("exhaust_l"), part("exhaust_r"))
        for exhaust in self.exhausts:
            exhaust.reparent_to(pipes)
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

    def keep_full_detail(self) -> None:
        """At any distance, and with its exhausts."""
        self._by_distance.set_lod_scale(0.0)

    def magnify(self, zoom: float) -> None:
        """Seen through a long lens, it has the detail of a kart that is so many times nearer."""
        self._by_distance.set_lod_scale(zoom**-2)

    def _add(self, model: NodePath, from_m: float, to_m: float) -> NodePath:
        self._by_distance.add_switch(to_m, from_m)
        model.reparent_to(self.root)
        return model


def _assemble(kart: str, animal: str, paint: Colour, looks: tuple[str, ...]) -> NodePath:
    model = _painted(f"karts/{kart}", paint)
    _painted(f"drivers/{animal}", paint).reparent_to(model.find("**/seat"))
    model.find("**/hat").wrt_reparent_to(model.find("**/head"))
    dress(model, looks, partial(_painted, paint=paint))
    return model


@lru_cache(maxsize=MAX_KARTS)
def _coarse(kart: str, animal: str, paint: Colour, looks: tuple[str, ...]) -> NodePath:
    model = _assemble(kart, animal, paint, ())
    coarsen(model, _COARSE_CELL_M)
    dress(model, looks, partial(_painted, paint=paint))  # they are too slender to be coarsened
    return model


@lru_cache(maxsize=MAX_KARTS)
def _copies(kart: str, animal: str, paint: Colour, looks: tuple[str, ...]) -> list[NodePath]:
    return simplified(_assemble(kart, animal, paint, looks), [cell_m for _, cell_m in _COPIES])
