"""A track is driven into being with real keys, edited, and raced after a restart."""

import math

from racer.profile.settings import SETTINGS_FILE, Help, Settings
from racer.track import library
from racer.track.storage.track_file import read_design
from tests.support.window import running_game


def test_a_loop_is_driven_built_edited_saved_and_raced_after_a_restart(display, home):
    SETTINGS_FILE.save(Settings(assists=(Help(steering=True),) * 4))
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("drive-a-track")
        assert game.shows("drive-a-track")
        game.press("Down", "Right", "Up", "Return", "r", "Escape", "Down", "Return")
        assert game.shows("drive-a-track")
        game.press("Escape")
        assert game.shows("paused")
        game.press("Escape")
        # Full lock draws a circle at any frame rate.
        game.hold("Left", "Up")
        assert game.shows("your-track", seconds=180)
        game.release("Left", "Up")
        game.press("Down", "Down", "Return")
        assert game.shows("name")
        game.press(*"ring", "Return")
        assert game.shows("your-track")
        game.press("Down", "Return")
        assert game.shows("track-editor")
        path = home / "tracks" / "ring" / "track.toml"
        built = read_design(path)
        game.press("Tab", "Tab", "Tab", "Return", "Right", "Right", "Right", "Return", "Escape")
        assert game.shows("editor-menu")
        game.press("Down", "Return", "Escape")
        assert game.shows("editor-menu")

    edited = read_design(path)
    moves = [math.dist((a.x, a.y), (b.x, b.y)) for a, b in zip(built.points, edited.points, strict=True)]
    assert built.theme == "works" and sum(move > 0 for move in moves) == 1
    assert library.open_track("ring").default_line()[0].name == "driven"

    with running_game(display, "race", "ring", "--laps", 1, "--karts", 2, "--no-items") as game:
        game.hold("Up")
        assert game.hears("Finished in place", seconds=180)
        game.release("Up")
