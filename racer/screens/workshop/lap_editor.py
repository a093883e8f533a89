"""The editor of one lap's waypoints."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import numpy as np

from racer.files import InputError
from racer.geometry import Floats
from racer.language import tr
from racer.screens.stage import Stage
from racer.screens.workshop.editor import Editor
from racer.screens.workshop.hand import Bench
from racer.screens.workshop.tools import WaypointTool
from racer.track.editing.draft import Draft
from racer.track.editing.history import History
from racer.track.laps.lap_columns import LapColumns, read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.track import LAP
from racer.ui.workshop.plan_page import PlanPage
from racer.view import style
from racer.view.plan.profile import draw_profile
from racer.view.plan.road import draw_line, draw_track


class LapEditor(Editor[LapColumns]):
    page_id = "lap-editor"

    def __init__(
        self, stage: Stage, recorded: RecordedLaps, path: Path, on_leave: Callable[[], None]
    ) -> None:
        """Lap files are never mirrored, so neither is the recorded's track."""
        self._recorded, self._path = recorded, path
        self._track = recorded.entry.track
        self._draft = Draft(self._track.design)
        super().__init__(stage, Bench(History(read_lap_columns(path))), [WaypointTool(self._track)], on_leave)

    def extent(self) -> Floats:
        return np.vstack([self.history.now.points, self._track.lap.centre])

    def write(self) -> None:
        self._path = self._recorded.save(self._path, self.history.now)

    def close(self) -> None:
        """If the game is closing on unsaved work, that is kept as a lap of its own."""
        if self.history.unsaved:
            with suppress(InputError):
                self._recorded.add(self.history.now, tr("Unsaved changes"))
        super().close()

    def draw_plan(self, chrome: PlanPage) -> None:
        lap_columns = self.hand.shown
        points = np.vstack([lap_columns.points, lap_columns.points[:1]])
        drifting = np.resize(lap_columns.columns.get("drift", np.zeros(1)), (len(points), 1)) != 0
        draw_track(self.plan, self.camera, self._draft)
        draw_line(self.plan, self.camera, points, np.where(drifting, style.DRIFT_TIERS[0], style.GOLD))
        draw_profile(chrome.profile, chrome.strip, self._track.routes[LAP])

    def draw_marks(self, chrome: PlanPage) -> None:
        saved = tr("not saved") if self.history.unsaved else tr("saved")
        chrome.title.set(self._recorded.name_of(self._path))
        chrome.subtitle.set(f"{self._track.name}  ·  {time_of(self.hand.shown)}  ·  {saved}")


def time_of(lap_columns: LapColumns | None) -> str:
    """The time of a lap that has been edited is an estimate."""
    if lap_columns is None or not (seconds := lap_columns.seconds):
        return tr("no time")
    time = style.clock(seconds)
    return tr("about {time}", time=time[:-2]) if "edited" in lap_columns.notes else time
