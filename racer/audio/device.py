"""Opening the sound card. Without one, Panda3D hands out silent stand-ins that read no files."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename

_STDERR = 2


def open_device() -> AudioManager:
    with _stderr_discarded():
        return AudioManager.create_AudioManager()


def load_effect(device: AudioManager, path: Path) -> AudioSound:
    """Decoded whole the first time, and found in the device's cache after that."""
    return device.get_sound(Filename.from_os_specific(str(path)), True, AudioManager.SM_sample)


def load_stream(device: AudioManager, path: Path) -> AudioSound:
    """Decoded a little at a time as it plays."""
    return device.get_sound(Filename.from_os_specific(str(path)), False, AudioManager.SM_stream)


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
