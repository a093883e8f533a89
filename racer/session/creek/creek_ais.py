"""The AIs in the creek. There is no director here, so a difficulty is one skill."""

from racer.ai.creek import CreekDriver
from racer.ai.creek.mind import CreekMindReader
from racer.ai.difficulty import band_for
from racer.ai.mind import MindReader
from racer.session.ai_team import AUTOPILOT_SKILL, AiTeam
from racer.session.options import RaceOptions
from racer.sim.modes.creek.state import creek_of
from racer.sim.state import RaceState
from racer.track.laps.line import Line

_RIVALS_IN_BAND = 0.6


class CreekAis(AiTeam):
    def __init__(self, state: RaceState, line: Line, options: RaceOptions) -> None:
        super().__init__(state, line, options)
        self.drivers: dict[int, CreekDriver] = {}
        self._rival_skill = band_for(options.difficulty, options.auto_rating).at(_RIVALS_IN_BAND)

    def __contains__(self, kart: int) -> bool:
        return kart in self.drivers

    def join(self, kart: int) -> CreekDriver:
        skill = self._fixed_skill(kart)
        if skill is None:
            skill = AUTOPILOT_SKILL if self._state.karts[kart].entrant.player else self._rival_skill
        self.drivers[kart] = CreekDriver(self._state, kart, skill)
        return self.drivers[kart]

    def leave(self, kart: int) -> None:
        self.drivers.pop(kart, None)

    def skill_of(self, kart: int) -> float:
        return self.drivers[kart].skill

    def mind_reader(self, kart: int) -> MindReader | None:
        return CreekMindReader(self.drivers[kart], creek_of(self._state)) if kart in self else None
