"""The distance: a graded dome, the sun or moon and stars, clouds and far hills, coloured in vertices."""

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.view.world.drawing.mesh import UP, Mesh, grid_triangles, joined, mesh_of, unit
from racer.view.world.land.noise import Noise, ease, mix
from racer.view.world.scenery.props import Copies
from racer.view.world.themes.theme import Air, Land

DOME_M = 2200.0
FLOOR_M = 1500.0

_SUNLIGHT = (1.0, 0.97, 0.84)
_MOONLIGHT, _CRATER, _MOON_HALO = (1.0, 0.97, 0.82), (0.9, 0.86, 0.74), (0.6, 0.68, 1.0)
_MOON = 0.06  # its radius, in radians
_CRATERS = ((-0.35, 0.3, 0.26), (0.4, -0.1, 0.18), (-0.1, -0.52, 0.15), (0.28, 0.55, 0.1))  # right, up, size
_STARS, _STAR_SIZES = 700, (0.003, 0.009)
_STARLIGHT = ((1.0, 1.0, 1.0), (1.0, 0.92, 0.7), (0.75, 0.86, 1.0))
_STAR = np.array(
    [
        np.linalg.matrix_power([(0, 1), (-1, 0)], turn).T @ corner
        for turn in range(4)
        for corner in ((-0.32, 0.0), (0.32, 0.0), (0.0, 1.0))
    ]
)  # a triangle for each point
_CLOUDS = 22
_CLOUD_RING_M = 1850.0
_HILL_RINGS = ((1150.0, 85.0, 0.78), (1350.0, 160.0, 0.52), (1550.0, 250.0, 0.3))  # radius, height, clarity
_HILL_STEPS = 160
_PARALLAX_M = 15.0
_SECTORS = 12


def _circle(steps: int) -> Floats:
    """Clockwise, so that rows of it, rising, face the middle."""
    angles = np.linspace(2 * np.pi, 0, steps + 1)
    return np.column_stack([np.cos(angles), np.sin(angles), np.zeros(steps + 1)])


def dome(air: Air) -> Mesh:
    """Centred on the camera. Below it is the background colour, which is the fog's."""
    elevations = np.radians([0, 2, 5, 9, 14, 21, 30, 42, 60, 90])[:, None, None]
    directions = _circle(24) * np.cos(elevations) + UP * np.sin(elevations)
    colours = _graded(air, directions)
    sun = unit(np.array(air.lighting.sun_direction))
    if air.starlit:
        lights = [*_moon(air, sun), _stars(air)]
    else:
        glare = 0.55 * ease(0.88, 1.03, directions @ sun)[..., None] * (elevations > 0)
        colours = mix(colours, _SUNLIGHT, glare)
        lights = [_disc(_rings(sun, [0.045, 0.0]), 0.95, _SUNLIGHT)]
    return joined([*lights, mesh_of(directions * DOME_M, grid_triangles(*directions.shape[:2]), colours)])


def _graded(air: Air, directions: Floats) -> Floats:
    degrees = np.degrees(np.arcsin(unit(directions)[..., 2:]))
    colours = mix(air.lighting.fog, air.low_sky, ease(0.0, 11.0, degrees))
    return mix(colours, air.zenith, ease(2.0, 33.0, degrees))


def _axes(directions: Floats) -> Floats:
    """Right and up, for someone who looks that way."""
    right = unit(np.cross(directions, UP))
    return np.stack([right, np.cross(right, directions)], axis=-2)


def _rings(direction: Floats, radii: list[float]) -> Floats:
    """Rows of directions round one, from the outside in."""
    rows: Floats = direction + _circle(24)[:, :2] @ _axes(direction) * np.array(radii)[:, None, None]
    return rows


def _disc(rings: Floats, depth: float, colours: ArrayLike) -> Mesh:
    """`depth` is a share of the way to the dome."""
    return mesh_of(rings * DOME_M * depth, grid_triangles(*rings.shape[:2])[:, ::-1], colours)


def _moon(air: Air, direction: Floats) -> list[Mesh]:
    """Its craters, its face, and a halo that fades into the sky. It is in front of the clouds."""
    craters = [
        _disc(
            _rings(direction + np.array(place) @ _axes(direction) * _MOON, [size * _MOON, 0.0]), 0.7, _CRATER
        )
        for *place, size in _CRATERS
    ]
    face = _disc(_rings(direction, [_MOON, 0.0]), 0.72, _MOONLIGHT)
    rings = _rings(direction, [_MOON * share for share in (3.4, 2.2, 1.4, 0.9)])
    shares = np.array([0.0, 0.08, 0.24, 0.5])[:, None, None]
    return [*craters, face, _disc(rings, 0.93, mix(_graded(air, rings), _MOON_HALO, shares))]


