"""Everything that a player sees and that is not a kart, an item or the HUD, generated from a track.

`Layout` decides what goes where, as arrays. `World` turns that into nodes and keeps them moving.
"""

from collections.abc import Sequence
from enum import IntEnum, auto

import numpy as np
from panda3d.core import (
    NodePath,
    OmniBoundingVolume,
    Point3,
    PTA_float,
    Shader,
    TransparencyAttrib,
    Vec2,
    Vec3,
)

from racer.sim.paint import PaintGrid
from racer.view.cameras.split_screen import detail, only_in
from racer.view.colours import palette_in_use
from racer.view.rendering import draw_order
from racer.view.rendering.budget import budget_of
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.warm_up import WarmUp
from racer.view.world.coats.coat import Coat, texture_of
from racer.view.world.drawing import shaders
from racer.view.world.drawing.layers import TIERS, WHOLE_WORLD, Layer, within
from racer.view.world.drawing.mesh import Mesh, mesh_of
from racer.view.world.drawing.sieve import have_moved
from racer.view.world.land.landform import BED_DEPTH_M, SEA_DEPTH_M
from racer.view.world.land.noise import Noise
from racer.view.world.land.terrain import SEA_BELOW_SHALLOWS_M
from racer.view.world.layout import Layout
from racer.view.world.roadway import paint_shader
from racer.view.world.roadway.beckoning import Beckoning
from racer.view.world.roadway.drying import Drying
from racer.view.world.roadway.wet_paint import WetPaint
from racer.view.world.scenery import sky
from racer.view.world.scenery.landmarks import LandmarkView

FAR_CLIP_M = 2400.0

_CLOUD_DEGREES_A_SECOND = 0.25
_NEVER_SINKS = Vec2(0, 0)


class _Order(IntEnum):
    """Within the late bin: near to far, then what lies on the road. Paint must never hide a pad."""

    SHALLOWS = auto()
    FLOOR = auto()
    HILLS = auto()
    CLOUDS = auto()
    DOME = auto()
    PAINT = auto()
    PADS = auto()
    HALOES = auto()


