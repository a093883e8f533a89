"""One kart on open land, with a race's handling, drift and boost, and nothing to win."""

import math

import numpy as np

from racer.controls import Controls
from racer.geometry import approach, wrap
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.modes.open_land import WADING_M, OpenLand
from racer.sim.paint import PaintGrid
from racer.sim.physics import Physics
from racer.sim.rules import boosts, contacts, drifting, handling
from racer.sim.setup import Entrant, RaceSetup, Rules
from racer.sim.state import KartState, RaceState
from racer.sim.tuning import DT
from racer.track.building.generator import build_track
from racer.track.design import FORMAT_VERSION, Point, ThemeName, TimeOfDay, TrackDesign
from racer.track.surfaces import ROAD, VERGE
from racer.track.track import Place, Track

_TURNED_BACK_RATE = 2.4  # radians a second, at the end of the shallows
_ASHORE_COSINE = 0.25  # the water stops turning a kart that faces this much toward the land


class FreeDrive:
    def __init__(
        self,
        land: OpenLand,
        entrant: Entrant,
        theme: ThemeName = "forest",
        time_of_day: TimeOfDay = "day",
        speed_class: float = tuning.TOP_SPEED,
    ) -> None:
        self.land = land
        self.kart = kart = KartState(0, entrant, tuning.KART_TYPES[entrant.kart], Place(), distance=0.0)
        kart.z = land.height_at(0.0, 0.0) + tuning.RIDE_HEIGHT
        track = _unbuilt_track(theme, time_of_day)
        setup = RaceSetup(track, (entrant,), Rules(items=False, speed_class=speed_class), land.seed)
        self.state = RaceState(setup, track, [kart], PaintGrid(track), tick=0, standings=[kart], ring=[kart])
        self._physics = Physics(land.mesh(), None, [kart])
        self._obstacles = np.array([*land.landmarks, *land.trees])

    def step(self, controls: Controls) -> list[Event]:
        kart, tick = self.kart, self.state.tick
        events: list[Event] = []
        kart.previous_controls, kart.controls = kart.controls, controls
        handling.turn_wheel(kart)
        boosts.burn(kart)
        drifting.update(kart, tick, events)
        handling.drive(kart, self.state.setup.rules.speed_class, tick)
        self._wade()
        self._bump(events)
        handling.suspend(kart, self._physics.ground_under(kart), tick, events)
        self._physics.step([kart])
        self.state.tick += 1
        return events

    def _wade(self) -> None:
        """The shallows slow a kart and turn it back, so the land needs no wall."""
        kart = self.kart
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

    def _bump(self, events: list[Event]) -> None:
        kart = self.kart
        away = (kart.x, kart.y) - self._obstacles[:, :2]
        distances = np.hypot(away[:, 0], away[:, 1])
        nearest = int(np.argmin(distances - self._obstacles[:, 2]))
        if 0.0 < distances[nearest] < self._obstacles[nearest, 2] + tuning.RADIUS:
            nx, ny = (away[nearest] / distances[nearest]).tolist()
            contacts.hit_wall(kart, nx, ny, self.state.tick, events)
            # A kart that is held square against it slips round.
            turn = wrap(math.atan2(ny, nx) - kart.heading)
            if kart.controls.throttle > 0 and not kart.controls.steer and abs(turn) > math.pi / 2:
                kart.heading = wrap(kart.heading + approach(0.0, turn, tuning.WALL_EASE_RATE * DT))


def _unbuilt_track(theme: ThemeName, time_of_day: TimeOfDay) -> Track:
    """A race's state always has a track, from which the view and the music take their theme.

    This one lies far under the land, and is never seen or touched.
    """
    points = tuple(Point(x=40 * math.cos(turn), y=40 * math.sin(turn), z=-500) for turn in range(6))
    return build_track(
        TrackDesign(
            format=FORMAT_VERSION, name="Open land", theme=theme, time_of_day=time_of_day, points=points
        )
    )
