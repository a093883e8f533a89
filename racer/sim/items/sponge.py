"""The sponge lands ahead of the best-placed rival and wipes its lane. What it soaks up is its owner's."""

from typing import Final

from racer.geometry import approach, wrap
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits, spills
from racer.sim.hazards.kind import Blow, HazardKind, HazardLook, Loyalty
from racer.sim.items.item import Held, Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT

NAME: Final = "sponge"
FLIGHT_TICKS: Final = tuning.ticks(1.2)
SCRUB_TICKS: Final = tuning.ticks(4)
LEAD_M: Final = 18.0  # how far ahead of its victim it lands
CLOSING_SPEED: Final = 4.5  # how much slower than its victim it scrubs along
SLOWEST: Final = 6.0
SIDE_SPEED: Final = 3.0
WIPE_RADIUS_M: Final = 2.3
SPEED_KEPT: Final = 0.55
_STRIPE_REACH_M: Final = 3.5
_REACH_M: Final = 2.0
_PASSED_M: Final = 3.0


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    sponge = hits.throw(NAME, kart, state)
    for rival in state.standings:
        if rival.finish_time is None and rival.entrant.colour != kart.entrant.colour:
            sponge.target = rival.id
            return
    hits.move_along(sponge.place, 2 * LEAD_M, state.track)


def advance(sponge: Hazard, state: RaceState, events: list[Event]) -> None:
    victim = None if sponge.target is None else state.karts[sponge.target]
    if sponge.age_ticks <= FLIGHT_TICKS:
        _fly(sponge, victim, state)
    else:
        _scrub(sponge, victim, state)
        if kart := hits.first_in_reach(sponge, HAZARD, _REACH_M, state):
            sponge.spent = True
            if kart.grounded:  # one that hops onto it only wrings it out
                hits.strike(kart, HAZARD, sponge.owner, state, events)


def _fly(sponge: Hazard, victim: KartState | None, state: RaceState) -> None:
    """Its place is where it will land, which keeps ahead of its victim until then."""
    ticks_left = FLIGHT_TICKS - sponge.age_ticks
    if victim is not None:
        at = victim.place
        sponge.place = state.track.place_at(at.along, at.offset, at.route)
        hits.move_along(sponge.place, LEAD_M, state.track)
        sponge.place.offset = _lane_of(victim, sponge, state)
        hits.warn(victim, HAZARD, sponge.owner, ticks_left * DT + LEAD_M / CLOSING_SPEED, state)
    sponge.heading = state.track.section(sponge.place).heading
    hits.lob(sponge, ticks_left, state.track)


def _scrub(sponge: Hazard, victim: KartState | None, state: RaceState) -> None:
    track, place = state.track, sponge.place
    if victim is None:
        hits.move_along(place, SLOWEST * DT, track)
    else:
        place.offset = approach(place.offset, _lane_of(victim, sponge, state), SIDE_SPEED * DT)
        hits.move_along(place, max(victim.speed - CLOSING_SPEED, SLOWEST) * DT, track)
        gap = wrap(track.progress(place) - victim.lap_progress, track.length)
        sponge.spent = gap < -_PASSED_M
        if victim.place.route == place.route and gap > 0.0:
            hits.warn(victim, HAZARD, sponge.owner, gap / CLOSING_SPEED, state)
    sponge.z = hits.head_for_its_place(sponge, track)


def _lane_of(victim: KartState, sponge: Hazard, state: RaceState) -> float:
    """Where the victim is likely to drive: on its own stripe, if one is near its line."""
    place, lane, nearest = sponge.place, victim.place.offset, _STRIPE_REACH_M
    for stripe in state.paint.sheets[place.route].stripes(place.along + 2 * WIPE_RADIUS_M):
        apart = abs(stripe.offset - victim.place.offset)
        if stripe.colour == victim.entrant.colour and apart < nearest:
            lane, nearest = stripe.offset, apart
    return lane


def wipe(sponge: Hazard, state: RaceState) -> None:
    """While it finds paint, its owner builds flow as if on its own colour."""
    owner = spills.racing_owner(sponge, state)
    if owner is None or sponge.age_ticks < FLIGHT_TICKS:
        return
    if state.paint.wipe(spills.place_of(sponge, sponge.x, sponge.y, state), WIPE_RADIUS_M):
        owner.own_paint_ticks = tuning.PAINT_GRACE_TICKS


def sponge_when_short_of_flow(driver: Outlook) -> bool:
    return driver.me.position > 1 and driver.me.flow < 0.5


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=advance,
    marks_road=wipe,
    lifetime_ticks=FLIGHT_TICKS + SCRUB_TICKS,
    blow=Blow(spins=False, speed_kept=SPEED_KEPT),
    loyalty=Loyalty.COLOUR,
    dodge_m=1.2,
    look=HazardLook(splash="#e8f8ff", wake="#bfeaff"),
    hit_level=0.38,
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("sponge"),
    hint=tr_later("The sponge wipes away the leader's paint\n{item} throws it"),
    odds=(0, 4, 8, 8),
    use=use,
    moments=(Moment(Purpose.ATTACK, sponge_when_short_of_flow),),
    hazard=HAZARD,
    held=Held(tilt_degrees=20.0),
    use_level=0.24,
)
