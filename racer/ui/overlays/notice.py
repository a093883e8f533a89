"""What the game has to say, for a few seconds, over whatever is on screen.

It stands at the top of the window, unless a page or a HUD that is showing has set a spot aside for it.
"""

from typing import NamedTuple

from panda3d.core import NodePath, TransformState

from racer.view import style

_LEAST_SECONDS, _LETTERS_PER_S, _FADE_SECONDS = 2.5, 25.0, 0.3
_WIDTH, _SIZE, _PADDING, _RIM = 1.54, 0.048, 0.03, 0.008
_MAX_LETTERS = 400
_SPOT = "notice spot"


class _Room(NamedTuple):
    width: float
    upward: bool  # whether it grows up from its spot, or down


_AT_THE_TOP = _Room(_WIDTH, upward=False)


def add_notice_spot(parent: NodePath, at: tuple[float, float], width: float, upward: bool = False) -> None:
    """It serves for as long as its parent is in the scene and not hidden."""
    spot = parent.attach_new_node(_SPOT)
    spot.set_pos(at[0], 0.0, at[1])
    spot.set_python_tag(_SPOT, _Room(width, upward))


class Notice:
    def __init__(self, top: NodePath) -> None:
        self._top = top
        self._node = top.attach_new_node("notice")
        self._text, self._room = "", _AT_THE_TOP
        self._seconds_left = 0.0

    @property
    def showing(self) -> bool:
        return self._seconds_left > 0.0

    def show(self, text: str) -> None:
        if len(text) > _MAX_LETTERS:
            # The end of a path is the part that names the file.
            text = f"{text[: _MAX_LETTERS // 2]}...{text[-_MAX_LETTERS // 2 :]}"
        self._text, self._seconds_left = text, _LEAST_SECONDS + len(text) / _LETTERS_PER_S
        self._move_to_a_spot()
        self._draw()

    def update(self, dt: float) -> None:
        if self.showing:
            if self._move_to_a_spot():
                self._draw()
            self._node.set_alpha_scale(min(self._seconds_left / _FADE_SECONDS, 1.0))
            self._seconds_left -= dt
            if not self.showing:
                self._node.get_children().detach()

    def _move_to_a_spot(self) -> bool:
        """Whether it must be drawn again to fit there."""
        spots = [
            each for each in self._top.get_parent().find_all_matches(f"**/{_SPOT}") if not each.is_hidden()
        ]
        self._node.set_transform(
            spots[-1].get_transform(self._top) if spots else TransformState.make_identity()
        )
        before, self._room = self._room, (spots and spots[-1].get_python_tag(_SPOT)) or _AT_THE_TOP
        return self._room != before

    def _draw(self) -> None:
        self._node.get_children().detach()
        card = self._node.attach_new_node("card")
        backing, at = card.attach_new_node("backing"), (0.0, -_PADDING - _SIZE * 0.9)
        room = self._room.width - 3 * _PADDING
        words = style.make_text(
            card, self._text, _SIZE, at, style.CREAM, style.CENTRE, outlined=False, wrap_width=room
        )
        width, height = words.width + 3 * _PADDING, words.height + 2 * _PADDING
        for grown, colour in ((2 * _RIM, style.MIST), (0.0, style.INK)):
            style.make_panel(
                backing, width + grown, height + grown, (0.0, -height / 2), colour, radius=0.04 + grown / 2
            )
        card.set_z(height * self._room.upward)
