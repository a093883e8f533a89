"""What grows in the picnic's lawn, taller than trees."""

import numpy as np

from art.mesh import Colour, Vector, unit
from art.props.kit import INK, RED, WHITE, finished, lit_from_above, puff, strut, two_sided
from art.props.picnic_kit import LEAF, spot
from art.shapes import Node, Shape, ellipsoid, join, lathe, tube

_ROOT_SHADE = "#4f8a80"  # multiplies the tint
_STEM = "#6cc648"


def _ribbon(spine: list[tuple[float, float, float]], colour: Colour) -> Shape:
    """A leaf along rows of (half width, y, z), lit like the ground from either side."""
    edges = [(side * half, y, z) for half, y, z in spine for side in (-1, 1)]
    faces = [face for n in range(0, len(edges) - 2, 2) for face in ((n, n + 1, n + 3), (n, n + 3, n + 2))]
    return lit_from_above(two_sided(Shape.from_faces(edges, faces, colour)))


def _clump(count: int, height: float, seed: int) -> Shape:
    """Each blade has a tone of its own, or they would merge into one green."""
    random = np.random.default_rng(seed)
    blades = []
    for number in range(count):
        tall, lean = height * random.uniform(0.6, 1.0), height * random.uniform(0.12, 0.3)
        half = height * 0.045
        spine = [(0.7, 0.0, -0.15), (1.0, 0.14, 0.42), (0.75, 0.48, 0.76), (0.0, 1.0, 1.0)]
        tone = np.full(3, (1.0, 0.62, 0.82)[number % 3])
        blade = _ribbon([(half * w, lean * y, tall * z) for w, y, z in spine], tone)
        blade = blade.graded(_ROOT_SHADE, tall * 0.7, -tall * 0.15).turned(z=random.uniform(-40, 40))
        blades.append(blade.moved(y=height * 0.06).turned(z=number * 360 / count))
    return join(blades)


def grass_blades() -> list[Node]:
    return [Node("paint", _clump(7, 11.0, 2))]


def long_grass() -> list[Node]:
    """A wide stand of it, which closes the view behind everything else."""
    return [Node("paint", _clump(6, 30.0, 7).scaled(1.5, 1.5, 1.0))]


def grass_shoots() -> list[Node]:
    """Low enough to see over on the inside of a corner."""
    return [Node("paint", _clump(4, 2.0, 5).scaled(1.9, 1.9, 1.0))]


def _petals(count: int, length: float, half_width: float, rise: float, colour: Colour) -> Shape:
    spine = [(0.0, 0.0, 0.0), (half_width, 0.68 * length, 0.8 * rise), (0.45 * half_width, length, rise)]
    return _ribbon(spine, colour).ringed(count)


def _stalk(top: Vector, radius: float) -> Shape:
    x, y, z = top
    path = [(0, 0, -1.5), (-0.1 * x, -0.25 * y, 0.45 * z), (0.3 * x, 0.1 * y, 0.85 * z), top]
    leaf = _ribbon([(0.1, 0, -0.3), (0.85, 1.7, 1.9), (0, 3.1, 2.3)], LEAF)
    return tube(path, radius, _STEM, 4).graded("#2f8f4c", z, 0) + leaf.ringed(3)


def _daisy_head(radius: float) -> tuple[Shape, Shape]:
    """The petals and the eye, facing +Z."""
    petals = _petals(11, radius, 0.17 * radius, 0.12 * radius, WHITE)
    petals = petals.blended("#d9d4f0", lambda p: 1 - np.linalg.norm(p, axis=-1) / (0.6 * radius))
    profile = [(0, -0.2), (0.32, 0.02), (0.22, 0.17), (0, 0.22)]
    eye = lathe([(r * radius, z * radius) for r, z in profile], [_STEM, "#ffb01e", "#ffd83a"], 7, 100)
    return petals, eye


def daisy() -> list[Node]:
    top, looking = (0, -0.9, 9.5), (0, -1, 0.55)
    petals, eye = (part.aimed(looking).moved(*top) for part in _daisy_head(3.2))
    return [Node("body", _stalk(top, 0.24) + eye), Node("paint", lit_from_above(petals))]


