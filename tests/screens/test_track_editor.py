"""The track editor's cards and menu, by the keyboard."""

from functools import partial

import numpy as np
import pytest

from racer.input.press import Press
from racer.screens.workshop.track_editor import EditorExits, TrackEditor
from racer.track.design import Stretch
from racer.track.editing.draft import plain_oval
from racer.track.editing.features import with_shortcut
from racer.track.set_pieces import PIECE_DESIGNS
from racer.track.storage.track_file import read_design, save_track_file
from racer.ui.workshop.words import word_for


@pytest.fixture
def editor(visitor, tmp_path):
    """With the cursor on the top of an oval."""
    save_track_file(tmp_path / "track.toml", plain_oval("Oval"))
    exits = EditorExits(pytest.fail, pytest.fail, pytest.fail)
    visitor.stage.go(partial(TrackEditor, visitor.stage, tmp_path / "track.toml", exits))
    visitor.wait(1)
    visitor.press(*["tab"] * 6)
    return visitor.screen


def test_each_kind_of_set_piece_is_placed_adjusted_in_one_step_and_deleted(visitor, editor):
    visitor.press("9", "e")
    for kind, design in PIECE_DESIGNS.items():
        visitor.press("enter")
        visitor.choose(word_for(kind))
        (placed,) = editor.history.now.design.set_pieces
        visitor.press("c", *["arrow_right", "arrow_down"] * len(design.__struct_fields__), "escape")
        (adjusted,) = editor.history.now.design.set_pieces
        assert placed.kind == kind
        assert all(getattr(placed, key) != getattr(adjusted, key) for key in design.__struct_fields__)
        visitor.press("z")
        assert editor.history.now.design.set_pieces == (placed,)
        visitor.press("c")
        visitor.choose("Delete")
        assert not editor.history.unsaved


def test_the_kind_placed_last_is_offered_first(visitor, editor):
    visitor.press("9", "e", "e", "enter")
    visitor.choose("Mud")
    visitor.press("x", "enter", "enter")
    assert [zone.kind for zone in editor.history.now.design.surfaces] == ["mud"]


def test_the_next_handle_is_reached_past_two_that_share_a_place(visitor, editor):
    tunnels = (Stretch(start=100.0, end=160.0), Stretch(start=160.0, end=220.0))
    editor.history.do(editor.history.now.with_road(0, tunnels=tunnels))
    visitor.press("9", "e", "e", "e")
    reached = set()
    for _ in range(5):
        visitor.press("tab")
        reached.add(round(editor.history.now.nearest(editor.cursor.at).along))
    assert reached == {100, 130, 160, 190, 220}


def test_a_shortcut_is_renamed_and_given_another_verge(visitor, editor):
    editor.history.do(with_shortcut(editor.history.now, np.array([80.0, 0.0]), np.array([80.0, 140.0])))
    visitor.press("9", "tab", "c", "arrow_right")
    visitor.choose("Name", "Z", "Done", "Done")
    (shortcut,) = editor.history.now.design.shortcuts
    assert (shortcut.name, shortcut.verge, editor.page) == ("Z", 1.5, None)


def test_the_menu_sets_the_sentence_the_laps_the_scenery_and_the_time(visitor, editor, tmp_path):
    visitor.choose("Menu", "Sentence")
    for letter in (blurb := "A long way round, with a sentence that is far longer than any name."):
        editor.press(Press(frozenset({"type"}), text=letter))
    visitor.choose("Done", "Menu", "Laps", "Laps", "Verge", *["Scenery"] * 4, "Time", "Time", "Save")
    saved = read_design(tmp_path / "track.toml")
    assert (saved.blurb, saved.laps, saved.verge) == (blurb, 5, 3.5)
    assert (saved.theme, saved.time_of_day) == ("jungle", "night")
