"""The AIs in the creek."""

from racer.ai.creek import CreekDriver
from racer.ai.creek.mind import CreekMindReader
from racer.ai.mind import MindReader
from racer.session.ai_team import UndirectedTeam
from racer.sim.modes.creek.state import creek_of


class CreekAis(UndirectedTeam[CreekDriver]):
    def new_driver(self, kart: int, skill: float) -> CreekDriver:
        return CreekDriver(self._state, kart, skill)

    def mind_reader(self, kart: int) -> MindReader | None:
        return CreekMindReader(self.drivers[kart], creek_of(self._state)) if kart in self else None
