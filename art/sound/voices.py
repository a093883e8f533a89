"""The cast's voices, and a crowd made of them. A taunt skips upward, and a sulk sags."""

from typing import NamedTuple

import numpy as np

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.synth import (
    RATE,
    after,
    chance,
    clock,
    glide,
    held,
    layered,
    noise,
    struck,
    thump,
    whoosh,
    wobbled,
)

# The two resonances of a mouth, in hertz.
_VOWELS = {"a": (800, 1250), "e": (520, 1900), "i": (320, 2500), "o": (480, 850), "u": (330, 720)}
_HIGHEST_HERTZ = 7000
_CROWD_S, _CROWD_VOICES = 2.4, 90


class Throat(NamedTuple):
    hertz: float
    beat_s: float  # the length of a short syllable
    # Each syllable is its vowels and its semitones from `hertz`. More vowels make it longer.
    taunt: str
    sulk: str
    mouth: float = 1.0  # above 1, it is small
    rasp: tuple[float, float] = (30.0, 0.0)  # how often it flutters, and how deeply
    bend: float = 2.0  # semitones, within a syllable
    breath: float = 0.03


_THROATS = {
    "fox": Throat(620, 0.085, "e4 e2 e4 ia9", "iu3 uuu-2", 1.25, bend=3.0, breath=0.06),
    "bear": Throat(125, 0.15, "o0 o0 aa4", "aou1 uuu-4", 0.8, (27, 0.55), 1.5, 0.1),
    "mouse": Throat(1500, 0.055, "i0 i3 i0 i3 i5 ii8", "i4 i2 iiiuu-1", 1.7),
    "raccoon": Throat(480, 0.06, "e0 e1 e2 e3 i4 eei7", "e3 e3 eeeoo-2", 1.15, (46, 0.6)),
    "rabbit": Throat(900, 0.06, "u0 i5 u0 i5 uii9", "o5 o4 o3 oouu0", 1.4, bend=4.0),
    "dog": Throat(310, 0.075, "au3 au3 aau7", "iiuu12 iuuu9", 1.0, (60, 0.25), 5.0, 0.14),
    "panda": Throat(230, 0.14, "uo0 ua4 u7", "oo2 ouu-3", 0.95, (7, 0.2), 1.0),
    "duck": Throat(270, 0.07, "ea4 ea4 ea2 eaa6", "ea2 eeaaa-3", 1.55, (85, 0.7), -2.0),
    "crocodile": Throat(82, 0.16, "eee0 a5", "aaoou-1", 0.85, (19, 0.8), 1.0, 0.22),
    "frog": Throat(190, 0.08, "ui0 i7 ui0 i9", "oa2 ooouu-5", 0.9, (38, 0.95), 3.0),
    "cat": Throat(560, 0.1, "u0 ieau5", "ieaaouu1", 1.3, (24, 0.18), 5.0),
    "pig": Throat(210, 0.075, "oi0 oi2 uiii17", "oi3 o-2 oouu-5", 1.05, (52, 0.75), 4.0, 0.18),
}


def voices() -> dict[str, Wave]:
    return {
        **{f"{animal}_taunt": _phrase(it, it.taunt, 1.0) for animal, it in _THROATS.items()},
        **{f"{animal}_sulk": _phrase(it, it.sulk, -1.0) for animal, it in _THROATS.items()},
        "crowd": _crowd(),
        "held_breath": _held_breath(),
    }


def _phrase(throat: Throat, syllables: str, mood: float) -> Wave:
    """`mood` is 1 or -1: the way that each syllable bends."""
    beat_s, parts = throat.beat_s * (1.0 if mood > 0 else 1.25), []
    for syllable in syllables.split():
        vowels = syllable.rstrip("-0123456789")
        hertz = throat.hertz * 2 ** (int(syllable[len(vowels) :]) / 12)
        parts += [_syllable(throat, vowels, hertz, beat_s * len(vowels), mood), 0 * clock(beat_s * 0.35)]
    return np.concatenate(parts)


def _syllable(throat: Throat, vowels: str, hertz: float, seconds: float, mood: float) -> Wave:
    bend = 2 ** (throat.bend / 12)
    contour = (hertz / bend, hertz, hertz * bend**0.5) if mood > 0 else (hertz, hertz, hertz / max(bend, 1.2))
    pitch = wobbled(glide(seconds, *contour), 8.0, 0.008 if mood > 0 else 0.025)
    resonances = [glide(seconds, *(_VOWELS[it][n] * throat.mouth for it in vowels)) for n in (0, 1)]
    phase, wave = 2 * np.pi * np.cumsum(pitch) / RATE, np.zeros(len(pitch))
    for harmonic in range(1, int(_HIGHEST_HERTZ / pitch.max()) + 1):
        ring = sum(np.exp(-(np.log2(harmonic * pitch / it) ** 2) / 0.12) for it in resonances)
        wave += (0.5 / harmonic + ring) / harmonic**0.6 * np.sin(harmonic * phase)
    flutters, depth = throat.rasp
    wave = dsp.normalised(wave) + throat.breath * noise(seconds, 900, 4500)
    return held(wave * (1 - depth * np.sin(np.pi * flutters * clock(seconds)) ** 2), 0.012, seconds * 0.4)


def _crowd() -> Wave:
    dice, throats, cheers = chance("crowd"), list(_THROATS.values()), []
    for number in range(_CROWD_VOICES):
        throat = throats[number % len(throats)]
        hertz, seconds = throat.hertz * dice.uniform(1.0, 1.7), dice.uniform(0.4, 0.9)
        cheer = _syllable(throat, ("eai", "uo", "ea")[number % 5 % 3], hertz, seconds, 1.0)
        cheers.append(after(number * _CROWD_S / _CROWD_VOICES, cheer))
    loop = dsp.normalised(dsp.folded(layered(*cheers), len(clock(_CROWD_S))))
    return dsp.band(loop + 0.25 * noise(_CROWD_S, 500, 2500), RATE, 200, 3200)


def _held_breath() -> Wave:
    """Time winds down, and a heart beats twice."""
    beats = (
        after(when, level * thump(0.2, 110, 52))
        for when, level in ((0.4, 1), (0.6, 0.7), (1.1, 1), (1.3, 0.7))
    )
    return layered(0.6 * struck(whoosh(0.8, 2600, 900, 250), 0.04), *beats)
