"""One AI lap of a track that is being made, noting where it went and where it had trouble."""

import math
from typing import Literal, NamedTuple

from racer.ai.personality import PLAIN
from racer.session import RaceOptions, Session
from racer.sim import tuning
from racer.sim.events import HitWall, LapDone, Rescued
from racer.sim.setup import Rules
from racer.track.laps.line import Line
from racer.track.track import Track

_SKILL = 0.85
_TRAIL_EVERY_TICKS = 6
_HARD_KNOCK_M_S = 3.0
_CRAWL_M_S = 9.0
_UNDER_WAY_S = 3.0
_SAME_PLACE_M = 25.0
_STUCK_S = 20.0


Mishap = Literal["rescued", "hit_wall", "slow", "stuck"]


class Trouble(NamedTuple):
    what: Mishap
    x: float
    y: float


class Shakedown:
    def __init__(self, track: Track, line: Line) -> None:
        options = RaceOptions(karts=1, rules=Rules(laps=1, items=False), skill=_SKILL, personality=PLAIN)
        self._session = Session(options.setup_on(track), line, options)
        self.kart = self._session.state.karts[0]
        self.trail: list[tuple[float, float, float]] = []  # x, y and the share of top speed
        self.troubles: list[Trouble] = []
        self.lap_seconds: float | None = None
        self.over = False
        self._ticks = 0
        self._furthest, self._furthest_at_s = self.kart.distance, 0.0
        self._last_on_ground = self._furthest_ground = (self.kart.x, self.kart.y)
        while self.seconds <= 0.0:
            self._session.step()

    @property
    def seconds(self) -> float:
        return self._session.state.time

    def run(self, ticks: int) -> None:
        for _ in range(ticks):
            if not self.over:
                self._tick()

    def _tick(self) -> None:
        kart = self.kart
        for event in self._session.step():
            if isinstance(event, LapDone):
                self.lap_seconds, self.over = event.seconds, True
            elif isinstance(event, Rescued):
                self._note("rescued", *self._last_on_ground)
            elif isinstance(event, HitWall) and event.impact > _HARD_KNOCK_M_S:
                self._note("hit_wall", kart.x, kart.y)
        if kart.grounded and not kart.rescue_ticks:
            self._last_on_ground = (kart.x, kart.y)
        if self._ticks % _TRAIL_EVERY_TICKS == 0:
            self.trail.append((kart.x, kart.y, kart.speed / tuning.TOP_SPEED))
        self._ticks += 1

        if kart.distance > self._furthest + 1.0:
            self._furthest, self._furthest_at_s = kart.distance, self.seconds
            self._furthest_ground = self._last_on_ground
            if kart.speed < _CRAWL_M_S and self.seconds > _UNDER_WAY_S:
                self._note("slow", kart.x, kart.y)
        elif self.seconds > self._furthest_at_s + _STUCK_S:
            self.over = True
            self.troubles = [
                trouble for trouble in self.troubles if not _near(trouble, *self._furthest_ground)
            ]
            self._note("stuck", *self._furthest_ground)

    def _note(self, what: Mishap, x: float, y: float) -> None:
        if not any(_near(trouble, x, y) for trouble in self.troubles):
            self.troubles.append(Trouble(what, x, y))


def _near(trouble: Trouble, x: float, y: float) -> bool:
    return math.hypot(trouble.x - x, trouble.y - y) < _SAME_PLACE_M
