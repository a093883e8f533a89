"""The line that the rivals follow: recording a player's lap for them, and switching between laps."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.causes import Sayable
from racer.files import InputError, unused_path
from racer.language import tr, tr_in
from racer.replay.lap_recorder import LapRecorder
from racer.session import Session
from racer.track.laps.line import COMPUTED, Line, recorded_line
from racer.track.laps.waypoints import as_lap, write_lap
from racer.track.library import LAP_STEM, UNFINISHED_STEM, Entry
from racer.view import style


def line_name(line: Line) -> str:
    return tr_in("racing line", "computed") if line.name == COMPUTED else line.name


def follow_next_line(entry: Entry, session: Session) -> None:
    """Goes round the track's laps and its computed line, passing over any that cannot be used."""
    sources = [*entry.lap_files(), Path(COMPUTED)]
    names = [source.stem for source in sources]
    start = names.index(session.line.name) + 1 if session.line.name in names else 0
    for source in sources[start:] + sources[:start]:
        with suppress(InputError):
            session.follow(entry.line(source))
            return


class RecordKey:
    """The R key of one player."""

    def __init__(
        self, entry: Entry, session: Session, kart: int, say: Callable[[str | Sayable], None]
    ) -> None:
        self._entry, self._session, self._kart, self._say = entry, session, kart, say
        self._driver = "player"

    @property
    def recorder(self) -> LapRecorder | None:
        return self._session.recorders.get(self._kart)

    def toggle(self) -> None:
        if self.recorder:
            self.stop()
            return
        self._driver = "autopilot" if self._kart in self._session.ais else "player"
        self._session.recorders[self._kart] = LapRecorder(self._session.state, self._kart)
        play_interface_sound(Cue.RECORDING)
        self._say(tr("Recording. Drive a whole lap, and the rivals will follow it."))

    def update(self) -> None:
        """Call after every tick."""
        if self.recorder is None:
            return
        if self._kart in self._session.ais and self._driver == "player":
            # The race is over, and the autopilot is driving the rest of the loop.
            self._driver = "player then autopilot"
        if self.recorder.lap_seconds is not None:
            self.stop()

    def stop(self) -> None:
        recorder = self._session.recorders.pop(self._kart, None)
        if recorder is None:
            return
        seconds = recorder.lap_seconds
        path = unused_path(
            self._entry.recordings_folder, UNFINISHED_STEM if seconds is None else LAP_STEM, ".csv"
        )
        try:
            if seconds is not None:
                # Before saving, so that a full disk does not cost the rivals their new line.
                self._session.follow(recorded_line(self._entry.track, as_lap(path, recorder.waypoints)))
            write_lap(
                path,
                self._entry.as_stored(recorder.waypoints),
                self._entry.track.name,
                self._driver,
                seconds,
                recorder.notes,
            )
        except InputError as error:
            self._say(error)
            return
        if seconds is None:
            self._say(
                tr(
                    "Stopped {share} of the way round. Kept as {file}, but not used.",
                    share=f"{recorder.share_done:.0%}",
                    file=path.name,
                )
            )
        else:
            play_interface_sound(Cue.RECORDED)
            self._say(
                tr(
                    "Lap recorded in {time}. The rivals now follow {lap}.",
                    time=style.clock(seconds),
                    lap=path.stem,
                )
            )
