"""What makes dusk and night look lit: haloes round lamps, lanterns and fireflies, and pools on the road."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike

from racer import geometry
from racer.geometry import Floats
from racer.track.route import LEFT, RIGHT, Route
from racer.view.colours import rgb
from racer.view.world.drawing.mesh import UP, Mesh, joined, level, mesh_of
from racer.view.world.land.noise import ease, mix
from racer.view.world.roadway import barriers
from racer.view.world.roadway.survey import Survey, looped, rail
from racer.view.world.scenery.bulbs import Lights, lights_of
from racer.view.world.scenery.furniture import Furniture
from racer.view.world.scenery.landmarks import find_sites
from racer.view.world.scenery.props import Copies, load_prop
from racer.view.world.themes.theme import Theme

_FIREFLY, _LAMPLIGHT = rgb("#e4ff70"), rgb("#ffdc94")
_HALO_SIZES = 2.1  # a halo's radius, in widths of its bulb
_LANTERN_M = 0.4
_FIREFLY_RADIUS_M, _FIREFLY_ROAMS_M = 0.32, 0.9
_POST_LIGHT_RADIUS_M, _POST_LIGHT_ABOVE_M = 0.55, 0.12
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * 0.88  # the rest of a halo is too faint to see

_POOL_RADIUS_M = 7.5
_THROWN = 0.45  # a pool's offset, as a share of its lamp's
_POOL_FROM_ASIDE_M = 3.0
_POOL_FROM_M = (2.0, 14.0)  # how high over a road a light must be to fall on it
_POOL_STRIPS = 8
_POOL_GAIN = 1.5  # for each square metre of bulb
_BRIGHTEST_POOL = 0.52
_SAMPLED_WITHIN_M = 2.2
_NIGHT_LIGHT = (0.66, 0.67, 0.83)  # on level ground, as it is seen
_DARKEST_COAT = 0.4


class Pools:
    """Lamplight on the roads at night. It is put in their vertices, since a skin over them costs pixels."""

    def __init__(self, survey: Survey, lights: Lights) -> None:
        points, strengths = zip(*(_pools(route, lights) for route in survey.track.routes), strict=True)
        self._points, self._strengths = np.vstack(points), np.concatenate(strengths)

    def lighten(self, mesh: Mesh, coat: ArrayLike = 1.0) -> Mesh:
        """`coat` is the colour of a texture that the mesh's colours multiply."""
        points = mesh.points.astype(float)
        sums, weights = np.zeros((2, len(points)))
        for i, j in geometry.close_pairs(points, self._points, _SAMPLED_WITHIN_M):
            weight = np.maximum(_SAMPLED_WITHIN_M - np.linalg.norm(points[i] - self._points[j], axis=1), 0.0)
            sums += np.bincount(i, weight * self._strengths[j], len(points))
            weights += np.bincount(i, weight, len(points))
        share = (sums / np.maximum(weights, 1e-6))[:, None]
        lamplit = np.divide(_LAMPLIGHT, _NIGHT_LIGHT) / np.maximum(coat, _DARKEST_COAT)
        return mesh._replace(colours=mix(mesh.colours, lamplit, share).astype(np.float32))


def glows(survey: Survey, lights: Lights, theme: Theme, random: np.random.Generator) -> Mesh:
    parts = [
        haloes_of(lights),
        _haloes(_fireflies(survey, theme, random), _FIREFLY, _FIREFLY_RADIUS_M, _FIREFLY_ROAMS_M),
    ]
    if theme.air.starlit:
        parts = [*_post_lights(survey, theme), *parts]
    return joined(parts)


def distant_glows(strewn: Iterable[Copies], theme: Theme) -> Mesh:
    """Haloes for the lamps and flames among the strewn props, which throw no pools on the road."""
    lit = (copies for copies in strewn if copies.name == theme.lamp or load_prop(copies.name).burning.any())
    return joined(haloes_of(lights_of(copies)) for copies in lit if theme.air.lamplit)


def haloes_of(lights: Lights) -> Mesh:
    # Squaring a pale bulb's colour gives the richer one round it.
    return _haloes(lights.points, lights.colours[:, None] ** 2, lights.sizes * _HALO_SIZES)


