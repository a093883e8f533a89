"""A toy paint factory: sheds and tanks among canals of pink paint, and at dusk its goods yard."""

from dataclasses import replace

from racer.view.colours import Colour, rgb
from racer.view.world.themes.kit import colours, daylight, pair, twilight
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Span, Theme

_PAINTS = colours("#ff4f9a #ffd21f #3f7cf5 #19cf9c #ff8a2a #a866f5")
_WALLS = colours("#f0703f #f0703f #2fc0c4 #ffc53d #fff0d8")
_SMOKE = colours("#ffb0d4 #fff0a0 #b0f0dc #ffffff")
_FREIGHT = colours("#ff7a2a #1fc0c8 #3f7cf5 #f0483a #ffc233 #9a6cf0 #38c070")
_CANAL = pair("#ff86bc #f5388c")


def _pipe(height: float, radius: float, codes: str) -> Rail:
    outline = ((0.6, -1), (0, 0.1), (0.9, 1), (2, 0.1))
    profile = tuple((out * radius, height + up * radius) for out, up in outline)
    return Rail(profile=profile, colours=colours(codes))


def _built(prop: str, tries: int, away_m: Span, tints: tuple[Colour, ...] = _PAINTS) -> Scatter:
    return Scatter(prop=prop, tries_per_km=tries, away_m=away_m, tints=tints, cover=1, habit="building")


DAY = Theme(
    air=daylight("#fff0d2", "#8fe6ec", "#1c9ce0", "#8f84cc"),
    land=Land(
        ground=pair("#b4a8dc #c0b5e4"),
        rock=pair("#ee7a4c #d45f42"),
        beach=rgb("#ffe2a8"),
        water=_CANAL,
        hill_height_m=5,
        hill_size_m=120,
        hill_foot_m=(30, 120),
        coast_m=(8, 250),
        skyline="mesas",
    ),
    paving=Paving(
        material="tread_plate",
        road=rgb("#e2e4ea"),
        slab_m=(2.6, 4.0),
        line=rgb("#ffffff"),
        kerb=pair("#ffc233 #3a3868"),
        verge=pair("#d49a80 #ca9078"),
        rough=rgb("#d49a80"),
        dust=rgb("#f0c8b0"),
        shortcut=rgb("#ecd0a4"),
        boardwalk=True,
        masonry=rgb("#8fa4d8"),
        mud=pair("#4c4458 #b0a0d8"),
        shallows=pair("#c0b4e4 #ffffff"),
    ),
    rails=(_pipe(0.3, 0.27, "#1fb4c0 #1fb4c0 #1fb4c0 #eef2fa"), _pipe(0.92, 0.14, "#ffc233")),
    post=rgb("#4a58a0"),
    flags=colours("#ff4f9a #ffd21f #3f7cf5 #19cf9c"),
    lamps=True,
    lamp="works_lamp",
    gateway="steel_gateway",
    bunting=False,
    overhead=(
        Overhead(prop="pipe_bridge", tints=colours("#ff4f9a #19cf9c #3f7cf5")),
        Overhead(prop="tin_conveyor", tints=colours("#1fb4c0 #ff8a2a")),
    ),
    overhead_every_m=38,
    sight=0.9,
    scatter=(
        _built("sawtooth_shed", 110, (13, 20), _WALLS),
        _built("paint_mill", 34, (10, 40)),
        _built("storage_tank", 50, (9, 40)),
        _built("silos", 36, (9, 30)),
        _built("cooling_tower", 14, (70, 190)),
        Scatter(prop="tower_crane", tries_per_km=16, away_m=(22, 110), size=(1, 1.3), tints=_PAINTS, cover=1),
        Scatter(prop="smokestack", tries_per_km=32, away_m=(25, 170), size=(0.9, 1.5), tints=_SMOKE, cover=1),
        _built("sawtooth_shed", 60, (30, 100), _WALLS),
        _built("globe_tank", 26, (8, 70)),
        _built("hoarding", 22, (6, 9)),
        _built("pipe_rack", 70, (7.5, 9)),
        _built("tin_stack", 44, (5, 9)),
        Scatter(
            prop="giant_tap",
            tries_per_km=40,
            away_m=(9, 45),
            tints=_CANAL[:1],
            cover=1,
            habit="afloat",
        ),
        Scatter(
            prop="giant_tin",
            tries_per_km=32,
            away_m=(20, 150),
            size=(1.2, 3),
            tints=_PAINTS,
            cover=1,
            habit="afloat",
        ),
        Scatter(prop="paint_barge", tries_per_km=60, away_m=(8, 90), tints=_PAINTS, cover=1, habit="afloat"),
        Scatter(prop="giant_tin", tries_per_km=85, away_m=(4, 30), size=(0.7, 1.4), tints=_PAINTS, cover=0.8),
        Scatter(prop="pigment_heap", tries_per_km=80, away_m=(8, 80), size=(0.8, 1.8), tints=_PAINTS),
        Scatter(prop="planted_brush", tries_per_km=200, away_m=(3, 14), tints=_PAINTS, clump_m=30),
        Scatter(prop="planted_roller", tries_per_km=90, away_m=(3.5, 12), tints=_PAINTS, clump_m=40),
        Scatter(prop="forklift", tries_per_km=30, away_m=(4, 9), size=(0.9, 1), tints=_PAINTS, cover=1),
        Scatter(
            prop="paint_drums", tries_per_km=170, away_m=(2.5, 9), size=(0.9, 1.3), tints=_PAINTS, clump_m=16
        ),
        Scatter(prop="paint_spill", tries_per_km=80, away_m=(3.5, 14), tints=_PAINTS, cover=0.8),
    ),
    landmarks=("mixer", "chimney"),
)

