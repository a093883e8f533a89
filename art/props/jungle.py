"""The jungle's ruins, what spans its roads, and its landmarks."""

import numpy as np

from art.props.jungle_lagoon import LAGOON
from art.props.jungle_leaves import creeper, crown, dyed, frond, heart, spiral, sunlit
from art.props.jungle_plants import BARK, DARK_BARK, DEEP_LEAF, LEAF, LIME, PLANTS, bloom, buttresses, pistil
from art.props.kit import CREAM, GOLD, INK, LAMPLIGHT, RED, TEAL, block, finished, pane, puff, strut
from art.shapes import Node, Shape, ellipsoid, hull, join, lathe, torus, tube

_SANDSTONE, _OCHRE, _CLAY, _MOSS, _JADE = "#f2cf94", "#e0a468", "#d4623c", "#6fae4a", "#4fd0b0"
_FUR = "#a8603a"


def _tier(half: float, top_half: float, z: float, height: float, colour: str) -> Shape:
    """Square in plan, with a top and no underside."""
    profile = [(half * 2**0.5, z), (top_half * 2**0.5, z + height), (0, z + height)]
    return lathe(profile, colour, 4, 20).turned(z=45)


def _disc(radius: float, colour: str, x: float, y: float, z: float) -> Shape:
    """A low boss that faces -Y."""
    return lathe([(radius, 0), (0, radius * 0.3)], colour, 8).turned(x=90).moved(x, y, z)


def _monkey_head(fur: str, face: str, eyes: str) -> Shape:
    """With a radius of 1 about its middle."""
    head = ellipsoid((1.05, 0.9, 0.95), fur, 8, 5) + ellipsoid((0.66, 0.5, 0.42), face, 8, 4).moved(
        0, -0.6, -0.36
    )
    ear = ellipsoid((0.42, 0.2, 0.46), fur, 6, 3).moved(1.2, 0, 0.1) + _disc(0.26, face, 1.24, -0.19, 0.1)
    eye = _disc(0.38, face, 0.33, -0.85, 0.25) + _disc(0.19, eyes, 0.33, -0.96, 0.25)
    grin = tube(
        [(-0.42, -0.98, -0.34), (-0.18, -1.07, -0.5), (0.18, -1.07, -0.5), (0.42, -0.98, -0.34)], 0.05, INK, 3
    )
    return head + (ear + eye).paired() + grin


def _plinth(half: float, height: float) -> Shape:
    base = _tier(half, half * 0.88, -3, 3 + height, _OCHRE).graded(_MOSS, height, -1.5)
    return base + block((half * 2, half * 2, 0.4), _CLAY, z=height)


def monkey_idol() -> list[Node]:
    body = puff((1.25, 1.05, 1.4), (0, 0, 3.0), _SANDSTONE, 6)
    arms = tube([(1, 0, 3.7), (1.55, -0.5, 2.9), (0.5, -1.1, 2.7)], 0.34, _SANDSTONE, 4).paired()
    head = _monkey_head(_SANDSTONE, CREAM, TEAL).scaled(1.45).moved(z=5.2)
    hat = lathe([(0.8, 6.3), (1.1, 7.2), (0, 6.9)], GOLD, 6, 30)
    fruit = puff(0.55, (0, -1.2, 2.9), RED, 5, 3)
    return finished(0.8, body=_plinth(1.7, 1.5) + body + arms + head + hat + fruit)


def frog_idol() -> list[Node]:
    body = ellipsoid((1.9, 1.6, 1.5), _JADE, 8, 5).moved(z=3.2).graded("#2a9088", 4, 1.8)
    eye = ellipsoid(0.7, _JADE, 6, 4).moved(1, -0.6, 4.6) + _disc(0.48, GOLD, 1, -1.24, 4.65)
    eye += _disc(0.25, INK, 1, -1.36, 4.65)
    legs = puff((0.7, 1.1, 0.8), (1.7, 0.1, 2.4), _JADE, 5, 3) + strut(
        (1, -1.1, 2.9), (1.1, -1.5, 1.9), 0.32, _JADE
    )
    grin = tube([(-1.35, -1.1, 3.7), (-0.6, -1.47, 3.3), (0.6, -1.47, 3.3), (1.35, -1.1, 3.7)], 0.11, INK, 3)
    return finished(0.8, body=_plinth(1.9, 1.5) + body + (eye + legs).paired() + grin)


