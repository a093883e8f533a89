"""What the window shows, and heeds, while it loads; and a mouse that is left lying on a button."""

import time

from racer.profile.settings import SETTINGS_FILE
from tests.support.title import X_KEYS, way_to
from tests.support.window import running_game


def pages(home):
    return [
        line.split("Page: ")[1]
        for line in (home / "wet-paint.log").read_text().splitlines()
        if "Page: " in line
    ]


def test_a_picture_comes_first_and_presses_made_behind_it_do_nothing(display, home):
    with running_game(display) as game:
        game.xdotool("key", "Return", "Return", even_if_loading=True)
        game.wait_until(lambda picture: picture.getbbox() and len(picture.getcolors(10**6)) > 20)
        assert game.picture().crop((0, 0, 640, 100)).getcolors(1), "it is the plain curtain"
        assert game.shows("title")
        game.enter("race")
        game.press("Return")
        game.xdotool("key", "Return", "Escape", even_if_loading=True)
        assert game.shows("loading") and not game.shows("paused", seconds=1)
        game.press("Escape")
        assert game.shows("paused")
    assert pages(home) == ["loading", "title", "choose-driver", "choose-track", "loading", "paused"]


def test_a_mouse_that_trembles_leaves_the_selection_to_the_keys(display):
    with running_game(display) as game:
        game.xdotool("mousemove", "110", "230")
        time.sleep(1)
        game.press(*way_to("settings", X_KEYS)[:-1])
        game.xdotool("mousemove", "111", "231", "sleep", "0.3", "mousemove", "110", "230", "sleep", "0.3")
        game.press("Return")
        assert game.shows("settings")


def test_alt_and_enter_switch_full_screen_and_choose_nothing(display, home):
    with running_game(display) as game:
        game.press("alt+Return")
        game.enter("settings")
        assert game.shows("settings")
    assert SETTINGS_FILE.load()[0].full_screen and pages(home) == ["loading", "title", "settings"]
