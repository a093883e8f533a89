"""What the app has to say during a race: a passing notice, and that a lap is being recorded."""

from panda3d.core import NodePath

from racer.geometry import clamp
from racer.view import style

_NOTICE_SECONDS, _FADE_SECONDS = 4.0, 0.3
_NOTICE_WIDTH, _NOTICE_SIZE, _PADDING = 0.98, 0.048, 0.03
_MAX_LETTERS = 400
_BAR_WIDTH = 0.28


class Notice:
    def __init__(self, top: NodePath) -> None:
        self._node = top.attach_new_node("notice")
        self._node.hide()
        self._backing = self._node.attach_new_node("backing")
        at = (0.0, -_PADDING - _NOTICE_SIZE * 0.9)
        self._text = style.make_text(
            self._node,
            "",
            _NOTICE_SIZE,
            at,
            style.CREAM,
            style.CENTRE,
            outlined=False,
            wrap_width=_NOTICE_WIDTH,
        )
        self._seconds_left = 0.0

    def show(self, text: str) -> None:
        if len(text) > _MAX_LETTERS:
            # The end of a path is the part that names the file.
            text = f"{text[: _MAX_LETTERS // 2]}...{text[-_MAX_LETTERS // 2 :]}"
        self._text.set(text)
        self._backing.get_children().detach()
        width, height = self._text.width + 3 * _PADDING, self._text.height + 2 * _PADDING
        style.make_panel(self._backing, width, height, (0.0, -height / 2), alpha=0.9)
        self._seconds_left = _NOTICE_SECONDS

    def update(self, dt: float) -> None:
        if self._seconds_left <= 0.0:
            self._node.hide()
            return
        self._node.show()
        self._node.set_alpha_scale(min(self._seconds_left / _FADE_SECONDS, 1.0))
        self._seconds_left -= dt


class RecordingBadge:
    def __init__(self, right: NodePath) -> None:
        self._node = right.attach_new_node("recording")
        self._node.set_pos(-0.34, 0.0, 0.2)
        self._node.hide()
        style.make_panel(self._node, 0.34, 0.135, (0.17, 0.0), alpha=0.85)
        style.make_disc(self._node, 0.048, (0.054, 0.02), style.RED)
        style.make_text(self._node, "REC", 0.054, (0.088, 0.001), outlined=False)
        self._percent = style.make_text(
            self._node, "", 0.044, (0.312, 0.003), style.MIST, style.RIGHT, outlined=False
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
        self._percent.set(f"{clamp(share, 0.0, 1.0):.0%}")
