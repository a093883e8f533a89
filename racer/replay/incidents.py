"""What happened to a kart that is worth seeing again, as read from a film."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from racer.replay.film import Film
from racer.replay.tape import Tape
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.modes import MODES

_OFF_THE_GRID_TICKS = tuning.ticks(2.0)
_SETTLED_FRAMES = 15  # a place must be new for this long, and then be kept as long, to count as a pass


class Deed(Enum):
    PASS = auto()
    LEAD = auto()  # a pass for first place
    HIT = auto()
    HIT_TAKEN = auto()
    LAP = auto()
    FINISH = auto()
    CATCH = auto()
    TRICK = auto()
    BIG_BOOST = auto()


class Incident(NamedTuple):
    tick: int
    deed: Deed
    kart: int
    other: int | None = None  # the kart that it passed, hit or was hit by


def incidents_of(tape: Tape, kart: int) -> list[Incident]:
    """In order, up to its finish."""
    film = tape.film
    found = [it for tick, events in film.events.items() for each in events if (it := _read(tick, each, kart))]
    if MODES[tape.setup.mode].has_laps:
        found += _passes(film, kart)
    finish = next((it for it in found if it.deed is Deed.FINISH), None)
    before = sorted((it for it in found if not finish or it.tick < finish.tick), key=lambda it: it.tick)
    return [*before, finish] if finish else before


def _read(tick: int, event: ev.Event, kart: int) -> Incident | None:
    if isinstance(event, ev.Struck) and not event.blocked and event.by == kart != event.kart:
        return Incident(tick, Deed.HIT, kart, event.kart)
    if not isinstance(event, ev.KartEvent) or event.kart != kart:
        return None
    match event:
        case ev.Struck(blocked=False, by=by):
            return Incident(tick, Deed.HIT_TAKEN, kart, by)
        case ev.LapDone():
            return Incident(tick, Deed.LAP, kart)
        case ev.Finished():
            return Incident(tick, Deed.FINISH, kart)
        case ev.BugCaught():
            return Incident(tick, Deed.CATCH, kart)
        case ev.Tricked():
            return Incident(tick, Deed.TRICK, kart)
        case ev.Boosted(source=tuning.Boost.SURGE):
            return Incident(tick, Deed.BIG_BOOST, kart)
        case ev.Boosted(source=tuning.Boost.DRIFT, ticks=ticks) if ticks >= tuning.DRIFT_BOOST_TICKS[1]:
            return Incident(tick, Deed.BIG_BOOST, kart)
    return None


def _passes(film: Film, kart: int) -> Iterator[Incident]:
    places = film.column("position", kart)
    for frame in range(_SETTLED_FRAMES, film.frames):
        place = places[frame]
        if (
            place < min(places[frame - _SETTLED_FRAMES : frame])
            and place >= max(places[frame : frame + _SETTLED_FRAMES])
            and film.tick_of(frame) > _OFF_THE_GRID_TICKS
        ):
            behind = (it for it in range(film.karts) if film.pose(frame, it).position == place + 1)
            yield Incident(film.tick_of(frame), Deed.LEAD if place == 1 else Deed.PASS, kart, next(behind, None))
