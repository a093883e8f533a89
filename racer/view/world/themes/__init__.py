"""The four themes, as data. Each has a palette for the day and another for dusk."""

from racer.sim.grounds.ground import Ground
from racer.track.design import TrackDesign
from racer.view.world.themes import canyon, forest, harbour, snowfield
from racer.view.world.themes.theme import Theme

_DAY_AND_DUSK = {
    "harbour": (harbour.DAY, harbour.DUSK),
    "canyon": (canyon.DAY, canyon.DUSK),
    "forest": (forest.DAY, forest.DUSK),
    "snowfield": (snowfield.DAY, snowfield.DUSK),
}


def theme_of(place: TrackDesign | Ground) -> Theme:
    day, dusk = _DAY_AND_DUSK[place.theme]
    return day if place.time_of_day == "day" else dusk
