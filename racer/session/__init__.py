"""One race being driven: gathers every kart's controls, steps the race and feeds the recorders."""

from collections.abc import Sequence
from dataclasses import dataclass

from racer.ai import director
from racer.ai.difficulty import FIRST_AUTO_RATING, Difficulty, band_for, next_auto_rating
from racer.ai.driver import AiDriver
from racer.ai.mind import MindReader
from racer.ai.personalities import PERSONALITIES
from racer.ai.personality import Personality
from racer.ai.roster import CAST, Character, draw_roster
from racer.ai.skills import Skills
from racer.controls import IDLE, Controls
from racer.replay.lap_recorder import LapRecorder
from racer.replay.tape import Tape
from racer.sim import tuning
from racer.sim.driver import Driver
from racer.sim.events import Event, Finished
from racer.sim.race import Race
from racer.sim.setup import RaceSetup, Rules
from racer.sim.state import RaceState
from racer.track.line import Line
from racer.track.track import Track

AUTOPILOT_SKILL = 0.85
_GIVE_UP_BELOW_M_S = 3.0
_GIVE_UP_GRACE_S = 120.0


@dataclass(frozen=True, kw_only=True)
class RaceOptions:
    karts: int = 12
    rules: Rules = Rules()
    seed: int = 0
    players: tuple[Character, ...] = (CAST[0],)
    player_kart: str | None = None
    difficulty: Difficulty = "auto"
    auto_rating: float = FIRST_AUTO_RATING
    directed: bool = True
    skill: float | None = None  # every AI's, fixed
    personality: Personality | None = None  # every AI's, in place of its character's
    stand_in: float | None = None  # the skill of the AI in a player's seat when no person is
    stall: tuple[float, float] | None = None  # when that AI lets go of the controls, and for how long

    def setup_on(self, track: Track) -> RaceSetup:
        return RaceSetup(
            track, draw_roster(self.karts, self.seed, self.players, self.player_kart), self.rules, self.seed
        )


class Session:
    """`people` drive the players' karts in order. Any seat without one, or whose race is over, has an AI."""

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
        self._drivers: dict[int, Driver] = dict(zip(setup.players, people, strict=False))
        for kart in state.karts:
            if kart.id not in self._drivers:
                self._seat_an_ai(kart.id)
        if options.stall:
            self._drivers[setup.players[0]] = _Stalling(self._drivers[setup.players[0]], *options.stall)

        self.roles: list[director.Role] = []
        self._director: director.Director | None = None
        if options.skill is None:
            band = band_for(options.difficulty, options.auto_rating)
            self.roles = director.cast(
                [ai for kart, ai in self.ais.items() if kart not in setup.players], band
            )
            if options.directed and setup.players and band.low < band.high:
                self._director = director.Director(state, self.roles, band)

    def step(self) -> list[Event]:
        state = self.state
        if self._director:
            self._director.update()
        controls = [self._drivers[kart].drive(state, kart) for kart in range(len(state.karts))]
        events = self._race.step(controls)
        self._tape.record(controls, self._race)
        for recorder in self.recorders.values():
            recorder.update()
        for event in events:
            if isinstance(event, Finished) and event.kart not in self.ais:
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
        for ai in self.ais.values():
            ai.follow(line)

    def mind_reader(self, kart: int) -> MindReader | None:
        """None while a person is driving that kart."""
        if kart not in self.ais:
            return None
        return MindReader(
            self.ais[kart], next((role for role in self.roles if role.driver is self.ais[kart]), None)
        )

    def next_auto_rating(self) -> float:
        """Where `auto` should set its band next time, once the first player has finished."""
        state = self.state
        player = state.karts[state.setup.players[0]]
        lead = 0.0
        if player.position == 1 and len(state.karts) > 1:
            race_m = state.setup.rules.laps * state.track.length
            lead = max(0.0, race_m - state.standings[1].distance) / race_m
        return next_auto_rating(self._options.auto_rating, player.position, len(state.karts), lead)

    def _seat_an_ai(self, kart: int) -> None:
        entrant, options = self.state.karts[kart].entrant, self._options
        skill = options.stand_in if entrant.player and options.stand_in is not None else options.skill
        skills = Skills.all_at(AUTOPILOT_SKILL if skill is None else skill)
        ai = AiDriver(
            self.state, kart, self.line, options.personality or PERSONALITIES[entrant.personality], skills
        )
        self._drivers[kart] = self.ais[kart] = ai


@dataclass(frozen=True)
class _Stalling:
    driver: Driver
    start_s: float
    seconds: float

    def drive(self, state: RaceState, kart: int) -> Controls:
        stalled = self.start_s <= state.time < self.start_s + self.seconds
        return IDLE if stalled else self.driver.drive(state, kart)


class FrameClock:
    """Turns frames of any length into whole ticks, so that the frame rate never changes the race."""

    # After a longer stall the race slows down rather than leaping on without its driver.
    _MOST_SECONDS_A_FRAME = 0.2

    def __init__(self) -> None:
        self.blend = 0.0  # how far the present is from the last tick toward the next

    def ticks_for(self, seconds: float, speed: float = 1.0) -> int:
        due = self.blend + min(seconds, self._MOST_SECONDS_A_FRAME) * speed * tuning.TICKS_PER_SECOND
        ticks, self.blend = divmod(due, 1.0)
        return int(ticks)
