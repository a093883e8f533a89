"""What dresses an arena: its pillars, the faces of its blocks, and the crowd round it.

A pillar has a radius of 1 as high as a kart or a camera goes, and the game scales it to the true one.
A facing is 4 m wide and high, and nearly flat, since karts scrape along it.
"""

from itertools import pairwise

import numpy as np

from art.props.crowd import KINDS, ROW_M, SEAT_M
from art.props.fair_kit import BRASS, BULB, CANVAS, CHERRY, MIDNIGHT, bulbs, ring, spangles, star, striped
from art.props.kit import (
    CREAM,
    DARK_WOOD,
    GLASS,
    GOLD,
    INK,
    LAMPLIGHT,
    PAINTS,
    RED,
    STONE,
    TEAL,
    WHITE,
    WOOD,
    block,
    finished,
    pane,
    panel,
    puff,
    strut,
    two_sided,
)
from art.props.works_kit import BRICK, NAVY, STEEL, TIN, disc, hazard_band
from art.shapes import Node, Shape, ellipsoid, join, lathe

SAND, WET_SAND, HOLLOW, SHELL = "#f6d494", "#dfae6c", "#9a6a44", "#fff0e6"
_SIDES = 12
_TO_A_FACE = np.cos(np.pi / _SIDES)  # from the middle of a pillar


def _round(profile: list[tuple[float, float]], colours: str | list[str]) -> Shape:
    """With a flat face toward each quarter."""
    return lathe(profile, colours, _SIDES, 40).turned(z=180 / _SIDES)


def _arch(x: float, z: float, width: float, height: float, colour: str, y: float) -> Shape:
    half = width / 2
    top = [(half * np.cos(a), height - half + half * np.sin(a)) for a in np.radians(np.linspace(0, 180, 7))]
    return panel([(-half, 0.0), (half, 0.0), *top], colour, y).moved(x=x, z=z)


def _pennant(foot: float) -> tuple[Shape, Node]:
    flag = two_sided(panel([(0.0, foot + 0.45), (0.9, foot + 0.68), (0.0, foot + 0.9)], WHITE))
    return strut((0, 0, foot - 0.2), (0, 0, foot + 0.95), 0.035, CREAM), Node("flag", flag)


def bell_tower() -> list[Node]:
    profile = [
        (1, -1),
        (1, 0.5),
        (0.94, 0.55),
        (0.94, 2.0),
        (0.94, 2.25),
        (0.94, 3.7),
        (1.12, 3.9),
        (1.12, 4.05),
    ]
    tower = _round([*profile, (0, 4.05)], [STONE, STONE, CREAM, TEAL, CREAM, WHITE, TEAL, WHITE])
    tower += _round([(0.8, 4.05), (0.8, 5.1)], CREAM)
    tower += _round([(0, 5.05), (1.15, 5.05), (0.5, 5.8), (0, 6.9)], BRICK)
    face = -0.94 * _TO_A_FACE - 0.01
    trim = _arch(0, 4.15, 0.4, 0.78, INK, -0.79) + _arch(0, 2.5, 0.44, 0.9, WHITE, face)
    trim += _arch(0, 0.8, 0.44, 0.9, WHITE, face).turned(z=30)
    glass = _arch(0, 2.58, 0.3, 0.75, GLASS, face - 0.01)
    glass += _arch(0, 0.88, 0.3, 0.75, GLASS, face - 0.01).turned(z=30)
    pole, flag = _pennant(6.8)
    return [*finished(0.4, body=tower + trim.ringed(4) + pole), Node("window", glass.ringed(4)), flag]


def sand_tower() -> list[Node]:
    """Three buckets of sand, each smaller than the one beneath."""
    profile = [(1.02, -1), (1, 0.3), (0.95, 0.34), (0.92, 1.7), (0.98, 1.75), (0.98, 1.9), (0.84, 1.95)]
    profile += [(0.78, 3.0), (0.98, 3.2), (0.98, 3.5), (0.5, 3.5), (0.42, 4.3), (0, 4.9)]
    colours = [WET_SAND, SAND, SAND, WET_SAND, SAND, SAND, SAND, WET_SAND, SAND, WET_SAND, SAND, WET_SAND]
    tower = _round(profile, colours) + block((0.46, 0.22, 0.34), SAND, 0, -0.84, 3.5).ringed(6)
    trim = _arch(0, 2.2, 0.3, 0.6, HOLLOW, -0.81) + _arch(0, 0.7, 0.34, 0.7, HOLLOW, -0.925).turned(z=30)
    trim += star(0.2, "#ff7a4c").moved(0, -0.93, 1.2).turned(z=-30)
    pole, flag = _pennant(4.85)
    return [*finished(0.4, body=tower + trim.ringed(4) + pole), flag]


