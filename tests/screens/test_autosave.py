"""An editor that is never closed, as when the game is killed, loses nothing."""

import errno
import os

import numpy as np
import pytest

from racer.screens.workshop.lap_editor import LapEditor, unsaved_path
from racer.screens.workshop.track_editor import UNSAVED_FILE, EditorExits, TrackEditor
from racer.screens.workshop.tracks import TracksScreen
from racer.track import library
from racer.track.editing import lap_points
from racer.track.laps.lap_columns import read_lap_columns
from racer.track.library.recorded_laps import RecordedLaps
from racer.track.storage.track_file import read_design
from racer.track.track import LAP
from tests.support.tracks import oval


@pytest.fixture
def opened():
    editors = []
    yield lambda editor: editors.append(editor) or editor
    for editor in editors:
        editor.close()


@pytest.fixture
def path():
    return library.add_user_track(oval()).path


@pytest.fixture
def track_editor(stage, path, opened):
    return lambda: opened(TrackEditor(stage, path, EditorExits(pytest.fail, pytest.fail, pytest.fail)))


def rename(editor, name):
    editor.history.do(editor.history.now.with_road(LAP, name=name))
    editor.update(0.01)


def test_a_tracks_changes_come_back_until_they_are_saved_or_undone(track_editor, path):
    rename(track_editor(), "Changed")
    editor = track_editor()
    assert editor.history.now.design.name == "Changed" != read_design(path).name
    editor.history.undo()
    editor.update(0.01)
    assert not path.with_name(UNSAVED_FILE).exists()
    rename(editor, "Saved")
    editor.save()
    assert read_design(path).name == "Saved" and not path.with_name(UNSAVED_FILE).exists()


def test_the_list_of_tracks_says_which_have_changes_waiting(stage, track_editor, path, opened):
    def listed():
        exits = EditorExits(pytest.fail, pytest.fail, pytest.fail)
        row = opened(TracksScreen(stage, exits, path)).page.focused.node
        return {text.node().get_wtext() for text in row.find_all_matches("**/+TextNode")}

    assert "not saved" not in listed()
    rename(track_editor(), "Changed")
    assert "not saved" in listed()


def test_a_full_disk_is_reported_once_and_the_changes_are_kept_when_there_is_room(
    track_editor, monkeypatch, capsys
):
    def refuse(_descriptor):
        raise OSError(errno.ENOSPC, "full")

    editor = track_editor()
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", refuse)
        rename(editor, "Changed")
        for _ in range(70):
            editor.update(0.1)
    assert capsys.readouterr().out.count("not being kept") == 1
    for _ in range(40):
        editor.update(0.1)
    assert track_editor().history.now.design.name == "Changed"


def test_two_editors_of_one_track_destroy_none_of_each_others_work(track_editor, path, home):
    one, other, idle = track_editor(), track_editor(), track_editor()
    rename(one, "First")
    one.save()
    rename(one, "Unsaved")
    idle.autosave.keep()
    assert path.with_name(UNSAVED_FILE).exists()
    rename(other, "Second")
    other.save()
    assert read_design(path).name == "Second"
    assert {read_design(kept).name for kept in (home / "deleted").iterdir()} == {"First", "Unsaved"}


def test_a_laps_changes_come_back_and_follow_it_when_it_is_saved_as_a_copy(stage, opened):
    def pull(editor):
        editor.history.do(lap_points.moved(editor.history.now, track, 5, np.array([0.0, 1.0]), 5.0))
        editor.update(0.01)
        return editor.history.now.points

    recorded = RecordedLaps(library.open_track("marigold-harbour"))
    track, (shipped,) = recorded.entry.track, recorded.paths()
    points = pull(opened(LapEditor(stage, recorded, shipped, pytest.fail)))
    editor = opened(LapEditor(stage, recorded, shipped, pytest.fail))
    assert editor.history.now.points == pytest.approx(points, abs=0.001)
    assert recorded.paths() == [shipped]
    editor.save()
    points = pull(editor)
    assert not unsaved_path(recorded, shipped).exists()
    assert read_lap_columns(unsaved_path(recorded, recorded.paths()[0])).points == pytest.approx(
        points, abs=0.001
    )
