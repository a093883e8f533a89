"""A page of widgets, one of which has the focus. Keys, pads and the mouse all work it the same way.

Lay pages out within `HALF_WIDTH` of the middle, which is what a 4:3 window shows.
"""

import logging
from collections.abc import Callable, Sequence
from typing import TypeVar

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.input.press import Press
from racer.ui.kit.trail import TRAIL
from racer.ui.kit.widgets import PITCH, Widget
from racer.view import style
from racer.view.colours import PAINT

HALF_WIDTH = 1.28
NARROWEST_ASPECT = 4 / 3
_OFF_AXIS_COST = 4.0
_VEIL_SIZE = 40.0  # covers a window of any shape
_CARD_RIM = 0.012

_Widget = TypeVar("_Widget", bound=Widget)
_log = logging.getLogger(__name__)


class Page:
    interface_size = 1.0  # the player's setting
    reach = NARROWEST_ASPECT, 1.0  # how far from its middle it needs the window to go, across and up

    def __init__(self, base: ShowBase, page_id: str, on_back: Callable[[], None] | None = None) -> None:
        """`page_id`, such as `race-results`, names the page in the log, in every language."""
        _log.info("Page: %s", page_id)
        self._base, self._id, self.on_back = base, page_id, on_back
        self.came_from = TRAIL.arrive(page_id)  # the row that the player has come back to, until they press
        self.root = base.aspect2d.attach_new_node("page", sort=1)
        self.widgets: list[Widget] = []
        self.focused: Widget | None = None
        self.tip: style.Text | None = None  # if the page has one, it explains the focused widget
        self._edges: list[tuple[NodePath, int]] = []
        self._fitted_to: tuple[float, float] | None = None
        self._pressed_here = False

    def add(self, widget: _Widget, at: tuple[float, float], parent: NodePath | None = None) -> _Widget:
        """The first to be added has the focus, unless the player has come back from another."""
        self.place(widget, at, parent)
        if self.focused is None or self.row_of(widget) == self.came_from:
            self.focus(widget)
        return widget

    def place(self, widget: Widget, at: tuple[float, float], parent: NodePath | None = None) -> None:
        """Leaves the focus alone."""
        widget.node.reparent_to(parent or self.root)
        widget.node.set_pos(at[0], 0.0, at[1])
        self.widgets.append(widget)

    def add_column(
        self, widgets: Sequence[Widget], top: tuple[float, float], parent: NodePath | None = None
    ) -> None:
        for row, widget in enumerate(widgets):
            self.add(widget, (top[0], top[1] - PITCH * (row + 0.5)), parent)

    def remove(self, widgets: Sequence[Widget]) -> None:
        for widget in list(widgets):
            self.widgets.remove(widget)
            widget.node.remove_node()
        if self.focused not in self.widgets:
            self.focused = None

    def row_of(self, widget: Widget) -> int:
        """A number by which to find it when the page is made again."""
        return self.widgets.index(widget)

    def edge(self, side: int) -> NodePath:
        """A node that stays at the middle of the window's left (-1) or right (1) edge."""
        node = self.root.attach_new_node("edge")
        self._edges.append((node, side))
        self._fit_afresh()
        return node

    def focus(self, widget: Widget) -> None:
        if self.focused:
            self.focused.show_focus(False)
        self.focused = widget
        widget.show_focus(True)
        if self.tip:
            self.tip.set(widget.tip)
        if widget.on_focus:
            widget.on_focus()

    def neighbour(self, start: Widget, across: int, upward: int) -> Widget:
        """The nearest widget in that direction or, past the last one, the furthest the other way."""

        def cost(widget: Widget) -> tuple[bool, float]:
            apart = widget.node.get_pos(start.node)
            if upward:
                ahead, aside = apart.z * upward, abs(apart.x) - abs(start.width - widget.width) / 2
                level = abs(ahead) < (start.height + widget.height) / 2.5
            else:
                ahead, aside = apart.x * across, abs(apart.z) - abs(start.height - widget.height) / 2
                level = abs(ahead) < (start.width + widget.width) / 2.5
            return level or ahead < 0, (1000.0 if level else ahead) + _OFF_AXIS_COST * max(aside, 0.0)

        return min(self.widgets, key=cost)

    def press(self, press: Press) -> None:
        # A throttle that is still held from the race must not run up and down the menu.
        if press.repeated and not self._pressed_here:
            return
        self._pressed_here = self._pressed_here or bool(press.across or press.upward)
        focused, self.came_from = self.focused, None
        if ("back" in press or "right_click" in press) and self.on_back:
            play_interface_sound(Cue.MENU_MOVE)
            TRAIL.go_back(self._id)
            self.on_back()
        elif press.pointer and "release" not in press:  # which may end the click that opened this page
            self._use_mouse(press, press.pointer)
        elif focused and "choose" in press:
            self._choose(focused)
        elif focused and press.across and focused.adjust(press.across):
            play_interface_sound(Cue.MENU_MOVE)
        elif focused and (press.across or press.upward):
            self._move_to(self.neighbour(focused, press.across, press.upward))

    def update(self, dt: float) -> None:
        """Call once a frame."""
        self._fit_window()

    def destroy(self) -> None:
        self.root.remove_node()
        self.widgets.clear()
        self.focused = None

    def _fit_afresh(self) -> None:
        self._fitted_to = None
        self._fit_window()

    def _fit_window(self) -> None:
        aspect, size = self._base.get_aspect_ratio(), self.interface_size
        if (aspect, size) != self._fitted_to:
            self._fitted_to = aspect, size
            half_width, (across, up) = max(aspect, 1.0), self.reach
            self.root.set_scale(
                min(size * min(1.0, half_width / NARROWEST_ASPECT), half_width / across, 1 / up)
            )
            for node, side in self._edges:
                node.set_x(side * half_width / self.root.get_sx())

    def _use_mouse(self, press: Press, pointer: tuple[float, float]) -> None:
        for widget in self.widgets:
            at = widget.node.get_relative_point(self._base.render2d, Point3(pointer[0], 0.0, pointer[1]))
            if abs(at.x) <= widget.width / 2 and abs(at.z) <= widget.height / 2 + 0.01:
                self._move_to(widget)
                if "click" in press:
                    self._choose(widget, at.x)
                elif step := ("wheel_up" in press) - ("wheel_down" in press):
                    widget.adjust(step)
                return

    def _choose(self, widget: Widget, x: float | None = None) -> None:
        play_interface_sound(Cue.MENU_CHOOSE)
        if self.on_back and widget.action == self.on_back:
            TRAIL.go_back(self._id)
        else:
            TRAIL.go_on(self._id, self.row_of(widget))
        widget.choose(x)

    def _move_to(self, widget: Widget) -> None:
        if widget is not self.focused:
            play_interface_sound(Cue.MENU_MOVE)
            self.focus(widget)


