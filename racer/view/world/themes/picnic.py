"""A picnic on a lawn, where the karts are the size of beetles: at noon, and flooded with lemonade at dusk."""

from dataclasses import replace

from racer.view.colours import Colour, rgb
from racer.view.world.themes.kit import colours, daylight, pair, plank, twilight
from racer.view.world.themes.theme import Land, Overhead, Paving, Rail, Scatter, Span, Theme

_WHITE = colours("#ffffff")
_GRASS = colours("#7fdc3c #5cd044 #a8e640 #48c058")
_GLAZES = colours("#3fb8f0 #ff6a58 #ffc233 #40d0b8 #b48cf5 #ff9cc0")
_JAMS = colours("#e8203c #ff8f1a #8a34a8")
_ICINGS = colours("#ff9cc0 #8a5030 #fff4dc #a4ecd0")
_DRINKS = colours("#ffe23c #ff8f2a #7fdc70 #ff5f70")
_PETALS = colours("#ffffff #ffffff #ffffff #ffd0e0")

# A row of sandwich biscuits, each as long as the gap between two posts: custard, chocolate, wafer.
_BISCUITS = colours("#f7c46c #f7c46c #96552e #96552e #f7c46c #f7c46c #ffb0b4 #ffb0b4")
_RAILS = (
    Rail(profile=((0, -0.1), (0, 0.36), (0.9, 0.36), (0.9, -0.1)), colours=_BISCUITS),
    Rail(profile=((0.12, 0.36), (0.12, 0.7), (0.78, 0.7), (0.78, 0.36)), colours=colours("#fffaf0")),
    Rail(profile=((0, 0.7), (0.03, 1.08), (0.87, 1.08), (0.9, 0.7)), colours=_BISCUITS),
)


def _laid(
    prop: str, tries_per_km: int, near_m: float, far_m: float, tints: tuple[Colour, ...] = _WHITE
) -> Scatter:
    """Set out facing the road, all the way round."""
    return Scatter(
        prop=prop, tries_per_km=tries_per_km, away_m=(near_m, far_m), tints=tints, cover=1, habit="building"
    )


DAY = Theme(
    air=daylight("#eef8d8", "#96dcfa", "#3894f0", "#4fae5c"),
    land=Land(
        ground=pair("#5cbc40 #70ca44"),
        rock=pair("#4fa83e #62b844"),
        beach=rgb("#f6e89c"),
        water=pair("#fff08a #ffd22e"),
        hill_height_m=16,
        hill_size_m=120,
        hill_foot_m=(18, 100),
        skyline="rolling",
    ),
    paving=Paving(
        material="gingham",
        road=rgb("#f6ece0"),
        slab_m=(2.0, 2.0),
        line=rgb("#ffffff"),
        kerb=pair("#ec3a34 #ffffff"),
        verge=pair("#7cd044 #70c640"),
        rough=rgb("#d9a45c"),
        dust=rgb("#b4e070"),
        shortcut=rgb("#f4d9a4"),
        boardwalk=True,
        masonry=rgb("#f2c888"),
        mud=pair("#5c3020 #d8a888"),
        shallows=pair("#d89850 #fff0d0"),
    ),
    rails=_RAILS,
    post=rgb("#fff4dc"),
    flags=colours("#ec3a34 #ffffff #3fb8f0 #ffc233"),
    lamp="birthday_candle",
    gateway="candy_gateway",
    bunting=False,
    overhead=(
        Overhead(prop="cutlery_arch", tints=colours("#ec3a34 #2f9fe8")),
        Overhead(prop="straw_arch", tints=colours("#ec3a34 #2f9fe8 #ff9a1a")),
        Overhead(prop="daisy_chain"),
    ),
    overhead_every_m=38,
    sight=0.8,
    scatter=(
        _laid("cup_stack", 12, 10, 16, _GLAZES),
        _laid("sandwiches", 22, 9.5, 18),
        _laid("teacup", 120, 9.8, 12, _GLAZES),
        _laid("cake_slice", 40, 9.5, 18, _ICINGS),
        _laid("jam_jar", 20, 6.5, 18, _JAMS),
        _laid("melon_slice", 34, 9, 20),
        Scatter(prop="strawberry", tries_per_km=90, away_m=(4, 8), size=(0.9, 1.4), cover=1),
        _laid("cupcake", 50, 4.5, 12, _ICINGS),
        Scatter(prop="pop_bottle", tries_per_km=10, away_m=(55, 110), size=(1, 1.4), tints=_DRINKS, cover=1),
        Scatter(prop="lemon_slice", tries_per_km=160, away_m=(4, 30), tints=_GLAZES, cover=1, habit="afloat"),
        _laid("jam_biscuit", 60, 3.4, 4.5),
        _laid("lawn_ladybird", 24, 4.2, 6),
        Scatter(prop="sugar_lumps", tries_per_km=50, away_m=(3.5, 10), size=(0.6, 1.2), cover=1),
        Scatter(prop="daisy", tries_per_km=200, away_m=(4.5, 40), size=(0.8, 1.7), tints=_PETALS, cover=0.7),
        Scatter(prop="dandelion", tries_per_km=90, away_m=(4.5, 40), size=(0.8, 1.6), clump_m=40),
        Scatter(prop="dandelion_clock", tries_per_km=36, away_m=(8, 50), size=(1, 1.9), clump_m=40),
        Scatter(prop="daisy", tries_per_km=40, away_m=(50, 130), size=(2.4, 3.4), tints=_PETALS, cover=1),
        Scatter(
            prop="long_grass", tries_per_km=560, away_m=(50, 170), size=(0.9, 1.6), tints=_GRASS, cover=1
        ),
        Scatter(
            prop="grass_blades", tries_per_km=520, away_m=(14, 55), size=(1.2, 2.2), tints=_GRASS, cover=1
        ),
        Scatter(
            prop="grass_blades", tries_per_km=420, away_m=(3, 16), size=(0.5, 1.1), tints=_GRASS, cover=0.8
        ),
        Scatter(
            prop="grass_shoots",
            tries_per_km=900,
            away_m=(2, 16),
            cover=0.8,
            size=(0.7, 1.1),
            tints=_GRASS,
            clump_m=14,
        ),
        Scatter(prop="clover", tries_per_km=420, away_m=(2, 14), size=(0.8, 1.15), tints=_GRASS, clump_m=17),
        Scatter(
            prop="crumbs", tries_per_km=160, away_m=(2, 10), tints=colours("#ffd684 #f0b860"), clump_m=20
        ),
    ),
    landmarks=("teapot", "hamper"),
)

