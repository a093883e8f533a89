"""The game as a player meets it. What happened is read back from the replay that it saves."""

import json
import os
import subprocess
import sys
import time

import numpy as np
import pytest
from PIL import Image

from racer.controls import FULL
from racer.files import install_folder
from racer.replay.replay_file import load_replay, save_replay
from racer.replay.tape import Playback
from racer.track.laps.waypoints import read_lap
from racer.track.storage.track_file import save_track_file
from racer.view import style
from tests.support.racing import finished_session
from tests.support.tracks import oval, oval_design, oval_points, write_csv
from tests.support.window import running_game


@pytest.fixture
def ring(tmp_path):
    """The outer wall takes a kart round this with no steering, while the rivals' line is the inside."""
    path = tmp_path / "ring" / "track.toml"
    save_track_file(path, oval_design(straight=0.0, radius=22.0, verge=0.0))
    write_csv(path.with_name("inside.csv"), oval_points(0.0, 17.0, 3.0) + np.array([0, 5]))
    return path


def share_of(colour, picture):
    return (np.abs(np.array(picture)[..., :3] - np.multiply(colour, 255)).max(axis=2) < 12).mean()


def is_drawn(picture):
    return np.array(picture).std() > 30


def shows_a_menu(picture):
    return share_of(style.GOLD, picture) > 0.006 and share_of(style.SLATE, picture) > 0.015


def replayed(path):
    playback = Playback(load_replay(path))
    while not playback.ended:
        playback.step()
        yield playback.state
    assert playback.diverged_at is None


def test_drive_drift_record_and_race_the_recording(display, ring, home, tmp_path):
    replay = tmp_path / "race.replay"
    options = ("--karts", 3, "--laps", 3, "--skill", 1, "--no-items", "--seed", 1, "--save-replay", replay)
    with running_game(display, "race", ring, *options, "--quality", "low") as game:
        game.wait_until(is_drawn)
        game.hold("Up", "r")
        assert game.hears("Recording")
        for _ in range(40):
            game.hold("space", "Left")
            time.sleep(0.1)
            game.release("Left")
            finished = game.hears("Finished in place", seconds=2.5)
            game.release("space")
            if finished:
                break
            time.sleep(0.1)
        assert finished
        game.release("Up", "r")
        assert sum("The rivals now follow Lap 1" in line for line in game.said) == 1

        game.wait_until(shows_a_menu)
        game.press("Down", "Return")  # again, on the recorded line
        assert game.hears("Replay saved")
        first = replay.rename(tmp_path / "first.replay")
        assert game.hears("The rivals follow Lap 1")
        time.sleep(14)
        game.press("Escape")
        game.wait_until(shows_a_menu)
        game.quit_from_menu()

    rivals_at_first = []
    for state in replayed(first):
        rivals_at_first += [kart.place.offset for kart in state.karts[:2] if 40 < kart.distance < 120]
    assert state.karts[2].final_tally.drift_boosts >= 2

    (lap_file,) = (home / "laps" / "ring").iterdir()
    assert "# driver: player\n" in lap_file.read_text()
    recorded_offset = np.median(np.hypot(*(read_lap(lap_file).points[:, :2] - (0, 22)).T)) - 22
    rivals_after = [
        kart.place.offset for state in replayed(replay) for kart in state.karts[:2] if kart.distance > 40
    ]
    assert np.median(rivals_at_first) < -2 and recorded_offset > 2
    # The lanes of paint from the start cover most of so small a ring, and draw them part of the way back.
    assert np.median(rivals_after) > np.median(rivals_at_first) + 2


def player_controls(replay):
    return [state.karts[0].controls for state in replayed(replay)]


def test_keys_go_by_position_and_survive_a_pause_but_not_a_lost_focus(display, ring, tmp_path, home):
    subprocess.run(["setxkbmap", "-display", display, "fr"], check=True)
    replay = tmp_path / "race.replay"
    with running_game(display, "race", ring, "--karts", 1, "--save-replay", replay) as game:
        game.wait_until(is_drawn)
        game.hold("z", "Shift_R")  # where W is on a French keyboard
        time.sleep(4)
        game.press("Escape")
        game.wait_until(shows_a_menu)
        game.press("Escape")
        game.wait_until(lambda picture: not shows_a_menu(picture))
        game.press("a")  # where Q is: a glance back marks this moment on the tape
        time.sleep(1)

        root = game.xdotool("search", "--maxdepth", "0", "--name", "").stdout.split()[0]
        game.xdotool("windowfocus", root)
        game.wait_until(shows_a_menu)
        game.release("z", "Shift_R")
        game.focus()
        game.press("Escape", "r")
        assert game.hears("Recording")
        time.sleep(1)
        game.press("r")
        assert game.hears("but not used")
        game.press("Escape")
        game.quit_from_menu()

    controls = player_controls(replay)
    throttle = [pressed.throttle for pressed in controls]
    glance = next(tick for tick, pressed in enumerate(controls) if pressed.look_back)
    assert set(throttle[throttle.index(FULL) : glance + 10]) == {FULL}
    assert set(throttle[-20:]) == {0}
    assert [path.name for path in (home / "laps" / "ring").iterdir()] == ["unfinished-0001.csv"]


