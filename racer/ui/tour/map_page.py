"""The tour's map: one chapter's stops at a time, and a card about the one that has the focus."""

from collections.abc import Callable
from functools import partial

from direct.showbase.ShowBase import ShowBase
from panda3d.core import NodePath

from racer.language import tr, tr_count
from racer.sim.looks import next_to_earn
from racer.tour.event import MOST_STARS, Chapter, TourEvent
from racer.tour.progress import TourProgress
from racer.ui.kit.menu import BACK_WIDTH
from racer.ui.kit.page import HALF_WIDTH, Page, add_card
from racer.ui.kit.widgets import Button, Widget
from racer.ui.tour.bill import EventBill, add_emblem, add_star, add_stars, add_venue
from racer.ui.tour.chart import Chart
from racer.view import style
from racer.view.crews import make_rival_badge
from racer.view.symbols import TICK, make_shape

_PIN, _PIN_BELOW = 0.18, 0.18
_TAB_WIDTH, _TAB_HEIGHT, _TAB_PITCH, _TABS_Z, _TABS_WIDTH = 0.165, 0.085, 0.18, 0.73, 1.5
_CARD_Z, _CARD_HEIGHT, _VIEW_WIDTH = -0.77, 0.37, 0.56
_PURSE_WIDTH, _TOP_Z = 0.5, 0.88
_SHUT = (0.32, 0.26, 0.5, 1.0)


