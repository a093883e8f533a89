"""Plays one machine's part in a game with no window: the autopilot drives, and is always ready."""

from collections.abc import Callable

from msgspec import structs

from racer.net.autopilot import Autopilot
from racer.net.game import NetGame
from racer.net.racing.net_race import NetRace
from racer.session import FrameClock
from racer.sim.driver import Driver
from racer.sim.events import Event
from racer.sim.state import RaceState


class Unattended:
    def __init__(self, game: NetGame, new_driver: Callable[[RaceState, int], Driver] = Autopilot) -> None:
        self._game, self._new_driver = game, new_driver
        self._race: NetRace | None = None
        self._clock = FrameClock()

    def frame(self, seconds: float) -> list[Event]:
        """Call between receiving and sending."""
        game, race = self._game, self._game.race
        if game.wishes and not game.wishes.ready and (race is None or race.outcome):
            game.wish(structs.replace(game.wishes, ready=True))
        if race is None or race.outcome:
            return []
        if race is not self._race:
            self._race = race
            race.take_the_wheel([self._new_driver(race.state, kart) for kart in race.karts])
            return []
        return [event for _ in range(self._clock.ticks_for(seconds, race.pace)) for event in race.step()]
