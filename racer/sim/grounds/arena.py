"""An arena as a ground.

A place here has the level for its `route`, metres from the south edge for `along`, and x for `offset`. Its
`index` numbers a coarse square, by which things nearby are found.
"""

import math
from typing import Final

from racer.geometry import approach, wrap
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.floor_paint import FloorPaint
from racer.sim.grounds.ground import Ground, IsClear
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid
from racer.sim.physics import Contact
from racer.sim.state import RaceState
from racer.sim.tuning import DT, Feel
from racer.track.arena import solids
from racer.track.arena.arena import SOLID, Arena
from racer.track.arena.design import Placed
from racer.track.arena.shapes import DECK_LEVEL, GROUND_LEVEL
from racer.track.collision_mesh import CollisionMesh
from racer.track.surfaces import MACHINE, ROAD, Surface
from racer.track.track import Place

ARENA_KIND: Final = "arena"
FEEL: Final = Feel(
    pace=0.74, turning=1.5, reversing=1.35, flow_gain=1.7, sticky_scrub=0.2, sticky_in_a_drift=0.1
)
FEELS_AHEAD_M: Final = 1.3  # a kart feels the paint just beyond its own brush
CAMP_ABREAST: Final = 3
CAMP_SPACING_M: Final = 3.4
PERCH_SLIDE_SPEED: Final = 3.5
_SQUARE_M: Final = 8.0
_SQUARES_ACROSS: Final = 64
_SAME_WALL_COSINE: Final = 0.85
_FALLEN_M: Final = 4.0


