"""The arenas' set pieces. Each stands on the origin, and nothing that looks solid reaches past its hub."""

from dataclasses import replace

import numpy as np

from art.mesh import unit
from art.props.kit import panel, two_sided
from art.set_pieces.kit import (
    BEAM_M,
    CREAM,
    INK,
    RED,
    SLATE,
    STEEL,
    TEAL,
    VIOLET,
    WHITE,
    YELLOW,
    drum,
    eye,
    kit,
    pole,
    striped,
    striped_ring,
)
from art.shapes import Node, Shape, box, capsule, ellipsoid, hull, join, lathe, torus
from art.toybox import TINT, drips
from racer.sim.arena_pieces import wiper as wiping
from racer.track.arena.design import Fountain, Roundabout, Wiper

_STONE, _DARK_STONE, _BRASS, _GLASS = "#f6e8d0", "#cfae94", "#ffb428", "#d8f2ff"
_CORAL, _SEA = "#ff7a5c", "#1a9be0"
_PALE_RED, _PALE_TEAL = "#f3c9c0", "#bfe3e2"


def _bulb(radius: float) -> Shape:
    return ellipsoid(radius, WHITE, 5, 3)


def fountain() -> list[Node]:
    """A basin, a bowl and a glass tank. `paint_level` is a metre tall, and stands in the tank."""
    rim = Fountain().hub_m
    wall = [(rim, -0.6), (rim, 0.35), (rim - 0.2, 0.45), (rim - 0.2, 1.3), (rim, 1.4), (rim, 1.62)]
    basin = lathe(wall, [_DARK_STONE, _DARK_STONE, _STONE, _STONE, _STONE], 16, 40)
    stem = [(1.3, 1.5), (0.8, 2.2), (0.9, 2.8), (2.2, 3.3), (2.6, 3.6), (2.6, 4.3)]
    bowl = lathe(stem, [_STONE, _STONE, _DARK_STONE, _STONE, _STONE], 16, 50)
    fin = ellipsoid((0.1, 0.2, 0.42), _CORAL, 5, 3).moved(z=0.35)
    fish = join(
        [
            ellipsoid((0.8, 0.45, 0.52), TEAL, 8, 5).graded("#a8f0e6", 0.0, -0.5),
            torus(0.17, 0.1, _CORAL, 6, 4).aimed((1, 0, 0)).moved(x=0.8),
            *(eye(0.19, (0.36, 0.3 * side, 0.18), (0.5, side, 0.2)) for side in (-1, 1)),
            *(fin.turned(35 * side, -25).moved(x=-0.68) for side in (-1, 1)),
        ]
    )
    ribs = pole((1.72, 0, 4.4), (1.72, 0, 8.6), 0.1, _BRASS, 4).ringed(6)
    dome = [
        (1.5, 8.5),
        (2.0, 8.55),
        (2.0, 8.95),
        (1.5, 9.5),
        (0.6, 9.95),
        (0.42, 10.5),
        (0.85, 11.1),
        (0, 10.9),
    ]
    cap = lathe(dome, [_BRASS, _BRASS, TEAL, TEAL, _BRASS, _BRASS, INK], 12, 50)
    glass = lathe([(1.5, 4.3), (1.5, 8.6)], _GLASS, 12) + torus(1.7, 0.2, _BRASS, 12, 4).moved(z=4.55)
    runs = [0.25, 0.02, 0.36, 0.1] * 8
    pool = lathe([(rim, 1.5), (rim + 0.05, 1.66), (rim - 0.3, 1.8), (0.9, 1.9)], TINT, 16, 80)
    brim = lathe([(2.6, 4.2), (2.66, 4.36), (2.3, 4.5), (1.4, 4.52)], TINT, 16, 80)
    overflow = drips(rim - 0.19, 1.4, [2 * run for run in runs], [TINT]) + drips(2.61, 4.25, runs, [TINT])
    return kit(
        stone=basin + bowl + fish.turned(y=-22).moved(2.1, 0, 2.35).ringed(4).turned(z=45),
        paint=pool + brim + overflow + lathe([(rim + 0.01, 1.38), (rim + 0.01, 1.6)], TINT, 16),
        tank=glass + ribs + cap,
        paint_level=lathe([(1.6, 0), (1.6, 1), (1.45, 1)], TINT, 12, 50),
        paint_blob=lathe([(0, -1), (0.7, -0.7), (1, 0), (0.72, 0.8), (0.25, 1.6), (0, 2.2)], TINT, 8, 100),
    )


