"""The patterns on roads and patches, and where patches are drawn."""

from dataclasses import replace
from functools import cache
from itertools import combinations
from typing import get_args

import numpy as np
import pytest

from racer.track.design import SurfaceZone
from racer.track.surfaces import SURFACES, Grain
from racer.view.colours import rgb
from racer.view.world.coats.coat import lap_coat, patch_coat
from racer.view.world.coats.grains import GRAINS
from racer.view.world.drawing.mesh import joined
from racer.view.world.roadway.markings import markings
from racer.view.world.roadway.patches import coated_patches, patch_edges
from racer.view.world.themes import THEMES
from racer.view.world.themes.theme import Material
from tests.support.tracks import oval

PAVING = replace(THEMES["harbour"]["day"].paving, road=rgb("#e0dcd4"), line=rgb("#ffffff"))
MATERIALS = get_args(Material)
LAID = [name for name, surface in SURFACES.items() if surface.patch]


@cache
def picture(name):
    if name in MATERIALS:
        return lap_coat(replace(PAVING, material=name)).picture()
    return patch_coat(SURFACES[name].patch, PAVING).picture()


def test_the_first_four_themes_have_eight_materials():
    themes = [THEMES[name] for name in ("harbour", "canyon", "snowfield", "forest")]
    assert len({theme[time].paving.material for theme in themes for time in ("day", "dusk")}) == 8


def test_each_surface_has_a_grain_and_a_sound_of_its_own():
    assert sorted(SURFACES[name].patch.grain for name in LAID) == sorted(GRAINS) == sorted(get_args(Grain))
    assert len({SURFACES[name].sound.stem for name in LAID}) == len(LAID)


def test_no_two_patterns_are_alike():
    greys = {name: picture(name)[::4, ::4].mean(axis=2).ravel() for name in (*MATERIALS, *LAID)}
    assert min(grey.std() for grey in greys.values()) > 0.01
    for one, other in combinations(greys, 2):
        assert abs(np.corrcoef(greys[one], greys[other])[0, 1]) < 0.5, (one, other)


@pytest.mark.parametrize("name", [*MATERIALS, *LAID])
def test_a_pattern_has_no_seam(name):
    for axis in (0, 1):
        steps = np.abs(picture(name) - np.roll(picture(name), 1, axis)).mean(axis=(1 - axis, 2))
        assert steps[0] < 1.2 * steps[1:].max()


@pytest.mark.parametrize("material", MATERIALS)
def test_a_material_stays_near_the_colour_of_its_road(material):
    assert picture(material).mean(axis=(0, 1)) == pytest.approx(PAVING.road, abs=0.09)
    assert picture(material).mean(axis=2).std() < 0.08


@pytest.mark.parametrize("material", ["gingham", "harlequin"])
def test_checks_stay_pale_beside_a_loud_line(material):
    assert lap_coat(replace(PAVING, material=material, line=rgb("#d01020"))).picture().min() > 0.45


def places(track, mesh):
    """Along and across the lap."""
    points = mesh.points[np.unique(mesh.triangles)].tolist()
    return np.array([track.lap.locate(x, y, 25)[1:] for x, y, _ in points]).T


@pytest.mark.parametrize(("kind", "spread_m"), [("boards", 0.0), ("mud", 1.6)])
def test_a_patch_is_drawn_where_it_is_felt_and_faces_up(kind, spread_m):
    track = oval(surfaces=(SurfaceZone(start=40, end=70, kind=kind, offset=2.0, width=4.0),))
    ((mesh,),) = coated_patches(track.routes, PAVING).values()
    along, across = places(track, mesh)
    assert (along.min(), along.max()) == pytest.approx((40, 70), abs=1.0 + spread_m)
    assert (across.min(), across.max()) == pytest.approx((0, 4), abs=0.01 + spread_m / 2)
    assert np.median(mesh.normals[:, 2]) > 0.99 and mesh.normals[:, 2].min() >= 0.0


def test_nothing_of_a_patch_spreads_off_the_road():
    track = oval(width=10.0, surfaces=(SurfaceZone(start=40, end=70, kind="shallows"),))
    (bodies,) = coated_patches(track.routes, PAVING).values()
    _, across = places(track, joined([*bodies, *patch_edges(track.routes, PAVING, np.random.default_rng(0))]))
    assert np.abs(across).max() == pytest.approx(5.0, abs=0.01)


def test_a_centre_line_gives_way_to_a_patch():
    track, colour = oval(surfaces=(SurfaceZone(start=40, end=70, kind="metal"),)), (0.25, 0.5, 0.75)
    mesh = markings(track, replace(PAVING, centre_line=colour), np.random.default_rng(0))
    dashes = mesh.only((mesh.colours[mesh.triangles[:, 0]] == colour).all(axis=1))
    along, _ = places(track, dashes.only(slice(40)))
    assert along.min() < 35 and along.max() > 75 and not ((along > 42) & (along < 68)).any()


def test_where_patches_overlap_the_one_that_is_felt_is_on_top():
    track = oval(
        surfaces=(SurfaceZone(start=50, end=60, kind="mud"), SurfaceZone(start=40, end=70, kind="sand"))
    )
    (mud,), (sand,) = coated_patches(track.routes, PAVING).values()
    assert track.surface(track.place_at(55.0, 0.0)) is SURFACES["mud"]
    assert mud.points[:, 2].min() > sand.points[:, 2].max() + 0.001


def test_a_theme_colours_its_mud_and_shallows_but_not_its_ice():
    def colours(surface):
        return {patch_coat(SURFACES[surface].patch, times["day"].paving).colour for times in THEMES.values()}

    assert len(colours("mud")) == len(THEMES) and len(colours("shallows")) > 4
    assert len(colours("ice")) == 1
