"""A reminder of the keys, shown to a player during the countdown."""

from collections.abc import Mapping

from panda3d.core import NodePath

from racer.view import style
from racer.view.motion import KartMotion, smoothstep

_GROUPS = (
    ("Drive", ("throttle",)),
    ("Brake", ("brake",)),
    ("Steer", ("left", "right")),
    ("Drift", ("drift",)),
    ("Item", ("item",)),
    ("Look back", ("look_back",)),
    ("Rescue", ("rescue",)),
    ("Pause", ("pause",)),
)
_KEY_HEIGHT, _KEY_PADDING, _KEY_GAP, _GROUP_GAP = 0.066, 0.036, 0.01, 0.04
_HEIGHT = 0.175
_GONE_AT_SECONDS, _SLIDE_SECONDS = 1.0, 0.4


class ControlsStrip:
    def __init__(self, bottom: NodePath, key_labels: Mapping[str, str]) -> None:
        self._node = bottom.attach_new_node("controls")
        backing, row = self._node.attach_new_node("backing"), self._node.attach_new_node("row")
        x = _GROUP_GAP
        for caption, actions in _GROUPS:
            labels = [key_labels[action] for action in actions if action in key_labels]
            if labels:
                x += _add_group(row, x, caption, labels) + _GROUP_GAP
        self._width = x
        self._has_keys = bool(key_labels)
        row.set_x(-x / 2)
        style.make_panel(backing, x, _HEIGHT, (0.0, _HEIGHT / 2), alpha=0.8, radius=0.05)

    def fit(self, width: float) -> None:
        self._node.set_scale(min(width / self._width, 1.0))

    def update(self, motion: KartMotion, now: float) -> None:
        if now > _GONE_AT_SECONDS or not (self._has_keys and motion.kart.entrant.player):
            self._node.hide()
            return
        self._node.show()
        self._node.set_z(-0.3 * smoothstep(1.0 + (now - _GONE_AT_SECONDS) / _SLIDE_SECONDS))


def _add_group(row: NodePath, left: float, caption: str, labels: list[str]) -> float:
    """Keycaps over a caption. Returns its width."""
    keys, x = row.attach_new_node("keys"), 0.0
    for label in labels:
        cap = keys.attach_new_node("cap")
        text = style.make_text(keys, label, 0.042, colour=style.INK, align=style.CENTRE, outlined=False)
        width = max(text.width + _KEY_PADDING, _KEY_HEIGHT)
        text.node.set_pos(x + width / 2, 0.0, -0.014)
        style.make_panel(cap, width, _KEY_HEIGHT, (x + width / 2, -0.008), style.MIST, radius=0.018)
        style.make_panel(cap, width, _KEY_HEIGHT, (x + width / 2, 0.0), style.CREAM, radius=0.018)
        x += width + _KEY_GAP
    words = style.make_text(row, caption, 0.04, colour=style.CREAM, align=style.CENTRE, outlined=False)
    width = max(x - _KEY_GAP, words.width)
    words.node.set_pos(left + width / 2, 0.0, 0.026)
    keys.set_pos(left + (width - x + _KEY_GAP) / 2, 0.0, 0.12)
    return width
