"""Shows Creek Run: one camera that everyone shares, over the same karts and effects as a race."""

from collections.abc import Sequence

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.geometry import lerp
from racer.replay.film import Film
from racer.sim.chance import random_stream
from racer.sim.events import BugCaught, Event
from racer.sim.modes.creek.state import creek_of, run_of
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.cameras.sightline import Sightline
from racer.view.cameras.split_screen import WHOLE
from racer.view.cameras.watching.road_stands import RoadStands
from racer.view.cameras.watching.shot import CameraOperator, CameraShot
from racer.view.creek.bugs import BugViews
from racer.view.creek.framing import Framing, field_of_view
from racer.view.creek.hud import CreekHud
from racer.view.creek.marks import FOAM, KartMarks, mist_the_falls, tag_of
from racer.view.creek.world import CreekWorld
from racer.view.effects.bursts import Bursts
from racer.view.effects.spray import Spray
from racer.view.effects.trails import Trails
from racer.view.karts.kart_view import KartView
from racer.view.motion import Motion, smoothstep
from racer.view.options import ViewOptions
from racer.view.rendering.renderer import Renderer
from racer.view.road_surroundings import RoadSurroundings

_CLIP_M = (3.0, 300.0)
_KART_SCALE = 1.2  # larger than life, to be read from so far up
_CLOSE_UP = 0.42  # of the usual distance, on the grid and on the winner
_PULLS_BACK_S = (-2.6, -0.3)
_CLOSES_IN_S = 2.0
_CLEAR_OF_RESULTS_M = 4.0
_STANDS_M = (6.0, 8.0)  # over the reeds and the islands' bushes


class CreekView:
    def __init__(
        self, base: ShowBase, renderer: Renderer, state: RaceState, options: ViewOptions | None = None
    ) -> None:
        self._creek = creek = creek_of(state)
        self._base, self._renderer, self._state, self._run = base, renderer, state, run_of(state)
        self._scene = scene = base.render.attach_new_node("creek run")
        self._world = CreekWorld(scene, creek, state.setup.seed, renderer)
        self._motion = motion = Motion(state, RoadSurroundings(creek))
        self._spray = spray = Spray(scene, renderer, random_stream(state.setup.seed, "cosmetics"))
        self._bursts = Bursts(state, spray, FOAM, calm=False)
        self._karts = [KartView(scene, each, renderer) for each in motion.karts]
        for kart in self._karts:
            kart.rig.root.set_scale(_KART_SCALE)
            kart.rig.keep_full_detail()  # there are few enough
        self._trails = [Trails(scene, spray, kart, FOAM, calm=False) for kart in self._karts]
        self._marks = [
            KartMarks(scene, kart, tag_of(kart.motion.kart, state.setup.players), state, spray)
            for kart in self._karts
        ]
        self._bugs = BugViews(scene, state, motion, spray)
        self._seconds = 0.0
        self.operator: CameraOperator | None = None
        self.viewports = [SharedViewport(base, state, motion)]
        self.set_options(options or ViewOptions())

    def set_options(self, options: ViewOptions) -> None:
        self._bursts.calm = options.reduced_flashes
        for kart, trails in zip(self._karts, self._trails, strict=True):
            kart.calm = trails.calm = options.reduced_flashes
        self.viewports[0].set_options(options)

    def on_tick(self, events: Sequence[Event]) -> None:
        self._motion.on_tick(events)
        self._bursts.on_tick(events)
        self._bugs.on_tick(events)
        for event in events:
            if isinstance(event, BugCaught):
                self._motion.karts[event.kart].cheered_at = self._motion.tick_began

    def on_jump(self, film: Film) -> None:
        self._motion.on_jump()
        self._spray.clear()
        self._bugs.clear()

    def make_stands(self) -> RoadStands:
        return RoadStands(self._creek, _STANDS_M, _KART_SCALE)

    def hand_the_window_to(self, operator: CameraOperator | None) -> None:
        self.operator = operator

    def leave_room_below(self, height: float) -> None:
        self.viewports[0].leave_room_below(height)

    def update(self, dt: float, blend: float) -> None:
        motion = self._motion
        motion.sample(blend)
        followed = motion.karts[self.viewports[0].kart]
        shot = self.operator.shot(followed, motion.elapsed) if self.operator else None
        eye = self.viewports[0].update(shot)
        self._spray.begin_frame(motion.now, motion.elapsed)
        for kart, trails, marks in zip(self._karts, self._trails, self._marks, strict=True):
            kart.update(motion.now, motion.elapsed, [Sightline(kart.motion.position, kart.motion)])
            trails.update(is_followed=True)
            marks.update(motion.now, is_tagged=shot is None)
        self._bugs.update()
        self._bursts.update([eye])
        winner = motion.karts[self._state.standings[0].id]
        self._bursts.shower(winner)
        mist_the_falls(self._state, self._spray)
        self._spray.end_frame()
        self._seconds += dt
        self._world.update(self._seconds, eye)
        self._renderer.update(shot.aim if shot else Point3(*self._creek.lap.point(self._run.back, 0.0)))

    def destroy(self) -> None:
        self.viewports[0].destroy()
        self._scene.remove_node()


