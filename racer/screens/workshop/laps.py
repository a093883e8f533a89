"""A track's recorded laps: race the echo of one, rename it, edit it, assign it, delete it."""

from collections.abc import Callable
from functools import partial, reduce
from pathlib import Path

from racer.language import tr, tr_in, tr_name
from racer.screens.stage import Stage
from racer.screens.workshop.desk import Desk
from racer.screens.workshop.lap_editor import LapEditor, time_of, unsaved_path
from racer.track.editing.draft import Draft
from racer.track.laps.lap_notes import LEVELS, Level
from racer.track.library import Entry
from racer.track.library.recorded_laps import RecordedLap, RecordedLaps
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu, deletion
from racer.ui.kit.names import difficulty_name
from racer.ui.kit.widgets import Button, Field, Widget, switch

OnDrive = Callable[[Entry, Callable[[], None]], None]
OnRaceRival = Callable[[Entry, Path, str], None]


class LapsScreen(Desk):
    def __init__(
        self,
        stage: Stage,
        entry: Entry,
        on_drive: OnDrive,
        on_race_rival: OnRaceRival,
        on_leave: Callable[[], None],
    ) -> None:
        super().__init__(stage)
        self._entry, self._on_drive, self._on_race_rival, self._on_leave = (
            entry,
            on_drive,
            on_race_rival,
            on_leave,
        )
        self._recorded = RecordedLaps(entry.mirrored() if entry.mirror else entry)
        self._draft = Draft(self._recorded.entry.track.design)
        self._looked_at: dict[Path, RecordedLap] = {}
        for error in self._recorded.unreadable_notes:
            stage.say(error)
        self.fit_window()
        self._list()

    def _come_back(self) -> None:
        self.stage.go(
            lambda: LapsScreen(self.stage, self._entry, self._on_drive, self._on_race_rival, self._on_leave)
        )

    def _list(self, chosen: Path | None = None) -> None:
        paths = self._recorded.paths()
        key = self.stage.key_labels["record"]
        how = tr("Press {key} in any race here, then drive one whole lap.", key=key)
        no_laps = tr(
            "You have no laps here yet.\n\n"
            "Press {key} in any race here, then drive one whole lap. It becomes your echo.",
            key=key,
        )
        mine = any(path.parent == self._entry.recordings_folder for path in paths)
        self.preview(self._draft)
        record = Button(
            tr("Drive and record a lap"),
            partial(self._on_drive, self._entry, self._come_back),
            WIDTH,
            tip=how if mine else "",
        )
        page = ListPage(
            self.stage.base,
            "recorded-laps",
            tr_name(self._entry.track.name),
            [record],
            len(paths),
            lambda index: self._row(paths[index]),
            self._on_leave,
            chosen=paths.index(chosen) if chosen in paths else 0 if mine else None,
            note="" if mine else no_laps,
        )
        self.show(page)

    def _lap(self, path: Path) -> RecordedLap:
        if path not in self._looked_at:
            self._looked_at[path] = self._recorded.look_at(path)
        return self._looked_at[path]

    def _row(self, path: Path) -> Widget:
        lap, levels = self._lap(path), self._recorded.levels_of(path)
        value = (
            (tr("does not fit") if lap.lap_columns else tr("cannot be used"))
            if lap.problem
            else time_of(lap.lap_columns)
        )
        driver = lap.lap_columns.notes.get("driver", "") if lap.lap_columns else ""
        name, tip = self._recorded.name_of(path), _driven_by(driver) if driver else ""
        if levels:
            words = [_in_a_sentence(level) for level in levels]
            name = f"{name} ({', '.join(words)})"
            listed = reduce(lambda one, other: tr("{one} and {other}", one=one, other=other), words)
            tip = tr("Rivals follow it on {difficulties}.", difficulties=listed)
        row = Field(
            name, value, partial(self._open, path), WIDTH, tip=lap.problem.sentence() if lap.problem else tip
        )
        row.on_focus = partial(self.preview, self._draft, lap.lap_columns.points if lap.lap_columns else None)
        return row

    def _open(self, path: Path) -> None:
        lap, name, back = self._lap(path), self._recorded.name_of(path), partial(self._list, path)
        rows: list[Widget] = []
        if not lap.problem:
            rows += [
                Button(tr("Race its echo"), partial(self._on_race_rival, self._entry, path, name)),
                Button(tr("Use it for a difficulty"), partial(self._assign, path)),
            ]
        rows.append(
            Button(
                tr("Rename"), lambda: self.ask_name(tr("Lap name"), name, partial(self._rename, path), back)
            )
        )
        if lap.lap_columns:
            editor = partial(LapEditor, self.stage, self._recorded, path, self._come_back)
            label = tr("Edit its line") if lap.own else tr("Edit a copy")
            begun = unsaved_path(self._recorded, path).exists()
            rows.append(Button(tr("Carry on editing") if begun else label, partial(self.stage.go, editor)))
        if lap.own:
            rows.append(Button(tr("Delete"), partial(self._ask_to_delete, path)))
        message = lap.problem.sentence() if lap.problem else time_of(lap.lap_columns)
        self.show(
            Menu(
                self.stage.base,
                "lap-actions",
                name,
                [*rows, Button(tr("Back"), back)],
                message=message,
                on_back=back,
            )
        )

    def _rename(self, path: Path, name: str) -> None:
        self._recorded.rename(path, name)
        self._list(path)

    def _assign(self, path: Path) -> None:
        def set_level(level: Level, on: bool) -> None:
            others = tuple(other for other in self._recorded.levels_of(path) if other != level)
            self._recorded.assign(path, (*others, level) if on else others)

        back, levels = partial(self._list, path), self._recorded.levels_of(path)
        rows = [
            switch(difficulty_name(level), level in levels, partial(set_level, level)) for level in LEVELS
        ]
        message = tr("Rivals follow the line of {lap} when you race on:", lap=self._recorded.name_of(path))
        self.show(
            Menu(
                self.stage.base,
                "lap-difficulty",
                tr("Difficulty"),
                [*rows, Button(tr("Done"), back)],
                message=message,
                on_back=back,
            )
        )

    def _ask_to_delete(self, path: Path) -> None:
        def delete() -> None:
            self._recorded.delete(path)
            self._list()

        name = self._recorded.name_of(path)
        self.show(deletion(self.stage.base, "lap", name, delete, partial(self._list, path)))


def _driven_by(driver: str) -> str:
    """A lap from a friend or another game may name anyone."""
    known = {"player": tr("Driven by the player."), "autopilot": tr("Driven by the computer.")}
    return known.get(driver) or tr("Driven by the {driver}.", driver=driver)


def _in_a_sentence(level: Level) -> str:
    return {
        "auto": tr_in("difficulty", "auto"),
        "easy": tr_in("difficulty", "easy"),
        "normal": tr_in("difficulty", "normal"),
        "hard": tr_in("difficulty", "hard"),
        "expert": tr_in("difficulty", "expert"),
    }[level]
