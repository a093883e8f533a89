"""How a view teaches the paint: the stripe, the kart's spray, the meters, the map and the crew's badges."""

from contextlib import contextmanager

import numpy as np
import pytest
from panda3d.core import NodePath

from racer.sim import tuning
from racer.view.cameras.split_screen import tiles
from racer.view.circuit.circuit_view import CircuitView
from racer.view.colours import PAINT, use_palette
from racer.view.hud.cues import DriftMeter
from racer.view.hud.flow_meter import FlowMeter
from racer.view.hud.minimap import Minimap
from racer.view.hud.ownership import Ownership
from racer.view.motion import Motion
from racer.view.options import ViewOptions
from racer.view.road_surroundings import RoadSurroundings
from racer.view.world import World
from racer.view.world.layout import Layout
from tests.support.pictures import pixels_of
from tests.support.racing import Scene
from tests.support.tracks import oval

PINK, YELLOW, BLUE, GREEN = range(4)


@pytest.fixture(scope="module")
def track():
    return oval()


@pytest.fixture(scope="module")
def show(base, renderer, track):
    layout = Layout(track)

    @contextmanager
    def shown(scene, followed=(0,), quality="low", **options):
        if renderer.quality != quality:
            renderer.set_quality(quality)
        world = World(base.render, layout, renderer)
        view = CircuitView(base, renderer, world, scene.state, list(followed), options=ViewOptions(**options))
        yield view
        view.destroy()
        world.destroy()

    return shown


def on_a_road_of(colour, track):
    """A pink kart and a blue one stand on it, too far apart to see each other well."""
    scene = Scene(track, karts=3, items=False)
    for kart, along in ((PINK, 20.0), (YELLOW, 200.0), (BLUE, 70.0)):
        scene.put(along, kart=kart)
    for along in range(0, 120, 2):
        scene.state.paint.splash(track.place_at(along), 9.0, colour)
    return scene


def roads(base, view, channel=0):
    """One channel of the road beside each view's kart. Blue paint has little red, and arrows much."""
    for viewport in view.viewports:
        viewport.set_hud_visible(False)
    for _ in range(3):
        view.update(0.0, 1.0)
        base.task_mgr.step()
    pixels = pixels_of(base)[..., channel]
    height, width = pixels.shape
    return [
        pixels[round(height * tile.bottom) + 2 : round(height * (tile.bottom + 0.4 * tile.height))][
            :, np.r_[round(width * 0.25) : round(width * 0.4), round(width * 0.6) : round(width * 0.75)]
        ]
        for tile in tiles(len(view.viewports), width / height)
    ]


def arrows_on(road):
    return (road > 150).mean()


@pytest.mark.parametrize("quality", ["low", "medium", "high"])
def test_arrows_run_on_a_colour_only_in_the_view_of_a_kart_that_gains_from_it(base, show, track, quality):
    with show(on_a_road_of(BLUE, track), (PINK, BLUE), quality) as view:
        rivals, own = map(arrows_on, roads(base, view))
    assert rivals < 0.02 and own > 0.08


def test_every_colour_beckons_a_kart_that_claims_them_all(base, show, track):
    scene = on_a_road_of(BLUE, track)
    scene.karts[PINK].worn["rainbow"] = tuning.ticks(5)
    with show(scene, (PINK,)) as view:
        assert arrows_on(*roads(base, view)) > 0.08


def test_arrows_are_brighter_with_flow_unless_flashes_are_reduced(base, show, track):
    gains = []
    for reduced in (False, True):
        scene = on_a_road_of(BLUE, track)
        with show(scene, (BLUE,), reduced_flashes=reduced) as view:
            (before,) = roads(base, view)
            scene.karts[BLUE].flow = 1.0
            gains.append(np.percentile(roads(base, view)[0], 92) - np.percentile(before, 92))
    assert gains[0] > 30 and gains[1] == 0


def test_arrows_lie_still_when_motion_is_reduced(base, show, track):
    changes = []
    for reduced in (False, True):
        scene = on_a_road_of(BLUE, track)
        with show(scene, (BLUE,), reduced_motion=reduced) as view:
            (before,) = roads(base, view)
            scene.state.tick += 15
            changes.append(np.abs(roads(base, view)[0] - before).mean())
    assert changes[0] > 10 and changes[1] < 0.5


@pytest.mark.parametrize("colour", [YELLOW, BLUE, GREEN])
def test_a_paints_pattern_is_bolder_in_a_palette_for_colour_blindness(base, show, track, colour):
    scene, contrasts = on_a_road_of(colour, track), []
    for palette in ("no-colour", "standard"):
        use_palette(palette)
        with show(scene) as view:
            contrasts.append(np.abs(np.diff(roads(base, view, channel=1)[0])).mean())
    assert contrasts[0] > 1.5 * contrasts[1] > 1


