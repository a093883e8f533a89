"""Shows off a new track: the camera lifts from its grid and circles overhead while the lap is painted in."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3, ShaderInput, Vec2, Vec3

from racer.geometry import Floats, lerp
from racer.track.laps.waypoints import Waypoint
from racer.track.track import Track
from racer.view.colours import Colour
from racer.view.motion import smoothstep
from racer.view.open_land.paint import wet_stripe
from racer.view.rendering.renderer import Renderer
from racer.view.world import FAR_CLIP_M, World
from racer.view.world.themes import theme_of

_VIEW_DEGREES = 56.0  # from top to bottom
_RISE_SECONDS, _PAINT_SECONDS = 2.6, 3.2
_FIRST_DISTANCE_M, _FIRST_PITCH, _LAST_PITCH = 70.0, 0.62, 1.02
_ORBIT_RADIANS_A_SECOND = 0.09
_HAZE_LEFT = 0.2
_PIECES, _STRIPE_LIFT_M = 60, 0.7


class Reveal:
    def __init__(
        self,
        base: ShowBase,
        renderer: Renderer,
        world: World,
        track: Track,
        lap: Sequence[Waypoint],
        colour: Colour,
        still: bool,
    ) -> None:
        """`still` starts overhead and stays put."""
        self._base, self._renderer, self._world, self._still = base, renderer, world, still
        self._seconds = 0.0
        centre = track.lap.centre
        middle = (centre.min(axis=0) + centre.max(axis=0)) / 2
        self._start, self._middle = Point3(*centre[0]), Point3(*middle)
        self._heading = track.lap.sections[0].heading
        self._radius = float(np.linalg.norm(centre - middle, axis=1).max()) + 14.0
        self._root = base.render.attach_new_node("reveal")
        self._stripe = self._root.attach_new_node("lap")
        self._paint(
            np.array([(each.x, each.y, each.z + _STRIPE_LIFT_M) for each in (*lap, *lap[:2])]), colour
        )
        # Distance usually hides things, and from up here everything is distant.
        self._focus = self._root.attach_new_node("focus")
        base.cam.node().set_lod_center(self._focus)
        world.show_all_within(self._radius)
        self._lighting = lighting = theme_of(track.design).air.lighting
        renderer.set_lighting(replace(lighting, fog_density=lighting.fog_density * _HAZE_LEFT))
        base.render.set_shader_input(ShaderInput("sinking", Vec2(0, 0), 1))

    def update(self, dt: float, covered: float) -> None:
        """`covered` is how much of the window's right side something hides, in aspect2d's units."""
        self._seconds += dt
        moving = 0.0 if self._still else self._seconds
        risen = 1.0 if self._still else smoothstep(self._seconds / _RISE_SECONDS)
        for number, piece in enumerate(self._stripe.get_children()):
            if number / self._stripe.get_num_children() < self._seconds / _PAINT_SECONDS:
                piece.show()

        camera, aspect = self._base.cam, self._base.get_aspect_ratio()
        upward = math.tan(math.radians(_VIEW_DEGREES) / 2)
        lens = camera.node().get_lens()
        lens.set_fov(2 * math.degrees(math.atan(upward * aspect)), _VIEW_DEGREES)
        lens.set_near_far(8.0, 2 * FAR_CLIP_M)
        room = max(0.4, min(0.92, aspect - covered / 2))
        distance = lerp(_FIRST_DISTANCE_M, self._radius * (0.05 + 1 / (upward * room)), risen)
        yaw, pitch = self._heading + moving * _ORBIT_RADIANS_A_SECOND, lerp(_FIRST_PITCH, _LAST_PITCH, risen)
        focus = self._start + (self._middle - self._start) * risen
        aim = focus + Vec3(math.sin(yaw), -math.cos(yaw), 0.0) * (distance * upward * covered / 2)
        view = Vec3(math.cos(yaw) * math.cos(pitch), math.sin(yaw) * math.cos(pitch), -math.sin(pitch))
        camera.set_pos(self._root, aim - view * distance)
        camera.look_at(self._root, aim)
        self._focus.set_pos(focus)
        self._world.update(self._seconds, focus)
        self._renderer.update(focus)

    def destroy(self) -> None:
        self._base.cam.node().set_lod_center(NodePath())
        self._world.show_all_within(None)
        self._renderer.set_lighting(self._lighting)
        self._base.render.clear_shader_input("sinking")
        self._root.remove_node()

    def _paint(self, points: Floats, colour: Colour) -> None:
        half_width = 1.0 + self._radius / 250
        step = math.ceil(len(points) / _PIECES)
        for first in range(0, len(points) - 2, step):
            part = points[first : first + step + 2]
            piece = wet_stripe(part, np.full(len(part), half_width), colour)
            piece.reparent_to(self._stripe)
            piece.hide()
