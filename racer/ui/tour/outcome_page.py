"""The page after an event: its stars, what the next one needs, and what they have earned.

It keeps to one side, so that the driver, or an arena's floor, is seen beside it.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ai.characters import SKETCHES
from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import tr
from racer.sim.looks import Look
from racer.sim.modes import MODES
from racer.tour.event import MOST_STARS
from racer.ui.kit.page import HALF_WIDTH, Page, add_card
from racer.ui.kit.widgets import Button
from racer.ui.overlays.notice import add_notice_spot
from racer.ui.tour.bill import EventBill, add_goals, add_remark, add_star
from racer.view import style
from racer.view.motion import pop_in

_WIDEST_BUTTON, _BUTTON_GAP, _BUTTONS_ROOM = 0.47, 0.04, 2.6
_STAR_EVERY_S, _POP_S, _LONGEST_FRAME_S = 0.4, 0.3, 0.2
_STAR_CUES = Cue.FLOW_1, Cue.FLOW_2, Cue.FLOW_3
_WIDTH, _ROOM, _TOP, _MARGIN = 1.2, 1.1, 0.94, 0.06
_NEWS_TOP, _NEWS_PITCH, _MOST_NEWS = -1.05, 0.15, 3  # down from the top
_REMARK_Z, _BUTTONS_Z = -0.69, -0.9


class Tidings(NamedTuple):
    picture: str  # in models/
    what: str
    name: str


class EventOutcome(NamedTuple):
    bill: EventBill  # with this try counted
    figure: float | None  # None if time ran out
    stars: int  # of this try
    is_a_best: bool
    tidings: Sequence[Tidings]
    looks: Sequence[Look]  # that it has earned


class OutcomePage(Page):
    def __init__(
        self,
        base: ShowBase,
        outcome: EventOutcome,
        ways: Sequence[tuple[str, Callable[[], None]]],
        has_been_told: bool = False,
    ) -> None:
        """The stars arrive one by one, unless it `has_been_told` before."""
        super().__init__(base, "tour-result")
        bill, tidings = outcome.bill, outcome.tidings[:_MOST_NEWS]
        side = 1 if MODES[bill.kind.mode].needs_an_arena else -1
        sheet = self.edge(side).attach_new_node("sheet")
        sheet.set_pos(-side * (_MARGIN + _WIDTH / 2), 0.0, _TOP)
        add_notice_spot(self.edge(-side), (side * (_MARGIN + _WIDTH / 2), _TOP), _WIDTH)
        height = _NEWS_PITCH * len(tidings) - _NEWS_TOP + 0.01
        add_card(sheet, _WIDTH, height, (0.0, -height / 2))
        centred = partial(style.make_text, sheet, align=style.CENTRE, max_width=_ROOM)
        centred(tr(bill.event.name), 0.1, (0.0, -0.12), style.GOLD)
        self._seconds, self._stars = math.inf if has_been_told else 0.0, []
        for star in range(MOST_STARS):
            size, at = (0.25, (0.0, -0.31)) if star == 1 else (0.2, ((star - 1) * 0.29, -0.335))
            add_star(sheet, size, at, style.SLATE).set_r((star - 1) * 12)
            if star < outcome.stars:
                self._stars.append(add_star(sheet, size, at, style.GOLD))
                self._stars[-1].set_r((star - 1) * 12)
                style.show_if(self._stars[-1], has_been_told)
        centred(_verdict(outcome), 0.095, (0.0, -0.56), style.CREAM)
        centred(_what_is_next(bill), 0.056, (0.0, -0.675), style.MIST)
        add_goals(sheet, bill, -_ROOM / 2, -0.715, _ROOM)
        _add_tidings(sheet, tidings)
        if bill.event.rival:
            sketch = SKETCHES[bill.rival.animal]
            words = (bill.event.concedes or sketch.sulk) if outcome.stars else sketch.taunt
            add_remark(self.root, bill, tr(words), -HALF_WIDTH, _REMARK_Z, 2 * HALF_WIDTH)
        width = min(_WIDEST_BUTTON, _BUTTONS_ROOM / len(ways) - _BUTTON_GAP)
        for number, (label, action) in enumerate(ways):
            x = (number - (len(ways) - 1) / 2) * (width + _BUTTON_GAP)
            self.add(Button(label, action, width), (x, _BUTTONS_Z))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._seconds += min(dt, _LONGEST_FRAME_S)
        for number, star in enumerate(self._stars):
            if (age := self._seconds - (number + 1) * _STAR_EVERY_S) > 0.0:
                if star.is_hidden():
                    star.show()
                    play_interface_sound(_STAR_CUES[number])
                star.set_scale(pop_in(age / _POP_S))


def _verdict(outcome: EventOutcome) -> str:
    if outcome.figure is None:
        return tr("Time ran out")
    result = outcome.bill.kind.reading(outcome.figure)
    return tr("{result}, your best yet!", result=result) if outcome.is_a_best else result


def _what_is_next(bill: EventBill) -> str:
    if bill.stars < MOST_STARS:
        return tr("Next star: {goal}", goal=bill.goal(bill.stars))
    return tr("You have all three stars.")


def _add_tidings(parent: NodePath, tidings: Sequence[Tidings]) -> None:
    left, room = 0.18 - _ROOM / 2, _ROOM - 0.18
    for row, (picture, what, name) in enumerate(tidings):
        z = _NEWS_TOP - (row + 0.45) * _NEWS_PITCH
        style.make_picture(parent, style.picture(picture), _NEWS_PITCH * 0.95, (left - 0.1, z))
        style.make_text(parent, what, 0.046, (left, z + 0.018), style.MIST, outlined=False, max_width=room)
        style.make_text(parent, name, 0.064, (left, z - 0.048), style.GOLD, outlined=False, max_width=room)
