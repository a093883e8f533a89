"""Everything that a track file can hold on or beside its road can be placed, moved, adjusted and deleted."""

from typing import Annotated, Literal, get_args

import numpy as np
import pytest
from msgspec import Meta, structs

from racer.track.design import Landmark, OpenEdge, Ramp, Stretch, SurfaceKind, SurfaceZone, TrackDesign
from racer.track.editing import features, points
from racer.track.editing.draft import Draft, plain_oval
from racer.track.editing.keys import steps_of
from racer.track.editing.points import Knot, Refused
from racer.track.editing.things import FAMILIES
from racer.track.set_pieces import (
    MAX_SET_PIECES,
    PIECE_DESIGNS,
    Belt,
    Gate,
    PieceDesign,
    Spring,
    StampingPress,
)
from racer.track.storage.track_file import read_design, to_toml
from racer.ui.workshop.words import word_for
from racer.view.world.scenery.landmarks import KINDS as LANDMARKS

OVAL = features.with_shortcut(Draft(plain_oval("Oval")), np.array([80.0, 0.0]), np.array([80.0, 140.0]))
BEND, FURTHER, SHORTCUT = np.array([146.0, 70.0]), np.array([127.0, 113.0]), np.array([80.0, 70.0])
EAST = np.array([1.0, 0.0])
TUNNEL = Stretch(start=0.0, end=40.0)
THINGS = {
    **{kind: design(at=0.0) for kind, design in PIECE_DESIGNS.items()},
    **{kind: SurfaceZone(kind=kind, start=0.0, end=40.0) for kind in get_args(SurfaceKind)[:2]},
    "tunnel": TUNNEL,
    "open edge": OpenEdge(start=0.0, end=40.0),
    "arch": Landmark(kind="arch", at=0.0, offset=0.0),
}
each_thing = pytest.mark.parametrize("thing", THINGS.values(), ids=THINGS)


def where(draft, feature):
    return features.features(draft)[feature]


def test_every_list_in_a_track_file_is_one_that_can_be_edited():
    lists = {field.name for field in structs.fields(TrackDesign) if field.default == ()}
    assert lists == {*FAMILIES, "shortcuts"}


@each_thing
def test_it_is_placed_moved_and_deleted(thing):
    draft, feature = features.placed(OVAL, thing, BEND)
    assert draft.track and where(draft, feature) == pytest.approx(BEND, abs=1)
    draft = features.moved(draft, feature, FURTHER)
    assert draft.track and where(draft, feature) == pytest.approx(FURTHER, abs=1)
    assert features.removed(draft, feature) == OVAL


@each_thing
def test_it_stays_on_its_ground_when_the_road_before_it_grows(thing):
    draft, feature = features.placed(OVAL, thing, FURTHER)
    longer = points.moved(draft, Knot(0, 1), np.array([10.0, -25.0]), 10.0)
    assert longer.routes[0].length > draft.routes[0].length + 5
    assert where(longer, feature) == pytest.approx(where(draft, feature), abs=1)


def test_a_set_piece_moves_on_to_a_shortcut_and_stays_there_as_it_is_reshaped():
    draft, feature = features.placed(OVAL, StampingPress(at=0.0, period=7.0), BEND)
    draft = features.moved(draft, feature, SHORTCUT)
    (press,) = draft.design.shortcuts[0].set_pieces
    assert not draft.design.set_pieces and press.period == 7.0
    longer = features.moved(draft, features.Feature(1, "shortcuts", end="leaves"), np.array([30.0, 0.0]))
    assert longer.design.shortcuts[0].set_pieces[0].at > press.at + 10
    assert where(longer, feature._replace(road=1)) == pytest.approx(SHORTCUT, abs=1)


def test_a_set_piece_keeps_to_a_road_that_is_narrowed():
    draft, _ = features.placed(OVAL, StampingPress(at=0.0), BEND + 6 * EAST)
    narrow = points.adjusted(draft, Knot(0, 3), "width", -6.0, 10.0)
    assert narrow.track and narrow.design.set_pieces[0].offset < 4 < draft.design.set_pieces[0].offset


