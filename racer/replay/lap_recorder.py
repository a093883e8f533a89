"""Records one kart's lap as waypoints."""

from racer.sim import tuning
from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.track.laps.waypoints import Waypoint

WAYPOINT_SPACING_M = 5.0
_SLOWEST_M_S = 0.2
_RUN_OFF_M = 25.0


class LapRecorder:
    """Only new ground counts, so reversing, standing still and spinning leave no trace in path or time."""

    def __init__(self, state: RaceState, kart: int) -> None:
        self._track = state.track
        self._kart: KartState = state.karts[kart]
        self.waypoints: list[Waypoint] = []
        # What a rival made from this lap needs, to look and drive like its maker.
        self.notes = {
            "animal": self._kart.entrant.animal,
            "kart": self._kart.entrant.kart,
            "speed_class": f"{state.setup.rules.speed_class:g}",
        }
        self._distances: list[float] = []  # race progress at each waypoint
        self._start = self._furthest = self._kart.distance
        self._rescues = self._kart.tally.rescues
        self._seconds = self._since_waypoint_m = 0.0
        self._drop_waypoint()

    @property
    def share_done(self) -> float:
        return min(1.0, (self._furthest - self._start) / self._track.length)

    @property
    def lap_seconds(self) -> float | None:
        """None until the loop has closed."""
        return self._seconds if self.share_done >= 1.0 else None

    def update(self) -> None:
        """Call after every tick."""
        kart = self._kart
        if kart.tally.rescues != self._rescues:
            self._rescues = kart.tally.rescues
            self._rewind()
        if self.lap_seconds is not None or kart.distance <= self._furthest or kart.speed < _SLOWEST_M_S:
            return
        self._furthest = kart.distance
        step_m = kart.speed * tuning.DT
        # A spin still covers ground; it is timed as if the kart had kept its pace.
        self._seconds += step_m / max(self.waypoints[-1].speed, kart.speed) if kart.spin_ticks else tuning.DT
        self._since_waypoint_m += step_m
        if self._since_waypoint_m >= WAYPOINT_SPACING_M and self.lap_seconds is None:
            self._since_waypoint_m -= WAYPOINT_SPACING_M
            self._drop_waypoint()

    def _drop_waypoint(self) -> None:
        kart, section = self._kart, self._track.section(self._kart.place)
        speed = self.waypoints[-1].speed if kart.spin_ticks and self.waypoints else max(kart.speed, 0.0)
        free_left, free_right = kart.place.offset - section.road_left, section.road_right - kart.place.offset
        # The lie of the land, without ramps or flights, so that a track can be made from the lap.
        lift = self._track.routes[kart.place.route].lift.item(kart.place.index)
        height = section.z - lift + section.bank * kart.place.offset
        self.waypoints.append(
            Waypoint(
                self._seconds,
                kart.x,
                kart.y,
                height,
                speed,
                kart.drift.side,
                max(free_left, 0),
                max(free_right, 0),
            )
        )
        self._distances.append(kart.distance)

    def _rewind(self) -> None:
        """Cut out a fall: go back to where the kart has been put down, and before it left the road."""
        self._furthest = self._kart.distance
        while self.waypoints and self._led_to_the_fall(self.waypoints[-1], self._distances[-1]):
            self.waypoints.pop()
            self._distances.pop()
        self._since_waypoint_m = 0.0
        if not self.waypoints:
            self._start, self._seconds = self._furthest, 0.0
            self._drop_waypoint()
            return
        last, cut_m = self.waypoints[-1], self._furthest - self._distances[-1]
        self._seconds = last.t + cut_m / max(last.speed, WAYPOINT_SPACING_M)

    def _led_to_the_fall(self, waypoint: Waypoint, distance: float) -> bool:
        off_the_road = not (waypoint.free_left and waypoint.free_right)
        return distance > self._furthest - (_RUN_OFF_M if off_the_road else 0.0)
