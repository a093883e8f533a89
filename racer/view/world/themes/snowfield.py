"""Mountains: blue and white by day, and rose pink as the sun goes down."""

from dataclasses import replace

from racer.view.colours import rgb
from racer.view.world.themes.kit import (
    colours,
    daylight,
    pair,
    twilight,
)
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Theme

DAY = Theme(
    air=daylight("#e4f0ff", "#9ccbfb", "#3577e0", "#7c98d4"),
    land=Land(
        ground=pair("#f4f8ff #e2edfd"),
        rock=pair("#9dabd6 #bcc8e8"),
        beach=rgb("#c4ecfa"),
        water=pair("#a4e2fa #1c62b8"),
        hill_height_m=60,
        hill_size_m=115,
        hill_foot_m=(6, 85),
        skyline="peaks",
        frozen=True,
    ),
    paving=Paving(
        material="groomed_snow",
        road=rgb("#ccd8ee"),
        slab_m=(4.5, 14.0),
        line=rgb("#ffffff"),
        kerb=pair("#ee4046 #ffffff"),
        verge=pair("#f4f8ff #e8f0fd"),
        rough=rgb("#f8fbff"),
        dust=rgb("#ffffff"),
        shortcut=rgb("#d2dcee"),
        masonry=rgb("#a3abc8"),
        mud=pair("#988c90 #f0f4ff"),
        shallows=pair("#84b8dc #ffffff"),
    ),
    rails=(
        Rail(
            profile=((0, -0.1), (0, 0.75), (0.25, 1.0), (0.5, 0.75), (0.5, -0.1)),
            colours=colours("#ee4046 #ee4046 #ffffff #2f7de0 #2f7de0 #ffffff"),
        ),
    ),
    post=rgb("#ffc233"),
    flags=colours("#ee4046 #2f7de0 #ffc233"),
    lamps=True,
    gateway="timber_gateway",
    overhead=(
        Overhead(prop="ice_arch"),
        Overhead(prop="cable_cars", tints=colours("#ee4046 #ffc233")),
        Overhead(prop="fir_garland", tints=colours("#ee4046")),
    ),
    overhead_every_m=44,
    scatter=(
        Scatter(
            prop="chalet",
            tries_per_km=90,
            away_m=(8, 35),
            tints=colours("#d9483c #c98c52 #f0b040 #3f9fb0"),
            clump_m=120,
            cover=0.35,
            habit="building",
        ),
        Scatter(prop="snowy_pine", tries_per_km=600, away_m=(5, 70), size=(0.7, 1.8)),
        Scatter(prop="snowy_pine", tries_per_km=220, away_m=(60, 170), size=(1.4, 2.3)),
        Scatter(prop="snowman", tries_per_km=26, away_m=(3, 8), cover=1, habit="building"),
        Scatter(prop="snowy_stand", tries_per_km=300, away_m=(7, 30), size=(0.9, 1.4), cover=0.9),
        Scatter(
            prop="snowy_stand", tries_per_km=260, away_m=(3.4, 7), size=(0.36, 0.52), cover=0.8, clump_m=30
        ),
        Scatter(prop="boulder", tries_per_km=130, away_m=(2, 30), size=(0.5, 2.2), tints=colours("#aab6dc")),
        Scatter(prop="bush", tries_per_km=330, away_m=(2, 14), tints=colours("#ffffff"), clump_m=20),
    ),
    landmarks=("snow_giant", "ice_castle", "balloon"),
)

DUSK = replace(
    DAY,
    air=twilight(
        "#ffc8a8",
        "#d088c8",
        "#1f3494",
        "#7a58b4",
        cloud="#ffd0c0 #b868b4",
        sun=(1.25, 0.72, 0.36),
        sky=(0.42, 0.47, 0.72),
    ),
    land=replace(DAY.land, rock=pair("#8c80c0 #b4a8dc"), hill_height_m=75),
    paving=replace(
        DAY.paving,
        material="flagstones",
        road=rgb("#b4c4d4"),
        slab_m=(2.4, 2.4),
        shortcut=rgb("#c4d4e0"),
        kerb=pair("#ff7a2a #ffffff"),
        masonry=rgb("#b4a4d4"),
    ),
    rails=(replace(DAY.rails[0], colours=colours("#ff7a2a #ff7a2a #ffffff #4a3aa8 #4a3aa8 #ffffff")),),
    post=rgb("#ffffff"),
    flags=colours("#ff8a3a #ffe08a #7fe0f0"),
    scatter=(
        *DAY.scatter,
        Scatter(prop="snowy_pine", tries_per_km=260, away_m=(5, 40), clump_m=28, cover=0.6),
    ),
)
