"""Shows karts, items and effects in a world, through a viewport for each followed kart.

The view of a circuit and that of an arena each add their own set pieces, cameras and HUD.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Protocol

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, NodePath, Point3

from racer.ai.characters import Mood
from racer.replay.film import Film
from racer.session.celebration import Celebration
from racer.sim.chance import random_stream
from racer.sim.events import Event
from racer.sim.state import RaceState
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.cameras.sightline import Sightline
from racer.view.cameras.split_screen import only_in, tiles
from racer.view.cameras.watching.shot import CameraOperator, CameraShot, Stands
from racer.view.circuit.chase_viewport import ChaseViewport
from racer.view.circuit.name_tags import NameTags
from racer.view.effects.bursts import Bursts
from racer.view.effects.spray import Spray
from racer.view.effects.trails import Trails
from racer.view.hud import Hud
from racer.view.hud.between_views import BetweenViews
from racer.view.items.hazards import Hazards
from racer.view.karts.kart_view import KartView
from racer.view.motion import KartMotion, Motion
from racer.view.options import ViewOptions
from racer.view.protocols import Surroundings
from racer.view.rendering.budget import budget_of
from racer.view.rendering.renderer import Renderer
from racer.view.rendering.warm_up import SPECK_SCALE, WarmUp, flat_specks
from racer.view.set_pieces.piece_view import Showing
from racer.view.world import World
from racer.view.world.themes import theme_of

_USUAL_OPTIONS = ViewOptions()


class MovingPieces(Protocol):
    """The views of all the set pieces of one race."""

    def copy_every_look(self, parent: NodePath) -> None: ...

    def on_tick(self, events: Sequence[Event], when: float) -> None: ...

    def update(self, now: float, sightlines: Sequence[Sightline]) -> None: ...


class ChaseView(ABC):
    _BURSTS: ClassVar[type[Bursts]] = Bursts
    _TRAILS: ClassVar[type[Trails]] = Trails

    def __init__(
        self,
        base: ShowBase,
        renderer: Renderer,
        world: World,
        state: RaceState,
        followed: list[int],
        *,
        options: ViewOptions = _USUAL_OPTIONS,
    ) -> None:
        """The window is split between the followed karts, up to four of them, in that order.

        With none it is an onlooker's, and begins on the leader.
        """
        self._own_karts = [kart for kart in followed if kart in state.setup.players]
        followed = followed or [state.standings[0].id]
        cameras = renderer.split(len(followed))
        self._base = base
        self._renderer = renderer
        self._world = world
        self._state = state
        self._seconds = 0.0
        self.operator: CameraOperator | None = None  # only for a view that is not split
        self._shot: CameraShot | None = None
        self._scene = scene = base.render.attach_new_node("race")
        chance = random_stream(state.setup.seed, "cosmetics")
        theme = theme_of(state.setup.ground)
        dust = theme.paving.dust
        budget = budget_of(renderer)

        self._motion = Motion(state, self._make_surroundings())
        self._spray = Spray(scene, renderer, chance)
        self._bursts = self._BURSTS(state, self._spray, dust, calm=False)
        self._karts = [KartView(scene, motion, renderer) for motion in self._motion.karts]
        self._trails = [self._TRAILS(scene, self._spray, kart, dust, calm=False) for kart in self._karts]
        self._hazards = Hazards(scene, state, self._spray)
        self._showing = Showing(state, renderer, self._spray, theme)
        self._set_pieces = self._make_set_pieces(scene, self._showing)
        specks = base.cam.attach_new_node("warm-up")
        specks.set_pos_hpr_scale((0.0, 2.0, 0.0), (0.0, 0.0, 0.0), (SPECK_SCALE,) * 3)
        self._set_pieces.copy_every_look(specks)
        self._karts[0].copy_every_look(specks)
        self.viewports: list[ChaseViewport] = []
        for view, kart in enumerate(followed):
            camera, hud = self._make_camera(cameras[view], self._motion.karts[kart]), self._make_hud()
            hud.banners.own_karts = self._own_karts
            self.viewports.append(
                ChaseViewport(
                    base, camera, hud, only_in(view, scene), state, self._motion, kart, chance, budget
                )
            )
        self._shown = self.viewports
        self._tags = NameTags(scene, state, self.viewports, self._motion.karts)
        self._between_views = self._make_between_views(followed)
        self._between_views.draw_within(budget)
        self.set_options(options)
        self._warm_ups = WarmUp(specks), WarmUp(flat_specks(base.render2d, *self.viewports[0].flat_parts))

    def set_options(self, options: ViewOptions) -> None:
        self._options = options
        self._bursts.calm = self._showing.calm = options.reduced_flashes
        for kart, trails in zip(self._karts, self._trails, strict=True):
            kart.calm = trails.calm = options.reduced_flashes
        self._lay_out()

    def mark_rival(self, kart: int | None) -> None:
        for motion in self._motion.karts:
            motion.rival = kart

    def hide_the_place_of(self, kart: int) -> None:
        """For one that is judged by something else."""
        self._motion.karts[kart].place_counts = False

    def celebrate(self, kart: int, earned: Celebration) -> None:
        self._motion.karts[kart].earned = earned

    def show_mood(self, kart: int, mood: Mood) -> None:
        if mood == "taunt":
            self._motion.karts[kart].cheered_at = self._motion.now
        else:
            self._motion.karts[kart].sulked_at = self._motion.now

    def hand_the_window_to(self, operator: CameraOperator | None) -> None:
        self.operator = operator
        self._show_only(1 if operator else len(self.viewports))

    def on_tick(self, events: Sequence[Event]) -> None:
        self._motion.on_tick(events)
        self._hazards.on_tick()
        self._set_pieces.on_tick(events, self._motion.tick_began)
        self._bursts.on_tick(events)
        for viewport in self.viewports:
            viewport.camera.on_tick()

    def on_jump(self, film: Film) -> None:
        self._motion.on_jump()
        self._hazards.on_jump()
        self._spray.clear()
        self._world.look_at_all_the_paint()
        for viewport in self.viewports:
            viewport.follow(viewport.kart)

    def leave_room_below(self, height: float) -> None:
        self._between_views.leave_room_below(height)
        for viewport in self.viewports:
            viewport.leave_room_below(height)

    def update(self, dt: float, blend: float) -> None:
        motion = self._motion
        motion.sample(blend)
        if self._base.get_aspect_ratio() != self._aspect:
            self._lay_out()
        self._between_views.update()
        for warm_up in self._warm_ups:
            warm_up.update()
        followed = [motion.karts[viewport.kart] for viewport in self._shown]
        self._shot = shot = self.operator.shot(followed[0], motion.elapsed) if self.operator else None
        eyes = self._aim_cameras()
        sightlines = [
            Sightline(eye, None if shot else each) for eye, each in zip(eyes, followed, strict=True)
        ]

        self._spray.begin_frame(motion.now, motion.elapsed)
        for kart, trails in zip(self._karts, self._trails, strict=True):
            kart.update(motion.now, motion.elapsed, sightlines, shot.zoom if shot else 1.0)
            if kart.near and kart.opacity > 0.5:
                trails.update(is_followed=kart.motion in followed)
        self._tags.update(motion.now, eyes)
        self._hazards.update(blend)
        self._set_pieces.update(motion.now, sightlines)
        self._bursts.update(eyes)
        for each in followed:
            self._bursts.shower(each)
        self._spray.end_frame()

        self._seconds += dt
        self._world.update(self._seconds, *eyes)
        self._world.show_paint(self._state.paint)
        for beckoning, each in zip(self._world.beckonings, followed, strict=True):
            beckoning.follow(each, motion.now, self._options)
        self._renderer.update(*([shot.aim] if shot else self._shadow_centres(followed)))

    def destroy(self) -> None:
        for viewport in self.viewports:
            viewport.destroy()
        for warm_up in self._warm_ups:
            warm_up.destroy()
        for beckoning in self._world.beckonings:
            beckoning.rest()
        self._scene.remove_node()
        self._between_views.destroy()
        if len(self.viewports) > 1:
            self._renderer.split(1)

    @abstractmethod
    def make_stands(self) -> Stands: ...

    @abstractmethod
    def _make_surroundings(self) -> Surroundings: ...

    @abstractmethod
    def _make_set_pieces(self, scene: NodePath, showing: Showing) -> MovingPieces: ...

    @abstractmethod
    def _make_camera(self, camera: "NodePath[Camera]", followed: KartMotion) -> ChaseCamera: ...

    @abstractmethod
    def _make_hud(self) -> Hud:
        """One for each viewport."""

    @abstractmethod
    def _make_between_views(self, followed: list[int]) -> BetweenViews: ...

    def _aim_cameras(self) -> list[Point3]:
        """Gives where each is."""
        return [viewport.update(self._shot) for viewport in self._shown]

    def _shadow_centres(self, followed: list[KartMotion]) -> list[Point3]:
        return [each.position for each in followed]

    def _show_only(self, views: int) -> None:
        """The first so many viewports share the window."""
        self._shown = self.viewports[:views]
        for viewport in self.viewports:
            viewport.set_in_use(viewport in self._shown)
        self._lay_out()

    def _lay_out(self) -> None:
        self._aspect = aspect = self._base.get_aspect_ratio()
        places = tiles(len(self._shown), aspect)
        self._renderer.place_views(places)
        self._between_views.lay_out(places, aspect, self._options.interface_size)
        for viewport, tile in zip(self._shown, places, strict=True):
            viewport.lay_out(tile, aspect, self._options)
