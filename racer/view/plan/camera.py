"""Which part of the ground a plan shows. "Screen" is in aspect2d's units and "ground" in metres."""

from typing import NamedTuple

import numpy as np

from racer.geometry import Flags, Floats, clamp
from racer.track.design import MAX_COORDINATE_M

_FILL = 0.88
_SMALLEST_VIEW_M = 60.0
_CLOSEST, _FURTHEST = 0.05, 1e-5  # screen units a metre
_FURTHEST_BEYOND_FIT = 0.25


class Area(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def middle(self) -> Floats:
        return np.array([(self.left + self.right) / 2, (self.bottom + self.top) / 2])

    @property
    def size(self) -> Floats:
        return np.array([self.right - self.left, self.top - self.bottom])

    def nearest(self, at: Floats, inset: float = 0.0) -> Floats:
        inside: Floats = np.clip(at, np.add(self[:2], inset), np.subtract(self[2:], inset))
        return inside

    def holds(self, points: Floats, margin: float = 0.0) -> Flags:
        return np.asarray((np.abs(points - self.middle) <= self.size / 2 + margin).all(axis=-1))


class PlanCamera:
    def __init__(self) -> None:
        self.area = self.window = Area(-1.0, -1.0, 1.0, 1.0)  # what is not covered, and everything
        self.middle: Floats = np.zeros(2)
        self.scale = 0.0  # until it has been fitted to something
        self._furthest = _FURTHEST

    @property
    def pose(self) -> tuple[object, ...]:
        """Equal for as long as the picture would be."""
        return (*self.middle.tolist(), self.scale, self.area)

    def to_screen(self, ground: Floats) -> Floats:
        screen: Floats = (ground[..., :2] - self.middle) * self.scale + self.area.middle
        return screen

    def to_ground(self, screen: Floats) -> Floats:
        return (screen - self.area.middle) / self.scale + self.middle

    def fit(self, ground: Floats) -> None:
        low, high = ground[:, :2].min(axis=0), ground[:, :2].max(axis=0)
        self.middle = (low + high) / 2
        self.scale = float((self.area.size / np.maximum(high - low, _SMALLEST_VIEW_M)).min()) * _FILL
        self._furthest = self.scale * _FURTHEST_BEYOND_FIT

    def zoom(self, factor: float, about: Floats) -> None:
        """The ground at `about` stays where it is on screen."""
        scale = clamp(self.scale * factor, self._furthest, _CLOSEST)
        self.middle = about + (self.middle - about) * self.scale / scale
        self.scale = scale

    def pan(self, metres: Floats) -> None:
        self.middle = np.clip(self.middle + metres, -MAX_COORDINATE_M, MAX_COORDINATE_M)

    def bring_into_view(self, ground: Floats, inset: float, share: float = 1.0) -> None:
        at = self.to_screen(ground)
        self.pan((at - self.area.nearest(at, inset)) * share / self.scale)