class SharedViewport:
    """The one camera, and the HUD over it."""

    def __init__(self, base: ShowBase, state: RaceState, motion: Motion) -> None:
        self.kart = (state.setup.players or [0])[0]  # whose engine is heard
        self._base, self._state, self._run, self._motion = base, state, run_of(state), motion
        self._creek = creek_of(state)
        self._hud = CreekHud(base.aspect2d, state, motion)

    def set_options(self, options: ViewOptions) -> None:
        self._options = options
        self._lay_out()

    def anchor(self, across: float, up: float) -> NodePath:
        return self._hud.frame.anchor(self._hud.root, across, up)

    def leave_room_below(self, height: float) -> None:
        self._hud.frame.leave_room_below(height)

    def follow(self, kart_id: int) -> None:
        self.kart = kart_id

    def set_hud_visible(self, visible: bool) -> None:
        (self._hud.root.show if visible else self._hud.root.hide)()

    def update(self, shot: CameraShot | None) -> Point3:
        """Returns where the camera is. A `shot` takes the shared camera's place."""
        if self._base.get_aspect_ratio() != self._aspect:
            self._lay_out()
        self._hud.update()
        run, camera = self._run, self._base.cam
        eye, aim = (
            Point3(*at) for at in self._framing.at(run.back - run.pace * DT * (1.0 - self._motion.blend))
        )
        subject, closeness = self._close_up()
        aim, from_aim = aim + (subject - aim) * closeness, (eye - aim) * lerp(1.0, _CLOSE_UP, closeness)
        camera.set_pos(self._base.render, aim + from_aim)
        camera.look_at(self._base.render, aim)
        lens = camera.node().get_lens()
        lens.set_near_far(*_CLIP_M)
        lens.set_fov(*field_of_view(self._aspect))
        return shot.take(camera, self._aspect) if shot else aim + from_aim

    def destroy(self) -> None:
        self._hud.root.remove_node()

    def _close_up(self) -> tuple[Point3, float]:
        """What the camera leans in on before and after the game, and how far."""
        now, winner, creek = self._motion.now, self._state.standings[0], self._creek
        if self._options.reduced_motion:
            return Point3(), 0.0
        if winner.finish_time is not None:
            left = -self._base.cam.get_quat(self._base.render).get_right()
            beside = self._motion.karts[winner.id].position + left * _CLEAR_OF_RESULTS_M
            return beside, 0.8 * smoothstep((now - winner.finish_time) / _CLOSES_IN_S)
        start, end = _PULLS_BACK_S
        return Point3(*creek.lap.point(creek.start + 2.0, 0.0)), smoothstep((end - now) / (end - start))

    def _lay_out(self) -> None:
        self._aspect = self._base.get_aspect_ratio()
        self._framing = Framing(self._creek, self._aspect)
        self._hud.frame.fit(WHOLE, self._aspect, self._options.interface_size)
