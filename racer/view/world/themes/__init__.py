"""The four themes, as data. Each has a palette for the day and another for dusk."""

from racer.track.design import TrackDesign
from racer.view.world.themes import canyon, forest, harbour, snowfield
from racer.view.world.themes.theme import Theme

_DAY_AND_DUSK = {
    "harbour": (harbour.DAY, harbour.DUSK),
    "canyon": (canyon.DAY, canyon.DUSK),
    "forest": (forest.DAY, forest.DUSK),
    "snowfield": (snowfield.DAY, snowfield.DUSK),
}


def theme_of(design: TrackDesign) -> Theme:
    day, dusk = _DAY_AND_DUSK[design.theme]
    return day if design.time_of_day == "day" else dusk
