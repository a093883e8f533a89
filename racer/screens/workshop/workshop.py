"""The workshop: editors for the player's own tracks and for recorded laps, and sharing."""

from collections.abc import Callable

from racer.screens.stage import Screen, Stage
from racer.screens.workshop.laps import LapsScreen, OnDrive, OnRaceRival
from racer.screens.workshop.track_editor import EditorExits, TrackEditor
from racer.screens.workshop.tracks import TracksScreen
from racer.track.library import Entry


class Workshop:
    """Makes the screen for each way in, as in `stage.go(workshop.tracks)`.

    `on_drive` is given a track and what to call afterwards, and `on_race_rival` a track, a lap and its name.
    """

    def __init__(
        self, stage: Stage, *, on_drive: OnDrive, on_race_rival: OnRaceRival, on_leave: Callable[[], None]
    ) -> None:
        self._stage, self._on_race_rival = stage, on_race_rival
        self._exits = EditorExits(
            on_drive, lambda entry, back: stage.go(lambda: self.laps(entry, back)), on_leave
        )

    def tracks(self) -> Screen:
        return TracksScreen(self._stage, self._exits)

    def editor(self, entry: Entry) -> Screen:
        """For one of the player's own tracks."""
        return TrackEditor(self._stage, entry.path, self._exits)

    def laps(self, entry: Entry, on_leave: Callable[[], None] | None = None) -> Screen:
        return LapsScreen(
            self._stage, entry, self._exits.drive, self._on_race_rival, on_leave or self._exits.leave
        )
