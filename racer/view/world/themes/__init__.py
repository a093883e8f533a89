"""The themes, as data. Each has a palette for the day and another for dusk, from which its night is made."""

from racer.sim.grounds.ground import Ground
from racer.track.design import ThemeName, TimeOfDay, TrackDesign
from racer.view.world.themes import canyon, fair, forest, harbour, jungle, picnic, snowfield, works
from racer.view.world.themes.night import at_night
from racer.view.world.themes.theme import Theme


def _round_the_clock(day: Theme, dusk: Theme) -> dict[TimeOfDay, Theme]:
    return {"day": day, "dusk": dusk, "night": at_night(dusk)}


THEMES: dict[ThemeName, dict[TimeOfDay, Theme]] = {
    "harbour": _round_the_clock(harbour.DAY, harbour.DUSK),
    "canyon": _round_the_clock(canyon.DAY, canyon.DUSK),
    "snowfield": _round_the_clock(snowfield.DAY, snowfield.DUSK),
    "forest": _round_the_clock(forest.DAY, forest.DUSK),
    "works": _round_the_clock(works.DAY, works.DUSK),
    "picnic": _round_the_clock(picnic.DAY, picnic.DUSK),
    "fair": _round_the_clock(fair.DAY, fair.DUSK),
    "jungle": _round_the_clock(jungle.DAY, jungle.DUSK),
}


def theme_of(place: TrackDesign | Ground) -> Theme:
    return THEMES[place.theme][place.time_of_day]
