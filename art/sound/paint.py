"""The paint's own sounds: flow, a surge, stealing, sticking and draining.

Flow's notes are the root, fifth and octave of F, and the game moves them into the key of the tune.
"""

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
    hertz_of,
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
)

_LOOP_S = 1.5
_SLURPS_A_LOOP = 6
_SQUELCHES_A_LOOP = 12


def paint() -> dict[str, Wave]:
    return {
        "flow_1": _plop("F4", 0.2),
        "flow_2": layered(_plop("C5", 0.26), 0.3 * run(bell, "C6", 0.0, 0.3)),
        "flow_3": in_a_room(layered(_plop("F5", 0.34), 0.4 * run(bell, "F6 C7 F7", 0.05, 0.36))),
        "surge": _surge(),
        "drain": _drain(),
        "slurp": _slurp(),
        "goo": _goo(),
        "wet_paint": _wet_tyres(),
    }


def _plop(pitch: str, seconds: float) -> Wave:
    """A drop that scoops up to its note and stays there, so that it can be in tune."""
    scoop = 1 - 0.45 * np.exp(-clock(seconds) / 0.012)
    return struck(tone(hertz_of(pitch) * scoop, ROUND), 0.004)


def _surge() -> Wave:
    """A wave that breaks, over a chord that sweeps up an octave."""
    sweep = 2 ** -np.exp(-clock(0.9) / 0.09)
    chord = layered(*(tone(wobbled(hertz_of(it) * sweep, 7, 0.006), REEDY) for it in ("F4", "C5", "F5")))
    return layered(
        struck(whoosh(1.1, 300, 2400, 3600, 1800, 900), 0.12),
        0.3 * struck(chord, 0.06),
        0.7 * thump(0.22, 170, 60),
        0.45 * after(0.15, struck(scattered(drip, 34, 0.8, 700, 2400, 0.05), 0.1)),
    )


def _drain() -> Wave:
    """Down the plughole: each glug is lower and softer than the last."""
    glugs = [after(0.095 * n, 0.85**n * drip(520 * 0.83**n, 0.1)) for n in range(6)]
    return layered(*glugs, 0.3 * struck(tone(wobbled(glide(0.62, 480, 170), 10.5, 0.06), HOLLOW), 0.03))


def _slurp() -> Wave:
    """The last of a drink through a straw: sucks that rise, and rattle with bubbles."""
    every_s, sucks = _LOOP_S / _SLURPS_A_LOOP, []
    for number in range(_SLURPS_A_LOOP):
        seconds, top = every_s * 1.25, 1700 + 260 * (number * 5 % 3)
        rattle = 0.6 + 0.4 * tone(glide(seconds, 34, 62))
        suck = whoosh(seconds, 480, 900, top) + 0.45 * tone(glide(seconds, 260, 400, top / 2.4), HOLLOW)
        sucks.append(after(number * every_s, held(suck * rattle, 0.06, 0.07)))
    bubbles = scattered(drip, 44, _LOOP_S, 420, 1200, 0.04)
    return dsp.folded(layered(*sucks, 0.5 * bubbles), round(_LOOP_S * RATE))


def _goo() -> Wave:
    """Boots in mud: each tread squelches down, and comes free with a low pop."""
    every_s, treads = _LOOP_S / _SQUELCHES_A_LOOP, []
    for number in range(_SQUELCHES_A_LOOP):
        top = 760 + 110 * (number * 7 % 4)
        squelch = held(whoosh(every_s, top, 420, 240), 0.01, 0.06)
        treads.append(after(number * every_s, layered(squelch, after(0.07, 0.9 * drip(top / 3.6, 0.08)))))
    return dsp.folded(layered(*treads), round(_LOOP_S * RATE))


def _wet_tyres() -> Wave:
    """A hiss that laps as a tread turns, with spray falling through it."""
    lapping = 1 + 0.25 * np.sin(2 * np.pi * 6 * clock(_LOOP_S)) * np.cos(2 * np.pi * 2 * clock(_LOOP_S))
    hiss = (0.5 * noise(_LOOP_S, 1600, 4200) + 0.3 * noise(_LOOP_S, 450, 1200)) * lapping
    return hiss + dsp.folded(scattered(drip, 70, _LOOP_S, 700, 2100, 0.045), len(hiss))
