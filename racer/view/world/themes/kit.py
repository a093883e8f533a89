"""Shorthand and colours that the themes share."""

from racer.view.colours import Colour, rgb
from racer.view.rendering.renderer import Lighting
from racer.view.world.themes.theme import Air, Pair, Rail


def colours(codes: str) -> tuple[Colour, ...]:
    return tuple(rgb(code) for code in codes.split())


def pair(codes: str) -> Pair:
    first, second = colours(codes)
    return first, second


def daylight(fog: str, low_sky: str, zenith: str, far_hills: str) -> Air:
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
        cloud=pair("#ffffff #c3d6f5"),
        far_hills=rgb(far_hills),
    )


def twilight(
    fog: str, low_sky: str, zenith: str, far_hills: str, *, cloud: str, sun: Colour, sky: Colour
) -> Air:
    """The sun is low, and the sky light strong enough to keep paint bright."""
    return Air(
        lighting=Lighting(
            sun_direction=(-0.72, -0.52, 0.4),
            sun=sun,
            sky=sky,
            ground=(0.52, 0.42, 0.46),
            fog=rgb(fog),
            fog_density=0.0016,
        ),
        low_sky=rgb(low_sky),
        zenith=rgb(zenith),
        cloud=pair(cloud),
        far_hills=rgb(far_hills),
        lamplit=True,
    )


def plank(bottom: float, top: float, codes: str) -> Rail:
    return Rail(profile=((0, bottom), (0, top), (0.16, top), (0.16, bottom)), colours=colours(codes))


LEAVES = colours("#5cc83e #7fd63c #3fb44c #a5dc3f")
BLOOMS = colours("#ffb020 #ff8a1e #ffffff #ff6f9c")
FACADES = colours("#ffc53d #ff8f6b #fff3dc #6fd0dc #ffa9bd #8fb8ff")
PINES = colours("#3cb560 #2fa56c #62c454")
