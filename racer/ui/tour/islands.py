"""The land of the tour's map: an island for each chapter, made of its theme's colours and props.

Lengths are in the page's units. x runs along the tour, y away from the viewer, and the lawn is at z = 0.
"""

import math
import random
from collections.abc import Iterator
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from racer.geometry import Floats
from racer.sim.chance import random_stream
from racer.tour.event import EVENTS_IN_A_CHAPTER
from racer.track.design import ThemeName
from racer.view import style
from racer.view.colours import PAINT, Colour, mixed, rgb
from racer.view.world.drawing.mesh import UP, Mesh, alternating, band, joined, mesh_of
from racer.view.world.scenery.props import Copies, load_parts, load_prop
from racer.view.world.themes import THEMES
from racer.view.world.themes.theme import Theme

ISLAND_PITCH = 2.7
SEA = rgb("#1f9fe0")
_HALF_SIZE, _MIDDLE_Y, _SEA_Z = np.array([1.1, 0.6]), 0.12, -0.1
_STOP_PITCH, _ROAD_Y, _ROAD_SWING, _ROAD_WIDTH = 0.35, -0.1, 0.11, 0.125
_LAYER = 0.003  # between things that lie on one another
_SHORE_POINTS, _SMALL_PROPS, _TRIES = 96, 34, 400
_PLANKS = rgb("#d99a58"), rgb("#c4844a")
_LANDMARK_SPOTS = ((0.05, 0.44, 0.46), (-0.56, 0.38, 0.36), (0.62, 0.37, 0.36))  # x, y and size
# For each theme its three landmarks, what stands between them, and what lies off its shore.
_PROPS: dict[ThemeName, tuple[str, str, str]] = {
    "harbour": ("lighthouse windmill crane", "town_house cottage town_house round_tree palm", "sailboat"),
    "forest": ("great_toadstool treehouse watermill", "pine round_tree pine toadstool", "lily_pads"),
    "canyon": ("butte camel windpump", "cactus adobe rock_tower agave", "boulder"),
    "snowfield": ("ice_castle snow_giant chalet", "snowy_pine snowy_pine snowman", "ice_cube"),
    "picnic": ("teapot cake_slice jam_jar", "cupcake strawberry daisy teacup", "lemon_slice"),
    "jungle": ("temple great_flamingo monkey_idol", "coconut_palm banana fan_palm giant_flower", "lily_pads"),
    "works": ("paint_mill giant_tin cooling_tower", "tin_stack silos paint_drums storage_tank", "tugboat"),
    "fair": ("star_wheel big_top helter_skelter", "bell_tent fairy_tree balloon_bunch prize_stall", "buoy"),
}


def stop_x(chapter: int, stop: int) -> float:
    return chapter * ISLAND_PITCH + (stop - (EVENTS_IN_A_CHAPTER - 1) / 2) * _STOP_PITCH


def road_y(x: ArrayLike) -> Floats:
    """It winds differently over each island, and is straight on the bridges."""
    chapter, share = np.divmod(np.asarray(x) / ISLAND_PITCH + 0.5, 1.0)
    winding = np.sin(math.tau * share * (2.6 + chapter % 3 * 0.4) + chapter * 2.4)
    y: Floats = _ROAD_Y + _ROAD_SWING * winding * np.minimum(1.0, 3.0 * np.sin(math.pi * share) ** 2)
    return y


def stripe(start: float, end: float, colour: Colour) -> Mesh:
    """Paint down the middle of the road."""
    return _ribbon(start, end, _ROAD_WIDTH * 0.56, 5 * _LAYER, [colour])


def island(chapter: int, name: ThemeName, is_last: bool) -> Mesh:
    theme = THEMES[name]["day"]
    chance, middle = random_stream(chapter, "island"), chapter * ISLAND_PITCH
    start = middle - ISLAND_PITCH / 2 if chapter else stop_x(0, 0) - 0.1
    end = stop_x(chapter, EVENTS_IN_A_CHAPTER - 1) + 0.1 if is_last else middle + ISLAND_PITCH / 2
    ashore = max(start, middle - _HALF_SIZE[0] * 0.9), min(end, middle + _HALF_SIZE[0] * 0.9)
    bridges = (start, ashore[0]), (ashore[1], end)
    stops = [stop_x(chapter, stop) for stop in range(EVENTS_IN_A_CHAPTER)]
    pads = [(x, float(road_y(x))) for x in stops]
    return joined(
        [
            *_land(middle, theme, chance),
            *(
                _ribbon(near, far, _ROAD_WIDTH * 1.2, 2 * _LAYER, _PLANKS)
                for near, far in bridges
                if near < far
            ),
            _ribbon(*ashore, _ROAD_WIDTH * 1.25, 3 * _LAYER, theme.paving.kerb),
            _ribbon(*ashore, _ROAD_WIDTH, 4 * _LAYER, [style.CREAM]),
            *(_disc(pad, 0.092, 6 * _LAYER, style.SLATE) for pad in pads),
            *(_disc(pad, 0.076, 7 * _LAYER, style.WHITE) for pad in pads),
            *_scenery(middle, name, theme, chance),
        ]
    )


