"""The four themes, as data."""

from racer.track import design
from racer.view.colours import Colour, rgb
from racer.view.renderer import Lighting
from racer.view.world.theme import Air, Land, Pair, Paving, Rail, Scatter, Theme


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple(rgb(code) for code in codes.split())


def _pair(codes: str) -> Pair:
    first, second = _colours(codes)
    return first, second


def _day(fog: str, low_sky: str, zenith: str, far_hills: str) -> Air:
    return Air(
        lighting=Lighting(
            sun_direction=(-0.55, -0.48, 0.68),
            sun=(0.78, 0.66, 0.44),
            sky=(0.48, 0.55, 0.74),
            ground=(0.66, 0.56, 0.50),
            fog=rgb(fog),
            fog_density=0.0013,
        ),
        low_sky=rgb(low_sky),
        zenith=rgb(zenith),
        cloud=_pair("#ffffff #c3d6f5"),
        far_hills=rgb(far_hills),
    )


def _dusk(fog: str, low_sky: str, zenith: str, far_hills: str) -> Air:
    return Air(
        lighting=Lighting(
            sun_direction=(-0.72, -0.52, 0.44),
            sun=(1.10, 0.70, 0.30),
            sky=(0.40, 0.44, 0.68),
            ground=(0.50, 0.40, 0.46),
            fog=rgb(fog),
            fog_density=0.0016,
        ),
        low_sky=rgb(low_sky),
        zenith=rgb(zenith),
        cloud=_pair("#ffdcae #c97fa8"),
        far_hills=rgb(far_hills),
    )


def _plank(bottom: float, top: float, codes: str) -> Rail:
    return Rail(profile=((0, bottom), (0, top), (0.16, top), (0.16, bottom)), colours=_colours(codes))


_LEAVES = _colours("#5cc83e #7fd63c #3fb44c #a5dc3f")
_BLOOMS = _colours("#ffb020 #ff8a1e #ffffff #ff6f9c")
_FACADES = _colours("#ffc53d #ff8f6b #fff3dc #6fd0dc #ffa9bd #8fb8ff")
_HULLS = _colours("#f0483a #2f7de0 #ffffff #ffb020")
_CACTI = _colours("#4fb562 #3fa56e #77c25a")
_SANDSTONE = _colours("#e58650 #d1673f #f2ae72")
_PINES = _colours("#3cb560 #2fa56c #62c454")

HARBOUR = Theme(
    day=_day("#d4f1fa", "#7fd0fb", "#2a86ee", "#4f9fb4"),
    dusk=_dusk("#ffc796", "#f590a0", "#4a4ab0", "#7c5c9e"),
    land=Land(
        ground=_pair("#74c943 #8fd84c"),
        rock=_pair("#ecd2a4 #d9b48a"),
        beach=rgb("#fbe6ae"),
        water=_pair("#46e0d4 #1490dc"),
        hill_height_m=26,
        hill_size_m=95,
        hill_foot_m=(10, 70),
        coast_m=(1, 75),
        skyline="rolling",
    ),
    paving=Paving(
        road=rgb("#e4d9c6"),
        slab_m=(1.7, 1.25),
        line=rgb("#ffffff"),
        kerb=_pair("#f5503c #ffffff"),
        verge=_pair("#7fd046 #72c440"),
        rough=rgb("#e6c480"),
        shortcut=rgb("#dba468"),
        boardwalk=True,
        masonry=rgb("#e3cfae"),
    ),
    rails=(
        Rail(
            profile=((0, -0.1), (0.04, 0.42), (0.46, 0.42), (0.5, -0.1)), colours=_colours("#fff6e4 #f5e8d0")
        ),
        _plank(0.76, 1.0, "#1fa9c8"),
    ),
    post=rgb("#ffffff"),
    flags=_colours("#ffb020 #f5503c #1fa9c8 #ffffff"),
    lamps=True,
    scatter=(
        Scatter(prop="shop", tries_per_km=50, away_m=(8, 11), tints=_FACADES, clump_m=110, habit="building"),
        Scatter(
            prop="town_house", tries_per_km=170, away_m=(7, 14), tints=_FACADES, clump_m=110, habit="building"
        ),
        Scatter(
            prop="town_house", tries_per_km=70, away_m=(20, 60), tints=_FACADES, clump_m=110, habit="building"
        ),
        Scatter(prop="cottage", tries_per_km=90, away_m=(10, 80), tints=_FACADES, habit="building"),
        Scatter(prop="sailboat", tries_per_km=70, away_m=(10, 170), tints=_HULLS, cover=0.8, habit="afloat"),
        Scatter(prop="tugboat", tries_per_km=50, away_m=(7, 50), tints=_HULLS, cover=0.8, habit="afloat"),
        Scatter(prop="buoy", tries_per_km=70, away_m=(4, 40), cover=1, habit="afloat"),
        Scatter(prop="palm", tries_per_km=190, away_m=(5, 13), clump_m=45, cover=0.6),
        Scatter(prop="round_tree", tries_per_km=200, away_m=(5, 25), tints=_LEAVES, clump_m=38),
        Scatter(prop="round_tree", tries_per_km=330, away_m=(12, 80), size=(0.8, 1.6), tints=_LEAVES),
        Scatter(prop="round_tree", tries_per_km=40, away_m=(5, 30), tints=_colours("#ffb52e #ff9ab8")),
        Scatter(prop="cypress", tries_per_km=240, away_m=(3, 60), tints=_PINES, clump_m=35, cover=0.35),
        Scatter(prop="parasol", tries_per_km=60, away_m=(3, 8), size=(1, 1.1), tints=_HULLS, clump_m=110),
        Scatter(prop="cargo", tries_per_km=30, away_m=(3, 7), size=(0.8, 1), tints=_HULLS),
        Scatter(prop="bush", tries_per_km=420, away_m=(3, 12), size=(0.8, 1.2), tints=_LEAVES, clump_m=20),
        Scatter(prop="flowers", tries_per_km=900, away_m=(1, 7), size=(1, 1.7), tints=_BLOOMS, clump_m=14),
        Scatter(prop="tuft", tries_per_km=600, away_m=(1, 9), size=(1, 1.6), tints=_LEAVES, clump_m=11),
    ),
    landmarks=("lighthouse", "ferris_wheel", "windmill", "crane", "balloon"),
)

