import shutil

import numpy as np
import pytest
from msgspec.structs import replace

from racer.files import InputError
from racer.lab.flying_lap import record_flying_lap
from racer.track import library
from racer.track.building.generator import build_track
from racer.track.laps.lap_notes import LapNotes, write_notes
from racer.track.laps.waypoints import read_lap, write_lap
from racer.track.mirror import mirrored_design, mirrored_lap
from racer.track.storage.track_file import save_track_file
from tests.support.racing import finished_session
from tests.support.tracks import SHIPPED, oval, oval_design, shipped, write_csv


@pytest.mark.parametrize("name", SHIPPED)
def test_a_mirror_is_the_same_road_left_for_right(name):
    entry = library.open_track(name)
    mirror = entry.mirrored()
    assert (mirror.mirror, mirror.key, entry.mirror) == (True, entry.key, False)
    assert mirrored_design(mirror.track.design) == shipped(name).design
    for road, image in zip(entry.track.routes, mirror.track.routes, strict=True):
        assert np.allclose(image.centre, road.centre * (-1, 1, 1), atol=0.01)
        assert np.allclose(image.edge, -road.edge[:, ::-1], atol=0.01)
        assert np.allclose(image.bank, -road.bank, atol=0.001)
        assert (image.fenced == road.fenced[:, ::-1]).all()
        assert np.allclose([p.left for p in image.patches], [-p.right for p in road.patches], atol=0.01)


def test_rivals_race_a_mirror_on_the_original_s_lap():
    entry = library.open_track("marigold-harbour")
    mirror = entry.mirrored()
    line, passed_over = mirror.default_line()
    assert (line.name, passed_over) == ("autopilot", [])
    assert np.allclose(line.offsets[0], -entry.default_line()[0].offsets[0], atol=0.1)
    assert finished_session(mirror.track, line, karts=3, laps=1).state.all_finished


def test_a_lap_recorded_on_a_mirror_serves_both_ways():
    entry = library.add_user_track(oval(straight=60.0))
    mirror = entry.mirrored()
    recorder = record_flying_lap(mirror.track)
    path = mirror.recordings_folder / "lap-0001.csv"
    write_lap(path, mirror.as_stored(recorder.waypoints), "Oval", "autopilot", recorder.lap_seconds)
    write_notes(path.parent, LapNotes(1, difficulties={"easy": path.name}))
    (line, _), (image, _) = entry.default_line("easy"), mirror.default_line("easy")
    assert line.name == image.name == "lap-0001"
    assert np.allclose(line.offsets[0], -image.offsets[0], atol=0.1)


@pytest.mark.parametrize(
    ("piece", "count", "cause"),
    [("[t{}]\n", 1001, "kinds of key"), ("a.b = {}\n", 1, "nests"), ("[[[", 600_001, "brackets and dots")],
)
def test_a_track_file_that_would_fill_memory_with_tables_is_refused_unparsed(tmp_path, piece, count, cause):
    (tmp_path / "track.toml").write_text("format = 1\n" + "".join(map(piece.format, range(count))))
    with pytest.raises(InputError, match=cause):
        library.open_track(str(tmp_path / "track.toml"))


def test_menus_list_every_track_and_say_which_are_damaged(home):
    own = library.add_user_track(oval())
    (home / "tracks" / "torn").mkdir()
    (home / "tracks" / "torn" / "track.toml").write_text("format = 1\npoints = [{ x = ")
    *sound, torn = library.listings()
    assert "is not TOML" in str(torn.problem) and torn.own
    assert [listing.key for listing in sound if listing.own] == [own.key]
    for listing in sound:
        assert listing.length == pytest.approx(
            shipped(listing.key).length if not listing.own else 851, rel=0.01
        )
    assert sorted(listing.key for cup in library.cups() for listing in cup.tracks) == SHIPPED


@pytest.mark.parametrize("folder", ["marigold-harbour", "Marigold Harbour", "!!!", "creek"])
def test_a_folder_copied_in_by_hand_neither_hides_a_track_nor_shares_its_laps(home, folder):
    save_track_file(home / "tracks" / folder / "track.toml", oval_design())
    own = library.listings()[-1]
    assert own.key not in [*SHIPPED, "", "creek"]
    assert library.open_track(own.key).track.name == "Oval"
    assert library.open_track(str(own.path)).key == own.key
    assert library.open_track("Marigold Harbour").track.name == "Marigold Harbour"


def test_a_file_named_like_a_shipped_track_does_not_share_its_laps(tmp_path):
    path = write_csv(tmp_path / "sherbet-lake.csv", oval().lap.centre[::3])
    assert library.open_track(str(path)).key != library.open_track("sherbet-lake").key
    assert library.open_track(str(shutil.copy(path, tmp_path / "mine.csv"))).key == "mine"


@pytest.mark.parametrize("name", ["Oval", "x" * 60, "道" * 60, "../..", "Sherbet Lake", "Creek"])
def test_there_is_always_a_free_name(name):
    for _ in range(3):
        library.add_user_track(build_track(replace(oval_design(straight=20), name=library.free_name(name))))
    assert len({listing.key for listing in library.listings() if listing.own}) == 3


def test_deleting_sets_a_track_aside_with_its_laps():
    entry = library.add_user_track(oval())
    entry.recordings_folder.mkdir(parents=True)
    write_csv(entry.recordings_folder / "lap-0001.csv", entry.track.lap.centre[::3])
    kept = library.delete_user_track(library.listings()[-1])
    assert sorted(path.name for path in kept.rglob("*.*")) == ["lap-0001.csv", "track.toml"]
    assert library.add_user_track(oval()).lap_files() == []
    with pytest.raises(InputError, match="cannot be deleted"):
        library.delete_user_track(library.listings()[0])


def test_rivals_follow_the_lap_assigned_to_their_difficulty_and_only_there():
    entry = library.add_user_track(oval())
    entry.recordings_folder.mkdir(parents=True)
    for number in (1, 2, 3):
        write_csv(entry.recordings_folder / f"lap-000{number}.csv", entry.track.lap.centre[::3])
    assigned = {"easy": "lap-0003.csv", "hard": "lap-0001.csv", "expert": "gone.csv"}
    write_notes(entry.recordings_folder, LapNotes(1, difficulties=assigned))
    followed = [entry.default_line(level)[0].name for level in ("easy", "normal", "hard", "expert", "auto")]
    assert followed == ["lap-0003", "computed", "lap-0001", "computed", "computed"]


@pytest.mark.parametrize("text", ["", "{", '{"format": 2}', '{"format": 1, "names": 3}'])
def test_unreadable_lap_notes_are_reported_and_never_overwritten(text):
    entry = library.add_user_track(oval())
    entry.recordings_folder.mkdir(parents=True)
    (entry.recordings_folder / "laps.json").write_text(text)
    assert "laps.json" in str(entry.default_line("easy")[1][0])
    write_notes(entry.recordings_folder, LapNotes(1))
    assert (entry.recordings_folder / "unreadable-laps-0001.json").read_text() == text


def test_a_mirrored_lap_drifts_the_other_way():
    entry = library.open_track("marigold-harbour")
    lap = read_lap(entry.lap_files()[0])
    assert lap.drifts.any() and (mirrored_lap(lap).drifts == -lap.drifts).all()
