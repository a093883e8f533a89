"""What surrounds a plan that is being edited: a title, buttons, tools, a line of advice and the controls."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np
from direct.showbase.ShowBase import ShowBase

from racer.ui.kit.page import Page
from racer.ui.kit.widgets import HEIGHT, PITCH, Widget
from racer.ui.overlays.notice import add_notice_spot
from racer.view import style
from racer.view.colours import Colour
from racer.view.plan.badges import draw_badge
from racer.view.plan.camera import Area
from racer.view.plan.canvas import Canvas

_TOP_BAR, _HINT_BAR, _STRIP, _ADVICE = 0.15, 0.16, 0.15, 0.1
_TOOL_WIDTH, _BUTTON_WIDTH, _GAP = 0.35, 0.25, 0.02
_HINT_SIZE, _HINT_PITCH = 0.038, 0.068

Hint = tuple[str, str]  # a button, and what it does


class PlanPage(Page):
    """Only the mouse works its widgets: keys and pads have a button for each."""

    interface_size = 1.0  # whatever the setting, since it frames the plan

    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        window: Area,
        buttons: Sequence[tuple[str, Callable[[], None]]],
        tools: Sequence[tuple[str, str]],
        on_tool: Callable[[int], None],
    ) -> None:
        """A button is a label and an action, and a tool is a badge and a name."""
        super().__init__(base, page_id)
        self.root.reparent_to(base.aspect2d)  # beneath any menu
        self.update(0.0)
        self._window = window
        left, bottom, right, top = window
        tools_width = _TOOL_WIDTH + 2 * _GAP
        floor = bottom + _HINT_BAR + _STRIP
        self.uncovered = Area(left + tools_width * bool(tools), floor, right, top - _TOP_BAR)
        self.area = self.uncovered._replace(bottom=floor + _ADVICE)  # where the work should be kept
        self.strip = Area(left + tools_width, bottom + _HINT_BAR, right - 0.04, floor - 0.025)
        add_notice_spot(self.root, (self.area.middle[0], self.area.top - _GAP), self.area.size[0] - 0.16)
        width = right - left
        for height, z in ((_TOP_BAR, top), (_HINT_BAR + _STRIP, bottom)):
            style.make_panel(self.root, width + 0.2, 2 * height, (0.0, z))

        for index, (label, action) in enumerate(reversed(buttons)):
            button = Widget(_BUTTON_WIDTH, HEIGHT * 0.9, action)
            button.add_text(label, size=0.048)
            self.add(button, (right - (_BUTTON_WIDTH + _GAP) * (index + 0.55), top - _TOP_BAR / 2 + 0.004))
        room = width - (_BUTTON_WIDTH + _GAP) * len(buttons) - 0.1
        self.title = style.make_text(
            self.root, "", 0.064, (left + 0.04, top - 0.072), style.CREAM, max_width=room
        )
        self.subtitle = style.make_text(
            self.root, "", 0.038, (left + 0.04, top - 0.125), style.MIST, outlined=False, max_width=room
        )
        self._tool_pitch = min(PITCH, (self.uncovered.size[1] - _GAP) / max(len(tools), 1))
        self._tools = [
            self._add_tool(badge, name, index, partial(on_tool, index))
            for index, (badge, name) in enumerate(tools)
        ]
        self.profile, self.profile_marks = Canvas(self.root), Canvas(self.root)  # for the strip
        self._advice = self.root.attach_new_node("advice")
        self._hints = self.root.attach_new_node("hints")
        self._shown: dict[str, object] = {}
        self.unfocus()

    def unfocus(self) -> None:
        if self.focused:
            self.focused.show_focus(False)
        self.focused = None

    def show_tool(self, chosen: int | None) -> None:
        """None puts the tools away."""
        for index, tool in enumerate(self._tools):
            tool.show_focus(index == chosen)
            (tool.node.hide if chosen is None else tool.node.show)()

    def advise(self, text: str, colour: Colour = style.INK) -> None:
        if self._is_shown("advice", (text, colour)):
            return
        self._advice.get_children().detach()
        backing = self._advice.attach_new_node("backing")
        room = self.area.size[0] - 0.16
        made = style.make_text(
            self._advice, text, 0.044, (0.0, -0.015), align=style.CENTRE, outlined=False, max_width=room
        )
        style.make_panel(backing, made.width + 0.08, 0.08, colour=colour, alpha=0.92)
        self._advice.set_pos(self.area.middle[0], 0.0, self.area.bottom - _ADVICE / 2)

    def show_hints(self, rows: Sequence[Sequence[Hint]]) -> None:
        if self._is_shown("hints", rows):
            return
        self._hints.get_children().detach()
        for number, hints in enumerate(rows):
            row, x = self._hints.attach_new_node("row"), 0.0
            for button, meaning in hints:
                cap = row.attach_new_node("cap")
                name = style.make_text(row, button, _HINT_SIZE, (x + 0.016, 0.0), style.INK, outlined=False)
                wide = name.width + 0.032
                style.make_panel(cap, wide, 0.054, (x + wide / 2, 0.013), style.MIST, radius=0.016)
                x += wide + 0.014
                x += (
                    style.make_text(row, meaning, _HINT_SIZE, (x, 0.0), style.CREAM, outlined=False).width
                    + 0.05
                )
            scale = min(1.0, self._window.size[0] / (x + 0.03))
            row.set_scale(scale)
            row.set_pos(
                -(x - 0.05) / 2 * scale, 0.0, self._window.bottom + _HINT_BAR - _HINT_PITCH * (number + 0.9)
            )

    def _is_shown(self, part: str, content: object) -> bool:
        before, self._shown[part] = self._shown.get(part), content
        return before == content

    def _add_tool(self, badge: str, name: str, index: int, action: Callable[[], None]) -> Widget:
        tool = Widget(_TOOL_WIDTH, self._tool_pitch - _GAP, action)
        tool.add_text(
            name, (0.105 - _TOOL_WIDTH / 2, 0.0), size=0.048, align=style.LEFT, room=_TOOL_WIDTH - 0.13
        )
        picture = Canvas(tool.face)
        draw_badge(picture, badge, np.array([0.055 - _TOOL_WIDTH / 2, 0.0]), 0.031)
        picture.show()
        z = self.area.top - _GAP / 2 - self._tool_pitch * (index + 0.5)
        return self.add(tool, (self._window.left + 1.5 * _GAP + _TOOL_WIDTH / 2, z))
