"""What there is to eat at the picnic."""

import numpy as np

from art.mesh import Colour
from art.props.kit import CREAM, INK, RED, WHITE, finished, puff, strut, two_sided
from art.props.picnic_kit import BISCUIT, JAM, LEAF, LEMON, plate, spot, spots
from art.shapes import Node, Shape, ellipsoid, hull, join, lathe, loft, rounded_box

_SPONGE, _CRUST, _BREAD = "#ffd878", "#d9903e", "#fff3d4"
_FLESH, _PITH, _RIND = "#ff4f58", "#eaf8c4", "#2c9c48"


def _layers(outline: list[tuple[float, float]], layers: list[tuple[float, float, str]], top: Colour) -> Shape:
    """An anticlockwise outline, piled up from Z = 0 in layers of (thickness, scale, colour)."""
    rings, colours, z = [], [], 0.0
    for thickness, scale, colour in [*layers, (0.0, 0.0, top)]:
        rings += [[(x * scale, y * scale, height) for x, y in outline] for height in (z, z + thickness)]
        colours += [colour, colour]
        z += thickness
    return loft(rings, colours[1:], 35)


def _berry() -> Shape:
    """On its shoulders, point up, 3.6 m high."""
    flesh = lathe([(0, 0), (1.3, 0.25), (1.7, 1.2), (1.3, 2.4), (0.55, 3.35), (0, 3.6)], "#f52a3a", 8, 100)
    pips = spots(0.13, "#ffe98a", 1.53, 1.8, 0.33, 8, 3) + spots(0.12, "#ffe98a", 0.97, 2.85, 0.8, 4, 3)
    return (
        flesh.graded("#ff6a48", 1.6, -0.3) + pips + spots(0.13, "#ffe98a", 1.55, 0.8, -0.4, 4, 3).turned(z=45)
    )


def strawberry() -> list[Node]:
    sepal = Shape.from_faces(
        [(0, 0, -0.15), (0.5, 0.9, -0.15), (0, 1.9, 0.15), (-0.5, 0.9, -0.15)], [(0, 1, 2), (0, 2, 3)], LEAF
    )
    stalk = strut((0, 0, 0), (0.2, 0, -1.1), 0.15, LEAF)
    berry = _berry() + two_sided(sepal).ringed(5) + stalk
    return [Node("body", berry.moved(z=-1.6).scaled(1, 1, 1.25).turned(x=152).moved(z=1.9))]


def sandwiches() -> list[Node]:
    """Two halves on a plate, pinned with a cocktail stick and an olive."""
    outline = [(-5.8, -2.6), (5.8, -2.6), (5.9, -2.0), (0.4, 4.2), (-0.4, 4.2), (-5.9, -2.0)]
    filling = [(0.35, 1.1, "#62d040"), (0.45, 0.96, RED), (0.35, 1.04, "#ffc928"), (0.3, 1.08, "#62d040")]
    half = _layers(outline, [(1.1, 1.0, _BREAD), *filling, (1.1, 1.0, _BREAD), (0.0, 0.92, _CRUST)], _BREAD)
    on_the_crust = (half.normals[..., 1].mean(axis=1) > 0.2) & (half.colours[:, 0, 2] > 0.5)
    half = half.only(~on_the_crust) + half.only(on_the_crust).coloured(_CRUST)
    pile = half.turned(z=-14).moved(z=0.6) + half.turned(x=7, z=24).moved(0, 0.3, 4.4)
    stick = strut((0, 0, 7), (0.4, 0, 12.2), 0.14, BISCUIT) + puff(
        (0.9, 0.9, 1.15), (0.3, 0, 10.4), "#8fb030", 6
    )
    return finished(1.0, body=plate(7.4, "#4f9fe8") + pile + stick)


def cake_slice() -> list[Node]:
    """The icing is tinted."""
    outline = [(-6.0, -1.6), (4.6, -3.4), (5.5, -0.9), (5.2, 1.7), (3.8, 3.8)]
    filling = [(0.6, 1.02, JAM), (0.7, 1.04, WHITE)]
    sponge = (1.6, 1.0, _SPONGE)
    cake = _layers(outline, [sponge, *filling, sponge, *filling, sponge], _SPONGE).moved(z=0.5)
    icing = _layers(outline, [(0.9, 1.06, WHITE), (0.25, 0.98, WHITE)], WHITE).moved(z=7.7)
    cream = lathe([(1.3, 0), (1.5, 0.5), (0.8, 1.2), (0, 1.5)], WHITE, 6, 100).moved(2.6, -0.3, 8.8)
    cherry = puff(1.15, (2.6, -0.3, 10.9), JAM, 8, 5) + strut(
        (2.6, -0.3, 11.8), (3.4, -0.3, 13.6), 0.1, LEAF, 3
    )
    return finished(1.0, paint=icing, body=plate(7.2, "#35c0b8") + cake + cream + cherry)