def add_veil(parent: NodePath, alpha: float = 0.5) -> None:
    """Dims everything drawn before it."""
    style.make_panel(parent, _VEIL_SIZE, _VEIL_SIZE, alpha=alpha)


def add_card(parent: NodePath, width: float, height: float, at: tuple[float, float] = (0.0, 0.0)) -> None:
    """A solid backing for a group of things."""
    for grown, colour in ((_CARD_RIM, style.SLATE), (0.0, style.INK)):
        style.make_panel(parent, width + 2 * grown, height + 2 * grown, at, colour, radius=0.07 + grown)


def add_title(parent: NodePath, title: str, z: float, size: float = 0.15, room: float = 2.2) -> float:
    """Underlined with a dab of each paint. `z` is its baseline. Gives its width."""
    text = style.make_text(parent, title, size, (0.0, z), style.CREAM, style.CENTRE, max_width=room)
    for index, colour in enumerate(PAINT):
        style.make_panel(parent, 0.14, 0.022, ((index - (len(PAINT) - 1) / 2) * 0.16, z - 0.062), colour)
    return text.width


def add_flash(parent: NodePath, words: str, at: tuple[float, float]) -> None:
    """A small pink label, for something new."""
    style.make_panel(parent, 0.15, 0.06, at, style.PINK, radius=0.03)
    at = at[0], at[1] - 0.042 * style.CAP_MIDDLE
    style.make_text(parent, words, 0.042, at, style.WHITE, style.CENTRE, outlined=False, max_width=0.12)


def add_note(
    parent: NodePath,
    text: str,
    at: tuple[float, float],
    width: float,
    size: float = 0.046,
    *,
    lines: int | None = None,
) -> style.Text:
    """Quiet, centred and wrapped. It shrinks if it would be taller than `lines`."""
    return style.make_text(
        parent, text, size, at, style.MIST, style.CENTRE, outlined=False, wrap_width=width, max_lines=lines
    )
