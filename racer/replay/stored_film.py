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

from racer.causes import Cause
from racer.geometry import Floats
from racer.replay.columns import Column, Table, metres, pack, unpack
from racer.replay.film import (
    BOOSTS,
    ITEM_AND_HAZARD_NAMES,
    KART_COLUMNS,
    MAX_OTHER_ROWS,
    NAMES,
    NO_OWNER,
    Film,
    HazardPose,
)
from racer.replay.reel import Reel, Row
from racer.sim import events as ev
from racer.sim.hazards.table import HAZARDS
from racer.sim.items import ITEMS

_MOST_AT_ONCE = 600
_MOST_NAMES = 200
_NAME_COLUMNS = ("item", "threat")
_LOWEST_KART = {"kart": 0, "other": 0, "by": NO_OWNER, "owner": NO_OWNER}
_CHOICES: dict[str, tuple[Any, ...]] = {"item": NAMES, "source": BOOSTS}
_NAMES_IN_FORMAT_1 = ("turbo", "triple_turbo", "puddle", "marble", "dart", "paint_bomb", "bubble", "roller")

# A column that is not here holds a whole number from zero up.
_COLUMNS = {
    column.name: column
    for column in (
        *map(metres, ("x", "y", "z", "distance", "offset")),
        *(Column(name, high=_MOST_NAMES) for name in _NAME_COLUMNS),
        *(Column(name, high=len(BOOSTS) - 1) for name in ("boost", "source")),
        *(Column(name, high=3) for name in ("tier", "drift_tier", "step")),
        Column("tick", low=-(10**4), high=10**8),
        Column("along", step=0.5),
        Column("heading", -7, 7, 0.004),
        Column("steer", -1, 1, 0.125),
        Column("drift_side", -1, 1),
        Column("drift_charge", step=3),
        Column("flow", high=1, step=1 / 32),
        Column("surge_ticks", step=6),
        Column("impact", step=0.25),
        Column("seconds", step=1e-9),
    )
}


class _Kind(NamedTuple):
    event: type[ev.Event]
    fields: tuple[str, ...]  # the stored name of each of its fields, in order


