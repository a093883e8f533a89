"""Names columns that have no header, where their numbers leave no doubt."""

from dataclasses import replace

import numpy as np

from racer.causes import Cause
from racer.geometry import Floats
from racer.track.design import MIN_WIDTH_M
from racer.track.measures import MAX_WIDTH_M
from racer.track.storage.point_table import PointTable

_DEGREES_ACROSS = 0.2
_HEADERS = {2: "x,y", 3: "x,y,z / x,y,width / t,x,y", 4: "x,y,z,width / x,y,right_width,left_width / t,x,y,z"}


def look_like_degrees(first: Floats, second: Floats) -> bool:
    """A small shape, far from zero for its size, that would fit on the globe."""
    across = max(np.ptp(first), np.ptp(second))
    nearer, further = sorted((np.abs(first).max(), np.abs(second).max()))
    return bool(0 < across < _DEGREES_ACROSS and nearer <= 90 and 10 * across < further <= 180)


def named(table: PointTable, metres: float, y_is_up: bool) -> PointTable:
    """`metres` is the size of the file's unit."""
    first, second, *others = columns = list(table.columns.values())
    if metres == 1.0 and look_like_degrees(first, second):
        names, headers = _on_the_globe(columns), "latitude,longitude / longitude,latitude"
    else:
        rest = _after_x_and_y([column * metres for column in others], y_is_up)
        counts_up = len(first) > 4 and (np.diff(first) >= 0).all()
        names, headers = None if counts_up or rest is None else ("x", "y", *rest), _HEADERS[len(columns)]
    if names is None:
        cause = Cause("has no header, and its numbers do not show what its columns are")
        raise table.error_at(
            0, cause.with_remedy("put a CSV header above them, such as {headers}", headers=headers)
        )
    guess = Cause("there is no header, so the columns are read as {names}", names=",".join(names))
    return replace(
        table,
        columns=dict(zip(names, columns, strict=True)),
        warnings=() if names == ("x", "y") else (guess,),
    )


def _on_the_globe(columns: list[Floats]) -> tuple[str, ...] | None:
    """Only a longitude can pass 90."""
    first, second = (np.abs(column).max() > 90 for column in columns[:2])
    if first == second or len(columns) > 2:
        return None
    return ("longitude", "latitude") if first else ("latitude", "longitude")


def _after_x_and_y(columns: list[Floats], y_is_up: bool) -> tuple[str, ...] | None:
    def within(column: Floats, least: float, most: float) -> bool:
        return bool(least <= column.min() and column.max() <= most)

    if not columns:
        return ()
    third, last = columns[0], columns[-1]
    counts_up = len(third) > 4 and (np.diff(third) > 0).all()
    is_height = y_is_up or not (counts_up or within(third, MIN_WIDTH_M / 6, MAX_WIDTH_M))
    if len(columns) == 1:
        return ("z",) if is_height else None
    if is_height:
        return ("z", "width") if within(last, MIN_WIDTH_M, MAX_WIDTH_M) else None
    # Two sides of a road are about as wide as each other, and vary about as much.
    sizes, spreads = sorted(map(np.median, columns)), sorted(map(np.ptp, columns))
    alike = sizes[1] < 1.25 * sizes[0] and spreads[1] <= 3 * spreads[0]
    return ("w_tr_right", "w_tr_left") if alike and within(third + last, MIN_WIDTH_M, MAX_WIDTH_M) else None
