"""The one object that owns the sound card, from start-up to exit."""

import atexit

from direct.showbase.DirectObject import DirectObject
from direct.showbase.MessengerGlobal import messenger

from racer.audio import music
from racer.audio.catalogue import FILE_PEAK, Cue
from racer.audio.device import open_device
from racer.audio.mixer import Mixer
from racer.geometry import clamp

_CEILING = 0.98  # of full scale
_INTERFACE_EVENT = "interface-sound"


def play_interface_sound(cue: Cue) -> None:
    """For a button, which should not have to be handed the whole sound system in order to click."""
    messenger.send(_INTERFACE_EVENT, [cue])


class Audio(DirectObject):
    def __init__(self) -> None:
        super().__init__()
        self._device = open_device()
        self.music = music.Music(self._device)
        self.effects = Mixer(self._device, budget=_CEILING / FILE_PEAK - music.LEVEL)
        self.accept(_INTERFACE_EVENT, self.effects.play)
        atexit.register(self._device.shutdown)  # or OpenAL complains that it was left open

    def set_volumes(self, *, music: float, effects: float) -> None:
        """Each from 0 to 1."""
        self.music.volume = clamp(music, 0.0, 1.0)
        self.effects.volume = clamp(effects, 0.0, 1.0)

    def mute(self, muted: bool) -> None:
        self._device.set_volume(0.0 if muted else 1.0)

    def update(self, dt: float) -> None:
        """Call once a frame, after everything that asks for a sound."""
        self.music.update(dt)
        self.effects.update(dt)
        self._device.update()
