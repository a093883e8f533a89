"""An event in the window: a race screen with a judge riding along."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from racer.audio.catalogue import Cue
from racer.audio.system import play_interface_sound
from racer.language import tr
from racer.screens.ceremony.opening import Billing
from racer.screens.menus.choices import alone
from racer.screens.racing.battle_hints import ArenaIdea, BattleHints
from racer.screens.racing.driving_screen import DrivingPart
from racer.screens.racing.race_screen import Plan, Playing, RacePart, RaceScreen
from racer.screens.stage import Stage
from racer.screens.tour.career import Career
from racer.screens.tour.lessons import Teaching, UsualHints
from racer.session.celebration import Celebration
from racer.sim.events import Event
from racer.sim.modes import MODES
from racer.tour.attempt import Attempt
from racer.tour.event import TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.tour.staging import options_for, venue_of
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Widget
from racer.ui.tour.goal_board import GoalBoard
from racer.ui.tour.outcome_page import EventOutcome, OutcomePage
from racer.view.circuit.chase_view import ChaseView
from racer.view.protocols import View

_FOR_STARS = Celebration.BEATEN, Celebration.RESPECTABLE, Celebration.PODIUM, Celebration.WIN

Way = tuple[str, Callable[[], None]]  # a button's label and action


class WaysOn(NamedTuple):
    leave: Way
    onward: Callable[[EventOutcome], Way | None]


def event_screen(
    stage: Stage, career: Career, event: TourEvent, ways: WaysOn, is_a_retry: bool = False
) -> RaceScreen:
    """Every try has the event's own seed, so a retry is a new screen and not the race screen's next race."""
    party, kind, (venue, line) = alone(stage), EVENT_KINDS[event.kind], venue_of(event)
    retry = partial(stage.go, partial(event_screen, stage, career, event, ways, is_a_retry=True))
    playing = Playing(venue=venue, line=line, controllers=party.controllers, on_leave=ways.leave[1])
    if event.rival and not is_a_retry:  # the briefing has already shown the place
        playing["billing"] = Billing(tr(event.name))
    plan = Plan(
        [partial(_Judge, career, event, ways, retry), *_hints_for(event)], kind.how, shows_minds=False
    )
    return RaceScreen(stage, plan, options_for(event, party.players[0]), **playing)


def _hints_for(event: TourEvent) -> Sequence[Callable[[RaceScreen], DrivingPart]]:
    mode = MODES[EVENT_KINDS[event.kind].mode]
    if mode.needs_a_track:
        return [partial(Teaching, event.teaches) if event.teaches else UsualHints]
    return [ArenaIdea, BattleHints] if mode.needs_an_arena else []


class _Judge(RacePart):
    def __init__(
        self, career: Career, event: TourEvent, ways: WaysOn, retry: Callable[[], None], screen: RaceScreen
    ) -> None:
        super().__init__(screen)
        self._career, self._event, self._ways, self._retry = career, event, ways, retry

    def on_start(self) -> None:
        self._attempt = Attempt(self._event, self.screen.state)
        self._outcome: EventOutcome | None = None
        self._has_been_told = False

    def on_show(self, view: View) -> None:
        self._board = GoalBoard(view.viewports[0].anchor(1, 0), self._career.bill_of(self._event))
        if isinstance(view, ChaseView) and not self._attempt.kind.counts_places:
            view.hide_the_place_of(self.screen.players[0].id)

    def on_tick(self, events: Sequence[Event]) -> None:
        attempt, screen, met = self._attempt, self.screen, self._attempt.goals_met
        if self._outcome:
            return
        attempt.update()
        if attempt.goals_met > met and attempt.kind.adds_up:
            play_interface_sound(Cue.RECORDED)
        if attempt.over:
            self._outcome = self._career.enter(attempt)
            print(f"{self._event.name}: {attempt.stars} stars for {attempt.figure:g}", flush=True)
            screen.celebrate(_FOR_STARS[attempt.stars])
            if not attempt.finished:
                screen.retire(screen.players[0].id)

    def on_frame(self, dt: float, blend: float) -> None:
        attempt, state = self._attempt, self.screen.state
        self._board.update(attempt, state.time, attempt.kind.is_secret(state))

    def pause_rows(self) -> list[Widget]:
        return [Button(tr("Try again"), self._retry)]

    def results_page(self) -> Page:
        screen, outcome = self.screen, self._outcome
        assert outcome
        onward, again = self._ways.onward(outcome), (tr("Try again"), self._retry)
        ways = [onward, again] if outcome.stars else [again, onward]
        if outcome.looks:
            ways.append((tr("Wear it"), self._wear_the_prize))
        ways += [(tr("Watch replay"), screen.watch_replay), (tr("Highlights"), screen.watch_highlights)]
        ways.append(self._ways.leave)
        page = OutcomePage(screen.stage.base, outcome, [way for way in ways if way], self._has_been_told)
        self._has_been_told = True
        page.on_back = screen.leave
        return page

    def _wear_the_prize(self) -> None:
        assert self._outcome
        self._outcome = self._career.wear(self._outcome)
        self.screen.dress(self.screen.players[0], self.screen.stage.profile.value.worn)
