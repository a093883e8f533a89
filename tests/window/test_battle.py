"""A paint battle from the title to a rematch, with real keys."""

import time

import numpy as np

from racer.profile.player import PROFILE_FILE, BattleChoices, Profile
from racer.replay.replay_file import load_replay
from racer.view.colours import PAINT
from tests.support.small_arena import SMALL_ARENA, write_arena
from tests.support.window import running_game
from tests.window.test_menus import UNSTARTLED_S


def pink_on_the_map(picture):
    corner = np.array(picture)[265:345, 530:625, :3]
    return (np.abs(corner - np.multiply(PAINT[0], 255)).max(axis=2) < 12).mean()


def test_keys_lead_from_the_title_through_a_battle_to_a_rematch(display, home):
    write_arena("yard", SMALL_ARENA)
    PROFILE_FILE.save(Profile(arena="yard", battle=BattleChoices(minutes=1, karts=2, crew_count=2)))
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("battle")
        game.press("Return", "Return")
        assert game.shows("choose-arena") and game.loads("Yard")
        game.hold("Up", "Left", "space")
        game.wait_until(lambda picture: pink_on_the_map(picture) > 0.02)
        assert game.shows("battle-results", seconds=180)
        time.sleep(UNSTARTLED_S)
        game.release("Up", "Left", "space")
        game.press("Down", "Down", "Return")
        assert game.hears("Replay saved")
        game.press("Up", "Up", "Return", "Escape")
        assert game.shows("paused")
    tape = load_replay(home / "replays" / "yard-0001.replay")
    assert (tape.setup.mode, tape.setup.rules.minutes, len(tape.setup.roster)) == ("battle", 1, 2)
    assert "arena-yard" in PROFILE_FILE.load()[0].hints_done
