"""One tune at a time. The old one fades out before the next begins, so two never add up."""

from panda3d.core import AudioManager, AudioSound

from racer.audio.catalogue import Tune, tune_path
from racer.audio.device import load_stream
from racer.geometry import approach

LEVEL = 0.34
_HURRIED_RATE = 2 ** (2 / 12)  # 12% quicker and exactly a whole tone higher, so it is still in tune
_FADE_PER_S = 3.0


class Music:
    def __init__(self, device: AudioManager) -> None:
        self.volume = 1.0
        self._device = device
        self._wanted: Tune | None = None
        self._wanted_gain = self._gain = 0.0
        self._hurried = False
        self._playing: Tune | None = None
        self._sound: AudioSound | None = None

    def play(self, tune: Tune | None, gain: float = 1.0, hurried: bool = False) -> None:
        """Asking again for the tune that is playing does not restart it."""
        self._wanted, self._wanted_gain, self._hurried = tune, gain, hurried

    def stop(self) -> None:
        """At once, for when the next frame may be a long time coming."""
        self._wanted, self._gain = None, 0.0
        if self._sound:
            self._sound.set_volume(0.0)

    def move_to(self, device: AudioManager) -> None:
        """The tune starts again there."""
        self._device, self._playing, self._sound, self._gain = device, None, None, 0.0

    def update(self, dt: float) -> None:
        if self._wanted != self._playing and not self._gain:
            self._change_tune()
        if self._sound:
            staying = self._wanted == self._playing
            self._gain = approach(self._gain, self._wanted_gain if staying else 0.0, _FADE_PER_S * dt)
            self._sound.set_volume(LEVEL * self.volume * self._gain)
            if staying:
                self._sound.set_play_rate(_HURRIED_RATE if self._hurried else 1.0)

    def _change_tune(self) -> None:
        if self._sound:
            self._sound.stop()
        self._playing, self._sound = self._wanted, None
        if self._playing:
            # No fade in: a tune opens on its downbeat.
            self._gain = self._wanted_gain
            self._sound = load_stream(self._device, tune_path(self._playing))
            self._sound.set_loop(True)
            self._sound.set_volume(LEVEL * self.volume * self._gain)
            self._sound.play()
