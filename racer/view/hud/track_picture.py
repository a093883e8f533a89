"""A track from above, as the map and the coach show it."""

import numpy as np
from panda3d.core import SamplerState, Texture
from PIL import Image, ImageDraw

from racer.geometry import Floats
from racer.track.track import Track
from racer.track.venue_cache import venue_cache
from racer.view import style
from racer.view.colours import Colour, as_bytes
from racer.view.rendering.pillow_texture import texture_of

FILL = 0.9  # of the picture, leaving room for the road's own width
ROAD_WIDTH, SHORTCUT_WIDTH, _OUTLINE = 0.032, 0.016, 0.022  # as shares of the picture
_PIXELS, _OVERSAMPLING = 384, 2
_MAX_POINTS = 500


def framing(track: Track) -> tuple[Floats, Floats, float]:
    """The middle of the track, its width and depth, and the metres across its square picture."""
    points = np.vstack([route.centre[:, :2] for route in track.routes])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, high - low, float((high - low).max()) / FILL


@venue_cache()
def picture_of_track(track: Track) -> Texture:
    middle, _, across_m = framing(track)
    side = _PIXELS * _OVERSAMPLING
    image = Image.new("RGBA", (side, side), (*as_bytes(style.INK), 0))
    pen = ImageDraw.Draw(image)

    def stroke(points: Floats, width: float, colour: Colour) -> None:
        pixels = (((points[:, :2] - middle) / across_m + 0.5) * side).tolist()
        pen.line([tuple(pixel) for pixel in pixels], as_bytes(colour), round(width * side))
        for pixel in pixels:
            pen.circle(pixel, width * side / 2 - 1, as_bytes(colour))

    lap, *shortcuts = (route.centre[:: len(route.centre) // _MAX_POINTS + 1] for route in track.routes)
    roads = [(points, SHORTCUT_WIDTH, style.BRONZE) for points in shortcuts]
    roads.append((np.vstack([lap, lap[:1]]), ROAD_WIDTH, style.CREAM))
    for points, width, _ in roads:
        stroke(points, width + _OUTLINE, style.INK)
    for points, width, colour in roads:
        stroke(points, width, colour)
    start_line = lap[0, :2] + np.outer((-1, 1), track.lap.right[0]) * across_m * ROAD_WIDTH * 1.2
    stroke(start_line, _OUTLINE * 1.5, style.INK)
    stroke(start_line, _OUTLINE * 0.7, style.RED)

    texture = texture_of(image.reduce(_OVERSAMPLING), "minimap")
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return texture
