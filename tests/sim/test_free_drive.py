"""Driving on the open land."""

import math

import numpy as np
import pytest

from benchmarks.random_loops import free_drive
from racer.controls import FULL, Controls
from racer.replay.painted_loop import PaintedLoop
from racer.sim import tuning
from racer.sim.events import Boosted, HitWall
from racer.sim.grounds.island import WADING_M, OpenLand

AHEAD, ROUND = Controls(throttle=FULL), Controls(steer=-FULL, throttle=FULL)


def drive_for(drive, controls, seconds):
    return [event for _ in range(tuning.ticks(seconds)) for event in drive.step([controls])]


def test_the_land_rolls_gently_and_holds_a_long_lap():
    for seed in range(5):
        land = OpenLand(seed)
        turns = np.linspace(0, math.tau, 750)
        lap = 1500 / math.tau * np.column_stack([np.cos(turns), np.sin(turns)])
        heights = land.heights(lap)
        assert land.offshore(lap).max() < -40
        assert np.ptp(heights) > 5 and np.abs(np.diff(heights)).max() / 2 < 0.25
    assert OpenLand(3).trees == OpenLand(3).trees != OpenLand(4).trees


def test_the_kart_has_its_usual_speed_drift_and_boost():
    drive = free_drive(OpenLand(1))
    drive_for(drive, AHEAD, 3)
    assert drive.state.karts[0].speed == pytest.approx(tuning.TOP_SPEED, rel=0.1)
    drive_for(drive, ROUND._replace(drift=True), 1.3)
    assert any(isinstance(event, Boosted) for event in drive_for(drive, AHEAD, 0.5))
    assert drive.state.karts[0].speed > tuning.TOP_SPEED * 1.1


@pytest.mark.parametrize("seed", range(3))
def test_a_kart_stays_on_its_wheels_and_on_the_island_whatever_is_held(seed):
    drive, chance = free_drive(OpenLand(seed)), np.random.default_rng(seed)
    kart, land, furthest = drive.state.karts[0], drive.state.setup.ground.land, -math.inf
    for second in range(70):
        outward = math.remainder(kart.heading - math.atan2(kart.y, kart.x), math.tau)
        backing = second > 55
        steer = int(np.clip(outward * 60, -FULL, FULL))
        drive_for(
            drive, Controls(steer * (not backing), -FULL if backing else FULL, chance.random() < 0.2), 1
        )
        furthest = max(furthest, land.offshore(np.array([(kart.x, kart.y)]))[0])
        assert abs(kart.z - tuning.RIDE_HEIGHT - land.height_at(kart.x, kart.y)) < 0.5
    assert 0 < furthest < WADING_M + 4


def test_a_tree_stops_a_kart_but_does_not_hold_it():
    drive = free_drive(OpenLand(2))
    kart, tree = (
        drive.state.karts[0],
        min(drive.state.setup.ground.land.trees, key=lambda tree: math.hypot(tree.x, tree.y)),
    )
    kart.heading = math.atan2(tree.y, tree.x)
    nearest, events = math.inf, []
    for _ in range(tuning.ticks(8)):
        events += drive.step([AHEAD])
        nearest = min(nearest, math.hypot(kart.x - tree.x, kart.y - tree.y))
    assert any(isinstance(event, HitWall) for event in events)
    assert nearest > tree.radius and math.hypot(kart.x - tree.x, kart.y - tree.y) > 15


@pytest.mark.parametrize("run_up_s", [0.0, 0.5, 1.0, 4.0])
def test_a_held_steering_key_closes_a_loop(run_up_s):
    drive = free_drive(OpenLand(0))
    drive_for(drive, ROUND, run_up_s)
    loop = PaintedLoop(drive.state.karts[0])
    for _ in range(tuning.ticks(10)):
        drive.step([ROUND])
        if loop.update():
            break
    assert 120 < loop.length < 175


def test_the_shallows_turn_a_kart_back_with_no_steering():
    drive = free_drive(land := OpenLand(0))
    kart = drive.state.karts[0]
    kart.x = next(float(x) for x in range(2000) if land.offshore(np.array([(x, 0.0)]))[0] > 0)
    kart.y, kart.z, kart.heading = 0.0, land.height_at(kart.x, 0.0) + tuning.RIDE_HEIGHT, 0.0
    drive_for(drive, AHEAD, 5)
    assert math.cos(math.atan2(-kart.y, -kart.x) - kart.heading) > 0
