"""The puff, splash or flash that marks each event."""

import math
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from panda3d.core import Point3, Vec3

from racer.session.celebration import Celebration
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.hazards.table import HAZARDS
from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import DRIFT_TIERS, PAINT, Colour, rgb
from racer.view.effects.paintwork import pale
from racer.view.effects.particles import ParticleKind
from racer.view.effects.spray import STILL, Spray
from racer.view.effects.sprites import Sprite
from racer.view.effects.trails import DUST_PUFF, TIER_SPARKS
from racer.view.items.hazard_view import colour_of
from racer.view.motion import KartMotion

_MAX_WAITING = 48
_VISIBLE_M = 90.0
_HARD_LANDING = 5.0

_RING = ParticleKind(Sprite.RING, 0.24, (0.5, 2.0))
_FLASH = ParticleKind(Sprite.TWINKLE, 0.2, (2.4, 1.0), spin=1.0)
_STAR = ParticleKind(Sprite.STAR, 0.55, (0.55, 0.25), gravity=10.0, drag=2.0, spin=8.0)
_HOT_SPARK = ParticleKind(Sprite.SPARK, 0.35, (0.13, 0.06), gravity=16.0, stretch=4.0)
_SHARD = ParticleKind(Sprite.PAPER, 0.55, (0.36, 0.2), gravity=14.0, drag=2.0, stretch=-1.0, spin=9.0)
_DROP = ParticleKind(Sprite.DROP, 0.75, (0.42, 0.18), gravity=22.0, drag=0.8, stretch=0.5)
_DROPLET = ParticleKind(Sprite.DROP, 0.4, (0.24, 0.1), gravity=18.0, stretch=0.5)
_SURGE_RING = ParticleKind(Sprite.RING, 0.3, (1.5, 5.5))
_SPLAT = ParticleKind(Sprite.SPLAT, 0.32, (0.8, 2.6), spin=0.5)
_BIG_SPLAT = ParticleKind(Sprite.SPLAT, 0.42, (1.5, 4.2), gravity=8.0, drag=4.0, spin=0.8)
_BLAST = ParticleKind(Sprite.TWINKLE, 0.2, (9.0, 3.0), spin=1.0)
_CONFETTI = ParticleKind(Sprite.PAPER, 2.4, (0.17, 0.17), gravity=6.5, drag=2.4, stretch=-1.0, spin=6.0)
_SHOWERS = {Celebration.WIN: (5.0, 40), Celebration.PODIUM: (2.0, 16)}  # seconds, and flakes in each

_SOAP = rgb("#a8e6ff")
_UP = Vec3.up()


class _Sighting(NamedTuple):
    """An event, with where and when, since the next frame may be many ticks later."""

    event: ev.Event
    when: float
    at: Point3
    velocity: Vec3


