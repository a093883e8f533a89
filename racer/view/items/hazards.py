"""The hazards on the track, and the ring that shows where one will burst."""

import math

from panda3d.core import NodePath, Point3

from racer.sim import tuning
from racer.sim.hazards.table import HAZARDS
from racer.sim.state import Hazard, RaceState
from racer.view import style
from racer.view.colours import PAINT, Colour, rgb
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.karts.rig import load_painted
from racer.view.motion import pop_in, stand
from racer.view.rendering.models import load_model
from racer.view.rendering.shapes import lathe, lay_on_road, soft_shadow
from racer.view.road_surroundings import road_normal

_FLAT_LIFT_M = 0.03
_RING_LIFT_M, _RING_WALL_M, _RING_GLOW_M = 0.12, 0.45, 3.0
_GROW_SECONDS = 0.2
_WAKE = ParticleKind(Sprite.GLOW, 0.3, (0.9, 0.2), alpha=0.7)


_Identity = tuple[int, str, int | None]


def _identity(hazard: Hazard) -> _Identity:
    """More than its id, which a race that has been put back may give to another."""
    return hazard.id, hazard.kind, hazard.owner


def colour_of(wanted: str | None, owner: int | None, state: RaceState) -> Colour:
    """One of a `HazardLook`'s colours."""
    if wanted:
        return rgb(wanted)
    return style.WHITE if owner is None else PAINT[state.karts[owner].entrant.colour]


class Hazards:
    def __init__(self, parent: NodePath, state: RaceState, spray: Spray) -> None:
        self._state = state
        self._spray = spray
        self._root = parent.attach_new_node("hazards")
        self._shadow = soft_shadow(0.8, 0.8, 0.8)
        self._targets = {name: _make_target(kind.blast_m) for name, kind in HAZARDS.items() if kind.blast_m}
        self._views: dict[_Identity, _HazardView] = {}
        self._before: dict[int, tuple[float, float, float]] = {}
        self._latest: dict[int, tuple[float, float, float]] = {}

    def on_tick(self) -> None:
        self._before = self._latest
        self._latest = {hazard.id: (hazard.x, hazard.y, hazard.z) for hazard in self._state.hazards}

    def update(self, blend: float) -> None:
        for gone in self._views.keys() - {_identity(hazard) for hazard in self._state.hazards}:
            self._views.pop(gone).root.remove_node()
        for hazard in self._state.hazards:
            age = (hazard.age_ticks - 1 + blend) * tuning.DT
            view = self._views.get(_identity(hazard))
            if view is None:
                mark = self._targets.get(hazard.kind, self._shadow)
                view = self._views[_identity(hazard)] = _HazardView(self._root, hazard, mark, self._state)
            if view.kind.lies_flat:
                view.spread(hazard, age)
                continue
            latest = Point3(hazard.x, hazard.y, hazard.z)
            step = latest - Point3(*self._before.get(hazard.id, latest))
            position = latest - step * (1.0 - blend)
            view.fly(hazard, position, age)
            self._spray.stream(_WAKE, view.wake_colour, 110, position, step / tuning.DT, 0.0)


class _HazardView:
    def __init__(self, parent: NodePath, hazard: Hazard, mark: NodePath, state: RaceState) -> None:
        self.kind = kind = HAZARDS[hazard.kind]
        self._track = state.track
        self.wake_colour = colour_of(kind.look.wake, hazard.owner, state)
        self.root = parent.attach_new_node("hazard")
        model, owner = f"items/{kind.name}", hazard.owner
        self._model = (
            load_model(model) if owner is None else load_painted(model, state.karts[owner].entrant.colour)
        )
        self._model.reparent_to(self.root)
        self._mark = mark.copy_to(self.root)
        if kind.lies_flat:
            self._mark.hide()
        self._lies_at = Point3(math.inf)

    def spread(self, hazard: Hazard, age: float) -> None:
        if (spot := Point3(hazard.x, hazard.y, hazard.z + _FLAT_LIFT_M)) != self._lies_at:
            self._lies_at = spot
            stand(self._model, spot, hazard.heading, road_normal(self._track, hazard.place))
        if self._model.get_sx() != (size := self.kind.look.scale * pop_in(age / _GROW_SECONDS)):
            self._model.set_scale(size)

    def fly(self, hazard: Hazard, position: Point3, age: float) -> None:
        look, turned = self.kind.look, age * 720.0 % 360.0
        turn = (
            math.degrees(hazard.heading) - 90.0,
            -turned * look.tumbles,
            look.lean_degrees + turned * look.twirls,
        )
        self._model.set_pos_hpr_scale(position, turn, (look.scale,) * 3)
        under = Point3(*self._track.point(hazard.place))
        if self.kind.blast_m:
            under.z += _RING_LIFT_M
            self._mark.set_scale(pop_in(age / _GROW_SECONDS))
            # The inner disc fills the ring as its time runs out.
            self._mark.get_child(0).set_scale(max(age / (self.kind.lifetime_ticks * tuning.DT), 0.01))
        else:
            under.x, under.y = position.x, position.y
        stand(self._mark, under, age, road_normal(self._track, hazard.place))


def _make_target(radius: float) -> NodePath:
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
