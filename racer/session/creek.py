"""A session in the creek, which seats the creek's own AIs."""

from collections.abc import Sequence
from dataclasses import replace

from racer.ai.creek import CreekDriver
from racer.ai.creek.mind import CreekMindReader
from racer.ai.difficulty import band_for
from racer.ai.mind import MindReader
from racer.session import AUTOPILOT_SKILL, RaceOptions, Session
from racer.sim.driver import Driver
from racer.track.creek import build_creek
from racer.track.laps.line import Line

NO_LINE = Line("none", ())
_RIVALS_IN_BAND = 0.6  # there is no director in the creek, so a difficulty is one skill


class CreekSession(Session):
    """The options' seed shuffles the creek."""

    on_a_circuit = False

    def __init__(self, options: RaceOptions, people: Sequence[Driver] = ()) -> None:
        self.creek_ais: dict[int, CreekDriver] = {}
        self._rival_skill = band_for(options.difficulty, options.auto_rating).at(_RIVALS_IN_BAND)
        options = replace(options, rules=replace(options.rules, laps=1, items=False), directed=False)
        self._creek = build_creek(options.seed)
        super().__init__(options.setup_on(self._creek), NO_LINE, options, people)

    def mind_reader(self, kart: int) -> MindReader | None:
        return CreekMindReader(self.creek_ais[kart], self._creek) if kart in self.creek_ais else None

    def _seat_an_ai(self, kart: int) -> None:
        options, player = self._options, self.state.karts[kart].entrant.player
        skill = options.stand_in if player and options.stand_in is not None else options.skill
        if skill is None:
            skill = AUTOPILOT_SKILL if player else self._rival_skill
        self._drivers[kart] = self.creek_ais[kart] = CreekDriver(self.state, kart, skill)
