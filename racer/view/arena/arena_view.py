"""Shows one battle."""

from collections.abc import Sequence
from functools import cached_property

from panda3d.core import Camera, NodePath

from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.view.arena.pieces.table import Fixtures
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.circuit.chase_view import ChaseView, MovingPieces
from racer.view.effects.battle import BattleBursts, BattleTrails
from racer.view.hud.battle.battle_hud import BattleHud
from racer.view.hud.battle.board import BattleBoard
from racer.view.hud.battle.gains import Gains
from racer.view.motion import KartMotion
from racer.view.set_pieces.piece_view import Showing


class ArenaView(ChaseView):
    _BURSTS, _TRAILS = BattleBursts, BattleTrails

    def _make_set_pieces(self, scene: NodePath, showing: Showing) -> MovingPieces:
        return Fixtures(scene, showing)

    def _make_surroundings(self) -> ArenaSurroundings:
        return ArenaSurroundings(arena_of(self._state))

    def on_tick(self, events: Sequence[Event]) -> None:
        super().on_tick(events)
        self._gains.on_tick(events)

    @cached_property
    def _gains(self) -> Gains:
        return Gains(self._state)

    def _make_hud(self) -> BattleHud:
        return BattleHud(self._base.aspect2d, self._state, self._gains)

    def _make_between_views(self, followed: list[int]) -> BattleBoard:
        return BattleBoard(self._base.aspect2d, self._state, self._motion, self.viewports)

    def _make_camera(self, camera: "NodePath[Camera]", followed: KartMotion) -> ChaseCamera:
        return ChaseCamera(camera, self._scene, self._state, followed)
