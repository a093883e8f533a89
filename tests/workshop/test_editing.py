from contextlib import suppress

import numpy as np
import pytest
from msgspec.structs import replace

from racer import geometry
from racer.lab.shakedown import Shakedown
from racer.track.design import DesignError, Pad, Point, Ramp, TrackDesign
from racer.track.editing import chain, features, points
from racer.track.editing.draft import Draft, plain_oval
from racer.track.editing.features import Feature
from racer.track.editing.history import History
from racer.track.editing.points import Knot, Refused
from racer.track.laps.line import computed_line
from racer.track.storage.track_file import load_track_file, read_design, save_track_file, to_toml
from tests.support.tracks import SHIPPED, oval, oval_design, random_circuit, shipped

SPACING = 10.0


def random_edit(draft, chance):
    road = int(chance.integers(len(draft.roads)))
    knot = Knot(road, int(chance.integers(len(draft.rows[road]))))
    by = chance.normal(size=2) * chance.choice([2, 10, 60, 100_000], p=[0.45, 0.4, 0.12, 0.03])
    at, elsewhere = draft.rows[road][knot.number, :2] + by, chance.choice(draft.rows[0])[:2]
    quality = chance.choice(list(points.COLUMNS))
    edits = [
        lambda: points.bridged(points.moved(draft, knot, by, SPACING)),
        lambda: points.adjusted(draft, knot, quality, by[0] / 3, SPACING),
        lambda: points.added(draft, at)[0],
        lambda: points.removed(draft, knot, SPACING),
        lambda: features.placed(draft, [Pad(at=0), Ramp(at=0), Ramp(at=0, gap=12), 0.0][knot.number % 4], at)[
            0
        ],
        lambda: features.with_shortcut(draft, at, elsewhere),
    ]
    if there := list(features.features(draft)):
        feature = there[chance.integers(len(there))]
        edits += [lambda: features.moved(draft, feature, at), lambda: features.removed(draft, feature)]
    return edits[chance.integers(len(edits))]()


@pytest.mark.parametrize("seed", range(4))
def test_any_edits_can_be_undone_and_never_spoil_the_saved_track(seed, tmp_path):
    chance = np.random.default_rng(seed)
    first = Draft(shipped(SHIPPED[seed % len(SHIPPED)]).design if seed % 2 else plain_oval("Oval"))
    history, path = History(first), tmp_path / "track.toml"
    save_track_file(path, first.design)
    for _ in range(14):
        with suppress(Refused):
            history.do(random_edit(history.now, chance))
        draft = history.now
        (tmp_path / "draft.toml").write_text(to_toml(draft.design))
        assert read_design(tmp_path / "draft.toml") == draft.design
        if draft.fault:
            assert str(draft.fault.cause) and np.isfinite(draft.fault.at).all()
            with pytest.raises(DesignError):
                save_track_file(path, draft.design)
            assert read_design(path) == history.saved.design
            if chance.random() < 0.7:
                history.undo()
        else:
            save_track_file(path, draft.design)
            history.saved = draft
    assert load_track_file(path).design == history.saved.design
    last, undone = history.now, sum(iter(history.undo, False))
    assert undone and history.now == first
    assert all(history.redo() for _ in range(undone)) and history.now == last


@pytest.mark.parametrize("name", SHIPPED)
def test_features_stay_on_their_ground_when_the_road_before_them_changes(name):
    draft = Draft(shipped(name).design)
    near_start = draft.rows[0][1, :2]
    for edited in (
        points.moved(draft, Knot(0, 1), draft.routes[0].right[10] * 14, SPACING),
        points.removed(draft, Knot(0, 1), SPACING),
        points.added(draft, near_start + 5)[0],
    ):
        assert edited.track
        before, after = features.features(draft), features.features(edited)
        for feature, at in before.items():
            if np.linalg.norm(at - near_start) > 70:
                assert np.linalg.norm(after[feature] - at) < 0.6, feature


