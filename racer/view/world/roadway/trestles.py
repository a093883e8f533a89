"""The timber lattice under a road that climbs away from the land."""

import numpy as np

from racer.geometry import Flags, Floats, Ints
from racer.track.route import LEFT, RIGHT
from racer.view.world.drawing.mesh import UP, Mesh, columns, joined, level, quads, unit
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway.survey import SIDES, Survey, looped, rail
from racer.view.world.themes.theme import Trestle

BAY_SECTIONS = 3
LEG_SET_BACK_M = 0.85  # from the verge, so that a leg clears a road stacked under its own

_LEG_RADIUS_M, _LEG_MARGIN_M = 0.36, 0.55
_STOREY_M = 6.5
_BRACE_M, _GIRDER_M = 0.42, 1.1  # how deep each is
_BURIED_M = 0.6
_HEADROOM_M = 6.5
_SAMPLES = 9  # along a plank, to see whether it is in a road's way
_SHADE = np.array([0.9, 0.84, 0.8])
_SKYWARD = 1.3


def lattice(survey: Survey, number: int, raised: Flags, terrain: Terrain, trestle: Trestle) -> Mesh:
    """Pairs of legs under the raised sections of a route, tied and braced at every storey."""
    route = survey.track.routes[number]
    outward = looped(route, level(route.right)) * LEG_SET_BACK_M
    tops = np.stack([rail(route, route.edge[:, side]) + sign * outward for side, sign in SIDES], axis=1)
    wanted = looped(route, raised & route.solid)
    ends = wanted & ~(np.roll(wanted, 1) & np.roll(wanted, -1))
    sections = np.flatnonzero(wanted & (np.arange(len(wanted)) % BAY_SECTIONS == 0) | ends)
    if not len(sections):
        return joined([])
    tops = tops[sections]  # by pair and side
    flat = tops.reshape(-1, 3)
    ground = terrain.height_range(flat, _LEG_RADIUS_M)[0].reshape(-1, 2)
    stands = ~survey.road_below(flat, _LEG_MARGIN_M).reshape(-1, 2) & (ground < tops[..., 2])
    stands &= ~survey.on_another_route(flat, number, _LEG_MARGIN_M).reshape(-1, 2)
    legs = columns(tops[stands], ground[stands] - _BURIED_M, _LEG_RADIUS_M, trestle.timber, sides=4)

    # Storeys are level all round the lap, but a leg's lowest joint is at the ground and its top at the deck.
    storeys = np.arange(ground.min(), tops[..., 2].max() + _STOREY_M, _STOREY_M)
    joints = np.repeat(tops[:, :, None], len(storeys), axis=2)
    joints[..., 2] = np.minimum(np.maximum(storeys, ground[..., None]), tops[..., 2:] - _GIRDER_M)
    bays = np.diff(np.cumsum(~wanted)[sections]) == 0
    along = bays[:, None] & stands[:-1] & stands[1:]
    across = stands.all(axis=1)
    sides = _braced(joints[:-1][along], joints[1:][along], np.nonzero(along)[0])
    frames = _braced(joints[across, LEFT], joints[across, RIGHT], np.flatnonzero(across))
    girders = np.stack([tops[:-1][bays], tops[1:][bays]], axis=2).reshape(-1, 2, 3) - UP * _GIRDER_M * 0.7
    timbers = joined(
        [
            legs,
            _planks(survey, sides, _BRACE_M, np.array(trestle.timber)),
            _planks(survey, frames, _BRACE_M, _SHADE * trestle.timber),
            _planks(survey, girders, _GIRDER_M, np.array(trestle.girder)),
        ]
    )
    # Lit partly from above, or white timber would be grey on its shaded side.
    return timbers._replace(normals=unit(timbers.normals + UP * _SKYWARD).astype(np.float32))


def _braced(first: Floats, second: Floats, turns: Ints) -> Floats:
    """The ends of the ties, and of diagonals that zigzag, between the joints of pairs of legs."""
    tall = np.minimum(np.diff(first[..., 2]), np.diff(second[..., 2])) > _STOREY_M / 4
    ties = np.stack([first[:, 1:], second[:, 1:]], axis=2)
    rising = (turns[:, None] + np.arange(tall.shape[1])) % 2 == 0
    diagonals = np.where(
        rising[..., None, None],
        np.stack([first[:, :-1], second[:, 1:]], axis=2),
        np.stack([first[:, 1:], second[:, :-1]], axis=2),
    )
    return np.vstack([ties[tall], diagonals[tall]])


def _planks(survey: Survey, ends: Floats, depth: float, colour: Floats) -> Mesh:
    """On edge and seen from both sides, less any that a kart or its camera would meet."""
    start, end = ends[~_in_the_way(survey, ends)].transpose(1, 0, 2)
    run = end - start
    half = unit(np.cross(np.cross(run, UP), run)) * depth / 2
    corners = np.stack([start - half, end - half, end + half, start + half], axis=1)
    return quads(np.vstack([corners, corners[:, ::-1]]), colour)


def _in_the_way(survey: Survey, ends: Floats) -> Flags:
    points = np.linspace(ends[:, 0], ends[:, 1], _SAMPLES, axis=1, dtype=np.float64).reshape(-1, 3)
    found = np.zeros(len(ends), dtype=bool)
    for pairs in survey.near(points, 0.0):
        height = points[pairs.point, 2] - survey.surface(pairs)
        over = pairs.abreast & (pairs.outside < 0.3) & (height > -_BRACE_M) & (height < _HEADROOM_M)
        found[pairs.point[over] // _SAMPLES] = True
    return found
