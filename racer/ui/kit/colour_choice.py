"""The crews' badges in a row, one of which is chosen."""

from collections.abc import Callable

from racer.sim.tuning import PAINT_COLOURS
from racer.ui.kit.widgets import HEIGHT, Widget
from racer.view import style
from racer.view.crews import make_crew_badge

_PITCH, _INSET = 0.125, 0.012
_BADGE, _CHOSEN_BADGE, _RING = 0.07, 0.1, 0.009


class ColourChoice(Widget):
    def __init__(
        self, label: str, colour: int, on_change: Callable[[int], None], width: float, tip: str = ""
    ) -> None:
        super().__init__(width, HEIGHT, tip=tip)
        self.value, self._on_change = colour, on_change
        self._middle = width * 0.25 if label else 0.0
        self.add_text(label, (0.06 - width / 2, 0.0), align=style.LEFT, room=width * 0.4)
        # On ink, since the slab turns gold, which is close to one of the paints.
        tray = _PITCH * PAINT_COLOURS + _INSET, HEIGHT - 2 * _INSET
        style.make_panel(self.face, *tray, (self._middle, 0.0), radius=HEIGHT)
        self._badges = self.face.attach_new_node("badges")
        self._draw()

    def choose(self, x: float | None = None) -> None:
        if x is None:
            self.adjust(1)
        else:
            self._pick(min(range(PAINT_COLOURS), key=lambda colour: abs(self._x_of(colour) - x)))

    def adjust(self, step: int) -> bool:
        self._pick((self.value + step) % PAINT_COLOURS)
        return True

    def _x_of(self, colour: int) -> float:
        return self._middle + (colour - (PAINT_COLOURS - 1) / 2) * _PITCH

    def _pick(self, colour: int) -> None:
        self.value = colour
        self._draw()
        self._on_change(colour)

    def _draw(self) -> None:
        self._badges.get_children().detach()
        for colour in range(PAINT_COLOURS):
            at, chosen = (self._x_of(colour), 0.0), colour == self.value
            if chosen:
                style.make_disc(self._badges, _CHOSEN_BADGE + 3 * _RING, at)
                style.make_disc(self._badges, _CHOSEN_BADGE + 2 * _RING, at, style.WHITE)
            make_crew_badge(self._badges, colour, _CHOSEN_BADGE if chosen else _BADGE, at)
