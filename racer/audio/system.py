"""The one object that owns the sound card, from start-up to exit."""

import atexit
import logging

from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

from racer.audio import music
from racer.audio.catalogue import FILE_PEAK, Effect
from racer.audio.device import Heartbeat, open_device
from racer.audio.mixer import Mixer
from racer.geometry import clamp

_CEILING = 0.98  # of full scale
_INTERFACE_EVENT = "interface-sound"


def play_interface_sound(cue: Effect) -> None:
    """For a button, which should not have to be handed the whole sound system in order to click."""
    messenger.send(_INTERFACE_EVENT, [cue])


class Audio(DirectObject):
    def __init__(self) -> None:
        super().__init__()
        self._device = open_device()
        self.music = music.Music(self._device)
        self.effects = Mixer(self._device, budget=_CEILING / FILE_PEAK - music.LOUDEST)
        self.accept(_INTERFACE_EVENT, self.effects.play)
        self._muted = False
        # A machine that began with no sound card is not searched for one again and again.
        self._heartbeat = Heartbeat(self._device) if self._device.is_valid() else None
        atexit.register(lambda: self._device.shutdown())  # or OpenAL complains that it was left open

    def set_volumes(self, *, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self.music.volume = clamp(music, 0.0, 1.0)
        self.effects.volume = clamp(effects, 0.0, 1.0)

    def mute(self, muted: bool) -> None:
        self._muted = muted
        self._device.set_volume(0.0 if muted else 1.0)

    def update(self, dt: float) -> None:
        """Call once a frame, after everything that asks for a sound."""
        self.music.update(dt)
        self.effects.update(dt)
        self._device.update()
        if self._heartbeat and self._heartbeat.has_stopped():
            self._reopen()

    def _reopen(self) -> None:
        """On whichever device is now the system's choice."""
        if self._device.is_valid():
            logging.getLogger(__name__).info("The sound device has gone")
        self._device.shutdown()
        self._device = open_device()
        self._heartbeat = Heartbeat(self._device)
        self.music.move_to(self._device)
        self.effects.move_to(self._device)
        self.mute(self._muted)