def clock_tower() -> list[Node]:
    profile = [
        (1, -1),
        (1, 0.25),
        (1, 0.5),
        (0.92, 0.55),
        (0.92, 1.9),
        (1, 1.95),
        (1, 2.1),
        (0.92, 2.15),
        (0.92, 3.6),
    ]
    tower = _round(profile, [NAVY, GOLD, NAVY, BRICK, TIN, TIN, TIN, BRICK])
    tower += block((2.1, 2.1, 0.2), NAVY, z=3.55) + block((1.9, 1.9, 1.9), TEAL, z=3.7)
    tower += lathe([(0, 5.55), (1.6, 5.55), (0.35, 6.6), (0, 7.4)], NAVY, 4, 20).turned(z=45)
    hands = pane(0, 4.6, 0.1, 0.62, INK, -0.99) + pane(0.2, 4.6, 0.45, 0.11, INK, -0.99)
    rim = disc(0, 4.65, 0.88, GOLD, -0.96)
    return [
        *finished(0.4, body=tower + (rim + hands).ringed(4)),
        Node("glow", disc(0, 4.65, 0.75, "#fff6d0", -0.975).ringed(4)),
    ]


def king_pole() -> list[Node]:
    """A drum of a column, crowned with a little tent."""
    pole = striped([(0.96, 0.5), (0.96, 3.6)], _SIDES, CHERRY)
    pole += _round([(1, -1), (1, 0.4), (1, 0.55), (0.9, 0.55)], [MIDNIGHT, BRASS, BRASS])
    pole += _round([(0.9, 3.5), (1.2, 3.75), (1.2, 3.95)], [MIDNIGHT, BRASS])
    pole += striped([(1.2, 3.95), (0.45, 4.6), (0, 5.5)], _SIDES, "#2f62e0")
    lights = bulbs(ring(1.22, 3.85, _SIDES), 0.08) + star(0.42, BULB).moved(z=5.8)
    return [*finished(0.4, body=pole), Node("glow", lights)]


def great_trunk() -> list[Node]:
    trunk = _round([(1.04, -1), (1, 0.3), (0.86, 1.2), (0.8, 4.2), (1.1, 5.4)], [DARK_WOOD, *[WOOD] * 3])
    crown = puff((2.0, 2.0, 1.3), (0, 0, 6.7)) + puff((1.5, 1.5, 1.0), (1.3, 0, 5.9)).ringed(3)
    return finished(1.0, body=trunk + crown.coloured("#5cc83e"))


def pier() -> list[Node]:
    """It is stretched to reach a deck, so its top is flat."""
    profile = [(1, -1), (1, 0.7), (0.9, 0.8), (0.9, 1.1), (0.9, 4.2), (1, 4.4), (1, 5.0), (0, 5.0)]
    shaft = _round(profile, WHITE)
    middles = shaft.points[..., 2].mean(axis=1)
    tinted = (middles < 0.7) | (middles > 4.2)
    return finished(0.4, body=shaft.only(~tinted).coloured(CREAM), paint=shaft.only(tinted))


def shop_facing() -> list[Node]:
    trim = _arch(-1.1, 0, 1.4, 2.5, WHITE, -0.03) + pane(0.85, 0.6, 2.0, 1.7, WHITE, -0.03)
    trim += pane(0.85, 0.75, 0.08, 1.4, WHITE, -0.07) + pane(0.85, 0.35, 2.0, 0.3, "#4cb850", -0.08)
    awning = [pane(-0.15 + 0.4 * n, 2.2, 0.4, 0.75, WHITE, -0.09) for n in range(6)]
    awning = [it + disc(-0.15 + 0.4 * n, 2.2, 0.2, WHITE, -0.09) for n, it in enumerate(awning)]
    return [
        Node("body", trim + join(awning[1::2])),
        Node("paint", join(awning[::2]) + _arch(-1.1, 0, 1.1, 2.35, WHITE, -0.05)),
        Node("window", pane(0.85, 0.75, 1.7, 1.4, GLASS, -0.05)),
    ]


def sand_facing() -> list[Node]:
    """An arch scooped out with a spade, and shells pressed in beside it."""
    arch = _arch(0, 0.9, 1.5, 2.0, "#fbe4b4", -0.03) + _arch(0, 1.05, 1.1, 1.65, HOLLOW, -0.05)
    ribs = np.radians(np.linspace(10, 170, 6))
    shell = panel([(0.0, -0.12), *((0.36 * np.cos(a), 0.42 * np.sin(a)) for a in ribs)], SHELL, -0.05)
    starfish = star(0.45, WHITE).turned(y=20).moved(1.5, -0.06, 2.3)
    return [Node("body", arch + shell.moved(-1.5, 0, 1.9)), Node("paint", starfish)]


