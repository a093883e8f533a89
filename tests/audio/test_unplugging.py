"""The wave backend loses its device as headphones do, once its file can grow no more."""

import numpy as np
import pytest

from tests.audio.test_output import CAPTURE_SETTINGS, run_python

SCRIPT = """
import os, resource, sys, time
from racer.audio.system import Audio

def play_until(done):
    while not done():
        audio.update(0.02)
        time.sleep(0.02)

def size():
    return os.path.getsize("capture.wav") if os.path.isfile("capture.wav") else 0

audio = Audio()
audio.mute(sys.argv[1] == "muted")
audio.music.play("menu")
play_until(lambda: size() > 50_000)
limits = resource.getrlimit(resource.RLIMIT_FSIZE)
resource.setrlimit(resource.RLIMIT_FSIZE, (size() + 50_000, limits[1]))
os.remove("capture.wav")
os.mkdir("capture.wav")  # and for a while there is no other device
play_until(lambda: not audio._device.is_valid())
resource.setrlimit(resource.RLIMIT_FSIZE, limits)
os.rmdir("capture.wav")
play_until(lambda: size() > 300_000)
"""


@pytest.mark.parametrize("state", ["playing", "muted"])
def test_sound_returns_as_it_was_when_there_is_a_device_again(tmp_path, state):
    run_python(["-c", SCRIPT, state], "wave", tmp_path, CAPTURE_SETTINGS)
    content = (tmp_path / "capture.wav").read_bytes()
    loudest = np.abs(np.frombuffer(content[content.index(b"data") + 8 :], "<f4")).max()
    assert loudest < 1e-4 if state == "muted" else loudest > 0.05
