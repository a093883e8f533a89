"""A whole replay as a line, with a mark for each thing that happened to one kart."""

from collections.abc import Sequence

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import tr, tr_later
from racer.replay.incidents import Deed, Incident
from racer.view import style, symbols

_THICKNESS, _KNOB, _MARK, _MARKS_Z = 0.018, 0.046, 0.046, 0.043
_UPWARD: symbols.Outline = ((-0.85, -0.7), (0.85, -0.7), (0.0, 0.85))
_DOWNWARD: symbols.Outline = ((-0.85, 0.85), (0.85, 0.85), (0.0, -0.7))
_DIAMOND: symbols.Outline = ((-0.7, 0.0), (0.0, 0.7), (0.7, 0.0), (0.0, -0.7))
_FLAG: symbols.Outline = ((-0.1, -1), (0.1, -1), (0.1, 0), (1, 0.5), (0.1, 1), (-0.1, 1))
# Each has a shape of its own, so that none is known by its colour alone.
MARKS = {
    Deed.PASS: (_UPWARD, style.GREEN, tr_later("Pass")),
    Deed.LEAD: (symbols.CROWN, style.GOLD, tr_later("Lead")),
    Deed.HIT: (symbols.BOLT, style.SKY, tr_later("Hit")),
    Deed.HIT_TAKEN: (_DOWNWARD, style.RED, tr_later("Was hit")),
    Deed.CATCH: (_DIAMOND, style.GREEN, tr_later("Bug")),
    Deed.LAP: (_FLAG, style.CREAM, tr_later("Lap")),
    Deed.FINISH: (_FLAG, style.PINK, tr_later("Finish")),
}


class Timeline:
    def __init__(self, parent: NodePath, whole: range, marks: Sequence[Incident], width: float) -> None:
        """Its node's origin is the middle of the line."""
        self._whole, self._marks, self._width = whole, marks, width
        self.node = node = parent.attach_new_node("timeline")
        style.make_panel(node, width, _THICKNESS, colour=style.SLATE)
        self._played = style.make_panel(node, width, _THICKNESS, colour=style.GOLD, radius=0.002)
        shapes = node.attach_new_node("marks")
        for mark in marks:
            outline, colour, _ = MARKS[mark.deed]
            symbols.make_shape(shapes, outline, _MARK, (self._x_of(mark.tick), _MARKS_Z), colour)
        shapes.flatten_strong()
        self._knob = style.make_disc(node, _KNOB, colour=style.CREAM)

    def show(self, tick: int) -> None:
        x = self._x_of(tick)
        self._knob.set_x(x)
        self._played.set_x((x - self._width / 2) / 2)
        self._played.set_sx(max(x / self._width + 0.5, 0.001))

    def tick_at(self, x: float) -> int:
        return self._whole.start + round(clamp(x / self._width + 0.5, 0.0, 1.0) * len(self._whole))

    def mark_at(self, x: float, z: float) -> Incident | None:
        mark = min(self._marks, key=lambda it: abs(self._x_of(it.tick) - x), default=None)
        is_on_it = mark and max(abs(self._x_of(mark.tick) - x), abs(z - _MARKS_Z)) < _MARK / 2
        return mark if is_on_it else None

    def _x_of(self, tick: int) -> float:
        return (clamp((tick - self._whole.start) / len(self._whole), 0.0, 1.0) - 0.5) * self._width


def add_key(parent: NodePath, marks: Sequence[Incident]) -> float:
    """What each of their shapes means, leftward from the parent's origin. Gives its width."""
    x, present = 0.0, {mark.deed for mark in marks} - {Deed.FINISH}
    for deed, (outline, colour, name) in reversed(MARKS.items()):
        if deed in present:
            text = style.make_text(parent, tr(name), 0.037, (x, 0.0), style.MIST, style.RIGHT, outlined=False)
            symbols.make_shape(parent, outline, 0.036, (x - text.width - 0.026, 0.013), colour)
            x -= text.width + 0.072
    return -x
