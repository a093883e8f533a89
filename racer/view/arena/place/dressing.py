"""What a theme makes of an arena. One with no row in the table here is dressed as its roads are."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from racer.track.arena.design import ArenaDesign
from racer.track.arena.shapes import DECK_LEVEL, Slab
from racer.track.design import ThemeName
from racer.view.colours import Colour, mixed, rgb
from racer.view.world.coats.coat import Coat, lap_coat
from racer.view.world.coats.grains import GRAINS
from racer.view.world.coats.materials import MATERIALS
from racer.view.world.themes import THEMES
from racer.view.world.themes.kit import FACADES, colours, pair
from racer.view.world.themes.theme import Material, Pair, Rail, Scatter, Theme

Colours = tuple[Colour, ...]
_WHITE = rgb("#ffffff")
_FLOODLIGHT = (0.54, 0.5, 0.62)


@dataclass(frozen=True, kw_only=True)
class Dressing:
    theme: Theme  # with the arena's wall for its rails
    ground: Coat
    tops: Coat  # of blocks
    decks: Coat  # and ramps
    hollows: Colour = (0.95, 0.94, 0.94)  # tints low ground
    sides: Colours  # of blocks and decks, taken in turn
    course_m: float = 1.0  # the height of a row of stones
    coping: Colour
    battlements: bool = False
    edge: Pair  # along every drop
    facing: str | None = None  # a prop, for the sides of blocks
    pillar: str = "great_trunk"
    star_points: int = 8
    concourse: Colour  # the ground just outside the wall
    terraces: Colours
    crowded: float = 0.3  # the share of the way round that terraces take
    frontage: tuple[str, ...] = ()  # props that stand shoulder to shoulder, facing the arena
    frontage_tints: Colours = (_WHITE,)
    shore_m: tuple[float, float] = (50.0, 110.0)  # from the wall, if the theme has a coast

    def coat_of(self, slab: Slab | None) -> Coat:
        if slab is None:
            return self.ground
        return self.decks if slab.grade or slab.level == DECK_LEVEL else self.tops


def dressing_of(design: ArenaDesign) -> Dressing:
    plain = _plain(THEMES[design.theme][design.time_of_day])
    return _OWN[design.theme](plain) if design.theme in _OWN else plain


def _coat(material: Material, codes: str, slab_m: float) -> Coat:
    return Coat(MATERIALS[material], *pair(codes), (slab_m, slab_m))


def _planks(codes: str) -> Coat:
    return Coat(GRAINS["planks"], *pair(codes), (7.0, 7.0))


def _wall(body: Colours, cap: Colours, height: float = 1.25) -> tuple[Rail, Rail]:
    """Low enough for a camera to see over."""
    shoulder = height - 0.3
    return (
        Rail(profile=((0, -0.6), (0, shoulder), (1.0, shoulder), (1.0, -0.6)), colours=body),
        Rail(profile=((-0.06, shoulder), (0.1, height), (0.9, height), (1.06, shoulder)), colours=cap),
    )


def _plain(theme: Theme) -> Dressing:
    paving, air = theme.paving, theme.air
    if air.starlit:  # karts would be dark on a floodlit floor
        theme = replace(theme, air=replace(air, lighting=replace(air.lighting, sky=_FLOODLIGHT)))
    stone = paving.masonry, mixed(paving.masonry, _WHITE, 0.15)
    return Dressing(
        theme=replace(theme, rails=_wall(stone, paving.kerb)),
        ground=lap_coat(paving),
        tops=lap_coat(paving)._replace(colour=mixed(paving.road, _WHITE, 0.5)),
        decks=_planks("#f0dcbc #b8946c"),
        sides=stone,
        coping=mixed(paving.masonry, _WHITE, 0.6),
        edge=paving.kerb,
        concourse=paving.verge[0],
        terraces=theme.flags,
    )


def _town_square(plain: Dressing) -> Dressing:
    return replace(
        plain,
        theme=replace(plain.theme, rails=_wall(colours("#fff6e4 #f0dfc4"), colours("#1fa9c8"))),
        ground=_coat("setts", "#f6e8d6 #fbf2e6", 3.2),
        tops=_coat("flagstones", "#f6eee0 #ffffff", 2.0),
        decks=_coat("herringbone", "#ecd2bc #ffffff", 1.0),
        hollows=rgb("#eef0fa"),
        sides=colours("#f2b48a #eaa87c #f6c098"),
        coping=rgb("#fff6e4"),
        edge=pair("#e8503c #ffffff"),
        facing="shop_facing",
        pillar="bell_tower",
        concourse=rgb("#e3cfae"),
        crowded=0.2,
        frontage=("town_house", "shop", "town_house", "town_house", "round_tree", "town_house", "shop"),
        frontage_tints=FACADES,
    )


def _sandcastle(plain: Dressing) -> Dressing:
    """Always on the forest's shore, which the theme itself shows only after the day."""
    theme, sand = plain.theme, colours("#f6d494 #f0ca88 #f8daa0")
    if not theme.air.lamplit:
        shore, toys = THEMES["jungle"]["dusk"], colours("#f0483a #2f7de0 #ffb020")
        sunbathers = (
            Scatter(prop="parasol", tries_per_km=160, away_m=(3, 14), size=(1.4, 1.8), tints=toys, cover=1),
            Scatter(prop="sailboat", tries_per_km=60, away_m=(30, 170), tints=toys, cover=1, habit="afloat"),
        )
        land = replace(shore.land, water=THEMES["harbour"]["day"].land.water)
        theme = replace(
            shore, air=THEMES["harbour"]["day"].air, land=land, scatter=shore.scatter + sunbathers
        )
    return replace(
        plain,
        theme=replace(theme, rails=_wall(sand, colours("#fbe4b4"), 1.0), post=sand[0]),
        ground=_coat("ripples", "#faecc8 #ffffff", 1.3),
        tops=_coat("flagstones", "#fff4dc #e8c890", 2.2),
        decks=_planks("#f0dcbc #b8946c"),
        hollows=rgb("#e8dccc"),
        sides=sand,
        course_m=0.8,
        coping=rgb("#dfae6c"),
        battlements=True,
        edge=pair("#b8743c #fff6e4"),
        facing="sand_facing",
        pillar="sand_tower",
        star_points=5,
        concourse=rgb("#fbe4b8"),
        crowded=0.16,
        frontage=(
            "coconut_palm",
            "bucket_and_spade",
            "coconut_palm",
            "coconut_palm",
            "beach_ball",
            "coconut_palm",
            "fan_palm",
        ),
        frontage_tints=colours("#3cc85a #2cbc80 #5cd443"),
        shore_m=(16.0, 60.0),
    )


