"""Lights and draws everything under `base.render`, at one of three qualities.

`low` lights each vertex. `medium` and `high` light each pixel of a model, and `high` adds shadows and smooth
edges, and with a GPU gloss and glow. All three use the same sun, sky light and fog.
"""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    AntialiasAttrib,
    Camera,
    Material,
    NodePath,
    Point3,
    Shader,
    TransparencyAttrib,
    Vec3,
    Vec4,
)

from racer.view.cameras import split_screen
from racer.view.colours import Colour, linear
from racer.view.rendering import draw_order, glsl, llvmpipe
from racer.view.rendering.picture import Picture
from racer.view.rendering.quality import Quality, Techniques
from racer.view.rendering.shadows import CASTER, FAR_SIDE_ONLY, Shadows

__all__ = ["Lighting", "Quality", "Renderer", "suggested_quality"]

_SOFTWARE_RENDERERS = (
    "llvmpipe",
    "softpipe",
    "swrast",
    "software",
    "swiftshader",
    "gdi generic",
    "basic render",
)
_TASKS = "renderer"
_JUST_BEFORE_DRAWING, _JUST_AFTER_DRAWING = 49, 51  # as tasks' sorts


@dataclass(frozen=True)
class Lighting:
    """Lights are linear, and their sum on a surface multiplies its colour. The fog is as seen (sRGB)."""

    sun_direction: tuple[float, float, float] = (-0.45, -0.5, 0.74)  # toward the sun
    sun: Colour = (0.80, 0.70, 0.52)
    sky: Colour = (0.44, 0.50, 0.66)
    ground: Colour = (0.40, 0.34, 0.32)
    fog: Colour = (0.80, 0.91, 0.97)
    fog_density: float = 0.0012


def suggested_quality(base: ShowBase) -> Quality:
    return "high" if _has_gpu(base) else "low"


def _has_gpu(base: ShowBase) -> bool:
    if told := os.environ.get("WET_PAINT_GPU"):  # to see and to measure either path on any machine
        return told != "0"
    gsg = base.win.get_gsg() if base.win else None
    return gsg is not None and not any(name in gsg.driver_renderer.lower() for name in _SOFTWARE_RENDERERS)


