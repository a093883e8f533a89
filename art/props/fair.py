"""The fairground: tents, stalls, balloons, and the lamps and arches along its road."""

import numpy as np

from art.props.fair_coaster import COASTER_PARTS
from art.props.fair_kit import (
    AMBER,
    AQUA,
    BRASS,
    BULB,
    CANVAS,
    CHERRY,
    DOORWAY,
    LILAC,
    MIDNIGHT,
    NEONS,
    PLUM,
    ROSE,
    bulbs,
    gores,
    hoop,
    neon,
    scallops,
    spangled_ring,
    spangles,
    star,
    striped,
)
from art.props.fair_rides import RIDES
from art.props.kit import DARK_WOOD, GLASS, TEAL, WHITE, block, pane, panel, puff, strut, two_sided
from art.shapes import Node, Shape, ellipsoid, hull, join, lathe, tube

_BALLOONS = ("#ff4a5c", "#ffc83c", "#3cc8f0", "#b070ff", "#ff8a3c", "#fff0dc")


def bell_tent() -> list[Node]:
    white, tinted = gores([(4, -3), (4, 3), (4.5, 3), (4.5, 3.6), (1.7, 5.6), (0, 8.2)], 12)
    door = panel([(-1, 0), (1, 0), (0.75, 1.7), (0, 2.9), (-0.75, 1.7)], DOORWAY, -3.92)
    pennant = two_sided(panel([(0, 8.5), (1.6, 8.95), (0, 9.4)], AMBER))
    return [
        Node("body", white.coloured(CANVAS) + strut((0, 0, 8), (0, 0, 9.4), 0.06, BRASS, 3)),
        Node("paint", tinted),
        Node("glow", door + spangled_ring(4.42, 3.3, 12, 0.26) + pennant),
    ]


def far_tent() -> list[Node]:
    """Large and plain, and lit from within."""
    white, tinted = gores([(7.6, 4.4), (3, 7.6), (0, 12.5)], 10)
    lit, dark = gores([(7, -4), (7, 4.5)], 10)
    return [
        Node("body", white.coloured("#d8c8d8")),
        Node("paint", tinted + dark),
        Node("glow", lit.coloured(DOORWAY).graded("#c85a46", -1, 5) + bulbs([(0, 0, 12.8)], 0.6)),
    ]


def _stall(goods: Shape, sign: Shape) -> list[Node]:
    """A booth 7 m wide, whose back wall glows behind its goods."""
    walls = block((7, 0.3, 7), MIDNIGHT, 0, 1.9, -3) + block((0.3, 3.6, 7), MIDNIGHT, 3.35, 0, -3).paired()
    counter = [pane(x, -3, 1, 4.1, WHITE, -1.85) for x in range(-3, 4)]
    slopes = [
        two_sided(pane(x, 0, 1.1, 3.2, WHITE).turned(x=-62)).moved(0, -2.7, 3.9)
        for x in np.arange(-3, 4) * 1.1
    ]
    roof = join(slopes[::2]), join(slopes[1::2])
    flaps = [flap.moved(0, -2.7, 3.9) for flap in scallops(7.7, 7, 0.7)]
    back = hull([(x, y, z) for x in (-3.5, 3.5) for y, z in ((-1.8, 4), (0.1, 5.3), (2.1, 4))], MIDNIGHT)
    white = (join(counter[1::2]) + roof[1] + flaps[1]).coloured(CANVAS)
    wall = pane(0, 0.6, 6.4, 3.4, BULB, 1.7).graded("#ff9a3c", 3.8, 0.6)
    lights = wall + spangles([(x, -2.76, 3.9) for x in np.linspace(-3.85, 3.85, 8)], 0.22)
    return [
        Node("body", walls + back + white + block((7.2, 0.8, 0.16), BRASS, 0, -1.7, 1.1) + goods),
        Node("paint", join(counter[::2]) + roof[0] + flaps[0]),
        Node("glow", lights + sign),
    ]


def shooting_stall() -> list[Node]:
    def target(radius: float, colours: tuple[str, ...]) -> Shape:
        rim = [(np.cos(turn), np.sin(turn)) for turn in np.arange(8) * np.pi / 4]
        return join(
            panel(rim, colour).scaled(radius * (1 - n / len(colours))).moved(y=-0.05 * n)
            for n, colour in enumerate(colours)
        )

    targets = join(target(0.75, (CHERRY, WHITE, CHERRY)).moved(x, 0.6, 2.3) for x in (-2, 0, 2))
    sign = two_sided(target(1.4, (ROSE, BULB, ROSE))).moved(0, 0, 6.5)
    return _stall(targets, sign + star(0.8, AQUA).moved(2.4, 0, 6.0).paired())


