"""Whatever a release stored opens, whole, in every later one.

Each folder in fixtures/ is a user folder as that release wrote it. Never remake or edit one: if a test here
fails, mend the loader.
"""

import json
import re
import shutil
from pathlib import Path

import msgspec
import pytest

from racer.files import InputError
from racer.profile.cup import CUP_FILE
from racer.profile.player import PROFILE_FILE
from racer.profile.records import RecordBook
from racer.profile.settings import SETTINGS_FILE
from racer.replay.ghost_file import load_ghost
from racer.replay.replay_file import load_replay
from racer.replay.run import GapTimer
from racer.replay.tape import Playback
from racer.sim.events import ItemUsed
from racer.sim.setup import Rules
from racer.track import library
from racer.track.laps.lap_notes import read_notes
from racer.track.laps.waypoints import read_lap
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage import sharing
from racer.track.storage.track_file import load_track_file, read_design

RELEASE_1 = Path(__file__).parent / "fixtures" / "release-1"
TRACK = "tracks/sample-loop/track.toml"
LAP = "laps/sample-loop/lap-0001.csv"
RECORD = "records/5137c04001588091-2-laps-25"


@pytest.fixture(autouse=True)
def upgraded(home):
    shutil.copytree(RELEASE_1, home)


def open_book(home, report=pytest.fail):
    return RecordBook(read_design(home / TRACK), Rules(laps=2), report)


def watched(path, outdated):
    tape = load_replay(path)
    tape.outdated_from = "1.0.0" if outdated else tape.outdated_from
    playback, events = Playback(tape), []
    while not playback.ended:
        events += playback.step()
    return playback.state, events


def check_track_and_lap(entry):
    design = entry.track.design
    assert (design.theme, design.time_of_day, design.verge, design.boxes) == ("canyon", "dusk", 2, (25, 190))
    assert (len(design.points), design.points[2].bank, design.points[4].shift) == (7, 8, 1)
    assert (design.pads[0].offset, design.ramps[0].height, design.surfaces[0].kind) == (-3, 1, "ice")
    assert (design.open_edges[0].side, design.tunnels[0].end, design.landmarks[0].kind) == (
        "right",
        130,
        "windpump",
    )
    assert [shortcut.name for shortcut in entry.track.shortcuts] == ["Inside"]
    assert entry.track.length == pytest.approx(520.8, abs=1)

    (path,), recorded = entry.lap_files(), RecordedLaps(entry)
    assert (recorded.name_of(path), recorded.levels_of(path)) == ("Tidy", ("easy", "hard"))
    line, passed_over = entry.default_line("hard")
    assert (line.name, passed_over) == ("lap-0001", [])
    lap = read_lap(path)
    assert len(lap.points) >= 105 and lap.drifts.any()
    assert [*lap.points[1], lap.times[1], lap.speeds[1]] == pytest.approx([5.97, -6.16, 0, 0.183, 29.01])
    assert {"animal": "fox", "kart": "medium", "lap_s": "18.783"}.items() <= lap.notes.items()


def test_a_track_its_lap_and_the_laps_name_and_difficulties():
    check_track_and_lap(library.open_track("Sample Loop"))


def test_a_shared_track(home):
    check_track_and_lap(sharing.import_track(home / "sharing" / "loop.wptrack"))


@pytest.mark.parametrize("outdated", [False, True])
def test_a_replay(home, outdated):
    state, events = watched(home / "replays" / "race.replay", outdated)
    assert [(kart.entrant.name, round(kart.finish_time, 3)) for kart in state.standings] == [
        *(("Inkwell", 45.347), ("Sprat", 46.08), ("Bramble", 46.173))
    ]
    assert [len(kart.lap_times) for kart in state.karts] == [2, 2, 2]
    assert sum(isinstance(event, ItemUsed) for event in events) >= 7
    assert sum(map(bool, state.paint.sheets[0].cells)) > 1000


@pytest.mark.parametrize("outdated", [False, True])
def test_a_creek_replay(home, outdated):
    state, _ = watched(home / "replays" / "creek.replay", outdated)
    assert (len(state.track.pieces), [kart.tally.bugs for kart in state.karts]) == (14, [4, 13])
    places = [state.mode_state.back, *(kart.distance for kart in state.karts)]
    assert places == pytest.approx([198.6, 169.5, 164.3], abs=1.5) and state.mode_state.bugs


def test_a_record(home):
    (home / f"{RECORD}.ghost").unlink()
    record = open_book(home).record
    assert record.splits == pytest.approx([7.352, 14.187, 19.765, 26.163, 32.937, 38.163], abs=1e-3)
    assert (round(record.best_lap, 3), record.medal) == (18.398, "silver")


def test_a_ghost(home):
    ghost = open_book(home).ghost
    assert (ghost.entrant.animal, ghost.laps, round(ghost.splits[-1], 3)) == ("fox", 2, 38.163)
    assert GapTimer(ghost, 520.78).gap(520.78, 20.765) == pytest.approx(1.0, abs=0.01)


@pytest.mark.parametrize("file", [PROFILE_FILE, SETTINGS_FILE, CUP_FILE], ids=lambda file: file.name)
def test_the_profile_the_settings_and_a_cup_keep_every_value(file):
    def within(written, loaded):
        if isinstance(written, dict):
            return all(within(value, loaded[key]) for key, value in written.items() if key != "format")
        if isinstance(written, list):
            return all(within(*pair) for pair in zip(written, loaded, strict=True))
        return written == loaded

    content, problem = file.load()
    assert problem is None and within(json.loads(file.path.read_bytes()), msgspec.to_builtins(content))


def test_a_cup_still_has_its_points_and_its_tracks():
    cup, _ = CUP_FILE.load()
    assert cup.points == [3, 1, 6]
    assert set(cup.tracks) <= {listing.key for listing in library.listings()}


def make_newer(path):
    content = path.read_bytes()
    pattern = rb"\A(Wet Paint \w+\n)\x01" if content.startswith(b"Wet Paint") else rb'(format"? ?[:=] ?)1'
    newer = re.sub(
        pattern, lambda found: found[1] + (b"99" if found[0].endswith(b"1") else b"\x63"), content, count=1
    )
    path.write_bytes(newer)
    return newer


@pytest.mark.parametrize(
    ("name", "load"),
    [
        (TRACK, load_track_file),
        (LAP, read_lap),
        ("laps/sample-loop/laps.json", lambda path: read_notes(path.parent)),
        ("sharing/loop.wptrack", sharing.import_track),
        ("replays/race.replay", load_replay),
        ("replays/creek.replay", load_replay),
        (f"{RECORD}.ghost", load_ghost),
    ],
)
def test_a_newer_version_is_refused_and_left_alone(home, name, load):
    newer = make_newer(home / name)
    with pytest.raises(InputError, match="has format 99"):
        load(home / name)
    assert (home / name).read_bytes() == newer


@pytest.mark.parametrize("name", ["profile.json", "settings.json", "cup.json", f"{RECORD}.json"])
def test_a_newer_version_of_what_the_game_saves_by_itself_is_set_aside(home, name):
    newer = make_newer(home / name)
    said = [file.load()[1] for file in (PROFILE_FILE, SETTINGS_FILE, CUP_FILE)]
    open_book(home, said.append)
    (message,), (aside,) = map(str, filter(None, said)), home.rglob("unreadable-*")
    assert "newer version" in message and aside.read_bytes() == newer
