"""Draws an arena's floors with the very cells that are scored. A tile is redrawn when its cells change."""

import math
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

# How long a tile's new paint may wait to be drawn, by how far a camera is from its middle, east or north.
_WAITS = ((24.0, 0.0), (48.0, 0.04), (math.inf, 0.12))
_WORD = np.dtype(np.uint64)  # cells are compared so many at once
_ANISOTROPY_ON_A_GPU = 8
_UNDER_TEXELS = slice(LOST_CELLS // 2, LOST_CELLS // 2 - LOST_CELLS)
_SHARPENED = 0.7  # in mipmap levels


class _PaintedTile:
    def __init__(
        self, parent: NodePath, tile: FloorTile, coat: Coat, has_gpu: bool, drying: Drying | None
    ) -> None:
        self.cells = tile.cells
        self._drawn = np.full(tile.cells.shape, COLOUR_BITS, np.uint8)  # a colour that no crew has
        self._middle, self._looked_at = tile.mesh.points.mean(axis=0)[:2].tolist(), -math.inf
        rows, columns = (count - LOST_CELLS for count in tile.cells.shape)
        self._texels = np.zeros((rows, columns), np.uint32)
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

    def is_due(self, seconds: float, eyes: Sequence[Point3]) -> bool:
        x, y = self._middle
        away_m = min([max(abs(eye.x - x), abs(eye.y - y)) for eye in eyes], default=0.0)
        return seconds - self._looked_at >= next(wait for within_m, wait in _WAITS if away_m < within_m)

    def refresh(self, floor: NDArray[np.uint8], seconds: float, is_fresh: bool) -> None:
        """Blurs only the box round what has changed."""
        self._looked_at = seconds
        cells = floor.take(self.cells) & np.uint8(COLOUR_BITS)
        changed, self._drawn = cells != self._drawn, cells
        if self._wetness and not is_fresh:
            self._wetness.dry()
        rows = np.flatnonzero(changed.any(axis=1))
        if not len(rows):
            return
        if self._wetness and is_fresh:
            self._wetness.wet(changed[_UNDER_TEXELS, _UNDER_TEXELS])
        columns = np.flatnonzero(changed[rows[0] : rows[-1] + 1].any(axis=0))
        south, west = max(rows[0] - LOST_CELLS, 0), max(columns[0] - LOST_CELLS, 0)
        box = blurred(
            cells[south : rows[-1] + LOST_CELLS + 1, west : columns[-1] + LOST_CELLS + 1], LOST_CELLS
        )
        self._texels[south : south + box.shape[0], west : west + box.shape[1]] = box
        self._texture.set_ram_image(self._texels.tobytes())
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
        self._seen = np.zeros(arena.heights.size // _WORD.itemsize, _WORD)
        self._showers = np.zeros((len(self._seen) + 1, len(tiles)), bool)  # which tiles show each word
        for number, tile in enumerate(self._tiles):
            self._showers[tile.cells // _WORD.itemsize, number] = True
        self._stale = np.zeros(len(tiles), bool)
        self._seconds = 0.0
        self.show(FloorPaint(arena), (), 0.0)

    def look_at_all(self) -> None:
        """In the next frame, and not by turns."""
        self._paint = None

    def show(self, paint: FloorPaint, eyes: Sequence[Point3], seconds: float) -> None:
        """Call once a frame. While the time stands still, no tile waits."""
        if self._palette is not palette_in_use():
            self._palette = palette_in_use()
            self._root.set_shader(self._renderer.shader(floor_source(self._palette, self._fog)))
        is_new, self._paint, cells = paint is not self._paint, paint, paint.cells.reshape(-1)
        is_running, self._seconds = seconds > self._seconds, seconds
        self._note_changes(cells)
        for number in range(len(self._tiles)) if is_new else np.flatnonzero(self._stale).tolist():
            tile = self._tiles[number]
            if is_new or not is_running or tile.is_due(seconds, eyes):
                self._stale[number] = False
                tile.refresh(cells, seconds, is_fresh=not is_new)

    def _note_changes(self, cells: NDArray[np.uint8]) -> None:
        """The few cells beyond the last whole word are outside the wall."""
        words = cells[: self._seen.nbytes].view(_WORD)
        changed = np.flatnonzero(words != self._seen)
        self._seen[changed] = words[changed]
        self._stale |= self._showers[changed].any(axis=0)
