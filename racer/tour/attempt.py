"""One try at an event, judged as it goes."""

import math
from dataclasses import replace

from racer.ai.roster import CAST
from racer.controls import Controls
from racer.session import Player, Session
from racer.session.holding import Holding
from racer.sim.modes import MODES
from racer.sim.state import RaceState
from racer.tour.event import TourEvent
from racer.tour.kinds import EVENT_KINDS
from racer.tour.staging import options_for, venue_of

_SLOWEST_M_S = 10.0  # over the laps. Without a limit, any count could be reached by driving in circles
_NEWCOMER = Player(CAST[0])


def stars_for(event: TourEvent, figure: float) -> int:
    return sum(EVENT_KINDS[event.kind].meets(figure, goal) for goal in event.goals)


class Attempt:
    def __init__(self, event: TourEvent, state: RaceState) -> None:
        self.event, self.kind, self._state = event, EVENT_KINDS[event.kind], state
        self._kart = state.karts[state.setup.players[0]]
        self._furthest_m, self._counted_m = self._kart.distance, 0.0
        self.figure = self.kind.figure(self._kart, state, 0.0)
        self._settled = self._timed_out = False
        self._limit_s = math.inf  # a mode without laps ends by itself
        if MODES[self.kind.mode].has_laps:
            self._limit_s = event.laps * state.track.length / _SLOWEST_M_S

    def update(self) -> None:
        """Call after every tick."""
        if not (self._settled or self._timed_out):
            gained_m = max(0.0, self._kart.distance - self._furthest_m)  # so that no stretch counts twice
            self._furthest_m += gained_m
            self._counted_m += gained_m * self.kind.counts_the_road(self._kart)
            self.figure = self.kind.figure(self._kart, self._state, self._counted_m)
            self._settled = self.kind.is_settled(self._kart, self._state)
        if not self.over:
            self._timed_out = self.seconds_left <= 0.0

    @property
    def seconds_left(self) -> float:
        return self._limit_s - self._state.time

    @property
    def finished(self) -> bool:
        return self._kart.finish_time is not None and not self._timed_out

    @property
    def over(self) -> bool:
        return self.finished or self._timed_out

    @property
    def goals_met(self) -> int:
        """As things stand."""
        return stars_for(self.event, self.figure)

    @property
    def stars(self) -> int:
        """There are none without finishing."""
        return self.goals_met if self.finished else 0


def play(event: TourEvent, stand_in: float | Controls, player: Player = _NEWCOMER) -> Attempt:
    """With no window. An AI of that skill drives the player's kart, or those controls are held throughout."""
    options, people = options_for(event, player), []
    if isinstance(stand_in, Controls):
        people = [Holding(stand_in)]
    else:
        options = replace(options, stand_in=stand_in)
    venue, line = venue_of(event)
    session = Session(options.setup_on(venue), line, options, people)
    attempt = Attempt(event, session.state)
    while not (attempt.over or session.over):
        session.step()
        attempt.update()
    return attempt
