"""How the window is shared between up to four views, and which camera sees what."""

from typing import NamedTuple

from panda3d.core import BitMask32, NodePath

MOST_VIEWS = 4
_SIDE_BY_SIDE_FROM = 2.0  # in a window any wider, half its height is a slit

_EYES = BitMask32.range(0, MOST_VIEWS)
STILL_SUN = BitMask32.bit(2 * MOST_VIEWS)  # sees what never moves, which is the same in every view
SUNS = BitMask32.range(MOST_VIEWS, MOST_VIEWS) | STILL_SUN


class Tile(NamedTuple):
    """A part of the window, from 0 to 1 each way."""

    left: float
    right: float
    bottom: float
    top: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def middle(self) -> tuple[float, float]:
        """From -1 to 1 each way, as render2d has it."""
        return self.left + self.right - 1.0, self.bottom + self.top - 1.0


WHOLE = Tile(0.0, 1.0, 0.0, 1.0)
QUARTERS = tuple(Tile(left, left + 0.5, bottom, bottom + 0.5) for bottom in (0.5, 0.0) for left in (0.0, 0.5))


def tiles(views: int, aspect: float) -> tuple[Tile, ...]:
    """In reading order."""
    if views == 1:
        return (WHOLE,)
    if views > 2:
        return QUARTERS[:views]
    if aspect >= _SIDE_BY_SIDE_FROM:
        return Tile(0.0, 0.5, 0.0, 1.0), Tile(0.5, 1.0, 0.0, 1.0)
    return Tile(0.0, 1.0, 0.5, 1.0), Tile(0.0, 1.0, 0.0, 0.5)


def detail(views: int) -> float:
    """The share of the usual distances to which things are drawn. Small views need less."""
    return (1.0, 0.75, 0.5, 0.5)[views - 1]


def eye_mask(view: int) -> BitMask32:
    return BitMask32.bit(view)


def sun_mask(view: int) -> BitMask32:
    return BitMask32.bit(MOST_VIEWS + view)


def only_in(view: int, parent: NodePath) -> NodePath:
    """A node whose children are seen, and cast shadows, in one view alone."""
    node = parent.attach_new_node(f"view {view}")
    node.hide((_EYES | SUNS) & ~(eye_mask(view) | sun_mask(view)))
    return node
