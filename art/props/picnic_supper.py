"""What floats in the lemonade at supper time. The surface is at Z = 0."""

from art.props.kit import GOLD, INK, WHITE, lit_from_above, strut
from art.props.picnic_kit import BISCUIT, LEMON
from art.shapes import Node, Shape, box, join, lathe, rounded_box, tube

_CANDLELIT = "#fff6c8"


def _flame(height: float) -> Shape:
    profile = [(0, 0.06), (0.17, 0.2), (0.2, 0.38), (0.1, 0.7), (0, 1)]
    flame = lathe([(radius * height, z * height) for radius, z in profile], "#ff9a14", 6, 100)
    return flame.graded("#fff27a", 0.9 * height, 0.2 * height)


def _candle(radius: float, height: float) -> tuple[Shape, Shape, Shape]:
    """The wax, the soft top that the flame shows through, and the flame."""
    soft = height - 1.6 * radius
    wax = lathe([(radius, 0), (radius, soft)], WHITE, 7, 100).graded("#b088a0", soft, -0.3 * height)
    top = lathe([(radius * 1.08, soft), (radius * 1.08, height), (0, height - 0.1)], "#ffc880", 7, 60)
    drips = join(
        tube(
            [(radius, 0, soft + 0.1), (radius, 0, soft - run * radius)],
            [0.4 * radius, 0.1 * radius],
            "#ffc880",
            3,
        ).turned(z=turn)
        for turn, run in ((0, 2.2), (110, 1.2), (230, 1.7))
    )
    wick = strut((0, 0, height - 0.1), (0, 0, height + 0.5 * radius), 0.1 * radius, INK, 3)
    shining = top.graded(_CANDLELIT, soft, height) + drips + wick
    return lit_from_above(wax), shining, _flame(5.0 * radius).moved(z=height)


def floating_candle() -> list[Node]:
    """On a raft of lemon. The wax is tinted."""
    wax, shining, flame = _candle(0.7, 8.0)
    rind = lathe([(2.5, -0.4), (2.5, 0.45), (2.2, 0.45)], "#ffc414", 10, 40)
    flesh = lathe([(2.2, 0.45), (1.9, 0.45), (0, 0.45)], [WHITE, LEMON], 10)
    return [Node("body", rind), Node("paint", wax), Node("glow", shining + flesh), Node("flame", flame)]


def candelabra() -> list[Node]:
    """Five candles on a stem that stands on the bottom. The wax is tinted."""
    stem = [(4.2, -3), (4.0, 0.5), (1.1, 2), (0.7, 5), (1.5, 6.5), (0.7, 8), (0.6, 16)]
    arm = tube([(0, 0, 10.5), (2.2, 0, 8.8), (4.6, 0, 9), (6, 0, 10.6), (6.2, 0, 12.5)], 0.42, GOLD, 4)
    cup = lathe([(0.4, -1.1), (1.6, 0), (0, 0)], GOLD, 7, 50)
    wax, shining, flame = _candle(0.8, 6.0)

    def held(shape: Shape) -> Shape:
        return shape.moved(6.2, 0, 13).ringed(4) + shape.moved(z=16.6)

    brass = lathe(stem, GOLD, 8, 60) + arm.ringed(4) + held(cup)
    return [
        Node("body", lit_from_above(brass.graded("#c8782a", 13, -2))),
        Node("paint", held(wax)),
        Node("glow", held(shining)),
        Node("flame", held(flame)),
    ]


def ice_cube() -> list[Node]:
    cube = rounded_box((2.6, 2.6, 2.6), 0.3, "#e8fbff").turned(x=16, y=11).moved(z=0.4)
    return [Node("glow", cube.graded("#8cc4d8", 1.9, -0.4))]


def wafer_stack() -> list[Node]:
    """Three cream wafers, piled crosswise."""
    layers = [box((9, 4.4, 0.4), BISCUIT).moved(z=z) for z in (0.2, 1.2)]
    ridges = [box((0.3, 4.4, 0.2), "#ffe2a8").moved(x, 0, 1.5) for x in (-3.6, -1.8, 0, 1.8, 3.6)]
    ridges += [box((9, 0.3, 0.24), "#ffe2a8").moved(0, y, 1.5) for y in (-1.5, 0, 1.5)]
    piece, cream = join([*layers, *ridges]), box((8.7, 4.1, 0.6), WHITE).moved(z=0.7)

    def piled(shape: Shape) -> Shape:
        return join(shape.turned(z=turn).moved(z=1.6 * level - 0.3) for level, turn in enumerate((0, 55, 20)))

    return [Node("body", piled(piece)), Node("paint", piled(cream))]


PROPS = (floating_candle, candelabra, ice_cube, wafer_stack)
