"""The R key: records a player's lap, for the rivals to follow."""

from collections.abc import Callable, Sequence

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.causes import Cause, Sayable, Wording
from racer.files import InputError, saving_alone, unused_path
from racer.input.press import Press
from racer.language import percent, tr, tr_later
from racer.replay.lap_recorder import LapRecorder
from racer.screens.racing.race_screen import RacePart
from racer.session import Session
from racer.sim.events import Event
from racer.track.laps.lap_names import lap_name_from
from racer.track.laps.line import recorded_line
from racer.track.laps.waypoints import as_lap, write_lap
from racer.track.library import LAP_STEM, UNFINISHED_STEM, Entry
from racer.view import style
from racer.view.circuit.chase_viewport import ChaseViewport
from racer.view.protocols import View

_RECORDED = tr_later("Lap recorded in {time}, and kept as {lap}.")
_FOLLOWED = tr_later("Lap recorded in {time}. The rivals now follow {lap}, for this race.")


class RecordKeys(RacePart):
    """It does nothing where there is no track to keep laps for."""

    def on_start(self) -> None:
        screen, entry = self.screen, self.screen.entry
        self._keys = (
            [_RecordKey(entry, screen.session, kart.id, screen.stage.say) for kart in screen.players]
            if entry
            else []
        )

    def on_show(self, view: View) -> None:
        self._viewports = [each for each in view.viewports if isinstance(each, ChaseViewport)]

    def takes(self, press: Press) -> bool:
        for controller, key in zip(self.screen.controllers, self._keys, strict=False):
            if "record" in controller.own(press):
                key.toggle()
        return False

    def on_tick(self, events: Sequence[Event]) -> None:
        for key in self._keys:
            key.update()

    def on_frame(self, dt: float, blend: float) -> None:
        for viewport, key in zip(self._viewports, self._keys, strict=False):
            recorder = key.recorder
            viewport.show_recording(
                recorder.waypoints if recorder else None, recorder.share_done if recorder else 0.0
            )

    def on_stop(self) -> None:
        for key in self._keys:
            key.stop()


class _RecordKey:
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
        self._say(Cause("Recording. Drive a whole lap, and the rivals will follow it."))

    def update(self) -> None:
        """Call after every tick."""
        if self.recorder is None:
            return
        if self._kart in self._session.ais and self._driver == "player":
            # The race is over, and the autopilot is driving the rest of the loop.
            self._driver = "player then autopilot"
        if self.recorder.lap_seconds is not None:
            self.stop()

    @saving_alone()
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
                self._session.ais.follow(recorded_line(self._entry.track, as_lap(path, recorder.waypoints)))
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
                Wording(
                    lambda: tr(
                        "Stopped {share} of the way round. Kept as {lap}, but not used.",
                        share=percent(recorder.share_done),
                        lap=lap_name_from(path.stem),
                    )
                )
            )
        else:
            play_interface_sound(Cue.RECORDED)
            message = _RECORDED if self._session.state.karts[self._kart].finish_time else _FOLLOWED
            self._say(Wording(lambda: tr(message, time=style.clock(seconds), lap=lap_name_from(path.stem))))
