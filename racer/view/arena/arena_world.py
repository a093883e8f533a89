"""An arena, its paint, and the world round it."""

import numpy as np
from panda3d.core import NodePath, Texture

from racer.sim.floor_paint import COLOUR_BITS, FloorPaint
from racer.sim.paint import PaintGrid
from racer.track.arena import solids
from racer.track.arena.arena import Arena
from racer.view.arena.layout import ArenaLayout
from racer.view.colours import PAINT, as_bytes
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.renderer import Renderer
from racer.view.world import World


class ArenaWorld(World):
    def __init__(self, parent: NodePath, arena: Arena, renderer: Renderer) -> None:
        super().__init__(parent, ArenaLayout(arena), renderer)
        self._texture = Texture("paint")
        self._texture.setup_2d_texture(arena.columns, arena.rows, Texture.T_unsigned_byte, Texture.F_rgb)
        points, triangles = solids.floor_mesh(arena)
        uvs = 0.5 - points[:, :2] / (2 * arena.west, 2 * arena.south)
        floor = self._root.attach_new_node(geom_node("floor", points, triangles, uvs=uvs))
        floor.set_texture(self._texture)
        points, triangles = solids.barrier_mesh(arena)
        points[:, 2] = np.where(points[:, 2] > 50.0, 1.5, points[:, 2] + 0.7)
        walls = self._root.attach_new_node(geom_node("walls", points, triangles))
        walls.set_color(0.6, 0.55, 0.5, 1.0)
        for node in (floor, walls):
            renderer.make_unlit(node)
            node.set_transparency(False)
            node.set_two_sided(True)

    def show_paint(self, paint: PaintGrid) -> None:
        assert isinstance(paint, FloorPaint)
        colours = np.array([(215, 225, 232), *(as_bytes(it)[2::-1] for it in PAINT)], np.uint8)
        self._texture.set_ram_image(colours[(paint.cells & COLOUR_BITS).max(axis=0)].tobytes())
