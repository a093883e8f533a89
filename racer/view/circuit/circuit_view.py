"""Shows one race on a circuit."""

from collections.abc import Sequence
from functools import cached_property

from panda3d.core import Camera, NodePath

from racer.replay.film import Film
from racer.sim.events import Event
from racer.view.cameras.chase_camera import ChaseCamera
from racer.view.cameras.watching.road_stands import RoadStands
from racer.view.circuit.chase_view import ChaseView
from racer.view.hud.between_views import BetweenRaceViews
from racer.view.hud.gaps import Splits
from racer.view.hud.race_hud import RaceHud
from racer.view.motion import KartMotion
from racer.view.road_surroundings import RoadSurroundings
from racer.view.set_pieces.piece_view import Showing
from racer.view.set_pieces.table import SetPieceViews


class CircuitView(ChaseView):
    def on_tick(self, events: Sequence[Event]) -> None:
        super().on_tick(events)
        self._splits.on_tick()

    def on_jump(self, film: Film) -> None:
        super().on_jump(film)
        self._splits.on_jump(film)

    def make_stands(self) -> RoadStands:
        return RoadStands(self._state.track)

    @cached_property
    def _splits(self) -> Splits:
        return Splits(self._state)

    def _make_surroundings(self) -> RoadSurroundings:
        return RoadSurroundings(self._state.track)

    def _make_set_pieces(self, scene: NodePath, showing: Showing) -> SetPieceViews:
        return SetPieceViews(scene, showing)

    def _make_camera(self, camera: "NodePath[Camera]", followed: KartMotion) -> ChaseCamera:
        return ChaseCamera(camera, self._scene, self._state, followed)

    def _make_hud(self) -> RaceHud:
        return RaceHud(self._base.aspect2d, self._state, self._splits)

    def _make_between_views(self, followed: list[int]) -> BetweenRaceViews:
        return BetweenRaceViews(self._base.aspect2d, self._state, followed)
