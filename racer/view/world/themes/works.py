"""A toy paint factory: brick sheds and steel tanks in a lilac yard, among canals of pink paint."""

from dataclasses import replace

from racer.view.colours import Colour, rgb
from racer.view.world.themes.kit import colours, daylight, pair, twilight
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Span, Theme

_PAINTS = colours("#ff4f9a #ffd21f #3f7cf5 #19cf9c #ff8a2a #a866f5")
_WALLS = colours("#f0703f #f0703f #2fc0c4 #ffc53d #fff0d8")
_SMOKE = colours("#ffb0d4 #fff0a0 #b0f0dc #ffffff")
_CANAL_BY_DAY = pair("#ff86bc #f5388c")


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
        water=_CANAL_BY_DAY,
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
    ),
    rails=(_pipe(0.3, 0.27, "#1fb4c0 #1fb4c0 #1fb4c0 #eef2fa"), _pipe(0.92, 0.14, "#ffc233")),
    post=rgb("#4a58a0"),
    flags=colours("#ff4f9a #ffd21f #3f7cf5 #19cf9c"),
    lamps=True,
    lamp="works_lamp",
    bunting=False,
    overhead=(
        Overhead(prop="pipe_bridge", tints=colours("#ff4f9a #19cf9c #3f7cf5")),
        Overhead(prop="tin_conveyor", tints=colours("#1fb4c0 #ff8a2a")),
    ),
    overhead_every_m=38,
    scatter=(
        _built("sawtooth_shed", 110, (13, 20), _WALLS),
        _built("paint_mill", 34, (10, 40)),
        _built("storage_tank", 50, (9, 40)),
        _built("silos", 36, (9, 30)),
        _built("cooling_tower", 14, (70, 190)),
        Scatter(prop="tower_crane", tries_per_km=16, away_m=(22, 110), size=(1, 1.3), tints=_PAINTS, cover=1),
        Scatter(prop="smokestack", tries_per_km=32, away_m=(25, 170), size=(0.9, 1.5), tints=_SMOKE, cover=1),
        _built("sawtooth_shed", 90, (30, 100), _WALLS),
        _built("globe_tank", 26, (8, 70)),
        _built("hoarding", 22, (6, 9)),
        _built("pipe_rack", 70, (7.5, 9)),
        _built("tin_stack", 44, (5, 9)),
        Scatter(
            prop="giant_tap",
            tries_per_km=40,
            away_m=(9, 45),
            tints=_CANAL_BY_DAY[:1],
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
        "#ffb070",
        "#b8609c",
        "#1c2a70",
        "#4a3c8c",
        cloud="#ffb48c #6a4a9c",
        sun=(0.9, 0.56, 0.26),
        sky=(0.4, 0.44, 0.7),
    ),
    land=replace(DAY.land, ground=pair("#8480c4 #908cce"), water=pair("#ff78b4 #d82c88")),
    paving=replace(DAY.paving, road=rgb("#f6f0ea"), verge=pair("#c08c80 #b68278")),
)
