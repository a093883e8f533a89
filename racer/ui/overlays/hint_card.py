"""A lesson at the top of the race's view, clear of the road."""

from panda3d.core import NodePath

from racer.view import style

_SIZE, _SMALL_SIZE, _PADDING = 0.058, 0.04, 0.035
HINT_WIDTH = 1.36  # what is free between the HUD's top corners


class HintCard:
    def __init__(self, top: NodePath) -> None:
        self._node = top.attach_new_node("hint")
        self._shown = ("", "")

    def show(self, lesson: str, small_print: str) -> None:
        """An empty lesson hides it."""
        if (lesson, small_print) == self._shown:
            return
        self._shown = lesson, small_print
        self._node.get_children().detach()
        if not lesson:
            return
        backing = self._node.attach_new_node("backing")
        at = (0.0, -_PADDING - _SIZE * 0.8)
        text = style.make_text(
            self._node, lesson, _SIZE, at, style.INK, style.CENTRE, outlined=False, max_width=HINT_WIDTH
        )
        height = text.height + _SMALL_SIZE + 2 * _PADDING
        at = (0.0, _PADDING * 0.8 - height)
        small = style.make_text(
            self._node,
            small_print,
            _SMALL_SIZE,
            at,
            style.SLATE,
            style.CENTRE,
            outlined=False,
            max_width=HINT_WIDTH,
        )
        for grown, colour in ((0.02, style.PINK), (0.0, style.CREAM)):
            width = max(text.width, small.width) + 3 * _PADDING + grown
            style.make_panel(
                backing, width, height + grown, (0.0, -height / 2), colour, radius=0.05 + grown / 2
            )
