"""The shapes of particles, drawn from formulas into one row of tiles.

Alpha is the shape. Red is how much of it is white-hot, in place of the particle's own colour.
"""

from enum import IntEnum
from functools import cache

import numpy as np
from panda3d.core import SamplerState, Texture

from racer.geometry import Floats

_TILE_PIXELS = 64


class Sprite(IntEnum):
    GLOW = 0
    SPARK = 1
    TWINKLE = 2
    STAR = 3
    RING = 4
    PUFF = 5
    DROP = 6
    SPLAT = 7
    PAPER = 8
    POW = 9


@cache
def sprite_sheet() -> Texture:
    x, y = np.meshgrid(*[np.linspace(-1.06, 1.06, _TILE_PIXELS)] * 2)
    radius, angle = np.hypot(x, y), np.arctan2(x, y)

    def inside(reach: Floats, softness: float = 0.06) -> Floats:
        """Reach is below 1 within a shape."""
        return np.clip((1.0 - reach) / softness, 0.0, 1.0)

    twinkle = (np.abs(x) ** 0.6 + np.abs(y) ** 0.6) ** (1 / 0.6)
    from_point = np.abs((angle + np.pi / 5) % (2 * np.pi / 5) - np.pi / 5)
    star = radius * (np.cos(from_point) + 2.0 * np.sin(from_point))
    jagged = radius * (1.05 + 0.75 * np.abs(angle * 11 / np.pi % 2 - 1) + 0.25 * np.sin(2.5 * angle) ** 2)
    highlight = inside(np.hypot(x + 0.3, y - 0.35) / 0.25, 0.5)
    shapes = {
        Sprite.GLOW: (inside(radius, 0.8), inside(radius / 0.5, 0.8)),
        Sprite.SPARK: (inside(np.abs(x) + np.abs(y), 0.2), inside(radius / 0.4, 0.8)),
        Sprite.TWINKLE: (inside(twinkle, 0.12), inside(twinkle / 0.55, 0.6)),
        Sprite.STAR: (inside(star), inside(star / 0.55, 0.5)),
        Sprite.RING: (inside(np.abs(radius - 0.86) / 0.12, 0.4), inside(np.abs(radius - 0.82) / 0.05, 0.8)),
        Sprite.PUFF: (
            inside(radius / (0.86 + 0.12 * np.abs(np.sin(2.5 * angle))), 0.14),
            0.55 * inside(np.hypot(x, y - 0.4), 0.6),
        ),
        Sprite.DROP: (inside(radius, 0.1), 0.7 * highlight),
        Sprite.SPLAT: (
            inside(radius / (0.7 + 0.17 * np.sin(7 * angle) + 0.11 * np.sin(4 * angle + 1))),
            0.35 * inside(radius / 0.6, 1.0),
        ),
        Sprite.PAPER: (inside(np.maximum(np.abs(x), np.abs(y) * 1.7), 0.1), 0 * x),
        Sprite.POW: (inside(jagged, 0.12), inside(jagged / 0.55, 0.25)),
    }
    alpha, heat = np.concatenate([shapes[sprite] for sprite in Sprite], axis=2)
    sheet = Texture("sprites")
    sheet.setup_2d_texture(_TILE_PIXELS * len(Sprite), _TILE_PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    sheet.set_ram_image((np.dstack([heat, heat, heat, alpha]) * 255).astype(np.uint8).tobytes())
    sheet.set_minfilter(SamplerState.FT_linear)  # the shapes are smooth enough to need no mipmaps
    return sheet
