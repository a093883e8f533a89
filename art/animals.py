"""The twelve animals: what sets each apart. Heads are built round their own middle, tails from the seat."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from art.faces import TONGUE, Ball, brow, ear, eye, grin, whiskers
from art.mesh import Colour, Vector
from art.shapes import NOTHING, Shape, box, ellipsoid, join, lathe, tube
from art.toybox import BLUE, CREAM, GREEN, INK, ORANGE, RED, VIOLET, WHITE

BLUSH, LINING = "#ff6f80", "#ff7f9c"
# Tails rise between the seat and the engine, where every kart leaves room for them.
TAIL = [(0, -0.14, 0.14), (0.08, -0.3, 0.22), (0.2, -0.39, 0.33), (0.32, -0.42, 0.47), (0.4, -0.42, 0.62)]
TAIL += [(0.43, -0.44, 0.76), (0.43, -0.5, 0.9)]
RUMP = (0, -0.28, 0.3)


@dataclass(frozen=True)
class Animal:
    head: Shape
    tail: Shape
    fur: Colour
    belly: Colour
    paws: Colour
    arms: Colour | None = None  # where they differ from the fur
    hat: Shape = NOTHING  # its own, which comes off for another
    hat_height: float = 0.25  # where another sits


def _skull(colour: Colour, radii: Vector, sides: int = 16, rings: int = 10) -> tuple[Ball, Shape]:
    ball = Ball((0, 0, 0), radii, colour)
    return ball, ball.shape(sides, rings)


def _cheeks(skull: Ball, colour: Colour = BLUSH, pitch: float = -17) -> Shape:
    return skull.spot((47, pitch), (9, 7), colour, 1.4, sides=8).paired()


def _muzzle(
    colour: Colour, radii: Vector = (0.16, 0.13, 0.115), nose: Colour = INK, size: float = 0.055
) -> Shape:
    ball = Ball((0, 0.26, -0.12), radii, colour)
    button = ellipsoid((size, size * 0.7, size * 0.7), nose, 8, 4).moved(*ball.at(0, 28))
    return ball.shape() + button + grin(ball, -14, 42, 28)


def _tufts(skull: Ball, colour: Colour) -> Shape:
    """Pointed cheek fur, which widens the outline from behind."""
    tuft = lathe([(0.11, -0.08), (0.075, 0.04), (0, 0.15)], colour, 5, 100)
    places = ((-12, 0.05), (-30, -0.4))
    return join(tuft.aimed((1, 0, droop)).moved(*skull.at(84, pitch)) for pitch, droop in places).paired()


def mouse() -> Animal:
    fur = "#8770bc"
    skull, head = _skull(fur, (0.35, 0.32, 0.3))
    head += ear((0.2, 0.06, 0.21), fur, LINING).turned(y=42).moved(0.23, -0.04, 0.17).paired()
    head += _muzzle("#f3e6f0", (0.125, 0.16, 0.1), "#ff4f80", 0.045) + whiskers((0.09, 0.34, -0.1), WHITE)
    head += (eye(skull, 26, 10) + brow(skull, 27, 36, "#4c3f73", -2)).paired() + _cheeks(skull)
    spiral = zip(np.radians(range(170, -161, -55)), np.linspace(0.12, 0.05, 7), strict=True)
    curl = [*TAIL[:4], *((0.47 + r * np.cos(a), -0.42, 0.62 + r * np.sin(a)) for a, r in spiral)]
    return Animal(head, tube(curl, [*np.linspace(0.042, 0.026, 10), 0], LINING, 5), fur, "#f3e6f0", LINING)


def bear() -> Animal:
    fur, tan = "#8a4318", "#f0b870"
    skull, head = _skull(fur, (0.4, 0.34, 0.32))
    head += ear((0.125, 0.07, 0.125), fur, tan).turned(y=38).moved(0.27, -0.02, 0.2).paired()
    head += _muzzle(tan, (0.18, 0.14, 0.13), size=0.07)
    head += (eye(skull, 25, 13, 11) + brow(skull, 26, 35, "#3c1a0a")).paired() + _cheeks(skull, "#e0603c")
    knit = [(0.2, -0.03), (0.215, 0.02), (0.185, 0.06), (0.14, 0.13), (0, 0.17)]
    hat = lathe(knit, [CREAM, CREAM, VIOLET, VIOLET], 10) + ellipsoid(0.065, CREAM, 7, 4).moved(z=0.2)
    hat = hat.moved(z=0.27).turned(x=14)
    return Animal(head, ellipsoid(0.1, fur, 8, 5).moved(*RUMP), fur, tan, tan, hat=hat)


def fox() -> Animal:
    fur, sock = "#f4500a", "#3a1c1e"
    skull, head = _skull(fur, (0.37, 0.32, 0.3), 14, 9)
    head = head.painted(WHITE, lambda p: -p[..., 2] - 0.15 + 0.33 * p[..., 1])
    tall = ear((0.125, 0.07, 0.21), fur, CREAM, 0.6).painted(sock, lambda p: p[..., 2] - 0.235)
    head += tall.turned(y=22).moved(0.2, -0.02, 0.2).paired() + _tufts(skull, WHITE)
    head += _muzzle(WHITE, (0.125, 0.2, 0.095), size=0.048)
    head += (eye(skull, 27, 11, 13, "#1e8c46", 0.6) + brow(skull, 27, 33, sock, 3)).paired()
    brush = tube(TAIL, [0.05, 0.09, 0.14, 0.17, 0.16, 0.11, 0], [fur] * 4 + [WHITE] * 2)
    return Animal(head, brush, fur, WHITE, sock)


def panda() -> Animal:
    fur, black = "#fffaf0", "#262033"
    skull, head = _skull(fur, (0.4, 0.34, 0.32))
    head += ear((0.13, 0.075, 0.13), black, None).turned(y=36).moved(0.26, -0.02, 0.21).paired()
    head += (skull.spot((28, 5), (16, 23), black, 1, 24, 14) + eye(skull, 26, 8, 9.5)).paired()
    head += _muzzle(WHITE, size=0.06) + _cheeks(skull, pitch=-24)
    leaf = ellipsoid((0.045, 0.015, 0.11), GREEN, 6, 4).moved(z=0.1)
    sprig = (leaf.turned(y=-35) + leaf.turned(y=25).scaled(0.8)).moved(z=0.3)
    return Animal(head, ellipsoid(0.1, black, 8, 5).moved(*RUMP), fur, fur, black, black, sprig)


def rabbit() -> Animal:
    fur = "#f5bd84"
    skull, head = _skull(fur, (0.35, 0.32, 0.31))
    long = ear((0.095, 0.055, 0.3), fur, LINING, -0.15).graded("#c8814a", 0.25, 0.5)
    head += long.turned(x=10, y=-10).moved(-0.13, -0.03, 0.26) + long.turned(x=14, y=42).moved(
        0.15, -0.03, 0.25
    )
    head += _muzzle(WHITE, (0.14, 0.11, 0.1), "#ff4f80", 0.04) + box((0.05, 0.02, 0.035), WHITE).moved(
        0, 0.37, -0.152
    )
    head += (eye(skull, 27, 9, 13, "#1478d2") + brow(skull, 27, 35, "#a8693a", -1)).paired() + _cheeks(skull)
    clover = ellipsoid((0.045, 0.05, 0.018), GREEN, 6, 3).moved(y=0.05).ringed(3)
    head += clover.aimed((-0.7, 0.4, 0.7)).moved(*skull.at(-62, 45) * 1.05)
    return Animal(head, ellipsoid(0.135, WHITE, 8, 6).moved(*RUMP).moved(y=-0.03, z=0.02), fur, WHITE, WHITE)


def frog() -> Animal:
    skin, pale, dark = "#52c414", "#e6f582", "#1c8219"
    skull, head = _skull(skin, (0.43, 0.34, 0.27), 16, 8)
    head = head.painted(pale, lambda p: -p[..., 2] - 0.19 + 0.3 * p[..., 1])
    bulb = Ball((0.21, 0.09, 0.23), (0.145, 0.14, 0.15), skin)
    head += (bulb.shape(12, 6) + eye(bulb, 8, 12, 33, "#e69600")).paired()
    head += grin(skull, -6, 36, 22) + _cheeks(skull, "#ff8a5c", 6)
    head += skull.spot((7, 17), (1.6, 2.2), dark, sides=5).paired()
    spots = ((180, 34, 12), (146, 14, 9), (212, 10, 11), (176, -4, 7), (235, 32, 7))
    head += join(skull.spot((yaw, pitch), (size, size * 1.2), dark, sides=10) for yaw, pitch, size in spots)
    return Animal(head.moved(z=-0.04), NOTHING, skin, pale, "#ffa61e", hat_height=0.2)


def cat() -> Animal:
    fur, stripe = "#ff8c14", "#a83a06"
    skull, head = _skull(fur, (0.39, 0.32, 0.3))
    head += ear((0.125, 0.065, 0.15), fur, LINING, 0.65).turned(y=28).moved(0.22, 0, 0.2).paired()
    head += _muzzle(CREAM, (0.14, 0.095, 0.095), "#ff4f80", 0.038) + whiskers((0.11, 0.32, -0.11), WHITE)
    head += eye(skull, 27, 8, 13.5, "#28a03c").paired()
    for pitch in (-8, 16, 40):
        head += skull.stroke([(yaw, pitch) for yaw in np.linspace(122, 238, 9)], 12, stripe)
    for yaw in (-17, 0, 17):
        head += skull.stroke([(yaw, pitch) for pitch in (34, 46, 58, 70)], 7, stripe)
    hook = [*TAIL[:6], (0.5, -0.44, 0.84), (0.58, -0.44, 0.83), (0.61, -0.44, 0.81)]
    return Animal(head, tube(hook, [0.06] * 8 + [0], [fur, stripe] * 3 + [CREAM] * 2, 6), fur, CREAM, CREAM)


def dog() -> Animal:
    fur, patch = "#e8a95a", "#64300f"
    skull, head = _skull(fur, (0.36, 0.33, 0.32))
    head = head.painted("#a85a1e", lambda p: p[..., 2] - 0.75 * p[..., 1] - 0.17)
    flop = ellipsoid((0.085, 0.13, 0.24), patch, 8, 6).moved(z=-0.17)
    head += flop.turned(x=-14, y=-32).moved(0.29, -0.02, 0.23).paired()
    blaze = [(0, pitch) for pitch in range(-10, 80, 12)]
    head += skull.stroke(blaze, 17, WHITE, 1.6) + skull.spot((-30, 12), (18, 23), patch, 1.1)
    head += _muzzle(WHITE, (0.17, 0.18, 0.12), size=0.072)
    head += ellipsoid((0.05, 0.02, 0.07), TONGUE, 6, 4).turned(x=20).moved(0.02, 0.42, -0.225)
    head += (eye(skull, 27, 12, 12) + brow(skull, 27, 39, patch, -3)).paired()
    return Animal(
        head, tube(TAIL[:5], [0.05, 0.065, 0.07, 0.06, 0], [patch] * 3 + [WHITE], 6), fur, WHITE, WHITE
    )


def duck() -> Animal:
    down = "#ffd200"
    skull, head = _skull(down, (0.35, 0.33, 0.32))
    # A flying cap, which is what shows from behind.
    head = head.painted("#0a78c8", lambda p: p[..., 2] - 0.5 * p[..., 1] - 0.08)
    head += skull.stroke([(180, pitch) for pitch in range(-12, 90, 14)], 15, WHITE, 1.5)
    head += ellipsoid((0.19, 0.19, 0.055), ORANGE, 12, 5).turned(x=8).moved(0, 0.32, -0.08)
    head += ellipsoid((0.14, 0.15, 0.045), "#e04600", 8, 4).turned(x=-16).moved(0, 0.29, -0.15)
    head += eye(skull, 28, 10, 12).paired() + _cheeks(skull, "#ff8a3c", -12)
    lens = lathe([(0.095, -0.03), (0.095, 0.04), (0.068, 0.045), (0, 0.06)], [RED, RED, "#6edcff"], 8)
    head += lens.aimed((0.25, 0.7, 0.7)).moved(*skull.at(24, 45)).paired()
    feather = ellipsoid((0.04, 0.04, 0.12), down, 5, 4).moved(z=0.09)
    fan = join(feather.turned(y=angle) for angle in (-38, 0, 38))
    tuft = fan.turned(x=25).moved(0, -0.04, 0.29)
    return Animal(head, fan.scaled(1.5).turned(x=40).moved(0, -0.18, 0.22), down, "#fff08c", down, hat=tuft)


def pig() -> Animal:
    skin, deep = "#ff7890", "#f0507a"
    skull, head = _skull(skin, (0.4, 0.34, 0.31))
    head += (
        ear((0.115, 0.055, 0.14), "#fa7391", deep, 0.55).turned(x=-22, y=48).moved(0.27, 0.03, 0.19).paired()
    )
    snout = lathe([(0.1, 0), (0.105, 0.1), (0.085, 0.125), (0, 0.13)], deep, 12).scaled(1.25, 0.9, 1)
    snout += ellipsoid((0.022, 0.034, 0.012), "#781438", 6, 3).moved(0.045, 0, 0.128).paired()
    head += (
        snout.aimed((0, 1, 0)).moved(0, 0.29, -0.05) + grin(skull, -30, 19, 13) + _cheeks(skull, "#ff5070")
    )
    head += (eye(skull, 27, 15, 11) + brow(skull, 28, 37, "#b43c5a", -1)).paired()
    straw = [(0, -0.01), (0.25, -0.01), (0.26, 0.015), (0.15, 0.03), (0.148, 0.08), (0.13, 0.15), (0, 0.16)]
    boater = lathe(straw, ["#ffc83c"] * 3 + ["#14a078"] + ["#ffc83c"] * 2, 12).moved(z=0.285).turned(x=22)
    turns = np.linspace(0, 3.4 * np.pi, 13)
    coil = np.c_[0.07 * np.sin(turns), -0.18 - 0.022 * turns, 0.36 - 0.07 * np.cos(turns) + 0.008 * turns]
    return Animal(head, tube(coil, [0.032] * 12 + [0], deep, 4), skin, "#ffc3c8", "#8c4a3c", hat=boater)


def crocodile() -> Animal:
    hide, pale, ridge = "#0f9a64", "#e1e67d", "#ffaa14"
    skull, head = _skull(hide, (0.35, 0.32, 0.29), 14, 8)
    snout = Ball((0, 0.3, -0.06), (0.24, 0.32, 0.105), hide)
    head += snout.shape(12, 6) + ellipsoid((0.22, 0.3, 0.075), pale, 10, 5).turned(x=-7).moved(0, 0.27, -0.17)
    nostril = Ball((0.075, 0.51, 0.01), (0.05, 0.05, 0.045), hide)
    head += (nostril.shape(6, 4) + nostril.spot((10, 30), (28, 28), INK, sides=6)).paired()
    fang = lathe([(0, -0.085), (0.032, 0)], WHITE, 4)
    head += join(fang.moved(*snout.at(yaw, -24)) for yaw in (14, 42, 70)).paired()
    bulb = Ball((0.15, 0.13, 0.21), (0.125, 0.125, 0.135), hide)
    head += (bulb.shape() + eye(bulb, 12, 10, 34, "#e69600", 0.55)).paired()
    spike = lathe([(0.075, -0.03), (0.055, 0.05), (0, 0.12)], ridge, 4, 100)
    head += join(spike.aimed(skull.at(180, pitch)).moved(*skull.at(180, pitch)) for pitch in (-8, 22, 52, 82))
    tail = tube(TAIL[:6], [0.13, 0.13, 0.115, 0.09, 0.06, 0], hide, 6)
    tail += join(
        spike.scaled(0.8).aimed((-0.3, -1, 0.5)).moved(*TAIL[i]).moved(y=-0.15 + 0.027 * i) for i in (2, 3, 4)
    )
    return Animal(head.moved(z=-0.02), tail, hide, pale, pale, hat_height=0.23)


def raccoon() -> Animal:
    fur, mask = "#77819b", "#24203a"
    skull, head = _skull(fur, (0.38, 0.32, 0.3))
    head += ear((0.11, 0.06, 0.125), mask, WHITE, 0.45).turned(y=38).moved(0.25, 0, 0.19).paired()
    head += (skull.spot((31, 6), (28, 19), mask, 1, -14) + eye(skull, 26, 8, 10.5, BLUE)).paired()
    head += brow(skull, 28, 32, WHITE, 1).paired() + _tufts(skull, "#e6e6f0")
    head += _muzzle(WHITE, (0.135, 0.155, 0.1), size=0.048)
    beret = ellipsoid((0.21, 0.21, 0.075), "#d21437", 10, 5) + tube(
        [(0, 0, 0), (0, 0, 0.13)], [0.03, 0.01], mask, 4
    )
    beret = beret.moved(z=0.3).turned(x=12, y=-10)
    ringed = tube(TAIL, [0.05, 0.085, 0.12, 0.135, 0.13, 0.1, 0], ["#aab2c8", mask] * 3).scaled(-1, 1, 1)
    return Animal(head, ringed, fur, "#e6e6f0", mask, hat=beret)


ANIMALS: dict[str, Callable[[], Animal]] = {
    make.__name__: make
    for make in (mouse, bear, fox, panda, rabbit, frog, cat, dog, duck, pig, crocodile, raccoon)
}