class Renderer:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self._base = base
        self._scene = base.render
        self._bare_state = self._scene.get_state()
        self._look = Lighting()
        self.scale, self._scale_may_move = 1.0, False
        self.has_gpu = _has_gpu(base)
        draw_order.add_bins()
        if sys.platform == "linux" and not self.has_gpu:
            llvmpipe.tune(base)
        base.cam2d.node().get_display_region(0).set_clear_depth_active(False)  # once a frame is enough
        self._scene.hide(split_screen.STILL_SUN)
        base.cam.node().set_camera_mask(split_screen.eye_mask(0))
        self._cameras: list[NodePath[Camera]] = [base.cam]
        self._shadows: list[Shadows] = []
        self._start(quality)
        base.task_mgr.remove(_TASKS)  # of any renderer that this one takes over from
        base.finalExitCallbacks.append(lambda: base.task_mgr.remove(_TASKS))
        base.task_mgr.add(self._before_drawing, _TASKS, sort=_JUST_BEFORE_DRAWING)
        base.task_mgr.add(self._after_drawing, _TASKS, sort=_JUST_AFTER_DRAWING)

    @property
    def quality(self) -> Quality:
        return self.techniques.quality

    def set_quality(self, quality: Quality) -> None:
        """Destroy the world and the race's view first, and make them again afterwards."""
        self._drop_shadows()
        self._picture.destroy()
        self._scene.set_state(self._bare_state)
        self._start(quality)

    def set_scale(self, scale: float, may_move: bool = False) -> None:
        """The scene is drawn at that share of the window's width and height, and stretched to fill it."""
        if (scale, may_move) != (self.scale, self._scale_may_move):
            self.scale, self._scale_may_move = scale, may_move
            self._picture.set_scale(scale, may_move)

    def split(self, views: int) -> "list[NodePath[Camera]]":
        """A camera for each of that many views. The first is `base.cam`."""
        if views != len(self._shadows):
            self._drop_shadows()
        while len(self._cameras) > views:
            self._cameras.pop().remove_node()
        while len(self._cameras) < views:
            camera = Camera("camera")
            camera.set_camera_mask(split_screen.eye_mask(len(self._cameras)))
            self._cameras.append(self._scene.attach_new_node(camera))
        if self.techniques.shadows and not self._shadows:
            self._shadows = [
                Shadows(self._base, camera, view, self.detail, self.has_gpu)
                for view, camera in enumerate(self._cameras)
            ]
        self._picture.show(list(self._cameras), split_screen.tiles(views, self._base.get_aspect_ratio()))
        self.set_lighting(self._look)
        return list(self._cameras)

    def place_views(self, places: Sequence[split_screen.Tile]) -> None:
        """With fewer places than views, the last views are not drawn."""
        self._picture.place(places)

    @property
    def detail(self) -> float:
        return split_screen.detail(len(self._cameras))

    @property
    def shadow_reach_m(self) -> float:
        """Without a GPU, how far from a camera things may cast a shadow that it sees."""
        return 2.0 * self._shadows[0].span_m if self._shadows else 0.0

    def shader(self, source: tuple[str, str]) -> Shader:
        """One of our own shaders, compiled for this quality."""
        return glsl.compiled(source, *self.techniques.switches)

    def set_lighting(self, look: Lighting) -> None:
        self._look = look
        toward_sun = Vec3(*look.sun_direction).normalized()
        fog = linear(look.fog)
        self._scene.set_shader_inputs(
            sun_direction=toward_sun,
            sun_colour=Vec3(*look.sun),
            sky_light=Vec3(*look.sky),
            ground_light=Vec3(*look.ground),
            haze=Vec4(*fog, look.fog_density),
        )
        self._picture.set_background(Vec4(*(fog if self.techniques.linear else look.fog), 1.0))
        for shadows in self._shadows:
            shadows.shine(toward_sun)

    def update(self, *focuses: Point3) -> None:
        """Fit each view's shadows round the kart that it follows."""
        has_the_turn = True
        for shadows, focus in zip(self._shadows, focuses, strict=False):
            has_the_turn = shadows.follow(focus, has_the_turn)

    def forget_still_shadows(self) -> None:
        """Call when what casts them has changed, and before `update`."""
        for shadows in self._shadows:
            shadows.forget()

    def make_glow(self, node: NodePath, strength: float) -> None:
        """For something unlit. Where there is glow, it is drawn so many times brighter than it looks."""
        if self.techniques.lavish:
            node.set_shader_input("radiance", strength)

    @staticmethod
    def make_unlit(node: NodePath, textured: bool = True) -> None:
        """Vertex colour x colour scale x texture, in sRGB and with alpha, is what reaches the screen."""
        node.set_shader(glsl.compiled(glsl.UNLIT if textured else glsl.UNLIT_AND_UNTEXTURED))
        node.set_transparency(TransparencyAttrib.M_alpha)
        Renderer.cast_no_shadow(node)

    @staticmethod
    def cast_no_shadow(node: NodePath) -> None:
        node.hide(split_screen.SUNS)

    @staticmethod
    def cast_still_shadow(node: NodePath) -> None:
        """For what never moves. With a GPU its shadow is then drawn once, and kept."""
        node.hide(split_screen.SUNS)
        node.show_through(split_screen.STILL_SUN)

    @staticmethod
    def cast_moving_shadow(node: NodePath) -> None:
        """As everything does, unless it is part of something still."""
        node.show_through(split_screen.SUNS)
        node.hide(split_screen.STILL_SUN)

    @staticmethod
    def cast_shadow_from_far_side(node: NodePath) -> None:
        """For land, whose level parts shade nothing but would fill the whole shadow map."""
        node.set_tag(CASTER, FAR_SIDE_ONLY)

    def _start(self, quality: Quality) -> None:
        self.techniques = techniques = Techniques(quality, self.has_gpu)
        self._picture = Picture(self._base, techniques)
        self._picture.set_scale(self.scale, self._scale_may_move)
        self._scene.set_material(Material("plain"))
        self._scene.set_shader(self.shader(glsl.PIXEL_LIT if techniques.linear else glsl.VERTEX_LIT))
        self._scene.set_shader_inputs(drawn_in_linear=float(techniques.linear), radiance=1.0)
        if techniques.lavish:
            self._scene.set_antialias(AntialiasAttrib.M_multisample)
        self.split(1)

    def _drop_shadows(self) -> None:
        while self._shadows:
            self._shadows.pop().destroy()

    def _before_drawing(self, _task: Task) -> int:
        self._picture.update()
        return Task.cont

    def _after_drawing(self, _task: Task) -> int:
        for shadows in self._shadows:
            shadows.rest()
        return Task.cont
