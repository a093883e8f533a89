"""What really reaches the speakers, recorded by OpenAL's wave backend."""

import json
import os
import subprocess
import sys
from typing import get_args

import numpy as np
import pytest

from racer.audio.catalogue import tune_paths
from racer.audio.driving import engine_rate
from racer.audio.music import HURRIED_RATE
from racer.files import install_folder
from racer.sim.tuning import TOP_SPEED
from racer.track.design import ThemeName
from tests.audio.performances import SPEEDS, STEP_S
from tests.audio.test_files import decode

RATE, FILE_RATE = 44_100, 32_000
MEDIUM_ENGINE_HERTZ = 100
# Floating point with no limiter, so that a mix which is too loud shows as it is.
CAPTURE_SETTINGS = f"""
[general]
frequency = {RATE}
channels = stereo
sample-type = float32
output-limiter = false
[wave]
file = capture.wav
"""


def run_python(arguments, drivers, folder, settings=""):
    (folder / "openal.conf").write_text(settings)
    sound = {"ALSOFT_DRIVERS": drivers, "ALSOFT_CONF": str(folder / "openal.conf")}
    done = subprocess.run(
        [sys.executable, *arguments],
        env={**os.environ, **sound, "PYTHONPATH": str(install_folder())},
        cwd=folder,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    return done


def capture(performance, folder):
    done = run_python(["-m", "tests.audio.performances", performance], "wave", folder, CAPTURE_SETTINGS)
    assert done.stderr == ""
    content = (folder / "capture.wav").read_bytes()
    return np.frombuffer(content[content.index(b"data") + 8 :], "<f4").reshape(-1, 2)


def strongest_hertz(samples):
    spectrum = np.abs(np.fft.rfft(samples.mean(axis=1) * np.hanning(len(samples)), RATE))
    return int(spectrum.argmax())


def test_every_sound_loads_with_a_real_length(tmp_path):
    done = run_python(["-m", "tests.audio.performances", "lengths"], "null", tmp_path)
    lengths = json.loads(done.stdout)
    for tune in ("menu", *get_args(ThemeName)):
        assert 45 <= lengths.pop(tune) <= 70
    assert {name: seconds for name, seconds in lengths.items() if not 0.04 < seconds < 3.0} == {}


def test_the_engines_pitch_follows_speed(tmp_path):
    samples = capture("speeding_up", tmp_path)
    # Counted back from the end, since loading takes an unknown time at the start.
    ends = [len(samples) - round(RATE * (STEP_S * left + 0.1)) for left in reversed(range(len(SPEEDS)))]
    heard = [strongest_hertz(samples[end - RATE // 3 : end]) for end in ends]
    assert heard == pytest.approx(
        [MEDIUM_ENGINE_HERTZ * engine_rate(s / TOP_SPEED) for s in SPEEDS], rel=0.03
    )
    assert heard[0] * 1.2 < heard[1] < heard[2] / 1.2


def test_a_pile_up_of_24_karts_is_loud_and_does_not_clip(tmp_path):
    assert 0.3 < np.abs(capture("pile_up", tmp_path)).max() < 1.0


def test_a_rival_on_the_right_is_heard_on_the_right(tmp_path):
    left, right = capture("rival_on_the_right", tmp_path).std(axis=0)
    assert right > 2 * left


def test_a_tune_goes_round_without_a_gap(tmp_path):
    loudness = np.abs(capture("across_the_seam", tmp_path)).max(axis=1)
    sounding = np.flatnonzero(loudness > 1e-3)
    assert sounding[-1] - sounding[0] > 0.7 * RATE
    assert np.diff(sounding).max() < 0.001 * RATE


def place_in(path, heard, rate):
    """The time in a file that best matches what was heard, if the file was played at that rate."""
    samples = decode(path)[: 8 * FILE_RATE].mean(axis=1)
    played = np.interp(np.arange(0, len(samples), rate * FILE_RATE / RATE), np.arange(len(samples)), samples)
    match = np.fft.irfft(np.fft.rfft(played) * np.fft.rfft(heard, len(played)).conj(), len(played))
    return match.argmax() * rate / RATE


def test_the_descant_keeps_in_step_through_a_stall_and_on_the_last_lap(tmp_path):
    heard = capture("descant", tmp_path).mean(axis=1)
    start = np.flatnonzero(np.abs(heard) > 1e-3)[0]
    for part, rate in ((heard[start + RATE // 2 :][:RATE], 1.0), (heard[-RATE:], HURRIED_RATE)):
        tune, descant = (place_in(path, part, rate) for path in tune_paths("harbour"))
        assert tune > 0.4
        assert descant == pytest.approx(tune, abs=0.005)


def test_muted_is_silent(tmp_path):
    samples = capture("muted_pile_up", tmp_path)
    assert len(samples) > RATE // 4
    assert np.abs(samples).max() < 1e-4


def test_the_game_runs_quietly_with_no_device(tmp_path):
    # The wave backend, given no file to write, is a device that will not open.
    bench = [
        "bench",
        "marigold-harbour",
        "--seconds",
        "0.3",
        "--karts",
        "2",
        "--quality",
        "low",
        "--size",
        "160x120",
    ]
    done = run_python([str(install_folder() / "main.py"), *bench], "wave", tmp_path)
    assert "fps" in done.stdout
    assert [line for line in done.stderr.splitlines() if not line.startswith("Xlib:")] == []
