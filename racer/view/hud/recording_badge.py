"""The badge that shows a lap being recorded."""

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.language import percent, tr
from racer.view import style

_BAR_WIDTH = 0.28


class RecordingBadge:
    def __init__(self, right: NodePath) -> None:
        self._node = right.attach_new_node("recording")
        self._node.set_pos(-0.34, 0.0, 0.2)
        self._node.hide()
        style.make_panel(self._node, 0.34, 0.135, (0.17, 0.0), alpha=0.85)
        style.make_disc(self._node, 0.048, (0.054, 0.02), style.RED)
        style.make_text(self._node, tr("REC"), 0.054, (0.088, 0.001), outlined=False, max_width=0.115)
        self._percent = style.make_text(
            self._node, "", 0.044, (0.312, 0.003), style.MIST, style.RIGHT, outlined=False, max_width=0.1
        )
        style.make_panel(self._node, _BAR_WIDTH, 0.02, (0.17, -0.036), style.SLATE)
        self._bar = self._node.attach_new_node("bar")
        self._bar.set_pos(0.17 - _BAR_WIDTH / 2, 0.0, -0.036)
        style.make_panel(self._bar, _BAR_WIDTH, 0.02, (_BAR_WIDTH / 2, 0.0), style.RED)

    def show(self, share: float | None) -> None:
        """The share of the loop that is done, or None when nothing is being recorded."""
        if share is None:
            self._node.hide()
            return
        self._node.show()
        self._bar.set_sx(clamp(share, 0.001, 1.0))
        self._percent.set(percent(clamp(share, 0.0, 1.0)))
