"""Puddles, marbles, darts and bombs on the track, and the ring that shows where a bomb will land."""

import math

from panda3d.core import NodePath, Point3

from racer.sim import tuning
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import Item
from racer.track.track import Track
from racer.view import style
from racer.view.colours import PAINT
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import Spray
from racer.view.effects.sprites import Sprite
from racer.view.karts.rig import load_painted
from racer.view.motion import pop_in, road_normal, stand
from racer.view.rendering.shapes import lathe, lay_on_road, soft_shadow

_PUDDLE_LIFT_M = 0.03
_RING_LIFT_M, _RING_WALL_M, _RING_GLOW_M = 0.12, 0.45, 3.0
_GROW_SECONDS = 0.2
_DART_SCALE = 1.2  # it is thin, and has to be seen coming
_WAKE = ParticleKind(Sprite.GLOW, 0.3, (0.9, 0.2), alpha=0.7)


class Hazards:
    def __init__(self, parent: NodePath, state: RaceState, spray: Spray) -> None:
        self._state = state
        self._spray = spray
        self._root = parent.attach_new_node("hazards")
        self._shadow = soft_shadow(0.8, 0.8, 0.8)
        self._target = _make_target()
        self._views: dict[int, _HazardView] = {}
        self._before: dict[int, tuple[float, float, float]] = {}
        self._latest: dict[int, tuple[float, float, float]] = {}

    def on_tick(self) -> None:
        self._before = self._latest
        self._latest = {hazard.id: (hazard.x, hazard.y, hazard.z) for hazard in self._state.hazards}

    def update(self, blend: float) -> None:
        for gone in self._views.keys() - self._latest.keys():
            self._views.pop(gone).root.remove_node()
        for hazard in self._state.hazards:
            age = (hazard.age_ticks - 1 + blend) * tuning.DT
            view = self._views.get(hazard.id)
            if view is None:
                mark = self._target if hazard.item is Item.PAINT_BOMB else self._shadow
                colour = self._state.karts[hazard.owner].entrant.colour
                view = self._views[hazard.id] = _HazardView(
                    self._root, hazard, colour, mark, self._state.track
                )
            if hazard.item is Item.PUDDLE:
                view.spread(age)
                continue
            latest = Point3(hazard.x, hazard.y, hazard.z)
            step = latest - Point3(*self._before.get(hazard.id, latest))
            position = latest - step * (1.0 - blend)
            view.fly(position, age)
            self._spray.stream(_WAKE, view.wake_colour, 110, position, step / tuning.DT, 0.0)


class _HazardView:
    def __init__(self, parent: NodePath, hazard: Hazard, colour: int, mark: NodePath, track: Track) -> None:
        self._hazard = hazard
        self._track = track
        self.wake_colour = style.WHITE if hazard.item is Item.MARBLE else PAINT[colour]
        self.root = parent.attach_new_node("hazard")
        self._model = load_painted(f"items/{hazard.item}", colour)
        self._model.reparent_to(self.root)
        self._mark = mark.copy_to(self.root)
        if hazard.item is Item.PUDDLE:
            self._mark.hide()
            spot = Point3(hazard.x, hazard.y, hazard.z + _PUDDLE_LIFT_M)
            stand(self._model, spot, hazard.heading, road_normal(track, hazard.place))

    def spread(self, age: float) -> None:
        if self._model.get_sx() != (size := pop_in(age / _GROW_SECONDS)):
            self._model.set_scale(size)

    def fly(self, position: Point3, age: float) -> None:
        hazard = self._hazard
        facing, turned = math.degrees(hazard.heading) - 90.0, age * 720.0 % 360.0
        under = Point3(*self._track.point(hazard.place))
        if hazard.item is Item.PAINT_BOMB:
            self._model.set_pos_hpr(position, (facing, -turned, 20.0))
            under.z += _RING_LIFT_M
            self._mark.set_scale(pop_in(age / _GROW_SECONDS))
            # The inner disc fills the ring as the bomb comes down.
            self._mark.get_child(0).set_scale(max(age / (tuning.BOMB_FLIGHT_TICKS * tuning.DT), 0.01))
        else:
            under.x, under.y = position.x, position.y
            if hazard.item is Item.MARBLE:
                self._model.set_pos_hpr(position, (facing, -turned * 2, 0.0))
            else:
                self._model.set_pos_hpr_scale(position, (facing, 0.0, turned), (_DART_SCALE,) * 3)
        stand(self._mark, under, age, road_normal(self._track, hazard.place))


def _make_target() -> NodePath:
    target, radius = NodePath("target"), tuning.BOMB_RADIUS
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
