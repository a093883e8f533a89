"""One race being driven: gathers every kart's controls, steps the race and feeds the recorders."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from racer.ai import director
from racer.ai.assists import Assisted, Assists
from racer.ai.difficulty import band_for, next_auto_rating
from racer.ai.driver import AiDriver, drive_all
from racer.ai.lap_rival import LapRival
from racer.ai.mind import MindReader
from racer.ai.personalities import PERSONALITIES
from racer.ai.roster import Player
from racer.ai.skills import Skills
from racer.controls import IDLE, Controls
from racer.replay.lap_recorder import LapRecorder
from racer.replay.tape import Tape
from racer.session.clock import FrameClock
from racer.session.lap_rivals import lap_rival
from racer.session.options import RaceOptions
from racer.sim.driver import Driver
from racer.sim.events import Event, Finished
from racer.sim.race import Race
from racer.sim.setup import RaceSetup
from racer.sim.state import RaceState
from racer.track.laps.line import Line

__all__ = [
    "AUTOPILOT_SKILL",
    "Assists",
    "FrameClock",
    "LapRival",
    "Player",
    "RaceOptions",
    "Session",
    "lap_rival",
]

AUTOPILOT_SKILL = 0.85
_GIVE_UP_BELOW_M_S = 3.0
_GIVE_UP_GRACE_S = 120.0


class Session:
    """`people` drive the players' karts in order. Any seat without one, or whose race is over, has an AI."""

    on_a_circuit = True  # where there is no road to keep to, steering assist does nothing

    def __init__(
        self, setup: RaceSetup, line: Line, options: RaceOptions, people: Sequence[Driver] = ()
    ) -> None:
        self._race = Race(setup)
        self._options = options
        self._tape = Tape(setup)
        self.state = state = self._race.state
        self.line = line
        self.recorders: dict[int, LapRecorder] = {}
        self.ais: dict[int, AiDriver] = {}
        self._people = [Assisted(person, line if self.on_a_circuit else None) for person in people]
        for person, player in zip(self._people, options.players, strict=False):
            person.assists = player.assists
        self._drivers: dict[int, Driver] = dict(zip(setup.players, self._people, strict=False))
        self._ratings: dict[int, float] = {}  # what each player's finish says `auto` should be
        by_name = options.lap_rivals_by_name()
        self._lap_rivals = {k.id: by_name[k.entrant.name] for k in state.karts if k.entrant.name in by_name}
        for kart in state.karts:
            if kart.id not in self._drivers:
                self._seat_an_ai(kart.id)
        if options.stall:
            self._drivers[setup.players[0]] = _Stalling(self._drivers[setup.players[0]], *options.stall)

        self.roles: list[director.Role] = []
        self._director: director.Director | None = None
        if options.skill is None:
            band = band_for(options.difficulty, options.auto_rating)
            undirected = {*setup.players, *self._lap_rivals}
            rivals = [ai for kart, ai in self.ais.items() if kart not in undirected]
            self.roles = director.cast(rivals, band, options.nemesis)
            if options.directed and setup.players and band.low < band.high:
                self._director = director.Director(state, self.roles, band)

    def step(self) -> list[Event]:
        state = self.state
        if self._director:
            self._director.update()
        controls = drive_all([self._drivers[kart.id] for kart in state.karts], state)
        events = self._race.step(controls)
        self._tape.record(controls, self._race, events)
        for recorder in self.recorders.values():
            recorder.update()
        for event in events:
            if isinstance(event, Finished) and state.karts[event.kart].entrant.player:
                self._ratings[event.kart] = self._rating_for(event.kart)
                if event.kart not in self.ais:
                    self._seat_an_ai(event.kart)
        return events

    @property
    def over(self) -> bool:
        """Everyone has finished, or has had far longer than anyone could need."""
        state = self.state
        limit = state.setup.rules.laps * state.track.length / _GIVE_UP_BELOW_M_S + _GIVE_UP_GRACE_S
        return state.all_finished or state.time > limit + sum(self._options.stall or ())

    def checksum(self) -> str:
        return self._race.checksum()

    def tape(self) -> Tape:
        self._tape.last_checksum = self.checksum()
        return self._tape

    def follow(self, line: Line) -> None:
        self.line = line
        for kart, ai in self.ais.items():
            if kart not in self._lap_rivals:
                ai.follow(line)

    def mind_reader(self, kart: int) -> MindReader | None:
        """None while a person is driving that kart."""
        if kart not in self.ais:
            return None
        return MindReader(
            self.ais[kart], next((role for role in self.roles if role.driver is self.ais[kart]), None)
        )

    def set_assists(self, player: int, assists: Assists) -> None:
        """Takes effect at the next tick. `player` counts from 0; a seat with an AI in it needs no help."""
        if player < len(self._people):
            self._people[player].assists = assists

    def next_auto_rating(self) -> float:
        """Where `auto` should set its band next time: the mean of what would suit each player."""
        return fmean(self._ratings.get(kart) or self._rating_for(kart) for kart in self.state.setup.players)

    def _rating_for(self, player: int) -> float:
        """Only the rivals that the band governs count, so being beaten by a friend changes nothing."""
        state = self.state
        me, rivals = state.karts[player], [role.driver.board.me for role in self.roles]
        place = 1 + sum(rival.position < me.position for rival in rivals)
        lead = 0.0
        if place == 1 and rivals:
            race_m = state.setup.rules.laps * state.track.length
            lead = max(0.0, min(race_m, me.distance) - max(rival.distance for rival in rivals)) / race_m
        return next_auto_rating(self._options.auto_rating, place, len(rivals) + 1, lead)

    def _seat_an_ai(self, kart: int) -> None:
        entrant, options = self.state.karts[kart].entrant, self._options
        if rival := self._lap_rivals.get(kart):
            line, personality, skills = rival.line, rival.personality(), Skills.all_at(1.0)
        else:
            skill = options.stand_in if entrant.player and options.stand_in is not None else options.skill
            line, personality = self.line, options.personality or PERSONALITIES[entrant.personality]
            skills = Skills.all_at(AUTOPILOT_SKILL if skill is None else skill)
        ai = AiDriver(self.state, kart, line, personality, skills)
        self._drivers[kart] = self.ais[kart] = ai


@dataclass(frozen=True)
class _Stalling:
    driver: Driver
    start_s: float
    seconds: float

    def drive(self, state: RaceState, kart: int) -> Controls:
        stalled = self.start_s <= state.time < self.start_s + self.seconds
        return IDLE if stalled else self.driver.drive(state, kart)