def prize_stall() -> list[Node]:
    def teddy(colour: str) -> Shape:
        ears = spangles([(0.36, 0, 1.62)], 0.24, [colour]).paired()
        return puff(0.55, (0, 0, 0.5), colour, 4, 3) + puff(0.42, (0, 0, 1.25), colour, 4, 3) + ears

    prizes = join(teddy(tint).moved(x, -0.6, 1.15) for x, tint in ((-2, "#c9803c"), (0, ROSE), (2, TEAL)))
    heart = [(0, 0), (1.3, 1.3), (1.3, 2), (0.7, 2.4), (0, 1.8)]
    return _stall(prizes, neon([(x, 0, 5.3 + z) for x, z in heart], 0.17, ROSE).paired())


def ice_cream_kiosk() -> list[Node]:
    white, tinted = gores([(2, -3), (2, 1.2), (2.3, 1.3), (1.7, 1.3)], 8)
    roof_white, roof_tinted = gores([(1.6, 3), (2.7, 2.8), (2.7, 3.3), (0, 4.5)], 8)
    cornet = lathe([(0.1, 4), (1.0, 6.8)], "#f0a850", 6)
    scoops = puff(1.2, (0, 0, 7.2), "#ffa8dc", 6) + puff(0.9, (0, 0, 8.4), BULB, 6, 3)
    scoops += bulbs([(0, 0, 9.5)], 0.34, [CHERRY])
    return [
        Node("body", (white + roof_white).coloured(CANVAS)),
        Node("paint", tinted + roof_tinted),
        Node("glow", hoop(1.7, 1.3, 1.7, DOORWAY, 8) + cornet + scoops.graded("#e070b0", 7.6, 5.4)),
    ]


def wagon() -> list[Node]:
    """A showman's home, side on to the road."""
    bow = [(-1.4, 1.1), (1.4, 1.1), (1.6, 3.6), (-1.6, 3.6)]
    van = hull([(x, y, z) for x in (-3, 3) for y, z in bow], WHITE, 20)
    arc = [(-1.9, 3.5), (-1.1, 4.3), (0, 4.55), (1.1, 4.3), (1.9, 3.5)]
    roof = hull([(x, y, z) for x in (-3.4, 3.4) for y, z in arc], CANVAS)
    wheel = lathe([(0.95, 0), (0.95, 0.2), (0.6, 0.2), (0, 0.3)], [CHERRY, CHERRY, BRASS], 7, 30).turned(x=90)
    side = wheel.moved(1.9, -1.5, 0.7).paired() + pane(0, 1.7, 5.8, 0.2, BRASS, -1.52)
    windows = pane(1.3, 2.2, 1.2, 1, GLASS, -1.62).paired()
    body = (
        roof
        + side.ringed(2)
        + block((4.4, 2, 4), MIDNIGHT, z=-2.9)
        + strut((2, 0, 4), (2, 0, 5.4), 0.2, MIDNIGHT)
    )
    return [Node("body", body), Node("paint", van), Node("window", windows.ringed(2))]


