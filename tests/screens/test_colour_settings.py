"""Choosing a palette from the title, with a race going on behind the menu."""

from racer.profile.settings import SETTINGS_FILE
from racer.view.colours import PAINT, PALETTES


def test_each_palette_is_used_and_stored_at_once_and_leaves_one_race_behind_the_menu(visitor, stage):
    visitor.enter("settings")
    visitor.choose("Colours")
    for name in [*list(PALETTES)[1:], "standard"]:
        visitor.choose("Palette")
        visitor.wait(2)
        assert tuple(PAINT) == PALETTES[name].paints
        assert SETTINGS_FILE.load()[0].palette == name
        assert len(stage.base.render.find_all_matches("race")) == 1
