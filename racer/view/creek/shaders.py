"""The creek's water and banks, built like the world's own shaders, and the water's texture."""

from functools import cache

import numpy as np
from panda3d.core import SamplerState, Texture

from racer.geometry import Floats
from racer.view.world.drawing.shaders import FRAGMENT, VERTEX
from racer.view.world.land.noise import ease

_PIXELS = 256

# uv: metres right of the middle, and downstream.
# Colour: metres to the nearest shore, how white the water is, and how much sun reaches it.
WATER = (
    VERTEX
    + """
uniform vec3 shallow, deep, beach;
varying vec4 water;  // its colour, and how close it is to foaming
varying vec4 looks;  // where in the texture the bed is, and the surface
varying vec2 clear;  // how well the bed shows, and the sun on it
void main() {
    place(world_point(), vec3(0.0, 0.0, 1.0), 0.0);
    float shore = p3d_Color.r, white = p3d_Color.g, sun = p3d_Color.b;
    vec3 colour = mix(mix(beach, shallow, smoothstep(-0.9, 1.8, shore)), deep, smoothstep(0.6, 6.5, shore));
    colour = mix(colour, vec3(0.8, 0.98, 1.0), 0.45 * white) * mix(vec3(0.62, 0.76, 0.84), vec3(1.0), sun);
    water = vec4(colour, max(white, 0.95 - 0.9 * shore));
    vec2 sway = sin(uv.yx * vec2(0.6, 0.8) - seconds * vec2(2.6, 1.7));
    vec2 flowing = uv + 0.3 * sway.yx - vec2(0.0, 3.0 * seconds);
    looks = vec4((uv + 0.1 * sway) / 13.0, flowing / vec2(15.0, 24.0));
    float depth = smoothstep(0.3, 5.0, shore);
    clear = vec2(0.55 - 0.43 * depth, (0.05 + 0.17 * sun) * (1.0 - 0.4 * depth));
}
""",
    FRAGMENT
    + """
uniform sampler2D p3d_Texture0;
varying vec4 water, looks;
varying vec2 clear;
void main() {
    vec3 surface = texture2D(p3d_Texture0, looks.zw).rgb;
    vec3 colour = water.rgb * (1.0 + clear.x * (texture2D(p3d_Texture0, looks.xy).r - 0.5));
    colour += clear.y * surface.g * vec3(1.0, 0.85, 0.55);
    gl_FragColor = shown(lit(mix(colour, vec3(1.08), above(0.98, water.a + 0.7 * surface.b, 0.08))), 1.0);
}
""",
)

# uv: a noise that picks patches of grass, and metres from the water.
BANK = (
    VERTEX
    + """
varying vec3 colour;
void main() {
    place(world_point(), world_normal(), 0.0);
    colour = p3d_Color.rgb;
}
""",
    FRAGMENT
    + """
uniform vec3 ground_a, ground_b, beach;
varying vec3 colour;
void main() {
    vec3 sand = beach * (0.8 + 0.24 * above(0.22, uv.y, 0.1));
    float inland = uv.y - 2.4 * uv.x + 0.45;
    vec3 grass = mix(ground_a, ground_b, above(0.5, uv.x, 0.015)) * (0.8 + 0.2 * above(0.5, inland, 0.1));
    gl_FragColor = shown(lit(mix(sand, grass, above(0.25, inland, 0.08)) * colour), 1.0);
}
""",
)


@cache
def water_texture() -> Texture:
    """Red is the pebbles of the bed, green the net of light on it, and blue a noise that shapes the foam."""
    random = np.random.default_rng(7)
    y, x = np.mgrid[:_PIXELS, :_PIXELS] / _PIXELS
    warp = 0.018 * np.stack([np.sin(2 * np.pi * (5 * y + x)), np.sin(2 * np.pi * (6 * x - 2 * y))], axis=-1)
    points = np.stack([x, y], axis=-1)

    nearest, second, luck = _cells(points + warp / 3, 13, random)
    pebble = ease(0.08, 0.16, second - nearest) * ease(0.5, 0.42, nearest) * (luck * 7 % 1 < 0.75)
    pebbles = 0.5 + pebble * np.where(luck < 0.6, -0.25 - 0.3 * luck, 0.55 * luck - 0.15)
    nearest, second, _ = _cells(points + warp, 6, random)
    swell = 0.5 + 0.5 * np.sin(2 * np.pi * (2 * x + y)) * np.sin(2 * np.pi * (2 * y - x) + 1)
    light = ease(0.11, 0.02, second - nearest) * (0.2 + 0.8 * swell) + 0.3 * nearest**2
    foam = np.clip(1.25 * _cells(points + warp, 12, random)[0], 0, 1) * (0.6 + 0.4 * swell)

    texture = Texture("water")
    texture.setup_2d_texture(_PIXELS, _PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    blue_first = np.dstack([foam, light, pebbles, np.ones_like(x)]).clip(0, 1)
    texture.set_ram_image((blue_first * 255).astype(np.uint8).tobytes())
    texture.set_minfilter(SamplerState.FT_linear)
    return texture


def _cells(points: Floats, count: int, random: np.random.Generator) -> tuple[Floats, Floats, Floats]:
    """On a jittered grid that tiles: the distances to the nearest two seeds, and the nearest's number."""
    table = random.random((count, count, 3))
    around = np.array([(i, j) for i in (-1, 0, 1) for j in (-1, 0, 1)])[:, None, None]
    cells = np.floor(points * count).astype(np.intp) + around
    seeds = table[cells[..., 0] % count, cells[..., 1] % count]
    distances = np.linalg.norm(cells + 0.15 + 0.7 * seeds[..., :2] - points * count, axis=-1)
    nearest, second = np.sort(distances, axis=0)[:2]
    return nearest, second, np.take_along_axis(seeds[..., 2], distances.argmin(axis=0)[None], axis=0)[0]
