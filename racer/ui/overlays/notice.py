"""What the game has to say, for a few seconds, over whatever is on screen."""

from panda3d.core import NodePath

from racer.view import style

_LEAST_SECONDS, _LETTERS_PER_S, _FADE_SECONDS = 2.5, 25.0, 0.3
_WIDTH, _SIZE, _PADDING, _RIM = 1.45, 0.048, 0.03, 0.008
_MAX_LETTERS = 400


class Notice:
    def __init__(self, top: NodePath) -> None:
        self._node = top.attach_new_node("notice")
        self._seconds_left = 0.0

    @property
    def showing(self) -> bool:
        return self._seconds_left > 0.0

    def show(self, text: str) -> None:
        if len(text) > _MAX_LETTERS:
            # The end of a path is the part that names the file.
            text = f"{text[: _MAX_LETTERS // 2]}...{text[-_MAX_LETTERS // 2 :]}"
        self._node.get_children().detach()
        backing = self._node.attach_new_node("backing")
        at = (0.0, -_PADDING - _SIZE * 0.9)
        words = style.make_text(
            self._node, text, _SIZE, at, style.CREAM, style.CENTRE, outlined=False, wrap_width=_WIDTH
        )
        width, height = words.width + 3 * _PADDING, words.height + 2 * _PADDING
        for grown, colour in ((2 * _RIM, style.MIST), (0.0, style.INK)):
            style.make_panel(
                backing, width + grown, height + grown, (0.0, -height / 2), colour, radius=0.04 + grown / 2
            )
        self._seconds_left = _LEAST_SECONDS + len(text) / _LETTERS_PER_S

    def update(self, dt: float) -> None:
        if self.showing:
            self._node.set_alpha_scale(min(self._seconds_left / _FADE_SECONDS, 1.0))
            self._seconds_left -= dt
            if not self.showing:
                self._node.get_children().detach()
