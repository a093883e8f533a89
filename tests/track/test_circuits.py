"""Circuit files of every kind give their own shape."""

import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racer import geometry
from racer.files import InputError
from racer.track.circuits.importing import import_file
from racer.track.laps.waypoints import read_lap
from tests.support import circuit_files as made
from tests.support.circuit_files import length_of, track_from
from tests.support.racing import finished_session
from tests.support.tracks import figure_of_eight, oval_points, random_circuit, write_csv

ROAD = random_circuit(4, grade=0.08, width=8.0, size=100.0)  # x, y, z, width
LAP = made.kart_circuit(2)
FOOT = 0.3048


def said(track):
    return " ".join(map(str, track.warnings))


def written(path, text):
    path.write_text(text, encoding="utf-8")
    return path


def in_full(path, rows, header):
    np.savetxt(path, rows, "%.8f", ",", header=header, comments="")
    return path


def strays_m(track, lap):
    """How far the road gets from a lap, once both are centred."""
    one, other = (geometry.resample(rows[:, :2], 1.0, True) for rows in (track.lap.centre, lap))
    apart = (one - one.mean(axis=0))[:, None] - (other - other.mean(axis=0))
    distances = np.linalg.norm(apart, axis=2)
    return max(distances.min(axis=0).max(), distances.min(axis=1).max())


def assert_is_the_road(track, widths=True):
    assert track.length == pytest.approx(length_of(ROAD), rel=0.01)
    assert np.ptp(track.lap.centre[:, 2]) == pytest.approx(np.ptp(ROAD[:, 2]), rel=0.03)
    assert track.lap.centre[0] == pytest.approx(ROAD[0, :3], abs=0.5)
    assert track.lap.centre[5, :2] == pytest.approx(ROAD[2, :2], abs=1.0)  # and so not its mirror
    assert np.ptp(track.lap.road, axis=1).max() == pytest.approx(ROAD[:, 3].max() if widths else 13, abs=0.1)


SIDES = np.column_stack([ROAD[:, :3], ROAD[:, 3] / 2, ROAD[:, 3] / 2])
Y_UP = ROAD[:, [0, 2, 1, 3]] * (1, 1, -1, 1)


@pytest.mark.parametrize(
    ("header", "rows", "reading"),
    [
        ("x,y,elevation,track_width", ROAD, {}),
        ("Easting,Northing,Altitude [m],Road Width", ROAD, {}),
        ("PosX,PosY,Height,TrackWidth", ROAD, {}),
        ("x,y,z,right_width,left_width", SIDES, {}),
        ("x,y,alt,Width left (ft),Width right (ft)", SIDES / (1, 1, 1, FOOT, FOOT), {}),
        ("x (ft),y (ft),z (ft),width_ft", ROAD / FOOT, {}),
        ("x\uff08ft\uff09,y,z,width", ROAD / FOOT, {}),
        ("x in feet,y in feet,z,width", ROAD / FOOT, {}),
        ("x,y,z (ft),width", ROAD / (1, 1, FOOT, 1), {}),
        ("x,y,z,width\ncm,cm,mm,[m]", ROAD * (100, 100, 1000, 1), {}),
        ("x,y,z,width", ROAD * 10, {"units": "dm"}),
        ("x,y,z,width (m)", ROAD * (1000, 1000, 1000, 1), {"units": "mm"}),
        ("x_m,y_m,z_m,width_m", ROAD / 10, {"scale": 10}),
        ("x,y,z,width", Y_UP, {"up": "y"}),
        ("x,y,z,width", Y_UP * 50, {"up": "y", "units": "cm", "scale": 2}),
        ("# from my simulator", ROAD, {}),
    ],
)
def test_names_units_and_options_all_give_the_same_road(tmp_path, header, rows, reading):
    assert_is_the_road(track_from(in_full(tmp_path / "t.csv", rows, header), **reading))


