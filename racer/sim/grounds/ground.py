"""What the rules ask of whatever karts drive on. A ground never changes, so races may share one."""

import math
from collections.abc import Callable

from mypy_extensions import mypyc_attr

from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid
from racer.sim.physics import Contact
from racer.track.collision_mesh import CollisionMesh
from racer.track.design import ThemeName, TimeOfDay
from racer.track.surfaces import ROAD, Surface
from racer.track.track import Place, Track

Position = tuple[float, float, float]
IsClear = Callable[[Position, float], bool]  # whether a kart could start on that spot, with that heading


@mypyc_attr(allow_interpreted_subclasses=True)
class Ground:
    """Left as it is here, it is bare open ground: no walls, boxes, paint or rescues."""

    def __init__(self, kind: str, name: str, theme: ThemeName, time_of_day: TimeOfDay) -> None:
        """The AIs, the view and the replay each have a table of how they treat a `kind` of ground."""
        self.kind, self.name = kind, name
        self.theme: ThemeName = theme
        self.time_of_day: TimeOfDay = time_of_day
        self.has_rescues = False
        self.has_slipstreams = False
        self.feel = tuning.ROAD_FEEL

    @property
    def track(self) -> Track:
        raise TypeError(f"{self.name} has no track")

    # Before the race

    def floor(self) -> CollisionMesh:
        raise NotImplementedError

    def walls(self) -> CollisionMesh | None:
        return None

    def bare_paint(self) -> PaintGrid:
        return PaintGrid(())

    def box_places(self) -> list[Place]:
        return []

    def floor_m2(self) -> float:
        """All that can be painted."""
        return 0.0

    # Places, on a ground that has boxes, hazards or films

    def place_at(self, route: int, along: float, offset: float) -> Place:
        """As near as this ground has one: a film may be of a road that an earlier version built."""
        raise NotImplementedError

    def point(self, place: Place) -> Position:
        raise NotImplementedError

    def follow(self, place: Place, x: float, y: float, z: float) -> None:
        """Moves a place to under a point that is near where it was."""
        raise NotImplementedError

    def progress(self, place: Place) -> float:
        """Metres round the lap."""
        return 0.0

    def is_solid(self, place: Place) -> bool:
        return True

    def keep_clear_of_walls(self, place: Place, room_m: float) -> None:
        raise NotImplementedError

    def neighbourhood(self, place: Place) -> list[tuple[int, int]]:
        """The `route` and `index` of every place from which a kart could touch something there."""
        raise NotImplementedError

    # In each tick, in this order

    def resist(self, kart: KartState, speed_class: float, tick: int, events: list[Event]) -> None:
        """Changes the velocity that the kart has chosen, before it moves."""

    def locate(self, kart: KartState, tick: int) -> None:
        """Notes where the kart has moved to: its place, its progress and the surface under it."""

    def surface_at(self, place: Place) -> Surface:
        return ROAD

    def barrier_normal(self, kart: KartState, nx: float, ny: float) -> tuple[float, float]:
        """The way that a barrier really faces, given the triangle of it that was touched."""
        size = math.hypot(nx, ny)
        return nx / size, ny / size

    def turn_from_barrier(self, kart: KartState, contact: Contact, heading_before: float) -> None:
        """After the bounce, helps a kart that would otherwise stay pinned."""

    def way_on(self, kart: KartState) -> float:
        """The heading in which the race goes from where the kart is."""
        return kart.heading

    def paint_under(self, kart: KartState, paint: PaintGrid) -> int | None:
        """The kart's own colour if a wheel is on it, or else whatever is under its middle."""
        return None

    def lay_trail(self, kart: KartState, half_width: float, paint: PaintGrid) -> float:
        """A tick's worth of the kart's own colour. Gives the square metres that it won."""
        return 0.0

    def has_lost(self, kart: KartState) -> bool:
        """Whether the kart needs rescue. Asked only if `has_rescues`, like `put_back`."""
        return False

    def put_back(self, kart: KartState, is_clear: IsClear) -> None:
        """Stands a kart where its rescue ends: never further ahead, and if possible not onto anything."""
