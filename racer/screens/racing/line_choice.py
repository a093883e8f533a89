"""The pause menu's choice of the line that rivals follow, now and in later races."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from racer.files import InputError
from racer.language import tr
from racer.screens.racing.race_screen import RacePart
from racer.track.laps.lap_notes import Level
from racer.track.laps.line import COMPUTED
from racer.track.library import Entry
from racer.track.library.recorded_laps import RecordedLaps
from racer.ui.kit.names import difficulty_name
from racer.ui.kit.widgets import Field, Widget, on_or_off


class LineChoice(RacePart):
    def pause_rows(self) -> list[Widget]:
        screen, entry = self.screen, self.screen.entry
        level = screen.options.difficulty
        # Masters plan their own way.
        if entry is None or level == "master" or len(screen.session.state.karts) == len(screen.players):
            return []
        tip = tr(
            "The way that they take round the track. Record a lap with {record}, and they can copy yours.",
            **screen.stage.key_labels,
        )
        self._line_row = Field(tr("Rivals follow"), "", partial(self._follow_the_next, entry), tip=tip)
        tip = tr(
            "They keep to that lap whenever you race here on {difficulty}.",
            difficulty=difficulty_name(level),
        )
        self._keep_row = Field(
            tr("In later races too"), "", partial(self._keep_or_not, entry, level), tip=tip
        )
        self._show(entry)
        recorded = any(path.parent == entry.recordings_folder for path in entry.lap_files())
        return [self._line_row, self._keep_row] if recorded else [self._line_row]

    def _follow_the_next(self, entry: Entry) -> None:
        """Goes round the track's laps and its computed line, passing over any that cannot be used."""
        screen, sources = self.screen, [*entry.lap_files(), Path(COMPUTED)]
        followed = self._followed(entry) or Path(COMPUTED)
        start = sources.index(followed) + 1
        for source in sources[start:] + sources[:start]:
            with suppress(InputError):
                screen.line = entry.line(source)
                screen.session.ais.follow(screen.line)
                break
        self._show(entry)

    def _keep_or_not(self, entry: Entry, level: Level) -> None:
        if path := self._followed(entry):
            laps = RecordedLaps(entry)
            levels = laps.levels_of(path)
            laps.assign(
                path, tuple(it for it in levels if it != level) if level in levels else (*levels, level)
            )
            self.screen.line = (
                entry.default_line(level)[0] if level in levels else self.screen.session.ais.line
            )
        self._show(entry)

    def _followed(self, entry: Entry) -> Path | None:
        return next(
            (path for path in entry.lap_files() if path.stem == self.screen.session.ais.line.name), None
        )

    def _show(self, entry: Entry) -> None:
        name, path = self.screen.session.ais.line.name, self._followed(entry)
        self._line_row.value.set(RecordedLaps(entry).name_of_line(name))
        kept = path is not None and self.screen.options.difficulty in RecordedLaps(entry).levels_of(path)
        self._keep_row.value.set(on_or_off(kept) if path else "-")
