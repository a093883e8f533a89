"""The set pieces' sounds. A warning lasts about as long as the simulation's, which is a second and a half."""

import numpy as np

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.synth import (
    HOLLOW,
    RATE,
    REEDY,
    ROUND,
    after,
    bell,
    clock,
    drip,
    glide,
    held,
    in_a_room,
    layered,
    noise,
    run,
    scattered,
    struck,
    thump,
    tone,
    whoosh,
    wobbled,
    wood,
)

_LOOP_S = 1.0


def set_pieces() -> dict[str, Wave]:
    return {
        **_hits(),
        **_cues(),
        **{name: dsp.folded(wave, round(_LOOP_S * RATE)) for name, wave in _loops().items()},
    }


def _hits() -> dict[str, Wave]:
    squeak = held(tone(wobbled(glide(0.3, 1250, 900, 420), 38, 0.05), HOLLOW), 0.01, 0.12)
    dizzy = struck(tone(wobbled(glide(0.55, 700, 280), 10, 0.13), ROUND), 0.06)
    return {
        # A rubber toy, trodden on.
        "hit_crush": layered(
            thump(0.28, 160, 48),
            0.7 * struck(noise(0.16, 300, 2600)),
            0.45 * after(0.05, squeak),
            0.4 * after(0.28, dizzy),
        ),
        "hit_bump": layered(
            thump(0.2, 210, 80),
            0.9 * wood(290, 0.2),
            0.5 * after(0.03, struck(tone(wobbled(glide(0.35, 340, 210), 22, 0.12), ROUND))),
        ),
    }


def _cues() -> dict[str, Wave]:
    shudder = tone(glide(1.4, 62, 96), REEDY) * (0.6 + 0.4 * tone(glide(1.4, 11, 24)))
    creak = tone(wobbled(glide(0.35, 150, 210), 31, 0.2), REEDY)
    twang = 1 + 0.3 * np.exp(-clock(0.7) / 0.3) * np.sin(2 * np.pi * 17 * clock(0.7))
    peals = [
        after(at, level * struck(noise(seconds, 55, top), 0.03))
        for at, level, seconds, top in ((0.0, 1.0, 0.9, 700), (0.3, 0.9, 1.3, 330), (0.8, 0.7, 1.4, 220))
    ]
    glugs = [
        after(0.16 * n, (0.5 + 0.06 * n) * drip(170 * 1.1**n * (1 + 0.2 * (n % 2)), 0.17)) for n in range(9)
    ]
    return {
        "press_hiss": held(layered(whoosh(1.4, 1800, 3000, 5200), 0.45 * shudder), 0.25, 0.08),
        "press_slam": in_a_room(
            layered(thump(0.45, 130, 42), 0.6 * _iron(190, 0.45), 0.6 * struck(noise(0.25, 150, 1800)))
        ),
        "swing": layered(
            0.2 * held(creak, 0.05, 0.15), held(whoosh(1.2, 220, 420, 1100, 480, 240), 0.6, 0.55)
        ),
        "boulder_fall": held(tone(wobbled(glide(1.45, 1700, 1250, 560), 7, 0.01), ROUND), 0.15, 0.06),
        "boulder_land": layered(
            thump(0.4, 120, 44),
            0.6 * struck(noise(0.35, 90, 700)),
            0.3 * struck(scattered(wood, 10, 0.3, 300, 900, 0.04)),
        ),
        "boulder_burst": layered(
            0.7 * thump(0.18, 200, 80),
            struck(whoosh(0.4, 1900, 700)),
            0.7 * struck(scattered(wood, 26, 0.5, 350, 1500, 0.05)),
        ),
        "boing": layered(
            struck(tone(glide(0.7, 130, 330, 440, 500) * twang, REEDY), 0.006), 0.5 * thump(0.1, 180, 90)
        ),
        "gate_clang": in_a_room(layered(_iron(260, 0.7), 0.8 * thump(0.25, 150, 55))),
        "thunder": layered(0.7 * struck(noise(0.22, 700, 4500)), *peals),
        "vat_gurgle": layered(*glugs, 0.12 * held(creak, 0.05, 0.15)),
        "vat_splash": layered(
            struck(whoosh(1.0, 2200, 900, 600), 0.01),
            0.6 * thump(0.2, 160, 70),
            0.7 * struck(scattered(drip, 30, 0.9, 300, 1200, 0.08)),
        ),
    }


def _loops() -> dict[str, Wave]:
    """Every steady frequency is a whole number of hertz, so that it fits the loop."""
    turn = 2 * np.pi * clock(_LOOP_S)
    bed = noise(_LOOP_S, 90, 420)
    return {
        "crossing_bell": layered(run(bell, "E6 C6 E6 C6", _LOOP_S / 4, 0.6), 0.08 * bed),
        "rumble": layered(
            noise(_LOOP_S, 55, 260) * (1 + 0.45 * np.sin(5 * turn)),
            0.4 * scattered(wood, 22, _LOOP_S, 140, 520, 0.05),
        ),
        "belt": layered(
            0.5 * bed, 0.25 * _motor(98), 0.7 * run(wood, "A3 E4 C4 E4 " * 3, _LOOP_S / 12, 0.07)
        ),
        "turntable": (_motor(110) + 0.6 * _motor(166)) * (1 + 0.25 * np.sin(2 * turn)) + 0.2 * bed,
        "gate_alarm": layered(run(_hoot, "A4 F4", _LOOP_S / 2, _LOOP_S / 2 + 0.06), 0.15 * bed),
        "gate_chain": layered(
            *(after(n / 16, _iron(820 + 130 * (n * 5 % 3), 0.1)) for n in range(16)), 0.4 * bed
        ),
        "rain": layered(
            noise(_LOOP_S, 1400, 6500),
            0.5 * noise(_LOOP_S, 350, 1200),
            0.6 * scattered(drip, 60, _LOOP_S, 1100, 3200, 0.025),
        ),
    }


def _iron(hertz: float, seconds: float) -> Wave:
    """A plate's overtones are out of tune with each other."""
    rings = (
        level * bell(hertz * ratio, seconds)
        for ratio, level in ((1, 0.6), (1.59, 0.4), (2.3, 0.3), (3.7, 0.15))
    )
    return layered(*rings, 0.3 * struck(noise(0.03, 1200, 5000)))


def _motor(hertz: int) -> Wave:
    return tone(glide(_LOOP_S, hertz), REEDY)


def _hoot(hertz: float, seconds: float) -> Wave:
    return held(tone(glide(seconds, hertz), HOLLOW), 0.03, 0.08)
