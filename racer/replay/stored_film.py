"""A film as replays and ghosts store it: a table for each kind of pose and each kind of event.

Every name and step here is part of both formats. Add to them freely, and change none.
"""

from array import array
from collections import defaultdict
from collections.abc import Mapping, Sequence, Sized
from itertools import chain
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from racer.replay.columns import Column, Table, pack, unpack
from racer.replay.film import (
    BOOSTS,
    ITEMS,
    MAX_OTHER_ROWS,
    SPECIES,
    BugPose,
    CameraPose,
    Film,
    HazardPose,
    Pose,
)
from racer.sim import events as ev
from racer.sim.tuning import Item

_CENTIMETRE = 0.01
_FAR_M = 10**7
_MOST_AT_ONCE = 600
_HARMLESS = (Item.TURBO, Item.TRIPLE_TURBO, Item.BUBBLE)
_KART_COLUMNS = ("kart", "other", "by", "owner")
_CHOICES: dict[str, tuple[Any, ...]] = {"item": ITEMS, "source": BOOSTS}

# A column that is not here holds a whole number from zero up.
_COLUMNS = {
    column.name: column
    for column in (
        *(Column(name, -_FAR_M, _FAR_M, _CENTIMETRE) for name in ("x", "y", "z", "distance", "offset")),
        *(Column(name, -_FAR_M, _FAR_M, _CENTIMETRE) for name in ("down", "back", "pace", "phase")),
        *(Column(name, high=len(ITEMS) - 1) for name in ("item", "threat")),
        *(Column(name, high=len(BOOSTS) - 1) for name in ("boost", "source")),
        *(Column(name, high=3) for name in ("tier", "drift_tier")),
        Column("tick", low=-(10**4), high=10**8),
        Column("along", step=0.5),
        Column("heading", -7, 7, 0.004),
        Column("steer", -1, 1, 0.125),
        Column("shove", -4, 4, 0.05),
        Column("species", high=len(SPECIES) - 1),
        Column("drift_side", -1, 1),
        Column("drift_charge", step=3),
        Column("impact", step=0.25),
        Column("seconds", step=1e-9),
    )
}


class _Kind(NamedTuple):
    event: type[ev.Event]
    fields: tuple[str, ...]


# The events of one tick come back in this order.
EVENT_KINDS = {
    "countdown": _Kind(ev.Countdown, ("number",)),
    "hopped": _Kind(ev.Hopped, ("kart",)),
    "landed": _Kind(ev.Landed, ("kart", "impact")),
    "tier_reached": _Kind(ev.TierReached, ("kart", "tier")),
    "boosted": _Kind(ev.Boosted, ("kart", "source", "ticks")),
    "tricked": _Kind(ev.Tricked, ("kart",)),
    "hit_wall": _Kind(ev.HitWall, ("kart", "impact")),
    "shoved": _Kind(ev.Shoved, ("kart", "other", "impact")),
    "box_opened": _Kind(ev.BoxOpened, ("kart", "box")),
    "item_used": _Kind(ev.ItemUsed, ("kart", "item")),
    "struck": _Kind(ev.Struck, ("kart", "item", "by", "blocked")),
    "hazard_gone": _Kind(ev.HazardGone, ("item", "owner", "x", "y", "z")),
    "rescued": _Kind(ev.Rescued, ("kart",)),
    "bug_caught": _Kind(ev.BugCaught, ("kart", "bug")),
    "lap_done": _Kind(ev.LapDone, ("kart", "lap", "seconds")),
    "finished": _Kind(ev.Finished, ("kart", "position")),
}


class StoredFilm(msgspec.Struct, frozen=True):
    first_tick: Annotated[int, msgspec.Meta(ge=-(10**4), le=10**4)]
    poses: Table  # all of one kart's, then all of the next's
    hazards: Table
    bugs: Table
    cameras: Table
    events: Annotated[dict[str, Table], msgspec.Meta(max_length=100)]


