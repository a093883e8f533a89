"""The chequered band that marks a last lap."""

from itertools import product

from panda3d.core import NodePath

from racer.view import style

_ROWS = 2


def make_chequers(parent: NodePath, columns: int, square: float, at: tuple[float, float]) -> NodePath:
    band = parent.attach_new_node("chequers")
    rim = square / 3
    style.make_panel(band, columns * square + rim, _ROWS * square + rim, radius=rim)
    for column, row in product(range(columns), range(_ROWS)):
        if (column + row) % 2:
            middle = (column - (columns - 1) / 2) * square, (row - (_ROWS - 1) / 2) * square
            style.make_panel(band, square, square, middle, style.WHITE, radius=style.SOFT_EDGE)
    band.flatten_strong()
    band.set_pos(at[0], 0.0, at[1])
    return band
