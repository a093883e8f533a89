"""The generated world keeps out of the karts' and the camera's way, on tracks of every shape."""

from functools import cache
from typing import get_args

import numpy as np
import pytest

from racer import geometry
from racer.files import install_folder
from racer.track.building.generator import build_track
from racer.track.design import (
    Landmark,
    LandmarkKind,
    OpenEdge,
    Point,
    Ramp,
    Stretch,
    SurfaceZone,
    TrackDesign,
)
from racer.track.library import open_track
from racer.track.route import LEFT, RIGHT
from racer.view.world.drawing.mesh import joined
from racer.view.world.layout import Layout
from racer.view.world.scenery.landmarks import KINDS

CAMERA_HEIGHT_M = 4.0
SHIPPED = sorted(path.parent.name for path in (install_folder() / "tracks").glob("*/track.toml"))
SEEDS = [0, 1, 2, 3, 4]


def figure_of_eight(seed, **changes):
    """Hilly, banked and of uneven width, with a bridge and one of every feature."""
    random = np.random.default_rng(seed)
    turn = np.linspace(0, 2 * np.pi, 48, endpoint=False) + 1.0
    a, b, c = random.uniform(0, 2 * np.pi, 3)
    columns = (
        190 * np.sin(turn) + 12 * np.sin(turn) * np.sin(4 * turn + a),
        95 * np.sin(2 * turn) + 10 * np.sin(turn) * np.sin(6 * turn + b),
        11 * np.sin(turn) ** 2 * np.sin(3 * turn + c) + (2.4, 3.5, 4.5, 6)[seed % 4] * np.cos(turn),
        (5, 9, 14, 22)[seed % 4] + 1.5 * (1 + np.sin(4 * turn)),
        12 * np.sin(turn) * np.sin(3 * turn + a),
    )
    rows = np.column_stack(columns).tolist()
    design = {
        "format": 1,
        "name": f"Eight {seed}",
        "theme": ("forest", "harbour", "snowfield", "canyon", "fair")[seed % 5],
        "points": tuple(Point(x=x, y=y, z=z, width=width, bank=bank) for x, y, z, width, bank in rows),
        "tunnels": (Stretch(start=60, end=120),),
        "ramps": (Ramp(at=200, gap=16),),
        "surfaces": (SurfaceZone(start=260, end=290, kind="ice"),),
        "open_edges": (OpenEdge(start=600, end=660, side="left"), OpenEdge(start=720, end=770)),
    }
    return build_track(TrackDesign(**design | changes))


@cache
def world(which):
    track = open_track(which).track if which in SHIPPED else figure_of_eight(which)
    return track, Layout(track)


def over_the_road(track, points, lowest, highest):
    """Those of the points that are over a road or verge, between two heights above it."""
    found = []
    for route in track.routes:
        for i, j in geometry.close_pairs(points, route.centre, np.abs(route.edge).max() + 1):
            apart = points[i] - route.centre[j]
            offset, ahead = ((apart[:, :2] * axis[j]).sum(axis=1) for axis in (route.right, route.forward))
            inside = (route.edge[j, LEFT] + 0.3 < offset) & (offset < route.edge[j, RIGHT] - 0.3)
            close = inside & (np.abs(ahead) < 1.2) & (j < route.spans) & (np.abs(apart[:, 2]) < 12)
            for point, section in zip(points[i[close]].tolist(), j[close].tolist(), strict=True):
                index, along, across = route.locate(point[0], point[1], section)
                if route.solid[index] and lowest < point[2] - route.point(along, across)[2] < highest:
                    found.append((round(along), round(across, 1)))
    return found


def samples(mesh):
    """Corners, and points along the edges, which catch a long pier whose ends are both clear."""
    corners = mesh.points[mesh.triangles].astype(float)
    others = np.roll(corners, 1, axis=1)
    long = np.linalg.norm(others - corners, axis=2) > 2.5
    between = [corners[long] + (others[long] - corners[long]) * share for share in (0.25, 0.5, 0.75)]
    return np.vstack([mesh.points, *between])


everywhere = pytest.mark.parametrize("which", SHIPPED + SEEDS)


@everywhere
def test_the_land_never_rises_through_a_road(which):
    track, layout = world(which)
    for route in track.routes:
        for offsets in np.linspace(route.edge[:, LEFT], route.edge[:, RIGHT], 9):
            surface = route.points_at(offsets)
            assert (layout.terrain.height_at(surface) < surface[:, 2] - 0.1).all()


@everywhere
def test_heights_are_those_of_the_land_that_is_drawn(which):
    _, layout = world(which)
    land = layout.land[0]
    middles = land.points[land.triangles].astype(float).mean(axis=1)
    assert layout.terrain.height_at(middles) == pytest.approx(middles[:, 2], abs=0.01)


@everywhere
def test_no_prop_is_in_the_way_of_a_kart_or_its_camera(which):
    track, layout = world(which)
    for copies in layout.props:
        assert not over_the_road(track, samples(copies.merged()), 0.0, CAMERA_HEIGHT_M), copies.name


