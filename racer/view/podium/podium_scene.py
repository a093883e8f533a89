"""Third, second and first drop onto their tins, and the trophy comes down, while the camera closes in."""

import math
import random
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import NodePath, Point3, Vec3

from racer.geometry import clamp, lerp
from racer.session.celebration import Celebration
from racer.sim.entrant import Entrant
from racer.track.track import Track
from racer.view import style
from racer.view.cameras.watching.shot import CameraShot
from racer.view.colours import PAINT
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite
from racer.view.karts.driver import cheer, sulk
from racer.view.karts.rig import Rig
from racer.view.motion import pop_in, smoothstep, wobble
from racer.view.podium.tins import RADIUS_M, make_tin
from racer.view.podium.trophy import make_trophy
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.shapes import make_glossy, soft_shadow

LANDS_AT_S = (2.3, 1.4, 0.7)  # by place
_STEPS = ((0.0, 2.0), (-3.3, 1.45), (3.3, 1.05))  # each place's metres across and up
_BEFORE_THE_LINE_M = 45.0  # from where the gantry is no taller than the winner
_FALL_S, _FALL_M = 0.45, 9.0
# Where a crew's first karts stand on their tin, and their scale.
_HUDDLES = (
    ([(0.0, 0.0)], 1.2),
    ([(-0.72, 0.0), (0.72, 0.0)], 0.85),
    ([(0.0, -0.55), (-0.88, 0.42), (0.88, 0.42)], 0.75),
)
_BESIDE = ((4.5, -2.3, 135.0), (-4.5, -2.3, 225.0), (5.9, -0.3, 125.0), (-5.9, -0.3, 235.0))  # x, y, heading
_CLOSES_IN_S, _NARROWEST_HALF_VIEW = 3.0, 0.74
_FLAKES_A_SECOND = {Celebration.WIN: 22, Celebration.PODIUM: 7}  # of each colour
_CONFETTI = ParticleKind(Sprite.PAPER, 4.0, (0.17, 0.17), gravity=4.5, drag=2.4, stretch=-1.0, spin=6.0)
_SPLASH = ParticleKind(Sprite.DROP, 0.75, (0.36, 0.16), gravity=18.0, drag=0.8, stretch=0.5)


class PodiumGuests(NamedTuple):
    """Who is at a podium."""

    steps: Sequence[Sequence[Entrant]]  # from first place, each all of one colour
    onlookers: Sequence[Entrant]  # players who have no step
    celebration: Celebration  # of the best player's result


class _Guest(NamedTuple):
    spot: NodePath
    rig: Rig
    lands_at: float | None  # an onlooker is there from the start