def _pillar(courses: int) -> Shape:
    """Of blocks 1.5 m high, which roots have pushed out of true."""
    colours = (_OCHRE, _SANDSTONE, "#dcb888", _SANDSTONE)
    stones = join(
        _tier(0.95, 0.88, n * 1.5, 1.5, colours[n % 4]).turned(z=7 * np.sin(n * 2.4)) for n in range(courses)
    )
    return (_tier(1.2, 1.05, -4, 4.6, _OCHRE) + stones).graded(_MOSS, 2.5, -1.5)


def broken_pillar() -> list[Node]:
    tuft = sunlit(spiral([frond(2, 0.45, rise, 90, 4) for rise in np.linspace(75, 35, 5)])).moved(z=6)
    leaves = dyed(tuft + creeper((0.3, -1.1, 6), 3.6), LEAF)
    return [Node("body", (_pillar(4) + leaves).turned(y=6).scaled(0.8))]


def _torch_pole() -> Shape:
    return lathe([(0.22, -1.2), (0.13, 3.7), (0.5, 4.3), (0, 4.3)], ["#c9b04e", _CLAY, INK], 5, 50)


def _flame() -> Shape:
    return lathe([(0.15, 4.3), (0.38, 4.7), (0, 5.6)], LAMPLIGHT, 5).graded("#ff6a20", 4.5, 5.6)


def torch() -> list[Node]:
    return [Node("body", _torch_pole()), Node("flame", _flame())]


def ruined_arch() -> list[Node]:
    steps = block((4.2, 2.2, 1.2), _OCHRE, 9.3, z=7.5) + block((6.6, 2.0, 1.1), _SANDSTONE, 8.4, z=8.7)
    lintel = block((21, 2.4, 1.0), _CLAY, z=9.8) + block((13, 2.0, 1.2), _SANDSTONE, -2.5, z=10.8)
    studs = join(pane(x, 10.05, 0.9, 0.5, _JADE, -1.26) for x in (3.5, 5.5, 7.5, 9.5))
    stone = (_pillar(5).moved(10) + steps + studs).paired() + lintel
    stone += _monkey_head(_SANDSTONE, CREAM, TEAL).scaled(1.9).moved(0, -0.9, 10.9)
    leaves = crown(3.2, 2.2, (8, 0, 10.9), 10) + crown(2.4, 1.8, (-7.5, 0, 12), 8)
    hanging = ((-9.8, 6.0), (-6.2, 3.2), (4.4, 3.4), (7, 2.6), (10.2, 7.0))
    leaves += join(creeper((x, -1.4, 10.8), length, 1.1) for x, length in hanging)
    return [Node("body", stone), Node("paint", leaves)]


def _toucan() -> Shape:
    bird = puff((0.5, 0.45, 0.8), (0, 0, 0.7), INK, 5, 3) + puff(0.45, (0.1, -0.1, 1.45), CREAM, 5, 3)
    beak = tube([(0.35, -0.1, 1.5), (1.1, -0.1, 1.5), (1.7, -0.1, 1.2)], [0.3, 0.26, 0], [GOLD, RED], 4)
    return bird + beak + _disc(0.1, INK, 0.15, -0.55, 1.55)


