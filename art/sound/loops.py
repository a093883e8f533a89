"""Engines, tyres, ground and air. Every frequency fits the loop a whole number of times: no seam."""

from typing import NamedTuple

import numpy as np

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.synth import (
    RATE,
    after,
    bell,
    chance,
    clock,
    drip,
    layered,
    noise,
    run,
    scattered,
    struck,
    thump,
    wood,
)

_ENGINE_S = 2.0
_GROUND_S = 1.5
_HUM_TOP_HARMONIC = 3


class Engine(NamedTuple):
    hertz: int  # when played at its own speed
    lope: float  # how uneven its firing is, heard as harmonics between the harmonics
    pipe_hertz: float  # the exhaust's resonance


ENGINES = {
    "light": Engine(132, lope=0.12, pipe_hertz=820),
    "medium": Engine(100, lope=0.25, pipe_hertz=600),
    "heavy": Engine(74, lope=0.45, pipe_hertz=440),
}


def loops() -> dict[str, Wave]:
    made = {
        "tyres": _tyres(),
        "verge": _verge(),
        "ice": _ice(),
        "boards": _boards(),
        "cobbles": _cobbles(),
        "sand": _sand(),
        "mud": _mud(),
        "shallows": _shallows(),
        "metal": _metal(),
        "wind": noise(_GROUND_S, 500, 1300) * (1 + 0.25 * _wander(_GROUND_S, 5, "wind")),
        "flame": noise(_GROUND_S, 110, 650) * (1 + 0.4 * _wander(_GROUND_S, 28, "flame")),
        "roller": _roller(),
        "wear_rainbow": _round(
            run(bell, "C6 E6 G6 A6 C7 A6 G6 E6 D6 G6 A6 D7 C7 G6 E6 D6", _GROUND_S / 16, 0.45)
        ),
    }
    for name, engine in ENGINES.items():
        made[f"{name}_hum"], made[f"{name}_growl"] = _hum(engine), _growl(engine)
    return made


def _hum(engine: Engine) -> Wave:
    return np.asarray(
        sum(_harmonic(engine, half / 2) / max(1, half / 2) for half in range(1, 2 * _HUM_TOP_HARMONIC + 1))
    )


def _growl(engine: Engine) -> Wave:
    """What load adds. It falls away steeply above the pipe's note, because that is where buzz lives."""
    orders = [half / 2 for half in range(2 * _HUM_TOP_HARMONIC + 1, 40)]
    pipe = sum(_harmonic(engine, n) / (1 + (n * engine.hertz / engine.pipe_hertz) ** 4) for n in orders)
    puffs = (0.5 + 0.5 * np.cos(np.pi * engine.hertz * clock(_ENGINE_S))) ** 3
    breath = puffs * noise(_ENGINE_S, engine.pipe_hertz * 0.7, engine.pipe_hertz * 1.6)
    return layered(dsp.normalised(np.asarray(pipe)), 0.3 * breath)


def _harmonic(engine: Engine, order: float) -> Wave:
    """Each one drifts in level and phase, which is the difference between a motor and a test tone."""
    drift = 0.25 * order * _wander(_ENGINE_S, 7, engine) + chance(engine, order).uniform(0, 2 * np.pi)
    level = (1.0 if order.is_integer() else engine.lope) * (1 + 0.2 * _wander(_ENGINE_S, 9, engine, order))
    return np.asarray(level * np.sin(2 * np.pi * order * engine.hertz * clock(_ENGINE_S) + drift))


def _tyres() -> Wave:
    """Rubber that sings low and unsteadily, over a scrub. A true screech would wear thin in a lap."""
    time = clock(_GROUND_S)
    song = sum(
        level
        * (1 + 0.5 * _wander(_GROUND_S, 20, hertz))
        * np.sin(2 * np.pi * hertz * time + 6 * _wander(_GROUND_S, 14, "tyres", hertz))
        for hertz, level in ((760, 1.0), (1140, 0.45), (1530, 0.2))
    )
    return np.asarray(0.5 * song + 0.7 * noise(_GROUND_S, 500, 1800))


def _verge() -> Wave:
    bumps = noise(_GROUND_S, 70, 300) * (1 + 0.8 * _wander(_GROUND_S, 16, "verge"))
    return (
        bumps
        + 0.7 * _round(scattered(wood, 160, _GROUND_S, 250, 1100, 0.018))
        + 0.2 * noise(_GROUND_S, 900, 2600)
    )


