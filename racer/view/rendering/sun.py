"""The light that simplepbr shades with. Each view has its own, to fit shadows round its kart."""

import math

from panda3d.core import (
    Camera,
    CullFaceAttrib,
    DirectionalLight,
    NodePath,
    Point3,
    RenderState,
    ShaderAttrib,
    Vec3,
    Vec4,
)

from racer.view.cameras.split_screen import sun_mask
from racer.view.colours import Colour
from racer.view.rendering import glsl

FAR_SIDE_ONLY = "shadow from the far side"  # a tag, and its value
SHADOW_DEPTH_M = 300.0
_SHARE = 0.8  # the rest comes from the sky, so that a kart in shadow keeps its colours
_SHADOW_SPAN_M = 100.0
_TEXEL_M, _COARSE_TEXEL_M = _SHADOW_SPAN_M / 2048, _SHADOW_SPAN_M / 1280
_SHADOW_LEAD = 0.3  # of the map's width: the camera looks ahead, so most of the map should lie there


class Sun:
    def __init__(self, scene: NodePath, camera: "NodePath[Camera]", view: int) -> None:
        self._camera = camera
        self._light = DirectionalLight("sun")
        self._light.set_camera_mask(sun_mask(view))
        self._light.set_lod_center(camera)
        self._light.set_initial_state(
            RenderState.make(ShaderAttrib.make(glsl.compiled(glsl.DEPTH_ONLY)), 1).compose(
                self._light.get_initial_state().remove_attrib(CullFaceAttrib.get_class_slot())
            )
        )
        self._light.set_tag_state_key(FAR_SIDE_ONLY)
        self._light.set_tag_state(FAR_SIDE_ONLY, RenderState.make(CullFaceAttrib.make_reverse()))
        self.node = scene.attach_new_node(self._light)
        self.span_m, self._texel_m = 0.0, _TEXEL_M

    def shine(self, toward_sun: Vec3, colour: Colour) -> None:
        self.node.look_at(self.node.get_pos() - toward_sun)
        # simplepbr divides diffuse light by pi.
        self._light.set_color(Vec4(Vec3(*colour) * math.pi * _SHARE, 1.0))

    def cast_shadows(self, share: float, coarse: bool) -> None:
        """Over a share of the usual distance."""
        self._texel_m = _COARSE_TEXEL_M if coarse else _TEXEL_M
        texels = round(_SHADOW_SPAN_M * share / self._texel_m)
        self.span_m = texels * self._texel_m
        self._light.set_shadow_caster(True, texels, texels)
        self._light.get_lens().set_film_size(self.span_m, self.span_m)
        self._light.get_lens().set_near_far(-SHADOW_DEPTH_M / 2, SHADOW_DEPTH_M / 2)

    def follow(self, focus: Point3) -> None:
        ahead = self._camera.get_quat(self.node.get_parent()).get_forward()
        turn = self.node.get_quat()
        seen_by_sun = turn.conjugate().xform(focus + ahead * self.span_m * _SHADOW_LEAD)
        # Moving by whole texels keeps the edges of shadows from crawling.
        self.node.set_pos(
            turn.xform(Vec3(*(round(value / self._texel_m) * self._texel_m for value in seen_by_sun)))
        )

    def destroy(self) -> None:
        self._light.set_shadow_caster(False)
        self.node.remove_node()
