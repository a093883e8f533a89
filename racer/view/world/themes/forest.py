"""Woods: summer green by day, and an autumn evening full of fireflies."""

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
from racer.view.world.themes.theme import Land, Overhead, Paving, Scatter, Theme

_AUTUMN = colours("#ff9a2e #f2602e #ffc93a #d9403a")
_SPRUCES = colours("#1f8f80 #2a7f86 #38a07c")

DAY = Theme(
    air=daylight("#dff3e4", "#8fd6f5", "#3590e8", "#3f8f8c"),
    land=Land(
        ground=pair("#58b843 #74c846"),
        rock=pair("#b9a48f #d0bda4"),
        beach=rgb("#dcc98e"),
        water=pair("#5fdcc8 #1f94bc"),
        hill_height_m=46,
        hill_size_m=110,
        hill_foot_m=(6, 75),
        skyline="rolling",
    ),
    paving=Paving(
        material="earth",
        road=rgb("#e4d2b4"),
        slab_m=(4.4, 6.5),
        line=rgb("#ffffff"),
        kerb=pair("#f2642e #ffffff"),
        verge=pair("#76c845 #69bd41"),
        rough=rgb("#a97c4c"),
        dust=rgb("#a8d468"),
        shortcut=rgb("#dcc094"),
        masonry=rgb("#cdbfae"),
        mud=pair("#6c5038 #b8b088"),
        shallows=pair("#7cc4b0 #f0fff0"),
    ),
    rails=(plank(0.22, 0.5, "#b57a45 #a86e3d"), plank(0.72, 1.0, "#cf9558 #c1884e")),
    post=rgb("#85512f"),
    flags=colours("#f2642e #ffd23f #ffffff"),
    gateway="timber_gateway",
    overhead=(
        Overhead(prop="meeting_trees", tints=LEAVES),
        Overhead(prop="meeting_trees", tints=LEAVES[::-1]),
        Overhead(prop="rope_bridge", tints=PINES),
    ),
    overhead_every_m=40,
    sight=0.9,
    scatter=(
        Scatter(prop="cottage", tries_per_km=16, away_m=(9, 25), tints=FACADES, habit="building"),
        Scatter(prop="toadstool", tries_per_km=110, away_m=(6, 14), size=(2.6, 5), cover=0.9),
        Scatter(prop="pine", tries_per_km=650, away_m=(5, 70), size=(0.9, 2), tints=PINES, cover=0.6),
        Scatter(prop="pine", tries_per_km=300, away_m=(60, 180), size=(1.6, 2.6), tints=PINES, cover=0.6),
        Scatter(
            prop="round_tree",
            tries_per_km=300,
            away_m=(5, 45),
            size=(0.9, 1.7),
            tints=LEAVES + colours("#ffb52e #f57f2e"),
            clump_m=45,
        ),
        Scatter(prop="copse", tries_per_km=200, away_m=(8, 22), size=(0.9, 1.4), tints=LEAVES, cover=1),
        Scatter(prop="pine_stand", tries_per_km=420, away_m=(8, 45), size=(0.9, 1.4), tints=PINES, cover=1),
        Scatter(prop="shrubbery", tries_per_km=480, away_m=(3.8, 8), size=(0.8, 1.2), tints=LEAVES, cover=1),
        Scatter(prop="fern", tries_per_km=160, away_m=(2.5, 4), size=(0.8, 1.05), tints=LEAVES, clump_m=25),
        Scatter(prop="toadstool", tries_per_km=170, away_m=(2, 10), size=(0.6, 1.6), clump_m=18, cover=0.35),
        Scatter(prop="boulder", tries_per_km=90, away_m=(2, 25), size=(0.5, 1.8), tints=colours("#bdb6b8")),
        Scatter(prop="bush", tries_per_km=200, away_m=(3, 12), size=(0.8, 1.2), tints=LEAVES, clump_m=20),
        Scatter(prop="flowers", tries_per_km=600, away_m=(1, 7), size=(1, 1.6), tints=BLOOMS, clump_m=14),
        Scatter(prop="tuft", tries_per_km=800, away_m=(1, 9), size=(1, 1.8), tints=LEAVES, clump_m=11),
    ),
    landmarks=("great_toadstool", "watermill", "treehouse", "balloon"),
)

DUSK = replace(
    DAY,
    air=twilight(
        "#ffc888",
        "#38909c",
        "#0e2858",
        "#27607c",
        cloud="#ffd9a0 #4f7f9e",
        sun=(1.1, 0.68, 0.26),
        sky=(0.42, 0.48, 0.62),
    ),
    land=replace(
        DAY.land, ground=pair("#8fa83e #d49a36"), rock=pair("#8f8498 #ab9ca4"), water=pair("#48c4c0 #186a9c")
    ),
    paving=replace(
        DAY.paving,
        material="log_ends",
        road=rgb("#f4e2ca"),
        slab_m=(2.1, 2.4),
        kerb=pair("#13908c #fff4dc"),
        verge=pair("#bcb440 #b0a83a"),
        dust=rgb("#e0a850"),
        masonry=rgb("#d9bc9c"),
    ),
    flags=colours("#ffd23f #ff8a3c #fff4c8"),
    lamps=True,
    overhead=(
        Overhead(prop="meeting_trees", tints=_AUTUMN),
        Overhead(prop="meeting_trees", tints=_AUTUMN[::-1]),
        Overhead(prop="rope_bridge", tints=_SPRUCES),
    ),
    fireflies_per_km=700,
    scatter=(
        Scatter(prop="cottage", tries_per_km=24, away_m=(9, 25), tints=FACADES, habit="building"),
        Scatter(
            prop="round_tree",
            tries_per_km=500,
            away_m=(5, 60),
            size=(1, 2),
            tints=_AUTUMN,
            clump_m=45,
            cover=0.6,
        ),
        Scatter(
            prop="round_tree",
            tries_per_km=170,
            away_m=(40, 130),
            size=(1.7, 2.5),
            tints=_AUTUMN,
            clump_m=45,
            cover=0.6,
        ),
        Scatter(prop="pine", tries_per_km=380, away_m=(5, 70), size=(0.9, 2), tints=_SPRUCES),
        Scatter(prop="pine", tries_per_km=300, away_m=(50, 180), size=(1.6, 2.6), tints=_SPRUCES, cover=0.6),
        Scatter(prop="copse", tries_per_km=220, away_m=(8, 22), size=(0.9, 1.4), tints=_AUTUMN, cover=1),
        Scatter(
            prop="pine_stand", tries_per_km=320, away_m=(8, 45), size=(0.9, 1.4), tints=_SPRUCES, cover=1
        ),
        Scatter(
            prop="shrubbery",
            tries_per_km=480,
            away_m=(3.8, 8),
            size=(0.8, 1.2),
            tints=_AUTUMN + _SPRUCES,
            cover=1,
        ),
        Scatter(prop="toadstool", tries_per_km=120, away_m=(2, 10), size=(0.6, 1.6), clump_m=18, cover=0.35),
        Scatter(prop="boulder", tries_per_km=110, away_m=(2, 25), size=(0.5, 1.8), tints=colours("#aba4b8")),
        Scatter(prop="bush", tries_per_km=200, away_m=(3, 12), size=(0.8, 1.2), tints=_AUTUMN, clump_m=20),
        Scatter(
            prop="tuft",
            tries_per_km=700,
            away_m=(1, 9),
            size=(1, 1.9),
            tints=colours("#e8c850 #c8b040"),
            clump_m=11,
        ),
    ),
)
