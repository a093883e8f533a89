import numpy as np
import pytest

from racer.controls import FULL, IDLE, Controls
from racer.replay.lap_recorder import LapRecorder
from racer.sim import tuning
from racer.track.design import OpenEdge, Ramp
from racer.track.laps.line import recorded_line
from racer.track.laps.waypoints import read_lap, write_lap
from tests.support.racing import Scene
from tests.support.tracks import oval

TRACK = oval(200.0, open_edges=(OpenEdge(start=0, end=100),), ramps=(Ramp(at=330),))


def record(mishap=None):
    scene = Scene(TRACK, laps=9)
    scene.put(-50, 3.0, 25)
    recorder = LapRecorder(scene.state, 0)

    def run(seconds):
        for _ in scene.ticks(seconds):
            recorder.update()

    scene.keep_to(3.0)
    run(3)
    if mishap:
        mishap(scene, run)
        scene.keep_to(3.0)
    run(40)
    return recorder


def reverse(scene, run):
    scene.hold(Controls(throttle=-FULL))
    run(4)


def fall(scene, run):
    scene.hold(Controls(FULL // 2, FULL))
    run(3)
    assert scene.kart.tally.rescues == 1


def spin(scene, run):
    scene.kart.spin_ticks = tuning.SPIN_TICKS


def wait(scene, run):
    scene.hold(Controls(throttle=-FULL))
    run(0.83)
    scene.hold(IDLE)
    run(10)


def test_a_lap_ends_by_itself_with_a_waypoint_every_five_metres(tmp_path):
    recorder = record()
    points = np.array([(w.x, w.y) for w in recorder.waypoints])
    assert np.linalg.norm(np.diff(points, axis=0), axis=1) == pytest.approx(5, abs=0.5)
    assert np.linalg.norm(points[0] - points[-1]) < 5.5
    assert recorder.lap_seconds == pytest.approx(len(points) * 5 / 24.5, rel=0.03)
    assert (recorder.waypoints[5].free_left, recorder.waypoints[5].free_right) == pytest.approx(
        (10, 4), abs=0.2
    )

    assert max(abs(w.z) for w in recorder.waypoints) < 0.5

    write_lap(tmp_path / "lap.csv", recorder.waypoints, '=cmd|"x",\ny', "autopilot", recorder.lap_seconds)
    assert (
        (tmp_path / "lap.csv").read_text().startswith("# format: 1\n# track: cmd-x-y\n# driver: autopilot\n")
    )
    assert recorded_line(TRACK, read_lap(tmp_path / "lap.csv")).offsets[0] == pytest.approx(3.0, abs=0.8)


@pytest.mark.parametrize("mishap", [reverse, fall, spin, wait])
def test_a_mishap_is_cut_out(mishap):
    clean, recorder = record(), record(mishap)
    on_first_straight = [w for w in recorder.waypoints[:28] if w.x < 90]
    assert np.diff([w.x for w in on_first_straight]).min() > 3
    assert np.diff([w.t for w in recorder.waypoints]).min() > 0
    assert all(abs(w.z) < 0.1 and abs(w.y) < 7 for w in on_first_straight)
    assert recorder.lap_seconds < clean.lap_seconds + 2.0
