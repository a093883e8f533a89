"""Each palette, as the people whom it is for see it. Distances are in Oklab, where black to white is 100."""

from itertools import combinations
from typing import get_args, get_type_hints

import numpy as np
import pytest

from racer.profile.settings import Settings
from racer.track.design import ThemeName
from racer.view import symbols
from racer.view.colours import DRIFT_TIERS, PAINT, PALETTES, use_palette
from racer.view.crews import crew_badge, crew_name
from racer.view.world import themes
from tests.support.colour_vision import VISIONS, as_seen, closest

SEEN = [(name, vision) for name, visions in VISIONS.items() for vision in visions]
ROADS = [theme.paving.road for name in get_args(ThemeName) for theme in themes.THEMES[name].values()]


@pytest.fixture(autouse=True)
def back_to_standard():
    yield
    use_palette("standard")


def test_every_palette_can_be_stored_and_is_checked():
    assert set(get_args(get_type_hints(Settings)["palette"])) == set(PALETTES) == set(VISIONS)


@pytest.mark.parametrize(("name", "vision"), SEEN)
def test_paints_differ_from_each_other_and_from_every_road(name, vision):
    paints = PALETTES[name].paints
    # Lightness alone has room for four paints and the road only so far apart.
    assert closest(paints, vision) > (14 if name == "no-colour" else 21)
    assert closest(paints, vision, ROADS) > 13


@pytest.mark.parametrize(("name", "vision"), SEEN)
def test_sparks_differ_from_each_other_and_from_paint(name, vision):
    palette = PALETTES[name]
    assert closest(palette.drift_tiers, vision) > (7 if name == "no-colour" else 12)
    assert closest(palette.drift_tiers, vision, palette.paints) > (10 if name == "no-colour" else 13)


@pytest.mark.parametrize("vision", ["protan", "deutan", "tritan", "none"])
def test_the_standard_palette_would_fail_for_the_colour_blind(vision):
    assert closest(PALETTES["standard"].paints, vision) < (14 if vision == "none" else 21)


@pytest.mark.parametrize("name", PALETTES)
def test_colours_and_names_follow_the_palette(name):
    use_palette(name)
    palette = PALETTES[name]
    assert (tuple(PAINT), tuple(DRIFT_TIERS)) == (palette.paints, palette.drift_tiers)
    assert len({crew_name(colour) for colour in range(4)}) == 4
    assert crew_name(3) == palette.crew_names[3]


def texels(texture):
    return np.frombuffer(texture.get_ram_image_as("RGBA"), np.uint8).reshape(texture.y_size, -1, 4) / 255


@pytest.mark.parametrize("name", PALETTES)
def test_each_badge_has_its_own_emblem_with_no_colour_vision(name):
    use_palette(name)
    emblems = []
    for colour, paint in enumerate(PAINT):
        middle = as_seen(texels(crew_badge(colour))[32:96, 32:96, :3], "none")
        emblems.append(np.abs(middle - as_seen(paint, "none"))[..., 0] > 0.25)
        assert 0.2 < emblems[-1].mean() < 0.8
    assert all((one != other).mean() > 0.3 for one, other in combinations(emblems, 2))


def test_each_tier_has_its_own_shape():
    shapes = [texels(symbols.shape(outline))[..., 3] > 0.5 for outline in symbols.TIER_SHAPES]
    assert all((one != other).sum() > 0.25 * (one | other).sum() for one, other in combinations(shapes, 2))
