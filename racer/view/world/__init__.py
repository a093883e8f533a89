"""Everything that a player sees and that is not a kart, an item or the HUD, generated from a track."""

import numpy as np
from panda3d.core import NodePath, Point3

from racer.sim.paint import PaintGrid
from racer.track.mesh import ground_mesh
from racer.track.track import Track
from racer.view.geoms import geom_node
from racer.view.renderer import Lighting, Renderer

FAR_CLIP_M = 2400.0


class World:
    def __init__(self, parent: NodePath, track: Track, renderer: Renderer) -> None:
        self._root = parent.attach_new_node("world")
        renderer.set_lighting(Lighting())
        points, triangles = ground_mesh(track)
        shades = 0.5 + 0.05 * (np.arange(len(points))[:, None] // 14 % 2) * np.ones(3)
        self._root.attach_new_node(geom_node("road", points, triangles, normals=(0, 0, 1), colours=shades))

    def update(self, seconds: float, camera_pos: Point3) -> None:
        """Call once a frame, with the time on a clock that keeps running (not the frame's length)."""

    def show_paint(self, paint: PaintGrid) -> None:
        """Call once a frame."""

    def destroy(self) -> None:
        self._root.remove_node()
