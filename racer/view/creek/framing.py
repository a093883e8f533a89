"""Where the shared camera stands, so that all of the simulation's view is in the picture."""

import math

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.sim.modes.creek.creek_tuning import VIEW_DEPTH
from racer.sim.tuning import RADIUS
from racer.track.creek import Creek

PITCH = math.radians(34.0)
_HALF_HEIGHT = math.tan(math.radians(16.0))  # of the picture, a metre from the lens

_AIM = 0.4  # of the way up the view
_USED = 0.98  # of the picture, each way
_KART_HEIGHT_M = 1.0
_STEADYING_SECTIONS = 6.0
_ZOOM_M_A_SECTION = 0.2


def field_of_view(aspect: float) -> tuple[float, float]:
    """Degrees across and up."""
    return 2 * math.degrees(math.atan(_HALF_HEIGHT * aspect)), 2 * math.degrees(math.atan(_HALF_HEIGHT))


class Framing:
    """It draws back where the creek is wide, and closes in on the narrows."""

    def __init__(self, creek: Creek, aspect: float) -> None:
        self._backs = backs = np.arange(len(creek.lap.centre)) * creek.lap.spacing
        alongs = backs[:, None] + np.linspace(0.0, VIEW_DEPTH, 9)
        middles = creek.points(alongs, 0 * alongs)
        self.aims = geometry.smooth(
            creek.points(backs + _AIM * VIEW_DEPTH, 0 * backs), _STEADYING_SECTIONS, False
        )
        chords = middles[:, -2] - middles[:, 0]
        headings = geometry.smooth(np.arctan2(chords[:, 1], chords[:, 0]), _STEADYING_SECTIONS, closed=False)
        cos, sin, level = np.cos(headings), np.sin(headings), np.zeros_like(headings)
        forward = np.column_stack([cos * math.cos(PITCH), sin * math.cos(PITCH), level - math.sin(PITCH)])
        right = np.column_stack([sin, -cos, level])

        half_widths = np.interp(alongs, backs, creek.lap.edge[:, 1]) - RADIUS
        banks = np.hstack([creek.points(alongs, side * half_widths) for side in (-1, 1)]) - self.aims[:, None]
        banks[..., 2] += _KART_HEIGHT_M / 2
        across, up, depth = (
            np.einsum("spk,sk->sp", banks, axis) for axis in (right, np.cross(right, forward), forward)
        )
        needed = (np.maximum(np.abs(across) / aspect, np.abs(up)) / (_HALF_HEIGHT * _USED) - depth).max(
            axis=1
        )
        # Widened first, so that smoothing never takes a peak away.
        needed = np.max([np.roll(needed, step) for step in range(-4, 5)], axis=0)
        distances = geometry.smooth(
            -geometry.taper(-needed, _ZOOM_M_A_SECTION, closed=False), 2.0, closed=False
        )
        self.eyes: Floats = self.aims - forward * distances[:, None]

    def at(self, back: float) -> tuple[Floats, Floats]:
        """The camera, and the point that it looks at, when the view's back edge is that far downstream."""
        index, share = divmod(back / self._backs[1], 1.0)
        here, ahead = int(index), int(index) + 1
        return (
            self.eyes[here] * (1 - share) + self.eyes[ahead] * share,
            self.aims[here] * (1 - share) + self.aims[ahead] * share,
        )
