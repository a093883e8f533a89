"""Over a network race: that it is waiting, that the connection is poor, and whose karts an AI is minding."""

from collections.abc import Sequence

from racer.language import tr, tr_count
from racer.view import style, symbols
from racer.view.protocols import Viewport

_MOST_NAMED = 3
_SIZE, _HEIGHT, _WIDEST, _TOP = 0.048, 0.09, 0.8, 0.36


class RaceSigns:
    def __init__(self, viewport: Viewport) -> None:
        self._waiting = viewport.anchor(0, 0).attach_new_node("waiting")
        backing = self._waiting.attach_new_node("backing")
        at, words = (0.0, 0.36 - 0.1 * style.CAP_MIDDLE), tr("Waiting for the others")
        text = style.make_text(self._waiting, words, 0.1, at, style.CREAM, style.CENTRE, max_width=1.3)
        style.make_panel(backing, text.width + 0.16, 0.2, (0.0, 0.36), alpha=0.85, radius=0.1)
        self._waiting.hide()
        self._chips = viewport.anchor(1, 0).attach_new_node("signs")
        self._shown: tuple[bool, Sequence[str]] = False, []

    def show(self, is_waiting: bool, is_poor: bool, minded: Sequence[str]) -> None:
        style.show_if(self._waiting, is_waiting)
        if (is_poor, minded) == self._shown:
            return
        self._shown = is_poor, minded
        self._chips.get_children().detach()
        lines = [tr("An AI is minding {name}", name=name) for name in minded]
        if len(lines) > _MOST_NAMED:
            lines = [tr_count("An AI is minding {count} kart", "AIs are minding {count} karts", len(lines))]
        for row, words in enumerate([tr("Poor connection")] * is_poor + lines):
            self._add_chip(words, _TOP - row * (_HEIGHT + 0.014), is_poor and not row)

    def _add_chip(self, words: str, z: float, is_a_warning: bool) -> None:
        backing = self._chips.attach_new_node("backing")
        at, ink = (-0.035, z - _SIZE * style.CAP_MIDDLE), style.INK if is_a_warning else style.CREAM
        text = style.make_text(
            self._chips, words, _SIZE, at, ink, style.RIGHT, outlined=False, max_width=_WIDEST
        )
        width = text.width + 0.07 + 0.06 * is_a_warning
        colour, alpha = (style.ORANGE, 1.0) if is_a_warning else (style.INK, 0.72)
        style.make_panel(backing, width, _HEIGHT, (-width / 2, z), colour, alpha, radius=_HEIGHT)
        if is_a_warning:
            symbols.make_shape(self._chips, symbols.BOLT, 0.062, (0.05 - width, z), style.INK)
