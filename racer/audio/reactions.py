"""Which sound an event makes."""

from typing import NamedTuple

from racer.audio.catalogue import FLOW_CUES, HIT_CUES, USE_CUES, Cue, Effect
from racer.geometry import clamp, lerp
from racer.sim import events, tuning
from racer.sim.hazards.table import HAZARDS
from racer.sim.tuning import Boost

_TIERS = (Cue.TIER_1, Cue.TIER_2, Cue.TIER_3)
# The impacts, in metres a second, that are as loud as they get.
_HARDEST_LANDING, _HARDEST_WALL, _HARDEST_SHOVE = 12.0, 16.0, 8.0


class Reaction(NamedTuple):
    cue: Effect
    gain: float = 1.0
    rate: float = 1.0


def heard_nearby(event: events.Event) -> Reaction | None:
    """A sound out in the world, which anybody close enough can hear."""
    match event:
        case events.Hopped():
            return Reaction(Cue.HOP)
        case events.Landed():
            return _scaled(Cue.LAND, event.impact / _HARDEST_LANDING)
        case events.HitWall():
            return _scaled(Cue.WALL, event.impact / _HARDEST_WALL)
        case events.Shoved():
            return _scaled(Cue.SHOVE, event.impact / _HARDEST_SHOVE)
        case events.Boosted(source=Boost.PAD):
            return Reaction(Cue.PAD)
        case events.Boosted(source=Boost.SURGE):
            return Reaction(Cue.SURGE)
        case events.Boosted(source=Boost.SLIPSTREAM):
            return Reaction(Cue.SLIPSTREAM)
        case events.Boosted(source=Boost.DRIFT | Boost.START | Boost.TRICK):
            return _scaled(Cue.BOOST, 0.4 + 0.6 * event.ticks / tuning.DRIFT_BOOST_TICKS[-1])
        case events.Tricked():
            return Reaction(Cue.TRICK)
        case events.Sprung():
            return Reaction(Cue.BOING)
        case events.BoxOpened():
            return Reaction(Cue.BOX)
        case events.BugCaught():
            return Reaction(Cue.HAZARD_GONE)
        case events.ItemUsed():
            return Reaction(USE_CUES[event.item])
        case events.Struck():
            return Reaction(Cue.BLOCK if event.blocked else HIT_CUES[event.hazard])
        case events.HazardGone():
            return Reaction(Cue.BURST if HAZARDS[event.hazard].blast_m else Cue.HAZARD_GONE)
    return None


def heard_by_driver(event: events.Event, kart: int) -> Cue | None:
    """News for one driver. A rival's would only mislead."""
    match event:
        case events.Countdown():
            return Cue.COUNT if event.number else Cue.GO
        case events.Struck(blocked=False) if event.by == kart != event.kart:
            return Cue.SCORED
        case events.KartEvent() if event.kart != kart:
            return None
        case events.TierReached():
            return _TIERS[event.tier - 1]
        case events.FlowRose():
            return FLOW_CUES[event.step - 1]
        case events.BugCaught():
            return Cue.CATCH
        case events.Rescued():
            return Cue.RESCUE
    return None


def _scaled(cue: Cue, strength: float) -> Reaction:
    """Stronger is louder and deeper."""
    strength = clamp(strength, 0.0, 1.0)
    return Reaction(cue, lerp(0.2, 1.0, strength), lerp(1.2, 0.9, strength))
