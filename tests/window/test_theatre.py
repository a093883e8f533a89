"""The replay theatre in a real window."""

import numpy as np
import pytest
from PIL import Image

from racer.replay.replay_file import save_replay
from tests.support.racing import finished_session
from tests.support.tracks import oval
from tests.support.window import running_game

ON_THE_TIMELINE = 327  # pixels down a window 360 high


@pytest.fixture
def replay(tmp_path):
    save_replay(tmp_path / "r", finished_session(oval(100.0), karts=3, laps=2).tape())
    return tmp_path / "r"


def photos(home):
    return [np.array(Image.open(path), dtype=int) for path in sorted((home / "pictures").iterdir())]


def unlike(one, other):
    return np.mean(abs(one - other) > 40)


def test_keys_and_the_mouse_seek_both_ways_and_take_photos(display, replay, home):
    with running_game(display, "replay", replay) as game:
        assert game.shows("replay")

        def take_a_photo(*keys):
            game.press(*keys, "f")
            assert game.shows("photo")
            game.press("Return")
            assert game.hears("Picture saved")
            game.press("Escape")
            assert game.shows("replay")

        take_a_photo("space", "Home", "Right", "Right")
        take_a_photo("End", "Left", "Left")  # before the confetti, which never falls the same way
        take_a_photo("Home", "Right", "Right", "Right", "Left")
        window = game.xdotool("search", "--onlyvisible", "--name", "Wet Paint").stdout.split()[0]
        for x, then in ((100, ["mousedown", "1"]), (400, []), (638, ["sleep", "1", "mouseup", "1"])):
            game.xdotool("mousemove", "--window", window, str(x), str(ON_THE_TIMELINE), "sleep", "0.4", *then)
        take_a_photo("Left", "Left")
        game.press("End", "Left", "space")
        assert game.shows("replay-ended")
        game.press("Down", "Return")
        assert game.shows("highlights")
        game.press("Escape")
        assert game.shows("replay")
    early, end, early_again, dragged = photos(home)
    assert early.shape == (360, 640, 3)
    assert max(unlike(early, early_again), unlike(end, dragged)) < 0.05 < 0.15 < unlike(early, end)


def test_a_gamepad_changes_camera_swings_it_and_takes_photos(display, replay, home, ports):
    with running_game(display, "replay", replay, **ports.variables) as game:
        assert game.shows("replay")
        pad = ports.plug()
        pad.press("a", "right", "rb", "y", "back")
        assert game.shows("photo")
        pad.press("a")
        assert game.hears("Picture saved")
        pad.push("rx", 1.0)
        pad.press("up", "up", "left", "left")
        pad.push("rx", 0.0)
        pad.press("a")
        assert game.hears("Picture saved")
        pad.press("b", "start")
        assert game.shows("replay-paused")
        pad.press("up", "a")
        assert game.process.wait(60) == 0
    assert unlike(*photos(home)) > 0.15
