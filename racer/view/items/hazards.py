"""The hazards on the track. A kind that moves in a way of its own has a row in the table here."""

from panda3d.core import NodePath, Point3

from racer.sim import tuning
from racer.sim.hazards.kind import HazardKind
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ball, cloud, pogo, sponge, sprinkler, tin
from racer.sim.state import Hazard, RaceState
from racer.view.effects.spray import Spray
from racer.view.items.battle_hazards import BallView, CloudView, PogoView
from racer.view.items.hazard_view import BombView, FlatView, FlyingView, HazardView
from racer.view.items.paint_hazards import SpongeView, SprinklerView, TinView

_OWN_VIEWS: dict[str, type[HazardView]] = {
    tin.NAME: TinView,
    sponge.NAME: SpongeView,
    sprinkler.NAME: SprinklerView,
    pogo.NAME: PogoView,
    ball.NAME: BallView,
    cloud.NAME: CloudView,
}

_Identity = tuple[int, str, int | None]


def _identity(hazard: Hazard) -> _Identity:
    """More than its id, which a race that has been put back may give to another."""
    return hazard.id, hazard.kind, hazard.owner


def _view_class(kind: HazardKind) -> type[HazardView]:
    return _OWN_VIEWS.get(kind.name) or (
        FlatView if kind.lies_flat else BombView if kind.blast_m else FlyingView
    )


class Hazards:
    def __init__(self, parent: NodePath, state: RaceState, spray: Spray) -> None:
        self._state = state
        self._spray = spray
        self._root = parent.attach_new_node("hazards")
        self._views: dict[_Identity, HazardView] = {}
        self._before: dict[_Identity, tuple[float, float, float]] = {}
        self._latest: dict[_Identity, tuple[float, float, float]] = {}

    def on_tick(self) -> None:
        self._before = self._latest
        self._latest = {_identity(it): (it.x, it.y, it.z) for it in self._state.hazards}

    def on_jump(self) -> None:
        self._latest = {}
        self.on_tick()

    def update(self, blend: float) -> None:
        for gone in self._views.keys() - {_identity(hazard) for hazard in self._state.hazards}:
            self._views.pop(gone).root.remove_node()
        for hazard in self._state.hazards:
            view = self._views.get(_identity(hazard))
            if view is None:
                view_class = _view_class(HAZARDS[hazard.kind])
                view = self._views[_identity(hazard)] = view_class(
                    self._root, hazard, self._state, self._spray
                )
            latest = Point3(hazard.x, hazard.y, hazard.z)
            step = latest - Point3(*self._before.get(_identity(hazard), latest))
            age = (hazard.age_ticks - 1 + blend) * tuning.DT
            view.update(hazard, latest - step * (1.0 - blend), step / tuning.DT, age)
