import numpy as np
import pytest

from racer.files import InputError
from racer.track.design import SurfaceZone
from racer.track.laps.lap_notes import LapNotes, write_notes
from racer.track.laps.line import COMPUTED, EDGE_MARGIN_M, computed_line, recorded_line
from racer.track.laps.waypoints import read_lap
from racer.track.library import open_track
from tests.support.racing import finished_session
from tests.support.tracks import SHIPPED, figure_of_eight, oval, oval_points, shipped, write_csv


def lap_at(folder, route, offset, every=3, columns=2):
    points = route.points_at(np.full(route.spans, float(offset)))[::every, :columns]
    return read_lap(write_csv(folder / "lap.csv", points))


@pytest.mark.parametrize("offset", [-4, 0, 3])
def test_a_lap_with_only_x_and_y_becomes_its_own_line(tmp_path, offset):
    line = recorded_line(oval(), lap_at(tmp_path, oval().lap, offset))
    assert line.offsets[0] == pytest.approx(offset, abs=0.4)


def test_a_lap_that_cuts_across_the_verge_is_brought_back_on_the_road(tmp_path):
    line = recorded_line(oval(), lap_at(tmp_path, oval().lap, -11))
    assert line.offsets[0] == pytest.approx(-7 + EDGE_MARGIN_M, abs=0.4)


def test_a_lap_with_no_heights_keeps_to_the_right_level_of_a_bridge(tmp_path):
    track = open_track(str(write_csv(tmp_path / "eight.csv", figure_of_eight()))).track
    assert recorded_line(track, lap_at(tmp_path, track.lap, 3)).offsets[0] == pytest.approx(3, abs=0.4)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_line_knows_whether_its_lap_took_the_shortcut(tmp_path, name):
    track = shipped(name)
    assert recorded_line(track, lap_at(tmp_path, track.lap, 0, columns=3)).shortcuts == set()
    assert recorded_line(track, lap_at(tmp_path, track.courses[1], 0, columns=3)).shortcuts == {1}


@pytest.mark.parametrize(
    ("points", "cause"), [(oval_points()[::-1], "wrong way"), (oval_points() + 500, "does not follow")]
)
def test_a_lap_of_another_road_is_refused(tmp_path, points, cause):
    with pytest.raises(InputError, match=cause):
        recorded_line(oval(), read_lap(write_csv(tmp_path / "lap.csv", points)))


@pytest.mark.parametrize(
    ("note", "cause"), [("# format: 2;;", "format 2"), ('"# complete: no",', "before the lap")]
)
def test_newer_and_unfinished_laps_are_refused_even_after_a_spreadsheet(tmp_path, note, cause):
    with pytest.raises(InputError, match=cause):
        read_lap(write_csv(tmp_path / "lap.csv", oval_points(), f"{note}\nx,y"))


def test_with_no_usable_lap_a_track_is_raced_on_the_computed_line(tmp_path):
    entry = open_track(str(write_csv(tmp_path / "oval.csv", oval_points(100))))
    entry.recordings_folder.mkdir(parents=True)
    (entry.recordings_folder / "lap-0001.csv").write_text("x,y\n1,nan\n")
    write_notes(entry.recordings_folder, LapNotes(1, difficulties={"easy": "lap-0001.csv"}))
    line, passed_over = entry.default_line("easy")
    assert line.name == COMPUTED
    assert [error.line for error in passed_over] == [2]
    assert finished_session(entry.track, line, karts=2, laps=1).state.all_finished


def test_the_newest_recorded_lap_is_listed_first_but_is_not_followed_unasked():
    entry = open_track(SHIPPED[0])
    entry.recordings_folder.mkdir(parents=True)
    for name in ("lap-0001", "lap-0002", "unfinished-0003"):
        write_csv(entry.recordings_folder / f"{name}.csv", entry.track.lap.centre[::3])
    assert [path.stem for path in entry.lap_files()] == ["lap-0002", "lap-0001", "autopilot"]
    assert entry.default_line("auto")[0].name == "autopilot"


@pytest.mark.parametrize("side", [-1, 1])
def test_the_computed_line_goes_round_mud_if_there_is_room(side):
    def line_with(**zone):
        track = oval(surfaces=(SurfaceZone(kind="mud", start=190, end=230, **zone),))
        return computed_line(track).offsets[0][96:115]

    assert (line_with(offset=side * 4.0, width=8.0) * side < -1.0).all()
    assert line_with() == pytest.approx(computed_line(oval()).offsets[0][96:115])