def dandelion() -> list[Node]:
    top = (0, -0.7, 8.0)
    head = _petals(11, 2.6, 0.42, 0.3, "#ffd21f") + _petals(7, 1.7, 0.4, 1.0, "#ffb414").turned(z=14)
    head = lit_from_above(head.aimed((0, -1, 0.9))) + puff(0.6, (0, 0, 0), "#ff9f14", 5, 3)
    return [Node("body", _stalk(top, 0.22) + head.moved(*top))]


def dandelion_clock() -> list[Node]:
    top, count = (0, -0.5, 11.5), 30
    z, turn = 1 - 1.85 * (np.arange(count) + 0.5) / count, np.arange(count) * 2.39996
    ways = np.column_stack([np.sqrt(1 - z * z) * np.cos(turn), np.sqrt(1 - z * z) * np.sin(turn), z])
    seed = lathe([(0, 0.9), (0.62, 2.3), (0, 2.5)], WHITE, 4, 100).graded("#cfd0ea", 2.3, 0.6)
    down = lit_from_above(join(seed.aimed(way) for way in ways)) + puff(1.1, (0, 0, 0), "#e4dcc8", 5, 3)
    return [Node("body", _stalk(top, 0.2) + down.moved(*top))]


def clover() -> list[Node]:
    heart = [
        (0, 0, 0),
        (0.62, 0.62, 0.2),
        (0.4, 1.15, 0.2),
        (0, 0.98, 0.1),
        (-0.4, 1.15, 0.2),
        (-0.62, 0.62, 0.2),
    ]
    leaflet = Shape.from_faces(heart, [(0, n, n + 1) for n in range(1, 5)], WHITE).graded(
        "#8fb8a4", 0.9, 0, 1
    )
    leaves = lit_from_above(two_sided(leaflet).ringed(3).turned(x=32)).moved(z=1.15)
    return [Node("body", strut((0, 0.2, -0.5), (0, 0, 1.15), 0.07, _STEM, 3)), Node("paint", leaves)]


def lawn_ladybird() -> list[Node]:
    """As big as a kart, and watching the race."""
    shell = ellipsoid((1.5, 1.8, 1.45), RED, 9, 6).moved(z=0.5)
    ways = unit([(0.5, -0.3, 0.8), (0.9, 0.2, 0.35), (0.4, 0.6, 0.65), (0.75, -0.6, 0.3)])
    dots = join(spot(0.36, INK, way * (1.47, 1.77, 1.42) + (0, 0, 0.5), way, 6) for way in ways)
    eye = spot(0.3, WHITE, (0.36, -2.5, 1.1), (0.4, -1, 0.3), 6)
    eye += spot(0.14, INK, (0.38, -2.6, 1.12), (0.4, -1, 0.3), 5)
    feeler = strut((0.25, -1.9, 1.5), (0.7, -2.3, 2.4), 0.06, INK, 3) + puff(
        0.17, (0.7, -2.3, 2.4), INK, 4, 2
    )
    head = ellipsoid(0.85, INK, 8, 4).moved(0, -1.75, 0.85)
    return finished(0.5, body=shell + head + (dots + eye + feeler).paired())


def daisy_chain() -> list[Node]:
    """Astride the road."""
    turn = np.linspace(0, np.pi, 13)
    across = 10.4 * np.sign(np.cos(turn)) * np.abs(np.cos(turn)) ** 0.55
    arch = np.column_stack([across, 0 * turn, 5.2 + 6.2 * np.sin(turn)])
    stem = tube(np.vstack([(10.2, 0, -4), arch, (-10.2, 0, -4)]), 0.3, _STEM, 4)
    petals, eye = _daisy_head(2.0)
    head = (petals + eye).turned(x=90)
    places = arch[[1, 3, 5, 6, 7, 9, 11]]
    flowers = join(head.turned(y=40 * n).moved(x, -0.5, z) for n, (x, _, z) in enumerate(places))
    return [Node("body", stem + lit_from_above(flowers))]


PROPS = (
    *(grass_blades, long_grass, grass_shoots, clover),
    *(daisy, dandelion, dandelion_clock, lawn_ladybird, daisy_chain),
)
