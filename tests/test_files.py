import errno
import os
from pathlib import PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st

from racer import files
from racer.files import InputError, file_name_for, set_aside, unused_path, write_atomically


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left on device"), KeyboardInterrupt()])
def test_a_failed_save_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch, failure):
    path = tmp_path / "lap.csv"
    write_atomically(path, "old")

    def fail(descriptor):
        raise failure

    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises((InputError, KeyboardInterrupt)) as raised:
        write_atomically(path, "new")
    assert path.read_text() == "old"
    assert list(tmp_path.iterdir()) == [path]
    if isinstance(failure, OSError):
        assert str(raised.value) == f"{path}: cannot be saved: No space left on device"


@given(st.text() | st.sampled_from(["../../etc", "CON", "a/b\\c", "nul", ".", "é" * 300]))
def test_any_name_becomes_one_harmless_path_component(name):
    stem = file_name_for(name)
    assert not set(stem) & set('/\\.:*?"<>|=,; \0\n')
    assert not PureWindowsPath(stem).is_reserved()
    assert len(stem.encode()) < 100


def test_a_name_cut_after_a_word_still_names_its_own_folder():
    stem = file_name_for("я" * 39 + "a b")
    assert file_name_for(stem) == stem


def test_accented_names_keep_their_letters():
    assert file_name_for("Côte d'Azur") == "côte-d-azur"


def test_an_error_is_always_one_plain_line():
    assert str(InputError("a\nb.csv", "bad \x1b[31m\x01value", 7)) == "a b.csv, line 7: bad  [31m value"


def test_numbered_files_never_reuse_a_number(tmp_path):
    (tmp_path / "lap-0007.csv").touch()
    (tmp_path / "lap-best.csv").touch()
    assert unused_path(tmp_path, "lap", ".csv").name == "lap-0008.csv"


@pytest.mark.parametrize("stem", ["race [1]", "best**lap", "v1.2"])
@pytest.mark.parametrize("suffix", [".replay", ""])
def test_setting_aside_never_replaces_what_was_set_aside_before(tmp_path, stem, suffix):
    path = tmp_path / f"race{suffix}"
    for content in ("first", "second"):
        path.write_text(content)
        set_aside(path, tmp_path / "deleted", stem)
    assert [kept.read_text() for kept in sorted((tmp_path / "deleted").iterdir())] == ["first", "second"]


def test_a_damaged_install_never_adopts_the_settings_in_a_folder_above_it(tmp_path, monkeypatch):
    package = tmp_path / "game" / "racer"
    package.mkdir(parents=True)
    monkeypatch.setattr(files, "__file__", str(package / "files.py"))
    (tmp_path / "config.prc").touch()
    find_afresh = files.install_folder.__wrapped__
    with pytest.raises(StopIteration):
        find_afresh()
    (package.parent / "config.prc").touch()
    assert find_afresh() == package.parent
