"""The land that a track is driven on before there is a road: a rolling island, made from a seed."""

import math
from typing import NamedTuple

import numpy as np

from racer.geometry import Floats
from racer.sim.chance import random_stream
from racer.track.collision_mesh import CollisionMesh, ribbon

RADIUS_M = 340.0  # to the shore, on average
WATER_LEVEL = 0.0
WADING_M = 14.0  # how far beyond the shore a kart can go
CELL_M = 5.0

_BAYS = ((2, 16.0), (3, 14.0), (5, 9.0), (8, 5.0))  # how many times round the island, and how deep
_SWELLS = ((420.0, 3.6), (310.0, 2.8), (230.0, 1.9), (170.0, 1.1), (120.0, 0.55))  # length and height
_MIDDLE_HEIGHT_M = 11.0
_BEACH_M = 120.0
_WADING_DEPTH_M, _BED_DEPTH_M, _SHELF_M = 0.15, 5.0, 30.0
_LANDMARKS, _LANDMARK_RADIUS_M, _PLINTH_M = 5, 11.0, 70.0
_TREES, _TREE_RADIUS_M = 130, 1.3
_OBSTACLES_APART_M = 26.0
_CLEARING_M = 60.0  # round the middle, where the kart starts


class Solid(NamedTuple):
    x: float
    y: float
    radius: float


def _eased(share: Floats) -> Floats:
    share = np.clip(share, 0.0, 1.0)
    return share * share * (3 - 2 * share)


class OpenLand:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._chance = chance = random_stream(seed, "land")
        self._bay_phases = np.array([chance.uniform(0, math.tau) for _ in _BAYS])
        self._swell_phases = np.array([chance.uniform(0, math.tau) for _ in _SWELLS])
        # Spread round the compass, or swells that ran the same way would add up to a ridge.
        bearings = chance.uniform(0, math.tau) + 2.0 * np.arange(len(_SWELLS))
        lengths, self._swell_heights = np.array(_SWELLS).T
        self._swells = np.array([np.cos(bearings), np.sin(bearings)]) * math.tau / lengths
        self.landmarks = self._place_landmarks()
        self._plinths = self._hills(np.array(self.landmarks))
        self.trees = self._plant_trees()

    def shore(self, bearings: Floats) -> Floats:
        """How far the water is from the middle."""
        times, depths = np.array(_BAYS).T
        radii: Floats = RADIUS_M + np.sin(np.outer(bearings, times) + self._bay_phases) @ depths
        return radii

    def offshore(self, points: Floats) -> Floats:
        """Metres beyond the shore; below zero on the land."""
        x, y = points[:, 0], points[:, 1]
        beyond: Floats = np.hypot(x, y) - self.shore(np.arctan2(y, x))
        return beyond

    def heights(self, points: Floats) -> Floats:
        beyond = self.offshore(points)
        hills = self._hills(points)
        for landmark, level in zip(self.landmarks, self._plinths, strict=True):
            away = np.hypot(points[:, 0] - landmark.x, points[:, 1] - landmark.y) - landmark.radius
            hills += (level - hills) * _eased(1 - away / _PLINTH_M)
        beach = np.clip(-beyond * 0.06, -_WADING_DEPTH_M, 1.0)
        bed = (_BED_DEPTH_M - _WADING_DEPTH_M) * _eased((beyond - WADING_M - CELL_M) / _SHELF_M)
        heights: Floats = WATER_LEVEL + beach + hills * _eased(-beyond / _BEACH_M) - bed
        return heights

    def height_at(self, x: float, y: float) -> float:
        return float(self.heights(np.array([(x, y)]))[0])

    def mesh(self) -> CollisionMesh:
        """Everywhere that a kart can reach."""
        cells = math.ceil((RADIUS_M + sum(depth for _, depth in _BAYS) + 2 * WADING_M) / CELL_M)
        lines = np.arange(-cells, cells + 1) * CELL_M
        plan = np.stack(np.meshgrid(lines, lines), axis=-1)
        rows = np.dstack([plan, self.heights(plan.reshape(-1, 2)).reshape(plan.shape[:2])])
        return ribbon(rows, np.arange(len(lines)) < len(lines) - 1)

    def _hills(self, points: Floats) -> Floats:
        hills: Floats = np.sin(points[:, :2] @ self._swells + self._swell_phases) @ self._swell_heights
        return hills + _MIDDLE_HEIGHT_M

    def _place_landmarks(self) -> list[Solid]:
        """Round the compass, so that one is always in sight. The first is in view from the start."""
        found = []
        for number in range(_LANDMARKS):
            bearing = (number + self._chance.uniform(0.08, 0.16)) * math.tau / _LANDMARKS
            away = RADIUS_M * (0.42, 0.6)[number % 2]
            found.append(Solid(away * math.cos(bearing), away * math.sin(bearing), _LANDMARK_RADIUS_M))
        return found

    def _plant_trees(self) -> list[Solid]:
        """Far enough apart to drive between at full speed, and none in the kart's way at the start."""
        trees: list[Solid] = []
        while len(trees) < _TREES:
            x, y = (self._chance.uniform(-RADIUS_M, RADIUS_M) for _ in range(2))
            in_the_way = math.hypot(x, y) < _CLEARING_M or (x > 0 and abs(y) < _OBSTACLES_APART_M / 2)
            crowded = any(
                math.hypot(x - other.x, y - other.y) < other.radius + _OBSTACLES_APART_M
                for other in (*self.landmarks, *trees)
            )
            if not (in_the_way or crowded) and self.offshore(np.array([(x, y)]))[0] < -_OBSTACLES_APART_M:
                trees.append(Solid(x, y, _TREE_RADIUS_M))
        return trees
