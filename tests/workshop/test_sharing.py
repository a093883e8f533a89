import json

import numpy as np
import pytest

from racer.cli import main
from racer.files import MAX_FILE_BYTES, InputError
from racer.track import library
from racer.track.circuits.importing import importable_files
from racer.track.laps.lap_columns import LapColumns, read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage import sharing


@pytest.fixture
def parcel(tmp_path):
    entry = library.open_track("marigold-harbour")
    sharing.export_track(entry, path := tmp_path / "gift.wptrack")
    return path


def rewritten(path, change):
    content = json.loads(path.read_text())
    change(content)
    path.write_text(json.dumps(content, indent=1))
    return path


def test_a_friend_gets_the_track_with_its_named_and_assigned_laps(tmp_path, monkeypatch):
    mine = library.open_track("marigold-harbour")
    recorded = RecordedLaps(mine)
    lap_columns = read_lap_columns(recorded.paths()[0])
    recorded.add(lap_columns, "Zoë", ("hard",))
    (mine.recordings_folder / "lap-0002.csv").write_text("torn")
    count, (left_out,) = sharing.export_track(mine, tmp_path / "gift")
    assert count == 2 and "lap-0002" in str(left_out) and sharing.is_shared_track(tmp_path / "gift")

    monkeypatch.setenv("WET_PAINT_HOME", str(tmp_path / "friend"))
    theirs = library.open_track(sharing.import_track(tmp_path / "gift").track.name)
    assert theirs.own and np.array_equal(theirs.track.lap.centre, mine.track.lap.centre)
    laps = [RecordedLaps(theirs).look_at(path) for path in theirs.lap_files()]
    assert [(lap.name, lap.levels, lap.problem) for lap in laps] == [
        ("Zoë", ("hard",), None),
        ("Standard lap", (), None),
    ]
    assert laps[0].lap_columns.seconds == lap_columns.seconds and np.allclose(
        laps[0].lap_columns.points, lap_columns.points
    )


def test_importing_never_overwrites_a_track(parcel):
    names = [sharing.import_track(parcel).track.name for _ in range(2)]
    assert names == ["Marigold Harbour 2", "Marigold Harbour 3"]
    with pytest.raises(InputError, match="already exists"):
        sharing.import_track(parcel, "marigold harbour 2")


@pytest.mark.parametrize("name", ["../../out", "/out", "C:\\out", "..", "con", "a\nb\x7f\x00"])
def test_names_are_only_ever_names(parcel, home, tmp_path, name):
    def rename(content):
        content["track"]["name"] = content["laps"][0]["name"] = content["track"]["shortcuts"][0]["name"] = (
            name
        )

    entry = sharing.import_track(rewritten(parcel, rename))
    assert entry.path.parent.parent == home / "tracks" and library.open_track(entry.key).lap_files()
    assert set(tmp_path.iterdir()) == {parcel, home}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda content: content.update(format=2, more=1), "needs a newer version"),
        (lambda content: content["track"].update(format=2), "needs a newer version"),
        (lambda content: content.pop("kind"), "is not a Wet Paint track"),
        (lambda content: content["track"]["points"][3].update(width=500), "points[3].width"),
        (lambda content: content["track"]["points"][3].update(z=900), "cannot be built"),
        (lambda content: content["laps"][0]["columns"]["x"].pop(), "do not match"),
        (lambda content: content["laps"][0]["notes"].update(driver="x\n=1+1"), "damaged"),
        (lambda content: content.update(laps=content["laps"] * 51), "too large: it has 51 laps"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause_and_leaves_nothing(parcel, home, change, words):
    with pytest.raises(InputError) as refusal:
        sharing.import_track(rewritten(parcel, change))
    assert words in str(refusal.value) and not home.exists()


def test_a_cut_garbled_or_huge_file_is_refused(parcel, home):
    whole = parcel.read_bytes()
    cases = {whole[:cut]: "cut short" for cut in range(30, len(whole) - 2, 997)}
    cases |= {b"": "is empty", b"PK\x03\x04": "is not a", b"\xff\xfe": "UTF-8", b'{"a":' * 100_000: "damaged"}
    for content, words in (cases | {whole + b" " * MAX_FILE_BYTES: "limit of 20 MB"}).items():
        parcel.write_bytes(content)
        with pytest.raises(InputError, match=words):
            sharing.import_track(parcel)
    assert not home.exists()


def test_exports_are_found_again_and_never_replace_each_other(tmp_path, monkeypatch):
    for finder in ("user_downloads_path", "user_desktop_path"):
        monkeypatch.setattr(f"platformdirs.{finder}", lambda: tmp_path)
    entry = library.open_track("sherbet-lake")
    for path in (tmp_path / "Gift.WPTRACK", None, None):
        sharing.export_track(entry, path or sharing.export_path(entry))
    assert len(importable_files()) == 3


def test_the_command_line_exports_to_any_name_and_imports_it(tmp_path, capsys):
    out = str(tmp_path / "gift.csv")
    assert main(["track", "export", "sherbet-lake", "--out", out]) == 0
    assert main(["track", "import", out]) == main(["track", "import", out, "--name", "Mine"]) == 0
    assert [listing.name for listing in library.listings() if listing.own] == ["Mine", "Sherbet Lake 2"]
    assert main(["track", "import", out, "--name", "mine"]) == 2
    assert "already exists" in capsys.readouterr().err


def test_a_name_that_swells_as_a_file_name_can_be_imported_twice(parcel):
    rewritten(parcel, lambda content: content["track"].update(name="㍿" * 8))
    assert sharing.import_track(parcel).path != sharing.import_track(parcel).path


def test_a_lap_timed_by_the_calendar_is_shared(tmp_path):
    mine = library.open_track("marigold-harbour")
    recorded = RecordedLaps(mine)
    lap_columns = read_lap_columns(recorded.paths()[0])
    recorded.add(
        LapColumns(lap_columns.columns | {"t": lap_columns.columns["t"] + 1.7e9}, lap_columns.notes), "Theirs"
    )
    assert sharing.export_track(mine, tmp_path / "gift") == (2, [])


def test_a_lap_far_longer_than_its_track_is_passed_over(parcel):
    def zigzag(content):
        content["laps"][0]["difficulties"] = ["hard"]
        content["laps"][0]["columns"] = {"x": [0.0, 200.0] * 150, "y": list(np.linspace(0.0, 30.0, 300))}

    line, (error,) = sharing.import_track(rewritten(parcel, zigzag)).default_line("hard")
    assert line.name == "computed" and "times as long" in str(error)
