"""One hazard as it is drawn: flying, lobbed at a target or lying flat, as its kind says."""

import math
from functools import cache

from panda3d.core import NodePath, Point3, Vec3

from racer.sim import tuning
from racer.sim.hazards.table import HAZARDS
from racer.sim.state import Hazard, RaceState
from racer.view import style
from racer.view.colours import PAINT, Colour, rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.footing import normal_at
from racer.view.karts.rig import load_painted
from racer.view.motion import pop_in, stand
from racer.view.rendering.models import load_model
from racer.view.rendering.shapes import lathe, lay_on_road, soft_shadow

GROW_SECONDS = 0.2
RING_LIFT_M = 0.12
_FLAT_LIFT_M = 0.03
_RING_WALL_M, _RING_GLOW_M = 0.45, 3.0
_WAKE = ParticleKind(Sprite.GLOW, 0.3, (0.9, 0.2), alpha=0.7)


def colour_of(wanted: str | None, owner: int | None, state: RaceState) -> Colour:
    """One of a `HazardLook`'s colours."""
    if wanted:
        return rgb(wanted)
    return style.WHITE if owner is None else PAINT[state.karts[owner].entrant.colour]


def squashed(size: float, squash: float) -> Vec3:
    return Vec3(1.0 + squash / 2, 1.0 + squash / 2, 1.0 - squash) * size


class HazardView:
    def __init__(self, parent: NodePath, hazard: Hazard, state: RaceState, spray: Spray) -> None:
        self.kind = HAZARDS[hazard.kind]
        self._ground, self._spray = state.setup.ground, spray
        self._wake_colour = colour_of(self.kind.look.wake, hazard.owner, state)
        self.root = parent.attach_new_node("hazard")
        self._model = self.root.attach_new_node("placed")
        model, owner = f"items/{hazard.kind}", hazard.owner
        self._shape = (
            load_model(model) if owner is None else load_painted(model, state.karts[owner].entrant.colour)
        )
        self._shape.reparent_to(self._model)
        self._mark = self._make_mark().copy_to(self.root)

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        """Those three are as of this frame, between two ticks."""
        raise NotImplementedError

    def _make_mark(self) -> NodePath:
        """What lies on the road under it."""
        return _shadow()

    def _lay_mark(self, hazard: Hazard, position: Point3, heading: float) -> Vec3:
        """Under that position. Gives the road's normal."""
        up = normal_at(self._ground, hazard.place)
        stand(self._mark, Point3(position.x, position.y, self._ground.point(hazard.place)[2]), heading, up)
        return up


class FlatView(HazardView):
    _lies_at = Point3(math.inf)

    def _make_mark(self) -> NodePath:
        return NodePath("no mark")

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        if (spot := Point3(hazard.x, hazard.y, hazard.z + _FLAT_LIFT_M)) != self._lies_at:
            self._lies_at = spot
            stand(self._model, spot, hazard.heading, normal_at(self._ground, hazard.place))
        if self._model.get_sx() != (size := self.kind.look.scale * pop_in(age / GROW_SECONDS)):
            self._model.set_scale(size)


class FlyingView(HazardView):
    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        look, turned = self.kind.look, age * 720.0 % 360.0
        turn = (
            math.degrees(hazard.heading) - 90.0,
            -turned * look.tumbles,
            look.lean_degrees + turned * look.twirls,
        )
        self._model.set_pos_hpr_scale(position, turn, (look.scale,) * 3)
        self._spray.stream(_WAKE, self._wake_colour, 110, position, velocity, 0.0)
        self._show_mark(hazard, position, age)

    def _show_mark(self, hazard: Hazard, position: Point3, age: float) -> None:
        self._lay_mark(hazard, position, age)


class BombView(FlyingView):
    """A ring shows where it will burst."""

    def _make_mark(self) -> NodePath:
        return _target(self.kind.blast_m)

    def _show_mark(self, hazard: Hazard, position: Point3, age: float) -> None:
        self._lay_mark(hazard, Point3(*self._ground.point(hazard.place)), age)
        self._mark.set_z(self._mark.get_z() + RING_LIFT_M)
        self._mark.set_scale(pop_in(age / GROW_SECONDS))
        # The inner disc fills the ring as its time runs out.
        self._mark.get_child(0).set_scale(max(age / (self.kind.lifetime_ticks * tuning.DT), 0.01))


@cache
def _shadow() -> NodePath:
    return soft_shadow(0.8, 0.8, 0.8)


@cache
def _target(radius: float) -> NodePath:
    target = NodePath("target")
    lathe([(radius, 0.0), (0.0, 0.0)], (*style.RED, 0.4), sides=32).reparent_to(target)
    # A flat ring is a sliver from a kart's height, so it has a low wall with a glow rising from it.
    glow = [(*style.RED, 0.6), (*style.RED, 0.0)]
    lathe([(radius, _RING_WALL_M), (radius, _RING_GLOW_M)], glow, sides=32).reparent_to(target)
    stripes = [[(*colour, 0.95)] for colour in (style.RED, style.RED, style.WHITE, style.WHITE)] * 8
    wall = [(radius, _RING_WALL_M), (radius, 0.0), (radius - 0.6, 0.0)]
    lathe(wall, stripes, sides=32).reparent_to(target)
    target.set_two_sided(True)
    lay_on_road(target)
    return target
