"""A fairground on a common: a wooden roller coaster by day, and bulbs and neon once the sun is down."""

from dataclasses import replace

from racer.view.colours import rgb
from racer.view.world.themes.kit import LEAVES, colours, daylight, pair, plank, twilight
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Theme, Trestle

_STRIPES = colours("#e8323c #e8323c #2f62e0 #8a44d8 #14b0b0 #ff9a1e")
_NEONS = colours("#ff6ad0 #5cf0ff #ffb43c #c08cff")
_TREES = colours("#3cb560 #2fa58c #62c454")


def _attraction(prop: str, tries_per_km: int, away_m: tuple[float, float]) -> Scatter:
    """Something that faces the road, anywhere round the lap."""
    return Scatter(
        prop=prop, tries_per_km=tries_per_km, away_m=away_m, tints=_STRIPES, cover=1, habit="building"
    )


_SIDESHOWS_AND_PLANTING = (
    _attraction("shooting_stall", 70, (6, 8)),
    _attraction("prize_stall", 70, (6, 8)),
    _attraction("ice_cream_kiosk", 36, (4.5, 8)),
    _attraction("bell_tent", 190, (7, 26)),
    _attraction("high_striker", 24, (3, 6)),
    _attraction("wagon", 40, (8, 30)),
    _attraction("far_tent", 150, (26, 130)),
    Scatter(prop="balloon_bunch", tries_per_km=130, away_m=(3, 9), size=(0.8, 1.2), cover=0.9),
    Scatter(prop="fairy_tree", tries_per_km=210, away_m=(16, 50), size=(0.9, 1.5), tints=_TREES, cover=0.7),
    Scatter(prop="cypress", tries_per_km=260, away_m=(45, 170), size=(1.2, 1.9), tints=_TREES),
    Scatter(prop="circus_drum", tries_per_km=70, away_m=(2, 7), size=(0.8, 1), tints=_STRIPES, cover=0.8),
    Scatter(prop="bush", tries_per_km=200, away_m=(3, 12), size=(0.8, 1.2), tints=_TREES, clump_m=20),
    Scatter(prop="pinwheel", tries_per_km=420, away_m=(1.5, 5), size=(1, 1.1), tints=_NEONS, clump_m=14),
    Scatter(prop="tuft", tries_per_km=400, away_m=(1, 9), size=(1, 1.6), tints=LEAVES, clump_m=11),
)

DUSK = Theme(
    air=twilight(
        "#ff96a0",
        "#a050c0",
        "#241468",
        "#4c3488",
        cloud="#ffb0b0 #6a44a0",
        sun=(0.9, 0.56, 0.34),
        sky=(0.42, 0.44, 0.68),
    ),
    land=Land(
        ground=pair("#3fa884 #b89488"),
        rock=pair("#b89ac8 #a084b8"),
        beach=rgb("#f0dca8"),
        water=pair("#58b0e0 #3048b0"),
        hill_height_m=12,
        hill_size_m=150,
        hill_foot_m=(45, 150),
        skyline="rolling",
    ),
    paving=Paving(
        material="harlequin",
        road=rgb("#fcf0e4"),
        slab_m=(2.2, 3.2),
        line=rgb("#ffffff"),
        kerb=pair("#ffa51e #fff3dc"),
        verge=pair("#9a62c8 #8c56bc"),
        rough=rgb("#d8b070"),
        dust=rgb("#e6c88c"),
        shortcut=rgb("#fcf0e4"),
        masonry=rgb("#7a5cb4"),
        mud=pair("#a86428 #ffd898"),
    ),
    rails=(
        Rail(profile=((0, -0.1), (0, 0.8), (0.3, 0.8), (0.3, -0.1)), colours=colours("#4468f0 #dcecff")),
        plank(0.8, 1.0, "#ffbe2e"),
    ),
    post=rgb("#ffbe2e"),
    flags=colours("#ffc83c #ff5a6a #5cdcff #fff0c8"),
    lamps=True,
    lamp="globe_lamp",
    gateway="candy_gateway",
    bunting=False,
    overhead=(
        Overhead(prop="bulb_arch", tints=_NEONS),
        Overhead(prop="bulb_arch", tints=_NEONS[::-1]),
        Overhead(prop="star_gate", tints=colours("#3c3890 #8a2c78")),
    ),
    overhead_every_m=38,
    sight=0.85,
    scatter=(
        _attraction("star_wheel", 6, (45, 120)),
        _attraction("coaster", 9, (35, 110)),
        _attraction("rocket_tower", 9, (25, 110)),
        _attraction("helter_skelter", 18, (9, 45)),
        _attraction("chair_ride", 16, (11, 35)),
        *_SIDESHOWS_AND_PLANTING,
    ),
    landmarks=("big_top", "carousel", "ferris_wheel"),
)

DAY = replace(
    DUSK,
    air=daylight("#e4f0f8", "#7cc4fb", "#2f6cf0", "#6c9cc8"),
    land=replace(
        DUSK.land,
        ground=pair("#4cb850 #8cd058"),
        rock=pair("#d8b888 #c4a070"),
        water=pair("#5cd8e8 #2c78d8"),
    ),
    paving=replace(
        DUSK.paving,
        material="coaster_track",
        road=rgb("#ecdec6"),
        slab_m=(17.0, 7.0),
        kerb=pair("#e8323c #fff3dc"),
        verge=pair("#b8804c #a87040"),
        shortcut=rgb("#ecdec6"),
        masonry=rgb("#b8804c"),
    ),
    rails=(plank(-0.1, 0.3, "#fff8ec"), plank(0.72, 1.05, "#e8323c")),
    post=rgb("#fff8ec"),
    overhead=(Overhead(prop="star_gate", tints=colours("#2f62e0 #e8323c")),),
    overhead_every_m=72,
    sight=1.0,
    trestle=Trestle(
        timber=rgb("#fff8ec"),
        girder=rgb("#e8323c"),
        hoop=Overhead(prop="coaster_hoop", tints=colours("#e8323c")),
    ),
    scatter=(
        Scatter(prop="tethered_balloon", tries_per_km=26, away_m=(14, 110), tints=_STRIPES, cover=1),
        Scatter(prop="kite", tries_per_km=34, away_m=(8, 60), size=(0.7, 1.25), tints=_STRIPES, cover=1),
        # The tall rides stand back, or they would hide the trestles.
        _attraction("star_wheel", 5, (60, 120)),
        _attraction("rocket_tower", 5, (45, 110)),
        _attraction("helter_skelter", 9, (35, 80)),
        _attraction("chair_ride", 12, (18, 50)),
        *_SIDESHOWS_AND_PLANTING,
    ),
)
