"""Every command reads a circuit file alike, and none harms a file that it reads."""

import json
import shutil

import numpy as np
import pytest

from racer import api
from racer.cli import main
from racer.files import InputError
from racer.track import library
from racer.track.design import Landmark
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage import sharing
from racer.track.storage.track_file import save_track_file
from tests.support import circuit_files as made
from tests.support.tracks import oval_design, oval_points, write_csv

ONE_KART = ("--karts", "1", "--laps", "1")


@pytest.fixture
def printed(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        returned = main(arguments)
        out, err = capsys.readouterr()
        assert returned == status, err
        return json.loads(out) if "--json" in arguments else out + err

    return run


def test_check_import_and_sim_make_one_track_of_a_drive(printed, tmp_path):
    (tmp_path / "day.gpx").write_text(made.gpx(made.drive(made.kart_circuit(3, size=70.0), 3)))
    checked = printed("track", "check", "day.gpx", "--json")
    assert "cut away" in printed("track", "import", "day.gpx") and "cut away" in checked["warnings"][0]
    imported = printed("track", "check", "day", "--json")
    assert len(imported["set_pieces"]) == 1
    assert imported | {"warnings": 0, "set_pieces": []} == checked | {"warnings": 0}
    assert printed("sim", "day.gpx", *ONE_KART, "--json")["track"]["length_m"] == checked["length_m"]
    assert "warning: day.gpx: one lap" in printed("track", "line", "day.gpx", "--out", "line.csv")


def test_the_reading_options_work_wherever_a_circuit_is_accepted(printed, tmp_path):
    x, y = oval_points(60).T
    path = write_csv(tmp_path / "model.csv", np.column_stack([x, y / 20, -y, 9 + 0 * x]) * 50)
    options = ("--units", "cm", "--scale", "2", "--up", "y")
    checked = printed("track", "check", "model.csv", *options, "--json")
    facts = [checked[key] for key in ("length_m", "rise_m", "min_width_m", "max_width_m")]
    assert facts == pytest.approx([371, 4, 9, 9], rel=0.01)
    assert printed("sim", "model.csv", *options, *ONE_KART, "--json")["karts"][0]["finished"]
    race = api.simulate(path, karts=1, laps=1, units="cm", scale=2, up="y")
    assert race["track"]["length_m"] == checked["length_m"]
    assert "371 m" in printed("track", "import", "model.csv", *options)
    assert "takes no --units" in printed("track", "check", "model", *options, status=2)
    with pytest.raises(api.InputError, match="units"):
        api.simulate(path, units="cubits")


def test_check_names_the_theme_and_the_surfaces(printed):
    checked = printed("track", "check", "sherbet-lake", "--json")
    assert checked["theme"] == "snowfield" and "ice" in checked["surfaces"]


def test_check_warns_of_a_landmark_with_no_room(printed, tmp_path):
    landmarks = Landmark(kind="temple", at=50.0, offset=0.0), Landmark(kind="temple", at=90.0, offset=40.0)
    save_track_file(tmp_path / "track.toml", oval_design(landmarks=landmarks))
    (warning,) = printed("track", "check", "track.toml", "--json")["warnings"]
    assert "landmark at 50 m has no room" in warning


@pytest.mark.parametrize("output", ["mine.csv", "./new/../mine.csv", "link.csv", "hard.csv", "here/mine.csv"])
@pytest.mark.parametrize(
    "command",
    [
        *(f"track {action} mine.csv --out" for action in ("line", "record", "export", "map")),
        *("track line link.csv --out", "track map sherbet-lake --line mine.csv --out"),
        *("sim mine.csv --trace", "sim mine.csv --save-replay", "sim sherbet-lake --rival mine.csv --trace"),
        *("race mine.csv --save-replay", "shot mine.csv --at 0 --out"),
    ],
)
def test_no_command_writes_over_its_input(printed, tmp_path, command, output):
    path = write_csv(tmp_path / "mine.csv", oval_points(60))
    before = path.read_bytes()
    (tmp_path / "link.csv").symlink_to(path)
    (tmp_path / "hard.csv").hardlink_to(path)
    (tmp_path / "here").symlink_to(tmp_path)
    assert "would be overwritten" in printed(*command.split(), output, status=2)
    assert path.read_bytes() == before


def test_a_tracks_own_files_are_inputs_too(printed, tmp_path):
    shutil.copytree(library.find("sherbet-lake").parent, tmp_path / "lake")
    for name in ("track.toml", "autopilot.csv"):
        assert "overwritten" in printed("track", "export", "lake", "--out", f"lake/{name}", status=2)
    assert "two outputs" in printed("sim", "lake", "--trace", "a", "--save-replay", "./a", status=2)


@pytest.mark.parametrize("killed", [False, True])
def test_a_shared_track_arrives_whole_or_not_at_all(tmp_path, home, monkeypatch, killed):
    sharing.export_track(library.open_track("sherbet-lake"), gift := tmp_path / "gift.wptrack")

    add = RecordedLaps.add

    def disk_full(*arguments):
        assert add(*arguments).exists() and not library.find("Gift")
        raise InputError("disk", "is full")

    with monkeypatch.context() as failing, pytest.raises(InputError, match="is full"):
        failing.setattr(RecordedLaps, "add", disk_full)
        if killed:  # so that nothing is tidied up
            failing.setattr(shutil, "rmtree", lambda *_, **__: None)
        sharing.import_track(gift, "Gift")
    assert not library.find("Gift") and bool(list(home.rglob("*.csv"))) == killed
    assert len(sharing.import_track(gift, "Gift").lap_files()) == 1
