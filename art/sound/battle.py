"""A paint battle's sounds: its splashes, its clock and its arenas' set pieces."""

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
    horn,
    in_a_room,
    layered,
    noise,
    run,
    scattered,
    splash,
    struck,
    thump,
    tone,
    whoosh,
    wobbled,
    wood,
)

_LOOP_S = 1.0
_STROKES_A_LOOP = 22


def battle() -> dict[str, Wave]:
    loops = {name: dsp.folded(wave, round(_LOOP_S * RATE)) for name, wave in _loops().items()}
    return {**_splashes(), **_timekeeping(), **_set_pieces(), **loops}


def _splashes() -> dict[str, Wave]:
    """A bigger one is deeper, and patters for longer."""
    patter = struck(scattered(drip, 26, 0.5, 500, 1900, 0.045), 0.05)
    return {
        "splash_small": layered(splash(0.2), 0.7 * drip(430, 0.08)),
        "splash_medium": layered(splash(0.42), 0.6 * thump(0.14, 230, 95), 0.6 * drip(270, 0.13)),
        "splash_big": layered(
            thump(0.32, 170, 52),
            struck(whoosh(0.7, 1900, 700, 380), 0.008),
            0.7 * after(0.04, drip(160, 0.2)),
            0.6 * after(0.3, patter),
        ),
        "ball_bounce": layered(
            struck(tone(glide(0.16, 150, 250, 300), ROUND), 0.004), 0.5 * struck(whoosh(0.13, 1900, 800))
        ),
    }


def _timekeeping() -> dict[str, Wave]:
    gong = layered(bell(1175, 1.0), 0.6 * bell(1175 * 1.51, 0.7), 0.4 * struck(noise(0.02, 2000, 7000)))
    return {
        "last_stretch": in_a_room(layered(*(after(at, gong) for at in (0.0, 0.19, 0.38)))),
        "last_seconds": layered(
            wood(880, 0.13), 0.5 * wood(440, 0.1), 0.4 * struck(noise(0.015, 1500, 6000))
        ),
        "whistle": in_a_room(layered(_peep(0.13), after(0.19, _peep(0.13)), after(0.38, _peep(0.62)))),
        "lead_won": layered(
            0.7 * run(horn, "D5 G5 D6", 0.08, 0.16), 0.6 * run(bell, ". . D6 G6", 0.08, 0.35)
        ),
        "lead_lost": layered(
            run(horn, "D4", 0.0, 0.16),
            after(0.17, held(tone(wobbled(glide(0.36, 277, 262, 220), 7, 0.02), REEDY), 0.02, 0.18)),
        ),
    }


def _set_pieces() -> dict[str, Wave]:
    pressure = tone(glide(1.45, 110, 190, 520), HOLLOW) * (0.6 + 0.4 * tone(glide(1.45, 8, 30)))
    bubbles = [after(1.4 * (n / 14) ** 0.7, 0.7 * drip(240 * 1.11**n, 0.08)) for n in range(14)]
    conch = tone(wobbled(glide(1.3, 185, 196, 196, 196, 190), 5, 0.006), (1.0, 0.7, 0.3, 0.12))
    return {
        "fountain_swell": layered(0.6 * held(pressure, 0.4, 0.05), *bubbles),
        "fountain_pop": layered(thump(0.2, 120, 330), 0.8 * struck(whoosh(0.6, 700, 3200, 2200), 0.02)),
        "wiper_tock": layered(wood(330, 0.16), 0.5 * thump(0.08, 170, 110)),
        "tide_conch": in_a_room(held(conch + 0.12 * noise(1.3, 500, 1500), 0.18, 0.35)),
    }


def _loops() -> dict[str, Wave]:
    turn = 2 * np.pi * clock(_LOOP_S)
    stroke = layered(0.5 * thump(0.07, 260, 180), struck(noise(0.11, 1400, 7500)))
    strokes = [
        after(n * _LOOP_S / _STROKES_A_LOOP, (1.0 - 0.18 * (n % 2) - 0.04 * (n * 5 % 3)) * stroke)
        for n in range(_STROKES_A_LOOP)
    ]
    squeaks = [
        after(at, held(tone(wobbled(glide(0.3, hertz, hertz * 1.3), 42, 0.05), HOLLOW), 0.05, 0.12))
        for at, hertz in ((0.1, 620), (0.62, 540))
    ]
    creak = held(tone(wobbled(glide(0.3, 170, 230), 29, 0.18), REEDY), 0.06, 0.12)
    return {
        "drum_roll": layered(*strokes, 0.15 * noise(_LOOP_S, 1400, 7500)),
        "fountain_gush": layered(
            noise(_LOOP_S, 500, 2600) * (1 + 0.35 * np.sin(15 * turn)),
            0.9 * scattered(drip, 40, _LOOP_S, 300, 1000, 0.06),
        ),
        "wiper_squeak": layered(0.55 * noise(_LOOP_S, 500, 2200), *(0.6 * each for each in squeaks)),
        "tide_surf": layered(
            noise(_LOOP_S, 160, 1100),
            0.45 * noise(_LOOP_S, 1800, 5200) * (1 + 0.3 * np.sin(turn)),
            0.35 * scattered(drip, 24, _LOOP_S, 500, 1500, 0.05),
        ),
        "roundabout": layered(
            0.45 * noise(_LOOP_S, 80, 330),
            0.7 * run(wood, "G3 D4 D4 " * 2, _LOOP_S / 6, 0.1),
            0.25 * after(0.4, creak),
        ),
    }


def _peep(seconds: float) -> Wave:
    """A whistle's pea rattles, which chops its two notes."""
    notes = tone(wobbled(glide(seconds, 2350), 34, 0.025)) + 0.6 * tone(
        wobbled(glide(seconds, 2560), 34, 0.02)
    )
    rattle = 0.7 + 0.3 * tone(glide(seconds, 34))
    return held(notes * rattle + 0.15 * noise(seconds, 1800, 4500), 0.012, 0.04)
