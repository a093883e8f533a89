"""A kart's motion and its chase camera, with the open land under them in place of a road."""

import math

import numpy as np
from panda3d.core import Camera, NodePath, Point3, Vec3

from racer.sim.modes.open_land import OpenLand
from racer.sim.state import RaceState
from racer.track.track import Place
from racer.view.cameras.camera_bounds import CameraBounds
from racer.view.cameras.chase_camera import SLOPE_AHEAD_M, SLOPE_BEHIND_M, ChaseCamera
from racer.view.motion import KartMotion

_LOWEST_EYE_M = 1.2


class LandMotion(KartMotion):
    def __init__(self, state: RaceState, land: OpenLand) -> None:
        super().__init__(state.karts[0], state.track)
        self._land = land

    def sample(self, blend: float) -> None:
        super().sample(blend)
        x, y, z = self.position
        ground, east, north = self._land.heights(np.array([(x, y), (x + 1, y), (x, y + 1)])).tolist()
        self.road_normal = Vec3(ground - east, ground - north, 1.0).normalized()
        self.position.z = max(z, ground)
        self.height = self.position.z - ground


class _AboveTheLand(CameraBounds):
    def __init__(self, land: OpenLand) -> None:
        self._land = land

    def sideways_push(self, eye: Point3, near: Place) -> Vec3:
        return Vec3()

    def allowed_height(self, eye: Point3, near: Place) -> float:
        return max(eye.z, self._land.height_at(eye.x, eye.y) + _LOWEST_EYE_M)


class LandCamera(ChaseCamera):
    def __init__(
        self,
        camera: "NodePath[Camera]",
        scene: NodePath,
        state: RaceState,
        motion: KartMotion,
        land: OpenLand,
    ) -> None:
        self._land = land
        super().__init__(camera, scene, state, motion)
        self._bounds = _AboveTheLand(land)
        self.follow(motion)

    def _road_slope(self) -> float:
        kart = self._motion.kart
        steps = np.outer((-SLOPE_BEHIND_M, SLOPE_AHEAD_M), (math.cos(self._yaw), math.sin(self._yaw)))
        behind, ahead = self._land.heights(steps + np.array([kart.x, kart.y])).tolist()
        return float(ahead - behind) / (SLOPE_AHEAD_M + SLOPE_BEHIND_M)