DUSK = replace(
    DAY,
    air=twilight(
        "#c8dca8",
        "#30b8b0",
        "#0c3c68",
        "#1c5c78",
        cloud="#ffd49c #3a7894",
        sun=(0.9, 0.62, 0.3),
        sky=(0.42, 0.5, 0.66),
    ),
    land=replace(
        DAY.land,
        ground=pair("#8894b0 #94a0b8"),
        rock=pair("#8c98b8 #7482a4"),
        beach=rgb("#a8b0c4"),
        water=pair("#ff78b4 #d82c88"),
        hill_height_m=2,
        coast_m=(30, 110),
    ),
    paving=replace(
        DAY.paving,
        material="tarmac",
        road=rgb("#fcf8e0"),
        slab_m=(5.0, 6.0),
        centre_line=rgb("#ffffff"),
        kerb=pair("#f0483a #ffffff"),
        verge=pair("#a8b0c4 #9ca4bc"),
        rough=rgb("#a8b0c4"),
        dust=rgb("#d0d4e0"),
        shortcut=rgb("#f0f0e0"),
        boardwalk=False,
    ),
    rails=(Rail(profile=((0, 0), (0.2, 1), (0.5, 0)), colours=colours("#ffd21f #2c2c48")),),
    post=rgb("#2c2c48"),
    flags=colours("#ffa030 #fff0d0"),
    lamp="floodlight",
    overhead=(Overhead(prop="gantry_crane", tints=_FREIGHT[1:4]),),
    overhead_every_m=84,
    scatter=(
        _built("goods_wagon", 70, (5.6, 6), _FREIGHT),
        _built("container_stack", 520, (5.2, 6.2), _FREIGHT),
        _built("container_stack", 50, (15, 30), _FREIGHT),
        Scatter(prop="tower_crane", tries_per_km=7, away_m=(22, 90), size=(1, 1.3), tints=_PAINTS, cover=1),
        Scatter(prop="floodlight", tries_per_km=30, away_m=(12, 60), size=(1.6, 2.1), cover=1),
        Scatter(prop="forklift", tries_per_km=14, away_m=(4, 9), size=(0.9, 1), tints=_PAINTS, cover=1),
        Scatter(prop="paint_drums", tries_per_km=25, away_m=(2.5, 6), tints=_FREIGHT, clump_m=16),
    ),
)
