"""The ways into the tour and the daily event, and what follows each of their pages."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from racer.files import InputError
from racer.language import tr, tr_count
from racer.screens.menus.page_screen import PageScreen, show_page
from racer.screens.menus.race_setup import Back, ask_driver
from racer.screens.stage import Stage
from racer.screens.tour.career import Career
from racer.screens.tour.event_screen import Way, WaysOn, event_screen
from racer.tour.daily import daily_event
from racer.tour.event import TourEvent
from racer.ui.after_race.podium import LastWord, OnAStep, Podium
from racer.ui.tour.briefing_page import EventBriefing
from racer.ui.tour.chart import Chart
from racer.ui.tour.map_page import TourMap
from racer.ui.tour.outcome_page import EventOutcome


class Suggestion(NamedTuple):
    id: str
    label: str
    tip: str
    picture: str
    enter: Callable[[Back], None]


def tour_suggestions(stage: Stage) -> list[Suggestion]:
    """For the title, the likeliest first. A tour that cannot be read says why when it is opened."""
    try:
        career = Career(stage)
    except InputError:
        return []
    progress, today = career.progress, career.bill_of(daily_event(career.tour, date.today()))
    tip = today.what_and_where
    if today.best is not None:
        tip = tr("Your best today: {result}", result=today.kind.reading(today.best))
    daily = Suggestion("daily", tr(today.event.name), tip, today.kind.picture, partial(_open_daily, stage))
    if progress.total == progress.most:
        return [daily]
    bill = career.bill_of(progress.next_event())
    label = tr("Next event") if progress.total else tr("Start the tour")
    tip = tr("{event}: {goal}", event=tr(bill.event.name), goal=bill.goal(min(bill.stars, 2)))
    onward = Suggestion("next-event", label, tip, bill.kind.picture, partial(_open_next_event, stage))
    return [daily, onward] if progress.is_won else [onward, daily]


def open_tour(stage: Stage, home: Back) -> None:
    _Tourist(stage, home).to_the_map()


def _open_next_event(stage: Stage, home: Back) -> None:
    tourist = _Tourist(stage, home)
    tourist.to_the_briefing(tourist.career.progress.next_event(), home)


def _open_daily(stage: Stage, home: Back) -> None:
    career = Career(stage)
    event = daily_event(career.tour, date.today())
    ways = WaysOn((tr("Leave"), home), lambda outcome: None)

    def again() -> None:
        show_page(stage, partial(_briefing, stage, career, event, ways, again, home))

    again()


def _briefing(
    stage: Stage, career: Career, event: TourEvent, ways: WaysOn, again: Back, back: Back
) -> EventBriefing:
    go = partial(stage.go, partial(event_screen, stage, career, event, ways), tr(event.name))
    driver = partial(ask_driver, stage, lambda party, _: again(), again)
    return EventBriefing(stage.base, career.bill_of(event), stage.key_labels, go, driver, back)


class _OverTheChart(PageScreen):
    """The chart fills the window, so the scenery is put out of sight, ready for the next race there."""

    def __init__(self, stage: Stage, career: Career, at: TourEvent) -> None:
        super().__init__(stage)
        self.chart = Chart(career.progress, career.bill_of(at).player, at, stage.view_options.reduced_motion)
        stage.drop_backdrop()
        stage.base.render.hide()

    def _update_the_scene(self, dt: float) -> None:
        self.chart.update(dt)
        self.stage.audio.music.play("menu")

    def close(self) -> None:
        super().close()
        self.stage.base.render.show()


class _Tourist:
    def __init__(self, stage: Stage, home: Back) -> None:
        self._stage, self._home, self.career = stage, home, Career(stage)

    def to_the_map(self, at: TourEvent | None = None) -> None:
        self._stage.go(partial(self._open, at or self.career.progress.next_event(), self._show_map))

    def to_the_briefing(self, event: TourEvent, back: Back | None = None) -> None:
        """Without `back`, it leads back to the map."""
        self._stage.go(partial(self._open, event, partial(self._show_briefing, back=back)))

    def _open(self, at: TourEvent, show: Callable[[_OverTheChart, TourEvent], None]) -> PageScreen:
        screen = _OverTheChart(self._stage, self.career, at)
        show(screen, at)
        return screen

    def _show_map(self, screen: _OverTheChart, at: TourEvent) -> None:
        career, choose = self.career, partial(self._show_briefing, screen)
        screen.show(
            TourMap(self._stage.base, screen.chart, career.progress, career.bill_of, at, choose, self._home)
        )

    def _show_briefing(self, screen: _OverTheChart, event: TourEvent, back: Back | None = None) -> None:
        ways = WaysOn((tr("Map"), partial(self.to_the_map, event)), self._onward)
        again, back = (
            partial(self.to_the_briefing, event, back),
            back or partial(self._show_map, screen, event),
        )
        page = _briefing(self._stage, self.career, event, ways, again, back)
        screen.chart.lie_under(page)
        screen.show(page)

    def _onward(self, outcome: EventOutcome) -> Way:
        event = outcome.bill.event
        if event == self.career.tour.final and outcome.stars:
            return tr("To the podium"), partial(show_page, self._stage, self._crowning)
        return tr("Next event"), partial(self.to_the_briefing, self.career.progress.next_event(event))

    def _crowning(self) -> Podium:
        """The old champion stands second, and the last rival before them third."""
        career, progress = self.career, self.career.progress
        final = career.bill_of(career.tour.final)
        rivals = (career.bill_of(event).rival for event in reversed(career.tour.events))
        others = [rival for rival in rivals if rival.name != final.rival.name]
        steps = [
            OnAStep(final.player.shown_name, 0, [final.player], tr("Champion")),
            OnAStep(final.rival.shown_name, 0, [final.rival], tr("Old champion")),
            *(OnAStep(rival.shown_name, 0, [rival], tr("Came to cheer")) for rival in others[:1]),
        ]
        upshot = tr("You are the champion, with every star of the tour!")
        if left := progress.most - progress.total:
            upshot = tr_count(
                "You are the champion! {count} star is still out there.",
                "You are the champion! {count} stars are still out there.",
                left,
            )
        done = partial(self.to_the_map, final.event)
        return Podium(self._stage.base, tr("Tour"), steps, 1, done, LastWord(final.rival, "sulk", upshot))
