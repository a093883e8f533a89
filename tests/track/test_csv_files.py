import contextlib
import re

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from racer.files import InputError
from racer.track.storage.csv_table import read_table
from tests.support.circuit_files import track_from
from tests.support.tracks import oval_points, random_circuit, write_csv


def each_row(change):
    return lambda text: "".join(change(line) + "\n" for line in text.splitlines())


def european(text):
    return text.replace(",", ";").replace(".", ",")


SPREADSHEET_SAVES = {
    "bom": lambda text: "\ufeff" + text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "semicolons and decimal commas": european,
    "quoted decimal commas": each_row(
        lambda line: ",".join(f'"{cell}"' for cell in european(line).split(";"))
    ),
    "tabs": lambda text: text.replace(",", "\t"),
    "spaces after commas": lambda text: text.replace(",", ", "),
    "capitals": str.upper,
    "units": lambda text: text.replace("x,y,z,width", "X (m),Y [m],z_m,Width (m)"),
    "units row": lambda text: text.replace("\n", "\n(m),m,-,metres\n", 1),
    "hash header": lambda text: "# " + text,
    "blank rows": lambda text: "\n" + text.replace("\n", "\n,,,\n\n", 5),
    "title": lambda text: "My circuit, x and y in metres,,\n,,,\n" + text,
    "separator hint": lambda text: "sep=;\n" + european(text),
    "extra columns": each_row(lambda line: f"note,{line},"),
    "columns in another order": each_row(lambda line: ",".join(reversed(line.split(",")))),
    "repeated point": lambda text: re.sub(r"(\n[^\n]+)", r"\1\1", text, count=3),
    "first point again": lambda text: text + text.splitlines()[1] + "\n",
    "runs on past the start": lambda text: text + "\n".join(text.splitlines()[1:15]),
    "typographic minus": lambda text: text.replace("-", "\u2212"),
}


@pytest.fixture
def clean(tmp_path):
    return write_csv(tmp_path / "clean.csv", random_circuit(1, grade=0.1, spacing=8.0))


@pytest.mark.parametrize("save", SPREADSHEET_SAVES)
def test_a_spreadsheets_save_gives_the_same_track(clean, save):
    saved = clean.with_name("saved.csv")
    saved.write_bytes(SPREADSHEET_SAVES[save](clean.read_text()).encode())
    assert track_from(saved, "T").design == track_from(clean, "T").design


def test_a_title_in_another_encoding_does_no_harm(clean):
    saved = clean.with_name("saved.csv")
    saved.write_bytes("Côte d'Azur\n".encode("cp1252") + clean.read_bytes())
    assert track_from(saved, "T").design == track_from(clean, "T").design


def test_widths_to_each_side_are_kept(tmp_path):
    rows = [(x, y, 4.0, 7.0) for x, y in oval_points()]
    track = track_from(write_csv(tmp_path / "t.csv", rows, "# x_m,y_m,w_tr_right_m,w_tr_left_m"), "T")
    assert track.lap.road[0] == pytest.approx([-7.0, 4.0])


def test_map_coordinates_are_brought_near_the_origin(tmp_path):
    near = track_from(write_csv(tmp_path / "near.csv", oval_points()), "T")
    far = track_from(write_csv(tmp_path / "far.csv", np.add(oval_points(), (512_000, 5_400_000))), "T")
    assert far.lap.centre == pytest.approx(near.lap.centre, abs=0.01)


def with_line_5(row):
    return lambda text: "\n".join([*text.splitlines()[:4], row, *text.splitlines()[5:]])


@pytest.mark.parametrize(
    ("damage", "line", "cause"),
    [
        (lambda text: "", 1, "is empty"),
        (lambda text: "# format: 7\n" + text, 1, "format 7"),
        (lambda text: "x,y\n", 1, "no points"),
        (lambda text: text.replace("x,y", "across,along"), 1, "columns x and y"),
        (lambda text: text.replace("z", "x"), 1, "two columns named x"),
        (with_line_5("1.0,nan,0,10"), 5, "y is 'nan'"),
        (with_line_5("inf,1.0,0,10"), 5, "x is 'inf'"),
        (with_line_5("#N/A,1.0,0,10"), 5, "x is '#N/A'"),
        (with_line_5("1.0,,0,10"), 5, "y is empty"),
        (with_line_5("1,5,2,5,0,10"), 5, "decimal commas"),
        (with_line_5('"1,234",2.5,0,10'), 5, "decimal mark"),
        (with_line_5("1.0,2.0,0,0.5"), 5, "0.5 m wide"),
        (with_line_5("90000.0,0,0,10"), 5, "80 km"),
        (lambda text: "\n".join(text.splitlines()[:60]), 60, "does not close"),
        (lambda text: "x,y\n0,0\n0,0\n1,1\n", 4, "3 different points"),
        (lambda text: "x,y\n0,0\n0.1,0\n0.1,0.1\n0,0.1\n", 5, "in metres"),
        (lambda text: "x,y\n" + "1,2\n" * 200_001, 200_002, "200,000 points"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(clean, damage, line, cause):
    clean.write_text(damage(clean.read_text()))
    with pytest.raises(InputError, match=re.escape(cause)) as raised:
        track_from(clean, "T")
    assert (raised.value.source, raised.value.line) == (clean, line)


def test_a_huge_file_is_refused(tmp_path):
    (tmp_path / "huge.csv").write_bytes(b"x,y\n" + b" " * 20_000_000)
    with pytest.raises(InputError, match="20 MB"):
        track_from(tmp_path / "huge.csv", "T")


def test_any_bytes_give_finite_numbers_or_a_refusal(tmp_path):
    path, read = tmp_path / "any.csv", []

    @given(st.binary(max_size=200) | st.text('xyz0123456789.,;-e \t\n"#', max_size=120).map(str.encode))
    @example(b'"1e3", -.5\n#\n')
    def try_reading(content):
        path.write_bytes(b"x,y\n" + content)
        with contextlib.suppress(InputError):
            read.extend(read_table(path, ("z",)).columns.values())
        assert all(np.isfinite(column).all() for column in read)

    try_reading()
    assert read


NUMBERS = st.floats(-1e9, 1e9)


@given(
    st.lists(st.tuples(NUMBERS, NUMBERS), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["nan", "inf", "-inf", "1e999", "1e", "", "z"]),
)
def test_any_numbers_are_read_exactly_and_one_bad_cell_is_refused(tmp_path_factory, rows, separator, bad):
    """Random bytes are nearly always refused, so they say little about what is accepted."""
    path = tmp_path_factory.mktemp("any") / "any.csv"
    text = "".join(f"{x}{separator}{y}\n" for x, y in [("x", "y"), *rows])
    path.write_text(text)
    columns = read_table(path, ("z",)).columns
    assert list(zip(columns["x"], columns["y"], strict=True)) == rows
    path.write_text(f"{text}1{separator}{bad}\n")
    with pytest.raises(InputError, match=f"line {len(rows) + 2}: y is"):
        read_table(path, ("z",))
