"""Shows one battle, and when its time is up, the whole floor from above."""

from collections.abc import Sequence
from functools import cached_property

from direct.showbase.ShowBase import ShowBase
from panda3d.core import Camera, NodePath, Point3, Vec3

from racer.replay.film import Film
from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.sim.modes.battle.score import last_tick, seconds_left
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.arena.arena_camera import ArenaCamera
from racer.view.arena.arena_world import ArenaWorld
from racer.view.arena.camps import pitch_camps
from racer.view.arena.overhead import OverheadShot, decks_lifted, risen
from racer.view.arena.pieces.table import FixtureViews
from racer.view.arena.stands import ArenaStands
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.circuit.chase_view import ChaseView, MovingPieces
from racer.view.effects.battle import BattleBursts, BattleTrails
from racer.view.hud.battle.battle_hud import BattleHud
from racer.view.hud.battle.board import BattleBoard
from racer.view.hud.battle.gains import Gains
from racer.view.motion import KartMotion
from racer.view.options import ViewOptions
from racer.view.rendering.renderer import Renderer
from racer.view.set_pieces.piece_view import Showing

_USUAL_OPTIONS = ViewOptions()
_SHADOWS_AWAY = Vec3(400.0, -400.0, 0.0)  # they reach over only a patch of the floor


class ArenaView(ChaseView):
    _BURSTS, _TRAILS = BattleBursts, BattleTrails

    def __init__(
        self,
        base: ShowBase,
        renderer: Renderer,
        world: ArenaWorld,
        state: RaceState,
        followed: list[int],
        *,
        options: ViewOptions = _USUAL_OPTIONS,
    ) -> None:
        super().__init__(base, renderer, world, state, followed, options=options)
        self._arena_world = world
        self._camps = pitch_camps(world.scenery_root, state, renderer)
        self._overhead = OverheadShot(base.cam, self._scene, arena_of(state))
        self._is_over, self._risen = False, 0.0

    def update(self, dt: float, blend: float) -> None:
        if self._is_over != (seconds_left(self._state) == 0):
            self._is_over = not self._is_over
            self._show_only(1 if self._is_over else len(self.viewports))
            self._come_down()
        super().update(dt, blend)

    def destroy(self) -> None:
        self._come_down()
        self._camps.remove_node()
        super().destroy()

    def _make_set_pieces(self, scene: NodePath, showing: Showing) -> MovingPieces:
        return FixtureViews(scene, showing)

    def _make_surroundings(self) -> ArenaSurroundings:
        return ArenaSurroundings(arena_of(self._state))

    def on_tick(self, events: Sequence[Event]) -> None:
        super().on_tick(events)
        self._gains.on_tick(events)

    def on_jump(self, film: Film) -> None:
        super().on_jump(film)
        self._gains.start_afresh()

    def make_stands(self) -> ArenaStands:
        return ArenaStands(arena_of(self._state))

    @cached_property
    def _gains(self) -> Gains:
        return Gains(self._state)

    def _make_hud(self) -> BattleHud:
        return BattleHud(self._base.aspect2d, self._state, self._gains)

    def _make_between_views(self, followed: list[int]) -> BattleBoard:
        return BattleBoard(self._base.aspect2d, self._state, self._motion, self.viewports, self._own_karts)

    def _make_camera(self, camera: "NodePath[Camera]", followed: KartMotion) -> ArenaCamera:
        return ArenaCamera(camera, self._scene, self._state, followed)

    def _aim_cameras(self) -> list[Point3]:
        if self._shot and self._risen:
            self._come_down()
        eyes = super()._aim_cameras()
        if self._shot or not self._is_over:
            return eyes
        seconds, still = (
            max(self._motion.now - last_tick(self._state) * DT, 0.0),
            self._options.reduced_motion,
        )
        self._risen = 1.0 if still else risen(seconds)
        self._arena_world.show_from_above(self._risen)
        self._arena_world.lift_decks(decks_lifted(seconds))
        return [self._overhead.take_over(seconds, self._aspect, self._risen, still)]

    def _shadow_centres(self, followed: list[KartMotion]) -> list[Point3]:
        return [each.position + _SHADOWS_AWAY * self._risen**2 for each in followed]

    def _come_down(self) -> None:
        self._risen = 0.0
        self._overhead.hand_back()
        self._arena_world.show_from_above(0.0)
        self._arena_world.lift_decks(0.0)
