"""An arena, its paint, and the world round it."""

from collections.abc import Sequence
from dataclasses import replace

from panda3d.core import ColorBlendAttrib, NodePath, Point3

from racer.geometry import lerp
from racer.sim.floor_paint import FloorPaint
from racer.sim.paint import PaintGrid
from racer.track.arena.arena import Arena
from racer.track.arena.shapes import Slab
from racer.view.arena.floor.floor_view import FloorView
from racer.view.arena.floor.inlays import deck_inlays, ground_inlays
from racer.view.arena.floor.shaders import INLAY
from racer.view.arena.overhead import lifted_pose
from racer.view.arena.place.layout import ArenaLayout
from racer.view.rendering import draw_order
from racer.view.rendering.renderer import Renderer
from racer.view.world import World
from racer.view.world.drawing import shaders
from racer.view.world.drawing.layers import Layer, Tier
from racer.view.world.drawing.mesh import Mesh
from racer.view.world.layout import Layout

_ALL_OF_IT = Tier(90.0, 1200.0, 100.0, 1200.0)
_CROWD = Tier(8.0, 160.0, 70.0)  # in a small view, only its nearer half
_MULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_fbuffer_color, ColorBlendAttrib.O_zero
)
_SEEN_FROM_ABOVE_M = 560.0
_HAZE_LEFT = 0.15


class ArenaWorld(World):
    def __init__(self, parent: NodePath, arena: Arena, renderer: Renderer) -> None:
        self._layout = layout = ArenaLayout(arena)
        super().__init__(parent, layout, renderer)
        self._floors = FloorView(self._root, arena, layout.dressing, renderer, self._drying)
        self._inlay(self._root, ground_inlays(arena, layout.dressing))
        self._decks: dict[Slab, NodePath] = {}
        for deck, mesh in layout.decks.items():
            node = self._decks[deck] = self._root.attach_new_node("deck")
            node.attach_new_node(mesh.boxed("underside")).set_bin(draw_order.SCENERY, 0)
            node.set_shader(self._shader(shaders.SCENERY))
            renderer.cast_still_shadow(node)
            self._inlay(node, deck_inlays(arena, deck, layout.dressing))
        self.scenery_root = self._root.attach_new_node(
            "for one battle"
        )  # with what the scenery's shader needs
        self._eyes: Sequence[Point3] = ()
        self._risen = self._lifted = 0.0

    def update(self, seconds: float, *eyes: Point3) -> None:
        self._eyes = eyes
        super().update(seconds, *eyes)

    def show_paint(self, paint: PaintGrid) -> None:
        assert isinstance(paint, FloorPaint)
        self._floors.show(paint, self._eyes, self._clock[0])

    def look_at_all_the_paint(self) -> None:
        self._floors.look_at_all()

    def show_from_above(self, risen: float) -> None:
        """From 0 to 1. Distance usually hides things, and from up there everything is distant."""
        if risen == self._risen:
            return
        if bool(risen) != bool(self._risen):
            self.show_all_within(_SEEN_FROM_ABOVE_M if risen else None)
        self._risen, lighting = risen, self._layout.theme.air.lighting
        self._renderer.set_lighting(
            replace(lighting, fog_density=lighting.fog_density * lerp(1.0, _HAZE_LEFT, risen))
        )

    def lift_decks(self, lifted: float) -> None:
        """From 0 to 1, to show the floor beneath them."""
        if lifted != self._lifted:
            self._lifted = lifted
            self._renderer.forget_still_shadows()
            for deck, node in self._decks.items():
                node.set_mat(lifted_pose(deck, lifted))
                self._floors.decks[deck].set_mat(node.get_mat())

    def _build_ground(self, layout: Layout) -> list[Layer]:
        layers = super()._build_ground(layout)
        for mesh, tier in ((self._layout.stonework, _ALL_OF_IT), (self._layout.crowd, _CROWD)):
            cut = self._tiers.large if self._tiers.large.is_whole else tier
            layers.append(Layer(self._root, self._shader(shaders.SCENERY), cut))
            layers[-1].add(mesh)
            layers[-1].root.set_bin(draw_order.SCENERY, 0)
        return layers

    def _inlay(self, parent: NodePath, mesh: Mesh) -> None:
        if len(mesh.triangles):
            node = parent.attach_new_node(mesh.welded().node("inlays"))
            node.set_shader(self._shader(INLAY))
            node.set_attrib(_MULTIPLIED)
            node.set_depth_write(False)
            node.set_bin(draw_order.LATE, 0)
            self._renderer.cast_no_shadow(node)
