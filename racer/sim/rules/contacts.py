"""What a touch does to a kart.

Bullet's own answer would catch on the seams between triangles and let spheres climb each other.
So each velocity is rebuilt from its value before the step, in plan, against a smooth normal.
"""

import math
from typing import Final

from racer.geometry import approach, lerp, wrap
from racer.sim import tuning
from racer.sim.events import Event, HitWall, Shoved
from racer.sim.kart import KartState
from racer.sim.physics import GROUND, Contact
from racer.sim.state import RaceState
from racer.sim.tuning import DT

_FLOOR_NORMAL_Z: Final = 0.35
_NEW_TOUCH_TICKS: Final = tuning.ticks(0.3)
_ROLLER_MASS: Final = 50.0


def resolve(contact: Contact, state: RaceState, events: list[Event]) -> None:
    kart = state.karts[contact.kart]
    nx, ny, nz = contact.normal
    if contact.other >= 0:
        _shove(kart, state.karts[contact.other], state.tick, events)
    elif abs(nz) > _FLOOR_NORMAL_Z and (contact.other == GROUND or math.hypot(nx, ny) < 0.1):
        kart.vz = max(kart.vz, 0.0) if nz > 0.0 else min(kart.vz, 0.0)
    else:
        ground, heading_before = state.setup.ground, kart.heading
        hit_wall(kart, *ground.barrier_normal(kart, nx, ny), state.tick, events)
        ground.turn_from_barrier(kart, contact, heading_before)


def hit_wall(kart: KartState, nx: float, ny: float, tick: int, events: list[Event]) -> None:
    impact = -(kart.vx * nx + kart.vy * ny)
    if impact <= 0.0:
        return
    along = kart.vy * nx - kart.vx * ny
    squareness = impact / math.hypot(impact, along)
    if tick - kart.touched_wall_at > _NEW_TOUCH_TICKS and impact > tuning.WALL_HIT_SPEED:
        kart.tally.wall_hits += 1
        events.append(HitWall(kart.id, impact))
        along *= 1.0 - tuning.WALL_SCRUB * squareness**2
    kart.touched_wall_at = tick
    along = approach(along, 0.0, tuning.WALL_DRAG * DT)
    rebound = impact * tuning.WALL_BOUNCE
    kart.vx, kart.vy = rebound * nx - along * ny, rebound * ny + along * nx

    # Turn a glancing nose along the wall, or the tyres would grind the speed away against it.
    wall_heading = math.atan2(nx, -ny) if along > 0.0 else math.atan2(-nx, ny)
    turn = wrap(wall_heading - kart.heading)
    nose_in_wall = math.cos(kart.heading) * nx + math.sin(kart.heading) * ny < 0.0
    if nose_in_wall and abs(turn) < tuning.WALL_GLANCE:
        kart.heading = wrap(kart.heading + turn * tuning.WALL_ALIGN)


def _shove(kart: KartState, other: KartState, tick: int, events: list[Event]) -> None:
    apart = math.hypot(kart.x - other.x, kart.y - other.y)
    nx, ny = ((kart.x - other.x) / apart, (kart.y - other.y) / apart) if apart > 1e-6 else (1.0, 0.0)
    closing = (other.vx - kart.vx) * nx + (other.vy - kart.vy) * ny
    side_on = abs(nx * math.sin(kart.heading) - ny * math.cos(kart.heading))
    least = lerp(tuning.SHOVE_SPEED, tuning.SIDE_SHOVE_SPEED, side_on)
    change = closing + max(closing * tuning.KART_BOUNCE, least)
    if change <= 0.0:
        return
    own_mass, other_mass = _mass(kart), _mass(other)
    own_share = other_mass / (own_mass + other_mass)
    for pushed, push in ((kart, change * own_share), (other, change * (own_share - 1.0))):
        pushed.vx += nx * push
        pushed.vy += ny * push

    if tick - max(kart.shoved_at, other.shoved_at) > _NEW_TOUCH_TICKS:
        kart_was_pushing = (kart.vx + other.vx) * nx + (kart.vy + other.vy) * ny < 0.0
        pusher, victim = (kart, other) if kart_was_pushing else (other, kart)
        pusher.tally.shoves += 1
        events.append(Shoved(victim.id, pusher.id, change))
    kart.shoved_at = other.shoved_at = tick


def _mass(kart: KartState) -> float:
    return _ROLLER_MASS if kart.rolling else kart.kind.mass
