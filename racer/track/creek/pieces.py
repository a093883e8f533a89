"""The pieces that a creek is shuffled from. To add one, add it to PIECES; the tests check it for pockets."""

from functools import partial

from racer.track.creek.piece import Fall, Obstacle, Piece, Sight, Species, Spot, Swarm

_island = partial(Obstacle, "island")
_ladybirds = partial(Swarm, Species.LADYBIRD)
_skaters = partial(Swarm, Species.SKATER)
_butterflies = partial(Swarm, Species.BUTTERFLY)
_dragonflies = partial(Swarm, Species.DRAGONFLY)


def _rock(along: float, offset: float, radius: float = 1.2) -> Obstacle:
    return Obstacle("rock", along, offset, radius * 1.25, radius)


def _log(along: float, offset: float, half_length: float, slant: float) -> Obstacle:
    return Obstacle("log", along, offset, half_length, 0.8, slant)


def _nodes(*places: tuple[float, float]) -> tuple[Spot, ...]:
    return tuple(Spot(*place) for place in places)


START_M = 46.0  # down the spring: the water behind the grid is in the picture too
SPRING = Piece(
    name="The Spring",
    length=96,
    widths=(17, 19, 21, 22),
    falls=(Fall(12, 1.6),),
    nodes=_nodes((50, 0), (62, -3), (74, 3), (88, 0)),
    swarms=(_ladybirds(80, -4, 3), _ladybirds(80, 4, 3)),
)

FINISH_M = 34.0  # down the pond
POND = Piece(
    name="The Mill Pond",
    length=170,
    widths=(23, 27, 27, 22, 17, 17),
    nodes=_nodes((8, -4), (8, 4), (22, 0), (40, -4), (40, 4), (52, -5), (52, 5), (60, 0)),
    swarms=(_butterflies(8, -5, 3), _butterflies(8, 5, 3), _skaters(18, 0, 4)),
    sights=(Sight("watermill", 54, 19.5),),
)

