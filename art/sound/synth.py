"""The building blocks of the effects: tones, noises and struck bars, all mono with a peak of about 1."""

import zlib
from collections.abc import Callable, Sequence

import numpy as np

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.notation import key_of

RATE = 32_000  # nothing in the game is bright enough to need more, and it is quicker to decode

Voice = Callable[[float, float], Wave]  # hertz and seconds in, one note out

PURE = (1.0,)
ROUND = (1.0, 0.3, 0.1)
HOLLOW = (1.0, 0.0, 0.3, 0.0, 0.1)
REEDY = (1.0, 0.6, 0.4, 0.22, 0.12, 0.06)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE)) / RATE


def hertz_of(pitch: str) -> float:
    return 440 * 2 ** ((key_of(pitch) - 69) / 12)


def glide(seconds: float, *hertz: float) -> Wave:
    """A frequency that passes through each of these in turn."""
    time = clock(seconds)
    return np.asarray(np.exp(np.interp(time, np.linspace(0, seconds, len(hertz)), np.log(hertz))))


def wobbled(hertz: Wave, times_a_second: float, depth: float) -> Wave:
    return np.asarray(hertz * (1 + depth * np.sin(2 * np.pi * times_a_second * clock(len(hertz) / RATE))))


def tone(hertz: Wave, harmonics: Sequence[float] = PURE) -> Wave:
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    return dsp.normalised(np.sum([level * np.sin(n * phase) for n, level in enumerate(harmonics, 1)], axis=0))


def chance(*purpose: object) -> np.random.Generator:
    """Seeded by what it is for, so that changing one sound never changes another."""
    return np.random.default_rng(zlib.crc32(repr(purpose).encode()))


def noise(seconds: float, low: float, high: float) -> Wave:
    hiss = chance(seconds, low, high).standard_normal(len(clock(seconds)))
    coloured = dsp.band(hiss, RATE, low, high)
    return np.asarray(np.tanh(coloured / coloured.std() / 2))


def whoosh(seconds: float, *hertz: float) -> Wave:
    """A band of noise whose centre glides."""
    centre = glide(seconds, *hertz)
    bands = [
        noise(seconds, middle / 1.2, middle * 1.2) * np.exp(-(np.log2(centre / middle) ** 2) / 0.3)
        for middle in (125 * 2 ** (step / 2) for step in range(12))
    ]
    return dsp.normalised(np.sum(bands, axis=0))


def struck(wave: Wave, attack_s: float = 0.002) -> Wave:
    """Rises in `attack_s`, then dies away to nothing at its end."""
    time = np.arange(len(wave)) / RATE
    share = np.clip((time - attack_s) / (time[-1] - attack_s), 0, 1)
    return np.asarray(wave * np.minimum(time / attack_s, 1) * np.exp(-2.5 * share) * (1 - share))


def held(wave: Wave, attack_s: float = 0.008, release_s: float = 0.04) -> Wave:
    time = np.arange(len(wave)) / RATE
    return np.asarray(wave * np.minimum(time / attack_s, 1) * np.minimum((time[-1] - time) / release_s, 1))


def layered(*layers: Wave) -> Wave:
    total = np.zeros(max(len(layer) for layer in layers))
    for layer in layers:
        total[: len(layer)] += layer
    return total


def after(seconds: float, wave: Wave) -> Wave:
    return np.concatenate([np.zeros(round(seconds * RATE)), wave])


def thump(seconds: float, high: float, low: float) -> Wave:
    """Its overtones let a laptop's speakers hint at a note that they cannot play."""
    return struck(tone(glide(seconds, high, low * 1.2, low), ROUND))


def bell(hertz: float, seconds: float) -> Wave:
    return _bar(hertz, seconds, ((1, 1.0), (2, 0.25), (3.01, 0.16), (5.4, 0.06)))


def wood(hertz: float, seconds: float) -> Wave:
    return _bar(hertz, seconds, ((1, 1.0), (3.9, 0.35), (9.2, 0.08)))


def drip(hertz: float, seconds: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return struck(tone(glide(seconds, hertz * 0.7, hertz, hertz * 1.6)), 0.004)


def horn(hertz: float, seconds: float) -> Wave:
    """A toy trumpet: two reeds slightly apart, scooping up to the note."""
    pitch = wobbled(hertz * (1 - 0.04 * np.exp(-clock(seconds) / 0.015)), 5.5, 0.004)
    return held(0.7 * tone(pitch, REEDY) + 0.3 * tone(pitch * 1.004, ROUND), 0.012, seconds * 0.4)


def run(voice: Voice, pitches: str, gap_s: float, ring_s: float) -> Wave:
    """Notes one after another, or with no gap a chord. A "." is a rest."""
    steps = [(step, pitch) for step, pitch in enumerate(pitches.split()) if pitch != "."]
    return layered(*(after(step * gap_s, voice(hertz_of(pitch), ring_s)) for step, pitch in steps))


def scattered(voice: Voice, count: int, seconds: float, low: float, high: float, ring_s: float) -> Wave:
    """Notes at random times and pitches."""
    dice = chance(count, seconds, low, high)
    notes = (dice.uniform(0.3, 1) * voice(dice.uniform(low, high), ring_s) for _ in range(count))
    return dsp.normalised(layered(*(after(dice.uniform(0, seconds), note) for note in notes)))


def splash(seconds: float) -> Wave:
    drops = scattered(drip, round(30 * seconds), seconds * 0.8, 450, 1600, 0.06)
    return layered(struck(whoosh(seconds, 2600, 1200, 700), 0.006), 0.7 * struck(drops))


def in_a_room(wave: Wave, seconds: float = 0.35) -> Wave:
    echo = dsp.room(RATE, seconds, seed=0)
    padded = np.concatenate([wave, np.zeros(len(echo))])
    return padded + 0.2 * dsp.reverberated(padded, echo)


def _bar(hertz: float, seconds: float, partials: Sequence[tuple[float, float]]) -> Wave:
    """The higher a partial, the sooner it dies."""
    audible = [(ratio, level) for ratio, level in partials if hertz * ratio < RATE / 3]
    rings = (level * struck(tone(glide(seconds / ratio**0.7, hertz * ratio))) for ratio, level in audible)
    return dsp.normalised(layered(*rings))
