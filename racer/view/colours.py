"""Colours that mean something in the game. They are written as they should look on screen (sRGB)."""

Colour = tuple[float, float, float]


def rgb(code: str) -> Colour:
    red, green, blue = bytes.fromhex(code.removeprefix("#"))
    return red / 255, green / 255, blue / 255


def as_bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in colour)


def linear(colour: Colour) -> Colour:
    """For anything that is lit, since lighting works on linear values."""
    return colour[0] ** 2.2, colour[1] ** 2.2, colour[2] ** 2.2


# Four steps of brightness as well as four hues, so that they differ in greyscale too.
PAINT = (rgb("#ff3d8b"), rgb("#ffd21f"), rgb("#2548e8"), rgb("#19cf9c"))