def _ice() -> Wave:
    skates = noise(_GROUND_S, 2200, 4200) * (1 + 0.4 * _wander(_GROUND_S, 6, "ice"))
    return 0.6 * skates + 0.6 * _round(scattered(bell, 18, _GROUND_S, 2000, 3600, 0.12))


def _boards() -> Wave:
    """An even clatter: each plank has its own hollow note, struck by the front wheels and then the back."""
    planks = 18
    knocks = (
        after((plank + late) * _GROUND_S / planks, level * wood(hertz, 0.09))
        for plank, hertz in enumerate(chance("boards").uniform(210, 330, planks))
        for late, level in ((0.0, 1.0), (0.38, 0.6))
    )
    return _round(layered(*knocks)) + 0.2 * noise(_GROUND_S, 90, 380)


def _cobbles() -> Wave:
    """A quick, uneven drumming, and the kart's loose parts chinking."""
    stones, dice = 42, chance("cobbles")
    thuds = (
        after(
            (stone + dice.uniform(0, 0.45)) * _GROUND_S / stones, dice.uniform(0.5, 1) * thump(0.045, 240, 95)
        )
        for stone in range(stones)
    )
    return _round(layered(*thuds)) + 0.3 * _round(scattered(wood, 70, _GROUND_S, 1100, 2100, 0.014))


def _sand() -> Wave:
    """A soft hiss that swells, with grains in it."""
    hiss = noise(_GROUND_S, 900, 3000) * (1 + 0.45 * _wander(_GROUND_S, 5, "sand"))
    grains = _round(scattered(wood, 420, _GROUND_S, 1800, 3400, 0.006))
    return 0.6 * hiss + 0.35 * grains + 0.3 * noise(_GROUND_S, 160, 420)


def _mud() -> Wave:
    """Slow, fat bubbles over a churn."""
    churn = noise(_GROUND_S, 80, 330) * (1 + 0.9 * _wander(_GROUND_S, 8, "mud"))
    slaps = _round(scattered(_splash, 12, _GROUND_S, 500, 900, 0.06))
    return 0.45 * churn + _round(scattered(drip, 24, _GROUND_S, 120, 300, 0.13)) + 0.4 * slaps


def _shallows() -> Wave:
    """A sheet of spray, splashes, and drops falling back."""
    spray = noise(_GROUND_S, 600, 3400) * (1 + 0.6 * _wander(_GROUND_S, 11, "shallows"))
    splashes = _round(scattered(_splash, 16, _GROUND_S, 700, 1700, 0.16))
    return 0.3 * spray + 0.8 * splashes + 0.6 * _round(scattered(drip, 60, _GROUND_S, 700, 1900, 0.04))


def _metal() -> Wave:
    """Sheets that sing at pitches which fit no chord, and clank at each seam."""
    time, seams = clock(_GROUND_S), 6
    song = sum(
        level * (1 + 0.6 * _wander(_GROUND_S, 9, "metal", hertz)) * np.sin(2 * np.pi * hertz * time)
        for hertz, level in ((312, 1.0), (498, 0.7), (842, 0.5), (1286, 0.3), (1874, 0.15))
    )
    clank = layered(bell(410, 0.2), 0.7 * bell(587, 0.14), 0.6 * thump(0.05, 260, 130))
    clanks = _round(layered(*(after(seam * _GROUND_S / seams, clank) for seam in range(seams))))
    return np.asarray(0.2 * song + 0.5 * clanks + 0.12 * noise(_GROUND_S, 300, 1400))


def _splash(hertz: float, seconds: float) -> Wave:
    return struck(noise(seconds, hertz * 0.6, hertz * 1.8), 0.008)


def _roller() -> Wave:
    turning = 0.6 + 0.4 * np.cos(2 * np.pi * 8 * clock(_GROUND_S))
    squelch = _round(scattered(drip, 36, _GROUND_S, 250, 700, 0.07))
    return layered(turning * noise(_GROUND_S, 90, 450), 0.5 * squelch)


def _round(wave: Wave) -> Wave:
    return dsp.folded(wave, round(_GROUND_S * RATE))


def _wander(seconds: float, quickest_hertz: float, *purpose: object) -> Wave:
    """A random curve between -1 and 1 that ends where it began."""
    steps = chance(*purpose).standard_normal(len(clock(seconds)))
    return dsp.normalised(dsp.band(steps, RATE, 1.0, quickest_hertz))
