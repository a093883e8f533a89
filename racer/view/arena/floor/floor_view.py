"""Draws an arena's floors with the very cells that are scored. A tile is redrawn when its cells change."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray
from panda3d.core import NodePath, Point3, SamplerState, Texture, Vec4

from racer.sim.floor_paint import COLOUR_BITS, FloorPaint
from racer.track.arena.arena import CELL_M, Arena
from racer.track.arena.shapes import DECK_LEVEL, Slab
from racer.view.arena.floor.shaders import floor_source
from racer.view.arena.floor.tiles import COARSEST_MIPMAP, LOST_CELLS, FloorTile, floor_tiles
from racer.view.arena.place.dressing import Dressing
from racer.view.colours import Palette, palette_in_use
from racer.view.rendering import draw_order
from racer.view.rendering.llvmpipe import upload_before_drawing
from racer.view.rendering.renderer import Renderer
from racer.view.world.coats.coat import Coat, texture_of
from racer.view.world.roadway.drying import Drying, Wetness
from racer.view.world.roadway.wet_paint import blurred

FAR_TURNS = 4  # a tile that is far from every camera is looked at once in so many frames
_PROMPT_M = 42.0  # to its middle
_ANISOTROPY_ON_A_GPU = 8
_UNDER_TEXELS = slice(LOST_CELLS // 2, LOST_CELLS // 2 - LOST_CELLS)
_SHARPENED = 0.7  # in mipmap levels


class _PaintedTile:
    def __init__(
        self, parent: NodePath, tile: FloorTile, coat: Coat, has_gpu: bool, drying: Drying | None
    ) -> None:
        self._cells, self._drawn = tile.cells, b""
        self.middle = Point3(*tile.mesh.points.mean(axis=0))
        rows, columns = (count - LOST_CELLS for count in tile.cells.shape)
        self._texture = Texture("paint")
        self._texture.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, Texture.F_rgba8)
        self._texture.set_default_sampler(_sampler(has_gpu))

        node = parent.attach_new_node(tile.mesh.boxed("floor"))
        if tile.slab is None:
            Renderer.cast_no_shadow(node)
        node.set_texture(texture_of(coat, has_gpu))
        self._wetness = Wetness(node, drying, (rows, columns)) if drying else None
        length, width = columns * CELL_M, rows * CELL_M
        cos, sin = (tile.slab.outline.cos, tile.slab.outline.sin) if tile.slab else (0.0, 1.0)
        across, along = coat.uvs(np.ones(2))
        node.set_shader_inputs(
            coverage=self._texture,
            to_texture=Vec4(1 / length, 1 / width, -tile.west / length, -tile.south / width),
            to_coat=Vec4(sin * across, -cos * across, cos * along, sin * along),
        )

    def refresh(self, floor: NDArray[np.uint8], is_fresh: bool) -> None:
        cells = floor.take(self._cells) & np.uint8(COLOUR_BITS)
        if (wanted := cells.tobytes()) != self._drawn:
            if self._wetness and is_fresh:
                changed = cells != np.frombuffer(self._drawn, np.uint8).reshape(cells.shape)
                self._wetness.wet(changed[_UNDER_TEXELS, _UNDER_TEXELS])
            elif self._wetness:
                self._wetness.dry()
            self._drawn = wanted
            self._texture.set_ram_image(blurred(cells, LOST_CELLS).tobytes())
            self._texture.generate_ram_mipmap_images()
            upload_before_drawing(self._texture)


def _sampler(has_gpu: bool) -> SamplerState:
    sampler = SamplerState()
    sampler.set_wrap_u(SamplerState.WM_clamp)
    sampler.set_wrap_v(SamplerState.WM_clamp)
    sampler.set_magfilter(SamplerState.FT_linear)
    sampler.set_max_lod(COARSEST_MIPMAP)
    if has_gpu:
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_linear)
        sampler.set_anisotropic_degree(_ANISOTROPY_ON_A_GPU)
    else:
        sampler.set_minfilter(SamplerState.FT_linear_mipmap_nearest)
        sampler.set_lod_bias(-_SHARPENED)
    return sampler


class FloorView:
    def __init__(
        self,
        parent: NodePath,
        arena: Arena,
        dressing: Dressing,
        renderer: Renderer,
        drying: Drying | None = None,
    ) -> None:
        self._renderer, self._fog = renderer, dressing.theme.air.lighting.fog
        self._root = parent.attach_new_node("floors")
        self._root.set_bin(draw_order.ROAD, 0)
        renderer.cast_still_shadow(self._root)
        decks = [slab for slab in arena.slabs if slab.level == DECK_LEVEL]
        self.decks: Mapping[Slab | None, NodePath] = {it: self._root.attach_new_node("deck") for it in decks}
        # The highest first, since each pixel that they hide is one less to shade.
        tiles = sorted(floor_tiles(arena, dressing), key=lambda tile: tile.slab is None)
        self._tiles = [
            _PaintedTile(
                self.decks.get(it.slab, self._root), it, dressing.coat_of(it.slab), renderer.has_gpu, drying
            )
            for it in tiles
        ]
        self._palette: Palette | None = None
        self._paint: FloorPaint | None = None
        self._frames = 0
        self.show(FloorPaint(arena), ())

    def look_at_all(self) -> None:
        """In the next frame, and not by turns."""
        self._paint = None

    def show(self, paint: FloorPaint, eyes: Sequence[Point3]) -> None:
        """Call once a frame."""
        if self._palette is not palette_in_use():
            self._palette = palette_in_use()
            self._root.set_shader(self._renderer.shader(floor_source(self._palette, self._fog)))
        is_new, self._paint, cells = paint is not self._paint, paint, paint.cells.reshape(-1)
        self._frames += 1
        for turn, tile in enumerate(self._tiles, self._frames):
            if (
                is_new
                or turn % FAR_TURNS == 0
                or any((tile.middle - eye).length() < _PROMPT_M for eye in eyes)
            ):
                tile.refresh(cells, is_fresh=not is_new)
