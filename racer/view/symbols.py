"""Small pictures for the interface, drawn from formulas so that they follow the palette."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import NodePath, Texture
from PIL import Image, ImageDraw

from racer.geometry import Floats
from racer.view import style
from racer.view.colours import Colour, is_light, mixed
from racer.view.rendering.pillow_texture import texture_of

_PIXELS, _OVERSAMPLING = 128, 4
_BADGE_RIM = 0.12  # of its radius
_EMBLEM_CONTRAST = 0.8

Outline = tuple[tuple[float, float], ...]  # from -1 to 1 each way


def _star(points: int, waist: float) -> Outline:
    angles = np.arange(2 * points) * np.pi / points
    radii = np.resize([1.0, waist], 2 * points)
    return tuple(zip((radii * np.sin(angles)).tolist(), (radii * np.cos(angles)).tolist(), strict=True))


ARROWHEAD: Outline = ((-0.06, -1.0), (0.0, -1.0), (0.6, 0.0), (0.0, 1.0), (-0.06, 1.0))
CHEVRON: Outline = ((-0.14, -1.0), (0.1, -1.0), (0.7, 0.0), (0.1, 1.0), (-0.14, 1.0), (0.46, 0.0))
POINTER: Outline = ((-1.0, 0.8), (0.0, -0.6), (1.0, 0.8))
BOLT: Outline = ((0.3, 1.0), (-0.62, -0.16), (-0.08, -0.16), (-0.3, -1.0), (0.62, 0.2), (0.08, 0.2))
CROWN: Outline = ((-0.8, -0.7), (0.8, -0.7), (1, 0.6), (0.45, 0.05), (0, 0.8), (-0.45, 0.05), (-1, 0.6))
TICK: Outline = ((-1.0, 0.0), (-0.62, 0.36), (-0.28, 0.02), (0.62, 0.84), (1.0, 0.46), (-0.28, -0.74))
STAR = _star(5, 0.5)
TIER_SHAPES = (_star(2, 0.45), _star(4, 0.36), _star(5, 0.48))  # as their sparks are


def make_shape(
    parent: NodePath,
    outline: Outline,
    size: float,
    at: tuple[float, float] = (0.0, 0.0),
    colour: Colour = style.WHITE,
) -> NodePath:
    picture = style.make_picture(parent, shape(outline), size, at)
    picture.set_color_scale(*colour, 1.0)
    return picture


@cache
def shape(outline: Outline) -> Texture:
    """White, to be tinted."""
    side = _PIXELS * _OVERSAMPLING
    mask = Image.new("L", (side, side))
    ImageDraw.Draw(mask).polygon([((x + 1) * side / 2, (y + 1) * side / 2) for x, y in outline], 255)
    image = Image.new("RGBA", (_PIXELS, _PIXELS), "white")
    image.putalpha(mask.reduce(_OVERSAMPLING))
    return texture_of(image, "shape")


@cache
def badge(colour: int, paint: Colour) -> Texture:
    return texture_of(badge_image(colour, paint), "badge")


def badge_image(colour: int, paint: Colour) -> Image.Image:
    """A disc of a crew's paint, with the pattern that the paint has on the road."""
    x, y = np.meshgrid(*[np.linspace(-1.02, 1.02, _PIXELS)] * 2)
    radius = np.hypot(x, y)
    ink = mixed(paint, style.INK if is_light(paint) else style.WHITE, _EMBLEM_CONTRAST)
    face = _over(paint, ink, np.maximum(_emblems(x, y)[colour], radius - 0.68))
    face = _over(style.CREAM, face, radius - 1.0 + _BADGE_RIM)
    texels = np.dstack([face, _inside(radius - 1.0)])
    return Image.fromarray((texels * 255).round().astype(np.uint8))


def _emblems(x: Floats, y: Floats) -> Sequence[Floats]:
    """Spots, stripes, waves and checks, each as the distance outside it."""
    spots = [
        np.hypot(x - 0.38 * np.sin(turn), y - 0.38 * np.cos(turn)) for turn in np.arange(3) * np.pi / 1.5
    ]
    across, up = (np.abs((each / 0.34 + 0.5) % 2 - 1) - 0.5 for each in (x, y))
    checks = np.sign(across * up) * np.minimum(np.abs(across), np.abs(up)) * 0.34
    return (
        np.min(spots, axis=0) - 0.25,
        np.abs(((x - y) * 0.707 + 0.23) % 0.46 - 0.23) - 0.115,
        np.abs(np.abs(y - 0.13 * np.sin(7.5 * x)) - 0.24) - 0.125,
        checks,
    )


def _inside(distance: Floats) -> Floats:
    return np.clip(0.5 - distance * _PIXELS / 3, 0.0, 1.0)


def _over(under: Colour, top: Colour | Floats, distance: Floats) -> Floats:
    return np.asarray(under + np.subtract(top, under) * _inside(distance)[..., None])