class World:
    def __init__(self, parent: NodePath, layout: Layout, renderer: Renderer) -> None:
        renderer.set_lighting(layout.theme.air.lighting)

        self._renderer = renderer
        self._root = parent.attach_new_node("world")
        # Changing an array in place spares Panda3D from working out every node's state again each frame.
        self._clock = PTA_float([0.0])
        self._set_colours(layout)
        self._themed: list[Shader] = []
        self._budget = budget = budget_of(renderer)
        self._tiers = WHOLE_WORLD if layout.triangles <= budget.whole_up_to else TIERS[budget.ranges]
        scenery = self._build_scenery(layout)
        self._solids = [*self._build_ground(layout), *scenery]
        layers = [*self._solids, self._build_haloes(layout)]
        self._landmarks = self._build_landmarks(layout, scenery[-1].root)
        self._horizon = NodePath("horizon")
        self._sky = NodePath("sky")
        self._clouds = self._build_distance(layout)
        self._palette = palette_in_use()
        self._drying = Drying(self._root) if renderer.techniques.lavish else None
        self._paint = WetPaint(self._root, layout.routes, self._paint_shader(), self._drying, budget.sifts)
        self._paint.root.set_bin(draw_order.LATE, _Order.PAINT)
        renderer.cast_no_shadow(self._paint.root)

        self._ranged: list[Layer | WetPaint] = [*layers, self._paint]
        self._warm_up = WarmUp(self._build_specks(layout, layers))
        self._distances: list[NodePath] = []
        self._moving: list[LandmarkView] = []
        self._reviewed_at: Sequence[Point3] = ()
        self.show_all_within(None)

    def show_all_within(self, radius_m: float | None) -> None:
        """For a camera that looks from afar at the eye given to `update`. None is for one that is there."""
        self._overview_m = radius_m or 0.0
        self._set_ranges()
        if self._budget.sifts:
            for layer in self._solids:
                layer.sift(None if radius_m else self._renderer.shadow_reach_m)
        self._reviewed_at = ()

    def update(self, seconds: float, *eyes: Point3) -> None:
        """Call once a frame, with the time on a clock that keeps running, and where each view's camera is."""
        self._clock[0] = seconds
        if self._drying:
            self._drying.update(seconds)
        self._warm_up.update()
        if len(eyes) != len(self._distances):
            self._share_between(len(eyes))
        for distance, eye in zip(self._distances, eyes, strict=True):
            distance.set_pos(eye.x, eye.y, 0.0)
            distance.get_child(0).set_z(eye.z)
        self._clouds.set_h(seconds * _CLOUD_DEGREES_A_SECOND)
        if have_moved(eyes, self._reviewed_at):
            self._review(eyes)
        for landmark in self._moving:
            landmark.update(seconds)

    def show_paint(self, paint: PaintGrid) -> None:
        """Call once a frame. A different grid from last time replaces all the paint."""
        if self._palette is not palette_in_use():
            self._palette = palette_in_use()
            self._paint.root.set_shader(self._paint_shader())
        self._paint.show(paint, self._clock[0])

    def look_at_all_the_paint(self) -> None:
        """In the next frame, and not by turns."""
        self._paint.look_at_all()

    @property
    def beckonings(self) -> Sequence[Beckoning]:
        """One for each eye that `update` was last given."""
        return self._paint.views

    def destroy(self) -> None:
        self._root.get_children().detach()
        self._root.remove_node()
        self._renderer.forget_still_shadows()
        for shader in self._themed:
            shader.release_all()  # each holds megabytes in the driver
        texture_of.cache_clear()  # and so does each of these, which the next place may have no use for
        # A closed screen may refer to this until the next full garbage collection.
        self._solids, self._ranged, self._landmarks, self._moving = [], [], [], []

    def _share_between(self, views: int) -> None:
        """Each view has a sky and a horizon round its own camera."""
        for distance in self._distances:
            distance.remove_node()
        self._distances = [only_in(view, self._root) for view in range(views)]
        for distance in self._distances:
            self._sky.instance_under_node(distance, "at the camera's height")
            self._horizon.instance_to(distance)
        self._paint.share_between(views)
        self._set_ranges()

    def _set_ranges(self) -> None:
        self._renderer.forget_still_shadows()
        usual = detail(len(self._distances) or 1)
        for part in self._ranged:
            part.set_detail(max(usual, self._overview_m / self._tiers.large.range_m))

    def _review(self, eyes: Sequence[Point3]) -> None:
        self._reviewed_at = [Point3(eye) for eye in eyes]
        for part in self._ranged:
            part.show_round(*self._reviewed_at)
        self._moving = [
            landmark
            for landmark in self._landmarks
            if any((landmark.node.get_pos() - eye).length() < self._tiers.huge.range_m for eye in eyes)
        ]

    def _set_colours(self, layout: Layout) -> None:
        land = layout.theme.land
        self._colours = {
            "fog_colour": layout.theme.air.lighting.fog,
            "ground_a": land.ground[0],
            "ground_b": land.ground[1],
            "rock_a": land.rock[0],
            "rock_b": land.rock[1],
            "beach": land.beach,
            "shallow": land.water[0],
            "deep": land.water[1],
        }
        self._root.set_shader_inputs(
            fog_colour=Vec3(*layout.theme.air.lighting.fog),
            seconds=self._clock,
            water_level=layout.terrain.water_level,
            sinking=_NEVER_SINKS,
            lamplit=float(layout.theme.air.lamplit),
        )

    def _shader(self, source: tuple[str, str]) -> Shader:
        if source not in (shaders.LAND, shaders.WATER, shaders.ICE):
            return self._renderer.shader(source)  # the same for every theme, and so compiled only once
        self._themed.append(self._renderer.shader(shaders.with_colours(source, self._colours)))
        return self._themed[-1]

    def _paint_shader(self) -> Shader:
        self._themed.append(
            self._renderer.shader(paint_shader.source(self._palette, self._colours["fog_colour"]))
        )
        return self._themed[-1]

    def _build_ground(self, layout: Layout) -> list[Layer]:
        near, far = self._tiers.large, self._tiers.huge
        coated = {coat: list(meshes) for coat, meshes in layout.patches.items()}
        for road in layout.roads:
            coated.setdefault(road.coat, []).append(road.paved)
        paved = [self._build_coat(coat, meshes) for coat, meshes in coated.items()]
        plain, pads = (Layer(self._root, self._shader(each), near) for each in (shaders.SCENERY, shaders.PAD))
        surface = shaders.ICE if layout.theme.land.frozen else shaders.WATER
        land, water = (Layer(self._root, self._shader(each), far) for each in (shaders.LAND, surface))
        plain.add(*(road.margins for road in layout.roads), layout.markings)
        pads.add(layout.pads)
        land.add(*layout.land)
        water.add(layout.shallows)
        for layer in (*paved, plain):
            layer.root.set_bin(draw_order.ROAD, 0)
        land.root.set_bin(draw_order.LAND, 0)
        water.root.set_bin(draw_order.LATE, _Order.SHALLOWS)
        pads.root.set_bin(draw_order.LATE, _Order.PADS)
        for flat in (*paved, plain, pads, water):
            self._renderer.cast_no_shadow(flat.root)
        self._renderer.cast_shadow_from_far_side(land.root)
        return [*paved, plain, pads, land, water]

    def _build_coat(self, coat: Coat, meshes: list[Mesh]) -> Layer:
        layer = Layer(self._root, self._shader(shaders.ROAD), self._tiers.large)
        layer.root.set_texture(texture_of(coat, self._renderer.has_gpu))
        layer.root.set_shader_input("sway", Vec2(*coat.uvs(np.full(2, coat.sway_m))))
        layer.add(*meshes)
        return layer

    def _build_scenery(self, layout: Layout) -> list[Layer]:
        """Each prop goes in the first tier that is big enough for it. Tiers that are alike share a layer."""
        *nearer, skyline = self._tiers
        in_sight = [*(tier.shortened(layout.theme.sight) for tier in nearer), skyline]
        shared = {it: Layer(self._root, self._shader(shaders.SCENERY), it) for it in dict.fromkeys(in_sight)}
        layers = [shared[tier] for tier in in_sight]
        for layer in shared.values():
            layer.root.set_bin(draw_order.SCENERY, 0)
        _, roadside, large, _ = layers
        roadside.add(layout.bunting, *layout.rails)
        large.add(*layout.supports, *layout.tunnels)
        limits = [tier.size_m for tier in self._tiers[:-1]]
        for copies in (*layout.props, *layout.posts):
            tiers = np.searchsorted(limits, np.maximum(copies.heights, 1.4 * copies.radii))
            for number, layer in enumerate(layers):
                layer.add_copies(copies.only(tiers == number))
        for copies in (site.as_prop() for site in layout.sites if site.is_still):
            layers[int(np.searchsorted(limits, copies.heights[0]))].add_copies(copies)
        return list(shared.values())

    def _build_haloes(self, layout: Layout) -> Layer:
        layer = Layer(
            self._root, self._shader(shaders.HALO), self._tiers.roadside.shortened(layout.theme.sight)
        )
        layer.add(layout.glows)
        layer.root.set_bin(draw_order.LATE, _Order.HALOES)
        layer.root.set_transparency(TransparencyAttrib.M_alpha)
        layer.root.set_depth_write(False)
        self._renderer.cast_no_shadow(layer.root)
        return layer

    def _build_specks(self, layout: Layout, layers: Sequence[Layer]) -> NodePath:
        """Nothing at all, in each of the shaders."""
        warm_up = self._root.attach_new_node("warm-up")
        nothing = mesh_of(np.zeros((3, 3)), (0, 1, 2), 0.0)
        for layer in layers:
            warm_up.attach_new_node(nothing.node("nothing")).set_state(layer.root.get_state())
        paint = warm_up.attach_new_node("paint")
        paint.set_state(self._paint.root.get_state())
        if layout.routes:
            self._paint.blank(layout.routes[0]).reparent_to(paint)
        warm_up.node().set_bounds(OmniBoundingVolume())
        warm_up.node().set_final(True)
        return warm_up

    def _build_landmarks(self, layout: Layout, parent: NodePath) -> list[LandmarkView]:
        terrain = layout.terrain
        landmarks = []
        for site in (site for site in layout.sites if not site.is_still):
            in_range = within(self._tiers.huge.range_m, Point3(*site.point))
            in_range.reparent_to(parent)
            ground = max(float(terrain.height_at(site.point[None])[0]), terrain.water_level)
            landmarks.append(LandmarkView(in_range, site, ground))
        return landmarks

    def _build_distance(self, layout: Layout) -> NodePath:
        """The sky goes wherever the camera does; the horizon keeps its height. Returns the clouds."""

        def attach(parent: NodePath, mesh: Mesh, source: tuple[str, str], order: _Order) -> NodePath:
            node = parent.attach_new_node("distance")
            is_sliced = self._budget.sifts and order in (_Order.CLOUDS, _Order.HILLS)
            for part in sky.sectors(mesh) if is_sliced else [mesh]:
                node.attach_new_node(part.boxed("part"))
            node.set_shader(self._shader(source))
            node.set_bin(draw_order.LATE, order)
            self._renderer.cast_no_shadow(node)
            return node

        air, land = layout.theme.air, layout.theme.land
        if land.coast_m:
            self._horizon.set_z(layout.terrain.water_level - 3 * SEA_BELOW_SHALLOWS_M)
            attach(self._horizon, sky.floor(1.0, (SEA_DEPTH_M, 0.0)), shaders.WATER, _Order.FLOOR)
        else:
            self._horizon.set_z(layout.terrain.water_level - BED_DEPTH_M)
            attach(self._horizon, sky.floor(land.ground[0], (0.0, 0.0)), shaders.SCENERY, _Order.FLOOR)
        attach(self._horizon, sky.far_hills(air, land, Noise(layout.random)), shaders.BACKDROP, _Order.HILLS)
        attach(self._sky, sky.dome(air), shaders.BACKDROP, _Order.DOME)
        return attach(self._sky, sky.clouds(air, layout.random), shaders.BACKDROP, _Order.CLOUDS)
