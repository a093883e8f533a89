"""What a battle adds to a race's effects: its splashes, a ram's punch, and drops from each kart's brush."""

import math
from functools import cached_property

from panda3d.core import Point3, Vec3

from racer.sim import events as ev
from racer.sim.grounds.arena import arena_of
from racer.sim.hazards.ram import RAM
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import pogo
from racer.sim.kart import KartState
from racer.sim.modes.battle import brushwork
from racer.sim.modes.battle.score import last_tick
from racer.sim.tuning import DT
from racer.view import style
from racer.view.colours import PAINT
from racer.view.effects.bursts import Bursts
from racer.view.effects.paintwork import pale
from racer.view.effects.particles import ParticleKind
from racer.view.effects.splashes import throw_paint
from racer.view.effects.sprites import Sprite
from racer.view.effects.trails import Trails

_UP = Vec3.up()
_POW_OUTLINE = ParticleKind(Sprite.POW, 0.3, (2.5, 3.5))
_POW = ParticleKind(Sprite.POW, 0.3, (2.0, 2.9))
_SHOCK = ParticleKind(Sprite.RING, 0.26, (1.2, 6.5))
_STREAK = ParticleKind(Sprite.SPARK, 0.3, (0.3, 0.1), drag=5.0, stretch=6.0)

_FLUNG = ParticleKind(Sprite.DROP, 0.3, (0.17, 0.12), gravity=44.0, drag=0.01, stretch=0.7)
_FLUNG_FROM_M = 0.66  # to the side, where a tyre is
_FLUNG_PAST_M = 0.35  # beyond the edge of the line, where they show against the floor
_DROPS_A_SECOND = 26  # from each tyre, for each metre of the brush's half width


class BattleBursts(Bursts):
    def _show(self, event: ev.Event, when: float, at: Point3, velocity: Vec3) -> None:
        match event:
            case ev.Struck(hazard=RAM.name, by=int(by), blocked=False):
                self._punch(by, when, at + _UP * 1.9, velocity)
            case ev.HazardGone(hazard=pogo.NAME) | ev.Landed():
                pass  # a burst of dust or of splats would hide the splash from the kart that made it
            case _:
                super()._show(event, when, at, velocity)
        if when >= last_tick(self._state) * DT:
            return
        if splash := brushwork.splash_of(event):
            self._splash(splash[1], when, at, splash[2])
        elif isinstance(event, ev.HazardGone) and event.owner is not None and HAZARDS[event.hazard].blast_m:
            self._splash(event.owner, when, at, HAZARDS[event.hazard].blast_m)

    def _splash(self, painter: int, when: float, at: Point3, radius: float) -> None:
        floor, east, north = arena_of(self._state).footing(at.x, at.y, at.z + 1.0)
        colour, up = PAINT[self._state.karts[painter].entrant.colour], Vec3(-east, -north, 1.0).normalized()
        throw_paint(self._spray, colour, when, Point3(at.x, at.y, floor), radius, up)

    def _punch(self, rammer: int, when: float, at: Point3, velocity: Vec3) -> None:
        burst, colour = self._spray.burst, PAINT[self._state.karts[rammer].entrant.colour]
        self._flash(_SHOCK, style.WHITE, when, at, velocity)
        if not self.calm:
            self._spray.stamp(_POW_OUTLINE, style.INK, when, at, velocity)
            self._spray.stamp(_POW, style.GOLD, when, at, velocity)
        burst(_STREAK, colour, 16, when, at, velocity, _UP * 4.0, 24.0)


class BattleTrails(Trails):
    def _throw(self, kart: KartState, density: float) -> None:
        super()._throw(kart, density)
        motion = self._view.motion
        is_painting = kart.grounded and not kart.spin_ticks and kart.finish_time is None
        if not is_painting or abs(kart.speed) < brushwork.SLOWEST_PAINTING:
            return
        half_width = brushwork.brush_half_width(kart) * self._brush_scale
        paint, velocity = PAINT[kart.entrant.colour], Vec3(kart.vx, kart.vy, kart.vz)
        ahead = Vec3(math.cos(motion.heading), math.sin(motion.heading), 0.0)
        outward = max(half_width + _FLUNG_PAST_M - _FLUNG_FROM_M, 0.0) / _FLUNG.seconds
        rise = _UP * (_FLUNG.gravity * _FLUNG.seconds / 2)
        for side in (ahead.cross(_UP), _UP.cross(ahead)):
            tyre = motion.position + side * _FLUNG_FROM_M - ahead * 0.6
            tint = pale(paint) if kart.own_paint_ticks else paint
            rate = _DROPS_A_SECOND * half_width * density
            self._spray.stream(_FLUNG, tint, rate, tyre, velocity, 0.8, side * outward + rise, 1.0)

    @cached_property
    def _brush_scale(self) -> float:
        motion = self._view.motion
        colours = tuple(kart.entrant.colour for kart in motion.state.karts)
        return brushwork.brush_scales(colours)[motion.kart.id]
