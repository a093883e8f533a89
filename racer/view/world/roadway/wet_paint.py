"""Draws the simulation's paint grid on the road.

The road is cut into short stretches. One that has paint on it gets a ribbon and a small texture, which is
redrawn when its cells change. Only stretches near the camera are looked at, so a long lap costs no more.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from itertools import zip_longest

import numpy as np
from numpy.typing import NDArray
from panda3d.core import (
    BoundingSphere,
    GeomNode,
    NodePath,
    Point3,
    PTA_LVecBase2f,
    SamplerState,
    Shader,
    Texture,
    TransparencyAttrib,
    Vec2,
    Vec4,
)

from racer.geometry import Ints
from racer.sim.paint import ROWS_PER_SECTION, PaintGrid, Sheet
from racer.sim.tuning import PAINT_CELL_WIDTH, PAINT_COLOURS
from racer.track.route import LEFT, RIGHT, Route
from racer.track.track import LAP
from racer.view.cadence import Cadence
from racer.view.cameras.split_screen import only_in
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.llvmpipe import upload_before_drawing
from racer.view.world.drawing.layers import Cell, cells_within, within
from racer.view.world.drawing.mesh import UP, grid_triangles
from racer.view.world.roadway.beckoning import Beckoning
from racer.view.world.roadway.drying import Drying, Wetness
from racer.view.world.roadway.paint_shader import ROWS
from racer.view.world.roadway.road import STRIPS

_RANGE_M = 230.0
# The stretch that a followed kart is on is checked in every frame. Those near a camera are checked often
# enough for a rival to hide the end of its trail, and the rest take turns.
_UNDER_A_KART_M, _NEAR_AHEAD_M, _NEAR_BEHIND_M = 19.0, 100.0, 28.0  # from its middle
_CHECKS_A_SECOND, _FAR_CHECKS_AT_ONCE = 26.0, 3
_INDEX_CELL_M = 64.0
_SECTIONS = ROWS - 1
_BLUR_ROWS, _BLUR_COLUMNS = 3, 2  # how far each way
BLURS = 2 * (_BLUR_ROWS + _BLUR_COLUMNS)
_OVERLAP = 4  # cells borrowed on every side, so that blurring leaves no seam
_LIFT_M = 0.025
_SPAN_BYTES = 8
# Out of 255. The shader's edge is at 110, and the blur rises by at most 45 in half a texel.
_TOO_FAINT_TO_SHOW = 50

# A cell's value as four 16-bit numbers, one for each colour, so that one addition blurs them all.
# The blurs add up 1,024 cells, which leaves from 0 to 240 in each number's high byte.
_CHANNELS = np.array([0, *(60 << 16 * colour for colour in range(PAINT_COLOURS))], dtype="<u8")


def coverage(cells: bytes, columns: int) -> NDArray[np.uint32]:
    """Rows of cells as blurred RGBA texels. It has fewer rows than the cells, and more columns."""
    padded = np.zeros((len(cells) // columns, columns + 2 * _OVERLAP), np.uint8)
    padded[:, _OVERLAP:-_OVERLAP] = np.frombuffer(cells, np.uint8).reshape(-1, columns)
    # Mostly along the road, which is the way that the steps in a slanting trail's edge run.
    return blurred(padded, 2 * _BLUR_ROWS)


def blurred(cells: NDArray[np.uint8], lost_rows: int) -> NDArray[np.uint32]:
    """A channel for each colour. Each of the `BLURS` loses a row, or else a column."""
    sums = _CHANNELS.take(cells)
    for _ in range(lost_rows):
        sums = sums[:-1] + sums[1:]
    for _ in range(BLURS - lost_rows):
        sums = sums[:, :-1] + sums[:, 1:]
    return np.ascontiguousarray(sums.view(np.uint8)[:, 1::2]).view(np.uint32)


def _changed(before: bytes, cells: bytes, columns: int) -> NDArray[np.bool_]:
    """For each texel of their `coverage`."""
    differs = (np.frombuffer(before, np.uint8) != np.frombuffer(cells, np.uint8)).reshape(-1, columns)
    margin = _OVERLAP - _BLUR_COLUMNS
    changed = np.zeros((len(differs) - 2 * _BLUR_ROWS, columns + 2 * margin), bool)
    changed[:, margin:-margin] = differs[_BLUR_ROWS:-_BLUR_ROWS]
    return changed


def _painted_spans(texels: NDArray[np.uint32]) -> Ints:
    """For each row of a ribbon's vertices, the columns that have paint in the quads on either side of it."""
    totals = texels * 0x01010101 >> 24  # the sum of the four channels
    # With the texture's spare row at each end, each row of vertices lies between a pair of its rows.
    pairs = totals.reshape(-1, ROWS_PER_SECTION, texels.shape[1]).max(axis=1) > _TOO_FAINT_TO_SHOW
    near = pairs.copy()
    near[1:] |= pairs[:-1]
    near[:-1] |= pairs[1:]
    first, end = near.argmax(axis=1), near.shape[1] - near[:, ::-1].argmax(axis=1)
    return np.column_stack([first, np.where(near.any(axis=1), end, first)])


