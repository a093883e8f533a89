"""Everything in a lap's file, for changing it or passing it on without losing a column."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from racer.files import write_atomically
from racer.geometry import Floats
from racer.track.building.shaping import without_repeats
from racer.track.laps.waypoints import FORMAT_VERSION, Waypoint, lap_columns_of, one_lap, read_lap
from racer.track.storage.csv_table import read_table

COLUMNS = ("x", "y", "z", *(name for name in Waypoint._fields if name not in ("x", "y", "z")))


@dataclass(frozen=True, eq=False)
class LapColumns:
    columns: dict[str, Floats]  # x, y and whichever other `COLUMNS` the file has
    notes: dict[str, str]

    @property
    def points(self) -> Floats:
        """x, y, z."""
        x, y = self.columns["x"], self.columns["y"]
        return np.column_stack([x, y, self.columns.get("z", np.zeros(len(x)))])

    @property
    def paces(self) -> Floats | None:
        """Seconds a metre from each waypoint to the next, if the lap is timed."""
        if "t" not in self.columns or len(self.columns["t"]) < 2:
            return None
        steps = steps_of(self.points)
        paces = np.maximum(np.diff(self.columns["t"]), 0.0) / steps[:-1]
        stated = self._stated_seconds()
        closing = stated - float(paces @ steps[:-1]) if stated else 0.0
        return np.append(paces, closing / steps[-1] if closing > 0.0 else paces[-1])

    @property
    def seconds(self) -> float | None:
        paces = self.paces
        return self._stated_seconds() or (None if paces is None else float(paces @ steps_of(self.points)))

    def _stated_seconds(self) -> float | None:
        stated = self.notes.get("lap_s", "")
        return float(stated) if stated.replace(".", "", 1).isdecimal() and len(stated) < 12 else None


def steps_of(points: Floats) -> Floats:
    """Metres in plan from each waypoint to the next, and from the last to the first."""
    steps: Floats = np.linalg.norm(np.roll(points[:, :2], -1, axis=0) - points[:, :2], axis=1)
    return np.maximum(steps, 1e-3)


def read_lap_columns(path: Path) -> LapColumns:
    table = read_table(path, optional=COLUMNS[2:])
    found, zeros = lap_columns_of(table), np.zeros(len(table))
    rows = without_repeats(one_lap(table, np.column_stack([found.get(name, zeros) for name in COLUMNS])))
    columns = {name: column for name, column in zip(COLUMNS, rows.T, strict=True) if name in found}
    if "drift" in columns and "format" not in table.notes and (sides := read_lap(path).drifts) is not None:
        columns["drift"] = sides  # another game may not say which way, and ours must
    return LapColumns(columns, table.notes)


def write_lap_columns(path: Path, lap_columns: LapColumns) -> None:
    names = [name for name in Waypoint._fields if name in lap_columns.columns]
    notes = {"format": "", **lap_columns.notes} | {"format": str(FORMAT_VERSION)}
    rows = np.column_stack([lap_columns.columns[name] for name in names]).round(3).tolist()
    lines = [f"# {key}: {value}" for key, value in notes.items()]
    lines += [",".join(names), *(",".join(f"{value:.12g}" for value in row) for row in rows), ""]
    write_atomically(path, "\n".join(lines))
