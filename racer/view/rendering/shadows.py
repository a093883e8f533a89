"""The sun's shadow maps for one view.

With a GPU, drawing things again is what costs, and texels are nearly free. So only what moves is drawn in
every frame. The still world has two large maps, a sharp one and a wide one, and each is drawn again only when
the view has moved well across it. Without a GPU each look-up is slow, so one small map holds everything.
"""

from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    BitMask32,
    Camera,
    ColorWriteAttrib,
    CullFaceAttrib,
    LMatrix4f,
    NodePath,
    OrthographicLens,
    Point3,
    PTA_LMatrix4f,
    PTA_LVecBase4f,
    RenderState,
    ShaderAttrib,
    Vec3,
)

from racer.view.cameras.split_screen import STILL_SUN, sun_mask
from racer.view.rendering import buffers, glsl
from racer.view.rendering.jointed import MOST_JOINTS, jointed

CASTER, FAR_SIDE_ONLY, JOINTED = "casts a shadow", "from the far side", "jointed"  # a tag, and its values

_TO_TEXTURE = LMatrix4f.scale_mat(0.5) * LMatrix4f.translate_mat(0.5, 0.5, 0.5)
_OVERDUE = 1.5  # times its slack, when a map can wait its turn no longer


class _MapPlan(NamedTuple):
    span_m: float
    texels: int
    depth_m: float
    # These are shares of the span.
    lead: float  # the camera looks ahead, so most of the map should lie there
    slack: float = 0.0  # how far the view may move before it is drawn again


_MOVING = _MapPlan(100.0, 2560, 300.0, lead=0.3)
_STILL = _MapPlan(180.0, 4096, 600.0, lead=0.17, slack=0.14), _MapPlan(700.0, 4096, 1400.0, 0.12, 0.1)
_WITHOUT_A_GPU = _MapPlan(60.0, 768, 300.0, lead=0.3)


class _ShadowMap:
    def __init__(
        self, base: ShowBase, eye: "NodePath[Camera]", plan: _MapPlan, detail: float, casters: BitMask32
    ) -> None:
        self.plan, self.texels = plan, round(plan.texels * detail)
        self.texel_m = plan.span_m / plan.texels
        self.span_m = self.texels * self.texel_m
        self.buffer, self.texture = buffers.shadow_buffer(base, self.texels, 16)
        lens = OrthographicLens()
        lens.set_film_size(self.span_m, self.span_m)
        lens.set_near_far(-plan.depth_m / 2, plan.depth_m / 2)
        self._to_texture = lens.get_projection_mat() * _TO_TEXTURE
        camera = Camera("sun", lens)
        camera.set_camera_mask(casters)
        camera.set_lod_center(eye)
        depth_only = ShaderAttrib.make(glsl.compiled(glsl.DEPTH_ONLY))
        camera.set_initial_state(
            RenderState.make(depth_only, ColorWriteAttrib.make(ColorWriteAttrib.C_off), 1)
        )
        camera.set_tag_state_key(CASTER)
        camera.set_tag_state(FAR_SIDE_ONLY, RenderState.make(CullFaceAttrib.make_reverse()))
        posed = ShaderAttrib.make(jointed(glsl.compiled(glsl.DEPTH_ONLY)))
        posed = posed.set_shader_input("part_tints", PTA_LVecBase4f.empty_array(MOST_JOINTS))
        camera.set_tag_state(JOINTED, RenderState.make(posed, 1))
        self.node = base.render.attach_new_node(camera)
        self.buffer.make_display_region().set_camera(self.node)
        self.drawn_for: tuple[Point3, Point3] | None = None  # its middle, and the eye

    def staleness(self, middle: Point3, eye: Point3) -> float:
        """It should be drawn again from 1. The eye counts too, since it decides what is in range."""
        if self.drawn_for is None or not self.plan.slack:
            return _OVERDUE
        moved_m = max((middle - self.drawn_for[0]).length(), (eye - self.drawn_for[1]).length())
        return moved_m / (self.plan.slack * self.span_m)

    def draw_round(self, middle: Point3, eye: Point3) -> LMatrix4f:
        """In the next frame. Gives the matrix from the world to its texture."""
        self.drawn_for = middle, eye
        self.buffer.set_active(True)
        turn = self.node.get_quat()
        x, y, z = turn.conjugate().xform(middle) / self.texel_m
        # Moving by whole texels keeps the edges of shadows from crawling.
        self.node.set_pos(turn.xform(Vec3(round(x), round(y), round(z)) * self.texel_m))
        return self.node.get_transform().get_inverse().get_mat() * self._to_texture


class Shadows:
    def __init__(
        self, base: ShowBase, eye: "NodePath[Camera]", view: int, detail: float, has_gpu: bool
    ) -> None:
        self._scene, self._eye = base.render, eye
        if has_gpu:
            plans = [(_MOVING, sun_mask(view)), *((plan, STILL_SUN) for plan in _STILL)]
        else:
            plans = [(_WITHOUT_A_GPU, sun_mask(view) | STILL_SUN)]
        self._maps = [_ShadowMap(base, eye, plan, detail, casters) for plan, casters in plans]
        self.span_m = self._maps[0].span_m
        self._toward_sun = Vec3()
        self._matrices = PTA_LMatrix4f.empty_array(len(plans))
        inputs = ShaderAttrib.make().set_shader_inputs(
            to_shadow_maps=self._matrices,
            shadow_texels=Vec3(*([1 / each.texels for each in self._maps] * 3)[:3]),
            shadow_texels_m=Vec3(*([each.texel_m for each in self._maps] * 3)[:3]),
            **{f"shadow_map_{number}": each.texture for number, each in enumerate(self._maps)},
        )
        eye.node().set_initial_state(RenderState.make(inputs))

    def shine(self, toward_sun: Vec3) -> None:
        if toward_sun != self._toward_sun:
            self._toward_sun = toward_sun
            for each in self._maps:
                each.node.look_at(each.node.get_pos() - toward_sun)
            self.forget()

    def forget(self) -> None:
        """The still world has changed."""
        for each in self._maps:
            each.drawn_for = None

    def follow(self, focus: Point3, has_the_turn: bool) -> bool:
        """Still maps take turns, so that no frame has to draw two. Gives whether the turn is still free."""
        pose = self._eye.get_transform(self._scene)
        eye, ahead = Point3(pose.get_pos()), pose.get_norm_quat().get_forward()
        for number, each in enumerate(self._maps):
            middle = focus + ahead * (each.span_m * each.plan.lead)
            if each.staleness(middle, eye) >= (1.0 if has_the_turn else _OVERDUE):
                self._matrices[number] = each.draw_round(middle, eye)
                has_the_turn &= not each.plan.slack
        return has_the_turn

    def rest(self) -> None:
        """Call once a frame has been drawn."""
        for each in self._maps[1:]:
            each.buffer.set_active(False)

    def destroy(self) -> None:
        self._eye.node().set_initial_state(RenderState.make_empty())
        for each in self._maps:
            buffers.release(each.buffer)
            each.node.remove_node()
