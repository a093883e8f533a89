"""Each reader gives back the numbers that were written, and anything else is refused with a cause."""

import contextlib
import io
import json
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from racer.files import InputError
from racer.track.circuits.circuit import read_circuit
from racer.track.circuits.formats import read_points
from racer.track.storage.track_file import load_track_file, to_toml
from tests.support import circuit_files as made
from tests.support.tracks import oval_design


def npy(array, **options):
    np.save(content := io.BytesIO(), array, **options)
    return content.getvalue()


def as_csv(rows):
    return "Lat;Lon;Alt\r\n" + "\r\n;;\r\n".join(";".join(map(repr, row)) for row in rows).replace(".", ",")


def as_gpx(rows):
    points = (
        f'<g:rtept lon="{east}" lat="{north}"><g:ele> {up} </g:ele></g:rtept>' for north, east, up in rows
    )
    return f'\ufeff\n<g:gpx xmlns:g="gpx"><g:wpt lat="1" lon="1"/><g:rte>{"".join(points)}</g:rte></g:gpx>'


def as_geojson(rows):
    return json.dumps(
        {"type": "LineString", "coordinates": [[east, north, up, 0] for north, east, up in rows]}
    )


WRITERS = {
    "csv": as_csv,
    "gpx": as_gpx,
    "geojson": as_geojson,
    "bare, from a spreadsheet": lambda rows: "\n".join(f'"{" ".join(map(repr, row))}",' for row in rows),
    "npy": lambda rows: npy(np.array(rows)),
    "bare": lambda rows: "\n".join("  ".join(map(repr, row)) for row in rows),
}
FIXES = st.lists(st.tuples(st.floats(-90, 90), st.floats(-180, 180), st.floats(-400, 9000)), min_size=3)


@pytest.fixture(scope="module")
def file_of(tmp_path_factory):
    path = tmp_path_factory.mktemp("any") / "circuit"

    def write(content):
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


@pytest.mark.parametrize("kind", WRITERS)
@given(rows=FIXES)
def test_what_is_written_is_read(file_of, kind, rows):
    table = read_points(file_of(WRITERS[kind](rows)))
    assert np.array_equal(np.column_stack(list(table.columns.values())), rows)


LAP = made.kart_circuit(1, size=50.0)[::8]
JUNK = st.binary(max_size=3) | st.sampled_from(b'- e9 e99 nan inf " , ; [ ] { < > & \0 9999 null'.split())


@pytest.mark.parametrize("kind", WRITERS)
@settings(max_examples=60)
@given(changes=st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), JUNK), min_size=1, max_size=3))
def test_a_damaged_file_gives_a_track_or_a_cause(file_of, kind, changes):
    content = WRITERS[kind](
        (LAP if kind.startswith(("npy", "bare")) else made.on_earth(LAP)).round(7).tolist()
    )
    content = content.encode() if isinstance(content, str) else content
    for where, lost, junk in changes:
        at = int(where**2 * len(content))
        content = content[:at] + junk + content[at + lost :]
    with contextlib.suppress(InputError):
        assert np.isfinite(read_circuit(file_of(content), "T").track.lap.centre).all()


@pytest.mark.parametrize("header", ["x,y,z", "x,y,t", "lat,lon,speed"])
@given(rows=st.lists(st.tuples(*[st.integers(-90, 90)] * 3), min_size=1, max_size=30))
def test_any_points_give_a_track_or_a_cause(file_of, header, rows):
    scale = 1e-5 if "lat" in header else 1
    text = "\n".join([header, *(f"{a * scale},{b * scale},{c / 30}" for a, b, c in rows)])
    with contextlib.suppress(InputError):
        assert read_circuit(file_of(text), "T").track.length >= 120


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            lambda: "x,y" + "," * 16_000 + "\n" + "1,2\n" * 50_000,
            "line 1: has more than the limit of 1,000 col",
        ),
        (lambda: "x,y\n\n1,2" + "," * 1000, "line 3: has more than the limit of 1,000 columns"),
        (lambda: "x,y\n" + "#\n" * 500_000, "500,000 rows"),
        (lambda: "x,y\n" + "\n" * 100_000 + "1,oops", "line 100002: y is 'oops'"),
        (lambda: '<!DOCTYPE gpx [<!ENTITY a "b">]><gpx>&a;</gpx>', "XML entities"),
        (lambda: "<gpx>" + "<a>" * 100, "nested too deeply"),
        (lambda: '<gpx>\n<trkpt lat="1"/></gpx>', "line 2: a point needs a number"),
        (lambda: "<gpx><trk>", "is not XML"),
        (lambda: "<kml/>", "not GPX"),
        (lambda: "<gpx/>", "no track or route"),
        (lambda: "<gpx>" + '<trkpt lat="1" lon="1"/>' * 200_001, "200,000 points"),
        (lambda: '{"geometry":' * 100_000, "nested too deeply"),
        (lambda: '{"type": "Feature"}', "no GeoJSON line"),
        (lambda: as_geojson([(1, 2, 3)] * 200_001), "200,000 points"),
        (lambda: as_geojson([(1, 2, 3), (5e6, 5e5, 0)]), "point 2: latitude 5e+06"),
        (lambda: npy(np.array([[{}, {}]] * 9), allow_pickle=True), "plain numbers"),
        (lambda: npy(np.zeros((9, 9))), "shape (9, 9)"),
        (
            lambda: npy(np.zeros((9, 2))).replace(b"(9, 2), }" + b" " * 9, b"(9000000000, 2), }"),
            "200,000 points",
        ),
        (lambda: npy(np.zeros((9, 2)))[:-8], "damaged"),
        (lambda: npy(np.array([[0, 0], [1, np.nan], [2, 2]])), "point 2"),
        (lambda: as_geojson([(1, 2, 3), ("nan", 2, 0)]), "point 2: latitude nan"),
        (lambda: "x,y\n1,2\n".encode("utf-16"), "is not UTF-8"),
        (lambda: "x y\n" + "1 " * 60_000, "100,000 characters"),
        (lambda: 'x,y\n"' + ('",' + "ab," * 900 + '"\n') * 40, "100,000 characters"),
        (lambda: b"PK\x03\x04", "save it as CSV"),
    ],
)
def test_a_refusal_names_its_cause(file_of, content, cause):
    with pytest.raises(InputError, match=re.escape(cause)):
        read_points(file_of(content()))


@pytest.mark.parametrize(
    ("feature", "choice"),
    [
        ('landmarks = [{ kind = "litehouse", at = 5, offset = 30 }]', "use lighthouse, windmill"),
        ('surfaces = [{ kind = "ise", start = 5, end = 30 }]', "use ice"),
        ('open_edges = [{ side = "lft", start = 5, end = 30 }]', "use left, right"),
        ('theme = "harbor"', "use harbour"),
    ],
)
def test_a_misspelt_choice_is_told_its_own_choices(file_of, feature, choice):
    with pytest.raises(InputError, match=choice):
        load_track_file(file_of(to_toml(oval_design()) + feature))


def test_a_track_file_of_endless_values_is_refused_unread(file_of):
    with pytest.raises(InputError, match="1,600,000 values"):
        load_track_file(file_of("a = [" + "0," * 1_600_001))