def wiper() -> list[Node]:
    """The hand points along +X and sweeps toward -Y. `blade` is a length of it; `tip` ends at 0."""
    hub, half, high = Wiper().hub_m, wiping.HALF_WIDTH_M, wiping.HEIGHT_M
    base = lathe([(hub - 0.3, 0), (hub - 0.3, 1.3), (2.0, 1.9), (1.7, 4.2)], [SLATE, _BRASS, TEAL], 12, 40)
    case = drum(2.5, 3.0, RED, 16).turned(x=90)
    marks = box((0.16, 0.36, 0.04), INK).moved(y=1.62).ringed(12)
    face = lathe([(2.2, 0), (2.05, 0.12), (1.95, 0.04), (0, 0.04)], [_BRASS, _BRASS, CREAM], 16, 30)
    dial = (face + marks.moved(z=0.06)).turned(x=90).moved(y=-1.5)
    bell = lathe(
        [(0, 0), (1.15, 0), (1.05, 0.45), (0.6, 0.85), (0.14, 1.0), (0.18, 1.3), (0, 1.35)], _BRASS, 10
    )
    clock = case + dial + dial.turned(z=180) + bell.moved(z=2.45).turned(y=32).paired()
    needle = panel([(-0.16, -0.35), (0.16, -0.35), (0.05, 1.6), (-0.05, 1.6)], RED, -1.62)
    tooth = box((0.5, 0.62, 0.4), _BRASS).moved(hub - 0.28, 0, 0.7)
    section = [
        (-half + 0.25, 0.1),
        (-half + 0.25, high),
        (half - 0.12, high),
        (half, high - 0.14),
        (half, 0.1),
    ]
    bar = hull([(x * BEAM_M / 2, y, z) for x in (-1, 1) for y, z in section], YELLOW)
    lip = [(-half - 0.12, 0.0), (-half + 0.25, high - 0.08), (-half + 0.3, 0.0)]
    rubber = hull([(x * BEAM_M / 2, y, z) for x in (-1, 1) for y, z in lip], RED)
    point = [(0, 0), (-2.6, 1.0), (-2.6, -1.0), (-3.3, 0.4), (-3.3, -0.4)]
    spade = hull([(x, y, z) for x, y in point for z in (0.12, high + 0.03)], _BRASS)
    return kit(
        base=base,
        clock=clock,
        needle=needle + needle.scaled(1, -1, 1),
        cog=striped_ring([(hub, 0), (hub, 0.5), (hub - 0.35, 0.52)]) + tooth.ringed(12),
        blade=striped(bar, (1, 1, 0), BEAM_M / 4) + rubber,
        tip=spade + drum(0.4, 0.14, RED, 8).moved(-2.2, 0, high + 0.06),
        lit_bulb=_bulb(0.2).moved(z=high),
    )


def tide() -> list[Node]:
    """Ducks that float on it, and the flags, shells and starfish that stand along its line."""
    body = ellipsoid((0.55, 0.72, 0.42), YELLOW, 8, 5).moved(z=0.15)
    head = ellipsoid(0.36, YELLOW, 8, 5).moved(0, 0.4, 0.75)
    tail = capsule((0, -0.45, 0.3), (0, -0.78, 0.58), 0.2, YELLOW, 5, end_radius=0.06)
    beak = ellipsoid((0.2, 0.2, 0.07), "#ff6a00", 6, 3).moved(0, 0.76, 0.68)
    eyes = ellipsoid(0.06, INK, 4, 3).moved(0.22, 0.65, 0.85).paired()
    arm = hull([(0, 0.75, 0.03), (-0.2, 0.12, 0), (0.2, 0.12, 0), (0, 0, 0.2), (0, 0, 0)], "#ff9466")
    rib = hull([(0, -0.4, 0), (-0.13, 0.42, 0), (0.13, 0.42, 0), (0, 0.3, 0.17)], "#fff0e6")
    scallop = join(rib.moved(y=0.4).turned(z=angle) for angle in (-34, -17, 0, 17, 34)).moved(y=-0.4)
    pennant = two_sided(panel([(0, 0.95), (1.05, 1.3), (0, 1.65)], _SEA))
    crests = pennant.painted(WHITE, lambda p: p[..., 0] - 0.62)
    return kit(
        duck=body + head + tail + beak + eyes,
        starfish=arm.ringed(5),
        shell=scallop,
        flag=pole((0, 0, -0.2), (0, 0, 1.7), 0.05, WHITE, 4) + crests,
        lit_bulb=_bulb(0.17).moved(z=1.82),
    )


