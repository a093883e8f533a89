"""However the game ends, the workshop's changes are there next time."""

import signal

import pytest

from racer.track import library
from racer.track.editing.draft import Draft, plain_oval
from racer.track.storage.track_file import read_design
from tests.support.window import PATIENCE_S, running_game


@pytest.mark.parametrize(("ending", "status"), [(signal.SIGTERM, 0), (signal.SIGKILL, -signal.SIGKILL)])
def test_unsaved_changes_outlive_the_game(display, ending, status):
    path = library.add_user_track(Draft(plain_oval("Oval")).track).path
    with running_game(display) as game:
        assert game.shows("title")
        game.enter("workshop")
        assert game.shows("workshop")
        game.press("Down", "Down", "Return", "Return")
        assert game.shows("track-editor")
        game.press("Tab", "Tab", "Tab", "Return", "Right", "Right", "Right", "Return", "Escape")
        assert game.shows("editor-menu")
        game.press("Up", "Return")
        assert game.shows("save-changes")
        game.process.send_signal(ending)
        assert game.process.wait(PATIENCE_S) == status
    assert read_design(path.with_name("unsaved.toml")).points[3].x > read_design(path).points[3].x + 3
