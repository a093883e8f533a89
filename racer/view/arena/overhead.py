"""The reveal: when time is up, one camera sweeps up and holds the whole floor to the left of the results.

All of it is a function of the seconds since then.
"""

import math

import numpy as np
from panda3d.core import Camera, Mat4, NodePath, Point3, Vec3

from racer.geometry import lerp, wrap
from racer.track.arena.arena import Arena
from racer.track.arena.shapes import Slab
from racer.view.arena.outlines import raised
from racer.view.motion import smoothstep
from racer.view.world import FAR_CLIP_M

RISE_S = 2.5
SHARE_OF_THE_WIDTH = 0.6
_FILL = 0.95
_PITCH, _UPWARD = math.radians(66.0), math.tan(math.radians(19.0))  # the tangent of half the view's height
_SWAY, _SWAY_S = math.radians(9.0), 28.0
_FIRST_AIM_M, _NEAR_CLIP_SHARE = 8.0, 0.06
_LIFT_M, _TILT_DEGREES, _BROAD_M, _SHRUNK = 9.0, 62.0, 16.0, 0.42
_DECKS_FROM_S, _DECKS_EVERY_S, _DECKS_UP_S, _DECKS_MOVE_S = 3.4, 9.0, 4.5, 1.2


def risen(seconds: float) -> float:
    return smoothstep(seconds / RISE_S)


def decks_lifted(seconds: float) -> float:
    """By turns, so that both their paint and the paint beneath them are seen."""
    into = max(seconds - _DECKS_FROM_S, 0.0) % _DECKS_EVERY_S
    return smoothstep(into / _DECKS_MOVE_S) - smoothstep((into - _DECKS_UP_S) / _DECKS_MOVE_S)


def lifted_pose(deck: Slab, lifted: float) -> Mat4:
    """A narrow deck turns on its side like a louvre. A broad one would still hide much, so it shrinks."""
    outline = deck.outline
    middle, half_m = Vec3(outline.x, outline.y, deck.high), min(outline.half_length, outline.half_width)
    if 2 * half_m > _BROAD_M:
        pose = Mat4.scale_mat(lerp(1.0, _SHRUNK, lifted)) * Mat4.rotate_mat(90.0 * lifted, Vec3.up())
    else:
        axis = Vec3(outline.cos, outline.sin, 0.0)
        axis = axis if outline.half_length >= outline.half_width else axis.cross(Vec3.up())
        toward_the_middle = -axis.cross(Vec3.up()).dot(middle)
        pose = Mat4.rotate_mat(math.copysign(_TILT_DEGREES * lifted, toward_the_middle), axis)
    return Mat4.translate_mat(-middle) * pose * Mat4.translate_mat(middle + Vec3.up() * _LIFT_M * lifted)


class OverheadShot:
    def __init__(self, camera: "NodePath[Camera]", scene: NodePath, arena: Arena) -> None:
        self._camera, self._scene, self._lens = camera, scene, camera.node().get_lens()
        corners = arena.wall.corners(4.0)
        self._rim = raised(corners, arena.terrain(*corners.T) + 1.0)
        self._middle = Point3(0.0, 0.0, self._rim[:, 2].mean())
        self._near_clip_m = self._lens.get_near()
        self._fitted = 0.0, 0.0, 0.0  # an aspect, with the distance and the shift that suit it

    def take_over(self, seconds: float, aspect: float, share: float, still: bool) -> Point3:
        """From where the chase camera has just been put, by a share of the way up. Gives the eye."""
        if self._fitted[0] != aspect:
            self._fitted = aspect, *self._fit(aspect)
        _, furthest, shift = self._fitted
        camera, looking = self._camera, self._camera.get_quat(self._scene).get_forward()
        first_yaw, first_aim = (
            math.atan2(looking.y, looking.x),
            camera.get_pos(self._scene) + looking * _FIRST_AIM_M,
        )

        sway = 0.0 if still else _SWAY * math.sin(math.tau * seconds / _SWAY_S)
        yaw = first_yaw + (wrap(math.pi / 2 - first_yaw) + sway) * share
        # It climbs first, to be clear of whatever is round the kart before it swings.
        pitch = lerp(math.atan2(-looking.z, looking.xy.length()), _PITCH, 1.0 - (1.0 - share) ** 3)
        distance = _FIRST_AIM_M * (furthest / _FIRST_AIM_M) ** (1.0 - (1.0 - share) ** 1.5)
        aim = first_aim + (self._middle - first_aim) * share**2
        eye: Point3 = aim - _axes(yaw, pitch)[0] * distance
        camera.set_pos(self._scene, eye)
        camera.look_at(self._scene, aim)

        upward = lerp(math.tan(math.radians(self._lens.get_vfov()) / 2), _UPWARD, share)
        self._lens.set_fov(*(2 * math.degrees(math.atan(it)) for it in (upward * aspect, upward)))
        self._lens.set_near_far(max(self._near_clip_m, distance * _NEAR_CLIP_SHARE), FAR_CLIP_M)
        film = self._lens.get_film_size()
        self._lens.set_film_offset(
            film.x * (1.0 - SHARE_OF_THE_WIDTH) / 2 * share, film.y * shift / 2 * share
        )
        return eye

    def hand_back(self) -> None:
        self._lens.set_film_offset(0.0, 0.0)
        self._lens.set_near(self._near_clip_m)

    def _fit(self, aspect: float) -> tuple[float, float]:
        """From how far the whole wall stays in view as it sways, and how far up the view its middle is."""
        turns = [np.array(_axes(math.pi / 2 + sway, _PITCH)) for sway in (-_SWAY, 0.0, _SWAY)]
        ahead, right, up = np.vstack([(self._rim - tuple(self._middle)) @ axes.T for axes in turns]).T
        distance, shift = 0.0, 0.0
        for _ in range(3):
            wide = np.abs(right) / (_UPWARD * aspect * SHARE_OF_THE_WIDTH * _FILL)
            tall = np.abs(up) / (_UPWARD * (_FILL + np.sign(up) * shift))
            distance = float((np.maximum(wide, tall) - ahead).max())
            heights = up / (distance + ahead) / _UPWARD
            shift = float(heights.max() + heights.min()) / 2
        return distance, shift


def _axes(yaw: float, pitch: float) -> tuple[Vec3, Vec3, Vec3]:
    """Ahead, right and up, for a camera that looks down by that pitch."""
    ahead = Vec3(math.cos(yaw) * math.cos(pitch), math.sin(yaw) * math.cos(pitch), -math.sin(pitch))
    right = Vec3(math.sin(yaw), -math.cos(yaw), 0.0)
    return ahead, right, right.cross(ahead)
