"""Latitude and longitude as metres east and north of a point among them, which is then forgotten."""

import numpy as np
import pymap3d

from racer.causes import Cause
from racer.geometry import Floats, Ints
from racer.track.storage.point_table import PointTable


def local_metres(table: PointTable, rows: Ints) -> Floats:
    latitude, longitude = table.measured("latitude")[rows], table.measured("longitude")[rows]
    if (off := ~((np.abs(latitude) <= 90) & (np.abs(longitude) <= 360))).any():
        at = int(np.argmax(off))
        cause = Cause(
            "latitude {latitude:g} and longitude {longitude:g} are not on Earth",
            latitude=latitude[at],
            longitude=longitude[at],
        )
        raise table.error_at(rows[at], cause.with_remedy("they must be in degrees, and not swapped"))
    # The middle one, since a receiver's first fixes can be far out.
    middle = np.argsort(latitude)[len(rows) // 2]
    east, north, _ = pymap3d.geodetic2enu(latitude, longitude, 0.0, latitude[middle], longitude[middle], 0.0)
    return np.column_stack([east, north])
