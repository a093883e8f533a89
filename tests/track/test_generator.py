import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from racer.files import InputError
from racer.sim.jumps import jump_warnings
from racer.track.building.shaping import HEADROOM_M
from racer.track.design import DesignError, Landmark, Pad, Point, Ramp, ShortcutDesign
from racer.track.laps.racing_line import racing_line
from racer.track.library import open_track
from racer.track.route import LEFT, RIGHT
from racer.track.storage.track_file import load_track_file, read_design, save_track_file, to_toml
from racer.view.world.scenery.landmarks import landmark_warnings
from tests.support.circuit_files import track_from
from tests.support.tracks import (
    SHIPPED,
    figure_of_eight,
    oval,
    oval_design,
    oval_points,
    random_circuit,
    shipped,
    write_csv,
)


def imported(folder, rows):
    return track_from(write_csv(folder / "circuit.csv", rows), "Circuit")


@settings(max_examples=12)
@given(st.integers(0, 999), st.floats(0, 0.4), st.floats(5, 18), st.sampled_from([1, 5, 20, 40]))
def test_every_place_on_any_road_is_found_again(tmp_path_factory, seed, grade, width, spacing):
    """Fails if an edge folds over itself, as the inside of a hairpin would if left alone."""
    lap = imported(tmp_path_factory.mktemp("any"), random_circuit(seed, grade, width, spacing)).lap
    for side in (LEFT, RIGHT):
        edge = lap.points_at(lap.edge[:, side])
        assert ((np.roll(edge, -1, axis=0) - edge)[:, :2] * lap.forward).sum(axis=1).min() > 0
        for index in range(0, lap.spans, 5):
            along, offset = (index + 0.5) * lap.spacing, 0.9 * lap.edge[index, side]
            _, found_along, found_offset = lap.locate(*lap.point(along, offset)[:2], (index - 3) % lap.spans)
            assert (found_along, found_offset) == pytest.approx((along, offset), abs=0.1)


def headroom(lap):
    apart = np.linalg.norm(lap.centre[:, None, :2] - lap.centre[:, :2], axis=2)
    sections_apart = np.abs(np.arange(lap.spans)[:, None] - np.arange(lap.spans))
    crossing = (apart < 13) & (np.minimum(sections_apart, lap.spans - sections_apart) > 25)
    return np.abs(lap.centre[:, None, 2] - lap.centre[:, 2])[crossing].min()


def trefoil():
    t = np.linspace(0, math.tau, 200, endpoint=False)
    return 50 * np.column_stack([np.sin(t) + 2 * np.sin(2 * t), np.cos(t) - 2 * np.cos(2 * t)])


@pytest.mark.parametrize(
    "rows", [figure_of_eight(), figure_of_eight(60), figure_of_eight(rise=2.0), trefoil()]
)
def test_a_road_that_crosses_itself_gets_a_bridge(tmp_path, rows):
    track = imported(tmp_path, rows)
    assert headroom(track.lap) > HEADROOM_M
    assert track.warnings == ()


def test_a_bridge_that_is_high_enough_is_left_as_given(tmp_path):
    assert np.ptp(imported(tmp_path, figure_of_eight(rise=4.5)).lap.centre[:, 2]) == pytest.approx(
        4.5, abs=0.05
    )


def test_close_legs_share_the_room_between_them(tmp_path):
    track = imported(tmp_path, oval_points(200, radius=6.5, step=2.0))
    assert track.lap.edge[0] == pytest.approx([-6.2, 9.5], abs=0.1)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_track_is_sound_and_has_an_autopilot_lap(name):
    entry = open_track(name)
    line, passed_over = entry.default_line()
    assert (entry.track.warnings, jump_warnings(entry.track), passed_over) == ((), [], [])
    assert 2700 < entry.track.length * entry.track.design.laps < 4600 and entry.track.design.blurb
    assert line.name == "autopilot" and not landmark_warnings(entry.track)
    assert "# driver: autopilot\n" in (entry.path.parent / "autopilot.csv").read_text()


def test_a_gap_that_cannot_be_cleared_is_reported():
    assert "too long" in str(jump_warnings(oval(ramps=(Ramp(at=60, gap=45),)))[0])


def test_a_saved_track_reads_back_the_same(tmp_path):
    design = shipped("marigold-harbour").design
    save_track_file(tmp_path / "track.toml", design)
    assert load_track_file(tmp_path / "track.toml").design == design


def test_letter_case_and_line_ends_do_not_matter_in_a_track_file(tmp_path):
    design = oval_design(theme="canyon", pads=(Pad(at=20.0),))
    (tmp_path / "track.toml").write_text(
        to_toml(design).upper().replace("OVAL", "Oval"), "utf-8-sig", newline="\r\n"
    )
    assert load_track_file(tmp_path / "track.toml").design == design


