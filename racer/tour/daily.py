"""The daily event. It follows from the date alone, so it is the same for everybody."""

import math
from collections.abc import Container
from datetime import date, timedelta

from msgspec import structs

from racer.language import tr_later
from racer.sim.chance import random_stream
from racer.sim.modes import MODES
from racer.tour.event import Tour, TourEvent
from racer.tour.kinds import EVENT_KINDS


def daily_event(tour: Tour, day: date) -> TourEvent:
    """One of the tour's trials, whose goals are known to be fair, with the day's own luck, field and mirror.

    They are dealt like a pack of cards, so all come up before any comes again. Lessons and duels are left
    out, since they tell the tour's story.
    """
    pack = [event for event in tour.events if not (event.teaches or event.rival)]
    deal, card = divmod(day.toordinal(), len(pack))
    random_stream(deal, "daily pack").shuffle(pack)
    event = pack[card]
    has_a_mirror = MODES[EVENT_KINDS[event.kind].mode].needs_a_track
    return structs.replace(
        event,
        key=day.isoformat(),
        name=tr_later("Today's event"),
        about=tr_later("Everybody has this same event today, and tomorrow brings another."),
        says="",
        goals=(_within_a_newcomers_reach(event), *event.goals[1:]),
        seed=day.toordinal(),
        mirror=has_a_mirror and random_stream(day.toordinal(), "daily mirror").random() < 0.5,
    )


def _within_a_newcomers_reach(event: TourEvent) -> float:
    """The first star's goal. The event may be from the last island, and the player on the first."""
    return math.ceil(event.goals[0] * (1.25 if EVENT_KINDS[event.kind].less_is_better else 0.5))


def days_running(played: Container[str], until: date) -> int:
    """How many days in a row, ending on that one, have their events' keys among those `played`."""
    days = 0
    while (until - timedelta(days)).isoformat() in played:
        days += 1
    return days
