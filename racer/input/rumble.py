"""What a player's hands feel of the race."""

from collections.abc import Sequence

from racer.input.controller import Controller
from racer.sim.events import Boosted, Event, HitWall, Landed, Shoved, Struck, TierReached

_HARDEST_IMPACT_M_S = 14.0
_SOFT_LANDING_M_S = 5.0


def rumble(controller: Controller, kart: int, events: Sequence[Event]) -> None:
    if felt := [shake for event in events if (shake := _shake(event, kart))]:
        controller.in_hand.rumble(*max(felt))


def _shake(event: Event, kart: int) -> tuple[float, float] | None:
    """Its strength and its seconds."""
    match event:
        case Struck(blocked=False) if event.kart == kart:
            return 1.0, 0.45
        case Shoved() if kart in (event.kart, event.other):
            return min(1.0, 0.3 + event.impact / _HARDEST_IMPACT_M_S), 0.12
        case HitWall() | Landed() if event.kart == kart and event.impact > _SOFT_LANDING_M_S:
            return min(1.0, event.impact / _HARDEST_IMPACT_M_S), 0.15
        case Boosted() if event.kart == kart:
            return 0.45, 0.25
        case TierReached() if event.kart == kart:
            return 0.15 + 0.1 * event.tier, 0.08
    return None
