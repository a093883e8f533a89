"""One race of a network game. It never stops for anybody.

In a pause, an AI minds the kart. A flight gives way to the countdown. Behind a replay, the race runs unseen.
"""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial

from racer.ai.assists import Assisted, Assists
from racer.causes import Cause
from racer.files import InputError
from racer.input.controller import Controller
from racer.language import tr, tr_later
from racer.net.autopilot import line_for
from racer.net.game import NetGame
from racer.net.host import Host
from racer.net.racing.net_race import NetRace
from racer.replay.tape import Tape
from racer.screens.ceremony.finish_replay import FinishReplay
from racer.screens.ceremony.opening import Billing, race_of_a_cup
from racer.screens.racing.driving_screen import DrivingPart, DrivingScreen
from racer.screens.racing.pause_pages import PauseWords
from racer.screens.stage import Stage
from racer.session.clock import MOST_SECONDS_A_FRAME
from racer.session.close_finish import closest_finish
from racer.sim.driver import Driver
from racer.sim.modes import MODES
from racer.sim.state import RaceState

NewDriver = Callable[[RaceState, int], Driver]

_LANDS_BY_S = -2.0  # of the race's time: a second before the moment for a start boost
_LONGEST_MADE_UP_S = 1.0  # which is as far as a guest runs on without the host


def cost_of_leaving(game: NetGame) -> str:
    """Marked with `tr_later`."""
    if isinstance(game, Host):
        return tr_later("You are the host, so it ends the game for everyone.")
    return tr_later("The others will play on without you.")


def _billing_in(game: NetGame) -> Billing:
    scores, number = game.lobby.scores, game.lobby.scores.races_run + 1
    if scores.cup and scores.is_in_a_cup:
        return Billing(race_of_a_cup(scores.cup, number, scores.races))
    if game.lobby.programme.kind == "battle":
        return Billing(tr("Battle {number}", number=number))
    return Billing(tr("Race {number}", number=number))


