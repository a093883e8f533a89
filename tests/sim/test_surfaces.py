"""Each surface drives in a way of its own. The road beside it is the measure."""

from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from racer.controls import FULL, Controls
from racer.geometry import wrap
from racer.sim import tuning
from racer.track.design import SurfaceZone
from racer.track.surfaces import SURFACES
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

LAID = [name for name, surface in SURFACES.items() if surface.patch]


class Feel(NamedTuple):
    top_speed: float
    turn: float  # radians in half a second of full lock
    slide: float  # between the nose and the way of travel, at the end of that
    drift_speed: float
    first_tier_s: float
    flow_kept: float  # after a second with no paint under the kart


@cache
def paved_with(kind):
    zones = () if kind == "road" else (SurfaceZone(start=0, end=250, kind=kind),)
    return oval(straight=600.0, radius=80.0, width=60.0, surfaces=zones)


def entering(kind):
    scene = Scene(paved_with(kind), items=False)
    scene.put(20, -24.0, 25.0)
    return scene


@cache
def feel(kind):
    top_speed = entering(kind).run(3, GAS).speed

    scene = entering(kind)
    heading = scene.kart.heading
    kart = scene.run(0.5, Controls(FULL, FULL))
    turn, slide = wrap(heading - kart.heading), abs(wrap(kart.travel_heading - kart.heading))

    scene = entering(kind)
    scene.hold(Controls(FULL, FULL, drift=True))
    first_tier_s = scene.until(lambda: scene.kart.drift.tier, 2)
    drift_speed = scene.run(1.5 - first_tier_s).speed

    scene = entering(kind)
    scene.kart.flow = 1.0
    return Feel(top_speed, turn, slide, drift_speed, first_tier_s, scene.run(1, GAS).flow)


@pytest.mark.parametrize(("one", "other"), list(combinations(["road", *LAID], 2)))
def test_any_two_surfaces_differ_by_a_tenth_in_something(one, other):
    assert feel(one) != pytest.approx(feel(other), rel=0.1)


def test_boards_turn_a_kart_more_sharply_and_it_slides_less():
    assert feel("boards").turn > 1.15 * feel("road").turn
    assert feel("boards").slide < 0.9 * feel("road").slide


def test_cobbles_cost_a_little_speed_and_charge_a_drift_sooner():
    assert feel("cobbles").top_speed == pytest.approx(23.75, abs=0.05)
    assert feel("cobbles").first_tier_s < feel("road").first_tier_s - 0.2


def test_sand_is_slow_except_in_a_drift():
    assert feel("sand").top_speed < 21.5
    assert feel("sand").drift_speed == pytest.approx(feel("road").drift_speed, abs=0.2)


def test_metal_is_fast_and_slippery():
    assert feel("metal").top_speed > 26.5
    assert feel("metal").slide > 1.4 * feel("road").slide


def test_shallows_slow_even_a_drift_but_keep_flow():
    assert feel("shallows").drift_speed < 22.0
    assert feel("shallows").flow_kept > 0.98 > 0.7 > feel("road").flow_kept


def test_mud_is_slow_and_drains_flow():
    assert feel("mud").top_speed < 16.5
    assert feel("mud").flow_kept == 0.0


@pytest.mark.parametrize("kind", LAID)
def test_a_boost_crosses_any_surface_at_speed_and_paints_all_but_water_and_verge(kind):
    scene = entering(kind)
    scene.step()
    scene.kart.boosts[tuning.Boost.TURBO] = tuning.ticks(2)
    kart = scene.run(1, GAS)
    assert kart.speed > 33
    assert (kart.tally.painted_m2 > 0) == (kind not in ("shallows", "verge"))
