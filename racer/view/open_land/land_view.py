"""Shows free driving: the land, the kart, and the loop that it is painting."""

from collections.abc import Sequence

import numpy as np
from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.geometry import Floats
from racer.sim.events import Event
from racer.sim.modes.open_land import WATER_LEVEL, OpenLand
from racer.sim.modes.painted_loop import PaintedLoop
from racer.sim.setup import random_stream
from racer.sim.state import RaceState
from racer.view import style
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
from racer.view.open_land.following import LandCamera, LandMotion
from racer.view.open_land.hud import Compass, LoopPlan
from racer.view.open_land.layout import LandLayout
from racer.view.open_land.paint import Beacon, Heights, PaintTrail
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


class LandView:
    def __init__(
        self, base: ShowBase, renderer: Renderer, land: OpenLand, state: RaceState, options: ViewOptions
    ) -> None:
        self._base, self._renderer, self.options = base, renderer, options
        layout = LandLayout(land, theme_of(state.track.design))
        self._terrain = layout.terrain
        self._world = World(base.render, state.track, renderer, layout)
        self._scene = scene = base.render.attach_new_node("free driving")
        self._seconds = 0.0
        chance = random_stream(land.seed, "cosmetics")

        self._motion = Motion(state)
        self._followed = self._motion.karts[0] = LandMotion(state, land)
        self._camera = LandCamera(base.cam, scene, state, self._followed, land)
        self._camera.kicks, self._camera.field_of_view = not options.reduced_motion, options.field_of_view
        calm = options.reduced_flashes
        self._spray = Spray(scene, renderer, chance)
        self._kart = KartView(scene, self._followed, renderer, calm)
        self._bursts = Bursts(state, self._spray, layout.theme.paving.dust, calm)
        self._trails = Trails(scene, self._spray, self._kart, style.WHITE, calm)  # the only verge is water
        self._loop: _LoopView | None = None

        self._overlay = base.render2d.attach_new_node("under the HUD", sort=-1)
        self._speed_lines = SpeedLines(self._overlay, chance)
        self._hud, self._frame, self._aspect = base.aspect2d.attach_new_node("hud", sort=-1), Frame(), 0.0
        self.top, self._corner = (self._frame.anchor(self._hud, *at) for at in ((0, 1), (1, -1)))
        self._drift_meter = DriftMeter(self._frame.anchor(self._hud, 0, -1))

    def on_tick(self, events: Sequence[Event]) -> None:
        self._motion.on_tick(events)
        self._bursts.on_tick(events)
        self._camera.on_tick()

    def update(self, dt: float, blend: float, loop: PaintedLoop | None) -> None:
        motion, followed, aspect = self._motion, self._followed, self._base.get_aspect_ratio()
        if aspect != self._aspect:
            self._aspect = aspect
            self._frame.fit(WHOLE, aspect, self.options.interface_size)
        motion.sample(blend)
        eye = self._camera.update(blend, aspect)
        self._spray.begin_frame(motion.now, motion.elapsed)
        self._kart.update(motion.now, motion.elapsed, [(eye, followed)])
        self._trails.update(1.0)
        self._bursts.update([eye])
        self._spray.end_frame()
        self._speed_lines.update(motion.now, self._camera.rush * self._camera.kicks)
        self._drift_meter.update(followed, motion.now)
        self._show_loop(loop, eye)
        self._seconds += dt
        self._world.update(self._seconds, eye)
        self._renderer.update(followed.position)

    def destroy(self) -> None:
        self._world.destroy()
        for node in (self._scene, self._overlay, self._hud):
            node.remove_node()

    def _show_loop(self, loop: PaintedLoop | None, eye: Point3) -> None:
        now = self._motion.now
        if self._loop and self._loop.loop is not loop:
            self._loop.destroy()
            self._loop = None
        if loop:
            self._loop = self._loop or _LoopView(
                loop, self._followed, now, self._surface, self._scene, self.top, self._corner
            )
            self._loop.update(now, eye)

    def _surface(self, points: Floats) -> Floats:
        return np.maximum(self._terrain.height_at(points), WATER_LEVEL)
