"""The columns of numbers in a file of points, whatever its format."""

from dataclasses import dataclass, field
from pathlib import Path

from racer.causes import Cause, CausedError, Causes
from racer.files import InputError
from racer.geometry import Floats, Ints
from racer.track.design import MAX_POINTS

LARGEST_NUMBER = 1e15  # a clock may count milliseconds from 1970
TOO_MANY_POINTS = Cause("has more than the limit of {limit:,} points", limit=MAX_POINTS)


@dataclass(frozen=True)
class PointTable:
    """Columns have the names in `headings`. A gap in a GPS log is NaN. Columns of bare numbers are 1 to 4."""

    path: Path
    columns: dict[str, Floats]
    lines: Ints | None = None  # the line of the file that each row came from
    notes: dict[str, str] = field(default_factory=dict)  # from `# key: value` lines above the header
    units: dict[str, float] = field(default_factory=dict)  # where stated: the size of one, as in `headings`
    warnings: tuple[Cause, ...] = ()
    drawn: bool = False  # on a map, where other latitudes and longitudes were measured

    def __len__(self) -> int:
        return len(next(iter(self.columns.values())))

    def error_at(self, row: int, cause: Causes) -> InputError:
        if self.lines is not None:
            return InputError(self.path, cause, int(self.lines[row]))
        reason = CausedError(cause).reason
        return InputError(
            self.path, Cause("point {number}: {cause}", number=row % len(self) + 1, cause=reason)
        )

    def measured(self, name: str, unit: float = 1.0) -> Floats:
        """A column in metres, seconds or degrees. `unit` serves where the file states none."""
        return self.columns[name] * self.units.get(name, unit)
