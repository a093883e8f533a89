"""A pad that SDL does not know, in a real window."""

import time

from racer.profile.settings import SETTINGS_FILE
from tests.support.gamepad_models import NO_NAME
from tests.support.window import running_game


def test_an_unknown_pad_is_set_up_and_works_the_menus_at_the_next_start(display, ports):
    pad = ports.plug(model=NO_NAME)
    with running_game(display, **ports.variables) as game:
        assert game.shows("title")
        pad.press("a")
        assert game.hears("is not set up yet")
        game.enter("settings")
        assert game.shows("settings")
        game.press("Down", "Down", "Return")
        assert game.shows("controls")
        game.press("Down", "Down", "Down", "Down", "Return")
        assert game.shows("gamepads")
        game.press("Return")
        for button in ("a", "b"):
            assert game.shows("gamepad-question")
            pad.press(button)
        for share in (-1.0, 1.0):
            assert game.shows("gamepad-question")
            pad.push("x", share)
            time.sleep(0.1)
            pad.push("x", 0.0)
        assert game.shows("gamepad-question")
        game.press("Down", "Return")
        assert game.shows("gamepads")
    (setup,) = SETTINGS_FILE.load()[0].pad_setups.values()
    assert [control for control, _, _ in setup.values()] == ["b2", "b1", "a0", "a0"]

    with running_game(display, **ports.variables) as game:
        assert game.shows("title")
        pad.press("a")  # it has no up or down, so it takes what the title suggests
        assert game.shows("tour-briefing")
        pad.press("b")
        assert game.shows("title")
