"""Shows free driving: the land, the kart, and the loop that it is painting."""

from collections.abc import Sequence

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.geometry import Floats
from racer.replay.painted_loop import PaintedLoop
from racer.sim.chance import random_stream
from racer.sim.events import Event
from racer.sim.grounds.island import WATER_LEVEL
from racer.sim.grounds.open_land import LandGround
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.cameras.sightline import Sightline
from racer.view.cameras.split_screen import WHOLE
from racer.view.colours import PAINT
from racer.view.effects.bursts import Bursts
from racer.view.effects.speed_lines import SpeedLines
from racer.view.effects.spray import Spray
from racer.view.effects.trails import Trails
from racer.view.hud.cues import DriftMeter
from racer.view.hud.frame import Frame
from racer.view.karts.kart_view import KartView
from racer.view.motion import KartMotion, Motion
from racer.view.open_land.hud import Compass, LoopPlan
from racer.view.open_land.layout import LandLayout
from racer.view.open_land.paint import Beacon, Heights, PaintTrail
from racer.view.open_land.surroundings import LandSurroundings
from racer.view.options import ViewOptions
from racer.view.rendering.renderer import Renderer
from racer.view.world import World
from racer.view.world.themes import theme_of


class _LoopView:
    def __init__(
        self,
        loop: PaintedLoop,
        motion: KartMotion,
        now: float,
        ground: Heights,
        scene: NodePath,
        top: NodePath,
        corner: NodePath,
    ) -> None:
        colour = PAINT[motion.kart.entrant.colour]
        self.loop, self._motion = loop, motion
        self._trail = PaintTrail(scene, colour, ground)
        self._beacon = Beacon(scene, loop.dabs[0], ground, now)
        self._gauges = Compass(top), LoopPlan(corner, colour, loop.first_heading)

    def update(self, now: float, eye: Point3) -> None:
        self._trail.show(self.loop.dabs, self._motion.position)
        self._beacon.update(now, eye, self.loop.can_close)
        for gauge in self._gauges:
            gauge.update(self.loop, self._motion)

    def destroy(self) -> None:
        self._trail.destroy()
        self._beacon.destroy()
        for gauge in self._gauges:
            gauge.node.remove_node()


class _LandViewport:
    def __init__(self, base: ShowBase) -> None:
        self.kart = 0
        self.hud, self.frame = base.aspect2d.attach_new_node("hud", sort=-1), Frame()

    def follow(self, kart_id: int) -> None:
        """There is only the one."""

    def anchor(self, across: float, up: float) -> NodePath:
        return self.frame.anchor(self.hud, across, up)

    def set_hud_visible(self, visible: bool) -> None:
        (self.hud.show if visible else self.hud.hide)()


class LandView:
    def __init__(self, base: ShowBase, renderer: Renderer, state: RaceState, options: ViewOptions) -> None:
        ground = state.setup.ground
        assert isinstance(ground, LandGround)
        self._base, self._renderer = base, renderer
        layout = LandLayout(ground.land, theme_of(ground))
        self._terrain = layout.terrain
        self._world = World(base.render, layout, renderer)
        self._scene = scene = base.render.attach_new_node("free driving")
        self._seconds = 0.0
        chance = random_stream(ground.land.seed, "cosmetics")

        self._motion = Motion(state, LandSurroundings(ground.land))
        self._followed = self._motion.karts[0]
        self._camera = ChaseCamera(base.cam, scene, state, self._followed)
        self._spray = Spray(scene, renderer, chance)
        self._kart = KartView(scene, self._followed, renderer)
        self._bursts = Bursts(state, self._spray, layout.theme.paving.dust, calm=False)
        self._trails = Trails(
            scene, self._spray, self._kart, style.WHITE, calm=False
        )  # its only verge is water
        self._loop: _LoopView | None = None

        self._overlay = base.render2d.attach_new_node("under the HUD", sort=-1)
        self._speed_lines = SpeedLines(self._overlay, chance)
        self.viewports = (viewport,) = [_LandViewport(base)]
        self._top, self._corner = viewport.anchor(0, 1), viewport.anchor(1, -1)
        self._drift_meter = DriftMeter(viewport.anchor(0, -1))
        self._eye = Point3()
        self.set_options(options)

    def set_options(self, options: ViewOptions) -> None:
        self._options, self._aspect = options, 0.0
        self._camera.kicks, self._camera.field_of_view = not options.reduced_motion, options.field_of_view
        self._kart.calm = self._bursts.calm = self._trails.calm = options.reduced_flashes

    def on_tick(self, events: Sequence[Event]) -> None:
        self._motion.on_tick(events)
        self._bursts.on_tick(events)
        self._camera.on_tick()

    def update(self, dt: float, blend: float) -> None:
        motion, followed, aspect = self._motion, self._followed, self._base.get_aspect_ratio()
        if aspect != self._aspect:
            self._aspect = aspect
            self.viewports[0].frame.fit(WHOLE, aspect, self._options.interface_size)
        motion.sample(blend)
        self._eye = eye = self._camera.update(blend, aspect)
        self._spray.begin_frame(motion.now, motion.elapsed)
        self._kart.update(motion.now, motion.elapsed, [Sightline(eye, followed)])
        self._trails.update(is_followed=True)
        self._bursts.update([eye])
        self._spray.end_frame()
        self._speed_lines.update(motion.now, self._camera.rush * self._camera.kicks)
        self._drift_meter.update(followed, motion.now)
        self._seconds += dt
        self._world.update(self._seconds, eye)
        self._renderer.update(followed.position)

    def show_loop(self, loop: PaintedLoop | None) -> None:
        """Call after each `update`."""
        now = self._motion.now
        if self._loop and self._loop.loop is not loop:
            self._loop.destroy()
            self._loop = None
        if loop:
            self._loop = self._loop or _LoopView(
                loop, self._followed, now, self._surface, self._scene, self._top, self._corner
            )
            self._loop.update(now, self._eye)

    def destroy(self) -> None:
        self._world.destroy()
        for node in (self._scene, self._overlay, self.viewports[0].hud):
            node.remove_node()

    def _surface(self, points: Floats) -> Floats:
        return np.maximum(self._terrain.height_at(points), WATER_LEVEL)
