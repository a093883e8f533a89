"""What happened in a race that is worth seeing again, as read from its film."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from racer.replay.film import Film
from racer.replay.tape import Tape
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.modes import MODES

_OFF_THE_GRID_TICKS = tuning.ticks(2.0)
_SCORES_COUNT_FROM_TICK = tuning.ticks(10.0)  # until then the lead changes with every stroke
_SETTLED_FRAMES = 15  # a place must be new for this long, and then be kept as long, to count as a pass


class Deed(Enum):
    PASS = auto()
    LEAD = auto()  # a pass for first place or, with no laps, its colour coming to the top of the score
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
    number: int = 0  # the place that it took, the lap that it began, or its count of bugs


def incidents_of(tape: Tape) -> list[Incident]:
    """In order, and for each kart only up to its finish."""
    film, caught = tape.film, Counter[int]()
    found = [
        it for tick, events in film.events.items() for each in events for it in _read(tick, each, caught)
    ]
    places = np.array([film.column("position", kart) for kart in range(film.karts)], dtype=np.int64)
    if MODES[tape.setup.mode].has_laps:
        found += _passes(film, places)
    else:
        found += _leads(film, places, [entrant.colour for entrant in tape.setup.roster])
    finishes = {it.kart: it.tick for it in found if it.deed is Deed.FINISH}
    racing = [it for it in found if it.deed is Deed.FINISH or it.tick < finishes.get(it.kart, it.tick + 1)]
    return sorted(racing, key=lambda it: it.tick)


def _read(tick: int, event: ev.Event, caught: Counter[int]) -> Iterator[Incident]:
    match event:
        case ev.Struck(kart, blocked=False, by=by):
            yield Incident(tick, Deed.HIT_TAKEN, kart, None if by == kart else by)
            if by is not None and by != kart:
                yield Incident(tick, Deed.HIT, by, kart)
        case ev.LapDone(kart, lap=lap):
            yield Incident(tick, Deed.LAP, kart, number=lap + 1)
        case ev.Finished(kart, position=position):
            yield Incident(tick, Deed.FINISH, kart, number=position)
        case ev.BugCaught(kart):
            caught[kart] += 1
            yield Incident(tick, Deed.CATCH, kart, number=caught[kart])
        case ev.Tricked(kart):
            yield Incident(tick, Deed.TRICK, kart)
        case ev.Boosted(kart, source=tuning.Boost.SURGE):
            yield Incident(tick, Deed.BIG_BOOST, kart)
        case ev.Boosted(kart, source=tuning.Boost.DRIFT, ticks=ticks) if ticks >= tuning.DRIFT_BOOST_TICKS[1]:
            yield Incident(tick, Deed.BIG_BOOST, kart)


def _passes(film: Film, places: NDArray[np.int64]) -> Iterator[Incident]:
    for kart, before in np.argwhere(places[:, 1:] < places[:, :-1]).tolist():
        frame, own = before + 1, places[kart]
        place, tick = own.item(frame), film.tick_of(frame)
        is_new = place < own[max(frame - _SETTLED_FRAMES, 0) : frame].min()
        if is_new and place >= own[frame : frame + _SETTLED_FRAMES].max() and tick > _OFF_THE_GRID_TICKS:
            passed = int((places[:, before] == place).argmax())
            yield Incident(tick, Deed.LEAD if place == 1 else Deed.PASS, kart, passed, place)


def _leads(film: Film, places: NDArray[np.int64], colours: list[int]) -> Iterator[Incident]:
    leading = [colours[kart] for kart in places.argmin(axis=0).tolist()]
    known = None
    for frame, colour in enumerate(leading):
        if colour != known and set(leading[frame : frame + _SETTLED_FRAMES]) == {colour}:
            known, tick = colour, film.tick_of(frame)
            crew = [kart for kart, its in enumerate(colours) if its == colour]
            yield from (Incident(tick, Deed.LEAD, kart) for kart in crew if tick > _SCORES_COUNT_FROM_TICK)
