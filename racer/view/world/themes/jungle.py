"""Rain forest over old ruins: steaming by day. At dusk it is the forest's shore, a lagoon of flamingos."""

from dataclasses import replace

from racer.view.colours import rgb
from racer.view.world.themes.kit import colours, daylight, pair, twilight
from racer.view.world.themes.theme import Air, Land, Overhead, Paving, Rail, Scatter, Theme

_FRESH = colours("#7fdc3c #a8e040 #52cc48")
_GLOSSY = colours("#3cc85a #5cd443 #2cbc80 #88dc40")
_DEEP = colours("#239a58 #35b04a #1c9478 #5cbc3c")
_UNDERGROWTH = _GLOSSY * 2 + colours("#c8e04a #d8486c")
_PETALS = colours("#ff4a3c #ff8a1e #ff6fb0 #c070ff")
_PLUMAGE = colours("#ffffff #ffffff #ffe0d0 #ffd8f0")
_HUTS = colours("#2fd0b8 #fff4dc #ff9a5c")
_MIST = 0.003


def _misty(air: Air) -> Air:
    """The light that comes up from the ground is green too."""
    return replace(air, lighting=replace(air.lighting, fog_density=_MIST, ground=(0.5, 0.56, 0.42)))


DAY = Theme(
    air=_misty(daylight("#cdeedc", "#b4ecdc", "#46b4dc", "#2f9484")),
    land=Land(
        ground=pair("#23804c #2f9448"),
        rock=pair("#2a8450 #4c9c4c"),
        beach=rgb("#8f9a58"),
        water=pair("#5fe0c8 #14a0a0"),
        hill_height_m=30,
        hill_size_m=120,
        hill_foot_m=(12, 110),
        skyline="rolling",
    ),
    paving=Paving(
        material="crazy_paving",
        road=rgb("#e4dcc4"),
        slab_m=(1.9, 1.9),
        line=rgb("#fff4dc"),
        kerb=pair("#d4623c #ffe9b8"),
        verge=pair("#5cae44 #54a542"),
        rough=rgb("#8a6440"),
        dust=rgb("#8cc45c"),
        shortcut=rgb("#ecd2a4"),
        masonry=rgb("#d8b884"),
        mud=pair("#70502c #b8c080"),
        shallows=pair("#6cc4ac #f0fff0"),
    ),
    rails=(
        Rail(profile=((0, 0), (0.04, 0.6)), colours=colours("#e0b880 #c89c68 #d4b484")),
        Rail(
            profile=((-0.04, 0.56), (0.25, 0.88), (0.55, 0)),
            colours=colours("#7cc444 #68b440 #7cc444 #e8c890 #8ccc48"),
        ),
    ),
    post=rgb("#e07848"),
    flags=colours("#ff7a2e #ffc233 #2fd0b8"),
    lamps=True,
    lamp="torch",
    gateway="temple_gateway",
    bunting=False,
    overhead=(
        Overhead(prop="vine_bough", tints=_GLOSSY),
        Overhead(prop="leaning_palms", tints=_FRESH),
        Overhead(prop="vine_bough", tints=_DEEP),
        Overhead(prop="ruined_arch", tints=_GLOSSY),
        Overhead(prop="leaning_palms", tints=_GLOSSY),
    ),
    overhead_every_m=36,
    sight=0.8,
    # The plants at the barrier keep under 7.5 m and the undergrowth under 2.6 m, or they are drawn from afar.
    scatter=(
        Scatter(prop="monkey_idol", tries_per_km=11, away_m=(4.4, 6), habit="building", cover=0.9),
        Scatter(prop="frog_idol", tries_per_km=14, away_m=(4.4, 6), habit="building", cover=0.9),
        Scatter(prop="broken_pillar", tries_per_km=40, away_m=(3.5, 6), clump_m=90, cover=0.35),
        Scatter(prop="giant_flower", tries_per_km=80, away_m=(3.2, 5), size=(1, 1.4), tints=_PETALS, cover=1),
        Scatter(prop="bamboo", tries_per_km=420, away_m=(4, 10), tints=_FRESH, clump_m=110, cover=0.25),
        Scatter(
            prop="buttress_tree", tries_per_km=100, away_m=(11, 20), size=(0.9, 1.3), tints=_DEEP, cover=1
        ),
        Scatter(prop="banana", tries_per_km=150, away_m=(4.2, 8), size=(0.9, 1.1), tints=_FRESH, clump_m=45),
        Scatter(
            prop="tree_fern", tries_per_km=130, away_m=(3.8, 8), size=(0.7, 0.87), tints=_FRESH, clump_m=70
        ),
        Scatter(
            prop="fan_palm", tries_per_km=170, away_m=(3.4, 7), size=(0.8, 1.0), tints=_GLOSSY, clump_m=35
        ),
        Scatter(
            prop="thicket", tries_per_km=1000, away_m=(3.4, 5.5), size=(0.8, 1.0), tints=_GLOSSY, cover=1
        ),
        Scatter(prop="grove", tries_per_km=320, away_m=(10, 36), size=(0.8, 1.6), tints=_DEEP, cover=1),
        # On banks too steep for the rest.
        Scatter(
            prop="elephant_ears",
            tries_per_km=2600,
            away_m=(6, 26),
            size=(0.85, 0.97),
            tints=_UNDERGROWTH,
            cover=1,
            habit="outcrop",
        ),
        Scatter(
            prop="far_grove", tries_per_km=240, away_m=(42, 110), size=(0.95, 1.25), tints=_DEEP, cover=1
        ),
        Scatter(
            prop="elephant_ears",
            tries_per_km=560,
            away_m=(2.6, 4.8),
            size=(0.85, 0.98),
            tints=_UNDERGROWTH,
            cover=1,
        ),
        Scatter(prop="fern", tries_per_km=200, away_m=(2.5, 3), size=(0.95, 1.08), tints=_FRESH, cover=0.8),
        Scatter(
            prop="flame_flower",
            tries_per_km=200,
            away_m=(1.9, 2.6),
            size=(0.75, 0.9),
            tints=_PETALS[:2],
            clump_m=16,
        ),
        Scatter(prop="lily_pads", tries_per_km=900, away_m=(4, 28), size=(2, 2.9), habit="afloat", cover=1),
    ),
    landmarks=("temple", "giant_tree"),
)

