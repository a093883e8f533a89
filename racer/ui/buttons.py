"""A column of buttons, one of them selected, that answers to the mouse and to its owner's calls."""

from collections.abc import Callable
from dataclasses import dataclass

from direct.gui import DirectGuiGlobals
from direct.gui.DirectButton import DirectButton
from panda3d.core import ClockObject, NodePath

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.view import style
from racer.view.colours import rgb

PITCH = 0.128  # from one button to the next
_HEIGHT = 0.108
_LIP = 0.012
_LIP_COLOUR = rgb("#170e2e")
_TEXT_SIZE = 0.06
_SETTLING_FRAMES = 3
_SELECTED_SCALE = 1.04


@dataclass(frozen=True)
class Entry:
    label: str
    action: Callable[[], None]


class _Button:
    def __init__(self, parent: NodePath, label: str, width: float, z: float) -> None:
        self.widget = DirectButton(
            parent=parent,
            relief=None,
            frameSize=(-width / 2, width / 2, -PITCH / 2, PITCH / 2),
            pos=(0.0, 0.0, z),
            pressEffect=False,
            rolloverSound=None,
            clickSound=None,
        )
        self._look = self.widget.attach_new_node("look")
        self._lip = style.make_panel(self._look, width, _HEIGHT, (0.0, -_LIP), radius=_HEIGHT)
        self._face = style.make_panel(self._look, width, _HEIGHT, radius=_HEIGHT)
        self.label = style.make_text(
            self._look,
            label,
            _TEXT_SIZE,
            (0.0, -_TEXT_SIZE * style.CAP_MIDDLE),
            align=style.CENTRE,
            outlined=False,
            max_width=width - _HEIGHT,
        )

    def show_selected(self, selected: bool) -> None:
        self._look.set_scale(_SELECTED_SCALE if selected else 1.0)
        self._lip.set_color_scale(*(style.PINK if selected else _LIP_COLOUR), 1.0)
        self._face.set_color_scale(*(style.GOLD if selected else style.SLATE), 1.0)
        self.label.set_colour(style.INK if selected else style.CREAM)


class Buttons:
    """The top of the column is at its parent's origin."""

    def __init__(self, parent: NodePath, entries: list[Entry], width: float) -> None:
        self._entries = entries
        self._selected = 0
        self._opened_on = ClockObject.get_global_clock().frame_count
        self._buttons = [
            _Button(parent, entry.label, width, -PITCH * (index + 0.5)) for index, entry in enumerate(entries)
        ]
        for index, button in enumerate(self._buttons):
            button.widget.bind(DirectGuiGlobals.ENTER, lambda _event, index=index: self._hover(index))
            button.widget["command"] = lambda index=index: self._click(index)
        self._select(0)

    def move(self, step: int) -> None:
        if self._entries:
            self._select((self._selected + step) % len(self._entries))

    def choose(self) -> None:
        if self._entries:
            play_interface_sound(Cue.MENU_CHOOSE)
            self._entries[self._selected].action()

    def set_label(self, index: int, text: str) -> None:
        self._buttons[index].label.set(text)

    def destroy(self) -> None:
        for button in self._buttons:
            button.widget.destroy()

    def _hover(self, index: int) -> None:
        # A pointer that happens to be resting where the menu opens must not take the selection from the keys.
        if ClockObject.get_global_clock().frame_count > self._opened_on + _SETTLING_FRAMES:
            self._select(index)

    def _click(self, index: int) -> None:
        self._select(index)
        self.choose()

    def _select(self, selected: int) -> None:
        if selected != self._selected:
            play_interface_sound(Cue.MENU_MOVE)
        self._selected = selected
        for index, button in enumerate(self._buttons):
            button.show_selected(index == selected)
