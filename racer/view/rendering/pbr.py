"""simplepbr, set up for this game. Its version is pinned because of the private parts used here."""

import math
from typing import Literal

import numpy as np
import simplepbr
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    DisplayRegion,
    Fog,
    FrameBufferProperties,
    GraphicsOutput,
    NodePath,
    PTA_LVecBase3f,
    SamplerState,
    Texture,
    Vec3,
)

from racer.view.colours import Colour
from racer.view.rendering import glsl
from racer.view.rendering.sun import SHADOW_DEPTH_M

_MSAA_SAMPLES: Literal[4] = 4
_SHADOW_BIAS_M = 0.22
_REFLECTED_SHARE = 0.5  # any more of the sky in a glossy surface washes its colour out
_SKY_GAIN = 1.3  # see `sun`
_AFTER_EVERY_VIEW = 100

# The first two spherical harmonics, in which simplepbr takes light from the surroundings.
_SH_CONSTANT, _SH_LINEAR = 0.282095, 0.488603


class Pbr:
    """The scene is drawn into `buffer`, in linear light, and a last pass encodes it for the window."""

    def __init__(self, base: ShowBase, shadows: bool, has_gpu: bool) -> None:
        self._scene = base.render
        # Multisampling halves a software renderer's frame rate, so there a filter smooths the edges.
        multisampled = shadows and has_gpu
        pipeline = simplepbr.init(
            render_node=base.render,
            window=base.win,
            camera_node=base.cam,
            max_lights=1,  # more crashes llvmpipe once a light casts shadows
            msaa_samples=_MSAA_SAMPLES if multisampled else 0,
            enable_shadows=shadows,
            shadow_bias=_SHADOW_BIAS_M / SHADOW_DEPTH_M,
            enable_fog=True,
            use_emission_maps=False,
        )
        # It knows of one camera, and changes the state of the whole scene in every frame.
        base.task_mgr.remove("simplepbr update")
        switches = ["SMOOTH_EDGES"] if shadows and not multisampled else []
        self._filters = pipeline._filtermgr
        picture = pipeline._post_process_quad if has_gpu else self._draw_into_whole_numbers()
        picture.set_shader(glsl.compiled(glsl.PLAIN_TONE_MAP, *switches))
        self.buffer: GraphicsOutput = self._filters.buffers[0]
        self.region: DisplayRegion = self.buffer.get_active_display_region(0)
        # Multisampling is resolved only within the last region to be drawn.
        self.buffer.make_display_region().set_sort(_AFTER_EVERY_VIEW)
        self._fog = Fog("haze")
        self._scene.set_fog(self._fog)

    def _draw_into_whole_numbers(self) -> NodePath:
        """In place of simplepbr's floats, which are twice the size and slow to convert without a GPU."""
        self._filters.cleanup()
        properties, texture = FrameBufferProperties(), Texture()
        properties.set_rgba_bits(10, 10, 10, 2)
        properties.set_depth_bits(24)
        texture.set_format(Texture.F_rgb10_a2)
        picture: NodePath | None = self._filters.render_scene_into(colortex=texture, fbprops=properties)
        assert picture is not None
        texture.set_wrap_u(SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)
        texture.set_minfilter(SamplerState.FT_nearest)
        texture.set_magfilter(SamplerState.FT_nearest)
        picture.set_shader_input("tex", texture)
        return picture

    def set_surroundings(self, sky: Colour, ground: Colour, fog: Colour, fog_density: float) -> None:
        self._fog.set_color(*fog)
        self._fog.set_exp_density(fog_density)
        self._scene.set_shader_inputs(
            sh_coeffs=_hemisphere(sky, ground), filtered_env_map=_reflections(sky, ground)
        )

    def destroy(self) -> None:
        self._filters.cleanup()
        self._filters.ignore_all()


def _hemisphere(sky: Colour, ground: Colour) -> PTA_LVecBase3f:
    """Sky light from above and bounced light from below, as simplepbr's nine coefficients."""
    above, below = (Vec3(*light) * _SKY_GAIN * math.pi / 2 for light in (sky, ground))
    coefficients = PTA_LVecBase3f()
    for value in [(above + below) / _SH_CONSTANT, Vec3(0), (above - below) / _SH_LINEAR, *[Vec3(0)] * 6]:
        coefficients.push_back(value)
    return coefficients


def _reflections(sky: Colour, ground: Colour) -> Texture:
    """What glossy things mirror: a cube of one texel a face."""
    around = np.add(sky, ground) / 2
    faces = np.array([around] * 4 + [sky, np.multiply(ground, 0.5)]) * _REFLECTED_SHARE
    cube = Texture("surroundings")
    cube.setup_cube_map(1, Texture.T_unsigned_byte, Texture.F_rgb)
    cube.set_ram_image((faces[:, ::-1].clip(0, 1) * 255).astype(np.uint8).tobytes())
    cube.set_minfilter(SamplerState.FT_linear)
    return cube
