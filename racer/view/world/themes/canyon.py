"""A desert: terracotta mesas by day, and saffron dunes under a crimson sky at dusk."""

from dataclasses import replace

from racer.view.colours import rgb
from racer.view.world.themes.kit import (
    colours,
    daylight,
    pair,
    plank,
    twilight,
)
from racer.view.world.themes.theme import Land, Overhead, Paving, Scatter, Theme

_CACTI = colours("#4fb562 #3fa56e #77c25a")
_AGAVES = colours("#6cd0b0 #8cd488 #58b8b0")
_SANDSTONE = colours("#e58650 #d1673f #f2ae72")

DAY = Theme(
    air=daylight("#fde4cc", "#86d0f5", "#2f8fe0", "#cf7a68"),
    land=Land(
        ground=pair("#f2b468 #eca257"),
        rock=pair("#cf5a38 #ec8c50"),
        beach=rgb("#9cc65a"),
        water=pair("#4fdcc4 #17a5b8"),
        hill_height_m=50,
        hill_size_m=80,
        hill_foot_m=(8, 46),
        terrace_m=13,
        skyline="mesas",
    ),
    paving=Paving(
        material="tarmac",
        road=rgb("#c6c5cc"),
        slab_m=(13.0, 16.0),
        line=rgb("#ffffff"),
        centre_line=rgb("#fff6dc"),
        kerb=pair("#14a9b5 #ffffff"),
        verge=pair("#f0ae62 #e9a459"),
        rough=rgb("#d98c4a"),
        dust=rgb("#f5b070"),
        shortcut=rgb("#ecd0a6"),
        masonry=rgb("#dc8454"),
        mud=pair("#a85434 #f0c098"),
        shallows=pair("#8cd0c0 #fff8e0"),
    ),
    rails=(plank(0.22, 0.5, "#a9683c #b87645"), plank(0.7, 1.0, "#fff1dc #e8503a")),
    post=rgb("#96582f"),
    flags=colours("#14a9b5 #ffffff #e8503a #ffc233"),
    gateway="timber_gateway",
    overhead=(
        Overhead(prop="rock_span"),
        Overhead(prop="mine_trestle", tints=colours("#14a9b5 #e8503a")),
    ),
    overhead_every_m=56,
    scatter=(
        Scatter(prop="butte", tries_per_km=22, away_m=(70, 220), size=(0.8, 1.7), cover=1),
        Scatter(
            prop="adobe",
            tries_per_km=70,
            away_m=(7, 20),
            tints=colours("#fff0d8 #ffd2a0 #ffb99a"),
            clump_m=120,
            cover=0.3,
            habit="building",
        ),
        Scatter(prop="rock_tower", tries_per_km=130, away_m=(8, 70), size=(0.6, 1.7), clump_m=50),
        Scatter(prop="cactus", tries_per_km=330, away_m=(2.5, 45), size=(0.7, 1.5), tints=_CACTI, clump_m=35),
        Scatter(
            prop="boulder", tries_per_km=200, away_m=(4, 40), size=(1.2, 3), tints=_SANDSTONE, clump_m=50
        ),
        Scatter(prop="boulder", tries_per_km=380, away_m=(1.5, 12), size=(0.3, 0.9), tints=_SANDSTONE),
        Scatter(
            prop="organ_pipes", tries_per_km=340, away_m=(3, 16), size=(0.8, 1.25), tints=_CACTI, cover=0.9
        ),
        Scatter(
            prop="shrubbery",
            tries_per_km=200,
            away_m=(4, 14),
            size=(0.7, 1.1),
            tints=colours("#a5c05a #7fb56e #d8c860"),
            cover=0.7,
            clump_m=35,
        ),
        Scatter(
            prop="agave",
            tries_per_km=420,
            away_m=(2.6, 6),
            size=(0.8, 1.05),
            tints=_AGAVES,
            cover=0.8,
            clump_m=20,
        ),
        Scatter(prop="bush", tries_per_km=200, away_m=(2, 20), tints=colours("#a5c05a #7fb56e"), clump_m=20),
        Scatter(prop="barrel_cactus", tries_per_km=300, away_m=(1, 9), clump_m=14),
        Scatter(
            prop="tuft", tries_per_km=900, away_m=(1, 9), size=(1, 1.8), tints=colours("#c8cf5a #fbe08a")
        ),
    ),
    landmarks=("windpump", "arch", "balloon"),
)