class ArenaGround(Ground):
    def __init__(self, arena: Arena) -> None:
        super().__init__(ARENA_KIND, arena.name, arena.design.theme, arena.design.time_of_day)
        self.arena, self.feel, self.has_rescues = arena, FEEL, True
        self._jumps = [slab for slab in arena.slabs if slab.is_a_jump]

    def floor(self) -> CollisionMesh:
        return solids.floor_mesh(self.arena)

    def walls(self) -> CollisionMesh:
        return solids.barrier_mesh(self.arena)

    def bare_paint(self) -> FloorPaint:
        return FloorPaint(self.arena)

    def floor_m2(self) -> float:
        return self.arena.floor_m2

    def box_places(self) -> list[Place]:
        return [self.place_under(at.x, at.y, SOLID) for at in self.arena.boxes]

    def place_under(self, x: float, y: float, z: float) -> Place:
        place = Place()
        self.follow(place, x, y, z)
        return place

    def place_at(self, route: int, along: float, offset: float) -> Place:
        return self.place_under(offset, along + self.arena.south, SOLID if route else -SOLID)

    def follow(self, place: Place, x: float, y: float, z: float) -> None:
        arena = self.arena
        place.route, place.along, place.offset = arena.floor_under(x, y, z)[0], y - arena.south, x
        place.index = int(place.along / _SQUARE_M) * _SQUARES_ACROSS + int((x - arena.west) / _SQUARE_M)

    def point(self, place: Place) -> tuple[float, float, float]:
        x, y = place.offset, place.along + self.arena.south
        level, deck = self.arena.top_at(x, y)
        on_top = level == GROUND_LEVEL or place.route == DECK_LEVEL
        return x, y, self.arena.footing(x, y, deck + 1.0 if on_top else deck - 1.0)[0]

    def neighbourhood(self, place: Place) -> list[tuple[int, int]]:
        steps = (-1, 0, 1)
        return [
            (place.route, place.index + north * _SQUARES_ACROSS + east) for north in steps for east in steps
        ]

    def keep_clear_of_walls(self, place: Place, room_m: float) -> None:
        x, y = place.offset, place.along + self.arena.south
        z = min(self.point(place)[2], self.arena.top_at(x, y)[1]) + tuning.RIDE_HEIGHT
        clear_m, away_x, away_y = self.arena.nearest_wall(x, y, z)
        if clear_m < room_m:
            self.follow(place, x + away_x * (room_m - clear_m), y + away_y * (room_m - clear_m), z)

    def resist(self, kart: KartState, speed_class: float, tick: int, events: list[Event]) -> None:
        """A kart whose middle is over an edge has no grip, and would hang there on its side. It slips off."""
        if kart.grounded or kart.air_ticks <= tuning.HOP_TICKS or not -1.0 < kart.vz <= 0.0:
            return
        for slab in self.arena.slabs:
            beyond_m, out_x, out_y = slab.outline.beyond(kart.x, kart.y)
            if (
                0.0 < beyond_m < tuning.RADIUS
                and 0.0 < kart.z - slab.height_at(kart.x, kart.y) < tuning.RIDE_HEIGHT
            ):
                outward = kart.vx * out_x + kart.vy * out_y
                if abs(outward) < PERCH_SLIDE_SPEED:
                    kart.vx += (PERCH_SLIDE_SPEED - outward) * out_x
                    kart.vy += (PERCH_SLIDE_SPEED - outward) * out_y

    def locate(self, kart: KartState, tick: int) -> None:
        self.follow(kart.place, kart.x, kart.y, kart.z)
        kart.distance += abs(kart.speed) * DT
        if kart.grounded:
            kart.surface = self.surface_at(kart.place)
            if kart.ground_normal[2] < 1.0 and any(it.outline.holds(kart.x, kart.y) for it in self._jumps):
                kart.on_ramp_at = tick + 1

    def surface_at(self, place: Place) -> Surface:
        row, column = self.arena.cell_at(place.offset, place.along + self.arena.south)
        return ROAD if self.arena.takes_paint.item(place.route, row, column) else MACHINE

    def barrier_normal(self, kart: KartState, nx: float, ny: float) -> tuple[float, float]:
        """That of the true curve, where the triangle is part of one."""
        nx, ny = super().barrier_normal(kart, nx, ny)
        _, smooth_x, smooth_y = self.arena.nearest_wall(kart.x, kart.y, kart.z)
        return (smooth_x, smooth_y) if smooth_x * nx + smooth_y * ny > _SAME_WALL_COSINE else (nx, ny)

    def turn_from_barrier(self, kart: KartState, contact: Contact, heading_before: float) -> None:
        """A kart that only holds the throttle is turned along the wall, and out of a corner."""
        nx, ny, _ = contact.normal
        nose_in = nx * math.cos(heading_before) + ny * math.sin(heading_before) < 0.0
        if nose_in and kart.controls.throttle > 0 and not kart.controls.steer:
            # Slow, it always turns left: the two walls of a corner would each turn it toward the other.
            turn = wrap(math.atan2(ny, nx) - heading_before) if kart.speed > tuning.PIVOT_SPEED else math.pi
            kart.heading = wrap(kart.heading + approach(0.0, turn, 2 * tuning.WALL_EASE_RATE * DT))

    def paint_under(self, kart: KartState, paint: PaintGrid) -> int | None:
        assert isinstance(paint, FloorPaint)
        reach = FEELS_AHEAD_M / max(math.hypot(kart.vx, kart.vy), 1.0)
        return paint.colour_on(kart.place.route, kart.x + kart.vx * reach, kart.y + kart.vy * reach)

    def has_lost(self, kart: KartState) -> bool:
        return kart.z < self.arena.lowest - _FALLEN_M or (
            not kart.grounded and not self.arena.wall.holds(kart.x, kart.y)
        )

    def put_back(self, kart: KartState, is_clear: IsClear) -> None:
        """At the nearest camp."""
        camp = min(self.arena.camps, key=lambda at: math.hypot(at.x - kart.x, at.y - kart.y))
        for seat in range(2 * CAMP_ABREAST):
            self.stand_in_camp(kart, camp, seat, 2 * CAMP_ABREAST)
            if is_clear((kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT), kart.heading):
                break

    def stand_in_camp(self, kart: KartState, camp: Placed, seat: int, seats: int) -> None:
        """At rest, in rows that are centred on the camp."""
        row, column = divmod(seat, CAMP_ABREAST)
        abreast, rows = min(CAMP_ABREAST, seats - row * CAMP_ABREAST), math.ceil(seats / CAMP_ABREAST)
        right = (column - (abreast - 1) / 2) * CAMP_SPACING_M
        ahead = ((rows - 1) / 2 - row) * CAMP_SPACING_M * min(1.0, 2 / rows)
        cos, sin = camp.facing
        kart.x, kart.y = camp.x + ahead * cos + right * sin, camp.y + ahead * sin - right * cos
        kart.place = self.place_under(kart.x, kart.y, SOLID)
        kart.z, kart.heading = self.point(kart.place)[2] + tuning.RIDE_HEIGHT, math.atan2(sin, cos)
        kart.vx = kart.vy = kart.vz = kart.speed = 0.0
        kart.grounded, kart.air_ticks, kart.surface = True, 0, ROAD


def arena_ground_of(state: RaceState) -> ArenaGround:
    assert isinstance(state.setup.ground, ArenaGround)
    return state.setup.ground


def arena_of(state: RaceState) -> Arena:
    return arena_ground_of(state).arena


def floor_paint_of(state: RaceState) -> FloorPaint:
    assert isinstance(state.paint, FloorPaint)
    return state.paint
