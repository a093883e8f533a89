import itertools
import math

import numpy as np
import pytest

from racer.controls import FULL, IDLE, Controls
from racer.geometry import wrap
from racer.sim import tuning
from racer.sim.events import Boosted, Hopped, Shoved, TierReached, Tricked
from racer.sim.rules import boosts, contacts
from racer.sim.tuning import Boost
from racer.track.design import Pad, Ramp, SurfaceZone
from racer.track.surfaces import PAD
from tests.support.racing import GAS, Scene
from tests.support.tracks import oval

LONG = {"straight": 1200.0}
WIDE = {"straight": 600.0, "radius": 80.0, "width": 60.0}


def cruising(speed=25.0, offset=0.0, **track):
    scene = Scene(oval(**track))
    scene.put(20, offset, speed)
    return scene


@pytest.mark.parametrize("speed_class", tuning.SPEED_CLASSES)
def test_top_speed_takes_about_three_seconds(speed_class):
    scene = Scene(oval(**LONG), speed_class=speed_class)
    scene.hold(GAS)
    assert 2.5 < scene.until(lambda: scene.kart.speed > speed_class - 0.05, 5) < 3.5
    assert scene.run(3).speed == pytest.approx(speed_class, abs=0.01)


def test_the_brake_stops_the_kart_and_then_reverses_it():
    scene = cruising(**LONG)
    scene.hold(Controls(throttle=-FULL))
    assert scene.until(lambda: scene.kart.speed <= 0, 2) < 1.0
    assert scene.run(2).speed == pytest.approx(-tuning.REVERSE_SPEED)


def test_steering_answers_on_the_next_tick_and_reaches_full_lock_in_150_ms():
    scene = cruising(**WIDE)
    scene.hold(Controls(FULL, FULL))
    scene.step()
    assert scene.kart.heading < 0
    assert scene.run(0.15 - tuning.DT).steer == pytest.approx(1.0)


def test_kart_types_trade_acceleration_for_top_speed():
    scene = Scene(oval(**LONG), kinds=["light", "medium", "heavy"])
    for kart in range(3):
        scene.put(10, 5.0 * (kart - 1), kart=kart)
        scene.hold(GAS, kart)
    for seconds, order in ((1.5, [2, 1, 0]), (5, [0, 1, 2])):
        scene.run(seconds)
        assert np.argsort([kart.speed for kart in scene.karts]).tolist() == order


def tight_drift(seconds):
    scene = cruising(offset=-20.0, **WIDE)
    scene.run(seconds, Controls(FULL, FULL, drift=True))
    return scene


def test_three_tiers_come_after_their_times_of_tight_drift():
    scene = tight_drift(0)
    scene.run(tuning.DT)
    scene.until(lambda: scene.kart.grounded, 1)
    landed = scene.state.time
    times = []
    for tier in (1, 2, 3):
        scene.until(lambda tier=tier: scene.kart.drift.tier == tier, 2)
        times.append(scene.state.time - landed)
    assert times == pytest.approx([0.8, 1.6, 2.5], abs=0.04)
    assert [event.tier for event in scene.seen(TierReached)] == [1, 2, 3]


@pytest.mark.parametrize(("held", "boost"), [(0.8, None), (1.3, 0.6), (2.1, 1.4), (3.0, 2.3)])
def test_letting_go_pays_by_tier(held, boost):
    scene = tight_drift(held)
    scene.run(tuning.DT, GAS)
    assert [event.ticks for event in scene.seen(Boosted)] == ([tuning.ticks(boost)] if boost else [])
    scene.put(100, speed=25)
    assert max(kart.speed for kart in scene.ticks(0.5)) == pytest.approx(32 if boost else 25, abs=0.3)


def test_steering_out_of_a_drift_widens_it_and_slows_its_charge_but_never_flips_it():
    scene = tight_drift(0.4)
    scene.run(0.3, Controls(-FULL, FULL, drift=True))
    heading, charge = scene.kart.heading, scene.kart.drift.charge
    scene.run(0.5)
    assert 0.05 < wrap(heading - scene.kart.heading) < 0.2
    assert scene.kart.drift.charge - charge == pytest.approx(0.2 * tuning.ticks(0.5))


