"""The pogo throws its kart high over an arena. It comes down in a great splash that spins any rival near."""

import math
from typing import Final

from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import HazardKind, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "pogo"
HEIGHT_M: Final = 7.5
RADIUS_M: Final = 10.0
LIFETIME_TICKS: Final = tuning.ticks(4)
FLIGHT_S: Final = 2 * math.sqrt(2 * HEIGHT_M / tuning.GRAVITY)  # back to the level that it left


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    pogo = hits.add(NAME, kart.place, state, kart.id)
    kart.vz, kart.grounded = math.sqrt(2 * tuning.GRAVITY * HEIGHT_M), False
    _keep_under(kart, pogo, state)


def ride(pogo: Hazard, state: RaceState, events: list[Event]) -> None:
    assert pogo.owner is not None
    rider = state.karts[pogo.owner]
    _keep_under(rider, pogo, state)
    pogo.spent = rider.grounded
    floor = state.setup.ground.point(pogo.place)[2]
    drop = max(pogo.z - floor, 0.0)
    seconds = (
        0.0
        if pogo.spent
        else (rider.vz + math.sqrt(rider.vz**2 + 2 * tuning.GRAVITY * drop)) / tuning.GRAVITY
    )
    for kart in state.karts:
        apart = math.hypot(
            kart.x - rider.x + (kart.vx - rider.vx) * seconds,
            kart.y - rider.y + (kart.vy - rider.vy) * seconds,
        )
        if abs(kart.z - tuning.RIDE_HEIGHT - floor) > hits.SAME_LEVEL_M:
            continue
        if pogo.spent and apart < RADIUS_M and kart.grounded:  # so a hop at the right moment is the counter
            hits.strike(kart, HAZARD, rider.id, state, events)
        elif apart < 1.5 * RADIUS_M:
            hits.warn(kart, HAZARD, rider.id, max(seconds, DT), state)


def _keep_under(rider: KartState, pogo: Hazard, state: RaceState) -> None:
    pogo.x, pogo.y, pogo.z, pogo.heading = rider.x, rider.y, rider.z - tuning.RIDE_HEIGHT, rider.heading
    state.setup.ground.follow(pogo.place, rider.x, rider.y, rider.z)


def burst(pogo: Hazard, state: RaceState) -> None:
    if pogo.spent:
        spills.splash(pogo, pogo.place, RADIUS_M, state)


def pogo_onto_a_rival(driver: Outlook) -> bool:
    return driver.will_have_a_kart_at(driver.me.speed * FLIGHT_S, FLIGHT_S, RADIUS_M * 0.8)


def pogo_onto_rivals_paint(driver: Outlook) -> bool:
    return driver.own_paint_ahead < 0.2 and driver.has_open_road()


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=ride,
    marks_road=burst,
    lifetime_ticks=LIFETIME_TICKS,
    loyalty=Loyalty.COLOUR,
    blast_m=RADIUS_M,
    dodge_m=RADIUS_M,
    hit_level=0.54,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("pogo"),
    hint=tr_later("The pogo leaps high, and lands in a great splash\n{item} springs it"),
    battle_odds=(10, 22),
    use=use,
    moments=(Moment(Purpose.ATTACK, pogo_onto_a_rival), Moment(Purpose.PAINT, pogo_onto_rivals_paint)),
    hazard=HAZARD,
    held=Held(tilt_degrees=15.0),
)
