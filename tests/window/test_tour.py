"""The tour as a player meets it, by real keys and a simulated pad."""

from racer.profile.player import PROFILE_FILE, Profile
from tests.support.window import running_game


def test_two_presses_start_the_next_event_and_a_pad_finds_another_on_the_map(display, ports):
    PROFILE_FILE.save(Profile(stars={"first-coat": 1}))
    pad = ports.plug()
    with running_game(display, "play", "--quality", "low", **ports.variables) as game:
        assert game.shows("title")
        game.press("Return")
        assert game.shows("tour-briefing")
        game.press("Return")
        assert game.loads("Sparks Fly")
        game.press("Escape")
        assert game.shows("paused")
        game.press("Up", "Return")
        assert game.shows("tour")
        pad.press("right", "a")
        assert game.shows("tour-briefing")
        pad.press("a")
        assert game.loads("Follow the Arrows")
    assert PROFILE_FILE.load()[0].stars == {"first-coat": 1}
