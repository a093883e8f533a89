"""Cards that open at one side of a plan, and leave the rest of it in view."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from direct.showbase.ShowBase import ShowBase

from racer.ui.kit.page import Page, add_card, add_note, add_title
from racer.ui.kit.widgets import HEIGHT, PITCH, Widget
from racer.view import style
from racer.view.plan.badges import draw_badge
from racer.view.plan.canvas import Canvas

ROW_WIDTH, KIND_WIDTH = 1.1, 0.54
_MIDDLE_Z, _TALLEST = 0.13, 1.36
_TITLE_HEIGHT, _TIP_HEIGHT, _MARGIN, _GAP = 0.2, 0.08, 0.04, 0.02


class SideCard(Page):
    def __init__(
        self,
        base: ShowBase,
        page_id: str,
        title: str,
        columns: Sequence[Sequence[Widget]],
        side: int,
        on_back: Callable[[], None],
    ) -> None:
        """`side` is -1 for the window's left and 1 for its right."""
        super().__init__(base, page_id, on_back)
        has_tips = any(widget.tip for column in columns for widget in column)
        pitch = columns[0][0].width + _GAP
        width = pitch * len(columns) - _GAP + 2 * _MARGIN
        height = _TITLE_HEIGHT + PITCH * len(columns[0]) + _TIP_HEIGHT * has_tips + _MARGIN
        scale = min(1.0, _TALLEST / height)
        card = self.edge(side).attach_new_node("card")
        card.set_scale(scale)
        card.set_pos(-side * (width * scale / 2 + _MARGIN), 0.0, _MIDDLE_Z + height * scale / 2)
        add_card(card, width, height, (0.0, -height / 2))
        add_title(card, title, -0.105, 0.09, width - _MARGIN)
        if has_tips:
            self.tip = add_note(card, "", (0.0, _MARGIN + 0.015 - height), width - _MARGIN, 0.042, lines=2)
        for number, column in enumerate(columns):
            self.add_column(column, ((number - (len(columns) - 1) / 2) * pitch, -_TITLE_HEIGHT), card)


def kind_button(badge: str, name: str, action: Callable[[], None], tip: str) -> Widget:
    button, left = Widget(KIND_WIDTH, HEIGHT, action, tip=tip), -KIND_WIDTH / 2
    button.add_text(name, (left + 0.11, 0.0), size=0.052, align=style.LEFT, room=KIND_WIDTH - 0.14)
    picture = Canvas(button.face)
    draw_badge(picture, badge, np.array([left + 0.056, 0.0]), 0.036)
    picture.show()
    return button


def in_two_columns(widgets: list[Widget]) -> list[list[Widget]]:
    half = math.ceil(len(widgets) / 2)
    return [widgets[:half], widgets[half:]]
