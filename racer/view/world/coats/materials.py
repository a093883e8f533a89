"""What a theme's road is made of. Each is drawn in the road's colour, with touches of its line's."""

import numpy as np

from racer.geometry import Floats
from racer.view.colours import Colour, rgb
from racer.view.world.coats.tile import (
    COLUMNS,
    ROWS,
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
from racer.view.world.coats.wafer import wafer
from racer.view.world.land.noise import ease, mix
from racer.view.world.themes.theme import Material

_MOSS, _GRASS = rgb("#a8c688"), rgb("#b4cf86")
_LEAVES = np.array([rgb("#e8a060"), rgb("#dc8660"), rgb("#e4bc6c")])
_RED_DYE, _GLAZES = rgb("#e8503c"), (rgb("#8c74d0"), rgb("#40a8b4"))
_STEEL = rgb("#8c86a4")
_QUIET = 0.23  # the most that a check differs from the road in red, green or blue


def _flagstones(road: Colour, line: Colour) -> Floats:
    """The joints are filled with the line's colour, which drifts over the stones here and there."""
    row = np.floor(4 * Y)
    across = 4 * X + 0.5 * row
    inside = np.minimum(from_whole(across), from_whole(4 * Y))
    light = 0.11 * (luck(across % 4, row) - 0.55) + 0.03 * (cloud(14, 14) - 0.5)
    joint = 0.012 + 0.16 * ease(0.4, 1.0, 0.7 * cloud(5, 4) + 0.3 * cloud(17, 15))
    stone = ease(0.0, 0.02, inside - joint)
    return over(shaded(road, light - 0.07 * ease(0.06, 0.0, inside - joint)), line, 0.8 * (1 - stone))


def _herringbone(road: Colour, line: Colour) -> Floats:
    a, b = 8 * (Y + X), 8 * (Y - X)
    step = (np.floor(a) - np.floor(b)) % 4
    leftward = step >= 2
    long, short = np.where(leftward, b % 1 + 3 - step, a % 1 + step), np.where(leftward, a % 1, b % 1)
    corner_a, corner_b = (
        np.rint(a - np.where(leftward, short, long)),
        np.rint(b - np.where(leftward, long, short)),
    )
    lot = luck((corner_a + corner_b) % 16, (corner_a - corner_b) % 16)
    inside = np.minimum(np.minimum(long, 2 - long), from_whole(short))
    light = 0.075 * (lot - 0.5) + 0.05 * (leftward - 0.6) + 0.05 * relief(ease(0.03, 0.16, inside))
    return over(shaded(road, light), line, 0.55 * ease(0.075, 0.035, inside) + 0.25 * (lot > 0.9))


def _setts(road: Colour, line: Colour) -> Floats:
    """Small stones, laid in overlapping fans with a pale rim to each."""
    radius, angle, fan = np.zeros((3, ROWS, COLUMNS))
    for back in (-1, 0, 1):
        row = np.floor(6 * Y) - back
        across = 2 * X + 0.5 * row
        x, y = across % 1 - 0.5, 2 * Y - row / 3
        here = np.hypot(x, y) < 0.6
        radius, angle = np.where(here, np.hypot(x, y), radius), np.where(here, np.arctan2(x, y), angle)
        fan = np.where(here, np.floor(across - row // 6 * 3) % 2 + 2 * (row % 6), fan)
    ring = np.floor(radius * 10)
    round_it = angle * (ring + 0.5) * 0.8 + 0.5 * ring
    stone = ease(0.02, 0.17, np.minimum(from_whole(radius * 10), from_whole(round_it)))
    light = 0.08 * (luck(round_it + 9 * ring, fan) - 0.5) - 0.11 * (1 - stone) + 0.045 * relief(stone)
    return shaded(over(road, line, 0.55 * (ring == 5)), light + 0.02 * (ring - 4))


def _tarmac(road: Colour, line: Colour) -> Floats:
    """Bleached by the sun, darker where wheels run, with cracks and grit."""
    plates = cells(3, x=X + 0.05 * cloud(13, 11), y=Y + 0.05 * cloud(11, 14))
    cracks = ease(0.014, 0.004, plates.inside) * ease(0.45, 0.6, cloud(4, 5))
    worn = wave(4 * X - 0.25) * (0.4 + cloud(8, 3))
    light = 0.04 * (cloud(6, 5) - 0.5) + 0.05 * (cloud(120, 80) - 0.5) - 0.018 * worn - 0.17 * cracks
    grit = specks(44)
    return over(shaded(road, light), line, 0.45 * ease(0.2, 0.08, grit.away) * (grit.luck < 0.35))


def _ripples(road: Colour, line: Colour) -> Floats:
    """Sand that the wind has combed: each ripple rises slowly to a pale crest, and drops."""
    phase = (6 * Y + 5 * X + 1.1 * cloud(4, 3) + 0.3 * cloud(9, 8)) % 1
    height = 0.45 + 0.55 * ease(0.2, 0.6, cloud(5, 6))
    lee = ease(0.66, 0.72, phase) * ease(1.05, 0.75, phase)
    sand = shaded(road, 0.025 * (cloud(110, 80) - 0.5) - 0.1 * lee * height)
    return over(sand, line, 0.5 * height * ease(0.2, 0.7, phase) * ease(0.72, 0.66, phase))


def _earth(road: Colour, line: Colour) -> Floats:
    """Pairs of cart ruts, with grass between them and pebbles."""
    across = from_whole(2 * X + 0.03 * wave(Y) + 0.05 * (cloud(4, 5) - 0.5))
    rut = ease(0.075, 0.05, np.abs(across - 0.24) + 0.03 * (cloud(30, 16) - 0.5))
    light = 0.04 * (cloud(7, 6) - 0.5) + 0.04 * (cloud(70, 7) - 0.5) - 0.085 * rut - 0.12 * relief(rut)
    grass = ease(0.54, 0.58, 0.5 * cloud(48, 36) + 0.45 * cloud(6, 7) + 0.35 - 4.5 * across)
    pebbles = specks(18)
    pebble = ease(0.0, 0.05, pebbles.inside - 0.4 * pebbles.luck) * (1 - rut)
    earth = over(shaded(road, light), _GRASS, 0.8 * grass)
    return shaded(over(earth, line, 0.5 * pebble), 0.1 * relief(pebble))


def _log_ends(road: Colour, line: Colour) -> Floats:
    """Slices of tree trunk, set in the ground, under a few fallen leaves."""
    logs = cells(4, jitter=0.6)
    # Round where there is room, and flattened against a close neighbour.
    inside = -np.logaddexp(-22 * logs.inside, -22 * (0.56 - logs.away)) / 22
    wood, bark = ease(0.05, 0.062, inside), ease(0.012, 0.024, inside)
    rings = ease(0.3, 0.9, wave((0.7 * logs.away - 0.3 * inside) * (8 + 4 * logs.luck)))
    light = wood * (0.07 * (logs.luck - 0.5) - 0.055 * rings) - 0.15 * (bark - wood) - 0.09 * (1 - bark)
    floor = over(shaded(road, light), line, 0.18 * wood * ease(0.13, 0.07, inside))
    leaves = specks(9)
    cos, sin = np.cos(leaves.luck * 90), np.sin(leaves.luck * 90)
    long, wide = leaves.x * cos + leaves.y * sin, leaves.y * cos - leaves.x * sin
    leaf = ease(0.0, 0.025, 0.13 - 2.2 * long**2 - np.abs(wide)) * (leaves.luck < 0.4)
    return over(floor, _LEAVES[(leaves.luck * 100).astype(int) % len(_LEAVES)], 0.85 * leaf)


def _groomed_snow(road: Colour, line: Colour) -> Floats:
    """Combed into ridges along the road, and crossed by the tracks of skis."""
    across = X + 0.006 * wave(Y)
    ridges = wave(24 * across) * (0.5 + 0.5 * ease(0.2, 0.6, cloud(6, 4)))
    skis = np.abs(from_whole(X + 0.11 * wave(Y) + 0.03 * wave(2 * Y + 0.2) - 0.25) - 0.022)
    groove = ease(0.012, 0.005, skis)
    snow = shaded(road, 0.04 * ridges * (1 - groove) - 0.09 * groove + 0.03 * (cloud(4, 3) - 0.5))
    return over(snow, line, 0.6 * ease(0.06, 0.02, from_whole(2 * across) + 0.05 * (cloud(26, 22) - 0.5)))


def _tread_plate(road: Colour, line: Colour) -> Floats:
    """Riveted plates, with raised lugs that lean one way and the other."""
    lean = np.where((np.floor(14 * X) + np.floor(14 * Y)) % 2, 1.0, -1.0)
    x, y = 14 * X % 1 - 0.5, (14 * Y % 1 - 0.5) * lean
    seam_x, seam_y = from_whole(2 * X), from_whole(2 * Y)
    inside = np.minimum(seam_x, seam_y)
    lug = ease(0.0, 0.1, 0.2 - 0.42 * (x + y) ** 2 - np.abs(x - y)) * (inside > 1 / 7)
    rivet = ease(0.028, 0.018, np.hypot(inside - 0.07, from_whole(7 * np.maximum(seam_x, seam_y) - 0.5) / 7))
    plate = 0.06 * ((np.floor(2 * X) + np.floor(2 * Y)) % 2 - 0.5) + 0.03 * (cloud(9, 4) - 0.5)
    light = plate + 0.09 * lug + 0.15 * relief(lug + rivet) - 0.06 * rivet - 0.2 * ease(0.018, 0.008, inside)
    return shaded(over(road, _quiet(road, line), 0.35 * ease(0.135, 0.125, inside)), light)


def _gingham(road: Colour, line: Colour) -> Floats:
    """Bands of thread, dyed red, each way, deepest where they cross."""
    warp, weft = ease(-0.06, 0.06, wave(2 * X)), ease(-0.06, 0.06, wave(2 * Y))
    twill = 0.1 * wave(32 * (X + Y)) * np.abs(warp - weft)
    threads = 0.012 * (wave(64 * X) + wave(64 * Y)) + 0.025 * (cloud(90, 4) + cloud(4, 70) - 1)
    dyed = 0.37 * (warp + weft) + 0.26 * warp * weft + twill
    return shaded(over(road, _quiet(road, np.multiply(line, _RED_DYE)), dyed), threads + 0.02)


def _harlequin(road: Colour, line: Colour) -> Floats:
    """Diamonds, of which every other one is glazed lilac or teal, with a stud where four meet."""
    a, b = 2 * (X + Y), 2 * (X - Y)
    tile = ease(0.008, 0.04, np.minimum(from_whole(a), from_whole(b)))
    stud = ease(0.1, 0.085, np.hypot(from_whole(a), from_whole(b)))
    glazes = np.array([_quiet(road, np.multiply(line, glaze)) for glaze in _GLAZES])
    checks = over(road, glazes[np.floor(a).astype(int) % 2], 0.85 * ((np.floor(a) + np.floor(b)) % 2))
    inlay = ease(0.022, 0.01, np.abs(np.minimum(from_whole(a), from_whole(b)) - 0.15))
    glazed = shaded(checks, 0.04 * relief(tile) - 0.08 * (1 - tile) + 0.035 * inlay)
    return shaded(over(glazed, (1.0, 0.98, 0.92), stud), 0.08 * relief(stud))


def _coaster_track(road: Colour, line: Colour) -> Floats:
    """Planks, with a steel rail to each side of the middle and darker sleepers between the two."""
    row, out = np.floor(8 * Y), from_whole(X)
    gap = ease(0.11, 0.05, from_whole(8 * Y))
    sleeper = (row % 2) * ease(0.205, 0.2, out)
    grain = wave(40 * Y + 2.2 * cloud(7, 16)) * cloud(9, 24)
    planks = shaded(road, 0.07 * (luck(row, 3) - 0.3) + 0.02 * grain - 0.13 * gap - 0.09 * sleeper)
    rail = np.abs(out - 0.16)
    steel = over(shaded(_STEEL, 0 * X), line, 0.7 * ease(0.005, 0.002, rail))
    return over(planks, steel, ease(0.014, 0.011, rail))


def _crazy_paving(road: Colour, line: Colour) -> Floats:
    """Stones of every shape, with moss creeping out of the joints."""
    stones = cells(5, jitter=0.9, x=X + 0.012 * cloud(15, 13), y=Y + 0.012 * cloud(13, 16))
    stone = ease(0.015, 0.07, stones.inside)
    light = (
        0.1 * (stones.luck - 0.55) + 0.04 * (cloud(22, 19) - 0.5) + 0.07 * relief(stone) - 0.08 * (1 - stone)
    )
    creep = 0.11 * ease(0.35, 0.95, cloud(5, 6)) + 0.06 * (cloud(56, 44) - 0.3)
    paving = over(shaded(road, light), _quiet(road, line), 0.3 * (stones.luck * 9 % 1 < 0.3) * stone)
    return over(
        paving, shaded(_MOSS, 0.1 * (cloud(64, 50) - 0.5)), 0.75 * ease(0.012, -0.006, stones.inside - creep)
    )


def _quiet(road: Colour, loud: Colour | Floats) -> Floats:
    """As near to a colour as a road can go without rivalling paint."""
    return mix(road, loud, _QUIET / max(_QUIET, *np.abs(np.subtract(loud, road))))


MATERIALS: dict[Material, Pattern] = {
    "flagstones": Pattern(_flagstones, slabs=4),
    "herringbone": Pattern(_herringbone, slabs=8),
    "setts": Pattern(_setts, slabs=2),
    "tarmac": Pattern(_tarmac),
    "ripples": Pattern(_ripples, slabs=6),
    "earth": Pattern(_earth, slabs=2),
    "log_ends": Pattern(_log_ends, slabs=4),
    "groomed_snow": Pattern(_groomed_snow, slabs=2),
    "tread_plate": Pattern(_tread_plate, slabs=2),
    "gingham": Pattern(_gingham, slabs=4),
    "harlequin": Pattern(_harlequin, slabs=2),
    "coaster_track": Pattern(_coaster_track),
    "crazy_paving": Pattern(_crazy_paving, slabs=5),
    "wafer": Pattern(wafer, slabs=4),
}
