"""What a split screen shows outside its views: dividing lines, and with three, a map and the order."""

from collections.abc import Sequence

from panda3d.core import NodePath

from racer.sim.kart import KartState
from racer.sim.state import RaceState
from racer.view import style
from racer.view.cameras.split_screen import QUARTERS, Tile
from racer.view.colours import PAINT
from racer.view.crews import make_crew_badge
from racer.view.hud.frame import half_window
from racer.view.hud.minimap import Minimap
from racer.view.rendering.batch import PartBatch
from racer.view.rendering.budget import DrawBudget, Unbatched

_LINE = 0.012
_LIST_WIDTH, _LIST_HEIGHT, _TALLEST_ROW = 0.5, 0.9, 0.11
_MARGIN = 0.05


class BetweenViews:
    """The dividing lines, and a backing for the quarter that three views leave spare."""

    def __init__(self, parent: NodePath) -> None:
        self._root = parent.attach_new_node("between views", sort=-2)
        self._lines = self._root.attach_new_node("lines")

    def draw_within(self, budget: DrawBudget) -> None:
        """For those with many parts."""

    def lay_out(self, tiles: Sequence[Tile], aspect: float, size: float) -> None:
        across, up = half_window(aspect)
        self._lines.get_children().detach()
        if len(tiles) == 3:
            middle = spare_middle(aspect)
            style.make_panel(self._lines, across + _LINE, up + _LINE, middle, style.SLATE, radius=_LINE)
        if tiles[0].width < 1.0:
            style.make_panel(self._lines, _LINE, 3 * up)
        if tiles[0].height < 1.0:
            style.make_panel(self._lines, 3 * across, _LINE)

    def leave_room_below(self, height: float) -> None:
        """With one view, for something that runs along the bottom of the window."""

    def update(self) -> None:
        """Once a frame."""

    def destroy(self) -> None:
        self._root.remove_node()


def spare_middle(aspect: float) -> tuple[float, float]:
    across, up = half_window(aspect)
    return QUARTERS[-1].middle[0] * across, QUARTERS[-1].middle[1] * up


class BetweenRaceViews(BetweenViews):
    def __init__(self, parent: NodePath, state: RaceState, followed: Sequence[int]) -> None:
        super().__init__(parent)
        self._overview = _Overview(self._root, state, followed) if len(followed) == 3 else None

    def draw_within(self, budget: DrawBudget) -> None:
        if self._overview:
            self._overview.batch = budget.flat_batch(self._overview.node)

    def lay_out(self, tiles: Sequence[Tile], aspect: float, size: float) -> None:
        super().lay_out(tiles, aspect, size)
        if self._overview:
            style.show_if(self._overview.node, len(tiles) == 3)
            self._overview.lay_out(spare_middle(aspect), *half_window(aspect))

    def update(self) -> None:
        if self._overview:
            self._overview.update()


class _Overview:
    def __init__(self, parent: NodePath, state: RaceState, followed: Sequence[int]) -> None:
        self._state, self._followed = state, list(followed)
        self.node = parent.attach_new_node("overview")
        self.batch: PartBatch | Unbatched = Unbatched()
        self._map_corner = self.node.attach_new_node("map")
        self._map = Minimap(self._map_corner, state, labelled=False)  # each view has the label
        self._list = self.node.attach_new_node("standings")
        self._pitch = min(_LIST_HEIGHT / len(state.karts), _TALLEST_ROW)
        self._rows = [self._make_row(kart) for kart in state.karts]
        for place in range(1, len(state.karts) + 1):
            at = (0.07, self._height_of(place) - 0.05 * style.CAP_MIDDLE)
            style.make_text(self._list, str(place), 0.05, at, style.position_colour(place), style.RIGHT)

    def lay_out(self, middle: tuple[float, float], width: float, height: float) -> None:
        self.node.set_pos(middle[0], 0.0, middle[1])
        self._list.set_x(_MARGIN - width / 2)
        half_width, half_height = self._map.half_size
        room = width - _LIST_WIDTH - 3 * _MARGIN
        scale = min(room / 2 / half_width, (height / 2 - _MARGIN) / half_height)
        self._map_corner.set_scale(scale)
        self._map_corner.set_pos((width - room) / 2 - _MARGIN + half_width * scale, 0.0, -half_height * scale)

    def update(self) -> None:
        self._map.show(self._followed)
        for kart, row in zip(self._state.karts, self._rows, strict=True):
            row.set_z(self._height_of(kart.position))
        self.batch.refresh()

    def _height_of(self, place: int) -> float:
        return ((len(self._state.karts) + 1) / 2 - place) * self._pitch

    def _make_row(self, kart: KartState) -> NodePath:
        row, height = self._list.attach_new_node("row"), self._pitch - 0.008
        followed = kart.id in self._followed
        left, width = 0.09, _LIST_WIDTH - 0.09
        colour, ink = (style.CREAM, style.INK) if followed else (style.INK, style.CREAM)
        style.make_panel(row, width, height, (left + width / 2, 0.0), colour, radius=height)
        face = (left + height / 2, 0.0)
        style.make_disc(row, height, face, PAINT[kart.entrant.colour])
        style.make_picture(row, style.picture(f"portraits/{kart.entrant.animal}"), height, face)
        make_crew_badge(row, kart.entrant.colour, height * 0.8, (left + width - height / 2, 0.0))
        at = (left + height + 0.015, -0.048 * style.CAP_MIDDLE)
        style.make_text(
            row, kart.entrant.shown_name, 0.048, at, ink, outlined=False, max_width=width - 2 * height - 0.03
        )
        return row
