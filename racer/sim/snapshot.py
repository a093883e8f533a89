"""A race's state as a value that can be kept, compared, sent and put back.

It holds only tuples, numbers, text and bytes, so msgspec can encode it as it is. A field that is added to a
kart or a hazard is kept with no more ado, if it is a plain value; any other must be named here.
"""

from dataclasses import fields
from operator import attrgetter
from typing import Any, Final, NamedTuple

import msgspec

from racer.controls import Controls
from racer.sim.kart import Drift, KartState, Tally
from racer.sim.state import Hazard, RaceState
from racer.sim.tuning import Boost
from racer.track.surfaces import SURFACES
from racer.track.track import Place

Values = tuple[Any, ...]


class Snapshot(NamedTuple):
    tick: int
    karts: tuple[Values, ...]
    standings: tuple[int, ...]
    ring: tuple[int, ...]
    boxes_back_at: tuple[int, ...]
    hazards: tuple[tuple[Values, Values], ...]
    hazards_launched: int
    paint: tuple[bytes, ...]
    drawn: tuple[tuple[str, int], ...]  # from each stream of chance
    mode_state: bytes


class _PlainFields:
    """Reads and writes the fields of a dataclass, all but some."""

    def __init__(self, of: type, *but: str) -> None:
        self.names = [field.name for field in fields(of) if field.name not in but]
        self.read = attrgetter(*self.names)

    def write(self, target: object, values: Values) -> None:
        for name, value in zip(self.names, values, strict=True):
            setattr(target, name, value)


_KART: Final = _PlainFields(
    KartState,
    *("id", "entrant", "kind"),  # which never change
    *("place", "safe_place", "drift", "tally", "final_tally", "controls", "previous_controls"),
    *("ground_normal", "surface", "boosts", "worn", "lap_ends"),
)
_PLACE: Final = _PlainFields(Place)
_DRIFT: Final = _PlainFields(Drift)
_TALLY: Final = _PlainFields(Tally)
_HAZARD: Final = _PlainFields(Hazard, "place")


def take(state: RaceState) -> Snapshot:
    return Snapshot(
        state.tick,
        tuple([_take_kart(kart) for kart in state.karts]),
        tuple([kart.id for kart in state.standings]),
        tuple([kart.id for kart in state.ring]),
        tuple([box.back_at for box in state.boxes]),
        tuple([(_HAZARD.read(hazard), _PLACE.read(hazard.place)) for hazard in state.hazards]),
        state.hazards_launched,
        tuple([bytes(store) for store in state.paint.stores()]),
        tuple(sorted([(purpose, stream.drawn) for purpose, stream in state.streams.items() if stream.drawn])),
        mode_state_as_bytes(state),
    )


def mode_state_as_bytes(state: RaceState) -> bytes:
    """By way of its own types, so that a 3 where a float belongs is the same after a restore."""
    typed = msgspec.msgpack.decode(msgspec.msgpack.encode(state.mode_state), type=type(state.mode_state))
    return msgspec.msgpack.encode(typed)


def put_back(snapshot: Snapshot, state: RaceState) -> None:
    """The karts, the boxes, the paint and the mode's state stay the same objects. Hazards are made anew."""
    state.tick, state.hazards_launched = snapshot.tick, snapshot.hazards_launched
    for kart, values in zip(state.karts, snapshot.karts, strict=True):
        _put_back_kart(kart, values)
    state.standings = [state.karts[kart] for kart in snapshot.standings]
    state.ring = [state.karts[kart] for kart in snapshot.ring]
    for box, back_at in zip(state.boxes, snapshot.boxes_back_at, strict=True):
        box.back_at = back_at
    state.hazards = [
        Hazard(place=Place(*place), **dict(zip(_HAZARD.names, plain, strict=True)))
        for plain, place in snapshot.hazards
    ]
    for store, kept in zip(state.paint.stores(), snapshot.paint, strict=True):
        store[:] = kept
    for stream in state.streams.values():
        stream.drawn = 0
    for purpose, drawn in snapshot.drawn:
        state.chance(purpose).drawn = drawn
    if state.mode_state is not None:
        earlier = msgspec.msgpack.decode(snapshot.mode_state, type=type(state.mode_state))
        for field in fields(earlier):
            setattr(state.mode_state, field.name, getattr(earlier, field.name))


def _take_kart(kart: KartState) -> Values:
    return (
        _KART.read(kart),
        _PLACE.read(kart.place),
        _PLACE.read(kart.safe_place),
        _DRIFT.read(kart.drift),
        _TALLY.read(kart.tally),
        _TALLY.read(kart.final_tally) if kart.final_tally else None,
        kart.controls,
        kart.previous_controls,
        kart.ground_normal,
        kart.surface.name,
        tuple(kart.boosts.items()),
        tuple(kart.worn.items()),
        tuple(kart.lap_ends),
    )


def _put_back_kart(kart: KartState, values: Values) -> None:
    plain, place, safe_place, drift, tally, final_tally, controls, previous, normal, surface = values[:10]
    boosts, worn, lap_ends = values[10:]
    _KART.write(kart, tuple(plain))
    kart.place, kart.safe_place, kart.drift = Place(*place), Place(*safe_place), Drift(*drift)
    kart.tally, kart.final_tally = Tally(*tally), Tally(*final_tally) if final_tally else None
    kart.controls, kart.previous_controls = Controls._make(controls), Controls._make(previous)
    kart.ground_normal, kart.surface = (normal[0], normal[1], normal[2]), SURFACES[surface]
    kart.boosts = {Boost(source): left for source, left in boosts}
    kart.worn, kart.lap_ends = dict(worn), list(lap_ends)
