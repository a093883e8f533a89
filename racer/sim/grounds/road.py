"""A track as a ground.

Progress is the sum of small signed steps round the track, so there are no gates to miss or to trick:
going backwards takes it away again.
"""

import math
from dataclasses import replace
from typing import Final

from mypy_extensions import mypyc_attr

from racer.geometry import approach, clamp, wrap
from racer.sim import tuning
from racer.sim.grounds import road_rescue
from racer.sim.grounds.ground import Ground, IsClear, Position
from racer.sim.kart import KartState
from racer.sim.paint import PaintGrid
from racer.sim.physics import Contact
from racer.track import collision_mesh
from racer.track.collision_mesh import CollisionMesh
from racer.track.route import LEFT, RIGHT
from racer.track.surfaces import ROAD, Surface
from racer.track.track import Place, Track

ROAD_KIND: Final = "road"
_SAME_WALL_COSINE: Final = 0.85
_BOX_CLEARANCE_M: Final = 1.2


@mypyc_attr(allow_interpreted_subclasses=True)
class RoadGround(Ground):
    def __init__(self, track: Track) -> None:
        super().__init__(ROAD_KIND, track.name, track.design.theme, track.design.time_of_day)
        self.has_rescues = self.has_slipstreams = True
        self._track = track

    @property
    def track(self) -> Track:
        return self._track

    def floor(self) -> CollisionMesh:
        return collision_mesh.ground_mesh(self._track)

    def walls(self) -> CollisionMesh | None:
        return collision_mesh.wall_mesh(self._track)

    def bare_paint(self) -> PaintGrid:
        return PaintGrid(self._track.routes)

    def box_places(self) -> list[Place]:
        """Rows across the road, in the order that karts come to them."""
        track, places = self._track, []
        for route, design in enumerate(track.design.roads):
            for along in design.boxes:
                section = track.routes[route].section_at(along)
                spare = section.road_right - section.road_left - 2 * _BOX_CLEARANCE_M
                count = 1 + max(0, int(spare / tuning.BOX_SPACING))
                for number in range(count):
                    spread = (2 * number - count + 1) * tuning.BOX_SPACING
                    places.append(
                        track.place_at(along, (section.road_left + section.road_right + spread) / 2, route)
                    )
        return sorted(places, key=track.progress)

    def floor_m2(self) -> float:
        area = 0.0
        for route in self._track.routes:
            widths = (route.road[:, RIGHT] - route.road[:, LEFT]) * route.solid
            area += float(widths[: route.spans].sum()) * route.spacing
        return area

    def place_at(self, route: int, along: float, offset: float) -> Place:
        known = min(route, len(self._track.routes) - 1)
        return self._track.place_at(min(along, self._track.routes[known].length), offset, known)

    def point(self, place: Place) -> Position:
        return self._track.point(place)

    def follow(self, place: Place, x: float, y: float, z: float) -> None:
        self._track.follow(place, x, y)

    def progress(self, place: Place) -> float:
        return self._track.progress(place)

    def is_solid(self, place: Place) -> bool:
        return self._track.section(place).solid

    def keep_clear_of_walls(self, place: Place, room_m: float) -> None:
        keep_on_the_road(place, self._track, room_m)

    def neighbourhood(self, place: Place) -> list[tuple[int, int]]:
        spans = self._track.routes[place.route].spans
        return [(place.route, (place.index + step) % spans) for step in (-1, 0, 1)]

    def locate(self, kart: KartState, tick: int) -> None:
        track, place = self._track, kart.place
        route_before = place.route
        track.follow(place, kart.x, kart.y)
        _count_move(kart, track)

        route = track.routes[place.route]
        section = route.sections[place.index]
        if route_before and not place.route and kart.lap_progress > track.shortcuts[route_before - 1].halfway:
            kart.tally.shortcuts += 1
        if kart.grounded:
            kart.surface = route.surface(place.index, place.offset)
            if section.on_ramp:
                kart.on_ramp_at = tick + 1
        if math.cos(kart.heading - section.heading) > -0.2:
            kart.wrong_way_ticks = 0
        elif kart.speed > 2.0:
            kart.wrong_way_ticks += 1

    def surface_at(self, place: Place) -> Surface:
        return self._track.surface(place)

    def barrier_normal(self, kart: KartState, nx: float, ny: float) -> tuple[float, float]:
        """That of the road's edge, unless the kart has met something else, such as the nose of a fork."""
        nx, ny = super().barrier_normal(kart, nx, ny)
        route, place = self._track.routes[kart.place.route], kart.place

        def wall_at(along: float) -> tuple[float, float, float]:
            index, share = route.span_at(along)
            here, ahead = route.sections[index], route.sections[index + 1]
            start, end = (
                (here.edge_right, ahead.edge_right) if place.offset > 0 else (here.edge_left, ahead.edge_left)
            )
            return route.point(along, start + (end - start) * share)

        (x0, y0, _), (x1, y1, _) = wall_at(place.along - 1.0), wall_at(place.along + 1.0)
        inward = math.copysign(math.hypot(x1 - x0, y1 - y0), place.offset)
        smooth_x, smooth_y = (y0 - y1) / inward, (x1 - x0) / inward
        return (smooth_x, smooth_y) if smooth_x * nx + smooth_y * ny > _SAME_WALL_COSINE else (nx, ny)

    def turn_from_barrier(self, kart: KartState, contact: Contact, heading_before: float) -> None:
        """A beginner who holds the throttle, square against a wall, is turned the way of the race."""
        turn = wrap(self.way_on(kart) - kart.heading)
        if kart.controls.throttle > 0 and not kart.controls.steer and abs(turn) < tuning.WALL_EASE_ANGLE:
            kart.heading = wrap(kart.heading + approach(0.0, turn, tuning.WALL_EASE_RATE * tuning.DT))

    def way_on(self, kart: KartState) -> float:
        return self._track.section(kart.place).heading

    def paint_under(self, kart: KartState, paint: PaintGrid) -> int | None:
        place, own = kart.place, kart.entrant.colour
        sheet = paint.sheets[place.route]
        if sheet.has(place.along, place.offset, tuning.WHEEL_REACH, own):
            return own
        return sheet.colour_at(place.along, place.offset)

    def lay_trail(self, kart: KartState, half_width: float, paint: PaintGrid) -> float:
        """It goes where the kart has just been, which is to one side when it is crossing the road."""
        place, section = kart.place, self._track.section(kart.place)
        onward = (kart.vx * section.forward_x + kart.vy * section.forward_y) / kart.speed
        across = (kart.vx * section.forward_y - kart.vy * section.forward_x) / kart.speed
        along, offset = (
            place.along - onward * tuning.TRAIL_BEHIND,
            place.offset - across * tuning.TRAIL_BEHIND,
        )
        return paint.sheets[place.route].stroke(along, offset, half_width, kart.entrant.colour)

    def has_lost(self, kart: KartState) -> bool:
        fallen = road_rescue.has_fallen(kart, self._track)
        if fallen:
            road_rescue.give_up_a_hard_shortcut(kart, self._track)
        return fallen

    def put_back(self, kart: KartState, is_clear: IsClear) -> None:
        stand_at(kart, self._track, road_rescue.place_to_restart(kart, self._track, is_clear))


def keep_on_the_road(place: Place, track: Track, room_m: float) -> None:
    section = track.section(place)
    place.offset = clamp(place.offset, section.edge_left + room_m, section.edge_right - room_m)


def stand_at(kart: KartState, track: Track, place: Place) -> None:
    """Put a kart at rest on the road, facing along it, and count the move as progress."""
    kart.place, kart.safe_place = replace(place), replace(place)
    kart.x, kart.y, ground = track.point(place)
    kart.z = ground + tuning.RIDE_HEIGHT
    kart.vx = kart.vy = kart.vz = kart.speed = 0.0
    kart.heading = track.section(place).heading
    kart.grounded, kart.air_ticks, kart.surface = True, 0, ROAD
    _count_move(kart, track)


def _count_move(kart: KartState, track: Track) -> None:
    lap_progress = track.progress(kart.place)
    kart.distance += wrap(lap_progress - kart.lap_progress, track.length)
    kart.lap_progress = lap_progress
