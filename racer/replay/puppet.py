"""Moves a kart's state as a film says, a tick at a time, so that the view shows it like any other kart."""

import math

from racer.geometry import lerp, wrap
from racer.replay.film import BOOSTS, NAMES, WORN_ITEMS, Film, Pose
from racer.replay.reel import FRAME_TICKS
from racer.sim import tuning
from racer.sim.events import Rescued
from racer.sim.grounds.ground import Ground
from racer.sim.kart import KartState

_FRAME_S = FRAME_TICKS * tuning.DT
_Curve = tuple[float, float, float, float]  # a cubic's coefficients, over one frame


class Puppet:
    def __init__(self, film: Film, filmed: int, kart: KartState, ground: Ground) -> None:
        """`filmed` is the kart's id in the film."""
        self._film, self._filmed, self.kart, self._ground = film, filmed, kart, ground
        self._frame = -1

    def pose_at(self, tick: int) -> None:
        """After the last frame it rolls on for one frame more, and stops."""
        film = self._film
        frame = min(max((tick - film.first_tick) // FRAME_TICKS, 0), film.frames - 1)
        if frame != self._frame:
            self._load(frame)
        elapsed = min(max(tick - film.tick_of(frame), 0), FRAME_TICKS)
        start, end = self._start, self._end
        if self._rescued_at is not None and tick >= self._rescued_at:
            self._move(end, end, [(value, 0.0, 0.0, 0.0) for value in end[:4]], 0.0)
            start = end
        else:
            end = end if self._rescued_at is None else start
            self._move(start, end, self._curves, elapsed / FRAME_TICKS)
        self._dress(start, end, elapsed)

    def _load(self, frame: int) -> None:
        film, self._frame = self._film, frame
        before, start, end, after = (
            film.pose(min(max(frame + step, 0), film.frames - 1), self._filmed) for step in (-1, 0, 1, 2)
        )
        self._start, self._end = start, end
        self._worn = [film.worn(min(frame + step, film.frames - 1), self._filmed) for step in (0, 1)]
        ticks = range(film.tick_of(frame) + 1, film.tick_of(frame + 1) + 1)
        rescue = Rescued(self._filmed)
        self._rescued_at = next((tick for tick in ticks if rescue in film.events.get(tick, ())), None)

        # A rescue is a cut, and so is the end of the film: no curve may lean on a pose beyond one.
        came = frame > 0 and start.rescue_ticks <= before.rescue_ticks
        goes = frame + 1 < film.frames and self._rescued_at is None
        goes_on = goes and frame + 2 < film.frames and after.rescue_ticks <= end.rescue_ticks
        self._curves: list[_Curve] = []
        for a, b, c, d in zip(before[:4], start[:4], end[:4], after[:4], strict=True):
            step = c - b if goes else (b - a) * came
            first, last = (b - a + step) / 2 if came else step, (d - c + step) / 2 if goes_on else step
            self._curves.append((b, first, 3 * step - 2 * first - last, first + last - 2 * step))

    def _move(self, start: Pose, end: Pose, curves: list[_Curve], share: float) -> None:
        kart, ground = self.kart, self._ground
        kart.x, kart.y, kart.z, kart.distance = (
            a + share * (b + share * (c + share * d)) for a, b, c, d in curves
        )
        kart.vx, kart.vy, kart.vz = (
            (b + share * (2 * c + share * 3 * d)) / _FRAME_S for _, b, c, d in curves[:3]
        )
        kart.heading = wrap(start.heading + wrap(end.heading - start.heading) * share)
        forward = kart.vx * math.cos(kart.heading) + kart.vy * math.sin(kart.heading)
        kart.speed = math.copysign(math.hypot(kart.vx, kart.vy), forward)
        kart.steer = lerp(start.steer, end.steer, share)
        kart.place = ground.place_at(int(start.route), start.along, 0.0)
        ground.follow(kart.place, kart.x, kart.y, kart.z)
        kart.lap_progress = ground.progress(kart.place)
        kart.surface = ground.surface_at(kart.place)

    def _dress(self, start: Pose, end: Pose, elapsed: int) -> None:
        def left(then: float, next_frame: float) -> int:
            """What a countdown says now. One that starts between two frames starts at the first."""
            return int(next_frame + FRAME_TICKS - elapsed if next_frame > then else max(then - elapsed, 0))

        kart, near = self.kart, end if 2 * elapsed > FRAME_TICKS else start
        kart.position = int(start.position)
        kart.grounded, kart.air_ticks = bool(near.grounded), int(near.air_ticks)
        kart.wrong_way_ticks = tuning.WRONG_WAY_TICKS * bool(near.wrong_way)
        drift = kart.drift
        drift.side, drift.charge, drift.tier = int(near.drift_side), near.drift_charge, int(near.drift_tier)
        burning = {
            BOOSTS[int(start.boost or end.boost)]: left(start.boost_ticks, end.boost_ticks),
            tuning.Boost.ROLLER: left(start.roller_ticks, end.roller_ticks),
        }
        kart.boosts = {boost: ticks for boost, ticks in burning.items() if boost and ticks}
        kart.slipstream_ticks = int(near.slipstream_ticks)
        kart.flow, kart.surge_ticks = near.flow, int(near.surge_ticks)
        kart.item, kart.item_uses = NAMES[int(near.item)], int(near.item_uses)
        kart.threat, kart.threat_ticks = NAMES[int(near.threat)], int(near.threat_ticks)
        kart.roulette_ticks = left(start.roulette_ticks, end.roulette_ticks)
        worn = zip(WORN_ITEMS, map(left, *self._worn), strict=True)
        kart.worn = {item: ticks for item, ticks in worn if ticks}
        kart.spin_ticks = left(start.spin_ticks, end.spin_ticks)
        kart.immune_ticks = int(near.immune_ticks)
        kart.rescue_ticks = int(near.rescue_ticks) and max(left(start.rescue_ticks, end.rescue_ticks), 1)