_WAXES = colours("#ffffff #ff5a50 #ffffff #c8a0ff")

# A cream wafer on its side, under a rail of chocolate that leaves the lemonade in view.
_WAFER_RAILS = (
    Rail(profile=((0, -0.1), (0, 0.22), (0.5, 0.22), (0.5, -0.1)), colours=colours("#fff6e4")),
    plank(0.72, 0.92, "#7a4226 #7a4226 #fff0d4"),
)


def _afloat(
    prop: str, tries_per_km: int, away_m: Span, size: Span, tints: tuple[Colour, ...] = _WHITE
) -> Scatter:
    return Scatter(
        prop=prop, tries_per_km=tries_per_km, away_m=away_m, size=size, tints=tints, cover=1, habit="afloat"
    )


DUSK = replace(
    DAY,
    air=replace(
        twilight(
            "#e0866c",
            "#542c7c",
            "#120e40",
            "#30245c",
            cloud="#b06c8c #40306c",
            sun=(0.8, 0.52, 0.24),
            sky=(0.62, 0.62, 0.66),
        ),
        starlit=True,
    ),
    land=replace(
        DAY.land,
        ground=pair("#2f8458 #3c9458"),
        rock=pair("#2b7852 #368854"),
        water=pair("#fcfcb8 #f8ec68"),
        coast_m=(-140, 16),
    ),
    paving=replace(
        DAY.paving,
        material="wafer",
        road=rgb("#f8e4c8"),
        slab_m=(1.5, 1.5),
        line=rgb("#fff8ec"),
        kerb=pair("#7a4226 #fff6e4"),
        verge=pair("#a8683c #a8683c"),
        rough=rgb("#b01830"),
        dust=rgb("#f08878"),
        shortcut=rgb("#f4cccc"),
        boardwalk=False,
        masonry=rgb("#e8b070"),
    ),
    rails=_WAFER_RAILS,
    flags=colours("#ffc233 #ff9a3c #ffe0a0"),
    lamps=True,
    sight=1.0,
    fireflies_per_km=300,
    scatter=(
        _afloat("candelabra", 26, (9, 30), (0.9, 1.3), _WAXES),
        _afloat("floating_candle", 190, (3.6, 9), (0.8, 1.2), _WAXES),
        _afloat("teacup", 14, (14, 60), (0.8, 1.1), _GLAZES),
        _afloat("cake_slice", 12, (12, 50), (0.8, 1.1), _ICINGS),
        _afloat("wafer_stack", 22, (7, 30), (0.9, 1.4), _ICINGS),
        _afloat("pop_bottle", 8, (60, 130), (1, 1.4), _DRINKS),
        _afloat("floating_candle", 70, (20, 130), (1.2, 2.4), _WAXES),
        _afloat("ice_cube", 150, (3, 40), (0.7, 1.2)),
        *DAY.scatter,
    ),
)
