"""Creek Run as two players meet it. What happened is read back from the replay that it saves."""

import numpy as np

from racer.controls import FULL
from racer.replay.replay_file import load_replay
from racer.replay.tape import Playback
from racer.view import style
from tests.support.window import private_display, running_game


def share_of(colour, pixels):
    return (np.abs(pixels - np.multiply(colour, 255)).max(axis=2) < 12).mean()


def shows_water(picture):
    red, green, blue = np.array(picture)[120:, 240:400, :3].astype(int).T
    return ((blue > red + 60) & (green > red + 40)).mean() > 0.5


def leads_on_the_left(picture):
    """The leader's catch turns gold, once there is one."""
    return share_of(style.GOLD, np.array(picture)[20:50, 78:118, :3]) > 0.02


def test_two_share_a_keyboard_and_a_screen_catch_bugs_and_start_a_new_creek(tmp_path):
    replay = tmp_path / "creek.replay"
    options = ("--players", 2, "--seed", 4, "--quality", "low", "--save-replay", replay)
    with private_display() as display, running_game(display, "race", "creek", *options) as game:
        game.wait_until(shows_water)
        game.hold("w", "Down")
        game.wait_until(leads_on_the_left)
        game.release("w", "Down")
        game.press("Escape")
        assert game.shows("paused")
        game.press("Down", "Return")
        assert game.hears("Replay saved")
        tape = load_replay(replay)
        game.wait_until(lambda picture: shows_water(picture) and not leads_on_the_left(picture))

    playback, pedals = Playback(tape), set()
    state = playback.state
    first, second = (state.karts[kart] for kart in state.setup.players)
    while not playback.ended:
        playback.step()
        pedals.add((first.controls.throttle, second.controls.throttle))
        assert state.mode_state.in_view(second.place.along), "the camera brings along a kart in reverse"
    assert playback.diverged_at is None
    assert (FULL, -FULL) in pedals
    assert first.tally.bugs > 0
    assert first.distance > second.distance > 0