DUSK = replace(
    DAY,
    air=twilight(
        "#ffcf7a",
        "#ff8560",
        "#a02c6c",
        "#b0587a",
        cloud="#ffe6a8 #e0607a",
        sun=(1.15, 0.82, 0.36),
        sky=(0.56, 0.5, 0.62),
    ),
    land=replace(
        DAY.land,
        ground=pair("#fbcf6a #f5bf58"),
        rock=pair("#eda84e #f5bb5c"),
        hill_height_m=44,
        hill_size_m=62,
        hill_foot_m=(4, 60),
        terrace_m=0,
    ),
    paving=replace(
        DAY.paving,
        material="ripples",
        road=rgb("#f6e8d2"),
        slab_m=(1.8, 2.0),
        centre_line=None,
        kerb=pair("#7a3fb8 #ffffff"),
        verge=pair("#f8c862 #f2be58"),
        rough=rgb("#eeb04e"),
        dust=rgb("#ffdc8c"),
        masonry=rgb("#e8a868"),
    ),
    rails=(plank(0.22, 0.5, "#fff1dc"), plank(0.7, 1.0, "#7a3fb8 #9a5ad0")),
    flags=colours("#ffc233 #14c0c0 #ffffff #c05ae0"),
    lamps=True,
    gateway="temple_gateway",
    overhead=(
        Overhead(prop="silk_awning", tints=colours("#9a5ad0 #14c0c0")),
        Overhead(prop="leaning_palms", tints=_CACTI),
        Overhead(prop="silk_awning", tints=colours("#e8503a #9a5ad0")),
    ),
    overhead_every_m=48,
    scatter=(
        Scatter(prop="butte", tries_per_km=12, away_m=(120, 230), size=(0.9, 1.8), cover=1),
        Scatter(
            prop="adobe",
            tries_per_km=110,
            away_m=(7, 24),
            tints=colours("#ffffff #ffe2b8 #e0c4f5"),
            clump_m=120,
            cover=0.35,
            habit="building",
        ),
        Scatter(prop="palm", tries_per_km=380, away_m=(5, 34), size=(0.9, 1.7), clump_m=55, cover=0.4),
        Scatter(prop="parasol", tries_per_km=70, away_m=(3, 9), tints=colours("#7a3fb8 #14a9b5"), clump_m=55),
        Scatter(prop="rock_tower", tries_per_km=70, away_m=(22, 90), size=(0.5, 1.2), clump_m=40, cover=0.45),
        Scatter(prop="cactus", tries_per_km=130, away_m=(18, 80), size=(1.5, 2.4), tints=_CACTI, clump_m=30),
        Scatter(prop="cactus", tries_per_km=110, away_m=(3, 50), tints=_CACTI, clump_m=35),
        Scatter(
            prop="boulder", tries_per_km=170, away_m=(2, 30), size=(0.4, 2), tints=_SANDSTONE, clump_m=30
        ),
        Scatter(prop="palm", tries_per_km=240, away_m=(5.5, 14), size=(1, 1.6), cover=0.9),
        Scatter(
            prop="organ_pipes", tries_per_km=200, away_m=(3, 14), size=(0.8, 1.25), tints=_CACTI, cover=0.8
        ),
        Scatter(
            prop="agave",
            tries_per_km=420,
            away_m=(2.6, 6),
            size=(0.8, 1.05),
            tints=_AGAVES,
            cover=0.8,
            clump_m=20,
        ),
        Scatter(prop="bush", tries_per_km=190, away_m=(2, 18), tints=_CACTI, clump_m=55, cover=0.4),
        Scatter(
            prop="tuft", tries_per_km=700, away_m=(1, 9), size=(1, 1.9), tints=colours("#a5c05a #fff0b0")
        ),
    ),
    landmarks=("camel", "arch", "windpump", "balloon"),
)