def stands_still(game):
    before = game.picture()
    time.sleep(0.6)
    return (np.array(before) != np.array(game.picture())).mean() < 0.002


def test_the_inspector_opens_freezes_steps_and_changes_kart(display, ring):
    with running_game(display, "race", ring, "--autopilot", "--karts", 4, "--laps", 50) as game:
        game.wait_until(is_drawn)
        time.sleep(4)
        game.press("F3")
        game.wait_until(lambda picture: np.array(picture)[40:320, 110:130].mean() < 90)
        assert not stands_still(game)
        game.press("p")
        game.wait_until(lambda _: stands_still(game))
        for key in ("n", "Tab"):
            before = np.array(game.picture())
            game.press(key)
            game.wait_until(lambda picture, before=before: (np.array(picture) != before).mean() > 0.02)
            game.wait_until(lambda _: stands_still(game))
        game.press("F3")
        game.wait_until(lambda _: not stands_still(game))
        game.press("Escape")
        game.quit_from_menu()


def test_a_replay_pauses_and_speeds_to_its_end(display, tmp_path):
    save_replay(tmp_path / "r", finished_session(oval(100.0), karts=3, laps=2).tape())
    with running_game(display, "replay", tmp_path / "r") as game:
        game.wait_until(is_drawn)
        game.press("Right", "space")
        game.wait_until(lambda _: stands_still(game))
        game.press("space", "Up", "Up", "Up")
        assert game.shows("replay-ended")
        game.quit_from_menu()


def run(display, *arguments):
    command = [sys.executable, install_folder() / "main.py", *map(str, arguments)]
    environment = os.environ | {"DISPLAY": display, "ALSOFT_DRIVERS": "null"}
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


def test_every_quality_draws_the_same_moment_alike(display, tmp_path):
    pictures = []
    for quality in ("low", "medium", "high"):
        out = tmp_path / f"{quality}.png"
        shot = run(
            display,
            "shot",
            "marigold-harbour",
            "--at",
            6,
            "--out",
            out,
            "--quality",
            quality,
            "--size",
            "480x270",
        )
        assert shot.returncode == 0 and "error" not in shot.stderr, shot.stderr
        pictures.append(np.array(Image.open(out), dtype=float))
    assert all(picture.shape == (270, 480, 3) and is_drawn(picture) for picture in pictures)
    assert all(0 < np.abs(picture - pictures[0]).mean() < 25 for picture in pictures[1:])


@pytest.mark.parametrize(("width", "height"), [(320, 180), (200, 200), (420, 180)])
def test_a_picture_of_any_shape_has_the_huds_corners_at_its_own(display, width, height):
    script = f"""
from racer.app import App
base = App("low", ({width}, {height}), offscreen=True).stage.base
print(*base.a2dTopRight.get_pos(base.render2d), base.aspect2d.get_sz() / base.aspect2d.get_sx())
"""
    said = subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"DISPLAY": display})
    assert list(map(float, said.split())) == pytest.approx([1, 0, 1, width / height])


def test_bench_reports_its_figures(display, ring):
    figures = json.loads(run(display, "bench", ring, "--seconds", 1, "--size", "320x180", "--json").stdout)
    assert min(figures["fps"], figures["load_s"]) > 0 and 0 < figures["logic_ms"] < figures["frame_ms_p99"]
    assert figures["frame_ms_max"] >= figures["frame_ms_p99"] and figures["restart_s"] >= 0
    assert figures["quality"] in ("low", "medium", "high")


def test_bench_draws_and_counts_with_no_display(ring):
    asked = (
        "--offscreen",
        "--seconds",
        0.2,
        "--karts",
        2,
        "--size",
        "160x120",
        "--render-scale",
        0.5,
        "--json",
    )
    figures = json.loads(run("", "bench", ring, *asked).stdout)
    assert figures["fps"] > 0 and 10 < figures["draw_calls"] < 300


def test_with_no_display_it_says_so(ring):
    refused = run("", "race", ring)
    assert (
        refused.returncode == 2
        and "cannot open a window" in refused.stderr
        and refused.stderr.count("\n") == 1
    )
