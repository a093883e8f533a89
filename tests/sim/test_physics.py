"""Top boost over seams, along walls and into walls: no hop, snag or tunnelling."""

import math

import numpy as np
import pytest

from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Landed
from racer.sim.tuning import Boost
from racer.track.library import open_track
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval, write_csv

FASTEST = max(tuning.SPEED_CLASSES) * (1 + max(tuning.BOOST_GAIN.values()))


def at_top_boost(track, offset=0.0, angle=0.0, along=10.0):
    scene = Scene(track, speed_class=max(tuning.SPEED_CLASSES))
    scene.put(along, offset, FASTEST, angle).boosts[Boost.TURBO] = 10_000
    scene.hold(GAS)
    return scene


@pytest.mark.parametrize("angle", [0.0, 0.02])
def test_a_flat_straight_moves_the_kart_under_a_centimetre_a_tick(angle):
    heights = [kart.z for kart in at_top_boost(oval(1200.0), -5.0, angle).ticks(12)]
    assert np.abs(np.diff(heights)).max() < 0.001


def test_rolling_hills_keep_the_wheels_down(tmp_path):
    t = np.linspace(0, math.tau, 400, endpoint=False)
    rows = np.column_stack([250 * np.cos(t), 250 * np.sin(t), 6 * np.sin(10 * t)])
    scene = at_top_boost(open_track(str(write_csv(tmp_path / "hills.csv", rows))).track)
    scene.keep_to(0.0)
    scene.run(1)
    scene.events.clear()
    clearances = [kart.z - scene.track.point(kart.place)[2] for kart in scene.ticks(20)]
    assert np.ptp(clearances) < 0.12
    assert not scene.seen(Landed)


@pytest.mark.parametrize("track", [oval(1200.0), oval(0.0, 120.0)], ids=["straight", "curved"])
def test_sliding_along_a_wall_never_snags(track):
    scene = at_top_boost(track, offset=9.0)
    scene.hold(Controls(FULL // 4, FULL))
    speeds = [math.hypot(kart.vx, kart.vy) for kart in scene.ticks(8)]
    assert scene.state.tick - scene.kart.touched_wall_at < 30
    assert np.diff(speeds).min() > -1.0
    assert min(speeds) > 0.8 * FASTEST


@pytest.mark.parametrize("degrees", [5, 15, 25])
def test_a_graze_keeps_four_fifths_of_the_speed(degrees):
    scene = Scene(oval(1200.0, verge=0.0))
    scene.put(10, 4.0, 25, math.radians(degrees))
    scene.hold(GAS)
    assert min(kart.speed for kart in scene.ticks(2)) > 20
    assert scene.kart.touched_wall_at > 0


@pytest.mark.parametrize("degrees", [-90, -60, 45, 75, 90, 120])
def test_no_speed_or_angle_goes_through_a_wall(degrees):
    for along in (10.0, 10.7, 180.3, 211.0):
        scene = at_top_boost(oval(), along % 1, math.radians(degrees), along)
        for kart in scene.ticks(1.5):
            assert abs(kart.place.offset) < 10 and abs(kart.z - tuning.RIDE_HEIGHT) < 0.1
        assert scene.kart.tally.wall_hits and not scene.kart.tally.rescues


@pytest.mark.parametrize("degrees", [-110, -90, 70, 90, 110])
def test_the_throttle_alone_gets_a_kart_off_a_wall_and_on_its_way(degrees):
    scene = Scene(oval(1200.0))
    kart = scene.put(20, 0.0, 15, math.radians(degrees))
    scene.hold(GAS)
    assert scene.until(lambda: kart.vx > 10, 4)


@pytest.mark.parametrize("offset", [0.0, 0.6, 1.2, 1.8])  # so that some tick would leap the wall
def test_a_kart_that_moves_more_than_its_own_width_in_a_tick_still_stops_at_a_wall(offset):
    scene = Scene(oval())
    scene.put(20, offset, speed=150.0, angle=math.pi / 2)
    assert all(abs(kart.place.offset) < 10 for kart in scene.ticks(0.3))
