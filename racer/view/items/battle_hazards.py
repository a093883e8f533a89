"""How the pogo springs, the ball bounds and the cloud rains."""

import math
from dataclasses import replace
from functools import cache

import numpy as np
from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import clamp
from racer.sim import tuning
from racer.sim.items import ball, cloud, pogo
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.view import style
from racer.view.colours import mixed
from racer.view.effects.paintwork import pale
from racer.view.effects.particles import ParticleKind
from racer.view.effects.splashes import throw_paint
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite
from racer.view.items.hazard_view import GROW_SECONDS, RING_LIFT_M, HazardView, squashed
from racer.view.motion import pop_in, smoothstep, wobble
from racer.view.rendering.shapes import lathe, lay_on_road, soft_shadow, strip_mark

_UP = Vec3.up()

_POGO_M = 2.0  # the length of the model
_POGO_GIRTH, _POGO_STRETCH = 1.25, 2.2
_RING_SIDES = 24
_RING_WALL_M, _RING_GLOW_M, _RING_WIDTH_M = 0.5, 2.2, 0.9
_RING_STEP_M = 2.6  # it follows a slope, but not up a wall or off an edge

_BALL_TURNS_A_SECOND = 1.6
_SQUASHED_SHARE = 0.16  # of a bounce, on each side of it
_DRIP = ParticleKind(Sprite.DROP, 0.4, (0.42, 0.18), gravity=24.0, stretch=0.6)

_CLOUD_SIZE = 0.85 * cloud.RADIUS_M
_CLEARING_S = 0.4
_RAIN_FROM_M, _RAIN_S = cloud.HEIGHT_M - 1.0, 0.4
_RAIN = ParticleKind(Sprite.DROP, _RAIN_S, (0.17, 0.2), drag=0.01, stretch=4.5)
_PATTER = ParticleKind(Sprite.DROP, 0.3, (0.3, 0.16), gravity=30.0, stretch=0.5)
_RAIN_STREAMS = 4


