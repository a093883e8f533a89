"""A file from a later release than this one is never overwritten."""

import re
import shutil

import pytest

from racer.files import InputError
from racer.profile.cup import CUP_FILE
from racer.profile.network import NETWORK_FILE
from racer.profile.player import PROFILE_FILE
from racer.profile.records import RecordBook
from racer.profile.settings import SETTINGS_FILE
from racer.replay.ghost_file import load_ghost
from racer.replay.replay_file import load_replay
from racer.sim.setup import Rules
from racer.track.arena.arena_files import ArenaFile
from racer.track.laps.lap_notes import read_notes
from racer.track.laps.waypoints import read_lap
from racer.track.storage import sharing
from racer.track.storage.track_file import load_track_file, read_design
from tests.support.releases import RELEASE_1, RELEASE_2

TRACK = "tracks/sample-loop/track.toml"
RECORD = "records/5137c04001588091-2-laps-25"


@pytest.fixture(autouse=True)
def samples(home):
    shutil.copytree(RELEASE_1, home)
    shutil.copytree(RELEASE_2 / "arenas", home / "arenas")
    shutil.copy(RELEASE_2 / NETWORK_FILE.name, home)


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
        ("arenas/sample-yard.toml", lambda path: ArenaFile(path).open()),
        ("laps/sample-loop/lap-0001.csv", read_lap),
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


@pytest.mark.parametrize(
    "name", ["profile.json", "settings.json", "cup.json", "network.json", f"{RECORD}.json"]
)
def test_a_newer_version_of_what_the_game_saves_by_itself_is_set_aside(home, name):
    newer = make_newer(home / name)
    said = [file.load()[1] for file in (PROFILE_FILE, SETTINGS_FILE, CUP_FILE, NETWORK_FILE)]
    assert RecordBook(read_design(home / TRACK), Rules(laps=2), said.append).earlier.ghost
    (message,), (aside,) = map(str, filter(None, said)), home.rglob("unreadable-*")
    assert "newer version" in message and aside.read_bytes() == newer