def test_a_hop_with_no_steering_is_only_a_hop_and_holding_gives_one():
    scene = cruising(**LONG)
    assert scene.run(3, Controls(0, FULL, drift=True)).drift.side == 0
    assert len(scene.seen(Hopped)) == 1


def test_a_press_just_before_landing_still_drifts():
    scene = cruising(**WIDE)
    scene.run(0.05, Controls(0, FULL, drift=True))
    assert not scene.run(0.12, GAS).grounded
    scene.run(0.3, Controls(0, FULL, drift=True))
    assert scene.run(0.1, Controls(-FULL, FULL, drift=True)).drift.side == -1


def test_a_bump_does_not_break_a_drift():
    scene = cruising(offset=6.0, **LONG)
    scene.run(1.2, Controls(FULL, FULL, drift=True))
    assert scene.kart.tally.wall_hits and scene.kart.drift.side == 1


def snaking_speed(swing, tightness, straighten):
    """Mean speed down a straight for a driver who drifts until its nose is `swing` off the road."""
    scene = cruising(straight=1200.0, radius=80.0, width=60.0)
    kart, side = scene.kart, 1

    def drive():
        nonlocal side
        if kart.drift.side:
            if kart.drift.tier and -kart.heading * side > swing:
                side *= 1 if straighten else -1
                return GAS
            return Controls(round(side * tightness * FULL), FULL, drift=True)
        if straighten and -kart.heading * side > -swing:
            return Controls(-side * FULL, FULL)
        return Controls(side * FULL, FULL, drift=True)

    scene.drivers[0] = drive
    start = scene.run(3).distance
    return (scene.run(15).distance - start) / 15


def test_snaking_down_a_straight_gains_under_three_percent():
    styles = itertools.product((0.3, 0.5, 0.7), (0.3, 1.0), (False, True))
    speeds = [snaking_speed(*style) for style in styles]
    assert 22 < max(speeds) < 25 * 1.03


def test_the_verge_is_slow_unless_boosting():
    scene = cruising(offset=8.2, **LONG)
    assert scene.run(3, GAS).speed == pytest.approx(25 * 0.55, abs=0.1)
    scene.kart.boosts[Boost.TURBO] = 100
    assert scene.run(1).speed > 30


def test_ice_slides():
    def slide(**features):
        scene = cruising(**WIDE, **features)
        kart = scene.run(0.8, Controls(FULL, FULL))
        return abs(wrap(kart.travel_heading - kart.heading))

    assert slide(surfaces=(SurfaceZone(start=0, end=200, kind="ice"),)) > 2.5 * slide()


@pytest.mark.parametrize(("offset", "boosted"), [(0.0, True), (4.0, False)])
def test_a_pad_boosts_the_kart_that_crosses_it(offset, boosted):
    scene = cruising(offset=offset, pads=(Pad(at=40),), **LONG)
    assert (scene.run(1.5, GAS).speed > 30) == boosted
    assert scene.kart.tally.pads == boosted


@pytest.mark.parametrize(("revs_at", "boosted"), [(-2.5, False), (-0.5, True), (0.1, False)])
def test_the_start_boost_needs_timing_and_nobody_moves_before_go(revs_at, boosted):
    scene = Scene(oval(), started=False)
    start = scene.kart.distance
    scene.drivers[0] = lambda: GAS if scene.state.time >= revs_at else IDLE
    assert scene.run(3).distance == start
    assert (scene.run(0.9).speed > 25) == boosted


@pytest.mark.parametrize(("beside", "boosted"), [(0.0, True), (3.0, False)])
def test_a_slipstream_needs_the_wake(beside, boosted):
    scene = Scene(oval(**LONG), karts=2)
    scene.put(20, beside, 25)
    scene.put(30, 0, 25, kart=1)
    scene.hold(GAS, 1)
    scene.run(2, GAS)
    assert [(event.kart, event.source) for event in scene.seen(Boosted)] == [(0, Boost.SLIPSTREAM)] * boosted


