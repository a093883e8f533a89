"""An island town: marigold and turquoise by day, and lit by lanterns in the blue hour."""

from dataclasses import replace

from racer.view.colours import rgb
from racer.view.world.themes.kit import (
    BLOOMS,
    FACADES,
    LEAVES,
    PINES,
    colours,
    daylight,
    pair,
    plank,
    twilight,
)
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Theme

_HULLS = colours("#f0483a #2f7de0 #ffffff #ffb020")
_BLOSSOM = colours("#ffb020 #c890ff #ff8a70 #ffffff")

DAY = Theme(
    air=daylight("#d4f1fa", "#7fd0fb", "#2a86ee", "#4f9fb4"),
    land=Land(
        ground=pair("#74c943 #8fd84c"),
        rock=pair("#ecd2a4 #d9b48a"),
        beach=rgb("#fbe6ae"),
        water=pair("#46e0d4 #1490dc"),
        hill_height_m=26,
        hill_size_m=95,
        hill_foot_m=(10, 70),
        coast_m=(1, 75),
        skyline="rolling",
    ),
    paving=Paving(
        material="herringbone",
        road=rgb("#ecd2bc"),
        slab_m=(0.9, 1.1),
        line=rgb("#ffffff"),
        kerb=pair("#f5503c #ffffff"),
        verge=pair("#7fd046 #72c440"),
        rough=rgb("#e6c480"),
        dust=rgb("#c4e88a"),
        shortcut=rgb("#dba468"),
        boardwalk=True,
        masonry=rgb("#e3cfae"),
    ),
    rails=(
        Rail(
            profile=((0, -0.1), (0.04, 0.42), (0.46, 0.42), (0.5, -0.1)), colours=colours("#fff6e4 #f5e8d0")
        ),
        plank(0.76, 1.0, "#1fa9c8"),
    ),
    post=rgb("#ffffff"),
    flags=colours("#ffb020 #f5503c #1fa9c8 #ffffff"),
    lamps=True,
    overhead=(
        Overhead(prop="blossom_arch", tints=_BLOSSOM),
        Overhead(prop="bridge_house", tints=FACADES),
        Overhead(prop="blossom_arch", tints=_BLOSSOM[::-1]),
    ),
    overhead_every_m=46,
    scatter=(
        Scatter(prop="shop", tries_per_km=50, away_m=(8, 11), tints=FACADES, clump_m=110, habit="building"),
        Scatter(
            prop="town_house", tries_per_km=170, away_m=(7, 14), tints=FACADES, clump_m=110, habit="building"
        ),
        Scatter(
            prop="town_house", tries_per_km=70, away_m=(20, 60), tints=FACADES, clump_m=110, habit="building"
        ),
        Scatter(prop="cottage", tries_per_km=90, away_m=(10, 80), tints=FACADES, habit="building"),
        Scatter(prop="sailboat", tries_per_km=70, away_m=(10, 170), tints=_HULLS, cover=0.8, habit="afloat"),
        Scatter(prop="tugboat", tries_per_km=50, away_m=(7, 50), tints=_HULLS, cover=0.8, habit="afloat"),
        Scatter(prop="buoy", tries_per_km=70, away_m=(4, 40), cover=1, habit="afloat"),
        Scatter(prop="palm", tries_per_km=190, away_m=(5, 13), clump_m=45, cover=0.6),
        Scatter(prop="round_tree", tries_per_km=200, away_m=(5, 25), tints=LEAVES, clump_m=38),
        Scatter(prop="round_tree", tries_per_km=330, away_m=(12, 80), size=(0.8, 1.6), tints=LEAVES),
        Scatter(prop="round_tree", tries_per_km=40, away_m=(5, 30), tints=colours("#ffb52e #ff9ab8")),
        Scatter(prop="cypress", tries_per_km=240, away_m=(3, 60), tints=PINES, clump_m=35, cover=0.35),
        Scatter(prop="parasol", tries_per_km=60, away_m=(3, 8), size=(1, 1.1), tints=_HULLS, clump_m=110),
        Scatter(prop="cargo", tries_per_km=30, away_m=(3, 7), size=(0.8, 1), tints=_HULLS),
        Scatter(prop="copse", tries_per_km=200, away_m=(9, 40), size=(0.8, 1.3), tints=LEAVES, cover=0.8),
        Scatter(
            prop="shrubbery", tries_per_km=420, away_m=(3.8, 8), size=(0.8, 1.2), tints=LEAVES, cover=0.9
        ),
        Scatter(
            prop="flowering_shrub",
            tries_per_km=300,
            away_m=(2.6, 4),
            size=(0.8, 1.05),
            tints=_BLOSSOM,
            cover=0.8,
            clump_m=25,
        ),
        Scatter(prop="bush", tries_per_km=200, away_m=(3, 12), size=(0.8, 1.2), tints=LEAVES, clump_m=20),
        Scatter(prop="flowers", tries_per_km=900, away_m=(1, 7), size=(1, 1.7), tints=BLOOMS, clump_m=14),
        Scatter(prop="tuft", tries_per_km=600, away_m=(1, 9), size=(1, 1.6), tints=LEAVES, clump_m=11),
    ),
    landmarks=("lighthouse", "ferris_wheel", "windmill", "crane", "balloon"),
)

DUSK = replace(
    DAY,
    air=twilight(
        "#f7a878",
        "#7a5fc0",
        "#161c66",
        "#3c3f8e",
        cloud="#f5a08c #4f4a9e",
        sun=(0.86, 0.56, 0.24),
        sky=(0.36, 0.44, 0.7),
    ),
    land=replace(
        DAY.land, ground=pair("#2f9a78 #3fac7c"), rock=pair("#b9a8c0 #9c8cb0"), water=pair("#3fb8d8 #1c48b0")
    ),
    paving=replace(
        DAY.paving,
        material="setts",
        road=rgb("#eee6de"),
        slab_m=(4.2, 5.2),
        kerb=pair("#ffb020 #2b3a8c"),
        verge=pair("#38a47c #319a76"),
        dust=rgb("#7cc4a4"),
        masonry=rgb("#e0c4b0"),
    ),
    rails=(DAY.rails[0], plank(0.76, 1.0, "#ffb020")),
    flags=colours("#ffc233 #ff6a4a #fff0c0 #ff8fb8"),
)
