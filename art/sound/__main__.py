"""Builds every sound, or only those named."""

import argparse
import subprocess
from functools import partial
from pathlib import Path

import numpy as np

from art.sound import band, dsp
from art.sound.battle import battle
from art.sound.creek import creek
from art.sound.cues import cues
from art.sound.dsp import Wave
from art.sound.loops import loops
from art.sound.paint import paint
from art.sound.set_pieces import set_pieces
from art.sound.synth import RATE
from art.sound.tunes import TUNES
from art.sound.voices import voices

FOLDER = Path(__file__).resolve().parents[2] / "sounds"
SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
_PEAK = 0.8  # Vorbis overshoots, and the game's mixer relies on no file passing 0.9
_TUNE_QUALITY, _EFFECT_QUALITY = 3, 7
_DESCANT_QUALITY, _DESCANT_PEAK = -1, 0.74  # its tune always masks it; coarser coding overshoots more


def write_ogg(path: Path, wave: Wave, quality: int) -> None:
    channels = np.atleast_2d(wave)
    path.parent.mkdir(parents=True, exist_ok=True)
    # The serial number is random unless it is given, and then no two builds would match.
    options = f"--quiet --raw --raw-chan {len(channels)} --raw-rate {RATE} --quality {quality} --serial 1"
    samples = np.round(channels.T * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *options.split(), "--output", str(path), "-"], input=samples, check=True)
    seconds, loudness = channels.shape[1] / RATE, dsp.loudness_db(wave, RATE)
    print(f"{path.relative_to(FOLDER)}: {seconds:.2f} s, {loudness:.1f} dB")


def main() -> None:
    effects = {**cues(), **loops(), **creek(), **paint(), **set_pieces(), **battle(), **voices()}
    music = {name: partial(band.record, tune) for name, tune in TUNES.items()} | {
        f"{name}_descant": partial(band.record_descant, tune)
        for name, tune in TUNES.items()
        if tune.descant_parts
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="name", help=", ".join([*music, *effects]))
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT, help="a General MIDI .sf2 file")
    arguments = parser.parse_args()
    for name in arguments.names or [*effects, *music]:
        if name in effects:
            wave = dsp.normalised(effects[name], _PEAK)
            write_ogg(FOLDER / "effects" / f"{name}.ogg", wave, _EFFECT_QUALITY)
        elif name not in music:
            parser.error(f"there is no sound called '{name}'")
        elif not arguments.soundfont.is_file():
            parser.error(f"there is no soundfont at {arguments.soundfont}")
        else:
            quality, peak = (_TUNE_QUALITY, _PEAK) if name in TUNES else (_DESCANT_QUALITY, _DESCANT_PEAK)
            write_ogg(FOLDER / "music" / f"{name}.ogg", music[name](arguments.soundfont, RATE, peak), quality)


if __name__ == "__main__":
    main()