@each_thing
def test_each_key_at_either_limit_can_be_written_and_read(thing, tmp_path):
    draft, feature = features.placed(OVAL, thing, BEND)
    steps = steps_of(thing, draft.routes[0].length)
    assert tuple(steps) == thing.__struct_fields__
    for end in (0, -1):
        changed = features.adjusted(draft, feature, **{key: values[end] for key, values in steps.items()})
        (tmp_path / "track.toml").write_text(to_toml(changed.design))
        assert read_design(tmp_path / "track.toml") == changed.design != draft.design
        assert np.isfinite(where(changed, feature)).all() and (changed.track or changed.fault)


def test_a_new_kind_of_set_piece_needs_nothing_more():
    class Geyser(PieceDesign, frozen=True, kw_only=True, tag="hot_geyser"):
        force: Annotated[float, Meta(ge=1, le=9)] = 2.0
        look: Literal["steam", "mud"] = "steam"

    draft, feature = features.placed(OVAL, Geyser(at=0.0), BEND)
    steps = steps_of(features.table_of(draft, feature), 100.0)
    assert (steps["look"], steps["force"][::8]) == (["steam", "mud"], [1, 5, 9])
    assert word_for(features.kind_of(draft, feature)) == "Hot geyser"
    assert where(draft, feature) == pytest.approx(BEND, abs=1)


def test_a_stretchs_ends_move_apart_and_never_pass_each_other():
    draft, tunnel = features.placed(OVAL, TUNNEL, BEND)
    (before,) = draft.design.tunnels
    end = tunnel._replace(end="end")
    longer = features.moved(draft, end, FURTHER)
    assert (
        where(longer, end) == pytest.approx(FURTHER, abs=1) and longer.design.tunnels[0].start == before.start
    )
    assert features.moved(draft, end, np.zeros(2)).track
    assert features.moved(draft, tunnel._replace(end="start"), FURTHER).track


def test_a_landmark_stands_where_it_is_put_but_never_on_the_road():
    windmill = Landmark(kind="windmill", at=0.0, offset=0.0)
    assert where(*features.placed(OVAL, windmill, BEND + 40 * EAST)) == pytest.approx([186, 70], abs=2)
    assert where(*features.placed(OVAL, windmill, BEND - EAST))[0] < BEND[0] - 12


def test_the_landmarks_that_span_the_road_are_shown_on_it():
    for kind, model in LANDMARKS.items():
        draft, feature = features.placed(OVAL, Landmark(kind=kind, at=0.0, offset=0.0), BEND + 30 * EAST)
        assert (np.linalg.norm(where(draft, feature) - BEND) < 2) == model.spans_road, kind


@pytest.mark.parametrize(
    ("beneath", "piece", "at", "why"),
    [
        (Ramp(at=0.0), Belt(at=0.0), BEND, "This set piece (belt) is on a ramp or its gap."),
        (TUNNEL, Spring(at=0.0), BEND, "This set piece (spring) is in a tunnel."),
        (0.0, Gate(at=0.0), np.array([-127.0, 113.0]), "This set piece (gate) has no way round"),
        (0.0, StampingPress(at=0.0), np.array([-20.0, 0.0]), "This set piece (press) is too near the start"),
    ],
)
def test_a_set_piece_that_cannot_go_there_says_why_and_where(beneath, piece, at, why):
    draft, _ = features.placed(features.placed(OVAL, beneath, at)[0], piece, at)
    assert draft.fault.cause.sentence().startswith(why)
    assert draft.fault.at == pytest.approx(at, abs=1)


def test_a_road_takes_no_more_set_pieces_than_its_file_can_hold():
    full = OVAL.with_road(0, set_pieces=(StampingPress(at=200.0),) * MAX_SET_PIECES)
    with pytest.raises(Refused, match=f"at most {MAX_SET_PIECES}"):
        features.placed(full, StampingPress(at=0.0), BEND)
