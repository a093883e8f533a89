"""The fences and walls that stand where the simulation's walls do."""

from itertools import pairwise

import numpy as np

from racer import geometry
from racer.track.route import LEFT
from racer.track.track import Barrier
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, between, joined, level, quads
from racer.view.world.land.noise import mix
from racer.view.world.scenery.props import Copies
from racer.view.world.themes.theme import Rail, Theme

_POST_EVERY = 2  # sections
_POST_SET_BACK_M = 0.24
_FOOT_SHADE = 0.8


def _outward(barrier: Barrier) -> geometry.Floats:
    forward = geometry.directions(barrier.foot, closed=False)
    return level(forward[:, ::-1] * ((-1, 1) if barrier.side == LEFT else (1, -1)))


def rails(barrier: Barrier, theme: Theme) -> Mesh:
    return joined(_drawn_out(barrier, rail) for rail in theme.rails).welded()


def posts(barrier: Barrier, theme: Theme) -> Copies:
    outward = _outward(barrier)
    chosen = np.union1d(np.arange(0, len(outward), _POST_EVERY), [len(outward) - 1])
    points = (barrier.foot + outward * _POST_SET_BACK_M)[chosen]
    return Copies.of("post", points, outward[chosen, :2], tints=theme.post)


def _drawn_out(barrier: Barrier, rail: Rail) -> Mesh:
    outward, count = _outward(barrier), len(barrier.foot)
    profile = rail.profile[::-1] if barrier.side == LEFT else rail.profile
    lines = [barrier.foot + outward * out + UP * up for out, up in profile]
    shades = [np.full((count, 1), mix(_FOOT_SHADE, 1.0, min(1.0, up * 2))) for _, up in profile]
    colours = alternating(rail.colours, count - 1)
    faces = [
        band(left, right, colours * between(*shade))
        for (left, right), shade in zip(pairwise(lines), pairwise(shades), strict=True)
    ]
    outline = np.stack([lines[0], lines[1], lines[-2], lines[-1]], axis=1)
    ends = quads(np.stack([outline[0, ::-1], outline[-1]]), rail.colours[0])
    return joined([*faces, ends])
