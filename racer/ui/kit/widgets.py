"""The things on a page that can be chosen. Each has its middle at its node's origin."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, cast

from panda3d.core import NodePath

from racer.language import tr
from racer.view import style
from racer.view.colours import rgb

HEIGHT = 0.108
PITCH = 0.128  # from one row to the next
_LIP = 0.012
_LIP_COLOUR = rgb("#170e2e")
_TEXT_SIZE = 0.058
_FOCUSED_GROWTH = 0.03
_ARROW_INSET = 0.06

Value = TypeVar("Value")


class Widget:
    """A rounded slab that turns gold when it has the focus. Draw on its `face`."""

    def __init__(
        self,
        width: float,
        height: float = HEIGHT,
        action: Callable[[], None] | None = None,
        *,
        tip: str = "",
        on_focus: Callable[[], None] | None = None,
    ) -> None:
        self.width, self.height, self.tip, self.on_focus = width, height, tip, on_focus
        self.action = action
        self.node = NodePath("widget")
        self.face = self.node.attach_new_node("face")
        radius = min(height, HEIGHT) / 2
        self._lip = style.make_panel(self.face, width, height, (0.0, -_LIP), radius=radius)
        self._slab = style.make_panel(self.face, width, height, radius=radius)
        self._texts: list[style.Text] = []
        self.show_focus(False)

    def add_text(
        self,
        text: str,
        at: tuple[float, float] = (0.0, 0.0),
        *,
        size: float = _TEXT_SIZE,
        align: int = style.CENTRE,
        room: float | None = None,
    ) -> style.Text:
        """Centred on `at`'s height, shrunk to its room, and in a colour that follows the focus."""
        made = style.make_text(
            self.face,
            text,
            size,
            (at[0], at[1] - size * style.CAP_MIDDLE),
            style.CREAM,
            align,
            outlined=False,
            max_width=room or self.width * 0.9,
        )
        self._texts.append(made)
        return made

    def show_focus(self, focused: bool) -> None:
        self.face.set_scale(1.0 + focused * _FOCUSED_GROWTH / max(self.width, self.height, 0.4))
        self._lip.set_color_scale(*(style.PINK if focused else _LIP_COLOUR), 1.0)
        self._slab.set_color_scale(*(style.GOLD if focused else style.SLATE), 1.0)
        for text in self._texts:
            text.set_colour(style.INK if focused else style.CREAM)

    def choose(self, x: float | None = None) -> None:
        """`x` is where it was clicked, if it was."""
        if self.action:
            self.action()

    def adjust(self, step: int) -> bool:
        """Whether left and right do anything here."""
        return False


class Button(Widget):
    def __init__(
        self,
        label: str,
        action: Callable[[], None],
        width: float = 1.5,
        *,
        tip: str = "",
        on_focus: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(width, HEIGHT, action, tip=tip, on_focus=on_focus)
        self.label = self.add_text(label)


class Field(Widget):
    """A button with a name on its left and what it is now on its right."""

    def __init__(
        self,
        label: str,
        value: str,
        action: Callable[[], None],
        width: float = 1.5,
        *,
        tip: str = "",
        indent: float = 0.0,
    ) -> None:
        super().__init__(width, HEIGHT, action, tip=tip)
        edge = width / 2 - _ARROW_INSET
        name = self.add_text(label, (indent - edge, 0.0), align=style.LEFT, room=width * 0.6)
        room = 2 * edge - indent - name.width - _ARROW_INSET
        self.value = self.add_text(value, (edge, 0.0), align=style.RIGHT, room=room)


class Choice(Widget, Generic[Value]):
    """One of several values, stepped through with left and right. A scale, of numbers, stops at its ends."""

    def __init__(
        self,
        label: str,
        values: Sequence[Value],
        value: Value,
        on_change: Callable[[Value], None],
        width: float = 1.5,
        *,
        describe: Callable[[Value], str],
        scale: bool = False,
        tip: str = "",
    ) -> None:
        super().__init__(width, HEIGHT, tip=tip)
        self._values = list(values) if value in values else [*values, value]
        if scale:
            self._values.sort(key=lambda it: cast(float, it or 0))
        self.value, self._on_change, self._describe, self._scale = value, on_change, describe, scale
        right = width / 2 - _ARROW_INSET
        self._left = left = width * 0.04 if label else -right
        self._middle = (left + right) / 2
        self.add_text(
            label,
            (_ARROW_INSET - width / 2, 0.0),
            align=style.LEFT,
            room=min(width / 2, width / 2 + left - 0.035) - _ARROW_INSET,
        )
        self.add_text("<", (left, 0.0))
        self.add_text(">", (right, 0.0))
        self._shown = self.add_text(describe(value), (self._middle, 0.0), room=right - left - _ARROW_INSET)

    def choose(self, x: float | None = None) -> None:
        self._step(
            -1 if x is not None and self._left - 2 * _ARROW_INSET < x < self._middle else 1, wraps=x is None
        )

    def adjust(self, step: int) -> bool:
        self._step(step, wraps=False)
        return True

    def show(self, value: Value) -> None:
        """Without reporting it as a change."""
        self.value = value
        self._shown.set(self._describe(value))

    def offer(self, values: Sequence[Value], value: Value) -> None:
        """In place of the values that it had."""
        self._values = list(values)
        self.show(value)

    def _step(self, step: int, wraps: bool) -> None:
        index = self._values.index(self.value) + step
        if wraps or not self._scale or 0 <= index < len(self._values):
            self.show(self._values[index % len(self._values)])
            self._on_change(self.value)


def on_or_off(on: bool) -> str:
    return tr("On") if on else tr("Off")


def switch(
    label: str, on: bool, on_change: Callable[[bool], None], width: float = 1.5, tip: str = ""
) -> Widget:
    return Choice(label, (False, True), on, on_change, width, describe=on_or_off, tip=tip)