@pytest.mark.parametrize(
    ("header", "rows", "advice"),
    [
        ("x,y", ROAD[:, :2] / 1000, "--units km"),
        ("x,y", ROAD[:, :2] * 1000, "--units"),
        ("x,y,z,width", ROAD / 10, "--scale"),
        ("x,y,z,width", ROAD / 4, "--scale"),
        ("x,y,z,width", Y_UP, "--up y"),
        ("x,y", made.on_earth(ROAD)[:, :2], "longitude and latitude"),
        ("#", made.on_earth(ROAD)[:, :2], "latitude,longitude / longitude,latitude"),
        ("#", ROAD[:, [0, 1, 3]], "x,y,width"),
        ("#", np.column_stack([np.arange(len(ROAD)), ROAD[:, :2]]), "t,x,y"),
        ("x,y", np.random.default_rng(0).permutation(ROAD[:, :2]), "in the order of the lap"),
        ("lat,lon", made.on_earth(ROAD)[:, :2] * 1e7, "must be in degrees"),
    ],
)
def test_a_wrong_scale_or_axis_is_refused_with_what_mends_it(tmp_path, header, rows, advice):
    with pytest.raises(InputError, match=advice):
        track_from(in_full(tmp_path / "t.csv", rows, header))


@pytest.mark.parametrize(
    ("header", "rows", "warning"),
    [
        ("x,y", (ROAD[:, :2] * 10).round(), "--units dm"),
        ("x,y", ROAD[:, :2] * 50, "--units"),
        ("x,y,ground_height,tarmac width", ROAD, "not used: ground_height, tarmac width"),
        ("x,y,z,elevation", ROAD, "not used: elevation"),
        ("x,y,z,width", ROAD[:, :3], "not used: width"),
        ("x,y,z (cubits)", ROAD[:, :3], "'cubits'"),
    ],
)
def test_what_may_be_misread_is_named(tmp_path, header, rows, warning):
    assert warning in said(track_from(in_full(tmp_path / "t.csv", rows, header)))


@pytest.mark.parametrize("laps", [1.1, 1.5, 1.7, 2, 3.4, 60])
def test_several_laps_give_the_track_that_one_does(tmp_path, laps):
    one = track_from(write_csv(tmp_path / "one.csv", ROAD))
    track = track_from(write_csv(tmp_path / "t.csv", ROAD[np.arange(int(laps * len(ROAD))) % len(ROAD)]))
    assert track.design == one.design
    assert "cut away" in said(track) and "cut away" not in said(one)


def test_a_road_that_passes_over_itself_the_same_way_is_one_lap(tmp_path):
    turn = np.linspace(0, 4 * np.pi, 300, endpoint=False)
    radius = 70 + 5 * np.sin(turn / 2)
    rows = np.column_stack([radius * np.cos(turn), radius * np.sin(turn), 20 * np.cos(turn / 2)])
    assert track_from(write_csv(tmp_path / "t.csv", rows)).length == pytest.approx(length_of(rows), rel=0.02)


@pytest.mark.parametrize(("gap", "depth"), [(6, 50), (2, 40), (0.5, 30), (9, 120)])
def test_a_narrow_hairpin_is_opened_out_and_not_cut_off(tmp_path, gap, depth):
    rows = made.hairpin(gap, depth)
    track = track_from(write_csv(tmp_path / "t.csv", rows))
    assert 0.97 < track.length / length_of(rows) < 1.15
    assert track.lap.centre[:, 0].max() > 55 + depth
    assert gap > 6 or ("opened out" in said(track) and track.length >= length_of(rows))
    assert finished_session(track, karts=2, laps=1).state.all_finished


