"""The view that shows each kind of ground, and the flight over it."""

from collections.abc import Callable

from racer.screens.stage import Stage
from racer.sim.grounds.arena import ARENA_KIND, arena_of
from racer.sim.grounds.open_land import LAND_KIND
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.state import RaceState
from racer.track.creek import CREEK
from racer.view.arena.arena_view import ArenaView
from racer.view.cameras.flight import Glide, over_a_track, over_an_arena
from racer.view.circuit.circuit_view import CircuitView
from racer.view.creek import CreekView
from racer.view.creek.flight import over_a_creek
from racer.view.open_land import LandView
from racer.view.protocols import View

_Opener = Callable[[Stage, RaceState, list[int]], View]


def _in_the_tracks_world(stage: Stage, state: RaceState, followed: list[int]) -> View:
    world = stage.world_of(state.track)
    return CircuitView(stage.base, stage.renderer, world, state, followed, options=stage.view_options)


def _in_the_arenas_world(stage: Stage, state: RaceState, followed: list[int]) -> View:
    world = stage.arena_world_of(arena_of(state))
    return ArenaView(stage.base, stage.renderer, world, state, followed, options=stage.view_options)


def _in_a_scene_of_its_own(view: Callable[..., View]) -> _Opener:
    def opened(stage: Stage, state: RaceState, followed: list[int]) -> View:
        stage.clear_scene()
        return view(stage.base, stage.renderer, state, stage.view_options)

    return opened


_VIEWS: dict[str, _Opener] = {
    ROAD_KIND: _in_the_tracks_world,
    ARENA_KIND: _in_the_arenas_world,
    CREEK: _in_a_scene_of_its_own(CreekView),
    LAND_KIND: _in_a_scene_of_its_own(LandView),
}
_FLIGHTS = {ROAD_KIND: over_a_track, ARENA_KIND: over_an_arena, CREEK: over_a_creek}


def glides_over(state: RaceState) -> list[Glide]:
    """None for a ground that has no sights."""
    flight = _FLIGHTS.get(state.setup.ground.kind)
    return flight(state) if flight else []


def open_view(stage: Stage, state: RaceState, followed: list[int]) -> View:
    return _VIEWS[state.setup.ground.kind](stage, state, followed)