class PogoView(HazardView):
    """A ring shows where it will come down, and all that it will splash."""

    def __init__(self, parent: NodePath, hazard: Hazard, state: RaceState, spray: Spray) -> None:
        super().__init__(parent, hazard, state, spray)
        self._ring = NodePath("ring")
        self._rider = None if hazard.owner is None else state.karts[hazard.owner]
        self._mark.set_color_scale(*mixed(self._wake_colour, style.INK, 0.3), 1.0)
        paint, white = (*self._wake_colour, 0.95), (*style.WHITE, 0.95)
        haze = [(*self._wake_colour, 0.45), (*self._wake_colour, 0.0)]
        self._stripes = [
            [*haze[::-1], each, each, each, *haze] for each in (paint, white) * (_RING_SIDES // 2)
        ]

    def _make_mark(self) -> NodePath:
        return _bullseye()

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        room = max(position.z - self._ground.point(hazard.place)[2], 0.2)
        length = _POGO_M * (1.0 + _POGO_STRETCH * math.exp(-5.0 * age) + 0.35 * wobble(age, 3.5, 1.8))
        turn = math.degrees(hazard.heading) - 90.0, 0.0, 0.0
        self._model.set_pos_hpr_scale(
            position + _UP * 0.15, turn, (_POGO_GIRTH, _POGO_GIRTH, min(length, room) / _POGO_M)
        )
        if rider := self._rider:  # a film has a kart's velocity smoothly, and a hazard's only in steps
            velocity = Vec3(rider.vx, rider.vy, rider.vz)
        landing = self._landing(hazard, position, velocity)
        self._mark.set_pos(landing + _UP * RING_LIFT_M)
        self._lay_ring(hazard, landing, pogo.RADIUS_M * min(pop_in(age / (2 * GROW_SECONDS)), 1.0), age)

    def _landing(self, hazard: Hazard, position: Point3, velocity: Vec3) -> Point3:
        """Each guess at the height of the floor gives a better guess at where."""
        landing, apex = (
            Point3(*self._ground.point(hazard.place)),
            max(velocity.z, 0.0) ** 2 / tuning.GRAVITY / 2,
        )
        for _ in range(2):
            drop = max(position.z - landing.z + velocity.z**2 / tuning.GRAVITY / 2, 0.0)
            seconds = max(velocity.z / tuning.GRAVITY + math.sqrt(2 * drop / tuning.GRAVITY), 0.0)
            ahead, place = position + velocity * seconds, replace(hazard.place)
            self._ground.follow(place, ahead.x, ahead.y, position.z + apex + tuning.RIDE_HEIGHT)
            self._ground.keep_clear_of_walls(place, tuning.RADIUS)
            landing = Point3(*self._ground.point(place))
        return landing

    def _lay_ring(self, hazard: Hazard, middle: Point3, radius: float, age: float) -> None:
        angles = np.linspace(0.0, math.tau, _RING_SIDES + 1) + 0.6 * age
        outward = np.column_stack([np.cos(angles), np.sin(angles), np.zeros(len(angles))])
        edge, place = tuple(middle) + outward * radius, replace(hazard.place)
        for point in edge:
            self._ground.follow(place, point[0], point[1], middle.z + _RING_STEP_M)
            rise = self._ground.point(place)[2] - middle.z
            point[2] += RING_LIFT_M + (rise if abs(rise) < _RING_STEP_M else 0.0)
        rises = (0.0, _RING_WALL_M, _RING_WALL_M, _RING_GLOW_M)
        rows = [edge - outward * inset for inset in (0.4 * radius, _RING_WIDTH_M, _RING_WIDTH_M)]
        rows += [edge + np.array([0.0, 0.0, rise]) for rise in rises]
        self._ring.remove_node()
        self._ring = strip_mark(np.stack(rows, axis=1), self._stripes)
        self._ring.reparent_to(self.root)


class BallView(HazardView):
    def _make_mark(self) -> NodePath:
        return soft_shadow(1.3 * ball.RADIUS_M, 1.3 * ball.RADIUS_M, 0.8)

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        up = self._lay_mark(hazard, position, 0.0)
        bounce_s = ball.BOUNCE_TICKS * DT
        bounces, since = divmod(age, bounce_s)
        from_a_bounce = min(since, bounce_s - since) / bounce_s
        squash = 0.45 * max(0.0, 1.0 - from_a_bounce / _SQUASHED_SHARE) - 0.1
        self._model.set_pos_hpr_scale(
            position - _UP * (ball.RADIUS_M * squash),
            (math.degrees(hazard.heading) - 90.0, 0.0, 0.0),
            squashed(ball.RADIUS_M * pop_in(age / GROW_SECONDS), squash),
        )
        self._shape.set_p(-360.0 * _BALL_TURNS_A_SECOND * age % 360.0)
        self._spray.stream(_DRIP, self._wake_colour, 30, position, velocity, 0.6, _UP * 3.0, 4.0)
        if bounces >= 1 and since < self._spray.elapsed:
            at = self._mark.get_pos() - Vec3(velocity.xy, 0.0) * since
            throw_paint(self._spray, self._wake_colour, self._spray.now - since, at, ball.SPLAT_M, up)


class CloudView(HazardView):
    def __init__(self, parent: NodePath, hazard: Hazard, state: RaceState, spray: Spray) -> None:
        super().__init__(parent, hazard, state, spray)
        self._downpour = _downpour().copy_to(self.root)
        self._downpour.set_color_scale(*self._wake_colour, 1.0)
        self._tints = self._wake_colour, pale(self._wake_colour), mixed(self._wake_colour, style.INK, 0.25)

    def _make_mark(self) -> NodePath:
        return soft_shadow(1.15 * cloud.RADIUS_M, 1.15 * cloud.RADIUS_M, 0.45)

    def update(self, hazard: Hazard, position: Point3, velocity: Vec3, age: float) -> None:
        rise_s = cloud.RISE_TICKS * DT
        size = 0.12 + 0.88 * smoothstep(age / rise_s)
        size *= pop_in((self.kind.lifetime_ticks * DT - age) / _CLEARING_S)
        self._lay_mark(hazard, position, 0.0)
        self._mark.set_scale(size)
        heading = math.degrees(hazard.heading) - 90.0
        self._model.set_pos_hpr_scale(
            position,
            (heading + 8.0 * math.sin(age * 1.7), -8.0, 4.0 * math.sin(age * 2.3)),
            squashed(_CLOUD_SIZE * size, 0.08 + 0.05 * math.sin(age * 7.0)),
        )
        fallen = clamp((age - rise_s) / _RAIN_S + 1.0, 0.0, 1.0)
        style.show_if(self._downpour, fallen)
        if fallen:
            self._downpour.set_pos(position)
            self._downpour.set_scale(size, size, max(position.z - self._mark.get_z(), 0.1) * fallen)
            self._rain(position, velocity, size, has_landed=fallen == 1.0)

    def _rain(self, position: Point3, velocity: Vec3, size: float, has_landed: bool) -> None:
        spray, fall = self._spray, _UP * (-_RAIN_FROM_M / _RAIN_S)
        for number in range(_RAIN_STREAMS):
            bearing, far = math.tau * spray.random(), cloud.RADIUS_M * size * math.sqrt(spray.random())
            aside, tint = Vec3(math.cos(bearing), math.sin(bearing), 0.0) * far, self._tints[number % 3]
            source = position + aside * 0.7 - _UP * (cloud.HEIGHT_M - _RAIN_FROM_M)
            spray.stream(_RAIN, tint, 38, source, velocity, 1.0, fall + aside * (0.3 / _RAIN_S), 1.5)
            if has_landed:
                spray.stream(_PATTER, tint, 12, self._mark.get_pos() + aside, STILL, 0.0, _UP * 4.5, 2.0)


@cache
def _bullseye() -> NodePath:
    rings = [(1.9, 0.0), (1.4, 0.0), (1.4, 0.0), (0.7, 0.0), (0.7, 0.0), (0.0, 0.0)]
    bullseye = lathe(rings, [(*style.WHITE, alpha) for alpha in (0.9, 0.9, 0.0, 0.0, 0.9, 0.9)], sides=20)
    lay_on_road(bullseye)
    return bullseye


@cache
def _downpour() -> NodePath:
    """A haze that hangs a metre down, to be stretched to the floor and tinted. Drops vanish at a distance."""
    profile = [(cloud.RADIUS_M - cloud.DROP_M / 2, -1.0), (0.6 * cloud.RADIUS_M, -0.1)]
    haze = lathe(profile, [(*style.WHITE, 0.05), (*style.WHITE, 0.42)], sides=14)
    lay_on_road(haze)
    return haze
