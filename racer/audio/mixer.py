"""Plays the effects, within a budget.

The levels of everything that is sounding never add up to more than the budget, so the mix cannot clip
even if every peak falls on the same sample. When more is asked for, everything is turned down, rivals first.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioManager, AudioSound

from racer.audio.catalogue import CUES, LOOPS, Effect
from racer.audio.device import load_effect

Direction = tuple[float, float, float]  # to the right of, ahead of and above the listener

_LEVEL = 0.8  # of the catalogue's levels; any louder, and an ordinary lap would run into the budget
_RIVALS_SHARE = 0.25  # of the budget
_AHEAD: Direction = (0.0, 1.0, 0.0)
_CENTRE_SHARE = math.sqrt(0.5)  # of a sound in the middle, the most that reaches either speaker
_MAX_CUES = 12
_MAX_PLACED_CUES = 5  # so that rivals never crowd out the player's own sounds
_FADE_RATE = 16.0  # how quickly a loop follows its level, per second
_RECOVERY_PER_S = 1.5
_SILENT = 0.001


@dataclass(slots=True)
class _Voice:
    sound: AudioSound
    level: float = 0.0
    wanted: float = 0.0  # where a loop's level is heading
    frames_held: int = 0
    placed: bool = False


class Mixer:
    def __init__(self, device: AudioManager, budget: float) -> None:
        self.volume = 1.0
        self._budget = budget
        self._paths: dict[Effect, Path] = {effect: effect.path for effect in (*CUES, *LOOPS)}
        self.move_to(device)

    def move_to(self, device: AudioManager) -> None:
        """What was sounding is forgotten. A loop that is still held starts again there."""
        self._device = device
        self._cues: list[_Voice] = []
        self._loops: dict[tuple[Effect, int], _Voice] = {}
        self._waiting: list[_Voice] = []
        self._squeeze = self._rivals_squeeze = 1.0
        # Callers allow for distance themselves, since the budget has to know how loud a sound is.
        device.audio_3d_set_drop_off_factor(0.0)
        device.audio_3d_set_listener_attributes(0, 0, 0, 0, 0, 0, *_AHEAD, 0, 0, 1)
        device.set_cache_limit(len(self._paths))

    def decode_ahead(self) -> Iterator[None]:
        """An effect at each step, so that none is decoded in the middle of a race."""
        for path in self._paths.values():
            load_effect(self._device, path)
            yield

    def play(self, cue: Effect, gain: float = 1.0, rate: float = 1.0, at: Direction | None = None) -> None:
        if len(self._cues) < (_MAX_PLACED_CUES if at else _MAX_CUES):
            voice = self._new_voice(cue)
            voice.level = cue.level * gain
            _aim(voice, rate, at)
            self._cues.append(voice)

    def hold(
        self,
        loop: Effect,
        kart: int,
        gain: float,
        rate: float = 1.0,
        at: Direction | None = None,
        frames: int = 1,
    ) -> None:
        """Keep one kart's loop going for some frames. A loop that is no longer held fades out by itself."""
        voice = self._loops.get((loop, kart))
        if voice is None:
            voice = self._loops[loop, kart] = self._new_voice(loop)
            voice.sound.set_loop(True)
        voice.wanted, voice.frames_held = loop.level * gain, frames
        _aim(voice, rate, at)

    def hush_loops(self) -> None:
        """At once, for when the next frame may be a long time coming."""
        for voice in self._loops.values():
            voice.level = voice.wanted = 0.0
            voice.sound.set_volume(0.0)

    def update(self, dt: float) -> None:
        self._fade_loops(dt)
        voices = [*self._cues, *self._loops.values()]
        level = _LEVEL * self.volume
        own = level * _CENTRE_SHARE * sum([voice.level for voice in voices if not voice.placed])
        rivals = level * sum([voice.level for voice in voices if voice.placed])
        self._rivals_squeeze = _squeezed(self._rivals_squeeze, rivals, _RIVALS_SHARE * self._budget, dt)
        self._squeeze = _squeezed(self._squeeze, own + rivals * self._rivals_squeeze, self._budget, dt)
        level *= self._squeeze
        for voice in voices:
            voice.sound.set_volume(voice.level * level * (self._rivals_squeeze if voice.placed else 1.0))
        # New sounds start only now that the others have made room.
        for voice in self._waiting:
            voice.sound.play()
        self._waiting.clear()
        self._cues = [voice for voice in self._cues if voice.sound.status() == AudioSound.PLAYING]

    def _new_voice(self, effect: Effect) -> _Voice:
        voice = _Voice(load_effect(self._device, self._paths[effect]))
        voice.sound.set_3d_attributes(*_AHEAD, 0.0, 0.0, 0.0)
        self._waiting.append(voice)
        return voice

    def _fade_loops(self, dt: float) -> None:
        step = 1.0 - math.exp(-_FADE_RATE * dt)
        for key, voice in list(self._loops.items()):
            if not voice.wanted and voice.level < _SILENT and voice.frames_held <= 0:
                voice.sound.stop()
                del self._loops[key]
            voice.level += (voice.wanted - voice.level) * step
            voice.frames_held -= 1
            if not voice.frames_held:
                voice.wanted = 0.0


def _squeezed(before: float, asked: float, allowed: float, dt: float) -> float:
    """The factor that fits `asked` into `allowed`. It falls at once and recovers gently."""
    return min(before + _RECOVERY_PER_S * dt, allowed / max(asked, allowed))


def _aim(voice: _Voice, rate: float, at: Direction | None) -> None:
    voice.sound.set_play_rate(rate)
    if at or voice.placed:
        voice.sound.set_3d_attributes(*(at or _AHEAD), 0.0, 0.0, 0.0)
    voice.placed = at is not None
