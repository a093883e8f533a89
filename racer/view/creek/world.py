"""The creek and its wood, as nodes."""

from panda3d.core import NodePath, Point3, PTA_float, Vec3

from racer.track.creek import Creek
from racer.view.creek import shaders
from racer.view.creek.scenery import THEME, Scenery
from racer.view.rendering import draw_order
from racer.view.rendering.renderer import Renderer
from racer.view.world.drawing.layers import Layer, Tier
from racer.view.world.drawing.shaders import SCENERY
from racer.view.world.scenery.landmarks import LandmarkView

# The camera looks down, so the picture ends well short of these on every quality.
_SMALL, _LARGE = Tier(2.6, 125, 30), Tier(20, 190, 45)
_REVIEW_AFTER_M = 4.0
_SHALLOW, _DEEP = Vec3(0.36, 0.88, 0.8), Vec3(0.09, 0.62, 0.8)


class CreekWorld:
    def __init__(self, parent: NodePath, creek: Creek, seed: int, renderer: Renderer) -> None:
        scenery, land = Scenery(creek, seed), THEME.land
        renderer.set_lighting(THEME.air.lighting)
        root = parent.attach_new_node("creek")
        root.set_bin(draw_order.ROAD, 0)  # all of it, since players' tags go between it and the karts
        self._clock = PTA_float([0.0])
        root.set_shader_inputs(
            seconds=self._clock,
            lamplit=0.0,
            fog_colour=Vec3(*THEME.air.lighting.fog),
            ground_a=Vec3(*land.ground[0]),
            ground_b=Vec3(*land.ground[1]),
            beach=Vec3(*land.beach),
            shallow=_SHALLOW,
            deep=_DEEP,
        )
        small, large = (Layer(root, renderer.shader(SCENERY), tier) for tier in (_SMALL, _LARGE))
        for copies in scenery.props:
            small.add_copies(copies.only(copies.small))
            large.add_copies(copies.only(~copies.small))
        large.add(scenery.finish)
        banks, water = (Layer(root, renderer.shader(each), _LARGE) for each in (shaders.BANK, shaders.WATER))
        banks.add(scenery.land)
        water.add(scenery.water)
        water.root.set_texture(shaders.water_texture())
        for ground in (banks, water):
            renderer.cast_no_shadow(ground.root)
        self._layers = (small, large, banks, water)
        self._landmarks = [LandmarkView(large.root, site, site.point[2]) for site in scenery.sites]
        self._reviewed_at: Point3 | None = None

    def update(self, seconds: float, eye: Point3) -> None:
        self._clock[0] = seconds
        if self._reviewed_at is None or (eye - self._reviewed_at).length() > _REVIEW_AFTER_M:
            self._reviewed_at = Point3(eye)
            for layer in self._layers:
                layer.show_round(eye)
        for landmark in self._landmarks:
            landmark.update(seconds)
