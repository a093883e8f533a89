"""The track editor's cards and menu, by the keyboard."""

from functools import partial
from typing import get_args

import numpy as np
import pytest
from msgspec import structs

from racer.input.press import Press
from racer.screens.workshop.tools import TRACK_TOOLS, FeatureTool, Pull
from racer.screens.workshop.track_editor import EditorExits, TrackEditor
from racer.track.design import Landmark, Stretch, TrackDesign
from racer.track.editing.draft import Draft, plain_oval
from racer.track.editing.features import with_shortcut
from racer.track.measures import DesignTable
from racer.track.set_pieces import PIECE_DESIGNS, PieceDesign
from racer.track.storage.track_file import read_design, save_track_file
from racer.ui.kit.widgets import Choice, Field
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


def changed_keys(before, after):
    """Each as its table's class and its name."""
    if isinstance(before, tuple):
        for pair in zip(before, after, strict=False):
            yield from changed_keys(*pair)
    elif isinstance(before, DesignTable):
        for key in before.__struct_fields__:
            if (old := getattr(before, key)) != (new := getattr(after, key)):
                yield type(before), key
                yield from changed_keys(old, new)


def keys_of(kind):
    """Of that table and of every table within it."""
    for inner in get_args(kind):
        yield from keys_of(inner)
    if isinstance(kind, type) and issubclass(kind, DesignTable) and not issubclass(kind, PieceDesign):
        for field in structs.fields(kind):
            yield kind, field.name
            yield from keys_of(field.type)


def test_the_workshop_can_change_every_key_of_a_track_file(visitor, editor):
    """But for those of set pieces, which the first test tries."""
    history, changed = editor.history, set()
    history.do(with_shortcut(oval := history.now, np.array([80.0, 0.0]), np.array([80.0, 140.0])))
    start, pull = history.now, Pull(np.array([3.0, 3.0]), 1, done=True)

    def note(before, after):
        changed.update(changed_keys(before.design, after.design))

    def try_each_row(open_the_card):
        before = history.now
        open_the_card()
        for number, row in enumerate(list(editor.page.widgets)):
            if isinstance(row, Choice | Field):
                open_the_card()
                visitor.press(*["arrow_down"] * number, "enter")
                if isinstance(row, Field):
                    visitor.choose("Z", "Done")
        editor.resume()
        note(before, history.now)

    note(oval, start)
    for tool in TRACK_TOOLS:
        for handle, at in zip(*tool.handles(start, 1.0), strict=True):
            note(start, tool.take(start, handle, at, 1.0).pulled(pull))
        for at in ([0.0, 140.0], [80.0, 70.0]) * isinstance(tool, FeatureTool):  # on each road
            note(start, made := tool.make(start, np.array(at), 1.0).pulled(pull._replace(done=False)))
            history.do(Draft(made.design))
            for feature in tool.handles(made, 1.0)[0] if at[0] == 0.0 else ():
                if feature.kind != "boxes" and feature.end in ("", "leaves"):
                    try_each_row(partial(editor.adjust, feature))
    history.do(start)
    try_each_row(lambda: (editor.resume(), visitor.press("escape")))
    assert set(keys_of(TrackDesign)) - changed == {(TrackDesign, "format")}


def test_the_shift_tool_slides_the_road_to_the_right_of_its_point(visitor, editor):
    visitor.press("q", "enter", *["arrow_up"] * 4, "enter")
    draft = editor.history.now
    top = draft.track.lap.section_at(draft.nearest(draft.rows[0][6, :2]).along)
    assert (top.road_left, top.road_right) == pytest.approx((-4.5, 8.5), abs=0.1)


def test_it_says_when_a_landmark_has_no_room(visitor, editor):
    def advice_with(*landmarks):
        editor.history.do(editor.history.now.with_road(0, landmarks=landmarks))
        visitor.wait(1)
        return editor.advice()[0]

    outside, astride = (Landmark(kind="temple", at=100.0, offset=offset) for offset in (40.0, 0.0))
    assert "no room" not in advice_with(outside)
    assert "100 m has no room" in advice_with(outside, astride)
