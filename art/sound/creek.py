"""Creek Run: a bug caught, and wheels in the water."""

from art.sound import dsp
from art.sound.dsp import Wave
from art.sound.synth import RATE, after, bell, drip, glide, layered, noise, run, scattered, struck, tone

_WATER_S = 2.5


def creek() -> dict[str, Wave]:
    bubbles = layered(
        scattered(drip, 110, _WATER_S, 320, 900, 0.08), 0.6 * scattered(drip, 150, _WATER_S, 900, 2000, 0.045)
    )
    return {
        "catch": layered(
            0.8 * struck(tone(glide(0.07, 380, 980))), after(0.04, run(bell, "G5 C6", 0.05, 0.24))
        ),
        "water": 0.5 * noise(_WATER_S, 350, 2400) + dsp.folded(bubbles, round(_WATER_S * RATE)),
    }
