"""The goods yard behind the paint factory: containers, wagons, floodlights and a gantry crane."""

import numpy as np

from art.mesh import Colour
from art.props.kit import CREAM, GOLD, INK, RED, TEAL, WHITE, block, pane, strut
from art.props.works_kit import CONCRETE, NAVY, ORANGE, STEEL, TIN, disc, droplet, hazard_band, truss
from art.shapes import Node, Shape, hull, join

_LENGTH_M, _SIDE_M = 8.4, 2.9  # of a container
_BEAM, _RUST, _BALLAST = "#fff6d8", "#e8503c", "#565a78"
_GROOVE = 0.5  # how much of a wall's colour is left in a corrugation


def _darker(shape: Shape, share: float) -> Shape:
    return Shape(shape.points, shape.normals, shape.colours * share)


def _floodlit(shape: Shape) -> Shape:
    """With its light baked in, for a part that glows: the night would leave it dull."""
    facing = np.abs(shape.normals) @ (0.68, 0.95, 0.8)
    return Shape(shape.points, shape.normals, shape.colours * facing[..., None])


def _ribs(width: float, count: int, colour: Colour, y: float) -> Shape:
    """A wall that faces -Y. Each rib shades from light to dark, so it needs no second layer."""
    step = width / count
    wall = join(pane((n + 0.5) * step - width / 2, 0, step, _SIDE_M, colour, y) for n in range(count))
    across = wall.points[..., :1]
    is_far_edge = across > across.min(axis=1, keepdims=True)
    return Shape(wall.points, wall.normals, wall.colours * np.where(is_far_edge, _GROOVE, 1.0))


def _container(colour: Colour, sides: tuple[int, ...] = (0, 180)) -> Shape:
    """Along X. Of its long sides, the front at 0 and the back at 180, a stack hides some."""
    side = _ribs(_LENGTH_M, 6, colour, -_SIDE_M / 2)
    doors = _ribs(_SIDE_M, 2, colour, -_LENGTH_M / 2).turned(z=90).ringed(2)
    lid = pane(0, -_SIDE_M / 2, _LENGTH_M, _SIDE_M, colour).turned(x=-90).moved(z=_SIDE_M)
    return _floodlit(join(side.turned(z=turn) for turn in sides) + doors + lid)


def _badge(y: float) -> Shape:
    return droplet(0, 1.15, 0.55, CREAM, y - 0.12)


def _roadside(**parts: Shape) -> list[Node]:
    """Small enough for the roadside's tier, which is not drawn from afar. A yard holds many."""
    return [Node(name, shape.scaled(0.75)) for name, shape in parts.items()]


def container_stack() -> list[Node]:
    """Two deep and three high, in a step."""
    row = _SIDE_M / 2
    own = _container(WHITE, (0,)).moved(y=-row) + _container(WHITE).moved(0, row, 2 * _SIDE_M)
    own += _darker(_container(WHITE, (0,)), 0.55).moved(0, -row, _SIDE_M)
    others = _container(CREAM, (180,)).moved(0, row, _SIDE_M) + _container(_RUST, (180,)).moved(y=row)
    plinth = block((_LENGTH_M, 2 * _SIDE_M, 3), INK, z=-3)
    return _roadside(body=plinth, lantern=own, glow=others + _badge(-_SIDE_M))


def goods_wagon() -> list[Node]:
    """A van on its own length of siding."""
    bed = block((10.4, 3.6, 2.2), _BALLAST, z=-2) + join(
        block((10.4, 0.2, 0.2), TIN, 0, y, 0.2) for y in (-1.3, 1.3)
    )
    wheels = join(
        disc(x, 1.15, 0.78, TIN, -1.42) + pane(x, 0.9, 0.5, 0.5, RED, -1.47) for x in (-2.8, 0, 2.8)
    )
    frame = block((9.8, 2.6, 0.5), INK, z=1.4) + block((7.4, 2.4, 1), INK, z=0.4)
    arc = ((-1.75, 4.8), (-0.9, 5.5), (0.9, 5.5), (1.75, 4.8))
    roof = hull([(x, y, z) for x in (-4.6, 4.6) for y, z in arc], TIN, 20)
    planks = join(pane(0, z, 8.6, 0.14, WHITE, -1.55) for z in (2.6, 3.3, 4))
    van = _floodlit(block((8.6, 3, 2.9), WHITE, z=1.9) + _darker(planks, _GROOVE).ringed(2))
    door = (pane(0, 2, 2.5, 2.7, CREAM, -1.61) + droplet(0, 3.05, 0.65, _RUST, -1.68)).ringed(2)
    return _roadside(body=bed + frame + roof + wheels, lantern=van, glow=_floodlit(door))


def floodlight() -> list[Node]:
    """A bank of lamps on a mast, shining both ways along the road."""
    mast = strut((0, 0, 1.6), (0, 0, 9.4), 0.2, STEEL) + block((0.7, 0.7, 2.6), GOLD, z=-1)
    bank = block((2.6, 0.4, 2), NAVY, z=9.2)
    tubes = join(pane(0, z, 2.2, 0.7, _BEAM, -0.26) for z in (9.4, 10.3)).ringed(2)
    bulb = pane(0, 9.6, 1.24, 1.2, _BEAM, -0.32)  # only one, since each costs a halo
    return [Node("body", mast + bank), Node("glow", tubes + bulb)]


def gantry_crane() -> list[Node]:
    """It carries a container over the road."""
    legs = join(strut((10, 2.4 * end, -4), (10, 0.9 * end, 13.5), 0.55, ORANGE) for end in (-1, 1))
    legs += block((1, 4, 0.6), ORANGE, 10, 0, 5)
    girder = block((23, 2.2, 1.5), ORANGE, z=12.6) + truss(10, 14.1, 15.6, 10, 0.13, ORANGE)
    cab = block((2.4, 2.6, 2.2), TEAL, 6.6, 0, 10.4)
    cables = join(strut((x, 0, 10.6), (x * 0.6, 0, 12.7), 0.08, TIN, 3) for x in (-3.2, 3.2))
    feet = block((1.5, 5, 4.9), CONCRETE, 10, 0, -4).paired()
    load = _container(WHITE)
    floor = block((_LENGTH_M, _SIDE_M, 0.15), INK, z=-0.15) + cables.moved(z=-7.7)
    lights = join(pane(x, 11.9, 1.8, 0.7, _BEAM, -1.2) for x in (-7.5, 4.3)) + pane(
        6.6, 11.3, 1.9, 1, GOLD, -1.36
    )
    lit = _floodlit(legs.paired() + girder + hazard_band(19, 13, 0.7, 19, -1.16)) + lights
    hung = (-0.6, 0, 7.7)
    return [
        Node("body", cab + feet + floor.moved(*hung)),
        Node("lantern", load.moved(*hung)),
        Node("glow", lit + _badge(-_SIDE_M / 2).moved(*hung)),
    ]


PROPS = (container_stack, goods_wagon, floodlight, gantry_crane)