class NetRaceScreen(DrivingScreen):
    def __init__(
        self,
        stage: Stage,
        game: NetGame,
        race: NetRace,
        controllers: Sequence[Controller],
        words: PauseWords,
        parts: Sequence[Callable[["NetRaceScreen"], DrivingPart]],
        on_leave: Callable[[], None],
        autopilot: NewDriver | None,
    ) -> None:
        """With no karts in the race, this machine watches."""
        self.game, self.race = game, race
        self._is_covered, self.is_drawn = False, True
        words = words._replace(title=tr_later("Still racing"), leaving=cost_of_leaving(game))
        if not race.karts:
            words = words._replace(controls="", title=tr_later("Watching"))
        else:
            words = words._replace(meanwhile=tr_later("An AI is minding your kart until you resume."))
        super().__init__(stage, controllers[: len(race.karts)], words, on_leave, autopilot is not None)
        state = race.state
        line = line_for(state) if MODES[state.setup.mode].needs_a_track and race.karts else None
        self._people = [Assisted(controller, line) for controller in self.controllers]
        self._drivers = [autopilot(state, kart) for kart in race.karts] if autopilot else self._people
        self._frames, self._has_an_outcome, self._first_tick = 0, False, state.tick
        self._may_replay_the_finish = MODES[state.setup.mode].has_laps and not autopilot
        self._parts = [make(self) for make in parts]
        self._present(race, race.karts)
        if self.players:  # who may have come back to a kart that has finished
            self._see_if_all_are_done()
        if state.time < _LANDS_BY_S and not (autopilot or race.pace):
            self._take_off(_billing_in(game))

    def update(self, dt: float) -> None:
        race = self.race
        self._frames += 1
        if self._frames == 2:  # the first has been drawn
            race.take_the_wheel(self._drivers)
        for person, wanted in zip(self._people, self.stage.household.assists, strict=False):
            person.assists = Assists(wanted.steering, wanted.auto_accelerate)
        if race.outcome and not self._has_an_outcome:
            self._end(race.outcome)
        if self.state.time >= _LANDS_BY_S:
            self._land()
        self._land_if_it_is_time()
        is_under_way = bool(race.pace) or self.state.tick > self._first_tick
        race.is_away = self.pages.paused or not (is_under_way or self._opening is None)
        if self._opening and not is_under_way:
            self._opening.play(dt)
        elif self.is_drawn:
            self._run(dt)
        self.pages.update(dt)

    def lose_focus(self) -> None:
        if self._finished_at is None:
            super().lose_focus()

    def close(self) -> None:
        self._leave_the_scene()

    def set_drawn(self, is_drawn: bool) -> None:
        """It stands still while it is not drawn, so that is only for a race that has been decided."""
        if is_drawn != self.is_drawn:
            self._end_any_ceremony()
            self.is_drawn = is_drawn
            (self.presenter.show if is_drawn else self.presenter.hide)()

    def cover(self, is_covered: bool) -> None:
        """With a page from between races, which takes the place of the results."""
        self._is_covered = is_covered
        self._end_any_ceremony()
        self.pages.close()
        if self.is_drawn:
            self.hide_the_huds()

    @property
    def is_covered(self) -> bool:
        return self._is_covered or bool(self._opening or self.interlude)

    @property
    def has_been_seen_out(self) -> bool:
        """Whether it is decided, and its results have had their turn."""
        return self._has_an_outcome and self._are_results_due()

    def _run(self, dt: float) -> None:
        is_live = bool(self.race.outcome) or not self.game.trouble
        speed = self.race.pace * is_live
        if isinstance(self.game, Host) and self._finished_at is not None:
            # Opening a replay stalls the window. With no driver here to startle, the race makes that up.
            lost_s = min(dt, _LONGEST_MADE_UP_S)
            while (lost_s := lost_s - MOST_SECONDS_A_FRAME) > 0.0:
                self.presenter.run(lost_s, speed)
        if self._opening:
            self._opening.update(dt)
        if self._may_replay_the_finish and self._is_the_finish_over():
            self._replay_a_close_finish()
        if self.interlude:
            self.presenter.run(dt, speed)
            self.interlude.update(dt)
        else:
            self.presenter.update(dt, speed, is_live=is_live)

    def _end_any_ceremony(self) -> None:
        self._land()
        self._end_the_interlude()

    def _end(self, outcome: RaceState) -> None:
        self._has_an_outcome = True
        self.retired.update(kart.id for kart in outcome.karts if kart.finish_time is None)
        if self._finished_at is None:
            self._finish()
        if self.pages.is_at_the_menu:
            self.pages.close()

    def _are_results_due(self) -> bool:
        """Where the winner is revealed, only the host's word will do."""
        is_known = self._has_an_outcome or not MODES[self.state.setup.mode].reveal_s
        return is_known and super()._are_results_due() and not self._may_replay_the_finish

    def _is_the_finish_over(self) -> bool:
        return super()._are_results_due() and not (self.pages.page or self.is_covered)

    def _replay_a_close_finish(self) -> None:
        """If there was one. It could not be slowed as it happened, since the clock is everybody's."""
        self._may_replay_the_finish, tape = False, self.race.tape()
        pair = closest_finish(self.players, self.state)
        if tape and pair and not self.stage.view_options.reduced_motion:
            self._begin_an_interlude(
                partial(FinishReplay, self.stage, copy(tape), *pair, self._end_the_interlude)
            )

    def _has_an_ai(self, kart: int) -> bool:
        return self.autopilot or self.race.is_away or self.state.karts[kart].finish_time is not None

    def _tape(self) -> Tape:
        """The people here become its first players, since a replay begins by following player one."""
        tape = copy(self.race.tape())
        if tape is None:
            cause = Cause("has no replay here, since this machine missed some of the race")
            raise InputError(self.state.setup.ground.name, cause)
        setup, own = tape.setup, self.race.karts
        order = [*own, *(kart for kart in setup.players if kart not in own)]
        roster = [
            replace(it, player_number=order.index(kart)) if it.player else it
            for kart, it in enumerate(setup.roster)
        ]
        tape.setup = replace(setup, roster=tuple(roster))
        return tape