def thrown(show, track, monkeypatch, **situation):
    """The colour of each particle that a kart at speed throws in a second."""
    scene, colours = Scene(track, items=False), []
    kart = scene.put(20.0, speed=25.0)
    kart.grounded, kart.drift.side = True, situation.pop("side", 0)
    for name, value in situation.items():
        setattr(kart, name, value)
    with show(scene) as view:
        view.update(0.0, 1.0)
        monkeypatch.setattr(view._spray._brief, "add", lambda kind, colour, *rest: colours.append(colour))
        for _ in range(60):
            scene.state.tick += 1
            view.update(tuning.DT, 1.0)
    return colours


def test_spray_grows_with_each_step_of_flow(show, track, monkeypatch):
    none, *steps = (
        thrown(show, track, monkeypatch, flow=step / 3, own_paint_ticks=step).count(PAINT[PINK])
        for step in range(4)
    )
    assert none == 0 < steps[0] < steps[1] / 1.3 < steps[2] / 1.3**2


def test_stealing_throws_up_the_victims_colour(show, track, monkeypatch):
    assert PAINT[GREEN] not in thrown(show, track, monkeypatch, side=1, rival_colour=GREEN)
    stolen = thrown(show, track, monkeypatch, side=1, rival_colour=GREEN, stealing_ticks=5)
    assert stolen.count(PAINT[GREEN]) > 40


def test_a_rivals_paint_is_seen_to_stick_to_the_tyres(show, track, monkeypatch):
    assert thrown(show, track, monkeypatch, rival_colour=GREEN, on_rival_paint=True).count(PAINT[GREEN]) > 20


def pixels_in(base, make, scene, colour):
    """How many of that colour a part of the HUD has."""
    corner = base.aspect2d.attach_new_node("corner")
    corner.set_scale(3.0)
    corner.set_pos(0.2, 0.0, -0.8)
    part, motion = make(corner), Motion(scene.state, RoadSurroundings(scene.track)).karts[0]
    for _ in range(30):
        part.update(motion, 10.0)
    base.graphics_engine.render_frame()
    corner.remove_node()
    return (np.abs(pixels_of(base) - np.multiply(colour, 255)).max(axis=2) < 12).sum()


def test_the_flow_meter_shows_the_colour_when_empty_and_fills_with_it(base, track):
    scene, counts = Scene(track), []
    for scene.kart.flow in (0.0, 1 / 3, 2 / 3, 1.0):
        counts.append(pixels_in(base, FlowMeter, scene, PAINT[PINK]))
    assert counts[0] > 100 and np.diff(counts).min() > 300
    scene.kart.surge_ticks = tuning.SURGE_CHARGE_TICKS // 2
    assert pixels_in(base, FlowMeter, scene, PAINT[PINK]) < counts[-1] - 200


def test_the_drift_meter_shows_whose_paint_is_being_stolen(base, track):
    scene = Scene(track)
    scene.kart.drift.side, scene.kart.rival_colour = 1, GREEN
    assert pixels_in(base, DriftMeter, scene, PAINT[GREEN]) == 0
    scene.kart.stealing_ticks = 5
    assert pixels_in(base, DriftMeter, scene, PAINT[GREEN]) > 200


def test_the_map_takes_on_the_colour_of_whoever_paints_the_road(base, track):
    scene = Scene(track)
    assert pixels_in(base, lambda corner: Minimap(corner, scene.state), scene, PAINT[BLUE]) == 0
    counts = []
    for share in (0.25, 1.0):
        for along in np.arange(0.0, track.length * share, 2.0):
            scene.state.paint.splash(track.place_at(along), 2.0, BLUE)
        counts.append(pixels_in(base, lambda corner: Minimap(corner, scene.state), scene, PAINT[BLUE]))
    assert 0 < counts[0] < counts[1] - 200


def test_ownership_catches_up_with_the_grid_and_a_blot_owns_nothing(track):
    paint, ownership = Scene(track).state.paint, Ownership(track)
    for along in range(0, 40, 2):
        paint.splash(track.place_at(along, -3.0), 2.5, GREEN)
        paint.splash(track.place_at(along, 3.0), 1.5, PINK)
    paint.splash(track.place_at(150.0), 1.2, YELLOW)
    assert sum(ownership.count_more(paint) for _ in ownership.pieces) > 0
    assert not any(ownership.count_more(paint) for _ in ownership.pieces)
    assert ownership.areas == pytest.approx(paint.area_by_colour())
    assert ownership.owners[1] == GREEN and set(ownership.owners) == {GREEN, None}


@pytest.mark.parametrize(("crews", "seconds", "marked"), [(False, -0.5, 2), (False, 9, 0), (True, 9, 2)])
def test_crewmates_are_marked_at_the_start_and_all_through_a_crew_race(
    base, show, track, crews, seconds, marked
):
    scene = Scene(track, karts=12, crews=crews)
    scene.state.tick = tuning.ticks(seconds)
    with show(scene, (11,)) as view:
        view.update(0.0, 1.0)
        markers = [each for each in base.render.find_all_matches("**/marker") if not each.is_hidden()]
        places = {(round(each.get_x(NodePath())), round(each.get_y(NodePath()))) for each in markers}
    assert places == {(round(kart.x), round(kart.y)) for kart in scene.karts[3:11:4][:marked]}
