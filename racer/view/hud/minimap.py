"""The whole track from above, with every kart on it, in the colours of those who own it."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from panda3d.core import CardMaker, NodePath, SamplerState, Texture, TransparencyAttrib, Vec2
from PIL import Image, ImageDraw

from racer.geometry import Floats
from racer.sim.state import RaceState
from racer.track.track import Track
from racer.view import style
from racer.view.colours import PAINT, Colour, as_bytes
from racer.view.crews import make_face, make_rival_badge
from racer.view.hud.map_dots import MapDots
from racer.view.hud.ownership import SHARES_HEIGHT, OwnedRoad, Ownership, ShareBar
from racer.view.motion import KartMotion
from racer.view.rendering.pillow_texture import texture_of

_SIZE = 0.53
_FILL = 0.9  # of the picture, leaving room for the road's own width
_PIXELS, _OVERSAMPLING = 384, 2
_MAX_POINTS = 500
_ROAD_WIDTH, _SHORTCUT_WIDTH, _OUTLINE = 0.032, 0.016, 0.022  # as shares of the picture
_DOT, _RIVALS_DOT, _FOLLOWED_DOT = 0.046, 0.08, 0.092
_PAINTED = 0.66  # of the road's width, so that a dark colour shows against the outline
_NARROWEST_BAR = 0.34
_JUMP_TICKS = 30


class Minimap:
    def __init__(self, corner: NodePath, state: RaceState) -> None:
        self._state, self._karts, self._tick = state, state.karts, state.tick
        middle, extent, across_m = _framing(state.track)
        self._middle_x, self._middle_y = middle.tolist()
        self._scale = _SIZE / across_m

        # The track itself sits in the corner, whatever its shape.
        half_width, half_height = (extent * self._scale / 2 + _SIZE * (1 - _FILL) / 2).tolist()
        self._node = corner.attach_new_node("minimap")
        self._node.set_pos(-half_width, 0.0, half_height + SHARES_HEIGHT)
        self.half_size = half_width, half_height + SHARES_HEIGHT / 2
        card = CardMaker("map")
        card.set_frame(-half_width, half_width, -half_height, half_height)
        shown = Vec2(half_width, half_height) / _SIZE
        card.set_uv_range(Vec2(0.5) - shown, Vec2(0.5) + shown)
        picture = self._node.attach_new_node(card.generate())
        picture.set_texture(_draw(state.track))
        picture.set_transparency(TransparencyAttrib.M_alpha)
        self._ownership = Ownership(state.track)
        widths_m = _ROAD_WIDTH * _PAINTED * across_m, _SHORTCUT_WIDTH * _PAINTED * across_m
        self._road = OwnedRoad(self._node, state.track, self._ownership, widths_m)
        self._road.node.set_scale(self._scale)
        self._road.node.set_pos(-self._middle_x * self._scale, 0.0, -self._middle_y * self._scale)
        self._shares = ShareBar(self._node, max(2 * half_width, _NARROWEST_BAR))
        self._shares.node.set_pos(half_width, 0.0, -half_height - SHARES_HEIGHT * 0.65)
        self._dots = MapDots(self._node, [PAINT[kart.entrant.colour] for kart in state.karts], _DOT)
        self._rival = make_rival_badge(self._node, _RIVALS_DOT)
        self._faces: dict[int, NodePath] = {}

    def update(self, motion: KartMotion, _now: float) -> None:
        self.show([motion.kart.id], motion.rival)

    def show(self, followed: Sequence[int], rival: int | None = None) -> None:
        """Followed karts are shown by their drivers' faces."""
        before, self._tick = self._tick, self._state.tick
        if self._ownership.count_more(
            self._state.paint, every_piece=not 0 <= self._tick - before < _JUMP_TICKS
        ):
            self._road.redraw()
        self._shares.show(self._ownership.areas)
        places = [
            ((kart.x - self._middle_x) * self._scale, 0.0, (kart.y - self._middle_y) * self._scale)
            for kart in self._karts
        ]
        self._dots.move_to(places)
        style.show_if(self._rival, rival is not None)
        if rival is not None:
            self._rival.set_pos(places[rival])
        for kart in self._faces.keys() - followed:
            self._faces.pop(kart).remove_node()
        for kart in followed:
            if kart not in self._faces:
                self._faces[kart] = make_face(self._node, self._karts[kart].entrant, _FOLLOWED_DOT)
            self._faces[kart].set_pos(places[kart])


def _framing(track: Track) -> tuple[Floats, Floats, float]:
    """The middle of the track, its width and depth, and the metres across its square picture."""
    points = np.vstack([route.centre[:, :2] for route in track.routes])
    low, high = points.min(axis=0), points.max(axis=0)
    return (low + high) / 2, high - low, float((high - low).max()) / _FILL


@lru_cache(maxsize=1)
def _draw(track: Track) -> Texture:
    middle, _, across_m = _framing(track)
    side = _PIXELS * _OVERSAMPLING
    image = Image.new("RGBA", (side, side), (*as_bytes(style.INK), 0))
    pen = ImageDraw.Draw(image)

    def stroke(points: Floats, width: float, colour: Colour) -> None:
        pixels = (((points[:, :2] - middle) / across_m + 0.5) * side).tolist()
        pen.line([tuple(pixel) for pixel in pixels], as_bytes(colour), round(width * side))
        for pixel in pixels:
            pen.circle(pixel, width * side / 2 - 1, as_bytes(colour))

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

    texture = texture_of(image.reduce(_OVERSAMPLING), "minimap")
    texture.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
    return texture