@settings(max_examples=10)
@given(st.integers(0, 999), st.sampled_from([(1, 2.0), (5, 1.5), (25, 0.5)]), st.floats(2.2, 5))
def test_a_noisy_session_with_a_pit_stop_gives_its_circuit(tmp_path_factory, seed, receiver, laps):
    lap = made.kart_circuit(seed)
    rows = made.drive(lap, seed, laps=laps, hertz=receiver[0], noise=receiver[1])
    track = track_from(written(tmp_path_factory.mktemp("any") / "t.csv", made.lap_timer(rows)))
    assert track.length == pytest.approx(length_of(lap), rel=0.04)
    assert strays_m(track, lap) < 3 + 2.5 * receiver[1]  # the pit lane is 14 m away


@pytest.mark.parametrize("home", [made.HOME, (-33.5, 151.25), (0.0001, 0.0001), (68.5, 179.9995)])
def test_gps_is_the_same_shape_anywhere_and_the_place_is_not_kept(tmp_path, home):
    rows = made.drive(LAP, 1, noise=0.0)
    entry = import_file(written(tmp_path / "t.gpx", made.gpx(rows, home)))
    assert strays_m(entry.track, LAP) < 1.5
    assert np.ptp(entry.track.lap.centre[:, 2] - entry.track.lap.lift) == pytest.approx(
        np.ptp(LAP[:, 2]), abs=1
    )
    assert entry.track.lap.centre[0, :2] == pytest.approx(0, abs=0.5)
    lap = read_lap(*entry.lap_files())
    assert lap.times[0] == 0 and lap.points[:, 2].min() == pytest.approx(0, abs=0.5)
    assert lap.notes.keys() == {"format", "track", "driver", "complete", "lap_s"}


@pytest.mark.parametrize(("hertz", "warned"), [(1, False), (0.5, True), (0.25, True)])
def test_fixes_too_far_apart_to_show_the_corners_are_warned_of(tmp_path, hertz, warned):
    track = track_from(written(tmp_path / "t.gpx", made.gpx(made.drive(LAP, 1, hertz=hertz))))
    assert any(f"fixes are {1 / hertz:.0f} s apart" in str(warning) for warning in track.warnings) == warned


def test_lost_and_stray_fixes_do_not_bend_the_road(tmp_path):
    rows = made.drive(LAP, 1, laps=1.02, noise=0.3, pits=False)
    rows[60:63, 1:3] += 150
    lines = made.lap_timer(rows).splitlines()
    lines[100], lines[120] = "20,,,", lines[120].rpartition(",")[0] + ","
    lines[4:4] = ["0,0,0,0"] * 5
    track = track_from(written(tmp_path / "t.csv", "\n".join(lines)))
    assert strays_m(track, LAP) < 2.5 and "3 stray points" in said(track)
    assert np.ptp(track.lap.centre[:, 2]) < np.ptp(LAP[:, 2]) + 2


@pytest.mark.parametrize("way", [1, -1])
def test_a_long_way_in_or_out_of_a_single_lap_is_cut_away(tmp_path, way):
    rows = made.drive(LAP, 1, laps=0.98, noise=0.5)
    rows[:, 1:] = rows[::way, 1:]
    track = track_from(written(tmp_path / "t.gpx", made.gpx(rows)))
    assert track.length == pytest.approx(length_of(LAP), rel=0.03) and "cut away" in said(track)


def test_many_laps_agree_on_hills_that_one_cannot_show(tmp_path):
    rows = made.drive(LAP * (1, 1, 0), 1, laps=16, hertz=1, noise=0.0, pits=False)
    rows[:, 3] += 5 * np.sin(rows[:, 0] / 6.5)
    lap = track_from(written(tmp_path / "t.gpx", made.gpx(rows))).lap
    assert np.ptp(lap.centre[:, 2] - lap.lift) < 3


