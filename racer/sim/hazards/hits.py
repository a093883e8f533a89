"""What hazards are built from: being thrown, touching karts, warning them and striking them."""

import math
from dataclasses import replace
from typing import Final

from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.events import Event, Struck
from racer.sim.grounds.road import keep_on_the_road
from racer.sim.hazards.kind import Blow, HazardKind, Loyalty
from racer.sim.kart import KartState
from racer.sim.rules import drifting, flow
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.track.track import LAP, Place, Track

SAME_LEVEL_M: Final = 2.0
_THROW_M: Final = 2.4
_STANDING_STILL_M: Final = 1.0 * DT  # in a tick


def add(kind: str, place: Place, state: RaceState, owner: int | None = None) -> Hazard:
    """A new hazard, on the road at that place."""
    state.hazards_launched += 1
    x, y, z = state.setup.ground.point(place)
    state.hazards.append(Hazard(state.hazards_launched, kind, owner, replace(place), x, y, z))
    return state.hazards[-1]


def throw(kind: str, kart: KartState, state: RaceState, backward: bool = False) -> Hazard:
    """A new hazard just clear of a kart, heading the way that it travels or the other way."""
    hazard = add(kind, kart.place, state, kart.id)
    hazard.heading = heading = wrap(kart.travel_heading + math.pi * backward)
    hazard.x, hazard.y = kart.x + math.cos(heading) * _THROW_M, kart.y + math.sin(heading) * _THROW_M
    hazard.z = kart.z
    state.setup.ground.follow(hazard.place, hazard.x, hazard.y, hazard.z)
    state.setup.ground.keep_clear_of_walls(hazard.place, tuning.SHOT_RADIUS)
    return hazard


def lob(hazard: Hazard, ticks_left: int, track: Track) -> None:
    """One tick of a throw that comes down on its `place` when no ticks are left."""
    x, y, z = track.point(hazard.place)
    share = 1 / (ticks_left + 1)
    hazard.x += (x - hazard.x) * share
    hazard.y += (y - hazard.y) * share
    hazard.z += (z - hazard.z) * share + tuning.GRAVITY * ticks_left * DT * DT / 2


def head_for_its_place(hazard: Hazard, track: Track) -> float:
    """Moves it over its `place`, facing the way that it went. Gives the height of the road there."""
    x, y, z = track.point(hazard.place)
    if math.hypot(x - hazard.x, y - hazard.y) > _STANDING_STILL_M:
        hazard.heading = math.atan2(y - hazard.y, x - hazard.x)
    hazard.x, hazard.y = x, y
    return z


def rebound(hazard: Hazard, radius_m: float, clear_m: float, away_x: float, away_y: float) -> None:
    """Off a wall that is `clear_m` from its centre, if that is near enough to touch."""
    if clear_m < radius_m:
        hazard.x, hazard.y = (
            hazard.x + away_x * (radius_m - clear_m),
            hazard.y + away_y * (radius_m - clear_m),
        )
        if math.cos(hazard.heading) * away_x + math.sin(hazard.heading) * away_y < 0.0:
            hazard.heading = wrap(2 * math.atan2(away_y, away_x) + math.pi - hazard.heading)


def is_safe(kart: KartState, kind: HazardKind, owner: int | None, state: RaceState) -> bool:
    """Whether that kart's hazards of that kind can never hit this one."""
    if owner is not None and kind.loyalty is Loyalty.COLOUR:
        return state.karts[owner].entrant.colour == kart.entrant.colour
    return (kart.id == owner and kind.loyalty is Loyalty.OWNER) or state.spares(owner, kart)


def first_in_reach(hazard: Hazard, kind: HazardKind, reach_m: float, state: RaceState) -> KartState | None:
    """Of the karts that it could hit. Even a hazard with no loyalty lets its owner get clear."""
    if hazard.age_ticks < state.setup.rules.arming_ticks:
        return None
    x, y = hazard.x, hazard.y
    west, east = x - reach_m, x + reach_m
    for kart in state.karts:
        if kart.x < west or kart.x > east or math.hypot(kart.x - x, kart.y - y) > reach_m:
            continue
        just_threw_it = kart.id == hazard.owner and hazard.age_ticks < tuning.OWNER_SAFE_TICKS
        out_of_reach = abs(kart.z - hazard.z) > SAME_LEVEL_M or (kind.lies_flat and not kart.grounded)
        if not (
            out_of_reach or kart.rescue_ticks or just_threw_it or is_safe(kart, kind, hazard.owner, state)
        ):
            return kart
    return None


