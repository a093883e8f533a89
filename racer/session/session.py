"""One race being driven: gathers every seat's controls, steps the race and feeds the recorders."""

from collections.abc import Sequence
from dataclasses import dataclass

from racer.ai.assists import Assisted, Assists
from racer.ai.driver import drive_all
from racer.controls import IDLE, Controls
from racer.replay.lap_recorder import LapRecorder
from racer.replay.tape import Tape
from racer.session.ai_team import AiTeam
from racer.session.arena.arena_ais import ArenaAis
from racer.session.creek.creek_ais import CreekAis
from racer.session.options import RaceOptions
from racer.session.road_ais import RoadAis
from racer.sim.checksums import checksum
from racer.sim.driver import Driver
from racer.sim.events import Event, Finished
from racer.sim.grounds.arena import ARENA_KIND
from racer.sim.grounds.road import ROAD_KIND
from racer.sim.modes import MODES
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.state import RaceState
from racer.track.creek import CREEK
from racer.track.laps.line import Line

_AI_TEAMS: dict[str, type[AiTeam]] = {
    ROAD_KIND: RoadAis,
    CREEK: CreekAis,
    ARENA_KIND: ArenaAis,
}  # by the kind of ground


def ai_team(state: RaceState, line: Line, options: RaceOptions) -> AiTeam:
    return _AI_TEAMS.get(state.setup.ground.kind, AiTeam)(state, line, options)


class Session:
    """Each kart has a seat, and any driver can sit in it: a person here or elsewhere, an AI or a tape."""

    ended = False  # as a feed: the karts drive on after the finish

    def __init__(
        self,
        setup: RaceSetup,
        line: Line,
        options: RaceOptions,
        people: Sequence[Driver] = (),
        like: "Session | None" = None,
    ) -> None:
        """`people` take the players' seats in order. A seat with none, or whose race is over, has an AI."""
        self.race: Race = Race(setup, like.race if like else None)
        self.state = state = self.race.state
        self.recorders: dict[int, LapRecorder] = {}
        self.ais = ai_team(state, line, options)
        self._tape = Tape(setup)
        self._time_limit_s = MODES[setup.mode].time_limit_s(state) + sum(options.stall or ())

        self._people = [Assisted(person, self.ais.line_to_keep_to) for person in people]
        for person, player in zip(self._people, options.players, strict=False):
            person.assists = player.assists
        taken = dict(zip(setup.players, self._people, strict=False))
        self._seats: list[Driver] = [taken.get(kart.id) or self.ais.join(kart.id) for kart in state.karts]
        if options.stall:
            self._seats[setup.players[0]] = _Stalling(self._seats[setup.players[0]], *options.stall)
        self.ais.cast()

    def step(self) -> list[Event]:
        self.ais.before_tick()
        controls = drive_all(self._seats, self.state)
        events = self.race.step(controls)
        self._tape.record(controls, self.state, events)
        for recorder in self.recorders.values():
            recorder.update()
        for event in events:
            if isinstance(event, Finished) and self.state.karts[event.kart].entrant.player:
                self.ais.note_finish(event.kart)
                self.seat_an_ai(event.kart)
        return events

    def seat(self, kart: int, driver: Driver) -> None:
        """In place of whoever has been driving that kart, from the next tick."""
        self.ais.leave(kart)
        self._seats[kart] = driver

    def seat_an_ai(self, kart: int) -> None:
        if kart not in self.ais:
            self._seats[kart] = self.ais.join(kart)

    def set_assists(self, player: int, assists: Assists) -> None:
        """Takes effect at the next tick. `player` counts from 0; a seat with an AI in it needs no help."""
        if player < len(self._people):
            self._people[player].assists = assists

    @property
    def over(self) -> bool:
        """Everyone has finished, or has had far longer than anyone could need."""
        return self.state.all_finished or self.state.time > self._time_limit_s

    def checksum(self) -> str:
        return checksum(self.state)

    def tape(self) -> Tape:
        self._tape.last_checksum = self.checksum()
        return self._tape


@dataclass(frozen=True)
class _Stalling:
    driver: Driver
    start_s: float
    seconds: float

    def drive(self, state: RaceState, kart: int) -> Controls:
        stalled = self.start_s <= state.time < self.start_s + self.seconds
        return IDLE if stalled else self.driver.drive(state, kart)
