"""The page after an event: its stars, what the next one needs, and what they have earned."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.ai.characters import SKETCHES
from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import tr
from racer.sim.looks import Look
from racer.tour.event import MOST_STARS
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_title, add_veil
from racer.ui.kit.widgets import Button
from racer.ui.tour.bill import EventBill, add_goals, add_remark, add_star
from racer.view import style
from racer.view.motion import pop_in

_WIDEST_BUTTON, _BUTTON_GAP, _BUTTONS_ROOM = 0.47, 0.04, 2.6
_STAR_EVERY_S, _POP_S, _LONGEST_FRAME_S = 0.4, 0.3, 0.2
_STAR_CUES = Cue.FLOW_1, Cue.FLOW_2, Cue.FLOW_3
_HALF_CARD, _CARD_Z, _CARD_HEIGHT, _MOST_NEWS = 1.25, -0.2, 0.52, 3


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
        self, base: ShowBase, outcome: EventOutcome, ways: Sequence[tuple[str, Callable[[], None]]]
    ) -> None:
        super().__init__(base, "tour-result")
        bill = outcome.bill
        add_veil(self.root, 0.62)
        sheet = self.root.attach_new_node("sheet")
        sheet.set_z(0.0 if bill.event.rival else -0.11)
        add_title(sheet, tr(bill.event.name), 0.84, 0.12)
        self._seconds, self._stars = 0.0, []
        for star in range(MOST_STARS):
            size, at = (0.33, (0.0, 0.51)) if star == 1 else (0.27, ((star - 1) * 0.36, 0.47))
            add_star(sheet, size, at, style.SLATE).set_r((star - 1) * 12)
            if star < outcome.stars:
                self._stars.append(add_star(sheet, size, at, style.GOLD))
                self._stars[-1].set_r((star - 1) * 12)
                self._stars[-1].hide()
        style.make_text(
            sheet, _verdict(outcome), 0.115, (0.0, 0.18), style.CREAM, style.CENTRE, max_width=2.4
        )
        aside = (HALF_WIDTH - _HALF_CARD / 2) * bool(outcome.tidings)
        _add_what_is_next(sheet, bill, -aside)
        if outcome.tidings:
            _add_tidings(sheet, outcome.tidings[:_MOST_NEWS], aside)
        if bill.event.rival:
            sketch = SKETCHES[bill.rival.animal]
            words = (bill.event.concedes or sketch.sulk) if outcome.stars else sketch.taunt
            add_remark(sheet, bill, tr(words), -HALF_WIDTH, -0.64, 2 * HALF_WIDTH)
        width = min(_WIDEST_BUTTON, _BUTTONS_ROOM / len(ways) - _BUTTON_GAP)
        buttons = [Button(label, action, width) for label, action in ways]
        for number, button in enumerate(buttons):
            x = (number - (len(buttons) - 1) / 2) * (width + _BUTTON_GAP)
            self.place(button, (x, -0.88 if bill.event.rival else -0.73))
        self.focus(buttons[0])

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


def _add_what_is_next(parent: NodePath, bill: EventBill, x: float) -> None:
    add_card(parent, _HALF_CARD, _CARD_HEIGHT, (x, _CARD_Z))
    room, top = _HALF_CARD - 0.1, _CARD_Z + _CARD_HEIGHT / 2
    heading = tr("You have all three stars.")
    if bill.stars < MOST_STARS:
        heading = tr("Next star: {goal}", goal=bill.goal(bill.stars))
    style.make_text(parent, heading, 0.062, (x, top - 0.1), style.CREAM, style.CENTRE, max_width=room)
    add_goals(parent, bill, x - room / 2, top - 0.16, room)


def _add_tidings(parent: NodePath, tidings: Sequence[Tidings], x: float) -> None:
    add_card(parent, _HALF_CARD, _CARD_HEIGHT, (x, _CARD_Z))
    pitch = min(0.24, (_CARD_HEIGHT - 0.04) / len(tidings))
    left, room = x - _HALF_CARD / 2 + 0.32, _HALF_CARD - 0.37
    for row, (picture, what, name) in enumerate(tidings):
        z = _CARD_Z + ((len(tidings) - 1) / 2 - row) * pitch
        style.make_picture(parent, style.picture(picture), pitch * 0.92, (left - 0.16, z))
        style.make_text(parent, what, 0.048, (left, z + 0.022), style.MIST, outlined=False, max_width=room)
        style.make_text(parent, name, 0.068, (left, z - 0.052), style.GOLD, outlined=False, max_width=room)
