"""An island as a ground. It has no road and no walls: its shallows and its trees turn a kart themselves."""

import math

import numpy as np

from racer.geometry import approach, wrap
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.island import WADING_M, OpenLand
from racer.sim.kart import KartState
from racer.sim.rules import contacts
from racer.sim.tuning import DT
from racer.track.collision_mesh import CollisionMesh
from racer.track.design import ThemeName, TimeOfDay
from racer.track.surfaces import ROAD, VERGE

LAND_KIND = "land"
_TURNED_BACK_RATE = 2.4  # radians a second, at the end of the shallows
_ASHORE_COSINE = 0.25  # the water stops turning a kart that faces this much toward the land


class LandGround(Ground):
    def __init__(self, land: OpenLand, theme: ThemeName = "forest", time_of_day: TimeOfDay = "day") -> None:
        super().__init__(LAND_KIND, "Open land", theme, time_of_day)
        self.land = land
        self._obstacles = np.array([*land.landmarks, *land.trees])

    def floor(self) -> CollisionMesh:
        return self.land.mesh()

    def resist(self, kart: KartState, speed_class: float, tick: int, events: list[Event]) -> None:
        self._wade(kart)
        self._bump(kart, tick, events)

    def _wade(self, kart: KartState) -> None:
        """The shallows slow a kart and turn it back, so the land needs no wall."""
        depth = float(self.land.offshore(np.array([(kart.x, kart.y)]))[0]) / WADING_M
        kart.surface = VERGE if depth > 0.0 else ROAD
        if depth <= 0.0:
            return
        inland = math.atan2(-kart.y, -kart.x)
        if math.cos(inland - kart.heading) < _ASHORE_COSINE:
            turn = approach(0.0, wrap(inland - kart.heading), _TURNED_BACK_RATE * min(2 * depth, 1.0) * DT)
            kart.heading = wrap(kart.heading + turn)
        if depth >= 1.0:
            # Enough to keep up with a shore that curves in across its path.
            shortfall = max(
                0.0, (depth - 1.0) * 30.0 - kart.vx * math.cos(inland) - kart.vy * math.sin(inland)
            )
            kart.vx += shortfall * math.cos(inland)
            kart.vy += shortfall * math.sin(inland)

    def _bump(self, kart: KartState, tick: int, events: list[Event]) -> None:
        away = (kart.x, kart.y) - self._obstacles[:, :2]
        distances = np.hypot(away[:, 0], away[:, 1])
        nearest = int(np.argmin(distances - self._obstacles[:, 2]))
        if 0.0 < distances[nearest] < self._obstacles[nearest, 2] + tuning.RADIUS:
            nx, ny = (away[nearest] / distances[nearest]).tolist()
            contacts.hit_wall(kart, nx, ny, tick, events)
            # A kart that is held square against it slips round.
            turn = wrap(math.atan2(ny, nx) - kart.heading)
            if kart.controls.throttle > 0 and not kart.controls.steer and abs(turn) > math.pi / 2:
                kart.heading = wrap(kart.heading + approach(0.0, turn, tuning.WALL_EASE_RATE * DT))