# The events of one tick come back in this order.
EVENT_KINDS = {
    "countdown": _Kind(ev.Countdown, ("number",)),
    "hopped": _Kind(ev.Hopped, ("kart",)),
    "landed": _Kind(ev.Landed, ("kart", "impact")),
    "tier_reached": _Kind(ev.TierReached, ("kart", "tier")),
    "flow_rose": _Kind(ev.FlowRose, ("kart", "step")),
    "boosted": _Kind(ev.Boosted, ("kart", "source", "ticks")),
    "tricked": _Kind(ev.Tricked, ("kart",)),
    "sprung": _Kind(ev.Sprung, ("kart",)),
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


FRAME = Column("frame")


class StoredFilm(msgspec.Struct, frozen=True):
    first_tick: Annotated[int, msgspec.Meta(ge=-(10**4), le=10**4)]
    poses: Table  # all of one kart's, then all of the next's
    hazards: Table
    events: Annotated[dict[str, Table], msgspec.Meta(max_length=100)]
    extras: Annotated[dict[str, Table], msgspec.Meta(max_length=100)] = {}  # the tables of its mode's reel
    # The items and hazards that its numbers stand for, from 1.
    names: Annotated[tuple[str, ...], msgspec.Meta(max_length=_MOST_NAMES)] = _NAMES_IN_FORMAT_1
    has_start_lanes: bool = False


def store_film(film: Film) -> StoredFilm:
    poses = np.array(film.poses).reshape(film.frames, film.karts, len(KART_COLUMNS))
    by_class = defaultdict(list)
    for tick, events in film.events.items():
        for event in events:
            by_class[type(event)].append((tick, event))
    tables = {}
    for name, (event_class, fields) in EVENT_KINDS.items():
        if happened := by_class[event_class]:
            rows = [(tick, *map(_number, fields, vars(event).values())) for tick, event in happened]
            tables[name] = _packed(("tick", *fields), rows, film.karts)
    return StoredFilm(
        film.first_tick,
        _packed(KART_COLUMNS, poses.swapaxes(0, 1), film.karts),
        _packed(("frame", *HazardPose._fields), _as_rows(film.hazards, len(HazardPose._fields)), film.karts),
        tables,
        {
            name: pack([FRAME, *columns], _as_rows(film.extras.get(name, {}), len(columns)))
            for name, columns in film.reel.tables.items()
        },
        ITEM_AND_HAZARD_NAMES,
        film.has_start_lanes,
    )


def restore_film(stored: StoredFilm, karts: int, reel: Reel) -> Film:
    """Raises `ValueError` for what no race could have given."""
    if not stored.poses.rows or stored.poses.rows % karts:
        raise ValueError(Cause("its karts do not all have the same number of poses"))
    others = (stored.hazards, *stored.extras.values(), *stored.events.values())
    if sum(table.rows for table in others) > MAX_OTHER_ROWS:
        raise ValueError(
            Cause("it has more than the limit of {limit:,} events and other things", limit=MAX_OTHER_ROWS)
        )
    if unknown := set(stored.names).difference(NAMES):
        raise ValueError(Cause("it has an item that this version lacks: {name}", name=min(unknown)[:40]))
    renumbered = np.array([0, *map(NAMES.index, stored.names)])

    def unpacked(names: tuple[str, ...], table: Table, dtype: type[np.floating] = np.float64) -> Floats:
        rows = unpack(_columns(names, karts), table, dtype)
        for column in (rows[:, names.index(name)] for name in _NAME_COLUMNS if name in names):
            if column.max(initial=0) >= len(renumbered):
                raise ValueError(Cause("it has an item with no name"))
            column[:] = renumbered[column.astype(int)]
        return rows

    poses = unpacked(KART_COLUMNS, stored.poses, np.float32)
    by_frame = poses.reshape(karts, -1, len(KART_COLUMNS)).swapaxes(0, 1)
    film = Film(
        karts, reel, stored.first_tick, array("f", by_frame.tobytes()), has_start_lanes=stored.has_start_lanes
    )
    for frame, *pose in unpacked(("frame", *HazardPose._fields), stored.hazards).tolist():
        film.hazards.setdefault(int(frame), []).append(HazardPose._make(pose))
    for name, columns in reel.tables.items():
        by_frame_number = film.extras[name] = {}
        for frame, *row in unpack([FRAME, *columns], stored.extras.get(name, Table(0, {}))).tolist():
            by_frame_number.setdefault(int(frame), []).append(tuple(row))
    reel.check(film.extras, film.frames)

    events = defaultdict(list)
    for name, (event_class, fields) in EVENT_KINDS.items():
        if name in stored.events:
            for tick, *numbers in unpacked(("tick", *fields), stored.events[name]).tolist():
                events[int(tick)].append(event_class(*map(_value, fields, numbers)))
    film.events = dict(sorted(events.items()))
    _check(film, poses)
    return film


def _check(film: Film, poses: Floats) -> None:
    moments: list[Sized] = [*film.hazards.values(), *film.events.values()]
    moments += [rows for table in film.extras.values() for rows in table.values()]
    if any(len(moment) > _MOST_AT_ONCE for moment in moments):
        raise ValueError(Cause("it has more than the limit of {limit} things at once", limit=_MOST_AT_ONCE))
    events = list(chain.from_iterable(film.events.values()))
    held, threats = (
        {NAMES[int(n)] for n in np.unique(poses[:, KART_COLUMNS.index(name)]) if n} for name in _NAME_COLUMNS
    )
    items = held | {event.item for event in events if isinstance(event, ev.ItemUsed)}
    hazards = threats | {event.hazard for event in events if isinstance(event, ev.Struck | ev.HazardGone)}
    hazards |= {NAMES[int(pose.item)] for pose in chain.from_iterable(film.hazards.values())}
    if misplaced := items.difference(ITEMS) | hazards.difference(HAZARDS):
        raise ValueError(Cause("it has a {name} where none can be", name=min(map(str, misplaced))))


def _as_rows(frames: Mapping[int, Sequence[Row]], width: int) -> Floats:
    """Each with its frame. Those that begin alike, such as one hazard's, go together, to differ least."""
    rows = [(frame, *pose) for frame, poses in frames.items() for pose in poses]
    return np.array(sorted(rows, key=lambda row: row[1])).reshape(-1, 1 + width)


def _columns(names: tuple[str, ...], karts: int) -> list[Column]:
    return [
        Column(name, _LOWEST_KART[name], karts - 1)
        if name in _LOWEST_KART
        else _COLUMNS.get(name, Column(name))
        for name in names
    ]


def _packed(names: tuple[str, ...], rows: ArrayLike, karts: int) -> Table:
    return pack(_columns(names, karts), np.asarray(rows).reshape(-1, len(names)))


def _number(field: str, value: float | None) -> float:
    if field in _CHOICES:
        return _CHOICES[field].index(value)
    return NO_OWNER if value is None else value


def _value(field: str, number: float) -> object:
    if field in _CHOICES:
        if not number:
            raise ValueError(Cause("an event has no {field}", field=field))
        return _CHOICES[field][int(number)]
    if field in _LOWEST_KART and number == NO_OWNER:
        return None
    if field == "blocked":
        return bool(number)
    return int(number) if _COLUMNS.get(field, Column(field)).step == 1 else number