def test_a_lap_timers_own_habits_are_understood(tmp_path):
    rows = made.drive(LAP, 1, laps=1.3, noise=0.0, pits=False)
    head = '"Time","X","Y","Z","GPS Latitude","GPS Longitude","GPS Altitude","Speed","Speed"\n'
    head += "h:m:s,g,g,g,deg,deg,ft,km/h,km/h\n,,,,100: gps,100: gps,100: gps,100: gps,calc\n"
    body = (
        f"12:{t // 60:02.0f}:{t % 60:05.2f},0.1,0.2,1.0,{-north:.7f}S,{-east:.7f}W,{up / FOOT:.1f},54,0\n"
        for t, north, east, up in np.column_stack([rows[:, 0], made.on_earth(rows[:, 1:], (-20, -50))])
    )
    entry = import_file(written(tmp_path / "t.csv", head + "".join(body)))
    assert strays_m(entry.track, LAP) < 1.5
    assert np.ptp(entry.track.lap.centre[:, 2] - entry.track.lap.lift) == pytest.approx(
        np.ptp(LAP[:, 2]), abs=1
    )
    assert read_lap(*entry.lap_files()).speeds == pytest.approx(15)


RING = made.positions(np.vstack([LAP[::5], LAP[:1]]))
PIT_LANE = [RING[40], *made.positions(LAP[215:260:15] * 0.6), RING[55]]


@pytest.mark.parametrize(
    ("geometries", "left_out"),
    [
        ([("LineString", RING)], False),
        ([("Point", RING[0]), ("Polygon", [RING])], False),
        ([("MultiPolygon", [[RING, made.positions(LAP[::20] / 2)]])], True),
        ([("MultiLineString", [RING[55:], PIT_LANE, RING[40::-1], RING[40:56]])], True),
        ([("Point", at) for at in RING], False),
    ],
)
def test_geojson_gives_its_circuit_however_it_is_drawn(tmp_path, geometries, left_out):
    track = track_from(written(tmp_path / "t.json", made.geojson(*geometries)))
    assert strays_m(track, LAP) < 1.5
    assert ("other line" in said(track)) == left_out


@pytest.mark.parametrize("array", [ROAD, ROAD.T, ROAD.astype(">f4"), np.asfortranarray(ROAD)])
def test_an_array_is_read_as_bare_numbers(tmp_path, array):
    np.save(tmp_path / "t.npy", array)
    track = track_from(tmp_path / "t.npy")
    assert_is_the_road(track)
    assert "read as x,y,z,width" in said(track)


def test_bare_widths_to_each_side_and_bare_degrees_are_read_where_plain(tmp_path):
    sides = track_from(write_csv(tmp_path / "t.csv", [(x, y, 4.0, 4.6) for x, y in oval_points()], "#"))
    assert sides.lap.road[0] == pytest.approx([-4.6, 4.0])
    np.savetxt(tmp_path / "t.txt", made.on_earth(LAP[::4], (35, 139))[:, [1, 0]])
    assert strays_m(track_from(tmp_path / "t.txt"), LAP) < 1.5


@pytest.mark.parametrize(("step", "noise"), [(0.02, 1.0), (0.2, 0.5), (1.0, 0.5), (4.0, 1.0)])
def test_a_noisy_centre_line_is_not_made_longer_by_its_noise(tmp_path, step, noise):
    rows = geometry.resample(LAP, step, True)
    rows += np.random.default_rng(0).normal(0, noise, rows.shape)
    track = track_from(write_csv(tmp_path / "t.csv", rows))
    assert track.length == pytest.approx(length_of(LAP), rel=0.02)


@pytest.mark.parametrize("kind", ["gpx", "geojson", "npy"])
def test_ais_finish_on_each_kind(tmp_path, kind):
    eight, path = geometry.spline(figure_of_eight(80.0), 1.0, True), tmp_path / f"t.{kind}"
    if kind == "npy":
        np.save(path, eight)
    else:
        drawn = json.dumps({"type": "LineString", "coordinates": made.positions(eight)})
        written(path, made.gpx(made.drive(eight, 3)) if kind == "gpx" else drawn)
    entry = import_file(path)
    assert entry.track.length == pytest.approx(length_of(eight), rel=0.03)
    line, passed_over = entry.default_line()
    assert not passed_over and finished_session(entry.track, line, karts=3, laps=1).state.all_finished
