import math

import numpy as np
import pytest

from racer.controls import FULL, Controls
from racer.sim import tuning
from racer.sim.events import Finished, LapDone
from racer.track.design import Pad, Ramp
from racer.track.library import open_track
from tests.support.racing import GAS, Scene
from tests.support.tracks import SHIPPED, figure_of_eight, oval, oval_points, shipped, write_csv

SMALL = {"straight": 100.0}
REVERSE = Controls(throttle=-FULL)


def test_rocking_over_the_line_counts_no_lap():
    scene = Scene(oval())
    crossings = []
    for _ in range(6):
        scene.hold(GAS)
        crossings.append(scene.until(lambda: scene.kart.distance > 3, 5))
        scene.hold(REVERSE)
        crossings.append(scene.until(lambda: scene.kart.distance < -3, 5))
    assert None not in crossings
    assert not scene.seen(LapDone)


def test_a_lap_backwards_counts_nothing_and_never_gains_a_place():
    scene = Scene(oval(**SMALL), karts=2)
    scene.put(-12, 6.0, kart=1)
    kart = scene.put(-20, angle=math.pi)

    def backwards():
        x, y, _ = scene.track.lap.point(kart.place.along - 10, -2.0)
        error = math.remainder(kart.heading - math.atan2(y - kart.y, x - kart.x), math.tau)
        return Controls(round(FULL * max(-1, min(1, 3 * error))), FULL)

    scene.drivers[0] = backwards
    assert {kart.position for _ in scene.ticks(25)} == {2}
    assert kart.distance < -scene.track.length and kart.wrong_way
    assert not scene.seen(LapDone)


@pytest.mark.parametrize(
    "offset", [-9.0, -6.5, 6.5, 9.0], ids=["left verge", "left edge", "right edge", "right verge"]
)
def test_a_lap_counts_at_each_edge_and_on_the_verge(offset):
    scene = Scene(oval(**SMALL), laps=1)
    scene.keep_to(offset)
    assert scene.until(lambda: scene.seen(Finished), 60)


def test_a_lap_counts_in_the_air():
    scene = Scene(oval(**SMALL, ramps=(Ramp(at=oval(**SMALL).length - 16),)), laps=1)
    scene.keep_to(0.0)
    assert scene.until(lambda: scene.seen(Finished), 60)
    assert not scene.kart.grounded


def assert_smooth_progress(scene, route=0):
    scene.keep_to(0.0, throttle=FULL * 3 // 4, route=route)
    distances = []
    while not scene.seen(Finished):
        scene.step()
        distances.append(scene.kart.distance)
        assert not scene.kart.wrong_way and not scene.kart.tally.rescues and scene.state.time < 150
    assert np.diff(distances).min() > -1.0 and np.diff(distances).max() < 4.0


@pytest.mark.parametrize("name", SHIPPED)
def test_a_lap_counts_by_each_shortcut_and_progress_never_jumps(name):
    for route in range(1, len(shipped(name).routes)):
        scene = Scene(shipped(name), laps=1, items=False)
        assert_smooth_progress(scene, route)
        assert scene.kart.tally.shortcuts == 1


@pytest.mark.parametrize(
    "rows", [figure_of_eight(100, rise=4.5), oval_points(150, 13.0, 3.0)], ids=["bridge", "close legs"]
)
def test_progress_never_jumps_between_legs(tmp_path, rows):
    track = open_track(str(write_csv(tmp_path / "t.csv", rows))).track
    assert_smooth_progress(Scene(track, laps=1, items=False))


def test_a_photo_finish_is_timed_within_the_tick():
    scene = Scene(oval(), karts=2, laps=1)
    for kart, behind in enumerate((10.05, 10.0)):
        scene.put(-behind, 6.0 * kart - 3, 25, kart=kart).distance += scene.track.length
        scene.hold(GAS, kart)
    scene.run(1)
    first, second = scene.state.standings
    assert first.id == 1
    assert second.finish_time - first.finish_time == pytest.approx(0.05 / 25, abs=tuning.DT / 20)


def test_nothing_that_a_kart_does_after_the_finish_counts():
    scene = Scene(oval(pads=(Pad(at=20),)), laps=1)
    kart = scene.put(-5, speed=25)
    kart.distance, kart.item, kart.item_uses = scene.track.length - 5, "turbo", 1
    scene.run(1.5, GAS)
    assert (kart.tally.pads, kart.final_tally.pads, kart.item) == (1, 0, None)
