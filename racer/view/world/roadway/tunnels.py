"""Tunnels. A grid of heights cannot have a hole through it, so each is a vault under a hill of its own."""

from itertools import pairwise

import numpy as np

from racer import geometry
from racer.geometry import Floats, Ints
from racer.track.route import LEFT, RIGHT
from racer.view.world.drawing.mesh import (
    GLOW,
    UP,
    Mesh,
    alternating,
    band,
    grid_triangles,
    joined,
    level,
    mesh_of,
    unit,
)
from racer.view.world.land.noise import Noise, mix
from racer.view.world.land.terrain import Terrain
from racer.view.world.roadway.survey import Survey
from racer.view.world.themes.theme import Paving

WALL_HEIGHT_M = 6.2  # the least headroom, at the very edge

_VAULT_RISE_M = 2.8
_WALL_SET_BACK_M = 0.7
_PORTAL_M = 1.5
_HILL_SPREAD_M, _HILL_COVER_M = 13.0, 8.0
_LAMP = (1.0, 0.9, 0.6)
_WARMTH = (1.0, 0.86, 0.72)
_LAMPLIT = (0.7, 0.0)  # mostly glowing
_HOOP_EVERY = 6  # sections

# Round the vault from the left foot to the right: across from -1 to 1, and the share of wall and of rise.
_ARC = np.linspace(np.pi, 0, 11)
_ACROSS = np.concatenate([[-1, -1], np.cos(_ARC), [1, 1]])
_WALL = np.concatenate([[-0.3, 0.5], np.ones(len(_ARC)), [0.5, -0.3]])
_RISE = np.concatenate([[0, 0], np.sin(_ARC), [0, 0]])
_SPREAD = np.linspace(np.pi, 0, len(_ACROSS))


class Tunnel:
    def __init__(self, survey: Survey, number: int, sections: Ints) -> None:
        route = survey.track.routes[number]
        self._survey, self._number = survey, number
        self._forward, self._right = level(route.forward[sections]), level(route.right[sections])
        left, right = route.edge[sections, LEFT, None], route.edge[sections, RIGHT, None]
        offsets = mix(left - _WALL_SET_BACK_M, right + _WALL_SET_BACK_M, (_ACROSS + 1) / 2)
        across = np.column_stack([route.right[sections], route.bank[sections]])
        self._floor = route.centre[sections, None] + across[:, None] * offsets[..., None]
        self._vault = self._under_roads(
            self._floor + UP * (_WALL * WALL_HEIGHT_M + _RISE * _VAULT_RISE_M)[:, None]
        )

    def lining(self, paving: Paving) -> Mesh:
        """The vault, its lamps and a ring of stones round each mouth."""
        count = len(self._vault) - 1
        ribs = alternating([[1.0], [0.86]], count, run=2) * np.multiply(paving.masonry, _WARMTH)
        ribs[_HOOP_EVERY // 2 :: _HOOP_EVERY] = paving.kerb[0]
        lines = list(self._vault.swapaxes(0, 1))
        # A shortcut may come in through a wall.
        open_wall = [
            self._survey.on_another_route(line, self._number)[1:] for line in self._floor.swapaxes(0, 1)
        ]
        parts = [
            band(right, left, ribs, ~open_wall[n] | (min(_WALL[n : n + 2]) == 1), _LAMPLIT)
            for n, (left, right) in enumerate(pairwise(lines))
        ]
        lit = np.arange(count) % 3 == 1
        for n in (3, len(lines) - 5):
            first, second = (mix(lines[n], lines[n + 1], share) - UP * 0.1 for share in (0.3, 0.7))
            parts.append(band(second, first, _LAMP, lit, GLOW))
        for end, outward in ((0, -1.0), (-1, 1.0)):
            mouth, proud = self._vault[end], self._forward[end] * outward * 0.6
            rim = mouth + self._swelling(end, _PORTAL_M, _PORTAL_M)
            stones = alternating(paving.kerb, len(mouth) - 1)
            for inner, outer in pairwise([mouth, mouth + proud, rim + proud, rim - proud]):
                parts.append(band(inner, outer, stones) if outward > 0 else band(outer, inner, stones))
        return joined(parts)

    def hill(self, terrain: Terrain, noise: Noise) -> Mesh:
        """For the terrain's shader. Its first and last rows close in on the mouths."""
        count = len(self._vault)
        from_mouth = np.minimum(np.arange(count), np.arange(count)[::-1])
        bulk = (0.45 + 0.55 * np.sqrt(np.minimum(from_mouth / 5, 1.0)))[:, None, None]
        lumps = 0.7 + 0.6 * noise.at(self._vault.reshape(-1, 3), 9.0).reshape(count, -1, 1)
        swelling = np.stack([self._swelling(n, _HILL_SPREAD_M, _HILL_COVER_M) for n in range(count)])
        swelling *= bulk * lumps
        # It keeps off any other road beside it.
        reaches = (self._vault + swelling).reshape(-1, 3)
        crowded = (self._survey.clearance(reaches, 2.0) < 2.0).reshape(count, -1)
        for foot, half in ((0, _ACROSS < 0), (-1, _ACROSS > 0)):
            swelling[np.ix_(crowded[:, foot], half, np.arange(2))] *= 0.1
        skin = self._under_roads(self._vault + swelling)
        for foot in (0, -1):
            skin[:, foot, 2] = np.minimum(skin[:, foot, 2], terrain.height_at(skin[:, foot]) - 1.0)
        rows = np.concatenate([self._vault[:1], skin, self._vault[-1:]])
        normals = unit(np.cross(np.gradient(rows, axis=1), np.gradient(rows, axis=0)))
        patches = noise.rough(rows.reshape(-1, 3), 24.0).reshape(rows.shape[:2])
        uvs = np.stack([patches, 1 - normals[..., 2]], axis=-1)
        return mesh_of(rows, grid_triangles(*rows.shape[:2]), 1.0, normals, uvs)

    def _swelling(self, row: int, sideways: float, upward: float) -> Floats:
        away: Floats = np.outer(np.cos(_SPREAD) * sideways, self._right[row]) + np.outer(
            np.sin(_SPREAD) * upward, UP
        )
        return away

    def _under_roads(self, points: Floats) -> Floats:
        """Pressed down wherever another road passes over the tunnel."""
        at_floor = np.concatenate([points[..., :2], self._floor[..., 2:] + 1.0], axis=-1).reshape(-1, 3)
        limit = self._survey.road_above(at_floor, 3.0).reshape(points.shape[:2]) - 0.5
        points[..., 2] = np.minimum(points[..., 2], limit)
        return points


def find_tunnels(survey: Survey) -> list[Tunnel]:
    return [
        Tunnel(survey, number, np.arange(start, end + 1) % len(route.centre))
        for number, route in enumerate(survey.track.routes)
        for start, end in geometry.runs(route.tunnel[: route.spans], route.closed)
    ]