def trampoline() -> list[Node]:
    """A metre in radius. The mat is a dome a metre high, which the game flattens."""
    pad = lathe([(1.06, 0), (1.03, 0.16), (0.96, 0.22), (0.88, 0.16), (0.86, 0.03)], RED, 24, 100)
    x, y, _ = pad.points.mean(axis=1).T
    is_violet = np.floor(np.arctan2(x, y) / (2 * np.pi) * 12) % 2 == 1
    gap = lathe([(0.87, 0.05), (0.7, 0.05)], INK, 24)
    springs = box((0.035, 0.15, 0.05), STEEL).moved(0, 0.8, 0.1).ringed(24)
    radii = np.linspace(0.75, 0, 7)
    mat = lathe([(r, np.cos(r / 0.75 * np.pi / 2)) for r in radii], [TEAL, TEAL, WHITE, TEAL, WHITE, RED], 24)
    mat = replace(mat, normals=unit(mat.normals * (0.1, 0.1, 1)))  # as they should be once it is flattened
    return kit(frame=pad.only(~is_violet) + pad.only(is_violet).coloured(VIOLET) + gap + springs, mat=mat)


def roundabout() -> list[Node]:
    """The disc is a metre in radius, with arrows that go anticlockwise. The post is a metre tall."""
    hub, sides = Roundabout().hub_m, 48

    def by_turns(shape: Shape, colours: list[str], stripes: int) -> Shape:
        x, y, _ = shape.points.mean(axis=1).T
        stripe = np.floor(np.arctan2(x, y) / (2 * np.pi) * stripes) % len(colours)
        return join(shape.only(stripe == n).coloured(colour) for n, colour in enumerate(colours))

    boards = by_turns(lathe([(0.92, 0), (0, 0)], CREAM, sides), [CREAM, _PALE_RED, CREAM, _PALE_TEAL], 16)
    edge = by_turns(lathe([(1, 0), (0.94, 0)], RED, sides), [RED, WHITE], sides)
    barb = Shape.from_faces(
        [(0, 0.07, 0), (0, 0.015, 0), (0.1, -0.06, 0), (0.1, -0.005, 0)], [(0, 1, 2), (0, 2, 3)], VIOLET
    )
    arrows = barb.paired().moved(0.72, 0, 0.02).ringed(8) + barb.paired().scaled(0.7).moved(
        0.42, 0, 0.02
    ).ringed(4)
    plinth = lathe([(hub, 0), (hub, 0.9), (hub - 0.25, 1.1), (hub - 0.5, 1.1)], [RED, _BRASS, _BRASS], 16, 40)
    rings = [(hub - 0.45, z) for z in np.linspace(0, 1, 5)]
    post = by_turns(lathe(rings, WHITE, 16), [WHITE, TEAL], 16)
    twisted = post.warped(lambda p: _twisted(p, 1.6))
    underside = by_turns(lathe([(hub - 0.5, -1.3), (2.6, -0.55), (4.6, -0.25)], RED, 16), [CREAM, RED], 16)
    roof = by_turns(lathe([(4.6, -0.25), (4.6, -0.02), (0, 0)], RED, 16), [RED, CREAM], 16)
    flounce = drips(4.6, -0.2, [0.02] * 32, [_BRASS, TEAL])
    return kit(
        disc=boards + edge + lathe([(0.94, 0), (0.92, 0)], _BRASS, sides) + arrows,
        plinth=plinth,
        post=twisted,
        canopy=underside + roof + flounce,
        lit_bulb=_bulb(0.17),
    )


def _twisted(points: np.ndarray, radians_a_metre: float) -> np.ndarray:
    turned = (points[..., 0] + 1j * points[..., 1]) * np.exp(1j * radians_a_metre * points[..., 2])
    return np.stack([turned.real, turned.imag, points[..., 2]], axis=-1)


MODELS = (fountain, wiper, tide, trampoline, roundabout)
