"""Set pieces are drawn where the simulation has them, and show what they are about to do."""

import random
from contextlib import contextmanager

import numpy as np
import pytest
from panda3d.core import Point3, Vec3

from racer.sim.events import Sprung
from racer.sim.set_pieces.table import KINDS
from racer.sim.tuning import DT
from racer.track.building.generator import build_track
from racer.track.design import Point, TrackDesign
from racer.track.mirror import mirrored_design
from racer.track.set_pieces import Belt, Boulders, Crossing, Shower, Spring, StampingPress, Swing, Vat
from racer.view.cameras.sightline import Sightline
from racer.view.colours import PAINT, linear, use_palette
from racer.view.effects.spray import Spray
from racer.view.set_pieces.footprints import footprints
from racer.view.set_pieces.parts import names_in
from racer.view.set_pieces.piece_view import Showing
from racer.view.set_pieces.table import VIEWS, SetPieceViews
from racer.view.world.layout import Layout
from racer.view.world.themes import THEMES, theme_of
from tests.support.racing import Scene
from tests.support.tracks import oval, oval_points


def hillside(*pieces, mirror=False):
    """An oval that climbs and is banked all the way round."""
    points = tuple(Point(x=x, y=y, z=20 + 0.08 * x, width=14.0, bank=6.0) for x, y in oval_points().tolist())
    design = TrackDesign(format=1, name="Hillside", points=points, set_pieces=pieces)
    return build_track(mirrored_design(design) if mirror else design)


@pytest.fixture
def show(base, renderer):
    @contextmanager
    def shown(track, karts=1):
        scene, root = Scene(track, karts), base.render.attach_new_node("test")
        spray = Spray(root, renderer, random.Random(0))
        views = SetPieceViews(root, Showing(scene.state, renderer, spray, theme_of(track.design)))
        yield scene, views
        root.remove_node()

    return shown


def pose(views, seconds):
    piece = views.views[0].piece
    views.update(seconds, [Sightline(Point3(*piece.road.point(piece.start, 0.0)), None)])
    return views.views[0]


def test_every_kind_has_a_view():
    assert VIEWS.keys() == KINDS.keys()


@pytest.mark.parametrize("mirror", [False, True])
@pytest.mark.parametrize(
    "design",
    [
        StampingPress(at=60, offset=-3, width=9),
        Swing(at=60, offset=1),
        Crossing(at=60),
        Crossing(at=60, look="tortoise", side="right"),
        Boulders(at=190, offset=2, length=50),
    ],
    ids=lambda design: design.kind,
)
def test_what_hits_is_drawn_round_its_body(show, design, mirror):
    with show(hillside(design, mirror=mirror)) as (scene, views):
        for seconds in np.arange(0.0, 18.0, 0.37):
            view = pose(views, seconds)
            bodies, nodes = view.piece.bodies(seconds, scene.state), view.root.find_all_matches("**/body")
            assert bodies
            for body, node in zip(bodies, nodes, strict=True):
                underside = Point3(*view.piece.road.point(body.along, body.offset)) + Vec3.up() * body.height
                low, high = node.get_tight_bounds(view.root)
                assert all(low[axis] < underside[axis] < high[axis] for axis in (0, 1))
                assert low.z == pytest.approx(underside.z, abs=1.3)
                assert (high - low).xy.length() > 2 * body.half_width


def test_a_belt_lies_just_over_a_banked_bend(show):
    track = hillside(Belt(at=170, length=60, offset=3))
    with show(track) as (_, views):
        vertices = pose(views, 0.0).root.find("**/deck").node().get_geom(0).get_vertex_data()
        rows = np.frombuffer(vertices.get_array(0).get_handle().get_data(), np.float32)
        places = []
        for x, y, z in rows.reshape(vertices.get_num_rows(), -1)[:, :3].tolist():
            index = int(np.linalg.norm(track.lap.centre[:, :2] - (x, y), axis=1).argmin())
            places.append(place := track.lap.locate(x, y, index)[1:])
            assert 0.02 < z - track.lap.point(*place)[2] < 0.08
        assert [*np.min(places, axis=0), *np.max(places, axis=0)] == pytest.approx([170, 1, 230, 5], abs=0.05)


def test_a_piece_far_from_every_camera_is_left_alone(show):
    with show(oval(set_pieces=(StampingPress(at=60),))) as (_, views):
        head, far = pose(views, 2.0).root.find("**/body"), Point3(900, 0, 0)
        views.update(4.1, [Sightline(far, None)])
        assert head.get_z() > 4.0
        views.update(4.1, [Sightline(eye, None) for eye in (far, Point3(40, 0, 0))])
        assert head.get_z() == 0.0


def test_the_vat_holds_the_colour_that_it_pours_next_in_the_palette_in_use(show):
    use_palette("red-green")
    try:
        with show(oval(set_pieces=(Vat(at=60, period=10),)), karts=4) as (scene, views):
            for pour in (1, 2):
                view = pose(views, 10.0 * pour - 4.0)
                wanted = linear(PAINT[view.piece.colour_of(pour, scene.state)])
                assert tuple(view.root.find("**/paint").get_color_scale())[:3] == pytest.approx(
                    wanted, abs=0.01
                )
    finally:
        use_palette("standard")


@pytest.mark.parametrize(
    ("design", "falling"), [(Vat(at=60), "stream"), (Shower(at=60, period=10), "curtain")]
)
def test_nothing_pours_once_the_race_is_won(show, design, falling):
    with show(oval(set_pieces=(design,))) as (scene, views):
        assert not pose(views, 20.5).root.find(f"**/{falling}").is_hidden()
        scene.state.karts[0].finish_time = 20.6
        assert all(pose(views, seconds).root.find(f"**/{falling}").is_hidden() for seconds in (20.7, 30.5))


def test_every_theme_has_a_frame_for_a_gate():
    gateways = {theme.gateway for times in THEMES.values() for theme in times.values()}
    assert len(gateways) > 1
    assert all({"leg", "beam"} <= set(names_in(gateway)) for gateway in gateways)


def test_only_the_spring_that_threw_a_kart_leaps(show):
    with show(oval(set_pieces=(Spring(at=60, offset=-4), Spring(at=60, offset=4)))) as (scene, views):
        scene.put(58.0, 4.0)
        views.on_tick([Sprung(0)], 5.0)
        pose(views, 5.0 + 12 * DT)
        left, right = (view.root.find("**/cushions").get_z() for view in views.views)
        assert left < 0.4 and right > 1.0


def test_signals_blink_unless_flashes_are_off(show):
    with show(oval(set_pieces=(Crossing(at=60),))) as (_, views):

        def colours():
            glasses = (pose(views, 1.0 + step / 10).root.find("**/lit_glass") for step in range(10))
            return {tuple(glass.get_color_scale()) for glass in glasses}

        assert len(colours()) == 2
        views.showing.calm = True
        assert len(colours()) == 1


def test_nothing_tall_grows_in_a_shed():
    track = oval(set_pieces=tuple(Crossing(at=at) for at in (60, 90, 120, 320, 400)))
    planted = np.vstack([copies.points[~copies.small, :2] for copies in Layout(track).props])
    sheds = footprints(track)[:, :2]
    assert len(sheds) == 10
    assert np.linalg.norm(planted[:, None] - sheds, axis=2).min() > 4.5
