"""A kart that keeps to the very edge of a fork is always on some road."""

import pytest

from racer.sim import tuning
from racer.track.track import Place
from tests.support.tracks import SHIPPED, shipped


@pytest.mark.parametrize("name", SHIPPED)
def test_a_place_is_never_lost_along_either_edge_of_a_shortcut(name):
    track = shipped(name)
    for shortcut in track.shortcuts:
        for side in (-1, 1):
            place = Place(0, shortcut.leaves, shortcut.leaves * track.lap.spacing)
            for half_metres in range(2, int(2 * shortcut.route.length) - 2):
                along, section = half_metres / 2, shortcut.route.section_at(half_metres / 2)
                offset = (section.edge_right if side > 0 else section.edge_left) - side * tuning.RADIUS
                track.follow(place, *shortcut.route.point(along, offset)[:2])
                under = track.section(place)
                assert under.edge_left - 0.5 < place.offset < under.edge_right + 0.5, (
                    shortcut.name,
                    side,
                    along,
                )
