"""The dart follows the road to the kart one place up, or in a crew race to the nearest rival ahead."""

from typing import Final

from racer.geometry import approach, wrap
from racer.language import tr_later
from racer.sim import tuning
from racer.sim.events import Event
from racer.sim.hazards import hits
from racer.sim.hazards.kind import HazardKind, HazardLook, Loyalty
from racer.sim.items.item import Item
from racer.sim.items.moments import Moment, Outlook, Purpose
from racer.sim.kart import KartState
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import DT
from racer.track.track import LAP

NAME: Final = "dart"
SPEED: Final = 1.7  # times the speed class
SIDE_SPEED: Final = 9.0
ARMING_TICKS: Final = tuning.ticks(0.7)  # it warns for at least this long before it can hit
LIFETIME_TICKS: Final = tuning.ticks(9)
_HEIGHT_M: Final = 0.9
_HOMING_M: Final = 45.0
_WAITING_M: Final = 4.0


def use(kart: KartState, state: RaceState, events: list[Event]) -> None:
    dart = hits.throw(NAME, kart, state)
    for ahead in reversed(state.standings[: kart.position - 1]):
        if ahead.finish_time is None and not state.spares(kart.id, ahead):
            dart.target = ahead.id
            return


def fly(dart: Hazard, state: RaceState, events: list[Event]) -> None:
    track, place = state.track, dart.place
    speed = SPEED * state.setup.rules.speed_class
    wanted_route = LAP
    if dart.target is not None:
        target = state.karts[dart.target]
        wanted_route = target.place.route
        gap = wrap(target.lap_progress - track.progress(place), track.length)
        arming = (ARMING_TICKS - dart.age_ticks) * DT
        hits.warn(target, HAZARD, dart.owner, max(arming, abs(gap) / max(speed - target.speed, 1.0)), state)
        if -_WAITING_M < gap < _HOMING_M and wanted_route == place.route:
            place.offset = approach(place.offset, target.place.offset, SIDE_SPEED * DT)
            lined_up = abs(place.offset - target.place.offset) < tuning.RADIUS
            if gap < _WAITING_M and (dart.age_ticks < ARMING_TICKS or not lined_up):
                speed = max(0.0, target.speed + 4.0 * (gap - _WAITING_M))
        elif -_HOMING_M < gap <= -_WAITING_M:
            dart.target = None
    hits.move_along(place, speed * DT, track, wanted_route)
    dart.z = hits.head_for_its_place(dart, track) + _HEIGHT_M
    hits.touch_karts(dart, HAZARD, tuning.SHOT_RADIUS + tuning.RADIUS, state, events)


def dart_at_the_kart_ahead(driver: Outlook) -> bool:
    return driver.gap_ahead_m < 90.0


HAZARD: Final[HazardKind] = HazardKind(
    name=NAME,
    advance=fly,
    lifetime_ticks=LIFETIME_TICKS,
    loyalty=Loyalty.OWNER,
    is_a_shot=True,
    look=HazardLook(scale=1.2, twirls=1),  # it is thin, and has to be seen coming
)
ITEM: Final[Item] = Item(
    name=NAME,
    label=tr_later("dart"),
    hint=tr_later("The dart chases the kart ahead of you\n{item} throws it"),
    odds=(0, 14, 16, 10),
    use=use,
    moments=(Moment(Purpose.ATTACK, dart_at_the_kart_ahead),),
    hazard=HAZARD,
    use_level=0.36,
)