def _stars(air: Air) -> Mesh:
    """Four-pointed, and thickest low down, where a chase camera looks. They are the same every night."""
    random = np.random.default_rng(0)
    bearings = random.uniform(0, 2 * np.pi, _STARS)
    heights = mix(0.07, 0.95, random.random(_STARS) ** 1.8)
    around = np.column_stack([np.cos(bearings), np.sin(bearings)]) * np.sqrt(1 - heights**2)[:, None]
    directions = np.column_stack([around, heights])
    brilliance = random.random((_STARS, 1, 1)) ** 5
    outlines = _STAR @ _axes(directions) * mix(*_STAR_SIZES, brilliance)
    tints = np.resize(_STARLIGHT, (_STARS, 1, 3))
    colours = mix(_graded(air, directions)[:, None], tints, random.uniform(0.5, 0.9, (_STARS, 1, 1)))
    triangles = np.arange(_STARS * len(_STAR)).reshape(-1, 3)
    return mesh_of(
        (directions[:, None] + outlines) * DOME_M * 0.96, triangles, mix(colours, tints, brilliance)
    )


def clouds(air: Air, random: np.random.Generator) -> Mesh:
    angles = (np.arange(_CLOUDS) + random.uniform(0, 0.8, _CLOUDS)) * 2 * np.pi / _CLOUDS
    outward = np.column_stack([np.cos(angles), np.sin(angles)])
    elevations = np.radians(
        np.resize([8.0, 19.0, 12.0, 27.0, 15.0], _CLOUDS) + random.uniform(-2, 2, _CLOUDS)
    )
    points = _CLOUD_RING_M * np.column_stack([outward * np.cos(elevations)[:, None], np.sin(elevations)])
    scales = random.uniform(45, 105, (_CLOUDS, 1)) * (1.15, 0.5, 0.9)
    scales[::2, 0] *= -1
    mesh = Copies.of("cloud", points, outward, scales).merged()
    lit, shaded = air.cloud
    colours = mix(shaded, lit, ease(-0.85, 0.15, mesh.normals[:, 2:]))
    hazy = 0.5 * ease(450.0, 100.0, mesh.points[:, 2:])
    a, b, c = mesh.points[mesh.triangles].transpose(1, 0, 2)
    seen_from_the_middle = (np.cross(b - a, c - a) * a).sum(axis=1) < 0
    return mesh_of(mesh.points, mesh.triangles, mix(colours, air.lighting.fog, hazy)).only(
        seen_from_the_middle
    )


def far_hills(air: Air, land: Land, noise: Noise) -> Mesh:
    """Standing on z = 0, nearest first."""
    rings = []
    hidden_below = np.full((_HILL_STEPS + 1, 1), -np.inf)  # as a slope from the middle
    for radius, height, clarity in _HILL_RINGS:
        foot = _circle(_HILL_STEPS) * radius
        skyline = _skyline(land, noise, foot)[:, None] * height
        colour = mix(air.lighting.fog, air.far_hills, clarity)
        # Slopes that face one way are lighter, which is enough to suggest the sun.
        slope = np.roll(skyline, 1, axis=0) - np.roll(skyline, -1, axis=0)
        flank = mix(colour, air.cloud[0], np.clip(slope / height * 1.2, 0, 0.22))
        snow = ease(0.5, 0.75, skyline / height) * (land.skyline == "peaks")
        rows = np.stack([foot - UP * 20, foot + UP * skyline * 0.6, foot + UP * skyline])
        misty = np.broadcast_to(mix(air.lighting.fog, colour, 0.25), flank.shape)
        colours = np.stack([misty, mix(colour, flank, 0.5), mix(flank, air.cloud[0], snow)])
        ring = mesh_of(rows, grid_triangles(*rows.shape[:2]), colours)
        seen = (rows[..., 2:] > hidden_below * radius).ravel()
        rings.append(ring.only(seen[ring.triangles].any(axis=1)))
        hidden_below = np.maximum(hidden_below, (skyline - _PARALLAX_M) / radius)
    return joined(rings)


def _skyline(land: Land, noise: Noise, foot: Floats) -> Floats:
    broad, fine = noise.rough(foot, 330.0), noise.at(foot, 130.0)
    if land.skyline == "mesas":
        return 0.12 + 0.16 * fine + 0.4 * ease(0.46, 0.52, broad) + 0.25 * ease(0.66, 0.7, broad)
    if land.skyline == "peaks":
        return mix(0.25, 1.45, broad * (1 - np.abs(2 * fine - 1) * 0.5))
    return ease(0.3, 1.0, broad) * 1.1 - 0.1 if land.coast_m else 0.15 + 0.85 * broad


def sectors(mesh: Mesh) -> list[Mesh]:
    """Slices of a ring round the camera, so that those behind it are not drawn."""
    x, y, _ = mesh.points[mesh.triangles[:, 0]].T
    sector = np.floor(np.arctan2(y, x) / (2 * np.pi) * _SECTORS) % _SECTORS
    return [mesh.only(sector == each) for each in np.unique(sector)]


def floor(colour: ArrayLike, uv: tuple[float, float]) -> Mesh:
    """The sea or plain beyond the land, in rings because fog is worked out at vertices."""
    radii = np.array([FLOOR_M, 1100, 800, 550, 350, 200])[:, None, None]
    rows = _circle(24) * radii
    return mesh_of(rows, grid_triangles(*rows.shape[:2])[:, ::-1], colour, uvs=uv)
