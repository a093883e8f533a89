"""Drivers that stand in for a person at the controls."""

import math
from collections import deque
from collections.abc import Callable

from racer import geometry
from racer.ai.driver import AiDriver
from racer.ai.personalities import PERSONALITIES
from racer.ai.skills import Skills
from racer.controls import FULL, IDLE, Controls
from racer.session.holding import Holding
from racer.sim.driver import Driver
from racer.sim.state import RaceState
from racer.sim.tuning import ticks
from racer.track.laps.line import computed_line

_KEY_TICKS = 6  # a finger holds or leaves a key for at least this long


class Scripted:
    """An AI in a person's seat. With `keys`, steering and pedals are only ever fully on or off."""

    def __init__(self, skill: float, personality: str = "ace", keys: bool = False) -> None:
        self._skill, self._personality, self._keys = skill, PERSONALITIES[personality], keys
        self._ai: AiDriver | None = None
        self._held = IDLE
        self._owed_steer = 0.0

    def drive(self, state: RaceState, kart: int) -> Controls:
        self._ai = self._ai or AiDriver(
            state, kart, computed_line(state.track), self._personality, Skills.all_at(self._skill)
        )
        wanted = self._ai.drive(state, kart)
        if not self._keys:
            return wanted
        # It taps, so that over time the key is down for the share of full lock that it wants.
        self._owed_steer = geometry.clamp(
            self._owed_steer + (wanted.steer - self._held.steer) / FULL / _KEY_TICKS, -0.5, 0.5
        )
        if wanted.drift and not self._held.drift and wanted.steer:
            steer = FULL if wanted.steer > 0 else -FULL
        elif state.tick % _KEY_TICKS == 0:
            steer = FULL * round(geometry.clamp(wanted.steer / FULL + self._owed_steer, -1.0, 1.0))
        else:
            steer = self._held.steer
        self._held = wanted._replace(steer=steer, throttle=FULL * round(wanted.throttle / FULL))
        return self._held


class LateKeys:
    """Nothing like the pilot: flat out, full lock toward the middle of the road, and always too late."""

    def __init__(self, late_ticks: int, drifts: bool) -> None:
        self._pending, self._drifts = deque([IDLE] * late_ticks), drifts

    def drive(self, state: RaceState, kart: int) -> Controls:
        me, road = state.karts[kart], state.track.lap
        x, y, _ = road.point(me.lap_progress + 16.0, 0.0)
        error = geometry.wrap(me.heading - math.atan2(y - me.y, x - me.x))
        in_a_bend = abs(road.section_at(me.lap_progress + 8.0).curvature) > 0.02
        steer = FULL * ((error > 0.07) - (error < -0.07))
        self._pending.append(Controls(steer, FULL, self._drifts and in_a_bend))
        return self._pending.popleft()


PEOPLE: dict[str, Callable[[], Driver]] = {
    "hands off": Holding,
    "late keys": lambda: LateKeys(ticks(0.3), drifts=False),
    "skill 0.2 on keys": lambda: Scripted(0.2, keys=True),
}
