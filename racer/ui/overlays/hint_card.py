"""A lesson at the top of the race's view or in a bottom corner, clear of the road."""

from panda3d.core import NodePath

from racer.view import style

_SIZE, _SMALL_SIZE, _PADDING = 0.058, 0.04, 0.035
HINT_WIDTH = 1.36  # what is free between the HUD's top corners
_WIDTH_IN_A_CORNER, _OVER_THE_FLOW_METER = 0.82, 0.16  # which it would reach in a narrow window


class HintCard:
    def __init__(self, anchor: NodePath, corner: int = 0) -> None:
        """It hangs from the anchor, or stands in the bottom left (-1) or right (1) `corner`."""
        self._node, self._corner = anchor.attach_new_node("hint"), corner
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
        room = _WIDTH_IN_A_CORNER if self._corner else HINT_WIDTH
        wrap = room if self._corner else None
        text = style.make_text(
            self._node,
            lesson,
            _SIZE,
            at,
            style.INK,
            style.CENTRE,
            outlined=False,
            wrap_width=wrap,
            max_width=room,
        )
        height = text.height + _SMALL_SIZE * bool(small_print) + 2 * _PADDING
        at = (0.0, _PADDING * 0.8 - height)
        small = style.make_text(
            self._node,
            small_print,
            _SMALL_SIZE,
            at,
            style.SLATE,
            style.CENTRE,
            outlined=False,
            max_width=room,
        )
        width = max(text.width, small.width) + 3 * _PADDING
        self._node.set_pos(
            -self._corner * width / 2, 0.0, abs(self._corner) * (height + _OVER_THE_FLOW_METER)
        )
        for grown, colour in ((0.02, style.PINK), (0.0, style.CREAM)):
            style.make_panel(
                backing, width + grown, height + grown, (0.0, -height / 2), colour, radius=0.05 + grown / 2
            )
