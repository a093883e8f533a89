"""Circuit files imported in the workshop, by keys."""

import os

import pytest

from racer.track import library
from racer.track.storage.sharing import sharing_folder
from tests.support import circuit_files as made
from tests.support.tracks import oval_points, write_csv
from tests.support.window import running_game


def test_a_gps_drive_and_a_model_are_imported(display, tmp_path):
    lap = made.kart_circuit(3)
    sharing_folder().mkdir(parents=True)
    (sharing_folder() / "saturday.gpx").write_text(made.gpx(made.drive(lap, 3)))
    os.utime(write_csv(sharing_folder() / "model.csv", oval_points(60) / 10), (0, 0))
    elsewhere = {"XDG_DOWNLOAD_DIR": str(tmp_path), "XDG_DESKTOP_DIR": str(tmp_path)}
    with running_game(display, **elsewhere) as game:
        assert game.shows("title")
        game.enter("workshop")
        assert game.shows("workshop")
        game.press("Down", "Return")
        assert game.shows("import-track")
        game.press("Return")
        assert game.shows("import-warnings") and not library.find("saturday")
        game.press("Return")
        assert game.shows("workshop")
        game.press("Up", "Return")
        assert game.shows("import-track")
        game.press("Down", "Return")
        assert game.shows("not-imported")
        game.press("Down", *["Right"] * 6, "Down", "Down")
        game.press("Return")
        assert game.shows("workshop")
    assert library.open_track("saturday").track.length == pytest.approx(made.length_of(lap), rel=0.03)
    assert library.open_track("model").track.length == pytest.approx(371, rel=0.01)
