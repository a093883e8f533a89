"""One race of a network game. It never stops for anybody: in a pause, an AI minds the kart."""

from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from racer.ai.assists import Assisted, Assists
from racer.causes import Cause
from racer.files import InputError
from racer.input.controller import Controller
from racer.input.press import Press
from racer.language import tr_later
from racer.net.autopilot import line_for
from racer.net.game import NetGame
from racer.net.host import Host
from racer.net.racing.net_race import NetRace
from racer.replay.tape import Tape
from racer.screens.racing.driving_screen import DrivingPart, DrivingScreen
from racer.screens.racing.pause_pages import PauseWords
from racer.screens.stage import Stage
from racer.sim.driver import Driver
from racer.sim.modes import MODES
from racer.sim.state import RaceState

NewDriver = Callable[[RaceState, int], Driver]


def cost_of_leaving(game: NetGame) -> str:
    """Marked with `tr_later`."""
    if isinstance(game, Host):
        return tr_later("You are the host, so it ends the game for everyone.")
    return tr_later("The others will play on without you.")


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
        self._frames, self._has_an_outcome = 0, False
        self._parts = [make(self) for make in parts]
        self._present(race, race.karts)
        if self.players:  # who may have come back to a kart that has finished
            self._see_if_all_are_done()

    def update(self, dt: float) -> None:
        race = self.race
        self._frames += 1
        if self._frames == 2:  # the first has been drawn
            race.take_the_wheel(self._drivers)
        for person, wanted in zip(self._people, self.stage.household.assists, strict=False):
            person.assists = Assists(wanted.steering, wanted.auto_accelerate)
        if race.outcome and not self._has_an_outcome:
            self._end(race.outcome)
        race.is_away = self.pages.paused
        is_live = bool(race.outcome) or not self.game.trouble
        if self.is_drawn:
            self.presenter.update(dt, race.pace * is_live, is_live=is_live)
        self.pages.update(dt)

    def press(self, press: Press) -> None:
        self._takes(press)

    def lose_focus(self) -> None:
        if self._finished_at is None:
            super().lose_focus()

    def close(self) -> None:
        self.pages.close()
        self.set_drawn(False)

    def set_drawn(self, is_drawn: bool) -> None:
        """It stands still while it is not drawn, so that is only for a race that has been decided."""
        if is_drawn != self.is_drawn:
            self.is_drawn = is_drawn
            (self.presenter.show if is_drawn else self.presenter.hide)()

    def cover(self, is_covered: bool) -> None:
        """With a page from between races, which takes the place of the results."""
        self._is_covered = is_covered
        self.pages.close()
        if self.is_drawn:
            self.hide_the_huds()

    @property
    def is_covered(self) -> bool:
        return self._is_covered

    @property
    def has_been_seen_out(self) -> bool:
        """Whether it is decided, and its results have had their turn."""
        return self._has_an_outcome and self._are_results_due()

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
        return is_known and super()._are_results_due()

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
