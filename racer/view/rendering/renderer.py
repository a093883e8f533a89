"""Lights and draws everything under `base.render`, at one of three qualities.

`low` lights each vertex and draws straight to the window. `medium` and `high` go through simplepbr,
and `high` adds shadows and anti-aliasing. All three use the same sun, sky light and fog.
"""

import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from direct.showbase.ShowBase import ShowBase
from direct.task.Task import Task
from panda3d.core import (
    Camera,
    DisplayRegion,
    LightAttrib,
    Material,
    NodePath,
    Point3,
    PTA_LVecBase3f,
    RenderState,
    Shader,
    ShaderAttrib,
    TransparencyAttrib,
    Vec3,
    Vec4,
)

from racer.view.cameras import split_screen
from racer.view.colours import Colour, linear
from racer.view.rendering import draw_order, glsl, llvmpipe
from racer.view.rendering.pbr import Pbr
from racer.view.rendering.sun import FAR_SIDE_ONLY, Sun

Quality = Literal["low", "medium", "high"]

_SOFTWARE_RENDERERS = (
    "llvmpipe",
    "softpipe",
    "swrast",
    "software",
    "swiftshader",
    "gdi generic",
    "basic render",
)
_SHADOWS_WITHOUT_A_GPU = 0.6  # of their usual reach
_JUST_BEFORE_DRAWING = 49  # as a task's sort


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


class _View:
    """A camera, the part of the picture that it draws, and the sun as it is there."""

    def __init__(
        self, scene: NodePath, camera: "NodePath[Camera]", region: DisplayRegion, index: int
    ) -> None:
        self.camera, self.region = camera, region
        self.sun = Sun(scene, camera, index)
        self.eye = PTA_LVecBase3f([Vec3()])
        camera.node().set_camera_mask(split_screen.eye_mask(index))
        region.set_camera(camera)

    def light_with_sun(self) -> None:
        light = LightAttrib.make().add_on_light(self.sun.node)
        eye = ShaderAttrib.make().set_shader_input("camera_world_position", self.eye)
        self.camera.node().set_initial_state(RenderState.make(light, eye))


class Renderer:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self._base = base
        self._scene = base.render
        self._bare_state = self._scene.get_state()
        self._window_region = base.cam.node().get_display_region(0)
        self._look = Lighting()
        self.has_gpu = _has_gpu(base)
        draw_order.add_bins()
        if sys.platform == "linux" and not self.has_gpu:
            llvmpipe.tune(base)
        self._start(quality)
        base.task_mgr.add(self._find_eyes, "renderer", sort=_JUST_BEFORE_DRAWING)

    def set_quality(self, quality: Quality) -> None:
        """Destroy the world and the race's view first, and make them again afterwards."""
        self.split(1)
        self._views[0].sun.destroy()
        if self._pbr:
            self._pbr.destroy()
        self._scene.set_state(self._bare_state)
        self._start(quality)

    def split(self, views: int) -> "list[NodePath[Camera]]":
        """A camera for each of that many views. The first is `base.cam`."""
        output = self._pbr.buffer if self._pbr else self._base.win
        while len(self._views) > views:
            view = self._views.pop()
            output.remove_display_region(view.region)
            view.sun.destroy()
            view.camera.remove_node()
        while len(self._views) < views:
            camera = self._scene.attach_new_node(Camera("camera"))
            self._views.append(_View(self._scene, camera, output.make_display_region(), len(self._views)))
        for view in self._views:
            if self._pbr:
                view.light_with_sun()
            if self.quality == "high":
                view.sun.cast_shadows(
                    self.detail * (1.0 if self.has_gpu else _SHADOWS_WITHOUT_A_GPU), not self.has_gpu
                )
        self.place_views(split_screen.tiles(views, self._base.get_aspect_ratio()))
        self.set_lighting(self._look)
        return [view.camera for view in self._views]

    def place_views(self, places: Sequence[split_screen.Tile]) -> None:
        """With fewer places than views, the last views are not drawn."""
        for view, tile in zip_longest(self._views, places):
            view.region.set_active(tile is not None)
            view.region.set_dimensions(*tile or split_screen.WHOLE)

    @property
    def detail(self) -> float:
        return split_screen.detail(len(self._views))

    @property
    def shadow_reach_m(self) -> float:
        """How far from a camera things may cast a shadow that it sees."""
        return 2.0 * self._views[0].sun.span_m

    def shader(self, source: tuple[str, str]) -> Shader:
        """One of our own shaders, compiled for this quality."""
        switches = {
            "low": ["DIRECT_TO_SCREEN"],
            "medium": [],
            "high": ["SHADOWS", *["SOFT_SHADOWS"] * self.has_gpu],
        }
        return glsl.compiled(source, *switches[self.quality])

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
        self._base.set_background_color(*(fog if self._pbr else look.fog), 1.0)
        for view in self._views:
            view.sun.shine(toward_sun, look.sun)
        if self._pbr:
            self._pbr.buffer.set_clear_color(Vec4(*fog, 1.0))
            self._pbr.set_surroundings(look.sky, look.ground, fog, look.fog_density)

    def update(self, *focuses: Point3) -> None:
        """Fit each view's shadows round the kart that it follows."""
        if self.quality == "high":
            for view, focus in zip(self._views, focuses, strict=False):
                view.sun.follow(focus)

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
    def cast_shadow_from_far_side(node: NodePath) -> None:
        """For land, whose level parts shade nothing but would fill the whole shadow map."""
        node.set_tag(FAR_SIDE_ONLY, FAR_SIDE_ONLY)

    def _start(self, quality: Quality) -> None:
        self.quality = quality
        self._base.cam.node().set_initial_state(RenderState.make_empty())
        self._pbr: Pbr | None = None
        if quality == "low":
            self._scene.set_material(Material("plain"))
            self._scene.set_shader(self.shader(glsl.VERTEX_LIT))
        else:
            self._pbr = Pbr(self._base, quality == "high", self.has_gpu)
        self._scene.set_shader_input("drawn_in_linear", float(quality != "low"))
        region = self._pbr.region if self._pbr else self._window_region
        self._views = [_View(self._scene, self._base.cam, region, 0)]
        self.split(1)

    def _find_eyes(self, _task: Task) -> int:
        for view in self._views:
            view.eye[0] = view.camera.get_pos(self._scene)
        return Task.cont
