"""What a session asks of the AIs in its race. Each kind of ground has a team that can drive there."""

from typing import Generic, Protocol, TypeVar

from racer.ai.blackboard import Blackboard
from racer.ai.difficulty import band_for
from racer.ai.intent import Intent
from racer.ai.mind import MindReader
from racer.ai.personalities import PERSONALITIES
from racer.ai.personality import Personality
from racer.session.options import RaceOptions
from racer.sim.driver import Driver
from racer.sim.state import RaceState
from racer.track.laps.line import Line

AUTOPILOT_SKILL = 0.85
EXPERT = PERSONALITIES["ace"]
NO_LINE = Line("none", ())  # where there is no lap to follow
_RIVALS_IN_BAND = 0.6

_Ai = TypeVar("_Ai", bound=Driver)


class Onlooker(Driver, Protocol):
    intent: Intent

    @property
    def board(self) -> Blackboard: ...

    def sense(self) -> None: ...


class AiTeam:
    """Left as it is here, it is the team of a ground where only people drive."""

    def __init__(self, state: RaceState, line: Line, options: RaceOptions) -> None:
        self.line = line
        self._state, self._options = state, options
        by_name = options.invited_by_name()
        self._invited = {it.id: by_name[it.entrant.name] for it in state.karts if it.entrant.name in by_name}

    def __contains__(self, kart: int) -> bool:
        """Whether an AI is driving that kart."""
        return False

    @property
    def line_to_keep_to(self) -> Line | None:
        """For the steering assist, which does nothing without one."""
        return None

    def join(self, kart: int) -> Driver:
        """A new AI for that kart."""
        raise TypeError(f"no AI can drive on {self._state.setup.ground.name}")

    def onlooker(self, kart: int) -> Onlooker:
        """An expert who sits beside that kart's driver, and has no hand on the controls."""
        raise TypeError(f"no AI can look on in {self._state.setup.ground.name}")

    def leave(self, kart: int) -> None:
        """Somebody else has that kart now, whether or not an AI did."""

    def cast(self) -> None:
        """Call once, when every seat is filled."""

    def before_tick(self) -> None:
        """Before any driver is asked for its controls."""

    def note_finish(self, player: int) -> None:
        """Call as a player's kart finishes."""

    def follow(self, line: Line) -> None:
        self.line = line

    def skill_of(self, kart: int) -> float:
        raise KeyError(kart)

    def mind_reader(self, kart: int) -> MindReader | None:
        """None while a person is driving that kart."""
        return None

    def next_auto_rating(self) -> float:
        """Where `auto` should set its band next time. Only a race against its rivals moves it."""
        return self._options.auto_rating

    def _fixed_skill(self, kart: int) -> float | None:
        """What the options say that the AI in that kart must have, if they say."""
        if kart in self._invited:
            return 1.0
        options, player = self._options, self._state.karts[kart].entrant.player
        return options.stand_in if player and options.stand_in is not None else options.skill

    def _personality_of(self, kart: int) -> Personality:
        if kart in self._invited:
            return self._invited[kart].personality()
        return self._options.personality or PERSONALITIES[self._state.karts[kart].entrant.personality]


class UndirectedTeam(AiTeam, Generic[_Ai]):
    """Where there is no director, a difficulty is one skill. With no road to study, a master is an expert."""

    def __init__(self, state: RaceState, line: Line, options: RaceOptions) -> None:
        super().__init__(state, line, options)
        self.drivers: dict[int, _Ai] = {}

    def new_driver(self, kart: int, skill: float) -> _Ai:
        raise NotImplementedError

    def __contains__(self, kart: int) -> bool:
        return kart in self.drivers

    def join(self, kart: int) -> _Ai:
        self.drivers[kart] = self.new_driver(kart, self.skill_of(kart))
        return self.drivers[kart]

    def leave(self, kart: int) -> None:
        self.drivers.pop(kart, None)

    def skill_of(self, kart: int) -> float:
        if (fixed := self._fixed_skill(kart)) is not None:
            return fixed
        if self._state.karts[kart].entrant.player:
            return AUTOPILOT_SKILL
        return min(1.0, band_for(self._options.difficulty, self._options.auto_rating).at(_RIVALS_IN_BAND))
