"""A driver's own short spline: the line, shifted sideways.

It is six points laid along the road ahead. Each rebuild starts from the aim point with the same shift
and slope as before, so the aim point slides on without a jump whatever the driver decides.
"""

import math
from typing import Final

from racer.ai.blackboard import Blackboard
from racer.geometry import approach, clamp

POINTS: Final = 6
_POINT_SPACING_M: Final = 5.0
_LAST_POSITION: Final = POINTS - 1.001
_STEEPEST_STEP_M: Final = 0.24 * _POINT_SPACING_M  # sideways, from one point to the next
_GENTLE_SHARE: Final = 0.5  # of what is left to shift, at each point
_WANDER_WAVELENGTHS_M: Final[tuple[float, ...]] = (263.0, 421.0)
_WANDER_FADE: Final = 0.03


class OwnSpline:
    def __init__(self, board: Blackboard) -> None:
        self._board = board
        self._guide = board.guide
        self._phases = [board.chance.uniform(0.0, math.tau) for _ in _WANDER_WAVELENGTHS_M]
        self._wander_m = 0.0
        self.target = 0.0  # the shift that it is heading for
        self._aim_offset = 0.0
        self._rebuild(0.0, 0.0, 0.0)

    def start_from_kart(self, aim_ahead: float) -> None:
        self._guide = self._board.guide
        self.target = self._board.offset - self.line_at(self._board.along)
        self._rebuild(self._board.along + aim_ahead, self.target, 0.0)

    def slide_to(self, aim_ahead: float) -> tuple[float, float, float]:
        """The aim point, this far ahead of the kart."""
        board = self._board
        along = board.along + aim_ahead
        if board.guide is not self._guide:
            # Another line: carry on from the same spot on the road.
            self._guide = board.guide
            self._rebuild(along, self._aim_offset - self.line_at(along) - self.wander_at(along), 0.0)
        past = math.remainder(along - self._start, board.guide.length)
        shift, slope = self._shift_and_slope(past)
        if past > _POINT_SPACING_M or self.target != self._built_for:
            self._rebuild(along, shift, slope)
        line, low, high = self._line_and_limits(along)
        self._aim_offset = offset = clamp(line + shift, low, high)
        wander_m = 0.0 if board.note.exposed else board.limits.wander_m
        if wander_m or self._wander_m:
            self._wander_m = approach(self._wander_m, wander_m, _WANDER_FADE)
            self._aim_offset += self.wander_at(along)
            offset = self._within_barriers(along, self._aim_offset)
        return board.guide.route.point(along, offset)

    def points(self) -> list[tuple[float, float, float]]:
        self._extend_to(POINTS)
        alongs = [self._start + number * _POINT_SPACING_M for number in range(POINTS)]
        return [
            self._guide.route.point(along, self.offset_at(along, shift) + self.wander_at(along))
            for along, shift in zip(alongs, self._shifts, strict=False)
        ]

    def line_at(self, along: float) -> float:
        """The line as this driver knows it: a beginner stays nearer the middle of the road."""
        return self._line_and_limits(along)[0]

    def offset_at(self, along: float, shift: float) -> float:
        line, low, high = self._line_and_limits(along)
        return clamp(line + shift, low, high)

    def _line_and_limits(self, along: float) -> tuple[float, float, float]:
        notes = self._guide.notes
        index, share = self._guide.route.span_at(along)
        a, b = notes[index], notes[index + 1 - len(notes)]
        middle, line = a.middle + (b.middle - a.middle) * share, a.line + (b.line - a.line) * share
        known = middle + (line - middle) * self._board.limits.apex_share
        return known, a.low + (b.low - a.low) * share, a.high + (b.high - a.high) * share

    def wander_at(self, along: float) -> float:
        """Aim error. It is added after the limits of the road, so a beginner does clip the verge."""
        if not self._wander_m:
            return 0.0
        travelled = self._board.me.distance + math.remainder(along - self._board.along, self._guide.length)
        (short, long), (first, second) = _WANDER_WAVELENGTHS_M, self._phases
        waves = math.sin(math.tau * travelled / short + first) + math.sin(
            math.tau * travelled / long + second
        )
        return self._wander_m * waves * 0.7

    def _within_barriers(self, along: float, offset: float) -> float:
        if not self._wander_m:
            return offset
        section = self._guide.route.section_at(along)
        return clamp(offset, section.edge_left + 1.0, section.edge_right - 1.0)

    def _rebuild(self, start: float, shift: float, slope: float) -> None:
        self._start, self._built_for = start, self.target
        self._shifts, self._slopes = [shift], [slope]
        self._span = -1

    def _extend_to(self, points: int) -> None:
        """Most rebuilds are replaced before the aim point gets far, so points are laid only as needed."""
        shifts, slopes = self._shifts, self._slopes
        while len(slopes) < points:
            step = min(_STEEPEST_STEP_M, abs(self._built_for - shifts[-1]) * _GENTLE_SHARE + 0.1)
            shifts.append(approach(shifts[-1], self._built_for, step))
            if len(shifts) > 2:
                is_last = len(slopes) == POINTS - 1
                slopes.append(0.0 if is_last else (shifts[-1] - shifts[-3]) / (2 * _POINT_SPACING_M))

    def _shift_and_slope(self, past: float) -> tuple[float, float]:
        """Cubic Hermite interpolation, `past` metres after the first point."""
        position = clamp(past / _POINT_SPACING_M, 0.0, _LAST_POSITION)
        span = math.floor(position)
        if span != self._span:
            self._extend_to(span + 2)
            start, rise = self._shifts[span], self._shifts[span + 1] - self._shifts[span]
            leaving, arriving = (
                self._slopes[span] * _POINT_SPACING_M,
                self._slopes[span + 1] * _POINT_SPACING_M,
            )
            self._span = span
            self._cubic = start, leaving, 3 * rise - 2 * leaving - arriving, leaving + arriving - 2 * rise
        start, leaving, square, cube = self._cubic
        t = position - span
        slope = (leaving + t * (2.0 * square + 3.0 * t * cube)) / _POINT_SPACING_M
        return start + t * (leaving + t * (square + t * cube)), slope
