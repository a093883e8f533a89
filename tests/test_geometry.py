import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer import geometry

seeds = st.integers(0, 10**6)


def circle(radius, count):
    t = np.linspace(0, math.tau, count, endpoint=False)
    return np.column_stack([radius * np.cos(t), radius * np.sin(t), 0 * t])


@given(st.floats(10, 500), st.integers(12, 80))
def test_a_spline_through_a_circle_is_that_circle_evenly_spaced(radius, count):
    curve = geometry.spline(circle(radius, count), 2.0, closed=True)
    assert np.linalg.norm(curve[:, :2], axis=1) == pytest.approx(radius, rel=0.01)
    assert np.diff(geometry.distances_along(curve, closed=True)) == pytest.approx(2.0, rel=0.03)
    assert geometry.curvatures(curve, closed=True).mean() == pytest.approx(1 / radius, rel=0.02)


@given(seeds, st.booleans())
def test_taper_is_the_highest_gentle_slope_under_its_limits(seed, closed):
    limits = np.random.default_rng(seed).uniform(0, 10, 40)
    apart = np.abs(np.arange(40)[:, None] - np.arange(40))
    apart = np.minimum(apart, 40 - apart) if closed else apart
    assert geometry.taper(limits, 0.3, closed) == pytest.approx((limits + 0.3 * apart).min(axis=1))


@given(seeds, st.floats(1, 60))
def test_close_pairs_agrees_with_comparing_everything(seed, reach):
    first, second = np.random.default_rng(seed).uniform(-80, 80, (2, 60, 2))
    found = [pair for i, j in geometry.close_pairs(first, second, reach) for pair in zip(i, j, strict=True)]
    expected = np.argwhere(np.linalg.norm(first[:, None] - second, axis=2) <= reach)
    assert sorted(found) == [tuple(pair) for pair in expected]


@given(st.lists(st.booleans(), min_size=1, max_size=30), st.booleans())
def test_runs_cover_each_true_flag_once(flags, closed):
    runs = geometry.runs(np.array(flags), closed)
    covered = sorted(index % len(flags) for start, end in runs for index in range(start, end))
    assert covered == [index for index, flag in enumerate(flags) if flag]
    if closed and not all(flags):
        assert not any(flags[start - 1] or flags[end % len(flags)] for start, end in runs)
