"""Opening the sound card. Without one, Panda3D hands out silent stand-ins that read no files."""

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename

from racer.audio.catalogue import Cue

_STDERR = 2
_RETRY_S = 2.0


def open_device() -> AudioManager:
    with _stderr_discarded():
        return AudioManager.create_AudioManager()


def load_effect(device: AudioManager, path: Path) -> AudioSound:
    """Decoded whole the first time, and found in the device's cache after that."""
    return device.get_sound(Filename.from_os_specific(str(path)), True, AudioManager.SM_sample)


def load_stream(device: AudioManager, path: Path) -> AudioSound:
    """Decoded a little at a time as it plays."""
    return device.get_sound(Filename.from_os_specific(str(path)), False, AudioManager.SM_stream)


class Heartbeat:
    """Tells when the device has gone, as unplugged headphones do. OpenAL never comes back by itself.

    Panda3D cannot ask, but on such a device every sound ends at once. So one plays silently, over and over.
    """

    def __init__(self, device: AudioManager) -> None:
        self._sound = load_effect(device, Cue.WIN.path)
        self._sound.set_volume(0.0)
        self._opened_at = time.monotonic()
        self._played_at: float | None = None

    def has_stopped(self) -> bool:
        """Call once a frame. It says nothing at first, so that a missing device is not tried too often."""
        now = time.monotonic()
        if now - self._opened_at < _RETRY_S or self._sound.status() == AudioSound.PLAYING:
            return False
        length, played_at, self._played_at = self._sound.length(), self._played_at, now
        self._sound.play()
        return not length or (played_at is not None and now - played_at < length / 2)


@contextmanager
def _stderr_discarded() -> Iterator[None]:
    """ALSA and OpenAL complain at length about a missing card, from C, where Python cannot catch it."""
    with ExitStack() as undo:
        with suppress(OSError):  # a windowed build may have no stderr at all
            original = os.dup(_STDERR)
            undo.callback(os.close, original)
            undo.callback(os.dup2, original, _STDERR)
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), _STDERR)
        yield
