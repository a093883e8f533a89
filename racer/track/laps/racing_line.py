"""The line of least curvature round a closed route, for tracks with no recorded lap.

Minimises the sum of curvature squared times distance, over the offsets at the route's sections.
Each step is Gauss-Newton, with a logarithmic barrier that holds the points inside the road and is
lowered as the line settles. An offset bends the line at three points only, so the equations are
five-diagonal and the cost grows in step with the length of the lap.
"""

from dataclasses import dataclass

import numpy as np

from racer import geometry
from racer.geometry import Floats
from racer.track.route import LEFT, RIGHT, Route

_ROOM_TO_PASS_M = 4.0
_BARRIERS = (1e-4, 1e-5, 1e-6, 1e-7, 1e-8)
_STEPS_PER_BARRIER = 7
_WRAP_POINTS = 500  # solving this far past each end stands in for closing the loop
_NUDGE_M = 1e-5
_STIFFNESS_IN_FLIGHT = 4.0  # a kart hardly steers in the air


def racing_line(route: Route, margin: float) -> Floats:
    """An offset for each section, keeping `margin` metres from the edges where the road is wide enough."""
    low, high = road_limits(route, margin)
    stiffness = np.where(route.in_flight, _STIFFNESS_IN_FLIGHT, 1.0)
    problem = _Problem(route.centre[:, :2], route.right, low, high, stiffness)
    offsets = (low + high) / 2
    for barrier in _BARRIERS:
        for _ in range(_STEPS_PER_BARRIER):
            offsets = problem.improved(offsets, barrier)
    return offsets


def road_limits(route: Route, margin: float) -> tuple[Floats, Floats]:
    """The offsets that keep a margin from both edges; a sliver down the middle of a narrow road."""
    road = _clear_of_rough_patches(route)
    middle = road.mean(axis=1)
    low = np.minimum(road[:, LEFT] + margin, middle - 0.05)
    high = np.maximum(road[:, RIGHT] - margin, middle + 0.05)
    return low, high


def _clear_of_rough_patches(route: Route) -> Floats:
    """The road's edges, drawn in to the wider side of any rough patch that leaves room to pass."""
    road = route.road.copy()
    for patch in route.patches:
        beside = road[patch.first : patch.first + patch.spans + 1]
        on_the_left = float((patch.left - beside[:, LEFT]).min())
        on_the_right = float((beside[:, RIGHT] - patch.right).min())
        if patch.surface.rough and max(on_the_left, on_the_right) >= _ROOM_TO_PASS_M:
            if on_the_right > on_the_left:
                beside[:, LEFT] = np.maximum(beside[:, LEFT], patch.right)
            else:
                beside[:, RIGHT] = np.minimum(beside[:, RIGHT], patch.left)
    return road


@dataclass(frozen=True)
class _Problem:
    centre: Floats
    right: Floats
    low: Floats
    high: Floats
    stiffness: Floats

    def points(self, offsets: Floats) -> Floats:
        return self.centre + self.right * offsets[:, None]

    def cost(self, offsets: Floats, barrier: float) -> float:
        points = self.points(offsets)
        bends = self._bends(np.roll(points, 1, axis=0), points, np.roll(points, -1, axis=0))
        return float(
            (bends**2).sum() / 2 - barrier * np.log((offsets - self.low) * (self.high - offsets)).sum()
        )

    def improved(self, offsets: Floats, barrier: float) -> Floats:
        step = self._newton_step(offsets, barrier)
        now = self.cost(offsets, barrier)
        # Each point stops short of its own edge, so one corner's limit does not hold up the whole lap.
        nearest_left, nearest_right = (
            offsets + 0.9 * (self.low - offsets),
            offsets + 0.9 * (self.high - offsets),
        )
        for halvings in range(12):
            trial = np.clip(offsets + step / 2**halvings, nearest_left, nearest_right)
            if self.cost(trial, barrier) < now:
                return np.asarray(trial)
        return offsets

    def _newton_step(self, offsets: Floats, barrier: float) -> Floats:
        points = self.points(offsets)
        nudged = points + self.right * _NUDGE_M
        before, after = np.roll(points, 1, axis=0), np.roll(points, -1, axis=0)
        bends = self._bends(before, points, after)
        # How the bend at each point answers to its own offset and to its neighbours'.
        by_before = (self._bends(np.roll(nudged, 1, axis=0), points, after) - bends) / _NUDGE_M
        by_own = (self._bends(before, nudged, after) - bends) / _NUDGE_M
        by_after = (self._bends(before, points, np.roll(nudged, -1, axis=0)) - bends) / _NUDGE_M

        left_gap, right_gap = offsets - self.low, self.high - offsets
        gradient = by_own * bends + np.roll(by_before * bends, -1) + np.roll(by_after * bends, 1)
        gradient += barrier * (1 / right_gap - 1 / left_gap)
        diagonal = by_own**2 + np.roll(by_before**2, -1) + np.roll(by_after**2, 1)
        diagonal += barrier * (1 / left_gap**2 + 1 / right_gap**2)
        first = by_own * by_after + np.roll(by_before * by_own, -1)
        second = np.roll(by_before * by_after, -1)
        wrapped = [
            np.pad(band, _WRAP_POINTS, mode="wrap").tolist() for band in (diagonal, first, second, -gradient)
        ]
        return np.array(_solve_five_diagonal(*wrapped)[_WRAP_POINTS:-_WRAP_POINTS])

    def _bends(self, before: Floats, here: Floats, after: Floats) -> Floats:
        """Numbers whose squares are each point's curvature squared times its share of the distance."""
        (x0, y0), (x1, y1) = (here - before).T, (after - here).T
        share = (np.sqrt(x0 * x0 + y0 * y0) + np.sqrt(x1 * x1 + y1 * y1)) / 2
        bends: Floats = self.stiffness * geometry.turn_angles(before, here, after) / np.sqrt(share)
        return bends


def _solve_five_diagonal(
    diagonal: list[float], first: list[float], second: list[float], target: list[float]
) -> list[float]:
    """Solves a symmetric system by elimination. `first[i]` joins unknown i to i + 1, `second[i]` to i + 2."""
    rows = []
    # Each row is cleared out of the next two, so only those are carried along.
    pivot, next_pivot, link, wanted, next_wanted = diagonal[0], diagonal[1], first[0], target[0], target[1]
    incoming = zip([*diagonal[2:], 1.0, 1.0], [*first[1:], 0.0], second, [*target[2:], 0.0, 0.0], strict=True)
    for new_pivot, new_link, reach, new_wanted in incoming:
        rows.append((pivot, link, reach, wanted))
        near, far = link / pivot, reach / pivot
        pivot, next_pivot = next_pivot - near * link, new_pivot - far * reach
        wanted, next_wanted = next_wanted - near * wanted, new_wanted - far * wanted
        link = new_link - near * reach
    solution = []
    after = beyond = 0.0
    for pivot, link, reach, wanted in reversed(rows):
        after, beyond = (wanted - link * after - reach * beyond) / pivot, after
        solution.append(after)
    return solution[::-1]
