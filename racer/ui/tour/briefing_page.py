"""The page before an event: what to do, how to do it, and what each star needs."""

from collections.abc import Callable, Mapping

from direct.showbase.ShowBase import ShowBase

from racer.language import tr
from racer.sim.modes import MODES
from racer.ui.kit.page import HALF_WIDTH, Page, add_card, add_title, add_veil
from racer.ui.kit.widgets import Button
from racer.ui.tour.bill import EventBill, add_emblem, add_goals, add_remark, add_venue
from racer.view import style
from racer.view.colours import PAINT
from racer.view.crews import crew_name, make_crew_badge

_VIEW_WIDTH, _MARGIN, _CARD_TOP, _CARD_HEIGHT = 0.92, 0.05, 0.6, 1.06
_BUTTON_WIDTH = 0.62


class EventBriefing(Page):
    def __init__(
        self,
        base: ShowBase,
        bill: EventBill,
        key_labels: Mapping[str, str],
        on_go: Callable[[], None],
        on_driver: Callable[[], None],
        on_back: Callable[[], None],
    ) -> None:
        super().__init__(base, "tour-briefing", on_back)
        add_veil(self.root, 0.62)
        event = bill.event
        self._sheet = sheet = self.root.attach_new_node("sheet")
        sheet.set_z(0.0 if event.says else -0.13)
        style.make_text(sheet, bill.occasion, 0.056, (0.0, 0.9), style.MIST, style.CENTRE, max_width=2.4)
        add_title(sheet, tr(event.name), 0.75, 0.14)
        add_card(sheet, 2 * HALF_WIDTH, _CARD_HEIGHT, (0.0, _CARD_TOP - _CARD_HEIGHT / 2))
        add_venue(sheet, bill, _VIEW_WIDTH, (_MARGIN + _VIEW_WIDTH / 2 - HALF_WIDTH, 0.29))
        self._add_what_paint_does(bill)
        self._add_the_task(bill, key_labels)
        if event.says:
            add_remark(sheet, bill, tr(event.says), -HALF_WIDTH, -0.64, 2 * HALF_WIDTH)
        z = -0.88 if event.says else -0.74
        self.add(Button(tr("Go"), on_go, _BUTTON_WIDTH), (0.0, z))
        self.place(Button(tr("Back"), on_back, _BUTTON_WIDTH), (-_BUTTON_WIDTH - 0.05, z))
        self.place(Button(tr("Driver"), on_driver, _BUTTON_WIDTH), (_BUTTON_WIDTH + 0.05, z))

    def _add_the_task(self, bill: EventBill, key_labels: Mapping[str, str]) -> None:
        sheet, left = self._sheet, 2 * _MARGIN + _VIEW_WIDTH - HALF_WIDTH
        width = HALF_WIDTH - _MARGIN - left
        add_emblem(sheet, bill, 0.13, (left + 0.065, 0.495))
        style.make_text(
            sheet, bill.what_and_where, 0.072, (left + 0.15, 0.47), style.GOLD, max_width=width - 0.15
        )
        paragraphs = (
            (tr(bill.event.about, rival=bill.rival.shown_name), 0.35, style.MIST),
            (tr(bill.kind.how, **key_labels), 0.17, style.CREAM),
        )
        for words, z, colour in paragraphs:
            style.make_text(
                sheet, words, 0.058, (left, z), colour, outlined=False, wrap_width=width, max_lines=2
            )
        add_goals(sheet, bill, left, 0.0, width)
        best = ""
        if bill.kind.adds_up and MODES[bill.kind.mode].has_laps:
            best = tr("Your time and place do not matter, but you must finish.")
        if bill.best is not None:
            best = tr("Your best: {result}", result=bill.kind.reading(bill.best))
        style.make_text(sheet, best, 0.052, (left, -0.395), style.MIST, outlined=False, max_width=width)

    def _add_what_paint_does(self, bill: EventBill) -> None:
        mode, own = MODES[bill.kind.mode], bill.player.colour
        if not (mode.needs_a_track or mode.needs_an_arena):
            return
        rows = (
            (
                [own],
                tr("{colour} paint is yours.", colour=crew_name(own)),
                tr("It makes you faster."),
                style.GREEN,
            ),
            (
                [colour for colour in range(len(PAINT)) if colour != own],
                tr("Other colours are sticky."),
                tr("Drift to steal them."),
                style.ORANGE,
            ),
        )
        left = _MARGIN - HALF_WIDTH
        for (colours, fact, upshot, ink), z in zip(rows, (-0.11, -0.31), strict=True):
            for number, colour in enumerate(colours):
                at = left + 0.11 + (number - (len(colours) - 1) / 2) * 0.055, z
                make_crew_badge(self._sheet, colour, 0.14 if len(colours) == 1 else 0.1, at)
            for words, up, tone in ((fact, 0.012, style.CREAM), (upshot, -0.058, ink)):
                at = left + 0.25, z + up
                style.make_text(
                    self._sheet, words, 0.055, at, tone, outlined=False, max_width=_VIEW_WIDTH - 0.25
                )