@pytest.mark.parametrize("presses", [True, False])
def test_a_trick_off_a_ramp_pays_on_landing(presses):
    scene = cruising(ramps=(Ramp(at=40),), **LONG)
    scene.drivers[0] = lambda: Controls(0, FULL, drift=presses and 47 < scene.kart.place.along < 52)
    assert max(kart.z for kart in scene.ticks(3)) > 3.5
    assert len(scene.seen(Tricked)) == presses
    assert [event.source for event in scene.seen(Boosted)] == [Boost.TRICK] * presses


def test_a_heavy_kart_wins_a_shove_and_nobody_leaves_the_road_surface():
    scene = Scene(oval(**WIDE), kinds=["light", "heavy"])
    for kart, side in enumerate((-1, 1)):
        scene.put(20, 2.0 * side, 20, angle=-0.3 * side, kart=kart)
    scene.until(lambda: scene.kart.shoved_at > 0, 1)
    light, heavy = (
        abs(kart.vy + side * -20 * math.sin(0.3)) for kart, side in zip(scene.karts, (-1, 1), strict=True)
    )
    assert light > 1.3 * heavy
    assert all(abs(kart.z - tuning.RIDE_HEIGHT) < 0.02 for _ in scene.ticks(1) for kart in scene.karts)


def test_a_short_boost_never_cuts_a_longer_one_of_its_kind():
    kart = cruising(**LONG).kart
    for ticks, left in ((60, 60), (20, 60), (90, 90)):
        boosts.give(kart, Boost.DRIFT, ticks, [])
        assert kart.boosts == {Boost.DRIFT: left}


def test_a_pad_crossed_against_its_arrows_does_nothing():
    scene = Scene(oval(pads=(Pad(at=40),), **LONG))
    scene.put(60, speed=25, angle=math.pi)
    assert PAD in [kart.surface for kart in scene.ticks(1.5)] and not scene.seen(Boosted)


def test_a_slipstream_drains_faster_than_it_charges():
    scene = cruising(**LONG)
    scene.kart.slipstream_ticks = 60
    assert scene.run(0.25, GAS).slipstream_ticks == 30


def test_a_drift_that_stays_slow_ends_with_no_boost():
    scene = cruising(**WIDE)
    assert scene.run(1.3, Controls(FULL, FULL, drift=True)).drift.tier == 1
    assert scene.run(1.3, Controls(FULL, -FULL, drift=True)).drift.side == 0
    scene.run(0.1, GAS)
    assert not scene.seen(Boosted)


def test_steering_is_weaker_in_the_air():
    def turn(height):
        scene = cruising(**WIDE)
        scene.kart.z += height
        return scene.run(0.4, Controls(FULL, FULL)).heading

    assert turn(3.0) / turn(0.0) == pytest.approx(tuning.AIR_STEERING, abs=0.05)


@pytest.mark.parametrize("way", [1, -1])
def test_steering_right_takes_a_kart_right_whether_forward_or_in_reverse(way):
    assert cruising(6.0 * way, **WIDE).run(1, Controls(FULL, FULL * way)).place.offset > 1


@pytest.mark.parametrize("behind", [0, 1])
def test_a_shove_is_the_doing_of_the_kart_that_ran_into_the_other(behind):
    scene = Scene(oval(**LONG), karts=2)
    scene.put(20, speed=25, kart=behind)
    scene.put(25, speed=10, kart=1 - behind)
    scene.run(0.5)
    assert [(shove.kart, shove.other) for shove in scene.seen(Shoved)] == [(1 - behind, behind)]
    assert [kart.tally.shoves for kart in scene.karts] == [behind == 0, behind == 1]


def test_the_squarer_a_wall_is_hit_the_more_speed_along_it_is_lost():
    def kept(into_wall):
        kart = cruising(**LONG).kart
        kart.vx, kart.vy = 15.0, -into_wall
        contacts.hit_wall(kart, 0.0, 1.0, 0, [])
        return kart.vx / 15.0

    assert kept(4.0) > 0.95 and kept(15.0) == pytest.approx(1 - tuning.WALL_SCRUB / 2, abs=0.02)