@everywhere
def test_no_prop_floats(which):
    _, layout = world(which)
    for copies in layout.props:
        if len(copies.points) and copies.name not in ("gantry_beam", "gantry_sign"):
            points = copies.merged().points.astype(float)
            ground = np.maximum(layout.terrain.height_at(points), layout.terrain.water_level)
            gaps = (points[:, 2] - ground).reshape(len(copies.points), -1).min(axis=1)
            assert gaps.max() < 0.1, copies.name


@everywhere
def test_no_pier_wall_or_tunnel_stands_on_a_road(which):
    track, layout = world(which)
    built = joined([*layout.supports, *layout.tunnels, *layout.land[1:], layout.bunting])
    assert not over_the_road(track, samples(built), 0.15, CAMERA_HEIGHT_M)


@everywhere
def test_tunnels_have_six_metres_of_headroom(which):
    track, layout = world(which)
    assert not over_the_road(track, samples(joined(layout.tunnels)), 0.0, 6.0)


@everywhere
def test_a_gap_has_a_deep_drop_under_it(which):
    track, layout = world(which)
    for start, end in geometry.runs(~track.lap.solid, closed=False):
        middle = track.lap.centre[[(start + end) // 2]]
        assert layout.terrain.height_at(middle)[0] < middle[0, 2] - 4


@everywhere
def test_the_land_falls_away_beside_an_open_edge(which):
    track, layout = world(which)
    for route in track.routes:
        for side, outward in ((LEFT, -4), (RIGHT, 4)):
            open_edge = route.solid & ~route.fenced[:, side]
            beyond = route.points_at(route.edge[:, side] + outward)[open_edge]
            brink = route.points_at(route.edge[:, side])[open_edge]
            assert (layout.terrain.height_at(beyond) < brink[:, 2] - 1.5).all()


def test_the_jetty_and_the_harbours_jump_cross_water():
    track, layout = world("marigold-harbour")
    jetty = track.shortcuts[0].route
    gap = track.lap.centre[~track.lap.solid]
    for points in (jetty.centre[~jetty.fenced.any(axis=1)], gap[[len(gap) // 2]]):
        assert (layout.terrain.height_at(points) < layout.terrain.water_level).all()


def test_scenery_is_the_same_every_time_and_depends_on_the_name():
    def trees(layout):
        return np.vstack([copies.points for copies in layout.props if copies.name == "pine"]).tolist()

    assert trees(Layout(figure_of_eight(0))) == trees(world(0)[1])
    assert trees(Layout(figure_of_eight(0, name="Another"))) != trees(world(0)[1])


def test_every_kind_of_landmark_has_a_model_and_a_track_with_none_is_given_some():
    assert set(get_args(LandmarkKind)) == set(KINDS)
    named = (Landmark(kind="windmill", at=10, offset=40),)
    assert [site.name for site in Layout(figure_of_eight(0, landmarks=named)).sites] == ["windmill"]
    assert len(world(0)[1].sites) >= 2


@pytest.mark.parametrize("which", SHIPPED)
def test_every_landmark_of_a_shipped_track_finds_room(which):
    track, layout = world(which)
    assert [site.name for site in layout.sites] == [landmark.kind for landmark in track.design.landmarks]


@pytest.mark.parametrize("which", SHIPPED)
def test_lamps_have_haloes_except_by_day(which):
    track, layout = world(which)
    assert (len(layout.glows.points) > 0) == (track.design.time_of_day != "day")


def test_an_icy_road_crosses_a_lake_that_is_nearly_level_with_it():
    track, layout = world("sherbet-lake")
    beside = np.array([track.lap.point(780, -25)])
    assert layout.terrain.height_at(beside)[0] < layout.terrain.water_level
    assert beside[0, 2] - layout.terrain.water_level < 0.6


def test_a_roller_coaster_stands_on_legs_over_level_land():
    track, layout = world("big-dipper")
    summit = track.lap.centre[[track.lap.centre[:, 2].argmax()]]
    ground = layout.terrain.height_at(summit)[0]
    assert summit[0, 2] - ground > 45
    timbers = joined(layout.supports).points
    below = timbers[np.linalg.norm(timbers[:, :2] - summit[0, :2], axis=1) < 12]
    assert below[:, 2].min() < ground


@pytest.mark.parametrize("which", ["big-dipper", 4])
def test_what_a_trestle_carries_is_out_of_the_way(which):
    track, layout = world(which)
    carried = [copies for copies in layout.posts if copies.name != "post" and len(copies.points)]
    assert {copies.name for copies in carried} >= {"coaster_hoop", "flagpole"}
    for copies in carried:
        assert not over_the_road(track, samples(copies.merged()), 0.0, CAMERA_HEIGHT_M), copies.name


def test_a_road_with_two_open_edges_stands_high_above_the_land():
    track, layout = world("firefly-ridge")
    beside = np.array([track.lap.point(660, offset) for offset in (-45, 45)])
    assert (layout.terrain.height_at(beside) < track.lap.point(660, 0)[2] - 8).all()
