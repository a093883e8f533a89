"""The files in sounds/, decoded as the game decodes them."""

from typing import get_args

import numpy as np
import pytest
from panda3d.core import Datagram, Filename, MovieAudio

from racer.audio import catalogue
from racer.audio.catalogue import FILE_PEAK, tune_paths
from racer.files import install_folder
from racer.track.design import ThemeName

RACING_TUNES = ("battle", *get_args(ThemeName))
TUNES = [path for tune in ("menu", *RACING_TUNES) for path in tune_paths(tune)]
LOOPS = [loop.path for loop in catalogue.LOOPS]
CUES = [cue.path for cue in catalogue.CUES]


def decode(path):
    cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    samples = Datagram()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), samples)
    return np.frombuffer(samples.get_message(), "<i2").reshape(-1, cursor.audio_channels()) / 32768


def test_no_sound_is_a_copy_of_another():
    paths = {*TUNES, *LOOPS, *CUES}
    assert len({path.read_bytes() for path in paths}) == len(paths)


def test_the_folder_holds_exactly_what_the_code_names():
    files = set((install_folder() / "sounds").rglob("*.ogg"))
    assert files == {*TUNES, *LOOPS, *CUES}
    assert sum(file.stat().st_size for file in files) < 12_000_000


@pytest.mark.parametrize("path", [*TUNES, *LOOPS, *CUES], ids=lambda path: path.stem)
def test_a_file_keeps_to_its_peak_and_has_no_click_at_its_ends(path):
    samples = decode(path)
    assert 0.3 < np.abs(samples).max() <= FILE_PEAK
    assert samples.shape[1] == (2 if path in TUNES else 1)  # only mono can be placed in 3D
    if path in CUES:
        assert np.abs(samples[[0, -1]]).max() < 0.03
    else:
        ordinary_step = np.percentile(np.abs(np.diff(samples, axis=0)), 99.9)
        assert np.abs(samples[0] - samples[-1]).max() <= ordinary_step
        assert min(samples[:400].std(), samples[-400:].std()) > samples.std() / 20, "a gap at the seam"


@pytest.mark.parametrize("theme", RACING_TUNES)
def test_a_descant_is_exactly_as_long_as_its_tune_and_never_rests_for_long(theme):
    tune, descant = map(decode, tune_paths(theme))
    assert descant.shape == tune.shape
    assert min(part.std() for part in np.array_split(descant, 64)) > descant.std() / 2