def test_a_feature_goes_with_the_road_that_is_moved_from_under_it():
    draft, feature = features.placed(Draft(plain_oval("Oval")), Ramp(at=0), np.array([145.0, 70.0]))
    pulled = points.moved(draft, Knot(0, 3), np.array([60.0, 0.0]), SPACING)
    assert features.features(pulled)[feature] == pytest.approx([205, 70], abs=5)
    assert pulled.design.points[2:5:2] == draft.design.points[2:5:2]


@pytest.mark.parametrize("name", SHIPPED[:2])
def test_a_point_added_anywhere_leaves_the_road_where_it_was(name):
    draft = Draft(shipped(name).design)
    for route in draft.routes:
        for at in route.centre[12:-12:37, :2]:
            edited, knot = points.added(draft, at)
            assert edited.rows[knot.road][knot.number, :2] == pytest.approx(at, abs=2.5)
            assert edited.routes[knot.road].length == pytest.approx(draft.routes[knot.road].length, abs=2)


def test_a_road_of_thousands_of_points_bends_smoothly_by_a_few_handles():
    rows = random_circuit(1, grade=0.05, spacing=2.0, size=500.0)
    draft = Draft(
        TrackDesign(format=1, name="Long", points=tuple(Point(x=x, y=y) for x, y, *_ in rows.tolist()))
    )
    shown = chain.handles(draft.rows[0], True, 100.0)
    assert len(rows) > 2000 and len(shown) < 100
    knot = Knot(0, int(shown[5]))
    edited = points.moved(draft, knot, np.array([15.0, 15.0]), 100.0)
    assert edited.track and edited.rows[0][knot.number, :2] == pytest.approx(
        rows[knot.number, :2] + 15, abs=0.01
    )
    assert np.diff(geometry.distances_along(edited.rows[0], True)).max() < 3
    assert len(points.removed(draft, knot, 100.0).rows[0]) < len(rows) - 90


def test_a_road_pulled_across_itself_gets_a_bridge():
    crossed = Draft(plain_oval("Oval"))
    for number, by in ((2, (30, 120)), (3, (70, 0)), (4, (30, -120))):
        crossed = points.moved(crossed, Knot(0, number), np.array(by, dtype=float), SPACING)
    assert crossed.fault.at == pytest.approx([112, 70], abs=20)
    bridged = points.bridged(crossed)
    assert np.ptp(bridged.track.lap.centre[:, 2]) > 3.4


def test_a_fault_says_where_it_is_in_plain_words():
    draft = Draft(replace(oval_design(), ramps=(Ramp(at=50.0), Ramp(at=54.0))))
    assert str(draft.fault.cause).startswith("this ramp overlaps")
    assert draft.fault.at == pytest.approx([59, 0], abs=1)


def test_a_shortcut_can_be_drawn_moved_and_taken_away():
    plain = Draft(plain_oval("Oval"))
    draft = features.with_shortcut(plain, np.array([80.0, 0.0]), np.array([80.0, 140.0]))
    assert len(draft.track.shortcuts) == 1
    assert points.moved(draft, Knot(1, 1), np.array([10.0, 0.0]), SPACING).track
    assert features.removed(draft, Feature(1, "shortcuts", end="joins")) == plain


def test_the_start_and_the_last_few_points_stay():
    draft = Draft(plain_oval("Oval"))
    with pytest.raises(Refused, match="start line"):
        points.removed(draft, Knot(0, 0), SPACING)
    with pytest.raises(Refused, match="at least"):
        while True:
            draft = points.removed(draft, Knot(0, 1), SPACING)
    assert len(draft.design.points) == 4


def test_a_test_lap_gives_a_time_or_says_where_it_failed():
    track = Draft(plain_oval("Oval")).track
    clean = Shakedown(track, computed_line(track))
    clean.run(60 * 120)
    assert clean.over and not clean.troubles and 20 < clean.lap_seconds < 40

    track = oval(ramps=(Ramp(at=60.0, height=0.3, gap=60.0),))
    doomed = Shakedown(track, computed_line(track))
    doomed.run(60 * 120)
    assert doomed.over and doomed.lap_seconds is None
    assert any(trouble.what == "stuck" and 55 < trouble.x < 135 for trouble in doomed.troubles)
