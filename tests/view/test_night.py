"""Night is dark, and its lights are where the lamps are."""

import numpy as np
import pytest
from msgspec.structs import replace

from racer.track.building.generator import build_track
from racer.track.library import open_track
from racer.view.world.layout import Layout
from racer.view.world.scenery import sky
from racer.view.world.scenery.bulbs import lights_of
from racer.view.world.scenery.props import Copies
from racer.view.world.themes import THEMES


def pools(layout):
    """The points of the lap's paving that are in lamplight."""
    paved = layout.roads[0].paved
    return paved.points[paved.colours[:, 0] > 1.25]


@pytest.mark.parametrize("name", THEMES)
def test_the_sky_is_dark_and_its_stars_are_bright_and_face_the_camera(name):
    dome = sky.dome(THEMES[name]["night"].air)
    a, b, c = dome.points[dome.triangles].astype(float).transpose(1, 0, 2)
    facing = (np.cross(b - a, c - a) * a).sum(axis=1)
    brightness = dome.colours[dome.triangles].mean(axis=(1, 2))
    assert np.average(brightness, weights=np.abs(facing)) < 0.25
    assert (facing[brightness > 0.5] < 0).sum() > 1000


def test_a_lamp_has_a_light_in_each_globe_wherever_it_is_turned():
    lights = lights_of(Copies.of("globe_lamp", np.array([(10.0, 20.0, 3.0)]), (1, 0)))
    expected = [(9.05, 20, 7.6), (10, 20, 8.4), (10.95, 20, 7.6)]
    assert np.array(sorted(lights.points.tolist())) == pytest.approx(np.array(expected), abs=0.05)


def test_lamplight_lies_in_pools_on_the_road_at_night_only():
    dusk = open_track("lantern-point").track
    assert not len(pools(Layout(dusk)))

    night = build_track(replace(dusk.design, time_of_day="night"))
    layout = Layout(night)
    lamps = np.vstack(
        [each.points for each in (*layout.props, *layout.posts) if each.name in ("lamp", "mast")]
    )
    brightest = pools(layout)
    assert len(brightest) > len(lamps)
    assert np.linalg.norm(brightest[:, None] - lamps, axis=2).min(axis=1).max() < 20


@pytest.mark.parametrize(("prop", "flames"), [("torch", 1), ("birthday_candle", 1), ("candelabra", 5)])
def test_each_flame_is_a_light(prop, flames):
    copies = Copies.of(prop, np.zeros((1, 3)), (0, 1))
    lights = lights_of(copies)
    assert len(lights.points) == flames
    assert lights.points[:, 2].min() > 0.7 * copies.heights[0]


def test_candles_far_from_the_road_have_haloes():
    layout = Layout(open_track("candlelight-supper").track)
    candles = np.vstack([each.points for each in layout.props if each.name == "floating_candle"])
    apart = np.linalg.norm(candles[:, None, :2] - layout.glows.points[:, :2], axis=2)
    assert apart.min(axis=1).max() < 0.5
