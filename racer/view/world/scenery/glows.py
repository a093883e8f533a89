"""The haloes that make dusk look lit: round street lamps, strings of lanterns and fireflies."""

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.view.colours import rgb
from racer.view.world.drawing.mesh import UP, Mesh, joined, level, mesh_of
from racer.view.world.roadway.survey import Survey
from racer.view.world.scenery.furniture import Furniture
from racer.view.world.themes.theme import Theme

_LAMP, _FIREFLY = rgb("#ffc860"), rgb("#e4ff70")
_LAMP_HEIGHT_M = 4.75  # of the model's glass
_LAMP_RADIUS_M, _LANTERN_RADIUS_M, _FIREFLY_RADIUS_M = 1.7, 0.85, 0.32
_FIREFLY_ROAMS_M = 0.9
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)])


def glows(survey: Survey, furniture: Furniture, theme: Theme, random: np.random.Generator) -> Mesh:
    if not theme.air.lamplit:
        return joined([])
    lamps = [copies for copies in (*furniture.copies, furniture.bridge_lamps) if copies.name == "lamp"]
    return joined(
        [
            *(_haloes(copies.points + UP * _LAMP_HEIGHT_M, _LAMP, _LAMP_RADIUS_M) for copies in lamps),
            *(_haloes(points, colours, _LANTERN_RADIUS_M) for points, colours in furniture.lanterns),
            _haloes(_fireflies(survey, theme, random), _FIREFLY, _FIREFLY_RADIUS_M, _FIREFLY_ROAMS_M),
        ]
    )


def _fireflies(survey: Survey, theme: Theme, random: np.random.Generator) -> Floats:
    """Beyond the verges, where nobody takes one for an item."""
    count = round(theme.fireflies_per_km * survey.track.length / 1000)
    section, side = random.choice(np.flatnonzero(~survey.tunnel), count), random.integers(2, size=count)
    edge = survey.edge[section, side]
    offset = edge + np.sign(edge) * random.uniform(0.5, 9.0, count)
    points: Floats = survey.centre[section] + level(survey.right[section]) * offset[:, None]
    points[:, 2] += random.uniform(1.2, 5.0, count)
    return points


def _haloes(points: Floats, colours: ArrayLike, radius: float, roams: float = 0.0) -> Mesh:
    """Squares with all four corners at one point, which `shaders.HALO` spreads to face the camera."""
    triangles = np.array([0, 1, 2, 0, 2, 3]) + 4 * np.arange(len(points))[:, None]
    corners = np.repeat(points[:, None], 4, axis=1)
    return mesh_of(corners, triangles, colours, (radius, roams, 0.0), _CORNERS)
