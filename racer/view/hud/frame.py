"""Keeps nodes at the corners and edges of one view, at a size that fits it."""

from panda3d.core import NodePath

from racer.view.cameras.split_screen import WHOLE, Tile

_MARGIN = 0.055
# However large it is asked to be, the HUD leaves this much room from the middle, in its own units.
_HALF_WIDTH, _HALF_HEIGHT = 1.065, 0.8
_SIZE_WHEN_SPLIT = 0.6


def half_window(aspect: float) -> tuple[float, float]:
    """In aspect2d's units."""
    return max(aspect, 1.0), max(1.0 / aspect, 1.0)


class Frame:
    def __init__(self) -> None:
        self._anchors: list[tuple[NodePath, float, float]] = []
        self._taken_below = 0.0
        self.fit(WHOLE, 1.0, 1.0)

    def anchor(self, parent: NodePath, across: float, up: float) -> NodePath:
        """-1 is left or bottom, and 1 is right or top. The parent has aspect2d's coordinates."""
        anchor = parent.attach_new_node("anchor")
        self._anchors.append((anchor, across, up))
        self._place(anchor, across, up)
        return anchor

    def fit(self, tile: Tile, window_aspect: float, size: float, taken_at_top: float = 0.0) -> None:
        """`taken_at_top` is the height of something else that hangs from the middle of the top edge."""
        self._taken_at_top = taken_at_top
        across, up = half_window(window_aspect)
        half_width, half_height = across * tile.width, up * tile.height
        wanted = size if tile == WHOLE else size * _SIZE_WHEN_SPLIT
        self.scale = min(wanted, half_width / _HALF_WIDTH, half_height / _HALF_HEIGHT)
        self._middle = tile.middle[0] * across, tile.middle[1] * up
        self.reach = half_width - _MARGIN * self.scale, half_height - _MARGIN * self.scale
        self._anchors = [each for each in self._anchors if not each[0].is_empty()]
        for each in self._anchors:
            self._place(*each)

    def leave_room_below(self, height: float) -> None:
        """For something along the bottom edge. Only the corners rise: the middle would cover the kart."""
        self._taken_below = height
        for each in self._anchors:
            if not each[0].is_empty():
                self._place(*each)

    def _place(self, anchor: NodePath, across: float, up: float) -> None:
        x, z = self._middle[0] + across * self.reach[0], self._middle[1] + up * self.reach[1]
        z += self._taken_below * (up == -1 and across != 0)
        anchor.set_pos(x, 0.0, z - self._taken_at_top * ((across, up) == (0, 1)))
        anchor.set_scale(self.scale)
