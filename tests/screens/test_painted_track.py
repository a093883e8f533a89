"""The picture of the painted track: what it shows, and how it is saved."""

import numpy as np
import pytest
from PIL import Image

from racer import geometry
from racer.screens.picture_saving import PictureSaver
from racer.sim.paint import PaintGrid
from racer.track.building.generator import build_track
from racer.track.design import Point, TrackDesign
from racer.ui.painted_track import poster
from racer.ui.painted_track.bare_road import draw_bare_road
from racer.ui.painted_track.card import EASEL
from racer.ui.painted_track.stripes import Painting, draw_stripes
from racer.view.colours import PAINT, PALETTES, as_bytes, palette_in_use
from tests.support.racing import Scene
from tests.support.tracks import SHIPPED, figure_of_eight, oval, random_circuit, shipped

SIZE = (500, 400)


def track_through(rows, name="Test"):
    points = tuple(Point(x=x, y=y, z=z, width=12.0) for x, y, z in rows[:, :3].tolist())
    return build_track(TrackDesign(format=1, name=name, points=points))


def paint(sheet, colour_at, offset=0.0, half_width=99.0):
    for along in (np.arange(sheet.rows) + 0.5) * sheet.row_length:
        sheet.stroke(along, offset, half_width, colour_at(along))


def picture_of(track, grid, palette=None):
    road = draw_bare_road(track, SIZE)
    sheets = [(sheet, bytes(sheet.cells)) for sheet in grid.sheets]
    return road, draw_stripes(road, Painting(track, sheets, palette or palette_in_use()))


def mask(image, colour):
    return np.abs(np.asarray(image.convert("RGB"), int) - as_bytes(colour)).max(axis=2) < 40


@pytest.mark.parametrize("palette", ["standard", "red-green"])
def test_each_stripe_is_on_its_own_side_and_as_wide_as_its_share(palette):
    track, paints = oval(straight=0.0, radius=80.0), PALETTES[palette].paints
    grid = PaintGrid(track.routes)
    paint(grid.sheets[0], lambda _: 0, offset=-4.0, half_width=1.0)
    paint(grid.sheets[0], lambda _: 2, offset=3.0, half_width=2.0)
    _, image = picture_of(track, grid, PALETTES[palette])
    left, right = (np.argwhere(mask(image, paints[colour])) - (200, 250) for colour in (0, 2))
    inner, outer = (np.hypot(*pixels.T).mean() for pixels in (left, right))
    assert inner + 10 < outer, "the lap runs anticlockwise, so its left is the inside"
    assert 1.6 < len(right) / outer / (len(left) / inner) < 2.8
    assert not mask(image, paints[3]).any()


@pytest.mark.parametrize("rise", [12.0, -12.0])
def test_a_bridge_hides_the_road_below_it(rise):
    track = track_through(figure_of_eight(rise=rise))
    grid, middle = PaintGrid(track.routes), track.lap.centre[:, 2].mean()
    paint(grid.sheets[0], lambda along: 1 if track.lap.section_at(along).z > middle else 2)
    _, image = picture_of(track, grid)
    assert mask(image, PAINT[1])[194:206, 244:256].all()


@pytest.mark.parametrize("name", SHIPPED)
def test_a_shipped_track_fits_and_shows_the_paint_on_its_shortcut(name):
    track = shipped(name)
    grid = PaintGrid(track.routes)
    for sheet in grid.sheets[1:]:
        paint(sheet, lambda _: 3)
    _, image = picture_of(track, grid)
    road = np.asarray(image.getchannel("A")) == 255
    assert mask(image, PAINT[3]).sum() > 200 * len(track.shortcuts)
    assert road.mean() > 0.1 and road.sum() == road[2:-2, 2:-2].sum()


def test_the_longest_lap_shows_clean_colours_in_their_order():
    rows = random_circuit(3, grade=0.01)[:, :3]
    rows[:, :2] *= 79_000 / geometry.distances_along(rows[:, :2], closed=True)[-1]
    track = track_through(geometry.resample(rows, 50.0, closed=True))
    grid = PaintGrid(track.routes)
    paint(grid.sheets[0], lambda along: int(along > track.length * 0.75), half_width=1.0)
    _, image = picture_of(track, grid)
    first, last = (mask(image, PAINT[colour]).sum() for colour in (0, 1))
    assert last > 500 and first / last == pytest.approx(3, rel=0.25)


def saved(state):
    said = []
    PictureSaver(state, said.append).save()
    EASEL.submit(int).result()
    return str(said[-1])


@pytest.mark.parametrize(("name", "stem"), [("../Кольцо: <1>?", "кольцо-1"), ("***", "track")])
def test_a_poster_is_saved_under_a_safe_name_and_never_over_another(home, name, stem):
    state = Scene(track_through(figure_of_eight(rise=12.0), name), karts=4).state
    paint(state.paint.sheets[0], lambda _: 2, half_width=2.0)
    (home / "pictures").mkdir(parents=True)
    (home / "pictures" / f"{stem}-0001.png").write_text("an earlier one")
    path = home / "pictures" / f"{stem}-0002.png"
    assert saved(state) == f"Picture saved in {path.parent}"
    assert path.with_stem(f"{stem}-0001").read_text() == "an earlier one"
    with Image.open(path) as image:
        assert image.size == poster.SIZE and mask(image, PAINT[2])[400:1700].mean() > 0.02


def test_a_poster_that_cannot_be_saved_says_why(home):
    home.mkdir()
    (home / "pictures").write_text("in the way")
    assert "oval-0001.png: cannot be saved" in saved(Scene(oval()).state)