def _land(middle: float, theme: Theme, chance: random.Random) -> Iterator[Mesh]:
    """Rings, from the lawn down the cliff and out to sea."""
    land, angles = theme.land, np.linspace(0.0, math.tau, _SHORE_POINTS + 1)
    outward = np.column_stack([np.cos(angles), np.sin(angles)])
    bays = sum(
        size * np.sin(count * angles + chance.uniform(0, math.tau))
        for count, size in ((5, 0.035), (9, 0.022))
    )
    reach = (np.abs(outward) ** 2.8).sum(axis=1) ** (-1 / 2.8) * (1.0 + bays)
    shore = outward * reach[:, None] * _HALF_SIZE

    def ring(out: float, z: float, share: float = 1.0) -> Floats:
        plan = shore * share + outward * out + (middle, _MIDDLE_Y)
        return np.column_stack([plan, np.full(len(plan), z)])

    rings = (
        (ring(0.0, 0.0, 0.01), land.ground[1]),
        (ring(0.0, 0.0), land.ground[0]),
        (ring(0.012, -0.025), land.rock[0]),
        (ring(0.012, -0.06), land.rock[1]),
        (ring(0.025, _SEA_Z + 0.012), land.beach),
        (ring(0.085, _SEA_Z), style.WHITE),
        (ring(0.105, _SEA_Z), mixed(SEA, rgb("#7ff5e6"), 0.75)),
        (ring(0.16, _SEA_Z), mixed(SEA, rgb("#7ff5e6"), 0.35)),
        (ring(0.23, _SEA_Z), SEA),
    )
    for (inner, colour), (outer, _) in pairwise(rings):
        yield band(inner, outer, colour)


def _scenery(middle: float, name: ThemeName, theme: Theme, chance: random.Random) -> Iterator[Mesh]:
    landmarks, small, afloat = (names.split() for names in _PROPS[name])
    tints = {kind.prop: kind.tints for kind in theme.scatter}
    shade = mixed(theme.land.ground[0], style.SLATE, 0.3)
    taken: list[tuple[float, float, float]] = []

    def stand(prop: str, x: float, y: float, size: float, z: float = 0.0) -> Iterator[Mesh]:
        model, turn = load_prop(prop), math.pi / 2 + chance.uniform(-0.5, 0.5)
        scale = size / max(model.height, 1.7 * model.radius)
        facing, tint = (math.cos(turn), math.sin(turn)), chance.choice(tints.get(prop, PAINT))
        taken.append((x, y, radius := min(model.radius * scale, size * 0.45)))
        mesh = Copies.of(prop, np.array([(middle + x, y, z)]), facing, scale, tint).merged()
        yield mesh._replace(points=(mesh.points + scale * _pivots(prop, facing)).astype(np.float32))
        if not z:
            yield _disc((middle + x + 0.012, y - 0.005), radius * 0.9, _LAYER, shade)

    for prop, spot in zip(landmarks, _LANDMARK_SPOTS, strict=True):
        yield from stand(prop, *spot)
    for _ in range(_TRIES):
        x, y = (chance.uniform(-half, half) for half in _HALF_SIZE)
        is_inland = (np.abs((x, y) / _HALF_SIZE) ** 2.8).sum() < 0.7
        y += _MIDDLE_Y
        behind_the_road = y - float(road_y(middle + x))
        is_clear = all(math.hypot(x - it[0], y - it[1]) > it[2] + 0.065 for it in taken)
        if is_inland and is_clear and abs(behind_the_road) > 0.17 and len(taken) < _SMALL_PROPS:
            size = chance.uniform(0.13, 0.2) if behind_the_road > 0 else 0.09
            yield from stand(small[len(taken) % len(small)], x, y, size)
    for x, y in ((-1.3, 0.72), (1.32, -0.52)):
        yield from stand(afloat[0], x, y, 0.16, _SEA_Z + _LAYER)


def _pivots(prop: str, facing: tuple[float, float]) -> Floats:
    """For each vertex, where its part belongs. Sails and wheels are modelled about their own middles."""
    parts, (x, y) = load_parts(prop).values(), facing
    origins = np.repeat([part.origin for part in parts], [len(part.mesh.points) for part in parts], axis=0)
    turned: Floats = origins @ np.array([(y, -x, 0.0), (x, y, 0.0), (0.0, 0.0, 1.0)])
    return turned


def _ribbon(start: float, end: float, width: float, z: float, colours: ArrayLike) -> Mesh:
    x = np.linspace(start, end, max(2, round((end - start) / 0.02)))
    middle = np.column_stack([x, road_y(x), np.full(len(x), z)])
    left = np.cross(UP, np.gradient(middle, axis=0))
    left *= width / 2 / np.linalg.norm(left, axis=1, keepdims=True)
    return band(middle + left, middle - left, alternating(colours, len(x) - 1, run=2))


def _disc(at: tuple[float, float], radius: float, z: float, colour: Colour) -> Mesh:
    angles = np.linspace(0.0, math.tau, 24, endpoint=False)
    points = np.column_stack(
        [at[0] + radius * np.cos(angles), at[1] + radius * np.sin(angles), np.full(24, z)]
    )
    return mesh_of(points, [(0, corner, corner + 1) for corner in range(1, 23)], colour, UP)
