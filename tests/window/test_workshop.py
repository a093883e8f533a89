"""The workshop in a real window, by keys alone, by a gamepad alone and by the mouse."""

import time

import numpy as np
import pytest

from racer.profile.player import PROFILE_FILE, Profile
from racer.track import library
from racer.track.editing.draft import Draft, plain_oval
from racer.track.laps.lap_columns import read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage import sharing
from racer.track.storage.track_file import read_design
from racer.view import style
from tests.support.window import running_game

OVAL = plain_oval("Oval")
# Where the 640 by 360 window shows some things.
TOP_OF_THE_OVAL, START_LINE, SAVE = (355, 43), (355, 271), (566, 13)


def pink_at(place):
    """The colour of a dot that is being held."""
    return lambda picture: np.allclose(picture.getpixel(place)[:3], np.multiply(style.PINK, 255), atol=12)


@pytest.fixture
def oval():
    return library.add_user_track(Draft(OVAL).track)


def test_keys_make_a_track_drive_it_and_come_back_to_it(display, home):
    path = home / "tracks" / "loop" / "track.toml"
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("workshop")
        assert game.shows("workshop")
        game.press("Return", *"loop", "Return")
        assert game.shows("track-editor")
        game.press("Tab", "Tab", "Tab", "Return", "Right", "Right", "Right", "Return")
        game.press("3", "Return", "Up", "Up", "Return", "8", "Return", "g")
        assert game.loads("loop")
        driven = read_design(path)
        assert driven.points[3].x > OVAL.points[3].x + 3 and driven.points[3].z == 1
        assert driven.ramps[0].gap > 0

        game.press("Escape")
        assert game.shows("paused")
        game.press("Up", "Return")
        assert game.shows("track-editor")
        game.press("z", "Escape", "Up", "Return")
        assert game.shows("save-changes")
        game.press("Return")
        assert game.shows("workshop")
    assert read_design(path).points == driven.points and not read_design(path).ramps
    assert library.open_track("loop").own


def test_a_gamepad_copies_a_shipped_track_changes_it_and_shares_it(display, ports):
    shipped = library.listings()[0]
    pad = ports.plug()
    with running_game(display, **ports.variables) as game:
        assert game.shows("title")
        game.enter("workshop", pad)
        assert game.shows("workshop")
        pad.press("down", "down", "a", "a")
        assert game.shows("track-editor")
        pad.press(
            "rb", "a", "up", "up", "up", "a", "a", "up", "a", "y", "y", "back", "start", "up", "up", "a"
        )
        assert game.shows("track-exported")
    (exported,) = sharing.sharing_folder().iterdir()
    assert sharing.import_track(exported).track.design.points[0].width == shipped.design.points[0].width + 3
    assert read_design(shipped.path) == shipped.design


def test_the_mouse_drags_a_point_and_a_broken_road_never_replaces_the_good_one(display, oval):
    def drag(start, end):
        game.xdotool("mousemove", *map(str, start), "mousedown", "1")
        game.wait_until(pink_at(start))
        game.xdotool("mousemove", *map(str, end))
        game.wait_until(pink_at(end))
        game.xdotool("mouseup", "1")
        game.wait_until(lambda picture: not pink_at(end)(picture))

    def click(place, until):
        game.xdotool("mousemove", *map(str, place), "click", "1")
        game.wait_until(lambda _: until())

    def logged(words):
        return lambda: words in (oval.path.parents[2] / "wet-paint.log").read_text(encoding="utf-8")

    with running_game(display) as game:
        assert game.shows("title")
        game.enter("workshop")
        assert game.shows("workshop")
        game.press("Down", "Down", "Return", "Return")
        assert game.shows("track-editor")
        drag(TOP_OF_THE_OVAL, dent := (355, 100))
        click(SAVE, until=logged("Saved."))
        good = read_design(oval.path)
        assert good.points[6].y == pytest.approx(105, abs=3)

        drag(dent, START_LINE)
        click(SAVE, until=logged("Not saved"))
        assert read_design(oval.path) == good


def test_the_mouse_places_a_set_piece_and_a_click_on_it_opens_its_keys(display, oval):
    def click(place):
        game.xdotool("mousemove", *map(str, place), "click", "1")
        time.sleep(0.5)  # the engine reads the pointer once a frame

    with running_game(display) as game:
        assert game.shows("title")
        game.enter("workshop")
        assert game.shows("workshop")
        game.press("Down", "Down", "Return", "Return")
        assert game.shows("track-editor")
        game.press("9", "e")
        click(TOP_OF_THE_OVAL)
        assert game.shows("choose-kind")
        game.press("Down", "Return")
        click(TOP_OF_THE_OVAL)
        assert game.shows("adjust")
        game.press("Down", "Down", "Right", "Escape")
        click(SAVE)
        assert game.logs("Saved.")
    (swing,) = read_design(oval.path).set_pieces
    assert (swing.kind, swing.reach) == ("swing", 6.1)


def test_a_lap_is_named_assigned_edited_and_raced_as_a_rival(display):
    entry = library.open_track("marigold-harbour")
    driven = read_lap_columns(entry.lap_files()[0])
    path = RecordedLaps(entry).add(driven, "Mine")
    PROFILE_FILE.save(Profile(track=entry.key))
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("echo")
        assert game.shows("choose-track")
        game.press("Return")
        assert game.shows("recorded-laps")
        game.press("Return", "Down", "Down", "Return", *"mum", "Return")
        game.press("Return", "Down", "Return", "Return", "Escape")
        game.press("Return", "Down", "Down", "Down", "Return")
        assert game.shows("lap-editor")
        game.press("Tab", "Return", "Up", "Return", "Escape", "Up", "Return", "Return")
        assert game.shows("recorded-laps")
        game.press("Return", "Return")
        assert game.loads("Marigold Harbour")
    lap = RecordedLaps(entry).look_at(path)
    assert (lap.name, lap.levels, lap.problem) == ("mum", ("auto",), None)
    assert np.abs(lap.lap_columns.points - driven.points).max() > 1