def vine_bough() -> list[Node]:
    """A tree that has leaned across the road, and rooted again on the other side."""
    path = [
        (-10.2, 0, -4),
        (-10, 0, 4),
        (-8.2, 0, 8.6),
        (-3, 0.4, 10.8),
        (4, -0.3, 10.6),
        (9, 0, 8.6),
        (10, 0, 3),
        (10, 0, -4),
    ]
    wood = tube(path, [1.4, 1.0, 0.95, 0.8, 0.65, 0.55, 0.5, 0.8], BARK, 5).graded(DARK_BARK, 3, 12)
    wood = wood.graded(_MOSS, 2.5, -2) + strut((-9.2, 0, 6.5), (-10.5, 0, 12), 0.5, DARK_BARK)
    swag = tube([(-7, -0.7, 9.6), (-4, -0.9, 7.8), (-1, -0.9, 7.6), (2.5, -0.8, 10.4)], 0.13, DEEP_LEAF, 3)
    crowns = (
        (4.6, 3.2, (-9, 0, 11)),
        (5.4, 3.6, (-2, 2.6, 11.2)),
        (4.4, 3.0, (3, -2, 12)),
        (4.6, 3.0, (8.4, 0.6, 10.2)),
    )
    leaves = join(crown(*each, leaves=12) for each in crowns)
    hanging = ((-6, 10.0), (-2.4, 10.6), (1, 10.6), (3.6, 10.2), (6.4, 9.8))
    leaves += join(creeper((x, -0.9, z), z - 7.1 - n % 2, 1.1) for n, (x, z) in enumerate(hanging))
    climber = spiral([heart(1.3, -45).moved(0, 0.6, z) for z in np.linspace(6.2, 8.6, 3)])
    leaves += sunlit(climber).moved(9.3)
    flower = (bloom(1.1, "#ff5a4a") + pistil(1.1)).turned(x=105).moved(-7.6, -1.1, 8.8)
    return [Node("body", wood + swag + flower), Node("paint", leaves)]


def leaning_palms() -> list[Node]:
    """A pair, whose fronds meet over the road."""
    path = [(10.2, 0, -4), (10, 0, 2), (9.2, 0, 6), (7.4, 0, 9.4), (4.8, 0, 11.6)]
    trunk = tube(path, [0.7, 0.5, 0.42, 0.36, 0.34], [DARK_BARK, BARK] * 2, 5)
    fronds = sunlit(spiral([frond(6.2, 1.05, rise, 75, 6) for rise in np.linspace(62, 8, 9)])).moved(
        *path[-1]
    )
    bird = _toucan().scaled(-1, 1, 1).moved(8.4, -0.4, 8)
    return [
        Node("body", trunk + trunk.scaled(-1, 1, 1.12) + bird),
        Node("paint", fronds + fronds.turned(z=180).moved(z=1.4)),
    ]


def temple() -> list[Node]:
    """A stepped pyramid under a great carved monkey, behind whose head a golden sun goes round."""
    stone = _tier(15, 14.5, -5, 5, _OCHRE)
    for n in range(4):
        half, z = 14.2 - 2.25 * n, 4.0 * n
        stone += _tier(half, half - 0.7, z, 3.2, _SANDSTONE).graded(_OCHRE, z + 3, z)
        stone += block((2 * half - 0.6, 2 * half - 0.6, 0.8), _CLAY, z=z + 3.2)
        niches = join(pane(x, z + 0.9, 1.1, 1.5, TEAL, 0.1 - half) for x in np.arange(1.6, half - 1.2, 2.6))
        stone += niches.paired().ringed(4)
    stairs = join(block((5.6, 4, 1), (CREAM, _OCHRE)[n % 2], 0, 0.7 * n - 16.6, n) for n in range(16))
    slope = ((-19.6, -3), (-19.6, 1.4), (-7.6, 17.2), (-6, 17.2), (-6, -3))
    stairs += hull([(x, y, z) for x in (2.8, 3.9) for y, z in slope], _JADE, 20).paired()
    shrine = _tier(5.2, 4.8, 16, 3.4, _SANDSTONE) + block((11.4, 11.4, 0.8), _CLAY, z=19.4)
    head = _monkey_head(GOLD, CREAM, TEAL).scaled(5).moved(0, -1, 24.4)
    bushes = (
        (3.4, (11.5, -11.5, 4)),
        (3.0, (-10, -10, 8)),
        (2.6, (6.5, -6.5, 16)),
        (3.6, (-12, 9, 4)),
        (3, (8, 8, 12)),
    )
    leaves = join(crown(radius, radius * 0.7, at, 10) for radius, at in bushes)
    leaves += join(creeper(top, 6, 1.7) for top in ((-6, -10.2, 12.4), (8, -12.4, 8.4), (-4.6, -6, 20)))
    bowls, flames = (
        part.scaled(2.4, 2.4, 1.3).moved(5.6, -17).paired() for part in (_torch_pole(), _flame())
    )
    ray = hull([(x, y, 7) for x in (-1.5, 1.5) for y in (-0.3, 0.3)] + [(0, 0, 11)], RED, 20)
    sun = join(ray.coloured((RED, GOLD)[n % 2]).turned(y=30 * n) for n in range(12))
    sun += torus(6.9, 0.7, _JADE, 12, 4).turned(x=90)
    hub = (0, 2.5, 26)
    return [
        Node("body", stone + stairs + shrine + head + bowls + dyed(leaves, LEAF)),
        Node("glow", flames + pane(0, 16, 3.6, 2.8, LAMPLIGHT, -5.3)),
        Node("rotor", sun.moved(*hub), hub),
    ]