class Bursts:
    def __init__(self, state: RaceState, spray: Spray, dust: Colour, calm: bool) -> None:
        self._state = state
        self._spray = spray
        self._dust = dust
        self.calm = calm  # no flashes
        self._waiting: deque[_Sighting] = deque(maxlen=_MAX_WAITING)

    def on_tick(self, events: Sequence[ev.Event]) -> None:
        for event in events:
            if isinstance(event, ev.KartEvent):
                kart = self._state.karts[event.kart]
                velocity = Vec3(kart.vx, kart.vy, kart.vz if kart.grounded else 0.0)
                at = Point3(kart.x, kart.y, kart.z - tuning.RIDE_HEIGHT) - velocity * tuning.DT
            elif isinstance(event, ev.HazardGone):
                at, velocity = Point3(event.x, event.y, event.z), STILL
            else:
                continue
            self._waiting.append(_Sighting(event, self._state.time - tuning.DT, at, velocity))

    def update(self, eyes: Sequence[Point3]) -> None:
        while self._waiting:
            sighting = self._waiting.popleft()
            if any((eye - sighting.at).length() < _VISIBLE_M for eye in eyes):
                self._show(*sighting)

    def shower(self, motion: KartMotion) -> None:
        """Confetti keeps falling for a while round a kart that has finished well."""
        kart, spray, at = motion.kart, self._spray, motion.position
        seconds, flakes = _SHOWERS.get(motion.celebration or Celebration.BEATEN, (0.0, 0))
        if flakes and kart.finish_time is not None and spray.now - kart.finish_time < seconds:
            velocity = Vec3(kart.vx, kart.vy, 0.0)
            for colour in PAINT:
                spray.stream(_CONFETTI, colour, flakes, at + _UP * 3.0, velocity, 0.92, velocity * 0.1, 12.0)

    def _flash(self, kind: ParticleKind, colour: Colour, when: float, at: Point3, velocity: Vec3) -> None:
        if not self.calm:
            self._spray.burst(kind, colour, 1, when, at, velocity)

    def _ring_of(
        self,
        kind: ParticleKind,
        colour: Colour,
        count: int,
        when: float,
        at: Point3,
        carried: Vec3,
        outward: float,
        upward: float,
    ) -> None:
        """Thrown evenly all round a kart, at those speeds."""
        for step in range(count):
            way = Vec3(math.cos(step * math.tau / count), math.sin(step * math.tau / count), 0.0)
            self._spray.burst(kind, colour, 1, when, at + way * 0.8, carried, way * outward + _UP * upward)

    def _show(self, event: ev.Event, when: float, at: Point3, velocity: Vec3) -> None:
        burst, flash, middle = self._spray.burst, self._flash, at + _UP * 0.8
        match event:
            case ev.TierReached(tier=tier):
                colour, tail = DRIFT_TIERS[tier - 1], at + _UP * 0.85 - velocity.normalized() * 1.2
                burst(_RING, colour, 1, when, tail, velocity)
                flash(_FLASH, colour, when, tail, velocity)
                burst(TIER_SPARKS[tier - 1], colour, 16, when, tail, velocity, _UP * 3.0, 7.0)
            case ev.FlowRose(kart=kart_id, step=step):
                paint = pale(PAINT[self._state.karts[kart_id].entrant.colour])
                self._ring_of(_DROPLET, paint, 6 * step, when, at, velocity * 0.95, 1.5 + step, 4.0)
            case ev.Boosted(kart=kart_id, source=tuning.Boost.SURGE):
                paint = PAINT[self._state.karts[kart_id].entrant.colour]
                burst(_SURGE_RING, pale(paint), 1, when, middle, velocity)
                self._ring_of(_DROPLET, paint, 24, when, at, velocity * 0.95, 6.0, 6.0)
            case ev.Boosted():
                back = -velocity.normalized()
                burst(_HOT_SPARK, style.GOLD, 12, when, middle + back, velocity, back * 5.0, 5.0)
            case ev.Tricked():
                burst(_STAR, style.GOLD, 10, when, middle, velocity, _UP * 7.0, 6.0)
            case ev.Landed(impact=impact) if impact > _HARD_LANDING:
                self._ring_of(DUST_PUFF, self._dust, 12, when, at + _UP * 0.12, velocity * 0.8, 5.0, 0.75)
            case ev.HitWall(kart=kart_id, impact=impact):
                kart = self._state.karts[kart_id]
                way_on = self._state.setup.ground.way_on(kart)
                wall = Vec3(math.sin(way_on), -math.cos(way_on), 0.0) * math.copysign(0.8, kart.place.offset)
                touch = at + wall + _UP * 0.5 - velocity * 0.03
                flash(_FLASH, style.GOLD, when, touch, velocity)
                burst(
                    _HOT_SPARK,
                    style.BRONZE,
                    min(10 + int(impact * 2), 30),
                    when,
                    touch,
                    velocity * 0.8,
                    _UP * 3 - wall * 2,
                    6.0,
                )
            case ev.Shoved(other=other_id):
                other = self._state.karts[other_id]
                toward = Vec3(other.x - at.x, other.y - at.y, 0.0).normalized()
                burst(_STAR, style.GOLD, 3, when, middle + toward * 0.8, velocity * 0.9, _UP * 4.0, 3.0)
            case ev.BoxOpened(box=number):
                box = self._state.boxes[number]
                centre = Point3(box.x, box.y, box.z + 1.1)
                burst(_RING, style.WHITE, 1, when, centre, velocity * 0.9)
                for colour in PAINT:
                    burst(_SHARD, colour, 5, when, centre, velocity * 0.85, _UP * 5.0, 7.0)
            case ev.Struck(blocked=True):
                burst(_RING, _SOAP, 2, when, middle, velocity)
                burst(_DROP, _SOAP, 16, when, middle, velocity * 0.9, _UP * 4.0, 7.0)
            case ev.Struck(hazard=name, by=owner) if not HAZARDS[name].blow.spins:
                colour = colour_of(HAZARDS[name].look.splash, owner, self._state)
                burst(_SPLAT, colour, 2, when, middle, velocity, _UP * 3.0, 4.0)
                burst(_DROP, colour, 26, when, middle, velocity * 0.9, _UP * 6.0, 6.0)
            case ev.Struck():
                flash(_FLASH, style.GOLD, when, middle, velocity * 0.8)
                burst(_STAR, style.GOLD, 9, when, middle, velocity * 0.6, _UP * 5.0, 7.0)
            case ev.Rescued():
                burst(DUST_PUFF, style.WHITE, 14, when, at + _UP * 2.0, STILL, STILL, 6.0)
            case ev.HazardGone(hazard=name, owner=owner):
                colour = colour_of(HAZARDS[name].look.splash, owner, self._state)
                if HAZARDS[name].blast_m:
                    burst(_BIG_SPLAT, _shaded(colour), 5, when, middle, STILL, _UP * 4.0, 14.0)
                    burst(_BIG_SPLAT, colour, 3, when, middle, STILL, _UP * 5.0, 7.0)
                    flash(_BLAST, style.CREAM, when, middle, STILL)
                    burst(_DROP, colour, 70, when, at, STILL, _UP * 9.0, 11.0)
                else:
                    burst(_SPLAT, colour, 1, when, at + _UP * 0.4)
                    burst(_DROP, colour, 18, when, at, STILL, _UP * 6.0, 5.0)


def _shaded(colour: Colour) -> Colour:
    return colour[0] * 0.8, colour[1] * 0.68, colour[2] * 0.8
