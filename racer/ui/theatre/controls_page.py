"""Rows of controls along the bottom of the window. Each names its button, and is a button for the mouse."""

from collections.abc import Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath, Point3

from racer.ui.kit.page import NARROWEST_ASPECT, Page
from racer.view import style
from racer.view.hud.frame import half_window

Pointer = tuple[float, float]

CONTROLS_HEIGHT = 0.145  # of a row, with the space under it
_HEIGHT, _GAP, _MARGIN = 0.122, 0.014, 0.04
_WIDEST_CONTROL, _WIDEST_ROW = 0.4, 3.5
_ARROW = 0.03


class Legend(NamedTuple):
    label: str
    buttons: str  # what they are called on the device in hand
    commands: tuple[str, ...]  # with two, its left half gives one and its right half the other
    is_on: bool = False


class _Chip:
    def __init__(self, parent: NodePath, legend: Legend, width: float, at: tuple[float, float]) -> None:
        self.legend, self.width = legend, width
        self.node = node = parent.attach_new_node("control")
        node.set_pos(at[0], 0.0, at[1])
        self._rim = style.make_panel(node, width + _GAP, _HEIGHT + _GAP, colour=style.GOLD, radius=0.04)
        self._rim.hide()
        style.make_panel(node, width, _HEIGHT, colour=style.SLATE, radius=0.034)
        arrows = {"<": -1, ">": 1} if len(legend.commands) == 2 else {}
        for arrow, side in arrows.items():
            where = side * (width / 2 - _ARROW + 0.004), 0.006
            style.make_text(node, arrow, 0.048, where, style.GOLD, style.CENTRE, outlined=False)
        lines = (
            (legend.label, 0.048, 0.006, style.GOLD if legend.is_on else style.CREAM, _ARROW * len(arrows)),
            (legend.buttons, 0.037, -0.042, style.MIST, 0.0),
        )
        for words, size, z, colour, taken in lines:
            room = width - _ARROW - taken
            style.make_text(node, words, size, (0.0, z), colour, style.CENTRE, outlined=False, max_width=room)

    def light(self, is_lit: bool) -> None:
        style.show_if(self._rim, is_lit)


class ControlsPage(Page):
    reach = NARROWEST_ASPECT, 0.7

    def __init__(self, base: ShowBase, page_id: str) -> None:
        super().__init__(base, page_id)
        self._floor = self.root.attach_new_node("bottom edge")
        self._backing = self._floor.attach_new_node("backing")
        self._rows = self._floor.attach_new_node("controls")
        self._chips: list[_Chip] = []
        self._drawn: object = None
        self._width = 0.0
        self.update(0.0)

    def update(self, dt: float) -> None:
        super().update(dt)
        across, up = (it / self.root.get_sx() for it in half_window(self._base.get_aspect_ratio()))
        self._width = min(2 * (across - _MARGIN), _WIDEST_ROW)
        self._floor.set_z(-up)

    def show_controls(self, *rows: Sequence[Legend]) -> None:
        """From the bottom up. Call it every frame: it draws only what is new."""
        if (rows, self._width) == self._drawn:
            return
        self._drawn, self._chips = (rows, self._width), []
        self._rows.get_children().detach()
        for number, row in enumerate(rows):
            pitch = min((self._width + _GAP) / max(len(row), 1), _WIDEST_CONTROL)
            z = self._bottom_of_row(number) + CONTROLS_HEIGHT - _HEIGHT / 2
            for column, legend in enumerate(row):
                at = (column - (len(row) - 1) / 2) * pitch, z
                self._chips.append(_Chip(self._rows, legend, pitch - _GAP, at))

    def command_at(self, pointer: Pointer) -> str:
        """It lights the control that is there, if there is one."""
        command = ""
        for chip in self._chips:
            x, z = self._seen_from(chip.node, pointer)
            is_under = abs(x) <= (chip.width + _GAP) / 2 and abs(z) <= (_HEIGHT + _GAP) / 2
            chip.light(is_under)
            if is_under and not chip.node.is_hidden():
                command = chip.legend.commands[-1 if x > 0.0 else 0]
        return command

    def _bottom_of_row(self, number: int) -> float:
        return number * CONTROLS_HEIGHT

    def _seen_from(self, node: NodePath, pointer: Pointer) -> Pointer:
        x, _, z = node.get_relative_point(self._base.render2d, Point3(pointer[0], 0.0, pointer[1]))
        return x, z
