"""The file that a save writes before it swaps it in."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from racer.files import InputError, atomic_file, sweep_user_folder, write_atomically


def age(folder):
    for path in folder.iterdir():
        os.utime(path, (0, 0))


@pytest.mark.parametrize("by_a_save", [True, False])
def test_what_a_kill_left_is_removed_and_nothing_else(home, by_a_save):
    folder = home / "laps" / "oval"
    dying = "from racer.files import *; os.fsync = os._exit; write_atomically(Path(os.sys.argv[1]), '')"
    subprocess.run([sys.executable, "-c", dying, folder / "lap.csv"], check=False)
    assert len(list(folder.glob(".saving-*"))) == 1
    kept = [".saving-for-a-kart", ".saving-pictures/cat.png", "lap.csv"]
    for name in (".saving-x_1y2z3w/draft", *kept):
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).touch()
    age(folder)
    write_atomically(folder / "lap.csv", "") if by_a_save else sweep_user_folder()
    assert sorted(path.name for path in folder.iterdir()) == [name.split("/")[0] for name in kept]


def test_a_slow_save_is_not_taken_for_one_that_was_killed(tmp_path):
    with atomic_file(tmp_path / "trace") as slow:
        age(tmp_path)
        write_atomically(tmp_path / "other", "")
        slow.write(b"whole")
    assert (tmp_path / "trace").read_text() == "whole"


def test_a_forbidden_folder_is_tried_once(tmp_path, monkeypatch):
    tries = []

    def refuse(path, *_):
        tries.append(path)
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(InputError, match="cannot be saved: Access is denied"):
        write_atomically(tmp_path / "lap.csv", "")
    assert [path.parent for path in tries] == [tmp_path]  # so it also takes that folder's access list


def test_a_save_waits_for_a_reader_that_windows_will_not_save_under(tmp_path, monkeypatch):
    refusals, replace = [PermissionError()] * 2, Path.replace

    def busy(scratch, path):
        if refusals:
            raise refusals.pop()
        replace(scratch, path)

    monkeypatch.setattr(Path, "replace", busy)
    write_atomically(tmp_path / "lap.csv", "new")
    assert (tmp_path / "lap.csv").read_text() == "new"