def works_facing() -> list[Node]:
    trim = pane(0, 0, 3.0, 2.75, NAVY, -0.03) + hazard_band(2.7, 0, 0.3, 9, -0.07)
    trim += join(pane(0, 0.7 + 0.42 * n, 2.7, 0.05, STEEL, -0.07) for n in range(5))
    lights = join(pane(x, 3.0, 0.8, 0.55, LAMPLIGHT, -0.05) for x in (-0.95, 0, 0.95))
    return [
        Node("body", trim + pane(0, 2.9, 3.0, 0.75, NAVY, -0.03)),
        Node("paint", pane(0, 0, 2.7, 2.6, WHITE, -0.05)),
        Node("window", lights.coloured(GLASS)),
    ]


def circus_facing() -> list[Node]:
    board = _arch(0, 0.2, 2.8, 3.4, BRASS, -0.03) + star(0.9, CANVAS).moved(0, -0.08, 1.9)
    lights = spangles([(x, -0.08, z) for x in (-1.7, 1.7) for z in (0.8, 1.8, 2.8)], 0.16)
    return [Node("body", board), Node("paint", _arch(0, 0.4, 2.4, 3.0, WHITE, -0.05)), Node("glow", lights)]


def _cut_out(random: np.random.Generator) -> Shape:
    """A flat spectator, for a crowd of hundreds."""
    kind, colour = KINDS[random.integers(len(KINDS))], PAINTS[random.integers(len(PAINTS))]
    head = [(0.48 * np.cos(a), 1.12 + 0.46 * np.sin(a)) for a in np.radians(np.arange(0, 360, 60))]
    figure = panel([(-0.45, -0.4), (0.45, -0.4), (0.28, 0.8), (-0.28, 0.8)], colour, 0.02) + panel(
        head, kind.fur
    )
    figure += panel(kind.ear[:3], kind.ear_fur, 0.01).paired()
    figure += panel([(0.12, 1.14), (0.26, 1.14), (0.19, 1.34)], INK, -0.02).paired()
    figure += panel([(-0.2, 1.02), (0, 0.8), (0.2, 1.02)], kind.muzzle, -0.02)
    figure += panel([(0.25, 0.35), (0.72, 1.25), (0.25, 0.7)], kind.fur, 0.03).paired()
    return figure.turned(x=-12)


def terrace() -> list[Node]:
    """Four rows of seven, which stand side by side round a ring."""
    random, width, rise = np.random.default_rng(11), 7.5 * SEAT_M, 1.25
    rows = [(ROW_M * (row - 2), 1.5 + rise * row) for row in range(4)]
    steps = join(block((width, ROW_M, z + 3.0), CREAM, 0, y, -3.0) for y, z in rows)
    crowd = join(_cut_out(random).moved(seat * SEAT_M, y, z + 0.25) for y, z in rows for seat in range(-3, 4))
    boards = block((width, 0.25, 3.0), WHITE, 0, rows[0][0] - 0.9, -1.1)
    boards += block((width, 0.25, 10.4), WHITE, 0, rows[-1][0] + 0.9, -3.0)
    diamonds = spangles([(x, rows[0][0] - 1.06, 1.2) for x in (-4, 0, 4)], 0.5, (CANVAS,))
    return [*finished(1.0, body=steps + diamonds, paint=boards), Node("crowd", crowd)]


def bucket_and_spade() -> list[Node]:
    """As tall as a house, since the castle's builder was a giant."""
    bucket = lathe([(3.0, -1), (4.0, 7), (4.4, 7), (4.4, 7.7), (3.8, 7.7)], WHITE, 14, 40)
    turns = np.radians(np.linspace(0, 180, 8))
    handle = join(
        strut(
            (4.3 * np.cos(a), 0, 7 + 4.3 * np.sin(a)), (4.3 * np.cos(b), 0, 7 + 4.3 * np.sin(b)), 0.22, CREAM
        )
        for a, b in pairwise(turns)
    )
    spade = (
        block((3.6, 0.4, 5.0), RED, z=-1) + block((0.8, 0.6, 8.0), RED, z=4) + block((3, 0.8, 0.9), RED, z=12)
    )
    body = handle + lathe([(3.9, 7.3), (0, 8.4)], SAND, 14) + spade.turned(y=14).moved(6.5, -1, 0)
    return finished(2.0, body=body + star(1.5, CREAM).turned(x=7).moved(0, -3.7, 3.8), paint=bucket)


def beach_ball() -> list[Node]:
    ball = ellipsoid(3.0, WHITE, 12, 8)
    x, y, _ = ball.points.mean(axis=1).T
    gore = np.floor(np.arctan2(y, x) / (np.pi / 3)).astype(int) % 6
    colours = (RED, WHITE, "#2f7de0", WHITE, GOLD, WHITE)
    ball = join(ball.only(gore == number).coloured(colour) for number, colour in enumerate(colours))
    return [Node("body", ball.turned(x=50, y=20).moved(z=2.7))]


PROPS = (
    *(bell_tower, sand_tower, clock_tower, king_pole, great_trunk, pier),
    *(shop_facing, sand_facing, works_facing, circus_facing),
    *(terrace, bucket_and_spade, beach_ball),
)
