"""What hazards are built from: being thrown, touching karts, warning them and striking them."""

import math
from dataclasses import replace
from typing import Final

from racer.geometry import clamp, wrap
from racer.sim import tuning
from racer.sim.events import Event, Struck
from racer.sim.kart import KartState
from racer.sim.rules import drifting, flow
from racer.sim.state import Hazard, RaceState
from racer.track.track import LAP, Place, Track

SAME_LEVEL_M: Final = 2.0
_THROW_M: Final = 2.4


def add(kind: str, place: Place, state: RaceState, owner: int | None = None) -> Hazard:
    """A new hazard, on the road at that place."""
    state.hazards_launched += 1
    x, y, z = state.track.point(place)
    state.hazards.append(Hazard(state.hazards_launched, kind, owner, replace(place), x, y, z))
    return state.hazards[-1]


def throw(kind: str, kart: KartState, state: RaceState, backward: bool = False) -> Hazard:
    """A new hazard just clear of a kart, heading the way that it travels or the other way."""
    hazard = add(kind, kart.place, state, kart.id)
    hazard.heading = heading = wrap(kart.travel_heading + math.pi * backward)
    hazard.x, hazard.y = kart.x + math.cos(heading) * _THROW_M, kart.y + math.sin(heading) * _THROW_M
    hazard.z = kart.z
    state.track.follow(hazard.place, hazard.x, hazard.y)
    _keep_on_ground(hazard.place, state.track)
    return hazard


def touch_karts(
    hazard: Hazard,
    reach_m: float,
    state: RaceState,
    events: list[Event],
    *,
    hoppable: bool = False,
    loyal: bool = False,
) -> None:
    """Strikes the first kart in reach, and is spent. Its owner is safe at first, or always if `loyal`."""
    x, y = hazard.x, hazard.y
    west, east = x - reach_m, x + reach_m
    for kart in state.karts:
        if kart.x < west or kart.x > east or math.hypot(kart.x - x, kart.y - y) > reach_m:
            continue
        owner_is_safe = loyal or hazard.age_ticks < tuning.OWNER_SAFE_TICKS
        out_of_reach = abs(kart.z - hazard.z) > SAME_LEVEL_M or (hoppable and not kart.grounded)
        is_safe = (kart.id == hazard.owner and owner_is_safe) or state.spares(hazard.owner, kart)
        if not (out_of_reach or kart.rescue_ticks or is_safe):
            strike(kart, hazard.kind, hazard.owner, state, events)
            hazard.spent = True
            return


def strike(kart: KartState, kind: str, by: int | None, state: RaceState, events: list[Event]) -> None:
    if state.tick < tuning.TRUCE_TICKS or kart.immune_ticks or kart.rescue_ticks or state.spares(by, kart):
        return
    blocked = kart.rolling or kart.shield in kart.worn
    events.append(Struck(kart.id, kind, by, blocked))
    if kart.rolling:
        return
    kart.immune_ticks = tuning.IMMUNE_TICKS
    if blocked:
        del kart.worn[kart.shield]
        return
    kart.spin_ticks, kart.tricking = tuning.SPIN_TICKS, False
    drifting.cancel(kart)
    flow.spill(kart)
    kart.boosts.clear()
    kart.tally.hits_taken += 1
    if by is not None and by != kart.id:
        state.karts[by].tally.hits_dealt += 1


def warn(kart: KartState, kind: str, seconds: float) -> None:
    """Call on every tick of the danger. The soonest of several is the one that the driver is told of."""
    if kart.threat is None or tuning.ticks(seconds) < kart.threat_ticks:
        kart.threat, kart.threat_ticks = kind, tuning.ticks(seconds)


def splash_paint(hazard: Hazard, radius_m: float, state: RaceState) -> None:
    """In its owner's colour, if it has an owner."""
    if hazard.owner is not None:
        owner = state.karts[hazard.owner]
        owner.tally.painted_m2 += state.paint.splash(hazard.place, radius_m, owner.entrant.colour)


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
    _keep_on_ground(place, track)


def _keep_on_ground(place: Place, track: Track) -> None:
    section = track.section(place)
    place.offset = clamp(
        place.offset, section.edge_left + tuning.SHOT_RADIUS, section.edge_right - tuning.SHOT_RADIUS
    )
