"""One tune at a time. A new tune waits for the old one to fade, so two can never add up.

A race's tune has a descant in a file of its own, which plays in step with it and is heard as flow builds.
"""

import time

from panda3d.core import AudioManager, AudioSound

from racer.audio.catalogue import Tune, tune_paths
from racer.audio.device import load_stream
from racer.geometry import approach, lerp

# Of the tune and of its descant: without flow, and with all of it. The tune makes a little room.
_LEVELS = ((0.34, 0.28), (0.0, 0.14))
LOUDEST = max(map(sum, zip(*_LEVELS, strict=True)))
HURRIED_RATE = 2 ** (2 / 12)  # 12% quicker and exactly a whole tone higher, so it is still in tune
_FADE_PER_S = 3.0
_MAY_RUN_DRY_S = 0.3  # a stream is decoded only half a second ahead
_SWELL_PER_S, _EBB_PER_S = 2.0, 0.7  # it lingers, so that a gap in a stripe does not cut a phrase short


class Music:
    def __init__(self, device: AudioManager) -> None:
        self.volume = 1.0
        self.descant = 0.0  # how much of it is wanted, from 0 to 1
        self._device = device
        self._wanted: Tune | None = None
        self._wanted_gain = self._gain = self._swell = 0.0
        self._hurried = False
        self._playing: Tune | None = None
        self._sounds: list[AudioSound] = []
        self._rate = 0.0
        self._updated_at = time.monotonic()

    def play(self, tune: Tune | None, gain: float = 1.0, hurried: bool = False) -> None:
        """Asking again for the tune that is playing does not restart it."""
        self._wanted, self._wanted_gain, self._hurried = tune, gain, hurried

    def stop(self) -> None:
        """At once, for when the next frame may be a long time coming."""
        self._wanted, self._gain, self.descant = None, 0.0, 0.0
        self._set_volumes()

    def move_to(self, device: AudioManager) -> None:
        """The tune starts again there."""
        self._device, self._playing, self._sounds, self._gain = device, None, [], 0.0

    def update(self, dt: float) -> None:
        if self._wanted != self._playing and not self._gain:
            self._change_tune()
        staying = self._wanted == self._playing
        self._gain = approach(
            self._gain, self._wanted_gain if staying and self._sounds else 0.0, _FADE_PER_S * dt
        )
        swelling = self.descant > self._swell
        self._swell = approach(self._swell, self.descant, (_SWELL_PER_S if swelling else _EBB_PER_S) * dt)
        self._set_volumes()
        if staying:
            self._rate = HURRIED_RATE if self._hurried else 1.0
        self._keep_in_step()

    def _keep_in_step(self) -> None:
        """Streams that have run dry start again one by one, so they are held until all are ready."""
        before, self._updated_at = self._updated_at, time.monotonic()
        if self._updated_at - before > _MAY_RUN_DRY_S:
            self._set_rate(0.0)
            self._device.update()
        self._set_rate(self._rate)

    def _set_rate(self, rate: float) -> None:
        for sound in self._sounds:
            sound.set_play_rate(rate)

    def _set_volumes(self) -> None:
        for sound, levels in zip(self._sounds, _LEVELS, strict=False):
            sound.set_volume(lerp(*levels, self._swell) * self.volume * self._gain)

    def _change_tune(self) -> None:
        for sound in self._sounds:
            sound.stop()
        self._playing = self._wanted
        paths = tune_paths(self._playing) if self._playing else ()
        self._sounds = [load_stream(self._device, path) for path in paths]
        # No fade in: a tune opens on its downbeat.
        self._gain, self._swell = self._wanted_gain if paths else 0.0, 0.0
        self._set_volumes()
        # Starting a sound takes milliseconds, so each stands still until `update` lets them go together.
        self._set_rate(0.0)
        for sound in self._sounds:
            sound.set_loop(True)
            sound.play()