def high_striker() -> list[Node]:
    board = block((1.1, 0.3, 11), MIDNIGHT, z=-2) + lathe([(1.2, -2), (1.2, 0.5), (0, 0.6)], CHERRY, 6, 30)
    scale = join(pane(0, 1 + n, 0.7, 0.7, NEONS[(1, 3, 0, 2)[n // 2]], -0.2) for n in range(8))
    return [Node("body", board), Node("glow", scale.ringed(2) + star(1.3, AMBER).moved(z=9.8))]


def balloon_bunch() -> list[Node]:
    places = [
        (0, 0, 6.2),
        (1.1, 0.3, 5.4),
        (-1.0, 0.5, 5.5),
        (0.2, -1.0, 5.1),
        (-0.6, -0.3, 4.2),
        (0.6, 0.6, 4.1),
    ]
    balloon = lathe([(0, -0.85), (0.58, -0.2), (0.62, 0.3), (0.36, 0.66), (0, 0.76)], WHITE, 6, 100)
    # They keep their colour in the dark, so their shading is painted on.
    skins = join(
        balloon.coloured(tint).graded("#50286e", 0.3, -1.6).moved(*place)
        for place, tint in zip(places, _BALLOONS, strict=True)
    )
    strings = join(tube([(0, 0, -0.5), (x, y, z - 0.8)], (0.0, 0.035), CANVAS, 3) for x, y, z in places)
    return [Node("body", strings), Node("glow", skins)]


def fairy_tree() -> list[Node]:
    crown = ellipsoid((3, 3, 3.2), WHITE, 7, 4).moved(z=5.8).graded("#7f9fae", 7.5, 2.6)
    lights = spangled_ring(2.5, 3.7, 5, 0.2, NEONS) + spangled_ring(3.08, 5.4, 7, 0.2).turned(z=20)
    lights += spangled_ring(2.6, 7.4, 5, 0.2, NEONS[::-1])
    trunk = lathe([(0.55, -1), (0.3, 3)], DARK_WOOD, 4, 100)
    return [Node("body", trunk), Node("paint", crown), Node("glow", lights)]


def circus_drum() -> list[Node]:
    white, tinted = gores([(1.0, -0.5), (0.8, 1.0)], 8)
    top = lathe([(0.88, 0.95), (0.88, 1.12), (0, 1.12)], BRASS, 8, 30)
    ball = striped([(0, 1.1), (0.5, 1.4), (0.5, 1.85), (0, 2.15)], 6, CHERRY)
    return [Node("body", white.coloured(CANVAS) + top + ball), Node("paint", tinted)]


def pinwheel() -> list[Node]:
    vane = two_sided(panel([(0, 0), (0.42, 0.25), (0, 0.55)], WHITE))
    vanes = join(vane.turned(y=90 * n) for n in range(4)).moved(0, -0.06, 1.5)
    return [Node("body", tube([(0, 0, -0.4), (0, 0, 1.5)], (0.05, 0.0), CANVAS, 3)), Node("lantern", vanes)]


def globe_lamp() -> list[Node]:
    pole = lathe([(0.26, -2), (0.2, 1.2), (0.15, 2.4), (0.12, 3.6), (0.1, 5.1)], [PLUM, BRASS] * 2, 4, 100)
    arms = tube([(0, 0, 3.9), (0, 0.85, 4.0), (0, 0.95, 4.4)], 0.06, BRASS, 3).ringed(2)
    globes = puff(0.42, (0, 0, 5.4), BULB, 6, 4) + bulbs([(0, 0.95, 4.6), (0, -0.95, 4.6)], 0.28)
    return [Node("body", pole + arms), Node("glow", globes)]


def _pillars(height: float) -> Shape:
    bands = [(0.55, z) for z in (-3, *np.linspace(1.2, height, 6))]
    pillar = lathe([*bands, (0.85, height + 0.3), (0, height + 1.5)], [PLUM, BRASS] * 3 + [BRASS] * 2, 6, 50)
    return pillar.moved(x=10).paired()


def _bow(count: int, spring: float, rise: float) -> np.ndarray:
    turns = np.linspace(0.25, np.pi - 0.25, count)
    lift = (np.sin(turns) - np.sin(0.25)) / (1 - np.sin(0.25))
    return np.column_stack([10 * np.cos(turns) / np.cos(0.25), 0 * turns, spring + rise * lift])


def bulb_arch() -> list[Node]:
    lower, upper = _bow(13, 6.4, 3.2), _bow(13, 7.4, 4.0)
    lights = bulbs(_bow(17, 6.4, 3.2)[1:-1] - (0, 0.3, 0.2), 0.27) + star(1.3, BULB).moved(z=12.5)
    body = _pillars(7.4) + tube(lower, 0.16, BRASS, 3)
    body += join(
        strut(low, high, 0.07, BRASS, 3) for low, high in zip(lower[2:-1:2], upper[2:-1:2], strict=True)
    )
    return [Node("body", body), Node("glow", lights), Node("lantern", neon(list(upper), 0.2, WHITE))]


def star_gate() -> list[Node]:
    """A painted board with a neon sunburst over it."""
    board = hull(
        [(x, y, z) for x, _, z in _bow(9, 8.6, 1.6) for y in (-0.2, 0.2)] + [(10, 0, 7.4), (-10, 0, 7.4)],
        WHITE,
    )
    rays = join(
        neon([(0, 0, 1.6), (0, 0, 5.2 - n % 2)], 0.16, (AMBER, ROSE)[n % 2]).turned(y=(n - 4) * 18).moved(z=9)
        for n in range(9)
    )
    stars = join(
        star(size, tint).moved(x, -0.3, z)
        for x, z, size, tint in ((3.2, 8.9, 0.95, AQUA), (6.2, 8.65, 0.8, LILAC))
    ).paired() + star(1.25, BULB).moved(0, -0.3, 9.0)
    lights = bulbs([(x, -0.2, 7.3) for x in np.linspace(-8.8, 8.8, 12)], 0.24, (BULB, AMBER))
    return [Node("body", _pillars(8.6)), Node("paint", board), Node("glow", rays + stars + lights)]


PROPS = (
    bell_tent,
    far_tent,
    shooting_stall,
    prize_stall,
    ice_cream_kiosk,
    wagon,
    high_striker,
    balloon_bunch,
    fairy_tree,
    circus_drum,
    pinwheel,
    globe_lamp,
    bulb_arch,
    star_gate,
    *RIDES,
    *COASTER_PARTS,
)
