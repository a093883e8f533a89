"""The AIs in an arena. They share one reading of the map."""

from racer.ai.arena.driver import ArenaDriver
from racer.ai.arena.floor_map import FloorMap
from racer.ai.arena.mind import ArenaMindReader
from racer.ai.mind import MindReader
from racer.session.ai_team import EXPERT, UndirectedTeam
from racer.session.options import RaceOptions
from racer.sim.state import RaceState
from racer.track.laps.line import Line


class ArenaAis(UndirectedTeam[ArenaDriver]):
    def __init__(self, state: RaceState, line: Line, options: RaceOptions) -> None:
        super().__init__(state, line, options)
        self.floor_map = FloorMap(state)

    def new_driver(self, kart: int, skill: float) -> ArenaDriver:
        return ArenaDriver(self._state, kart, self.floor_map, self._personality_of(kart), skill)

    def onlooker(self, kart: int) -> ArenaDriver:
        return ArenaDriver(self._state, kart, self.floor_map, EXPERT, 1.0)

    def before_tick(self) -> None:
        self.floor_map.update()

    def mind_reader(self, kart: int) -> MindReader | None:
        return ArenaMindReader(self.drivers[kart]) if kart in self else None
