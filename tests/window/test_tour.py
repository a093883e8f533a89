"""The tour as a newcomer meets it, by real keys."""

from racer.profile.player import PROFILE_FILE
from racer.profile.settings import SETTINGS_FILE, Help, Settings
from tests.support.window import running_game

_A_SLOW_LAP_S = 240


def test_two_presses_start_the_first_event_and_its_star_is_kept(display):
    SETTINGS_FILE.save(Settings(assists=(Help(steering=True),) * 4))
    with running_game(display, "play", "--quality", "low") as game:
        assert game.shows("title")
        game.press("Return")
        assert game.shows("tour-briefing")
        game.press("Return")
        assert game.loads("First Coat")
        game.hold("Up")
        assert game.hears("First Coat: ", _A_SLOW_LAP_S)
        game.release("Up")
        assert game.shows("tour-result")
        assert PROFILE_FILE.load()[0].stars["first-coat"] >= 1
        game.press("Escape")
        assert game.shows("tour")
        game.press("Right", "Return")
        assert game.shows("tour-briefing")
        game.press("Return")
        assert game.loads("Sparks Fly")
