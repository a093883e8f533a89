"""An opened track with its laps, and which of them the rivals follow."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from racer.files import InputError
from racer.track.building.generator import build_track
from racer.track.laps.lap_names import LAP_STEM
from racer.track.laps.lap_notes import notes_or_none_said
from racer.track.laps.line import COMPUTED, Line, computed_line, recorded_line
from racer.track.laps.waypoints import Lap, Waypoint, read_lap
from racer.track.library.folders import TRACK_FILE, key_of, own_files, recordings_folder
from racer.track.mirror import mirrored_design, mirrored_lap, mirrored_waypoints
from racer.track.track import Track


@dataclass(frozen=True)
class Entry:
    """A track and where it came from. A mirror shares the original's key, file and laps."""

    track: Track
    path: Path
    mirror: bool = False

    @cached_property
    def key(self) -> str:
        """The name that finds it on the command line, and names the folder of its recorded laps."""
        return key_of(self.path)

    @property
    def own(self) -> bool:
        """Whether it is in the user's folder of tracks, and so may be changed."""
        return any(path.resolve() == self.path.resolve() for path in own_files())

    @property
    def recordings_folder(self) -> Path:
        return recordings_folder(self.key)

    def mirrored(self) -> "Entry":
        return Entry(build_track(mirrored_design(self.track.design)), self.path, not self.mirror)

    def lap_files(self, include_recordings: bool = True) -> list[Path]:
        """The user's laps, newest first, then those that lie beside the track."""
        beside = sorted(self.path.parent.glob("*.csv")) if self.path.name == TRACK_FILE else []
        recorded = self.recordings_folder.glob(f"{LAP_STEM}-*.csv") if include_recordings else ()
        return sorted(recorded, reverse=True) + beside

    def lap_id(self, path: Path) -> str:
        return path.name if path.parent == self.recordings_folder else f"track/{path.name}"

    def lap(self, path: Path) -> Lap:
        """A lap file as it lies on this road. Files always hold the unmirrored lap."""
        return mirrored_lap(read_lap(path)) if self.mirror else read_lap(path)

    def as_stored(self, waypoints: list[Waypoint]) -> list[Waypoint]:
        """A lap driven on this road, as its file should hold it."""
        return mirrored_waypoints(waypoints) if self.mirror else waypoints

    def line(self, source: Path | str) -> Line:
        if str(source) == COMPUTED:
            return computed_line(self.track)
        return recorded_line(self.track, self.lap(Path(source)))

    def default_line(
        self, difficulty: str | None = None, *, include_recordings: bool = True
    ) -> tuple[Line, list[InputError]]:
        """The line that rivals follow, and why any laps were passed over.

        That is the lap assigned to the difficulty, or else the first beside the track that fits, or else the
        computed line. A recording is followed only where it has been assigned.
        """
        paths = self.lap_files(include_recordings=False)
        passed_over: list[InputError] = []
        if include_recordings:
            notes, passed_over = notes_or_none_said(self.recordings_folder)
            assigned = [lap for level, lap in notes.difficulties.items() if level == difficulty]
            chosen = [path for path in self.lap_files() if self.lap_id(path) in assigned]
            paths = chosen + [path for path in paths if path not in chosen]
        for path in paths:
            try:
                return self.line(path), passed_over
            except InputError as error:
                passed_over.append(error)
        return computed_line(self.track), passed_over