def _swinging_monkey() -> Shape:
    """Hanging by one hand from the origin."""
    arms = tube([(0, 0, 0), (0.9, 0, -1.3), (0.9, 0, -3)], 0.28, _FUR, 5)
    arms += tube([(-1.1, 0, -3.4), (-2.5, -0.2, -3.2), (-3, -0.3, -2)], 0.28, _FUR, 5)
    body = puff((1.05, 0.9, 1.4), (-0.3, 0, -4), _FUR) + _disc(0.7, CREAM, -0.3, -0.82, -4.1)
    legs = tube([(0.4, 0, -4.9), (1.2, -0.6, -5.6), (0.8, -0.3, -6.6)], 0.32, _FUR, 5).paired().moved(-0.3)
    tail = tube(
        [(0, 0.6, -5), (2, 0.6, -4.9), (2.9, 0.6, -3.9), (2.4, 0.6, -3.1), (1.9, 0.6, -3.7)], 0.17, _FUR, 4
    )
    return arms + body + legs + tail + _monkey_head(_FUR, CREAM, INK).scaled(1.15).moved(-0.7, -0.3, -1.9)


def giant_tree() -> list[Node]:
    """In flower, with a monkey on a vine."""
    wood = lathe([(6, -3), (4.6, 8), (3.8, 20), (4.4, 30), (2.5, 40)], BARK, 9).graded(DARK_BARK, 14, 38)
    limb = tube([(0, 1, 22), (0, 8, 28), (0, 16, 31)], [2.2, 1.5, 0.9], DARK_BARK, 5)
    wood += limb.ringed(5).turned(z=180) + buttresses(13.5, 19, 7)
    turns = np.linspace(0, 4 * np.pi, 17)
    wood += tube(np.column_stack([4.7 * np.cos(turns), 4.7 * np.sin(turns), 7 + 1.5 * turns]), 0.45, _MOSS, 4)
    leaves = dyed(crown(9.5, 6.5, (0, -16, 30), 26).ringed(5), DEEP_LEAF)
    leaves += dyed(crown(9.5, 7, (0, 10, 36), 24).ringed(4), LEAF) + dyed(crown(10, 7, (0, 0, 42), 24), LIME)
    leaves += dyed(spiral([creeper((0, 17, 30), length, 2.2) for length in np.linspace(8, 17, 9)]), LEAF)
    flower = (bloom(2.8, "#ff5a4a") + pistil(2.8)).turned(x=-95)
    flowers = spiral([flower.moved(0, out, z) for out, z in ((23, 31), (18.5, 38)) * 5])
    pivot = (0, -15, 30)
    swing = strut((0, 0, 0), (0, 0, -12), 0.25, _MOSS) + _swinging_monkey().scaled(1.7).moved(z=-11.5)
    return [Node("body", wood + leaves + flowers), Node("rotor", swing.moved(*pivot), pivot)]


PROPS = (
    *PLANTS,
    *LAGOON,
    *(monkey_idol, frog_idol, broken_pillar, torch),
    *(ruined_arch, vine_bough, leaning_palms, temple, giant_tree),
)
