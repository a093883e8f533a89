"""Colours that mean something in the game. They are written as they should look on screen (sRGB)."""

from dataclasses import dataclass

from racer.geometry import lerp
from racer.language import tr_later

Colour = tuple[float, float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def as_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in colour)


def linear(colour: Colour) -> Colour:
    """For anything that is lit, since lighting works on linear values."""
    return colour[0] ** 2.2, colour[1] ** 2.2, colour[2] ** 2.2


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    return (
        lerp(colour[0], other[0], share),
        lerp(colour[1], other[1], share),
        lerp(colour[2], other[2], share),
    )


def is_light(colour: Colour) -> bool:
    """Whether a dark mark shows better on it than a white one."""
    red, green, blue = linear(colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.33


@dataclass(frozen=True)
class Palette:
    """The colours that a player must tell apart. docs/architecture.md says how they are checked."""

    title: str
    crew_names: tuple[str, ...]
    paints: tuple[Colour, ...]
    drift_tiers: tuple[Colour, ...]
    pattern_strength: float  # from 0 to 1


def _colours(codes: str) -> tuple[Colour, ...]:
    return tuple(map(rgb, codes.split()))


PALETTES = {
    "standard": Palette(
        tr_later("Standard"),
        (tr_later("Pink"), tr_later("Yellow"), tr_later("Blue"), tr_later("Green")),
        paints=_colours("#ff3d8b #ffd21f #2548e8 #19cf9c"),
        drift_tiers=_colours("#38d0ff #ff9a1f #e455ff"),
        pattern_strength=0.14,
    ),
    "red-green": Palette(
        tr_later("Red-green"),
        (tr_later("Red"), tr_later("Yellow"), tr_later("Navy"), tr_later("Sky")),
        paints=_colours("#c8321e #ffd500 #2030c8 #38a8ff"),
        drift_tiers=_colours("#9fdbfb #e08820 #ffffff"),
        pattern_strength=0.34,
    ),
    "blue-yellow": Palette(
        tr_later("Blue-yellow"),
        (tr_later("Red"), tr_later("Peach"), tr_later("Navy"), tr_later("Teal")),
        paints=_colours("#e11645 #ff9a70 #281c90 #0cb8c9"),
        drift_tiers=_colours("#8dffff #ffe6a0 #b050ff"),
        pattern_strength=0.34,
    ),
    # Four even steps of lightness below the road's. The crews go by their patterns.
    "no-colour": Palette(
        tr_later("No colour"),
        (tr_later("Spots"), tr_later("Stripes"), tr_later("Waves"), tr_later("Checks")),
        paints=_colours("#c81858 #d08400 #0a31a7 #140e30"),
        drift_tiers=_colours("#50dcff #ffe75e #ffffff"),
        pattern_strength=0.45,
    ),
}

_in_use = PALETTES["standard"]
# These two change in place with the palette, so look a colour up when it is drawn, and not on import.
PAINT = list(_in_use.paints)
DRIFT_TIERS = list(_in_use.drift_tiers)


def palette_in_use() -> Palette:
    return _in_use


def use_palette(name: str) -> None:
    """For all that is made from now on. Like the language, it is one for the whole window."""
    global _in_use
    _in_use = PALETTES[name]
    PAINT[:], DRIFT_TIERS[:] = _in_use.paints, _in_use.drift_tiers
