import numpy as np
import pytest

from racer.files import InputError
from racer.track import library
from racer.track.editing import lap_points
from racer.track.laps.lap_columns import read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage.track_file import save_track_file
from tests.support.tracks import oval, oval_design, write_csv


@pytest.fixture
def recorded():
    return RecordedLaps(library.open_track("marigold-harbour"))


def test_a_lap_is_named_assigned_and_deleted_without_touching_the_next_recording(recorded, home):
    lap_columns = read_lap_columns(recorded.paths()[0])
    first, second = recorded.add(lap_columns, "=Mum, fast"), recorded.add(lap_columns, "Dad", ("easy",))
    recorded.assign(first, ("easy", "hard"))
    recorded.rename(second, "Zoë")
    again = RecordedLaps(recorded.entry)
    laps = [again.look_at(path) for path in again.paths()]
    assert [(lap.name, lap.levels, lap.problem) for lap in laps] == [
        ("Zoë", (), None),
        ("=Mum, fast", ("easy", "hard"), None),
        ("Standard lap", (), None),
    ]
    assert 35 < laps[0].lap_columns.seconds == laps[2].lap_columns.seconds < 55
    assert recorded.entry.default_line("hard")[0].name == first.stem

    again.delete(second)
    assert len(list((home / "deleted").glob("*.csv"))) == 1
    second.write_bytes(first.read_bytes())
    assert RecordedLaps(recorded.entry).name_of(second) == "Lap 2"


def test_a_shipped_lap_is_copied_and_never_changed(recorded):
    (path,) = recorded.paths()
    before = path.read_bytes()
    with pytest.raises(InputError, match="cannot be deleted"):
        recorded.delete(path)
    edited = lap_points.moved(read_lap_columns(path), recorded.entry.track, 5, np.array([0.0, 2.0]), 5.0)
    assert recorded.save(path, edited).parent == recorded.entry.recordings_folder
    assert path.read_bytes() == before


@pytest.mark.parametrize("seed", range(3))
def test_an_edited_lap_keeps_its_columns_and_an_honest_time(recorded, home, seed):
    chance, track = np.random.default_rng(seed), recorded.entry.track
    driven = lap_columns = read_lap_columns(recorded.paths()[0])
    path = recorded.add(driven, "Mine")
    for _ in range(12):
        number = int(chance.integers(len(lap_columns.points)))
        lap_columns = lap_points.moved(lap_columns, track, number, chance.normal(size=2) * 2, 5.0)
        lap_columns = lap_points.removed(
            lap_points.added(lap_columns, lap_columns.points[number, :2] + 2)[0], number // 2, 4.0
        )
    saved = read_lap_columns(recorded.save(path, lap_columns))
    assert saved.columns.keys() == driven.columns.keys() and saved.notes["edited"] == "yes"
    assert (np.diff(saved.columns["t"]) > 0).all() and set(saved.columns["drift"]) <= {-1, 0, 1}
    assert saved.seconds == pytest.approx(driven.seconds, rel=0.02)
    (original,) = (home / "deleted").glob("*.csv")
    assert np.allclose(read_lap_columns(original).points, driven.points)


def test_a_lap_dragged_off_the_track_never_replaces_a_good_one(recorded):
    path = recorded.add(lap_columns := read_lap_columns(recorded.paths()[0]), "Mine")
    before = path.read_bytes()
    lost = lap_points.moved(lap_columns, recorded.entry.track, 0, np.array([900.0, 0.0]), 2000.0)
    with pytest.raises(InputError, match="does not follow the road"):
        recorded.save(path, lost)
    assert path.read_bytes() == before


def test_a_lap_that_an_edit_has_left_behind_is_reported_and_kept():
    entry = library.add_user_track(oval())
    entry.recordings_folder.mkdir(parents=True)
    path = write_csv(entry.recordings_folder / "lap-0001.csv", entry.track.lap.centre[::3])
    save_track_file(entry.path, oval_design(straight=60.0, radius=120.0))
    recorded = RecordedLaps(library.open_track("Oval"))
    assert recorded.paths() == [path] and "does not follow the road" in str(recorded.look_at(path).problem)
