"""Tables of numbers, stored as named columns that compress well.

A column is rounded to whole steps and differenced twice, which turns smooth motion into small numbers. Their
low bytes are stored first, then the next, for as long as any is not zero. A column that a file lacks reads as
zeros and one that the reader does not know is passed over, so columns can be added without a new version.
"""

from collections.abc import Sequence
from typing import Annotated, NamedTuple

import msgspec
import numpy as np

from racer.causes import Cause
from racer.geometry import Floats

MAX_ROWS = 2_000_000


class Column(NamedTuple):
    name: str
    low: float = 0
    high: float = 10**7
    step: float = 1


def metres(name: str) -> Column:
    """To the centimetre."""
    return Column(name, -(10**7), 10**7, 0.01)


class Table(msgspec.Struct, frozen=True):
    rows: Annotated[int, msgspec.Meta(ge=0, le=MAX_ROWS)]
    columns: Annotated[dict[str, bytes], msgspec.Meta(max_length=100)]


def pack(columns: Sequence[Column], rows: Floats) -> Table:
    packed = {}
    for (name, low, high, step), values in zip(columns, rows.T, strict=True):
        steps = np.rint(np.nan_to_num(values.astype(float)).clip(low, high) / step).astype(np.int64)
        changes = np.diff(steps, n=2, prepend=[0, 0])
        unsigned = (changes << 1 ^ changes >> 63).astype("<u8")
        if width := (int(unsigned.max(initial=0)).bit_length() + 7) // 8:
            packed[name] = unsigned.view(np.uint8).reshape(-1, 8)[:, :width].T.tobytes()
    return Table(len(rows), packed)


def unpack(columns: Sequence[Column], table: Table, dtype: type[np.floating] = np.float64) -> Floats:
    """Raises `ValueError` unless every value is within its column's range."""
    rows = np.zeros((table.rows, len(columns)), dtype)
    for index, (name, low, high, step) in enumerate(columns):
        if not (packed := table.columns.get(name)):
            continue
        if not table.rows or len(packed) % table.rows or len(packed) > 8 * table.rows:
            raise ValueError(Cause("its column of {name} has the wrong length", name=name))
        planes = np.zeros((table.rows, 8), np.uint8)
        planes[:, : len(packed) // table.rows] = np.frombuffer(packed, np.uint8).reshape(-1, table.rows).T
        unsigned = planes.view("<i8").ravel()
        values = (unsigned >> 1 ^ -(unsigned & 1)).cumsum().cumsum() * float(step)
        if values.min() < low - step / 2 or values.max() > high + step / 2:
            raise ValueError(Cause("its column of {name} has an impossible value", name=name))
        rows[:, index] = values
    return rows
