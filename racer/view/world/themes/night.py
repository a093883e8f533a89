"""Night."""

from racer.view.world.themes.theme import Theme


def at_night(dusk: Theme) -> Theme:
    return dusk