PIECES = (
    Piece(
        name="Heron Island",
        length=68,
        widths=(26, 28, 26),
        obstacles=(_island(34, 0, 16, 3.8),),
        nodes=_nodes((6, 0), (18, -6), (18, 6), (34, -8.5), (34, 8.5), (50, -6), (50, 6), (62, 0)),
        swarms=(_ladybirds(20, -8, 4), _skaters(36, 9, 3), _butterflies(54, 0, 2)),
    ),
    Piece(
        name="Stepping Stones",
        length=60,
        widths=(24, 25, 24),
        pace=0.9,
        obstacles=(_rock(16, -4), _rock(16, 4), _rock(31, 0, 1.5), _rock(46, -4.5), _rock(46, 4.5)),
        nodes=_nodes(
            (5, 0), (16, -8), (16, 0), (16, 8), (31, -5), (31, 5), (46, -8), (46, 0), (46, 8), (57, 0)
        ),
        swarms=(_skaters(24, -6, 2), _skaters(38, 6, 2), _ladybirds(42, 0, 3), _butterflies(54, -6, 2)),
    ),
    Piece(
        name="The Narrows",
        length=66,
        widths=(15, 10, 10, 15),
        turns=(12, -24, 12),
        pace=1.35,
        nodes=_nodes((6, 0), (19, 0), (33, 0), (46, 0), (60, 0)),
        swarms=(_ladybirds(20, 0, 5), _dragonflies(52, 0, 2)),
    ),
    Piece(
        name="Toadstool Bend",
        length=66,
        widths=(23, 25, 23),
        turns=(22, 26),
        obstacles=(_island(34, -3.5, 7, 2.4),),
        nodes=_nodes((6, 0), (19, 3), (34, 5), (34, -9), (48, 3), (60, 0)),
        swarms=(_ladybirds(22, 7, 4), _skaters(36, -9, 2), _butterflies(54, 2, 3)),
        sights=(Sight("great_toadstool", 44, 17.5),),
    ),
    Piece(
        name="Little Falls",
        length=58,
        widths=(18, 17, 25),
        pace=1.1,
        falls=(Fall(26, 2.0),),
        obstacles=(_rock(24, 0, 1.4),),
        nodes=_nodes((6, 0), (22, -4.5), (22, 4.5), (38, -4), (38, 4), (52, 0)),
        swarms=(_butterflies(12, 0, 2), _skaters(42, -5, 3), _skaters(46, 6, 3)),
    ),
    Piece(
        name="Lily Pool",
        length=62,
        widths=(27, 29, 27),
        pace=0.62,
        nodes=_nodes((6, 0), (18, -6), (18, 6), (31, 0), (44, -6), (44, 6), (56, 0)),
        swarms=(_skaters(18, -8, 3), _butterflies(30, 8, 3), _skaters(42, 0, 3), _dragonflies(50, -6, 2)),
    ),
    Piece(
        name="The Wiggle",
        length=84,
        widths=(18, 17, 17, 18),
        turns=(22, -32, 32, -22),
        pace=1.15,
        nodes=_nodes((6, 0), (20, -2), (34, 2), (48, -2), (62, -1), (76, 2)),
        swarms=(_ladybirds(14, 4, 3), _ladybirds(40, -4, 3), _butterflies(66, 3, 3)),
    ),
    Piece(
        name="Three Sisters",
        length=78,
        widths=(26, 28, 28, 26),
        pace=0.92,
        obstacles=(_island(20, -4, 7, 2.6), _island(40, 5, 8, 2.8), _island(60, -3.5, 7, 2.4)),
        nodes=_nodes((6, 1), (19, 4), (20, -10), (38, -3), (40, 11), (58, 4), (60, -9.5), (73, 0)),
        swarms=(_butterflies(22, 5, 2), _ladybirds(32, -8, 3), _skaters(42, 11, 2), _skaters(62, 5, 3)),
    ),
    Piece(
        name="Log Jam",
        length=66,
        widths=(24, 25, 24),
        obstacles=(_log(18, 3.5, 6, -0.3), _log(36, -4.5, 6, 0.3), _log(52, 4.5, 5, -0.25)),
        nodes=_nodes((5, -1), (17, -3), (19, 8.5), (35, 3), (37, -9), (51, -2), (53, 8.5), (62, 0)),
        swarms=(_ladybirds(10, -6, 3), _skaters(34, 7, 3), _butterflies(54, -6, 3)),
    ),
    Piece(
        name="The Staircase",
        length=66,
        widths=(18, 16, 18),
        pace=1.3,
        falls=(Fall(14, 1.0), Fall(32, 1.2), Fall(50, 1.4)),
        nodes=_nodes((6, 0), (23, -2), (41, 2), (59, 0)),
        swarms=(_butterflies(23, -4, 2), _butterflies(41, 4, 2), _dragonflies(58, 0, 2)),
    ),
    Piece(
        name="Boulder Rapids",
        length=70,
        widths=(22, 22, 22),
        turns=(-14, -14),
        pace=1.25,
        obstacles=(_rock(14, 3.5), _rock(28, -4, 1.6), _rock(43, 3, 1.7), _rock(57, -3.5, 1.1)),
        nodes=_nodes((4, -1), (14, -2), (28, 2), (43, -3), (57, 2), (66, 0)),
        swarms=(_ladybirds(18, 7.5, 3), _dragonflies(36, 0, 2), _ladybirds(46, -7.5, 3)),
    ),
    Piece(
        name="Treehouse Oxbow",
        length=76,
        widths=(26, 28, 26),
        turns=(-24, -26),
        pace=0.95,
        obstacles=(_island(38, -4, 15, 3.0),),
        nodes=_nodes((6, 0), (22, 4), (23, -9), (38, 6), (38, -10.5), (54, 4), (53, -9), (69, 0)),
        swarms=(_ladybirds(26, -10, 5), _skaters(36, 7, 2), _dragonflies(58, 3, 1)),
        sights=(Sight("treehouse", 52, -18.5),),
    ),
)