class TourMap(Page):
    def __init__(
        self,
        base: ShowBase,
        chart: Chart,
        progress: TourProgress,
        bill_of: Callable[[TourEvent], EventBill],
        at: TourEvent,
        on_choose: Callable[[TourEvent], None],
        on_back: Callable[[], None],
    ) -> None:
        super().__init__(base, "tour", on_back)
        self._chart, self._progress, self._bill_of, self._on_choose = chart, progress, bill_of, on_choose
        chart.lie_under(self)
        self._pins = chart.moving.attach_new_node("pins")
        self._stops = {event: self._add_stop(event) for event in progress.tour.events}
        self._title = style.make_text(
            self.root, "", 0.125, (0.0, 0.835), style.CREAM, style.CENTRE, max_width=1.4
        )
        self._card = self.root.attach_new_node("card")
        self._add_the_purse()
        self._tabs = self._add_tabs()
        self._back: Widget = Button(tr("Back"), on_back, BACK_WIDTH)
        self.place(self._back, (BACK_WIDTH / 2 - HALF_WIDTH, _TOP_Z))
        self._at = at
        self.focus(self._stops[at])

    def neighbour(self, start: Widget, across: int, upward: int) -> Widget:
        """Left and right follow the road, over the bridges too. Up and down go between the rows."""
        stops = list(self._stops.values())
        if across:
            row = next(row for row in (stops, self._tabs, [self._back]) if start in row)
            return row[max(0, min(row.index(start) + across, len(row) - 1))]
        column = [self._stops[self._at], self._tabs[self._chart.chapter], self._back]
        return column[((1 if start in self._tabs else column.index(start)) + upward) % len(column)]

    def destroy(self) -> None:
        self._pins.remove_node()
        super().destroy()

    def _add_stop(self, event: TourEvent) -> Widget:
        bill, is_shut = self._bill_of(event), self._progress.lacking(event)
        pin = Widget(_PIN, _PIN, partial(self._choose_event, event), on_focus=partial(self._show, event))
        emblem = add_emblem(pin.face, bill, _PIN * 0.9, (0.0, 0.004))
        if is_shut:
            emblem.set_color_scale(*_SHUT)
            if event.opens_at:
                _add_price(pin.face, self._progress.total + is_shut, -_PIN / 2 - 0.022)
        else:
            add_stars(pin.face, bill.stars, 0.066, (0.0, -_PIN / 2 - 0.022))
        if event.rival:
            make_rival_badge(pin.face, 0.07, (-_PIN / 2, _PIN / 2 - 0.01))
        x, z = self._chart.spot_of(event)
        pin.node.reparent_to(self._pins)
        pin.node.set_pos(x, 0.0, z - _PIN_BELOW)
        return pin

    def _add_tabs(self) -> list[Widget]:
        chapters, tabs = self._progress.tour.chapters, []
        strip = self.root.attach_new_node("chapters")
        strip.set_z(_TABS_Z)
        strip.set_scale(min(1.0, _TABS_WIDTH / (_TAB_PITCH * len(chapters))))
        self._marker = style.make_panel(
            strip, _TAB_WIDTH + 0.022, _TAB_HEIGHT + 0.034, (0.0, -0.006), style.CREAM, radius=1
        )
        for number, chapter in enumerate(chapters):
            tab = Widget(_TAB_WIDTH, _TAB_HEIGHT, partial(self._go_to, chapter))
            if chapter.opens_at > self._progress.total:
                _add_price(tab.face, chapter.opens_at, 0.0)
            elif all(map(self._progress.stars, chapter.events)):
                make_shape(tab.face, TICK, 0.056, colour=style.GREEN)
            else:
                tab.add_text(str(number + 1))
            self.place(tab, ((number - (len(chapters) - 1) / 2) * _TAB_PITCH, 0.0), strip)
            tabs.append(tab)
        return tabs

    def _add_the_purse(self) -> None:
        """The stars so far, and the next look that they will earn."""
        progress, x = self._progress, HALF_WIDTH - _PURSE_WIDTH / 2
        left, look = x - _PURSE_WIDTH / 2, next_to_earn(progress.total)
        height = 0.25 if look else 0.13
        add_card(self.root, _PURSE_WIDTH - 0.03, height, (x, _TOP_Z + 0.06 - height / 2))
        add_star(self.root, 0.09, (left + 0.095, _TOP_Z - 0.005), style.GOLD)
        count = tr("{some} of {all}", some=progress.total, all=progress.most)
        style.make_text(self.root, count, 0.068, (left + 0.165, _TOP_Z - 0.028), style.CREAM, max_width=0.29)
        if look:
            style.make_picture(
                self.root, style.picture(f"looks/{look.name}"), 0.11, (left + 0.095, _TOP_Z - 0.12)
            )
            words = tr_count("{count} star away", "{count} stars away", look.stars - progress.total)
            at = left + 0.165, _TOP_Z - 0.137
            style.make_text(self.root, words, 0.052, at, style.MIST, outlined=False, max_width=0.29)

    def _go_to(self, chapter: Chapter) -> None:
        self.focus(self._stops[min(chapter.events, key=self._progress.stars)])

    def _choose_event(self, event: TourEvent) -> None:
        if not self._progress.lacking(event):
            self._on_choose(event)

    def _show(self, event: TourEvent) -> None:
        chapter, self._at = self._progress.tour.chapter_of(event), event
        self._chart.show(event)
        # The mouse is kept off the next island's stops, which would slide away from under it.
        self.widgets[:] = [*(self._stops[it] for it in chapter.events), *self._tabs, self._back]
        self._title.set(tr(chapter.name))
        self._marker.set_x(self._tabs[self._chart.chapter].node.get_x())
        self._describe(self._bill_of(event))

    def _describe(self, bill: EventBill) -> None:
        card, left = self._card, _VIEW_WIDTH + 0.09 - HALF_WIDTH
        card.get_children().detach()
        add_card(card, 2 * HALF_WIDTH, _CARD_HEIGHT, (0.0, _CARD_Z))
        add_venue(card, bill, _VIEW_WIDTH, (_VIEW_WIDTH / 2 + 0.03 - HALF_WIDTH, _CARD_Z))
        add_stars(card, bill.stars, 0.12, (HALF_WIDTH - 0.25, _CARD_Z + 0.07))
        if lacking := self._progress.lacking(bill.event):
            ahead = tr_count(
                "Win {count} more star to open it.", "Win {count} more stars to open it.", lacking
            )
        elif bill.stars < MOST_STARS:
            ahead = tr("Next star: {goal}", goal=bill.goal(bill.stars))
        else:
            ahead = tr("You have all three stars.")
        lines = (
            (tr(bill.event.name), 0.1, 0.06, style.CREAM, 1.4),
            (bill.what_and_where, 0.056, -0.03, style.MIST, 1.8),
            (ahead, 0.066, -0.125, style.ORANGE if lacking else style.GOLD, 1.8),
        )
        for words, size, z, colour, room in lines:
            style.make_text(card, words, size, (left, _CARD_Z + z), colour, outlined=False, max_width=room)


def _add_price(parent: NodePath, stars: int, z: float) -> None:
    add_star(parent, 0.05, (-0.04, z), style.MIST)
    style.make_text(parent, str(stars), 0.054, (-0.006, z - 0.019), style.MIST, max_width=0.08)