def touch_karts(
    hazard: Hazard, kind: HazardKind, reach_m: float, state: RaceState, events: list[Event]
) -> None:
    """Strikes the first kart in reach, and is spent."""
    if kart := first_in_reach(hazard, kind, reach_m, state):
        strike(kart, kind, hazard.owner, state, events)
        hazard.spent = True


def strike(kart: KartState, kind: HazardKind, by: int | None, state: RaceState, events: list[Event]) -> None:
    if (
        state.tick < tuning.TRUCE_TICKS
        or kart.immune_ticks
        or kart.rescue_ticks
        or is_safe(kart, kind, by, state)
    ):
        return
    blocked = kart.rolling or kart.shield in kart.worn
    events.append(Struck(kart.id, kind.name, by, blocked))
    if kart.rolling:
        return
    kart.immune_ticks = tuning.IMMUNE_TICKS
    if blocked:
        del kart.worn[kart.shield]
        return
    _take(kind.blow, kart)
    kart.tally.hits_taken += 1
    if by is not None and by != kart.id:
        state.karts[by].tally.hits_dealt += 1


def _take(blow: Blow, kart: KartState) -> None:
    flow_left = max(0.0, kart.flow - blow.flow_lost)
    flow.spill(kart)
    kart.flow = flow_left
    kart.vx, kart.vy = kart.vx * blow.speed_kept, kart.vy * blow.speed_kept
    kart.speed *= blow.speed_kept
    kart.worn.clear()
    if blow.spins:
        kart.spin_ticks, kart.tricking = tuning.SPIN_TICKS, False
        drifting.cancel(kart)
        kart.boosts.clear()


def warn(kart: KartState, kind: HazardKind, by: int | None, seconds: float, state: RaceState) -> None:
    """Call on every tick of the danger. The soonest of several is the one that the driver is told of."""
    is_soonest = kart.threat is None or tuning.ticks(seconds) < kart.threat_ticks
    if is_soonest and not is_safe(kart, kind, by, state):
        kart.threat, kart.threat_ticks = kind.name, tuning.ticks(seconds)


def warn_those_in_its_way(
    hazard: Hazard, kind: HazardKind, vx: float, vy: float, near_m: float, state: RaceState
) -> None:
    """Those that will soon pass that near it, if it keeps that velocity and they keep theirs."""
    for kart in state.karts:
        dx, dy, closing_x, closing_y = kart.x - hazard.x, kart.y - hazard.y, vx - kart.vx, vy - kart.vy
        seconds = (dx * closing_x + dy * closing_y) / (closing_x**2 + closing_y**2 + 1e-9)
        if 0.0 < seconds < tuning.WARNING_TICKS * DT:
            miss = math.hypot(dx - closing_x * seconds, dy - closing_y * seconds)
            if miss < near_m:
                warn(kart, kind, hazard.owner, seconds, state)


def move_along(place: Place, metres: float, track: Track, wanted_route: int = LAP) -> None:
    """Follow the road, out of the end of a shortcut, and into the one that is wanted."""
    route, along = place.route, place.along + metres
    if route != LAP and along > track.routes[route].length:
        along += track.shortcuts[route - 1].joins * track.lap.spacing - track.routes[route].length
        route = LAP
    elif route == LAP and wanted_route != LAP:
        fork = track.shortcuts[wanted_route - 1].leaves * track.lap.spacing
        if place.along <= fork < along:
            route, along = wanted_route, along - fork
    moved = track.place_at(along, place.offset, route)
    place.route, place.index, place.along = moved.route, moved.index, moved.along
    keep_on_the_road(place, track, tuning.SHOT_RADIUS)
