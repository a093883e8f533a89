import errno
import os
import subprocess
import sys

import pytest

from racer.files import InputError, write_atomically
from racer.profile.player import PROFILE_FILE, Profile
from racer.profile.settings import SETTINGS_FILE
from racer.profile.stored import Remembered


def test_a_profile_survives_a_restart_in_a_folder_with_any_name(tmp_path, monkeypatch):
    monkeypatch.setenv("WET_PAINT_HOME", str(tmp_path / "Zoë's 游戏"))
    Remembered(PROFILE_FILE, pytest.fail).change(auto_rating=0.7, track="côte")
    assert PROFILE_FILE.load() == (Profile(auto_rating=0.7, track="côte"), None)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (b'{"format": 1, "auto_ra', "damaged"),
        (b"", "damaged"),
        (b"\xff", "not UTF-8"),
        (b'{"format": 1, "auto_rating": 7}', "auto_rating"),
        (b"[" * 100_000, "damaged"),
        (b'{"format": 9, "auto_rating": "of another kind"}', "newer"),
    ],
    ids=range(6),
)
def test_an_unreadable_file_is_set_aside_and_not_overwritten(home, content, problem):
    write_atomically(home / "profile.json", content)
    said = []
    Remembered(PROFILE_FILE, said.append).change(auto_rating=0.5)
    assert problem in str(said[0]) and "unreadable-profile-0001.json" in str(said[0])
    assert (home / "unreadable-profile-0001.json").read_bytes() == content
    assert PROFILE_FILE.load()[0].auto_rating == 0.5


def test_a_newer_file_that_appears_while_playing_is_kept(home):
    profile = Remembered(PROFILE_FILE, pytest.fail)
    write_atomically(home / "profile.json", '{"format": 2}')
    profile.change(track="x")
    assert (home / "unreadable-profile-0001.json").read_text() == '{"format": 2}'


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_full_or_read_only_disk_is_reported_and_loses_nothing(monkeypatch, code):
    said = []
    profile = Remembered(PROFILE_FILE, said.append)
    profile.change(track="before")

    def refuse(_descriptor):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", refuse)
    profile.change(track="after")
    assert os.strerror(code) in str(said[0]) and profile.value.track == "after"
    assert PROFILE_FILE.load()[0].track == "before"


def test_being_killed_in_the_middle_of_a_save_loses_nothing():
    PROFILE_FILE.save(Profile(track="before"))
    dying = (
        "import os; os.fsync = lambda _: os._exit(9); from racer.profile.player import *;"
        "PROFILE_FILE.save(Profile(track='after'))"
    )
    assert subprocess.run([sys.executable, "-c", dying], check=False).returncode == 9
    assert PROFILE_FILE.load() == (Profile(track="before"), None)


def test_a_user_folder_that_is_a_file_has_nothing_stored_and_refuses_saves(home):
    home.parent.joinpath("file").touch()
    os.environ["WET_PAINT_HOME"] = str(home.parent / "file")
    assert PROFILE_FILE.load() == (None, None)
    with pytest.raises(InputError, match="cannot be saved"):
        PROFILE_FILE.save(Profile())


def test_a_flag_for_one_run_is_not_saved_with_a_later_change():
    settings = Remembered(SETTINGS_FILE, pytest.fail)
    settings.override(quality="high")
    settings.change(music_volume=0.5)
    stored = SETTINGS_FILE.load()[0]
    assert (settings.value.quality, stored.quality, stored.music_volume) == ("high", "auto", 0.5)
