"""The whole track from above, with every kart on it, in the colours of those who own it."""

from collections.abc import Sequence

from panda3d.core import CardMaker, NodePath, TransparencyAttrib, Vec2

from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_face, make_rival_badge
from racer.view.hud.map_dots import MapDots
from racer.view.hud.ownership import SHARES_HEIGHT, OwnedRoad, Ownership, ShareBar
from racer.view.hud.track_picture import FILL, ROAD_WIDTH, SHORTCUT_WIDTH, framing, picture_of_track
from racer.view.motion import KartMotion
from racer.view.rendering.batch import PartBatch

_SIZE = 0.53
_DOT, _RIVALS_DOT, _FOLLOWED_DOT = 0.046, 0.08, 0.092
_PAINTED = 0.66  # of the road's width, so that a dark colour shows against the outline
_NARROWEST_BAR = 0.34
_JUMP_TICKS = 30


class Minimap:
    def __init__(self, corner: NodePath, state: RaceState, labelled: bool = True) -> None:
        self._state, self._karts, self._tick = state, state.karts, state.tick
        middle, extent, across_m = framing(state.track)
        self._middle_x, self._middle_y = middle.tolist()
        self._scale = _SIZE / across_m

        # The track itself sits in the corner, whatever its shape.
        half_width, half_height = (extent * self._scale / 2 + _SIZE * (1 - FILL) / 2).tolist()
        self._node = corner.attach_new_node("minimap")
        self._node.set_pos(-half_width, 0.0, half_height + SHARES_HEIGHT)
        self.half_size = half_width, half_height + SHARES_HEIGHT / 2
        card = CardMaker("map")
        card.set_frame(-half_width, half_width, -half_height, half_height)
        shown = Vec2(half_width, half_height) / _SIZE
        card.set_uv_range(Vec2(0.5) - shown, Vec2(0.5) + shown)
        picture = self._node.attach_new_node(card.generate())
        picture.set_texture(picture_of_track(state.track))
        picture.set_transparency(TransparencyAttrib.M_alpha)
        self._ownership = Ownership(state.track)
        widths_m = ROAD_WIDTH * _PAINTED * across_m, SHORTCUT_WIDTH * _PAINTED * across_m
        self._road = OwnedRoad(self._node, state.track, self._ownership, widths_m)
        self._road.node.set_scale(self._scale)
        self._road.node.set_pos(-self._middle_x * self._scale, 0.0, -self._middle_y * self._scale)
        self._shares = ShareBar(self._node, max(2 * half_width, _NARROWEST_BAR), labelled)
        self._shares.node.set_pos(half_width, 0.0, -half_height - SHARES_HEIGHT * 0.65)
        self._dots = MapDots(self._node, [PAINT[kart.entrant.colour] for kart in state.karts], _DOT)
        self._rival = make_rival_badge(self._node, _RIVALS_DOT)
        PartBatch.leave_out(self._rival)  # it goes over the dots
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
                PartBatch.leave_out(self._faces[kart])
            self._faces[kart].set_pos(places[kart])