def store_film(film: Film) -> StoredFilm:
    poses = np.array(film.poses).reshape(film.frames, film.karts, len(Pose._fields))
    by_class = defaultdict(list)
    for tick, events in film.events.items():
        for event in events:
            by_class[type(event)].append((tick, event))
    tables = {}
    for name, (event_class, fields) in EVENT_KINDS.items():
        if happened := by_class[event_class]:
            rows = [(tick, *(_number(event, field) for field in fields)) for tick, event in happened]
            tables[name] = _packed(("tick", *fields), rows, film.karts)
    return StoredFilm(
        film.first_tick,
        _packed(Pose._fields, poses.swapaxes(0, 1), film.karts),
        _packed(("frame", *HazardPose._fields), _by_id(film.hazards), film.karts),
        _packed(("frame", *BugPose._fields), _by_id(film.bugs), film.karts),
        _packed(CameraPose._fields, film.cameras, film.karts),
        tables,
    )


def restore_film(stored: StoredFilm, karts: int) -> Film:
    """Raises `ValueError` for what no race could have given."""
    if not stored.poses.rows or stored.poses.rows % karts:
        raise ValueError("its karts do not all have the same number of poses")
    others = (stored.hazards, stored.bugs, stored.cameras, *stored.events.values())
    if sum(table.rows for table in others) > MAX_OTHER_ROWS:
        raise ValueError(f"it has more than the limit of {MAX_OTHER_ROWS:,} events, hazards and bugs")
    poses = unpack(_columns(Pose._fields, karts), stored.poses, np.float32)
    by_frame = poses.reshape(karts, -1, len(Pose._fields)).swapaxes(0, 1)
    film = Film(karts, stored.first_tick, array("f", by_frame.tobytes()))
    for frame, *pose in unpack(_columns(("frame", *HazardPose._fields), karts), stored.hazards).tolist():
        film.hazards.setdefault(int(frame), []).append(hazard := HazardPose._make(pose))
        _value("item", hazard.item)
    for frame, *pose in unpack(_columns(("frame", *BugPose._fields), karts), stored.bugs).tolist():
        film.bugs.setdefault(int(frame), []).append(BugPose._make(pose))
    film.cameras = list(
        map(CameraPose._make, unpack(_columns(CameraPose._fields, karts), stored.cameras).tolist())
    )

    events = defaultdict(list)
    for name, (event_class, fields) in EVENT_KINDS.items():
        if name in stored.events:
            for tick, *numbers in unpack(_columns(("tick", *fields), karts), stored.events[name]).tolist():
                values = {field: _value(field, number) for field, number in zip(fields, numbers, strict=True)}
                events[int(tick)].append(event_class(**values))
    film.events = dict(sorted(events.items()))
    _check(film)
    return film


def _check(film: Film) -> None:
    moments: list[Sized] = [*film.hazards.values(), *film.bugs.values(), *film.events.values()]
    if any(len(moment) > _MOST_AT_ONCE for moment in moments):
        raise ValueError(f"it has more than the limit of {_MOST_AT_ONCE} hazards, bugs or events at once")
    for event in chain.from_iterable(film.events.values()):
        if isinstance(event, ev.Struck) and event.item in _HARMLESS:
            raise ValueError(f"a kart is struck by a {event.item.value}")


def _by_id(frames: Mapping[int, Sequence[tuple[float, ...]]]) -> list[tuple[float, ...]]:
    """Each thing's rows together, since those differ least from one another."""
    rows = [(frame, *pose) for frame, poses in frames.items() for pose in poses]
    return sorted(rows, key=lambda row: row[1])


def _columns(names: tuple[str, ...], karts: int) -> list[Column]:
    return [
        Column(name, high=karts - 1) if name in _KART_COLUMNS else _COLUMNS.get(name, Column(name))
        for name in names
    ]


def _packed(names: tuple[str, ...], rows: ArrayLike, karts: int) -> Table:
    return pack(_columns(names, karts), np.asarray(rows).reshape(-1, len(names)))


def _number(event: ev.Event, field: str) -> float:
    value: float = getattr(event, field)
    return _CHOICES[field].index(value) if field in _CHOICES else value


def _value(field: str, number: float) -> object:
    if field in _CHOICES:
        if not number:
            raise ValueError(f"an event or a hazard has no {field}")
        return _CHOICES[field][int(number)]
    if field == "blocked":
        return bool(number)
    return int(number) if _COLUMNS.get(field, Column(field)).step == 1 else number