COORDINATES = st.floats(-50_000, 50_000)
POINTS = st.builds(
    Point,
    x=COORDINATES,
    y=COORDINATES,
    z=st.just(0.0) | COORDINATES,
    width=st.sampled_from([13.0, 7, 8.25]),
    bank=st.floats(-30, 30),
    shift=st.floats(-60, 60),
)


@given(st.lists(POINTS, min_size=1, max_size=5), st.text(min_size=1, max_size=60))
def test_written_points_read_back_exactly(tmp_path_factory, points, name):
    design = replace(oval_design(pads=(Pad(at=20.0),)), name=name, points=tuple(points))
    path = tmp_path_factory.mktemp("any") / "track.toml"
    path.write_bytes(to_toml(design).encode())
    assert read_design(path) == design


@pytest.mark.parametrize("number", ["1" * 5000, "0x" + "f" * 5000], ids=["decimal", "hexadecimal"])
def test_an_endless_number_is_refused(tmp_path, number):
    (tmp_path / "track.toml").write_text(f"format = {number}")
    with pytest.raises(InputError, match="too long"):
        read_design(tmp_path / "track.toml")


def test_an_invalid_track_never_replaces_a_good_one(tmp_path):
    save_track_file(tmp_path / "track.toml", oval_design())
    with pytest.raises(DesignError):
        save_track_file(tmp_path / "track.toml", oval_design(pads=(Pad(at=5000),)))
    assert load_track_file(tmp_path / "track.toml").design == oval_design()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 2", "format 2"),
        ("x = 30.0,", "x = nan,", "points[3].x"),
        ("x = 30.0,", "x = 30.0, hight = 2,", "hight"),
        ("x = 30.0,", "x = 30,0,", "not TOML"),
        ("x = 30.0,", "x = 30.0, z = 40,", "steeper"),
        ("at = 77.0", "at = 7700.0", "pads[1]"),
    ],
)
def test_a_fault_in_a_track_file_is_traced_to_its_line(tmp_path, old, new, cause):
    text = to_toml(oval_design(pads=(Pad(at=20.0), Pad(at=77.0))))
    (tmp_path / "track.toml").write_text(text.replace(old, new, 1))
    with pytest.raises(InputError) as raised:
        load_track_file(tmp_path / "track.toml")
    assert cause in raised.value.cause
    assert raised.value.line == pytest.approx(text[: text.index(old)].count("\n") + 1, abs=cause == "steeper")


def crossing(name, leaves, joins, *points):
    return ShortcutDesign(
        name=name, leaves=leaves, joins=joins, points=tuple(Point(x=x, y=y, width=6) for x, y in points)
    )


@pytest.mark.parametrize(
    ("features", "cause"),
    [
        ({"ramps": (Ramp(at=60, gap=14), Ramp(at=64, gap=14))}, "overlaps"),
        ({"ramps": (Ramp(at=76), Ramp(at=60, gap=14))}, "overlaps"),
        ({"pads": (Pad(at=60, offset=30),)}, "off the road"),
        ({"landmarks": (Landmark(kind="arch", at=5000, offset=0),)}, "past the lap"),
        ({"shortcuts": (crossing("A", 20, 380, (70, 40), (60, 120), (110, 110)),)}, "runs into"),
        (
            {
                "shortcuts": (
                    crossing("A", 10, 320, (90, 25), (125, 55)),
                    crossing("B", 80, 420, (100, 30), (60, 55)),
                )
            },
            "runs into",
        ),
    ],
)
def test_features_that_would_trap_a_kart_or_do_nothing_are_refused(features, cause):
    with pytest.raises(DesignError, match=cause):
        oval(**features)


def bending(points):
    steps = np.roll(points[:, :2], -1, axis=0) - points[:, :2]
    turns = np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0])))
    return (turns**2 / np.linalg.norm(steps, axis=1)[1:]).sum()


@pytest.mark.parametrize("seed", range(4))
def test_the_racing_line_stays_inside_the_road_and_no_nudge_straightens_it(tmp_path, seed):
    lap = imported(tmp_path, random_circuit(seed, width=11.0)).lap
    offsets = racing_line(lap, margin=0.7)
    low, high = lap.road[:, LEFT] + 0.7, lap.road[:, RIGHT] - 0.7
    assert (offsets >= low - 1e-9).all() and (offsets <= high + 1e-9).all()
    least = bending(lap.points_at(offsets))
    assert least < 0.7 * bending(lap.centre)
    for middle in range(20, lap.spans - 20, 15):
        for size in (-1.0, 1.0):
            nudge = size * np.exp(-(((np.arange(lap.spans) - middle) / 8) ** 2))
            assert bending(lap.points_at(np.clip(offsets + nudge, low, high))) > least * 0.998


def test_the_racing_line_round_a_ring_is_its_outer_edge():
    assert racing_line(oval(straight=0.0, radius=60.0).lap, margin=1.0) == pytest.approx(6.0, abs=0.15)
