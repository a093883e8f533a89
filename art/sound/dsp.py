"""Filters and meters. Time runs along the last axis.

Filtering is done on the whole spectrum, which treats a signal as a circle. A loop therefore stays a
perfect loop, and anything that rings past its end comes round to its start.
"""

import numpy as np
from numpy.typing import NDArray

Wave = NDArray[np.float64]


def frequencies(wave: Wave, rate: int) -> Wave:
    return np.asarray(np.maximum(np.fft.rfftfreq(wave.shape[-1], 1 / rate), 1e-3))


def filtered(wave: Wave, response: Wave | NDArray[np.complex128]) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave) * response, wave.shape[-1])


def band(wave: Wave, rate: int, low: float, high: float) -> Wave:
    """Falls by 12 dB an octave on either side."""
    hertz = frequencies(wave, rate)
    return filtered(wave, 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4)))


def resampled(wave: Wave, rate: int, new_rate: int) -> Wave:
    return np.fft.irfft(np.fft.rfft(wave), round(wave.shape[-1] * new_rate / rate)) * new_rate / rate


def folded(wave: Wave, length: int) -> Wave:
    """Lay whatever is past `length` over the start, where it is heard when the loop comes round."""
    loop = np.zeros((*wave.shape[:-1], length))
    for start in range(0, wave.shape[-1], length):
        turn = wave[..., start : start + length]
        loop[..., : turn.shape[-1]] += turn
    return loop


def room(rate: int, seconds: float, seed: int) -> Wave:
    """The echo of one click: noise that falls by 60 dB in `seconds`, its highs sooner."""
    time = np.arange(round(rate * seconds)) / rate
    hiss = np.random.default_rng(seed).standard_normal(len(time))
    fall = 10 ** (-3 * time / seconds)
    echo = band(hiss, rate, 250, 2200) * fall + 0.6 * band(hiss, rate, 2200, 7000) * fall**2
    echo *= np.clip((time - 0.012) / 0.015, 0, 1)
    return np.asarray(echo / np.linalg.norm(echo))


def reverberated(wave: Wave, echo: Wave) -> Wave:
    return filtered(wave, np.fft.rfft(echo, wave.shape[-1]))


def loudness_db(wave: Wave, rate: int) -> float:
    """Weighted roughly as the ear is, and measured only while something is sounding."""
    hertz = frequencies(wave, rate)
    heard = filtered(wave, (1 + 0.58 / (1 + (1500 / hertz) ** 2)) / np.sqrt(1 + (60 / hertz) ** 4))
    power = np.atleast_2d(heard**2).mean(axis=0)
    block = min(len(power), round(0.4 * rate))
    blocks = power[: len(power) // block * block].reshape(-1, block).mean(axis=1)
    return float(10 * np.log10(blocks[blocks > blocks.max() / 100].mean()))


def limited(wave: Wave, rate: int, ceiling: float) -> Wave:
    """Turn a stereo loop down smoothly, starting a little before each peak that is too high."""
    reach = round(0.006 * rate)
    gain = ceiling / np.maximum(np.abs(wave).max(axis=0), ceiling)
    covered = 0
    while covered < reach:
        step = min(covered + 1, reach - covered)
        gain = np.minimum(gain, np.minimum(np.roll(gain, step), np.roll(gain, -step)))
        covered += step
    window = np.hanning(2 * reach + 1)
    smooth = filtered(gain, np.fft.rfft(window / window.sum(), len(gain)))
    return wave * np.roll(smooth, -reach)


def normalised(wave: Wave, peak: float = 1.0) -> Wave:
    return np.asarray(wave * peak / np.abs(wave).max())
