"""Any theme's night, made from its dusk."""

from dataclasses import replace

from racer.view.colours import Colour, rgb
from racer.view.rendering.renderer import Lighting
from racer.view.world.themes.kit import pair
from racer.view.world.themes.theme import Air, Pair, Scatter, Theme

_UNLIT: Colour = (0.38, 0.45, 0.54)  # multiplies whatever the lamps do not reach
_LAMPS_REACH_M = 45.0
_AFTERGLOW = 0.16  # how much of the dusk's own colour is left in the sky


def at_night(dusk: Theme) -> Theme:
    land, paving = dusk.land, dusk.paving
    return replace(
        dusk,
        air=_night_air(dusk.air),
        land=replace(
            land,
            ground=_both_unlit(land.ground),
            rock=_both_unlit(land.rock),
            beach=_unlit(land.beach),
            water=_both_unlit(land.water),
        ),
        paving=replace(paving, verge=_both_unlit(paving.verge, 0.5), dust=_unlit(paving.dust)),
        lamps=True,
        scatter=tuple(_beyond_the_lamps(kind) for kind in dusk.scatter),
    )


def _night_air(dusk: Air) -> Air:
    """Most light comes from below, as if off the lamplit road: the ground is dark, and karts are not."""
    return Air(
        lighting=Lighting(
            sun_direction=(-0.75, -0.6, 0.22),
            sun=(0.22, 0.26, 0.34),
            sky=(0.34, 0.34, 0.58),
            ground=(0.84, 0.66, 0.5),
            fog=_blend(rgb("#27286c"), dusk.lighting.fog, _AFTERGLOW),
            fog_density=0.0022,
        ),
        low_sky=_blend(rgb("#0e1450"), dusk.low_sky, _AFTERGLOW),
        zenith=_blend(rgb("#04061e"), dusk.zenith, _AFTERGLOW),
        cloud=pair("#3c4488 #171a4c"),
        far_hills=_blend(rgb("#080a2c"), dusk.far_hills, _AFTERGLOW),
        starlit=True,
        lamplit=True,
    )


def _beyond_the_lamps(kind: Scatter) -> Scatter:
    darkness = min(1.0, sum(kind.away_m) / 2 / _LAMPS_REACH_M)
    return replace(kind, tints=tuple(_unlit(tint, darkness) for tint in kind.tints))


def _unlit(colour: Colour, darkness: float = 1.0) -> Colour:
    red, green, blue = (value * share for value, share in zip(colour, _UNLIT, strict=True))
    return _blend(colour, (red, green, blue), darkness)


def _both_unlit(colours: Pair, darkness: float = 1.0) -> Pair:
    return _unlit(colours[0], darkness), _unlit(colours[1], darkness)


def _blend(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return red, green, blue
