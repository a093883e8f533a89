"""The arena from above as it is painted now, with its item boxes and every kart."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, SamplerState, Texture

from racer.sim.floor_paint import COLOUR_BITS
from racer.sim.grounds.arena import arena_of, floor_paint_of
from racer.sim.state import RaceState
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import make_face
from racer.view.hud.battle.floor_pictures import BARE_FLOOR, colours_from_above, relief_picture
from racer.view.hud.map_dots import MapDots
from racer.view.rendering.llvmpipe import upload_before_drawing

MAP_SIZE = 0.58  # its longer side
_MOST_TEXELS = 256
_NO_FLOOR = COLOUR_BITS  # a colour that no crew has
_REPAINT_TICKS = 10
_DOT, _BOX, _FACE, _NOSE = 0.036, 0.02, 0.072, 0.042
_RING = 0.016


class ArenaMap:
    def __init__(self, parent: NodePath, state: RaceState) -> None:
        """Its node's origin is its middle."""
        self._state, arena = state, arena_of(state)
        self._scale = MAP_SIZE / 2 / max(-arena.west, -arena.south)
        self.width, self.height = -2 * arena.west * self._scale, -2 * arena.south * self._scale
        self.node = parent.attach_new_node("arena map")

        self._step = step = math.ceil(max(arena.rows, arena.columns) / _MOST_TEXELS)
        outside = ~arena.cells_in(arena.wall)[step // 2 :: step, step // 2 :: step]
        rows, columns = outside.shape
        ink = np.asarray(relief_picture(arena, max(rows, columns)).getchannel("A").resize((columns, rows)))
        self._relief = ink & ~np.uint8(COLOUR_BITS) | outside * np.uint8(_NO_FLOOR)
        self._texels = _texels()
        self._paint = Texture("floor paint")
        self._paint.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, Texture.F_rgba8)
        self._paint.set_minfilter(SamplerState.FT_linear)
        self._repaint()
        style.make_picture(self.node, self._paint, 1.0).set_scale(self.width, 1.0, self.height)

        self._boxes = MapDots(self.node, [style.WHITE] * len(state.boxes), _BOX) if state.boxes else None
        self._dots = MapDots(self.node, [PAINT[kart.entrant.colour] for kart in state.karts], _DOT)
        self._faces: dict[int, tuple[NodePath, NodePath]] = {}

    def show(self, followed: Sequence[int]) -> None:
        """Followed karts are shown by their drivers' faces, each with a nose to say which way it points."""
        state, scale = self._state, self._scale
        if abs(state.tick - self._painted_at) >= _REPAINT_TICKS:
            self._repaint()
            if self._boxes:
                self._boxes.move_to(
                    [
                        (box.x * scale, 0.0, box.y * scale) if box.back_at <= state.tick else None
                        for box in state.boxes
                    ]
                )
        self._dots.move_to([(kart.x * scale, 0.0, kart.y * scale) for kart in state.karts])
        for gone in self._faces.keys() - followed:
            self._faces.pop(gone)[0].remove_node()
        for kart in map(state.karts.__getitem__, followed):
            if kart.id not in self._faces:
                marker = self.node.attach_new_node("marker")
                self._faces[kart.id] = marker, _make_nose(marker)
                make_face(marker, kart.entrant, _FACE)
            marker, nose = self._faces[kart.id]
            marker.set_pos(kart.x * scale, 0.0, kart.y * scale)
            nose.set_r(-90.0 - math.degrees(kart.heading))

    def _repaint(self) -> None:
        self._painted_at = self._state.tick
        kinds = colours_from_above(floor_paint_of(self._state), self._step) | self._relief
        self._paint.set_ram_image(self._texels.take(kinds).tobytes())
        upload_before_drawing(self._paint)


def _texels() -> NDArray[np.uint32]:
    """For each byte, whose low bits are a colour and whose high bits say how much ink lies over that.

    So paint and relief make one picture, which a software renderer fills in half the time of two.
    """
    ink = np.linspace(0.0, 1.0, 256 // (COLOUR_BITS + 1))[:, None]
    texels = np.zeros((len(ink), COLOUR_BITS + 1, 4))
    for number, colour in enumerate((BARE_FLOOR, *PAINT)):
        texels[:, number] = (1.0 - ink) * (*colour[::-1], 1.0) + ink * (*style.INK[::-1], 1.0)
    texels[:, _NO_FLOOR, :3], texels[:, _NO_FLOOR, 3:] = style.INK[::-1], ink
    return (texels * 255).round().astype(np.uint8).view(np.uint32).ravel()


def _make_nose(parent: NodePath) -> NodePath:
    """A white ring with a point, which stands out from any paint."""
    nose = parent.attach_new_node("nose")
    for grown, colour in ((_RING, style.INK), (0.0, style.WHITE)):
        style.make_disc(nose, _FACE + _RING + grown, colour=colour)
        tip = style.make_panel(nose, _NOSE + grown, _NOSE + grown, (0.0, -_FACE * 0.45), colour, radius=0.004)
        tip.set_r(45.0)
    nose.flatten_strong()
    return nose