class PodiumScene:
    def __init__(self, scene: NodePath, renderer: Renderer, track: Track, placed: PodiumGuests) -> None:
        self._placed = placed
        self._scene = scene.attach_new_node("podium")
        self._spray = Spray(self._scene, renderer, random.Random(0))
        self._root = root = self._scene.attach_new_node("on the grid")
        here, behind = (Point3(*track.point(track.place_at(-_BEFORE_THE_LINE_M - it))) for it in (0.0, 10.0))
        self._rise = (behind.z - here.z) / 10.0
        root.set_pos(here)
        root.heads_up(Point3(here + (here - behind)), Vec3.up())
        self._guests: list[_Guest] = []
        for place, (crew, (x, top)) in enumerate(zip(placed.steps, _STEPS, strict=False), start=1):
            make_tin(root, place, top, crew[0].colour).set_x(x)
            spots, scale = _HUDDLES[min(len(crew), len(_HUDDLES)) - 1]
            for entrant, (across, back) in zip(crew, spots, strict=False):
                at = Point3(x + across, back, top)
                self._seat(entrant, at, 180.0 - 4.0 * x, scale, LANDS_AT_S[place - 1])
        for entrant, (x, y, heading) in zip(placed.onlookers, _BESIDE, strict=False):
            self._seat(entrant, Point3(x, y, -y * self._rise), heading, 0.85, None)
        self._trophy = make_trophy(1)
        self._trophy.reparent_to(root)
        self._trophy.set_color_scale(1.3, 1.3, 1.3, 1.0)
        make_glossy(self._trophy)
        self._seconds = 0.0

    def update(self, seconds: float) -> None:
        before, self._seconds = self._seconds, seconds
        self._spray.begin_frame(seconds, seconds - before)
        for number, (spot, rig, lands_at) in enumerate(self._guests):
            if lands_at is not None:
                style.show_if(spot, seconds > lands_at - _FALL_S)
                self._drop(rig, seconds - lands_at, number)
            elif self._placed.celebration is Celebration.BEATEN:
                sulk(rig, seconds)
        for crew, (x, top), when in zip(self._placed.steps, _STEPS, LANDS_AT_S, strict=False):
            if before < when <= seconds:
                self._splash(Point3(x, 0.0, top), crew[0].colour, when)
        won_s = seconds - LANDS_AT_S[0] - 0.3
        self._trophy.set_scale(1.1 * pop_in(max(won_s, 0.0) / 0.4) + 0.001)
        self._trophy.set_z(_STEPS[0][1] + 2.1 + 0.08 * math.sin(seconds * 2.0))
        if won_s > 0.0 and (flakes := _FLAKES_A_SECOND.get(self._placed.celebration)):
            for colour in PAINT:
                source = self._in_the_world(Point3(0.0, -1.0, 7.0))
                self._spray.stream(_CONFETTI, colour, flakes, source, STILL, 0.0, STILL, 16.0)
        self._spray.end_frame()

    def shot(self, aspect: float, is_still: bool) -> CameraShot:
        """A narrow window sees more sky, and never less of the podium."""
        near = 1.0 if is_still else smoothstep(self._seconds / _CLOSES_IN_S)
        sway = 0.0 if is_still else 1.2 * math.sin(self._seconds * 0.35)
        back_m = lerp(15.0, 10.8, near)
        eye = Point3(lerp(-3.0, 0.0, near) + sway, -back_m, lerp(5.5, 3.2, near) + back_m * self._rise)
        degrees = max(47.0, 2 * math.degrees(math.atan(_NARROWEST_HALF_VIEW / aspect)))
        return CameraShot(self._in_the_world(eye), self._in_the_world(Point3(0.0, 0.0, 2.45)), degrees)

    def destroy(self) -> None:
        self._scene.remove_node()

    def _seat(
        self, entrant: Entrant, at: Point3, heading: float, scale: float, lands_at: float | None
    ) -> None:
        spot = self._root.attach_new_node("guest")
        spot.set_pos_hpr_scale(at, Vec3(heading, 0.0, 0.0), Vec3(scale))
        rig = Rig(spot, entrant)
        rig.keep_full_detail()
        rig.root.set_color_scale(1.25, 1.25, 1.25, 1.0)  # the sun may be behind them
        soft_shadow(1.0, 1.2, 0.8).reparent_to(spot)
        self._guests.append(_Guest(spot, rig, lands_at))

    def _drop(self, rig: Rig, age: float, number: int) -> None:
        """`age` is the time since it landed."""
        falling = clamp(-age / _FALL_S, 0.0, 1.0)
        squash = 0.3 * wobble(age, 3.0, 6.0) if age > 0.0 else 0.0
        hop = 0.1 * abs(math.sin(age * 4.5)) if age > 0.0 else 0.0
        rig.root.set_z(_FALL_M * (1.0 - (1.0 - falling) ** 2) + hop)
        rig.root.set_scale(1.0 + squash / 2, 1.0 + squash / 2, 1.0 - squash)
        rig.root.set_h(12.0 * math.sin(age * 1.3 + number))
        cheer(rig, age + number)

    def _splash(self, middle: Point3, colour: int, when: float) -> None:
        for step in range(24):
            way = Vec3(math.cos(step * math.tau / 24), math.sin(step * math.tau / 24), 0.0)
            at, thrown = middle + way * RADIUS_M * 0.8, self._root.get_quat().xform(way) * 2.5 + Vec3.up() * 4
            self._spray.burst(_SPLASH, PAINT[colour], 1, when, self._in_the_world(at), STILL, thrown, 1.5)

    def _in_the_world(self, point: Point3) -> Point3:
        return self._scene.get_relative_point(self._root, point)