def road_lights(survey: Survey, furniture: Furniture, theme: Theme) -> Lights:
    lit = {theme.lamp, *(kind.prop for kind in theme.overhead)}
    props = [copies for copies in (*furniture.copies, furniture.bridge_lamps) if copies.name in lit]
    props += [site.as_prop() for site in find_sites(survey, theme)]
    return lights_among(props, furniture.lanterns)


def lights_among(props: Iterable[Copies], strings: Iterable[tuple[Floats, Floats]]) -> Lights:
    lanterns = [
        Lights(points, colours[:, 0], np.full(len(points), _LANTERN_M)) for points, colours in strings
    ]
    return Lights(*(np.concatenate(rows) for rows in zip(*map(lights_of, props), *lanterns, strict=True)))


def _post_lights(survey: Survey, theme: Theme) -> list[Mesh]:
    """One on each post of the barriers, which draws every corner ahead in the dark."""
    haloes = []
    for barrier in survey.track.barriers:
        posts = barriers.posts(barrier, theme)
        tops = posts.points + UP * (posts.heights[:, None] + _POST_LIGHT_ABOVE_M)
        haloes.append(_haloes(tops, np.resize(theme.flags, (len(tops), 1, 3)), _POST_LIGHT_RADIUS_M))
    return haloes


def _pools(route: Route, lights: Lights) -> tuple[Floats, Floats]:
    """Points all over a road, and the share of each one's colour that is lamplight."""
    offsets = mix(route.edge[:, [LEFT]], route.edge[:, [RIGHT]], np.linspace(0, 1, _POOL_STRIPS + 1))
    points = np.stack([rail(route, offset) for offset in offsets.T], axis=1).reshape(-1, 3)
    light = looped(route, _lamplight(route, offsets, lights)).ravel()
    return points, _BRIGHTEST_POOL * np.tanh(_POOL_GAIN * light)


def _lamplight(route: Route, offsets: Floats, lights: Lights) -> Floats:
    """At those offsets of each section. A lamp at the side throws its pool inward, onto the road."""
    light, furthest = np.zeros(offsets.shape), np.abs(route.edge).max(axis=1) + _POOL_FROM_ASIDE_M
    for i, j in geometry.close_pairs(route.centre, lights.points, float(furthest.max()) + _POOL_RADIUS_M):
        apart = lights.points[j] - route.centre[i]
        ahead, aside = ((apart[:, :2] * axis[i]).sum(axis=1) for axis in (route.forward, route.right))
        near = (
            (np.abs(aside) < furthest[i]) & (_POOL_FROM_M[0] < apart[:, 2]) & (apart[:, 2] < _POOL_FROM_M[1])
        )
        away = np.hypot(ahead[:, None], offsets[i] - _THROWN * aside[:, None])
        np.add.at(light, i, ease(_POOL_RADIUS_M, 1.0, away) * (near * lights.sizes[j] ** 2)[:, None])
    return light


def _fireflies(survey: Survey, theme: Theme, random: np.random.Generator) -> Floats:
    """Beyond the verges, where nobody takes one for an item."""
    count = round(theme.fireflies_per_km * survey.track.length / 1000)
    section, side = random.choice(np.flatnonzero(~survey.tunnel), count), random.integers(2, size=count)
    edge = survey.edge[section, side]
    offset = edge + np.sign(edge) * random.uniform(0.5, 9.0, count)
    points: Floats = survey.centre[section] + level(survey.right[section]) * offset[:, None]
    points[:, 2] += random.uniform(1.2, 5.0, count)
    return points


def _haloes(points: Floats, colours: ArrayLike, radii: ArrayLike, roams: float = 0.0) -> Mesh:
    """Squares with all four corners at one point, which `shaders.HALO` spreads to face the camera."""
    triangles = np.array([0, 1, 2, 0, 2, 3]) + 4 * np.arange(len(points))[:, None]
    corners = np.repeat(points[:, None], 4, axis=1)
    normals = np.reshape(radii, (-1, 1, 1)) * (1.0, 0.0, 0.0) + (0.0, roams, 0.0)
    return mesh_of(corners, triangles, colours, normals, _CORNERS)
