"""Dots that move about on a map."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from panda3d.core import GeomVertexWriter, NodePath, Texture, TransparencyAttrib

from racer.view.colours import Colour
from racer.view.rendering.batch import PartBatch
from racer.view.rendering.geoms import geom_node

_DOT_PIXELS = 32
_FILLED = 0.8  # of its radius, inside the rim
_CORNERS = np.array([(-1, 0, -1), (1, 0, -1), (1, 0, 1), (-1, 0, 1)])


class MapDots:
    """A quad for each, all in one draw call."""

    def __init__(self, parent: NodePath, colours: Sequence[Colour], diameter: float) -> None:
        triangles = np.array([0, 1, 2, 0, 2, 3]) + len(_CORNERS) * np.arange(len(colours))[:, None]
        corners = np.tile(_CORNERS, (len(colours), 1))
        tints = np.repeat(colours, len(_CORNERS), axis=0)
        self._node = geom_node("dots", corners * 0.0, triangles, colours=tints, uvs=(corners[:, ::2] + 1) / 2)
        self._corners = (_CORNERS * diameter / 2).tolist()
        dots = parent.attach_new_node(self._node)
        PartBatch.leave_out(dots)
        dots.set_texture(_dot_texture())
        dots.set_transparency(TransparencyAttrib.M_alpha)

    def move_to(self, places: Sequence[tuple[float, float, float] | None]) -> None:
        """A dot with no place is not seen."""
        write = GeomVertexWriter(self._node.modify_geom(0).modify_vertex_data(), "vertex").set_data3
        for place in places:
            for across, _, up in self._corners:
                if place:
                    write(place[0] + across, 0.0, place[2] + up)
                else:
                    write(0.0, 0.0, 0.0)


@cache
def _dot_texture() -> Texture:
    """White, to be tinted, with a dark rim."""
    radius = np.hypot(*np.meshgrid(*[np.linspace(-1.0, 1.0, _DOT_PIXELS)] * 2))
    alpha, light = (np.clip((edge - radius) * 8, 0.0, 1.0) for edge in (1.0, _FILLED))
    texels = np.dstack([0.16 + 0.84 * light] * 3 + [alpha])
    texture = Texture("dot")
    texture.setup_2d_texture(_DOT_PIXELS, _DOT_PIXELS, Texture.T_unsigned_byte, Texture.F_rgba)
    texture.set_ram_image((texels * 255).astype(np.uint8).tobytes())
    return texture
