"""The whole track from above, with every kart on it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib, Vec2
from PIL import Image, ImageDraw

from racer.geometry import Floats
from racer.sim.state import KartState, RaceState
from racer.track.track import Track
from racer.view import style
from racer.view.colours import PAINT, Colour
from racer.view.motion import KartMotion

_SIZE = 0.56
_FILL = 0.9  # of the picture, leaving room for the road's own width
_PIXELS, _OVERSAMPLING = 384, 3
_MAX_POINTS = 500
_ROAD_WIDTH, _SHORTCUT_WIDTH, _OUTLINE = 0.032, 0.016, 0.022  # as shares of the picture
_DOT, _FOLLOWED_DOT = 0.04, 0.092


class Minimap:
    def __init__(self, corner: NodePath, state: RaceState) -> None:
        self._karts = state.karts
        middle, extent, across_m = _framing(state.track)
        self._middle_x, self._middle_y = middle.tolist()
        self._scale = _SIZE / across_m

        # The track itself sits in the corner, whatever its shape.
        half_width, half_height = (extent * self._scale / 2 + _SIZE * (1 - _FILL) / 2).tolist()
        self._node = corner.attach_new_node("minimap")
        self._node.set_pos(-half_width, 0.0, half_height)
        self.half_size = half_width, half_height
        card = CardMaker("map")
        card.set_frame(-half_width, half_width, -half_height, half_height)
        shown = Vec2(half_width, half_height) / _SIZE
        card.set_uv_range(Vec2(0.5) - shown, Vec2(0.5) + shown)
        picture = self._node.attach_new_node(card.generate())
        picture.set_texture(_draw(state.track))
        picture.set_transparency(TransparencyAttrib.M_alpha)
        self._dots = [self._make_dot(kart, _DOT) for kart in state.karts]
        self._faces = [self._make_dot(kart, _FOLLOWED_DOT) for kart in state.karts]
        for kart, face in zip(state.karts, self._faces, strict=True):
            style.make_picture(face, style.picture(f"portraits/{kart.entrant.animal}"), _FOLLOWED_DOT * 0.9)
            face.hide()
        self._followed: Sequence[int] = ()

    def update(self, motion: KartMotion, _now: float) -> None:
        self.show([motion.kart.id])

    def show(self, followed: Sequence[int]) -> None:
        """Followed karts are shown by their drivers' faces."""
        for kart, dot in zip(self._karts, self._dots, strict=True):
            dot.set_pos((kart.x - self._middle_x) * self._scale, 0.0, (kart.y - self._middle_y) * self._scale)
        if followed != self._followed:
            for each in self._followed:
                self._faces[each].hide()
            for each in followed:
                self._faces[each].show()
            self._followed = followed
        for each in followed:
            self._faces[each].set_pos(self._dots[each].get_pos())

    def _make_dot(self, kart: KartState, size: float) -> NodePath:
        dot = self._node.attach_new_node("kart")
        style.make_disc(dot, size)
        style.make_disc(dot, size - 0.012, colour=PAINT[kart.entrant.colour])
        dot.flatten_strong()
        return dot


def _framing(track: Track) -> tuple[Floats, Floats, float]:
    """The middle of the track, its width and depth, and the metres across its square picture."""
    points = np.vstack([route.centre[:, :2] for route in track.routes])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, high - low, float((high - low).max()) / _FILL


@lru_cache(maxsize=1)
def _draw(track: Track) -> Texture:
    """Row 0 is the bottom, as Panda3D has it."""
    middle, _, across_m = _framing(track)
    side = _PIXELS * _OVERSAMPLING
    image = Image.new("RGBA", (side, side), (*_bytes(style.INK), 0))
    pen = ImageDraw.Draw(image)

    def stroke(points: Floats, width: float, colour: Colour) -> None:
        pixels = (((points[:, :2] - middle) / across_m + 0.5) * side).tolist()
        pen.line([tuple(pixel) for pixel in pixels], _bytes(colour), round(width * side))
        for pixel in pixels:
            pen.circle(pixel, width * side / 2 - 1, _bytes(colour))

    lap, *shortcuts = (route.centre[:: len(route.centre) // _MAX_POINTS + 1] for route in track.routes)
    roads = [(points, _SHORTCUT_WIDTH, style.BRONZE) for points in shortcuts]
    roads.append((np.vstack([lap, lap[:1]]), _ROAD_WIDTH, style.CREAM))
    for points, width, _ in roads:
        stroke(points, width + _OUTLINE, style.INK)
    for points, width, colour in roads:
        stroke(points, width, colour)
    start_line = lap[0, :2] + np.outer((-1, 1), track.lap.right[0]) * across_m * _ROAD_WIDTH * 1.2
    stroke(start_line, _OUTLINE * 1.5, style.INK)
    stroke(start_line, _OUTLINE * 0.7, style.RED)

    texture = Texture("minimap")
    texture.setup_2d_texture(_PIXELS, _PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image_as(image.reduce(_OVERSAMPLING).tobytes(), "RGBA")
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return texture


def _bytes(colour: Colour) -> tuple[int, ...]:
    return tuple(round(channel * 255) for channel in colour)