def _factory_yard(plain: Dressing) -> Dressing:
    wall = _wall(colours("#7488c4 #6c80bc"), colours("#ffc233 #2c2c48"))
    inland = replace(plain.theme.land, coast_m=None)  # from above, a sea of paint would drown the floor's
    return replace(
        plain,
        theme=replace(plain.theme, rails=wall, land=inland),
        ground=_coat("flagstones", "#f6f0e0 #d8d0c8", 1.5),
        tops=_coat("tread_plate", "#e2e4ea #ffffff", 3.0),
        decks=_coat("tread_plate", "#d4dcec #ffffff", 2.6),
        sides=colours("#d8603c #c85434 #e06c44"),
        course_m=0.7,
        coping=rgb("#3d4a8c"),
        edge=pair("#2c2c48 #ffffff"),
        facing="works_facing",
        pillar="clock_tower",
        star_points=12,
        concourse=rgb("#9ca4bc"),
        crowded=0.2,
        frontage=("sawtooth_shed", "silos", "paint_mill", "smokestack", "sawtooth_shed", "storage_tank"),
        frontage_tints=colours("#f0703f #2fc0c4 #ffc53d #fff0d8 #3f7cf5"),
    )


def _circus(plain: Dressing) -> Dressing:
    return replace(
        plain,
        theme=replace(plain.theme, rails=_wall(colours("#fff3dc #e8323c"), colours("#e8323c"))),
        ground=_coat("ripples", "#fcecd0 #fff6e4", 1.4),
        tops=_planks("#f6e4c8 #b8946c"),
        decks=_planks("#fff0dc #c8a47c"),
        hollows=_WHITE,
        sides=colours("#e8323c #fff3dc"),
        course_m=12.0,
        coping=rgb("#ffbe2e"),
        edge=pair("#2c2a6e #fff3dc"),
        facing="circus_facing",
        pillar="king_pole",
        star_points=5,
        concourse=rgb("#4a3490"),
        terraces=colours("#e8323c #2f62e0"),
        crowded=1.0,
        frontage=("far_tent", "helter_skelter", "far_tent", "chair_ride", "far_tent"),
        frontage_tints=colours("#e8323c #2f62e0 #8a44d8 #ff9a1e"),
    )


_OWN: dict[ThemeName, Callable[[Dressing], Dressing]] = {
    "harbour": _town_square,
    "jungle": _sandcastle,
    "works": _factory_yard,
    "fair": _circus,
}