_SUNSET = twilight(
    "#ffe49c",
    "#ffa068",
    "#9458d8",
    "#8c64b4",
    cloud="#fff0b8 #f0789c",
    sun=(1.0, 0.66, 0.32),
    sky=(0.74, 0.72, 0.8),
)

DUSK = replace(
    DAY,
    # The sun is low enough for a chase camera to see, and the water throws its light back up.
    air=replace(
        _SUNSET, lighting=replace(_SUNSET.lighting, sun_direction=(-0.96, 0.2, 0.2), ground=(0.8, 0.62, 0.56))
    ),
    land=replace(
        DAY.land,
        ground=pair("#fbe4b8 #78c468"),
        rock=pair("#f4d8ac #ecc89c"),
        beach=rgb("#fff0d0"),
        water=pair("#70e8dc #38b8d4"),
        hill_height_m=9,
        coast_m=(-3, 64),
    ),
    paving=replace(
        DAY.paving,
        material="setts",
        road=rgb("#fff6ea"),
        slab_m=(7.0, 8.0),
        line=rgb("#ffffff"),
        kerb=pair("#14b0b8 #ffffff"),
        verge=pair("#f8dca8 #f4d6a0"),
        dust=rgb("#fbe4b8"),
        shortcut=rgb("#e8c090"),
        boardwalk=True,
        masonry=rgb("#c89c74"),
        shallows=pair("#68d8d8 #fff8e8"),
    ),
    rails=(Rail(profile=((0.08, 0.56), (0, 0.9), (0.2, 0.56)), colours=colours("#ff7a3c #ff7a3c #ffffff")),),
    post=rgb("#c89060"),
    overhead=(Overhead(prop="leaning_palms", tints=_FRESH),),
    overhead_every_m=116,
    sight=1.0,
    fireflies_per_km=100,
    scatter=(
        Scatter(prop="frog_idol", tries_per_km=12, away_m=(4.4, 6), habit="building", cover=0.9),
        Scatter(prop="stilt_hut", tries_per_km=40, away_m=(24, 90), tints=_HUTS, habit="afloat", cover=0.7),
        Scatter(prop="flamingos", tries_per_km=80, away_m=(6, 12), size=(1.3, 1.6), habit="afloat", cover=1),
        # The rest keep under 7.5 m, or they are drawn from afar.
        Scatter(
            prop="flamingos",
            tries_per_km=180,
            away_m=(4, 20),
            size=(0.85, 0.97),
            tints=_PLUMAGE,
            habit="afloat",
            clump_m=40,
            cover=0.8,
        ),
        Scatter(prop="flamingos", tries_per_km=60, away_m=(3.5, 7), size=(0.7, 0.9), tints=_PLUMAGE),
        Scatter(prop="coconut_palm", tries_per_km=380, away_m=(6, 24), tints=_GLOSSY, cover=1),
        Scatter(prop="giant_flower", tries_per_km=24, away_m=(3.2, 6), tints=_PETALS, cover=1),
        Scatter(prop="banana", tries_per_km=50, away_m=(4.2, 12), size=(0.8, 1.0), tints=_FRESH, clump_m=45),
        Scatter(prop="fan_palm", tries_per_km=80, away_m=(3.4, 10), size=(0.7, 1.0), tints=_GLOSSY),
        Scatter(prop="lily_pads", tries_per_km=160, away_m=(3, 14), size=(1.4, 2.2), habit="afloat"),
        Scatter(prop="flowering_shrub", tries_per_km=220, away_m=(2.6, 9), size=(0.7, 1), tints=_PETALS),
        Scatter(prop="fern", tries_per_km=130, away_m=(2.5, 7), size=(0.8, 1.08), tints=_FRESH, clump_m=20),
        Scatter(
            prop="flame_flower", tries_per_km=70, away_m=(1.9, 4), size=(0.7, 0.9), tints=_PETALS, clump_m=16
        ),
    ),
    landmarks=("great_flamingo", "temple"),
)