def cupcake() -> list[Node]:
    """The icing is tinted."""
    case = lathe([(1.7, -1.5), (2.9, 3)], WHITE, 16, 10)
    pleat = np.arange(len(case)) // 2 % 2 == 0
    case = case.only(pleat) + case.only(~pleat).coloured("#58c4e8")
    top = lathe([(2.8, 2.9), (3.1, 3.4), (2.4, 3.9)], _CRUST, 8, 100)
    swirl = [(2.5, 3.6), (2.9, 4.3), (2.0, 4.9), (2.1, 5.5), (1.1, 6.0), (1.1, 6.5), (0, 7)]
    return finished(0.8, paint=lathe(swirl, WHITE, 8, 100), body=case + top + puff(0.7, (0, 0, 7.3), JAM, 6))


def melon_slice() -> list[Node]:
    """It stands on its rind, showing its pips to the road."""
    # Half of a wheel that is thickest at its rim, with the cut closed.
    face = [(0, 0.4), (5.7, 1.3), (6.4, 1.4), (7.0, 1.45)]
    profile = [(reach, -half) for reach, half in face] + face[::-1]
    wheel = lathe(profile, [_FLESH, _PITH, _RIND, _RIND, _RIND, _PITH, _FLESH], 16, 40).turned(x=90)
    cut = loft([[(reach, -half, 0), (reach, half, 0)] for reach, half in face], [_FLESH, _PITH, _RIND], 0)
    slice_ = wheel.only(wheel.points[..., 2].mean(axis=1) < 0) + cut.paired()
    pips = join(
        spot(0.24, INK, (0, 0, 0), (0, -1, 0.15), 5)
        .scaled(1, 1, 1.7)
        .moved(0, -0.47 - 0.158 * reach, -reach)
        .turned(y=angle)
        for reach, angles in ((4.4, (-54, -27, 0, 27, 54)), (2.7, (-36, 0, 36)))
        for angle in angles
    )
    return [Node("body", (slice_ + pips + pips.turned(z=180)).turned(y=12).moved(z=6.0))]


def jam_biscuit() -> list[Node]:
    """On its edge in a dollop of cream, with a heart of jam toward the road."""
    turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    reach = np.resize([2.0, 1.82], len(turn))
    outline = list(zip(reach * np.cos(turn), reach * np.sin(turn), strict=True))
    biscuit = _layers(outline, [(0.6, 1.0, _CRUST)], "#ffd684")
    back = Shape.from_faces(
        [(0, 0, 0), *((x, y, 0) for x, y in outline)],
        [(0, (n + 1) % 20 + 1, n + 1) for n in range(20)],
        BISCUIT,
    )
    half_heart = [(0, -0.95), (0.95, 0.1), (0.9, 0.62), (0.45, 0.85), (0, 0.45)]
    heart = Shape.from_faces(
        [(x, y, 0.66) for x, y in half_heart], [(0, 1, 4), (1, 2, 4), (2, 3, 4)], JAM
    ).paired()
    cream = lathe([(1.9, -2.4), (1.3, 0.1), (0, 0.5)], CREAM, 6, 100)
    return [Node("body", (biscuit + back + heart).turned(x=76).moved(z=1.8) + cream)]


def sugar_lumps() -> list[Node]:
    lump = rounded_box((2, 2, 2), 0.18, WHITE)
    heap = (
        lump.moved(-1.15, 0, 0.6) + lump.turned(z=25).moved(1.25, 0.2, 0.6) + lump.turned(z=55).moved(z=2.6)
    )
    return finished(0.8, body=heap)


def crumbs() -> list[Node]:
    crumb = hull(np.random.default_rng(6).normal(size=(8, 3)) * 0.36, WHITE, 20).graded("#c9a488", 0.4, -0.3)
    return [Node("paint", crumb.moved(z=0.2) + crumb.scaled(0.55).turned(z=100).moved(1.0, 0.3, 0.05))]


def lemon_slice() -> list[Node]:
    """It floats, with a cocktail parasol for a sail."""
    rind = lathe([(3.2, -0.4), (3.2, 0.5), (2.85, 0.5), (0, 0.5)], ["#ffc814", "#ffc814", CREAM], 12, 40)
    segment = Shape.from_faces([(0, 0.35, 0.58), (0.85, 2.45, 0.58), (-0.85, 2.45, 0.58)], [(0, 1, 2)], LEMON)
    shade = two_sided(lathe([(2.1, 3.4), (0, 4.5)], WHITE, 8, 10))
    parasol = (shade, strut((0, 0, 0), (0, 0, 4.8), 0.08, BISCUIT, 3))
    shade, stick = (part.turned(y=14) for part in parasol)
    return [Node("body", rind + segment.ringed(8) + stick), Node("paint", shade)]


def whole_orange(radius: float) -> Shape:
    peel = ellipsoid(radius, "#ff9a1a", 10, 6).graded("#f26a14", radius / 2, -radius)
    return peel + spot(radius / 4, LEAF, (0, 0, radius * 0.98), (0, 0, 1), 5)


PROPS = (
    *(strawberry, sandwiches, cake_slice, cupcake, melon_slice),
    *(jam_biscuit, sugar_lumps, crumbs, lemon_slice),
)
