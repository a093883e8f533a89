"""The editor of one lap's waypoints."""

import zlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from racer.files import read_bytes
from racer.geometry import Floats
from racer.language import tr, tr_name
from racer.screens.stage import Stage
from racer.screens.workshop.autosave import Autosave, bring_back
from racer.screens.workshop.editor import Editor
from racer.screens.workshop.hand import Bench
from racer.screens.workshop.tools import WaypointTool
from racer.screens.workshop.work_file import WorkFile
from racer.track.editing.draft import Draft
from racer.track.editing.history import History
from racer.track.laps.lap_columns import LapColumns, read_lap_columns, write_lap_columns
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
        self._file = WorkFile(path, stage.say)
        unsaved = unsaved_path(recorded, path)
        history = bring_back(History(read_lap_columns(path)), unsaved, read_lap_columns, stage.say)
        autosave = Autosave(history, unsaved, write_lap_columns, stage.say)
        super().__init__(stage, Bench(history), autosave, [WaypointTool(self._track)], on_leave)

    def extent(self) -> Floats:
        return np.vstack([self.history.now.points, self._track.lap.centre])

    def write(self) -> None:
        with self._file.replacing():
            self._path = self._recorded.save(self._path, self.history.now)
        self._file = WorkFile(self._path, self.stage.say)

    def save_quietly(self) -> None:
        super().save_quietly()
        unsaved = unsaved_path(self._recorded, self._path)
        self.autosave = Autosave(self.history, unsaved, write_lap_columns, self.stage.say)

    def draw_plan(self, chrome: PlanPage) -> None:
        lap_columns = self.hand.shown
        points = np.vstack([lap_columns.points, lap_columns.points[:1]])
        drifting = np.resize(lap_columns.columns.get("drift", np.zeros(1)), (len(points), 1)) != 0
        draw_track(self.plan, self.camera, self._draft)
        draw_line(self.plan, self.camera, points, np.where(drifting, style.SKY, style.GOLD))
        draw_profile(chrome.profile, chrome.strip, self._track.routes[LAP])

    def draw_marks(self, chrome: PlanPage) -> None:
        saved = tr("not saved") if self.history.unsaved else tr("saved")
        chrome.title.set(self._recorded.name_of(self._path))
        chrome.subtitle.set(f"{tr_name(self._track.name)}  ·  {time_of(self.hand.shown)}  ·  {saved}")


def unsaved_path(recorded: RecordedLaps, lap: Path) -> Path:
    """It goes by what the lap holds, since a new lap may be given the name of one that was deleted."""
    return recorded.entry.recordings_folder / "unsaved" / f"{zlib.crc32(read_bytes(lap)):08x}.csv"


def time_of(lap_columns: LapColumns | None) -> str:
    """The time of a lap that has been edited is an estimate."""
    if lap_columns is None or not (seconds := lap_columns.seconds):
        return tr("no time")
    time = style.clock(seconds)
    return tr("about {time}", time=time[:-2]) if "edited" in lap_columns.notes else time