CANYON = Theme(
    day=_day("#fde4cc", "#86d0f5", "#2f8fe0", "#cf7a68"),
    dusk=_dusk("#ffb57c", "#f07f86", "#46409e", "#8c4a7c"),
    land=Land(
        ground=_pair("#f2b468 #eca257"),
        rock=_pair("#cf5a38 #ec8c50"),
        beach=rgb("#9cc65a"),
        water=_pair("#4fdcc4 #17a5b8"),
        hill_height_m=50,
        hill_size_m=80,
        hill_foot_m=(8, 46),
        terrace_m=13,
        skyline="mesas",
    ),
    paving=Paving(
        road=rgb("#e8dac6"),
        slab_m=(3.2, 4.0),
        line=rgb("#ffffff"),
        kerb=_pair("#14a9b5 #ffffff"),
        verge=_pair("#f0ae62 #e9a459"),
        rough=rgb("#d98c4a"),
        shortcut=rgb("#ecd0a6"),
        masonry=rgb("#dc8454"),
    ),
    rails=(_plank(0.22, 0.5, "#a9683c #b87645"), _plank(0.7, 1.0, "#fff1dc #e8503a")),
    post=rgb("#96582f"),
    flags=_colours("#14a9b5 #ffffff #e8503a #ffc233"),
    scatter=(
        Scatter(prop="butte", tries_per_km=22, away_m=(70, 220), size=(0.8, 1.7), cover=1),
        Scatter(
            prop="adobe",
            tries_per_km=70,
            away_m=(7, 20),
            tints=_colours("#fff0d8 #ffd2a0 #ffb99a"),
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
        Scatter(prop="bush", tries_per_km=200, away_m=(2, 20), tints=_colours("#a5c05a #7fb56e"), clump_m=20),
        Scatter(prop="barrel_cactus", tries_per_km=300, away_m=(1, 9), clump_m=14),
        Scatter(
            prop="tuft", tries_per_km=900, away_m=(1, 9), size=(1, 1.8), tints=_colours("#c8cf5a #fbe08a")
        ),
    ),
    landmarks=("windpump", "arch", "balloon"),
)

FOREST = Theme(
    day=_day("#dff3e4", "#8fd6f5", "#3590e8", "#3f8f8c"),
    dusk=_dusk("#fbc48e", "#e88f9a", "#40489e", "#5c5c8e"),
    land=Land(
        ground=_pair("#58b843 #74c846"),
        rock=_pair("#b9a48f #d0bda4"),
        beach=rgb("#dcc98e"),
        water=_pair("#5fdcc8 #1f94bc"),
        hill_height_m=46,
        hill_size_m=110,
        hill_foot_m=(6, 75),
        skyline="rolling",
    ),
    paving=Paving(
        road=rgb("#e2d8c2"),
        slab_m=(2.4, 2.0),
        line=rgb("#ffffff"),
        kerb=_pair("#f2642e #ffffff"),
        verge=_pair("#76c845 #69bd41"),
        rough=rgb("#a97c4c"),
        shortcut=rgb("#dcc094"),
        masonry=rgb("#cdbfae"),
    ),
    rails=(_plank(0.22, 0.5, "#b57a45 #a86e3d"), _plank(0.72, 1.0, "#cf9558 #c1884e")),
    post=rgb("#85512f"),
    flags=_colours("#f2642e #ffd23f #ffffff"),
    scatter=(
        Scatter(prop="cottage", tries_per_km=16, away_m=(9, 25), tints=_FACADES, habit="building"),
        Scatter(prop="pine", tries_per_km=700, away_m=(5, 70), size=(0.9, 2), tints=_PINES, cover=0.6),
        Scatter(prop="pine", tries_per_km=300, away_m=(60, 180), size=(1.6, 2.6), tints=_PINES, cover=0.6),
        Scatter(
            prop="round_tree",
            tries_per_km=300,
            away_m=(5, 45),
            size=(0.9, 1.7),
            tints=_LEAVES + _colours("#ffb52e #f57f2e"),
            clump_m=45,
        ),
        Scatter(prop="toadstool", tries_per_km=170, away_m=(2, 10), size=(0.6, 1.6), clump_m=18, cover=0.35),
        Scatter(prop="boulder", tries_per_km=90, away_m=(2, 25), size=(0.5, 1.8), tints=_colours("#bdb6b8")),
        Scatter(prop="bush", tries_per_km=420, away_m=(3, 12), size=(0.8, 1.2), tints=_LEAVES, clump_m=20),
        Scatter(prop="flowers", tries_per_km=600, away_m=(1, 7), size=(1, 1.6), tints=_BLOOMS, clump_m=14),
        Scatter(prop="tuft", tries_per_km=800, away_m=(1, 9), size=(1, 1.8), tints=_LEAVES, clump_m=11),
    ),
    landmarks=("windmill", "balloon", "ferris_wheel"),
)

SNOWFIELD = Theme(
    day=_day("#e4f0ff", "#9ccbfb", "#3577e0", "#7c98d4"),
    dusk=_dusk("#fbc9b8", "#d992bc", "#3a429e", "#7468b0"),
    land=Land(
        ground=_pair("#f4f8ff #e2edfd"),
        rock=_pair("#9dabd6 #bcc8e8"),
        beach=rgb("#c4ecfa"),
        water=_pair("#8fe4f5 #3494d8"),
        hill_height_m=60,
        hill_size_m=115,
        hill_foot_m=(6, 85),
        skyline="peaks",
    ),
    paving=Paving(
        road=rgb("#c6cada"),
        slab_m=(2.4, 2.0),
        line=rgb("#ffffff"),
        kerb=_pair("#ee4046 #ffffff"),
        verge=_pair("#f4f8ff #e8f0fd"),
        rough=rgb("#f8fbff"),
        shortcut=rgb("#d2dcee"),
        masonry=rgb("#a3abc8"),
    ),
    rails=(
        Rail(
            profile=((0, -0.1), (0, 0.75), (0.25, 1.0), (0.5, 0.75), (0.5, -0.1)),
            colours=_colours("#ee4046 #ee4046 #ffffff #2f7de0 #2f7de0 #ffffff"),
        ),
    ),
    post=rgb("#ffc233"),
    flags=_colours("#ee4046 #2f7de0 #ffc233"),
    lamps=True,
    scatter=(
        Scatter(
            prop="chalet",
            tries_per_km=90,
            away_m=(8, 35),
            tints=_colours("#d9483c #c98c52 #f0b040 #3f9fb0"),
            clump_m=120,
            cover=0.35,
            habit="building",
        ),
        Scatter(prop="snowy_pine", tries_per_km=600, away_m=(5, 70), size=(0.7, 1.8)),
        Scatter(prop="snowy_pine", tries_per_km=220, away_m=(60, 170), size=(1.4, 2.3)),
        Scatter(prop="snowman", tries_per_km=26, away_m=(3, 8), cover=1, habit="building"),
        Scatter(prop="boulder", tries_per_km=130, away_m=(2, 30), size=(0.5, 2.2), tints=_colours("#aab6dc")),
        Scatter(prop="bush", tries_per_km=330, away_m=(2, 14), tints=_colours("#ffffff"), clump_m=20),
    ),
    landmarks=("ferris_wheel", "balloon", "windmill"),
)

THEMES: dict[design.Theme, Theme] = {
    "harbour": HARBOUR,
    "canyon": CANYON,
    "forest": FOREST,
    "snowfield": SNOWFIELD,
}
