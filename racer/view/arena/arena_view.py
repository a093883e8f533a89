"""Shows one battle."""

from collections.abc import Sequence

from panda3d.core import Camera, NodePath, Point3

from racer.sim.events import Event
from racer.sim.grounds.arena import arena_of
from racer.view.arena.surroundings import ArenaSurroundings
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.circuit.chase_view import ChaseView, MovingPieces
from racer.view.hud import Hud
from racer.view.hud.between_views import BetweenViews
from racer.view.hud.gaps import Splits
from racer.view.motion import KartMotion
from racer.view.set_pieces.piece_view import Showing


class _NoPieces:
    def copy_every_look(self, parent: NodePath) -> None: ...

    def on_tick(self, events: Sequence[Event], when: float) -> None: ...

    def update(self, now: float, eyes: Sequence[Point3]) -> None: ...


class ArenaView(ChaseView):
    def _make_set_pieces(self, scene: NodePath, showing: Showing) -> MovingPieces:
        return _NoPieces()

    def _make_surroundings(self) -> ArenaSurroundings:
        return ArenaSurroundings(arena_of(self._state))

    def _make_hud(self) -> Hud:
        return Hud(self._base.aspect2d, self._state, Splits(self._state))

    def _make_between_views(self, followed: list[int]) -> BetweenViews:
        return BetweenViews(self._base.aspect2d, self._state, followed)

    def _make_camera(self, camera: "NodePath[Camera]", followed: KartMotion) -> ChaseCamera:
        return ChaseCamera(camera, self._scene, self._state, followed)