class _Stretch:
    def __init__(self, number: int, route: Route, first: int, drying: Drying | None, snug: bool) -> None:
        self.number, self._drying, self._snug = number, drying, snug
        self._wetness: Wetness | None = None
        self._route, self._first, self._end = route, first, min(first + _SECTIONS, route.spans)
        self.middle = Point3(*route.centre[(first + self._end) // 2])
        self.node: NodePath | None = None
        self._texture: Texture | None = None
        self._drawn = b""
        self._spans = PTA_LVecBase2f([Vec2(-_RANGE_M, _RANGE_M)] * ROWS)

    def refresh(self, sheet: Sheet, parent: NodePath, range_m: float, is_fresh: bool) -> None:
        cells = self._cells(sheet)
        if cells == self._drawn:
            return
        before, self._drawn = self._drawn, cells
        texels = coverage(cells, sheet.columns)
        if self.node is None and not texels.any():
            return
        if self.node is None or self._texture is None:
            self.node, self._texture = self._build(sheet, texels.shape, range_m)
            self.node.reparent_to(parent)
        if self._wetness and before and is_fresh:
            self._wetness.wet(_changed(before, cells, sheet.columns))
        elif self._wetness:
            self._wetness.dry()
        self._texture.set_ram_image(texels.tobytes())
        upload_before_drawing(self._texture)
        if self._snug:
            spans = _texture_left(sheet) + _painted_spans(texels) * PAINT_CELL_WIDTH
            self._spans.set_data(spans.astype(np.float32).tobytes().ljust(ROWS * _SPAN_BYTES, b"\0"))

    def blank(self, sheet: Sheet) -> NodePath:
        """A ribbon with no width, for a camera anywhere. A power of two in size would get another shader."""
        self._spans = PTA_LVecBase2f.empty_array(ROWS)
        return self._build(sheet, (3, 3), math.inf)[0]

    def wipe(self) -> None:
        if self.node is not None:
            self.node.remove_node()
        self.node, self._texture, self._wetness, self._drawn = None, None, None, b""

    def _cells(self, sheet: Sheet) -> bytes:
        start = (self._first * ROWS_PER_SECTION - _OVERLAP) * sheet.columns
        end = (self._end * ROWS_PER_SECTION + _OVERLAP) * sheet.columns
        size = len(sheet.cells)
        before, after = max(0, -start), max(0, end - size)
        middle = sheet.cells[start + before : end - after]
        if sheet.closed:
            return bytes(sheet.cells[size - before :] + middle + sheet.cells[:after])
        return bytes(before) + middle + bytes(after)

    def _build(self, sheet: Sheet, shape: tuple[int, ...], range_m: float) -> tuple[NodePath, Texture]:
        rows, columns = shape
        texture = Texture("paint")
        texture.setup_2d_texture(columns, rows, Texture.T_unsigned_byte, Texture.F_rgba8)
        texture.set_minfilter(SamplerState.FT_linear)
        texture.set_wrap_u(SamplerState.WM_clamp)
        texture.set_wrap_v(SamplerState.WM_clamp)
        width, length = columns * PAINT_CELL_WIDTH, rows * sheet.row_length
        start = (self._first * ROWS_PER_SECTION - _OVERLAP + _BLUR_ROWS) * sheet.row_length
        node = within(range_m, self.middle)
        node.attach_new_node(self._ribbon(np.arange(self._first, self._end + 1)))
        node.set_shader_inputs(
            coverage=texture,
            painted_spans=self._spans,
            to_texture=Vec4(1 / width, 1 / length, -_texture_left(sheet) / width, -start / length),
        )
        self._wetness = Wetness(node, self._drying, shape) if self._drying else None
        return node, texture

    def _ribbon(self, sections: Ints) -> GeomNode:
        """Its points are all on the centre line; the shader spreads them over the painted width."""
        route = self._route
        along = np.repeat(sections * route.spacing, STRIPS + 1)
        sections = sections % len(route.centre)
        offsets = np.linspace(route.road[sections, LEFT], route.road[sections, RIGHT], STRIPS + 1).T.ravel()
        each = np.repeat(sections, STRIPS + 1)
        solid = np.repeat(route.solid[sections[:-1]], 2 * STRIPS)
        ribbon = geom_node(
            "paint",
            route.centre[each] + UP * _LIFT_M,
            grid_triangles(len(sections), STRIPS + 1)[solid],
            normals=np.column_stack([route.right[each], route.bank[each]]),
            colours=np.column_stack([route.road[each], np.arange(len(each)) // (STRIPS + 1)]),
            uvs=np.column_stack([offsets, along]),
        )
        reach = _SECTIONS * route.spacing / 2 + 1.2 * float(np.abs(route.road[sections]).max())
        ribbon.set_bounds(BoundingSphere(self.middle, reach))
        ribbon.set_final(True)
        return ribbon


def _texture_left(sheet: Sheet) -> float:
    return sheet.left - (_OVERLAP - _BLUR_COLUMNS) * PAINT_CELL_WIDTH


def _is_near(middle: Point3, eye: Point3, kart: Point3 | None) -> bool:
    way = middle - eye
    is_ahead = kart is None or way.dot(kart - eye) > 0.0
    return way.length() < (_NEAR_AHEAD_M if is_ahead else _NEAR_BEHIND_M)


class WetPaint:
    def __init__(
        self,
        parent: NodePath,
        routes: Sequence[Route],
        shader: Shader,
        drying: Drying | None = None,
        snug: bool = True,
    ) -> None:
        """A `snug` ribbon is only as wide as its paint."""
        self._drying = drying
        self.root = parent.attach_new_node("paint")
        self.root.set_shader(shader)
        self.root.set_shader_inputs(sinking=Vec2(0, 0))
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_depth_write(False)
        Beckoning(self.root)  # at rest, for whatever is drawn outside the views
        self.ribbons = NodePath("ribbons")
        self.views: list[Beckoning] = []
        self._index: defaultdict[Cell, list[_Stretch]] = defaultdict(list)
        for number, route in enumerate(routes):
            for first in range(0, route.spans, _SECTIONS):
                stretch = _Stretch(number, route, first, drying, snug)
                x, y, _ = stretch.middle / _INDEX_CELL_M
                self._index[int(x // 1), int(y // 1)].append(stretch)
        self._grid: PaintGrid | None = None
        self._near: list[_Stretch] = []
        self._far: list[_Stretch] = []
        self._turn, self._takes_turns, self._cadence = 0, True, Cadence(_CHECKS_A_SECOND)
        self._range_m = _RANGE_M

    def blank(self, lap: Route) -> NodePath:
        return _Stretch(LAP, lap, 0, self._drying, snug=True).blank(Sheet(lap))

    def share_between(self, views: int) -> None:
        """Each sees the same ribbons, in a light of its own."""
        self.root.get_children().detach()
        nodes = [only_in(view, self.root) for view in range(views)]
        for node in nodes:
            self.ribbons.instance_to(node)
        self.views = [Beckoning(node) for node in nodes]

    def set_detail(self, detail: float) -> None:
        self._range_m = _RANGE_M * detail
        self._grid = None

    def look_at_all(self) -> None:
        self._takes_turns = False

    def show_round(self, *eyes: Point3) -> None:
        cells = sorted({cell for eye in eyes for cell in cells_within(eye, self._range_m, _INDEX_CELL_M)})
        in_range = [stretch for cell in cells for stretch in self._index.get(cell, ())]
        for stretch in {*self._near, *self._far}.difference(in_range):
            stretch.wipe()
        sights = list(zip_longest(eyes, (view.kart_at for view in self.views[: len(eyes)])))
        self._near = [each for each in in_range if any(_is_near(each.middle, *sight) for sight in sights)]
        self._far = [each for each in in_range if each not in self._near]

    def show(self, paint: PaintGrid, seconds: float = 0.0) -> None:
        due = self._near + self._far
        if paint is not self._grid:
            self._grid = paint
            for stretch in due:
                stretch.wipe()
        elif self._takes_turns and not self._cadence.is_due(seconds):
            karts = [view.kart_at for view in self.views if view.kart_at is not None]
            due = [it for it in self._near for at in karts if (it.middle - at).length() < _UNDER_A_KART_M]
        elif self._far and self._takes_turns:
            self._turn += _FAR_CHECKS_AT_ONCE
            turns = range(self._turn, self._turn + _FAR_CHECKS_AT_ONCE)
            due = self._near + [self._far[turn % len(self._far)] for turn in turns]
        has_jumped, self._takes_turns = not self._takes_turns, True
        for stretch in due:
            stretch.refresh(paint.sheets[stretch.number], self.ribbons, self._range_m, not has_jumped)
