"""How patches of each surface look. They are bolder than a road, since a driver must see them coming."""

import numpy as np

from racer.geometry import Floats
from racer.track.surfaces import Grain
from racer.view.colours import Colour
from racer.view.world.coats.tile import (
    Pattern,
    X,
    Y,
    cells,
    cloud,
    from_whole,
    luck,
    over,
    relief,
    shaded,
    specks,
    wave,
)
from racer.view.world.land.noise import ease


def _planks(wood: Colour, nails: Colour) -> Floats:
    row = np.floor(8 * Y)
    across = X + 0.375 * row
    gap = np.maximum(ease(0.1, 0.05, from_whole(8 * Y)), ease(0.006, 0.002, from_whole(across)))
    grain = wave(40 * Y + 2.2 * cloud(5, 16)) * cloud(7, 24)
    light = 0.14 * (luck(row, 5) - 0.5) + 0.03 * grain - 0.06 * relief(gap) - 0.3 * gap
    nail = np.hypot((from_whole(2 * across) - 0.035) / 2, (from_whole(8 * Y) - 0.28) / 8)
    return over(shaded(wood, light), nails, ease(0.008, 0.004, nail))


def _pebbles(stone: Colour, other: Colour) -> Floats:
    pebbles = cells(9, jitter=0.6)
    inside = -np.logaddexp(-14 * pebbles.inside, -14 * (0.64 - pebbles.away)) / 14
    dome = np.sqrt(np.clip(inside / 0.4, 0.0, 1.0))
    light = 0.16 * (pebbles.luck - 0.5) + 0.32 * (dome - 0.65) + 0.2 * relief(dome)
    return shaded(over(stone, other, 0.8 * (pebbles.luck * 7 % 1) ** 2 * (dome > 0)), light)


def _drifts(sand: Colour, crest: Colour) -> Floats:
    """Crescent heaps, and a few shells."""
    phase = (4 * Y + 0.45 * np.abs(wave(1.5 * X + 0.3 * cloud(3, 4))) + 0.7 * cloud(4, 4)) % 1
    lee = ease(0.55, 0.62, phase) * ease(1.05, 0.62, phase)
    heaps = shaded(sand, 0.07 * (cloud(100, 70) - 0.5) - 0.12 * lee)
    shells = specks(13)
    shell = ease(0.14, 0.09, shells.away) * (shells.luck < 0.22)
    crests = 0.55 * ease(0.2, 0.6, phase) * ease(0.62, 0.55, phase)
    return shaded(over(heaps, crest, np.maximum(crests, shell)), 0.12 * relief(shell))


def _mire(mud: Colour, shine: Colour) -> Floats:
    """Churned into furrows, with puddles that catch the light."""
    heights = 0.6 * cloud(5, 4) + 0.25 * cloud(12, 9) + 0.15 * cloud(26, 5)
    puddle = ease(0.42, 0.39, heights)
    furrows = wave(9 * X + 1.3 * cloud(4, 3)) * (1 - puddle)
    churned = shaded(mud, 0.07 * furrows + 0.1 * (cloud(44, 34) - 0.5) * (1 - puddle) - 0.14 * puddle)
    gleam = ease(0.37, 0.33, heights) * (0.25 + 0.4 * ease(0.5, 0.7, cloud(9, 30)))
    return over(churned, shine, np.clip(gleam + 0.45 * np.maximum(-relief(puddle), 0.0), 0.0, 1.0))


def _wavelets(water: Colour, foam: Colour) -> Floats:
    """The net of light on a shallow bed."""
    net = cells(5, x=X + 0.02 * wave(4 * Y + X), y=Y + 0.02 * wave(5 * X - Y))
    lines = ease(0.055, 0.015, net.inside + 0.05 * (cloud(7, 6) - 0.4))
    return over(shaded(water, 0.16 * (net.away - 0.5) + 0.08 * (cloud(3, 3) - 0.5)), foam, 0.8 * lines)


def _sheets(steel: Colour, gleam: Colour) -> Floats:
    """Long polished sheets, bolted down."""
    strip = np.floor(3 * X)
    seam_x, seam_y = from_whole(3 * X) / 3, from_whole(Y + 0.5 * strip)
    seam = ease(0.008, 0.003, np.minimum(seam_x, seam_y))
    bolt = ease(0.014, 0.009, np.hypot(seam_x - 0.032, from_whole(8 * Y + 0.5) / 8))
    light = (
        0.07 * (cloud(110, 3) - 0.5)
        + 0.14 * (0.5 - 3 * X % 1)
        - 0.3 * seam
        + 0.25 * relief(bolt)
        - 0.12 * bolt
    )
    slant = from_whole(2 * X - Y + 0.3 * strip)
    streaks = ease(0.1, 0.085, slant) + 0.7 * ease(0.03, 0.018, np.abs(slant - 0.18))
    return over(shaded(steel, light), gleam, 0.5 * streaks * (1 - seam) * (1 - bolt))


def _cracks(ice: Colour, frost: Colour) -> Floats:
    floes = cells(3, jitter=0.95)
    hairs = ease(0.02, 0.005, cells(7, jitter=0.95).inside) * ease(0.45, 0.7, cloud(4, 4))
    sheet = shaded(ice, 0.09 * (floes.luck - 0.5) - 0.1 * ease(0.0, 0.35, floes.inside) + 0.05)
    glaze = 0.35 * ease(0.55, 0.75, wave(3 * X - Y + floes.luck))
    return over(sheet, frost, np.maximum(ease(0.016, 0.005, floes.inside), np.maximum(0.6 * hairs, glaze)))


def _clods(ground: Colour, dust: Colour) -> Floats:
    clods = specks(11)
    clod = ease(0.0, 0.1, clods.inside - 0.15 * clods.luck)
    lumps = cloud(15, 12)
    light = 0.08 * (lumps - 0.6) + 0.5 * relief(lumps) + 0.14 * relief(clod) - 0.12 * clod
    return over(shaded(ground, light), dust, 0.25 * ease(0.55, 0.8, cloud(6, 5)))


GRAINS: dict[Grain, Pattern] = {
    "planks": Pattern(_planks),
    "pebbles": Pattern(_pebbles),
    "drifts": Pattern(_drifts),
    "mire": Pattern(_mire),
    "wavelets": Pattern(_wavelets),
    "sheets": Pattern(_sheets),
    "cracks": Pattern(_cracks),
    "clods": Pattern(_clods),
}
