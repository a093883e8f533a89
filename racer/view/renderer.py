"""Lights and draws everything under `base.render`, at one of three qualities.

`low` lights each vertex and draws straight to the window. `medium` and `high` go through simplepbr,
and `high` adds shadows and anti-aliasing. All three use the same sun, sky light and fog.
"""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np
import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    BitMask32,
    DirectionalLight,
    Fog,
    Material,
    NodePath,
    Point3,
    PTA_LVecBase3f,
    SamplerState,
    Shader,
    Texture,
    TransparencyAttrib,
    Vec3,
    Vec4,
)

from racer.view import glsl
from racer.view.colours import Colour, linear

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
_MSAA_SAMPLES: Literal[4] = 4
_REFLECTED_SHARE = 0.5  # any more of the sky in a glossy surface washes its colour out

_SHADOW_CAMERA = BitMask32.bit(7)
_SHADOW_TEXELS = 2048
_SHADOW_SPAN_M = 100.0
_SHADOW_LEAD_M = 30.0  # the camera looks ahead, so most of the map should lie there
_SHADOW_DEPTH_M = 300.0
_SHADOW_BIAS_M = 0.22

# The first two spherical harmonics, in which simplepbr takes light from the surroundings.
_SH_CONSTANT, _SH_LINEAR = 0.282095, 0.488603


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
    gsg = base.win.get_gsg() if base.win else None
    return gsg is not None and not any(name in gsg.driver_renderer.lower() for name in _SOFTWARE_RENDERERS)


class Renderer:
    def __init__(self, base: ShowBase, quality: Quality) -> None:
        self.quality = quality
        self._base = base
        self._scene = base.render
        self._light = DirectionalLight("sun")
        self._sun = self._scene.attach_new_node(self._light)
        self._fog = Fog("haze")
        if quality == "low":
            self._scene.set_material(Material("plain"))
            self._scene.set_shader(self.shader(glsl.VERTEX_LIT))
        else:
            self._start_simplepbr()
        self._scene.set_shader_input("drawn_in_linear", float(quality != "low"))
        self.set_lighting(Lighting())

    def shader(self, source: tuple[str, str]) -> Shader:
        """One of our own shaders, compiled for this quality."""
        switches = {"low": ["DIRECT_TO_SCREEN"], "medium": [], "high": ["SHADOWS"]}
        return glsl.compiled(source, *switches[self.quality])

    def set_lighting(self, look: Lighting) -> None:
        toward_sun = Vec3(*look.sun_direction).normalized()
        fog = linear(look.fog)
        self._scene.set_shader_inputs(
            sun_direction=toward_sun,
            sun_colour=Vec3(*look.sun),
            sky_light=Vec3(*look.sky),
            ground_light=Vec3(*look.ground),
            haze=Vec4(*fog, look.fog_density),
        )
        self._base.set_background_color(*(look.fog if self.quality == "low" else fog), 1.0)
        if self.quality == "low":
            return
        self._sun.look_at(self._sun.get_pos() - toward_sun)
        # simplepbr divides diffuse light by pi.
        self._light.set_color(Vec4(Vec3(*look.sun) * math.pi, 1.0))
        self._fog.set_color(*fog)
        self._fog.set_exp_density(look.fog_density)
        self._scene.set_shader_inputs(sh_coeffs=_hemisphere(look), filtered_env_map=_reflections(look))

    def update(self, focus: Point3) -> None:
        """Fit the sun's shadows round the followed kart."""
        if self.quality != "high":
            return
        middle = focus + self._base.cam.get_quat(self._scene).get_forward() * _SHADOW_LEAD_M
        turn = self._sun.get_quat()
        seen_by_sun = turn.conjugate().xform(middle)
        # Moving by whole texels keeps the edges of shadows from crawling.
        texel = _SHADOW_SPAN_M / _SHADOW_TEXELS
        self._sun.set_pos(turn.xform(Vec3(*(round(value / texel) * texel for value in seen_by_sun))))

    @staticmethod
    def make_unlit(node: NodePath) -> None:
        """Vertex colour x colour scale x texture, in sRGB and with alpha, is what reaches the screen."""
        node.set_shader(glsl.compiled(glsl.UNLIT))
        node.set_transparency(TransparencyAttrib.M_alpha)
        Renderer.cast_no_shadow(node)

    @staticmethod
    def cast_no_shadow(node: NodePath) -> None:
        node.hide(_SHADOW_CAMERA)

    def _start_simplepbr(self) -> None:
        shadows = self.quality == "high"
        # Multisampling halves a software renderer's frame rate, so there a filter smooths the edges instead.
        multisampled = shadows and _has_gpu(self._base)
        pipeline = simplepbr.init(
            render_node=self._scene,
            window=self._base.win,
            camera_node=self._base.cam,
            max_lights=1,  # more crashes llvmpipe once a light casts shadows
            msaa_samples=_MSAA_SAMPLES if multisampled else 0,
            enable_shadows=shadows,
            shadow_bias=_SHADOW_BIAS_M / _SHADOW_DEPTH_M,
            enable_fog=True,
        )
        # simplepbr has no public way to change its curve, which is one reason that its version is pinned.
        switches = ["SMOOTH_EDGES"] if shadows and not multisampled else []
        pipeline._post_process_quad.set_shader(glsl.compiled(glsl.PLAIN_TONE_MAP, *switches))
        self._scene.set_light(self._sun)
        self._scene.set_fog(self._fog)
        if shadows:
            self._light.set_shadow_caster(True, _SHADOW_TEXELS, _SHADOW_TEXELS)
            self._light.set_camera_mask(_SHADOW_CAMERA)
            self._light.get_lens().set_film_size(_SHADOW_SPAN_M, _SHADOW_SPAN_M)
            self._light.get_lens().set_near_far(-_SHADOW_DEPTH_M / 2, _SHADOW_DEPTH_M / 2)


def _hemisphere(look: Lighting) -> PTA_LVecBase3f:
    """Sky light from above and bounced light from below, as simplepbr's nine coefficients."""
    sky, ground = Vec3(*look.sky) * math.pi / 2, Vec3(*look.ground) * math.pi / 2
    coefficients = PTA_LVecBase3f()
    for value in [(sky + ground) / _SH_CONSTANT, Vec3(0), (sky - ground) / _SH_LINEAR, *[Vec3(0)] * 6]:
        coefficients.push_back(value)
    return coefficients


def _reflections(look: Lighting) -> Texture:
    """What glossy things mirror: a cube of one texel a face."""
    around = np.add(look.sky, look.ground) / 2
    faces = np.array([around] * 4 + [look.sky, np.multiply(look.ground, 0.5)]) * _REFLECTED_SHARE
    cube = Texture("surroundings")
    cube.setup_cube_map(1, Texture.T_unsigned_byte, Texture.F_rgb)
    cube.set_ram_image((faces[:, ::-1].clip(0, 1) * 255).astype(np.uint8).tobytes())
    cube.set_minfilter(SamplerState.FT_linear)
    return cube
