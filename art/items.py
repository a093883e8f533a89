"""The pickup box and the items. Others are in paint_items.py and battle_items.py."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from art.battle_items import ball, cloud, handlebars, pogo, raindrops
from art.faces import Ball
from art.item_model import ItemModel
from art.mesh import Array, Colour
from art.paint_items import rainbow, sponge, sprinkler, tin
from art.shapes import (
    Node,
    Shape,
    capsule,
    ellipsoid,
    hull,
    join,
    lathe,
    loft,
    rounded_hull,
    tube,
)
from art.toybox import (
    BLUE,
    CREAM,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    RED,
    STEEL,
    TINT,
    VIOLET,
    WHITE,
    drips,
)

FORWARD = (0, 1, 0)


def pickup() -> ItemModel:
    """A tin of every colour, tied with a bow."""
    wall = [(0, -0.6), (0.6, -0.6), (0.56, -0.5), (0.56, 0.22), (0.63, 0.22), (0.62, 0.34), (0, 0.38)]
    tin = lathe(wall, [GOLD, GOLD, WHITE, GOLD, GOLD, "#00c8dc"], 12, 50)
    lengths = [0.48, 0.24, 0.4, 0.18, 0.52, 0.3] * 2
    runs = drips(0.56, 0.22, lengths, [PINK, ORANGE, "#ffd200", GREEN, BLUE, VIOLET])
    curl = [(0.03, 0.38, 0.05), (0.2, 0.68, 0.13), (0.42, 0.76, 0.18), (0.56, 0.6, 0.18), (0.42, 0.42, 0.14)]
    rings = [
        [(x, -half, z), (x * 0.8 + 0.07, 0, z * 0.6 + 0.22), (x, half, z)] for x, z, half in curl + curl[:1]
    ]
    bow = loft(np.array(rings), PINK, 85).paired() + ellipsoid(0.14, PINK, 6, 3).moved(z=0.45)
    return ItemModel((tin + runs + bow).moved(z=-0.06), occluded=False)


def _paint_tube(sides: int) -> Shape:
    """Nozzle forward, with a pinch in its waist and a squirt coming out."""
    sections = [
        (-0.62, 0.33, 0),
        (-0.6, 0.33, 0.025),
        (-0.5, 0.33, 0.025),
        (-0.25, 0.27, 0.1),
        (-0.08, 0.24, 0.15),
    ]
    sections += [(0.1, 0.25, 0.22), (0.24, 0.25, 0.24), (0.34, 0.1, 0.1), (0.44, 0.1, 0.1)]
    sections += [(0.45, 0.07, 0.07), (0.56, 0.15, 0.15), (0.68, 0.11, 0.11), (0.86, 0, 0)]
    turn = np.linspace(0, 2 * np.pi, sides, endpoint=False)
    rings = [np.c_[w * np.cos(turn), np.full(sides, y), -h * np.sin(turn)] for y, w, h in sections]
    bands: list[Colour] = [STEEL, STEEL, RED, CREAM, CREAM, RED, STEEL, STEEL, STEEL, ORANGE, GOLD, "#ffe632"]
    corners = [(0, 0.1, 0.22), (0, -0.06, 0.16), (0.15, -0.2, 0.095)]
    chevron = hull([(x, y, z + lift) for x, y, z in corners for lift in (-0.02, 0.025)], RED)
    return (loft(rings, bands) + chevron.paired()).moved(y=-0.12)


def turbo() -> ItemModel:
    return ItemModel(_paint_tube(14))


def triple_turbo() -> ItemModel:
    one = _paint_tube(8).scaled(0.85)
    return ItemModel(one.moved(y=0.12, z=0.1) + one.turned(z=-14).moved(0.5, -0.1, -0.05).paired())


def _splat(radius: float, lobes: Array, height: float, colour: Colour) -> Shape:
    turn = np.linspace(0, 2 * np.pi, len(lobes), endpoint=False)
    bearing = np.c_[np.cos(turn), np.sin(turn), np.zeros(len(turn))]
    edge = radius * lobes[:, None]
    rings = [edge * bearing, (edge - height * 0.7) * bearing + (0, 0, height * 0.8)]
    rings += [(edge * 0.3 + radius * 0.25) * bearing + (0, 0, height), bearing * 0 + (0, 0, height)]
    return loft(rings, colour, 80)


def puddle() -> ItemModel:
    turn = np.linspace(0, 2 * np.pi, 63, endpoint=False)
    lobes = 0.64 + np.abs(np.cos(3.5 * turn)) ** 1.2 * (0.29 + 0.07 * np.sin(3 * turn))
    lobes = (np.roll(lobes, 1) + 2 * lobes + np.roll(lobes, -1)) / 4
    ink = _splat(1.5, lobes, 0.1, "#6a28d2").graded("#240e56", 0, 0.1)
    drop = lathe([(1, 0), (0.7, 0.45), (0, 0.6)], "#451c96", 8, 80)
    drops = join(
        drop.scaled(size).moved(1.33).turned(z=angle)
        for size, angle in ((0.16, 26), (0.12, 128), (0.17, 232), (0.1, 283))
    )
    shine = ellipsoid((0.3, 0.08, 0.012), "#b496ff", 8, 2)
    shines = shine.turned(z=35).moved(-0.35, 0.42, 0.1) + shine.scaled(0.4, 0.9, 1).turned(z=70).moved(
        -0.68, 0.06, 0.1
    )
    return ItemModel(ink + drops + shines, roughness=0.2, occluded=False)


def marble() -> ItemModel:
    """Twisted bands of colour, which show it rolling."""
    turn = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    arcs = np.linspace(0, np.pi, 15)
    rings = [
        np.c_[np.sin(a) * np.cos(turn + a), np.sin(a) * np.sin(turn + a), np.full(20, -np.cos(a))]
        for a in arcs
    ]
    ball = loft(np.array(rings) * 0.55, BLUE)
    x, y, z = ball.points.mean(axis=1).T
    band = np.floor((np.arctan2(y, x) - np.arccos(-z / 0.55)) / (2 * np.pi) * 20) % 10
    stripes = [
        (band < 5, "#005aff"),
        ((band == 5) | (band == 9), WHITE),
        ((band > 5) & (band < 9), "#00d2dc"),
    ]
    return ItemModel(
        join(ball.only(where).coloured(c) for where, c in stripes).turned(y=60), roughness=0.2, occluded=False
    )


def dart() -> ItemModel:
    """A toy dart with a sucker for a point."""
    shaft = [(0, -0.62), (0.06, -0.58), (0.07, -0.1), (0.15, 0.02), (0.17, 0.14), (0.17, 0.24), (0.14, 0.36)]
    sucker = [(0.08, 0.45), (0.2, 0.55), (0.28, 0.67), (0.26, 0.7), (0, 0.6)]
    bands: list[Colour] = [CREAM, CREAM, GOLD, GOLD, WHITE, GOLD, GOLD, RED, RED, RED, "#a00a14"]
    flight = rounded_hull(
        [(0.04, 0, -0.12), (0.04, 0, -0.52), (0.36, 0, -0.67), (0.34, 0, -0.44)], 0.03, TINT, 4, 2
    )
    return ItemModel(
        lathe(shaft + sucker, bands, 12).aimed(FORWARD), flight.ringed(4).turned(z=45).aimed(FORWARD)
    )


def paint_bomb() -> ItemModel:
    ball = Ball((0, 0, 0), (0.5, 0.5, 0.5), "#2a2650")
    coat = [ball.spot((0, 90), (44, 44), TINT, 3, sides=14)]
    for index, length in enumerate((28, 14, 34, 18, 29, 12, 24)):
        coat.append(ball.spot((index * 360 / 7, 52 - length * 0.7), (14.5, length), TINT, 3.5, sides=10))
    fuse = tube([(0, 0, 0.55), (0.02, 0, 0.7), (0.1, 0, 0.79), (0.2, 0, 0.8)], 0.035, CREAM, 4)
    spark = lathe([(0.055, 0), (0, 0.17)], "#ffd200", 3).graded(ORANGE, 0, 0.2).turned(x=90).ringed(6)
    cap = lathe([(0.15, 0.45), (0.15, 0.58), (0, 0.6)], GOLD, 8)
    return ItemModel(
        ball.shape(14, 9) + cap + fuse + spark.turned(x=90).moved(0.24, 0, 0.81), join(coat), occluded=False
    )


def bubble() -> ItemModel:
    ball = Ball((0, 0, 0), (1.5, 1.5, 1.5), "#46d2ff")
    film = ball.shape(22, 13).graded("#ff78dc", -0.2, -1.4).graded("#b4fff0", 0.6, 1.6)
    glints = ball.stroke([(198, 48), (210, 45), (221, 39), (229, 31), (234, 21)], 9, WHITE, 4)
    return ItemModel(film + glints + glints.turned(z=180), roughness=0.15, occluded=False)


def roller() -> ItemModel:
    radius, y = 0.45, 1.9
    nap = [(0.3, -1.65), (0.41, -1.62), (radius, -1.5)]
    nap += [(radius - 0.02 * (i % 2), z) for i, z in enumerate(np.linspace(-1.5, 1.5, 7)[1:-1], 1)]
    nap += [(radius, 1.5), (0.41, 1.62), (0.3, 1.65)]
    sleeve = lathe(nap, TINT, 14)
    ends = lathe([(0.3, 1.65), (0.26, 1.68), (0, 1.68)], CREAM, 14)
    sleeve, ends = (part.aimed((1, 0, 0)).moved(0, y, radius) for part in (sleeve, ends))
    wire = [(1.6, y, 0.45), (1.73, y - 0.04, 0.46), (1.75, 1.45, 0.55), (1.62, 1.32, 0.58)]
    wire += [(0.14, 1.32, 0.58), (0, 1.2, 0.56)]
    frame = tube(wire, 0.06, STEEL, 6) + capsule((0, 1.15, 0.56), (0, 0.75, 0.48), 0.11, RED)
    return ItemModel(ends.paired() + frame, sleeve, roughness=0.35)


ITEMS: dict[str, Callable[[], ItemModel]] = {
    "box": pickup,
    **{
        make.__name__: make
        for make in (turbo, triple_turbo, puddle, marble, dart, paint_bomb, bubble, roller)
    },
    **{make.__name__: make for make in (tin, sponge, rainbow, sprinkler, pogo, ball, cloud)},
}


def icon_nodes(name: str) -> list[Node]:
    """An item as its icon shows it: some need exaggerating to be known at a glance."""
    item = ITEMS[name]()
    if name == "bubble":  # opaque, one bubble would pass for a marble
        small = item.body.scaled(0.36).moved(1.25, -1.5, -1.1) + item.body.scaled(0.24).moved(1.45, -1.5, 1.2)
        item = replace(item, body=item.body + small)
    if name == "roller":
        handle = capsule((0, 0.9, 0.56), (0, -0.1, 0.56), 0.22, GOLD)
        item = replace(item, body=item.body.scaled(0.62, 1, 1) + handle, paint=item.paint.scaled(0.62, 1, 1))
    if name == "rainbow":  # with no kart to sit under it, its bands can be broad
        item = ItemModel(rainbow(inside=0.7).body.scaled(1, 1, 1.35), occluded=False)
    if name == "sprinkler":
        drop = lathe([(0, -0.34), (0.17, 0), (0.13, 0.13), (0, 0.18)], TINT, 8, 90).moved(z=1.12)
        fan = join(drop.turned(y=lean) for lean in (-58, -28, 0, 28, 58)).moved(z=1.25)
        item = replace(item, paint=item.paint + fan, rotor=item.rotor.turned(z=90).moved(z=-0.2))
    if name == "cloud":
        item = replace(item, paint=item.paint + raindrops((-0.6, -0.8), (-0.1, -1.0), (0.42, -0.82)))
    if name == "ball":
        item = replace(item, paint=item.paint + raindrops((-1.05, -0.95), (-0.5, -1.35), (1.0, -0.95)))
    if name == "pogo":
        item = replace(item, body=item.body + handlebars())
    return item.nodes()
