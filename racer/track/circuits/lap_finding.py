"""Finds the laps in a path that goes round more than once, as a lap timer would: with a gate."""

import numpy as np
from numpy.typing import NDArray

from racer import geometry
from racer.geometry import Floats, Ints
from racer.track.building.shaping import HEADROOM_M, Z
from racer.track.circuits.survey import ROW
from racer.track.design import MIN_LAP_M

_GATES = 120
_GATE_M = 12.0  # to each side
_AIM_M = 5.0
_MEETS_M = 45.0
_SAME_LENGTH = 0.03
_SAME_WAY_M = (-40.0, -20.0, 20.0, 40.0)  # a pass keeps with the gate's own road here, as no crossing does
_EXACT_M = 0.005
_MOST_COMPARED, _COMPARED_AT = 200, 200
_SLOWNESS_M = 20.0  # taking twice as long is as bad as being this far from the other laps throughout


def laps_in(rows: Floats, trust_heights: bool) -> list[slice]:
    """The most ordinary first, which is not one through the pits. Empty if nowhere is passed twice."""
    path = _Path(rows, trust_heights)
    gates = np.unique(np.searchsorted(path.along, np.linspace(0, path.along[-1], _GATES, endpoint=False)))
    # A gate whose passes agree is clear of the pit lane, so a stop there spoils one lap and not two.
    passes, _ = max((path.passes(int(gate)) for gate in gates), key=lambda found: (len(found[0]), -found[1]))
    if len(passes) < 2:
        return []
    firsts, ends = passes[:-1][:_MOST_COMPARED], passes[1:][:_MOST_COMPARED]
    along = np.append(path.along, path.along[-1])
    laps = path.at(np.linspace(along[firsts], along[ends], _COMPARED_AT, axis=1))
    oddness = np.abs(laps - np.median(laps.real, axis=0) - 1j * np.median(laps.imag, axis=0)).mean(axis=1)
    # Points are logged at a steady rate, so their number tells the time even in a file with no clock.
    taken = rows[ends - 1, ROW] - rows[firsts, ROW] + 1
    order = np.argsort((oddness + _SLOWNESS_M * taken / np.median(taken)).round(3), kind="stable")
    return [slice(int(firsts[lap]), int(ends[lap])) for lap in order]


def agreed_heights(rows: Floats, laps: list[slice]) -> Floats:
    """For the first lap's rows. A receiver's errors differ from lap to lap, and the hills do not."""
    alongs = [geometry.distances_along(rows[lap, :Z], closed=True) for lap in laps]
    heights = []
    for lap, along in zip(laps, alongs, strict=True):
        if abs(along[-1] / alongs[0][-1] - 1) < _SAME_LENGTH:
            own = np.interp(alongs[0][:-1] / alongs[0][-1], along[:-1] / along[-1], rows[lap, Z])
            heights.append(own - own.mean())
    agreed: Floats = np.mean(heights, axis=0) + rows[laps[0], Z].mean()
    return agreed


def without_long_ends(rows: Floats) -> Floats:
    """Of a drive that goes round only once: a long way in to where it ends, or out from where it began."""
    for _ in ("way in", "way out"):
        along = geometry.distances_along(rows[:, :Z], closed=False)
        apart = np.linalg.norm(rows[:, :Z] - rows[-1, :Z], axis=1)
        meets = (apart < _MEETS_M) & (along < along[-1] - 2 * MIN_LAP_M)
        rows = rows[int(np.argmax(meets)) :][::-1]
    return rows


class _Path:
    def __init__(self, rows: Floats, trust_heights: bool) -> None:
        self._x, self._y = np.ascontiguousarray(rows[:, :Z].T)
        self._z = rows[:, Z] * trust_heights
        self.along = geometry.distances_along(rows[:, :Z], closed=False)

    def at(self, along: Floats) -> NDArray[np.complex128]:
        """Places as x + iy."""
        return np.asarray(np.interp(along, self.along, self._x) + 1j * np.interp(along, self.along, self._y))

    def passes(self, gate: int) -> tuple[Ints, float]:
        """The first row after each pass through a gate that stands across the path at this row.

        Also the furthest that any pass is from the gate's own.
        """
        x, y, along = self._x - self._x[gate], self._y - self._y[gate], self.along
        behind, beyond = self.at(along[gate] + np.array([-_AIM_M, _AIM_M]))
        aim = (beyond - behind) / max(abs(beyond - behind), 1e-9)
        ahead = x * aim.real + y * aim.imag + _EXACT_M
        before = np.flatnonzero((ahead[:-1] < 0) & (ahead[1:] >= 0))
        share = ahead[before] / (ahead[before] - ahead[before + 1])
        crossed = along[before] + share * (along[before + 1] - along[before])
        spread = 0.0
        for offset in (0.0, *_SAME_WAY_M):
            there, here = crossed + offset, along[gate : gate + 1] + offset
            off_the_end = (np.minimum(there, here) < 0) | (np.maximum(there, here) > along[-1])
            apart = np.where(off_the_end, 0.0, np.abs(self.at(there) - self.at(here)))
            above = np.abs(np.interp(there, along, self._z) - np.interp(here, along, self._z))
            kept = (apart < _GATE_M) & (off_the_end | (above < HEADROOM_M))
            spread = max(spread, float(apart.max(where=kept, initial=0.0)))
            before, crossed = before[kept], crossed[kept]
        found = np.union1d(before + 1, [gate])
        found = found[np.diff(along[found], prepend=-np.inf) > MIN_LAP_M * 0.75]
        # A path that stops just short of the gate has finished its lap.
        last_step = along[-1] - along[-2]
        arrives = ahead[-1] < 0 and np.hypot(x[-1], y[-1]) < max(_GATE_M, 1.5 * last_step)
        if arrives and gate == 0 and along[-1] - along[found[-1]] > MIN_LAP_M * 0.75:
            return np.append(found, len(x)), _GATE_M
        return found, round(spread, 1)
