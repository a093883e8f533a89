"""Who owns the road, for the minimap: the colour of each piece of it, and a bar of the crews' shares."""

import math
from itertools import pairwise

import numpy as np
from panda3d.core import NodePath, SamplerState, Texture, TransparencyAttrib

from racer.geometry import Floats
from racer.language import tr
from racer.sim.paint import ROWS_PER_SECTION, PaintGrid
from racer.sim.tuning import PAINT_COLOURS
from racer.track.route import Route
from racer.track.track import Track
from racer.view import style
from racer.view.colours import PAINT, as_bytes
from racer.view.crews import make_crew_badge
from racer.view.rendering.geoms import geom_node
from racer.view.rendering.llvmpipe import upload_before_drawing

_PIECES_A_LAP, _PIECES_A_TURN = 36, 4
_PAIRS_A_PIECE = 6  # of points, one on each edge
_OWNED_FROM_M = 0.8  # a stripe this wide all along a piece is enough to own it
_BAR_HEIGHT, _BAR_RIM, _BADGE = 0.024, 0.007, 0.044
_WIDEST_LABEL = 0.24
SHARES_HEIGHT = _BADGE + 0.02  # with room for a face on the road above it


class Ownership:
    """The road is cut into pieces, and a few are counted at a time."""

    def __init__(self, track: Track) -> None:
        sections = math.ceil(track.lap.spans / _PIECES_A_LAP)
        self.pieces = [
            (number, first, end)
            for number, route in enumerate(track.routes)
            for first, end in pairwise([*range(0, route.spans, sections), route.spans])
        ]
        self.owners: list[int | None] = [None] * len(self.pieces)
        self._areas = np.zeros((len(self.pieces), PAINT_COLOURS))
        self._turn = 0

    @property
    def areas(self) -> list[float]:
        """Square metres of each colour."""
        return list(self._areas.sum(axis=0).tolist())

    def count_more(self, paint: PaintGrid, every_piece: bool = False) -> bool:
        """Says whether any piece has changed hands."""
        changed = False
        for _ in range(len(self.pieces) if every_piece else _PIECES_A_TURN):
            self._turn = piece = (self._turn + 1) % len(self.pieces)
            number, first, end = self.pieces[piece]
            sheet = paint.sheets[number]
            start, stop = (section * ROWS_PER_SECTION * sheet.columns for section in (first, end))
            areas = [
                sheet.cells.count(colour + 1, start, stop) * sheet.cell_m2 for colour in range(PAINT_COLOURS)
            ]
            self._areas[piece] = areas
            length = (end - first) * ROWS_PER_SECTION * sheet.row_length
            owner = areas.index(max(areas)) if max(areas) > _OWNED_FROM_M * length else None
            changed |= owner != self.owners[piece]
            self.owners[piece] = owner
        return changed


class OwnedRoad:
    """A ribbon over the map's road, in metres, with a texel for each piece."""

    def __init__(
        self, parent: NodePath, track: Track, ownership: Ownership, widths_m: tuple[float, float]
    ) -> None:
        """The widths are the lap's and a shortcut's."""
        self._ownership = ownership
        self._texels = {colour: bytes((*as_bytes(paint)[::-1], 255)) for colour, paint in enumerate(PAINT)}
        self._texture = Texture("owners")
        count = len(ownership.pieces)
        self._texture.setup_2d_texture(count, 1, Texture.T_unsigned_byte, Texture.F_rgba8)
        self._texture.set_minfilter(SamplerState.FT_nearest)
        self._texture.set_magfilter(SamplerState.FT_nearest)
        strips = [
            _strip(track.routes[number], first, end, widths_m[number > 0])
            for number, first, end in ownership.pieces
        ]
        corners = len(strips[0])
        quads = (np.arange(count)[:, None] * corners + np.arange(0, corners - 2, 2)).reshape(-1, 1)
        uvs = np.column_stack(
            [np.repeat((np.arange(count) + 0.5) / count, corners), np.full(count * corners, 0.5)]
        )
        # Backwards, so that the lap is drawn over its shortcuts.
        triangles = (quads + np.array([0, 1, 3, 0, 3, 2]))[::-1]
        self.node = parent.attach_new_node(geom_node("owned road", np.vstack(strips), triangles, uvs=uvs))
        self.node.set_texture(self._texture)
        self.node.set_transparency(TransparencyAttrib.M_alpha)
        self.node.set_two_sided(True)
        self.redraw()

    def redraw(self) -> None:
        texels = [bytes(4) if owner is None else self._texels[owner] for owner in self._ownership.owners]
        self._texture.set_ram_image(b"".join(texels))
        upload_before_drawing(self._texture)


def _strip(route: Route, first: int, end: int, width_m: float) -> Floats:
    """Left and right edges by turns, from one end of a piece to the other."""
    sections = np.repeat(np.linspace(first, end, _PAIRS_A_PIECE, dtype=int), 2) % len(route.centre)
    edges = (
        route.centre[sections, :2]
        + route.right[sections, :2] * np.resize([-0.5, 0.5], (len(sections), 1)) * width_m
    )
    return np.insert(edges, 1, 0.0, axis=1)


class ShareBar:
    """Each crew's share of all the paint, with its badge if there is room. It runs left from its node."""

    def __init__(self, parent: NodePath, width: float, labelled: bool) -> None:
        self.node = parent.attach_new_node("shares")
        self._width = width - 2 * _BAR_RIM
        style.make_panel(self.node, width, _BAR_HEIGHT + 2 * _BAR_RIM, (-width / 2, 0.0), radius=_BAR_RIM)
        at = -width - _BAR_HEIGHT / 2, -_BADGE * style.CAP_MIDDLE
        if labelled:
            style.make_text(
                self.node, tr("Paint laid"), _BADGE, at, style.CREAM, style.RIGHT, max_width=_WIDEST_LABEL
            )
        self._parts = [
            style.make_panel(self.node, self._width, _BAR_HEIGHT, colour=it, radius=0.004) for it in PAINT
        ]
        self._badges = [make_crew_badge(self.node, colour, _BADGE) for colour in range(PAINT_COLOURS)]
        self._shown: list[float] = []

    def show(self, areas: list[float]) -> None:
        total = sum(areas)
        shares = [round(area / total, 2) for area in areas] if total else [0.0] * len(areas)
        if shares == self._shown:
            return
        self._shown = shares
        style.show_if(self.node, total)
        left = -self._width - _BAR_RIM
        for area, part, badge in zip(areas, self._parts, self._badges, strict=True):
            width = self._width * area / (total or 1.0)
            part.set_sx(max(width / self._width, 0.001))
            for node in (part, badge):
                node.set_x(left + width / 2)
            style.show_if(badge, width > _BADGE * 1.2)
            left += width
