"""The AIs on a circuit: they follow a line, and the director fits their skill to the players."""

from statistics import fmean

from racer.ai import director
from racer.ai.difficulty import band_for, next_auto_rating
from racer.ai.driver import AiDriver
from racer.ai.mind import MindReader
from racer.ai.skills import Skills
from racer.session.ai_team import AUTOPILOT_SKILL, EXPERT, AiTeam
from racer.session.options import RaceOptions
from racer.sim.state import RaceState
from racer.track.laps.line import Line


class RoadAis(AiTeam):
    def __init__(self, state: RaceState, line: Line, options: RaceOptions) -> None:
        super().__init__(state, line, options)
        self.drivers: dict[int, AiDriver] = {}
        self.roles: list[director.Role] = []
        self._director: director.Director | None = None
        self._ratings: dict[int, float] = {}  # what each player's finish says `auto` should be

    def __contains__(self, kart: int) -> bool:
        return kart in self.drivers

    @property
    def line_to_keep_to(self) -> Line:
        return self.line

    def join(self, kart: int) -> AiDriver:
        skill = self._fixed_skill(kart)
        skills = Skills.all_at(AUTOPILOT_SKILL if skill is None else skill)
        self.drivers[kart] = AiDriver(
            self._state, kart, self._line_of(kart), self._personality_of(kart), skills
        )
        self.drivers[kart].board.sees_paint = not (
            self._options.paint_blind and self._state.karts[kart].entrant.player
        )
        return self.drivers[kart]

    def onlooker(self, kart: int) -> AiDriver:
        return AiDriver(self._state, kart, self.line, EXPERT, Skills.all_at(1.0))

    def leave(self, kart: int) -> None:
        self.drivers.pop(kart, None)

    def cast(self) -> None:
        options, players = self._options, self._state.setup.players
        if options.skill is None:
            band = band_for(options.difficulty, options.auto_rating)
            rivals = [ai for kart, ai in self.drivers.items() if kart not in {*players, *self._invited}]
            self.roles = director.cast(rivals, band, options.nemesis)
            if options.directed and players and band.low < band.high:
                self._director = director.Director(self._state, self.roles, band)

    def before_tick(self) -> None:
        if self._director:
            self._director.update()

    def note_finish(self, player: int) -> None:
        self._ratings[player] = self._rating_for(player)

    def follow(self, line: Line) -> None:
        super().follow(line)
        for kart, ai in self.drivers.items():
            if ai.line is not self._line_of(kart):
                ai.follow(line)

    def skill_of(self, kart: int) -> float:
        return self.drivers[kart].skills.overall

    def mind_reader(self, kart: int) -> MindReader | None:
        if (ai := self.drivers.get(kart)) is None:
            return None
        return MindReader(ai, next((role for role in self.roles if role.driver is ai), None))

    def next_auto_rating(self) -> float:
        """The mean of what would suit each player."""
        return fmean(self._ratings.get(kart) or self._rating_for(kart) for kart in self._state.setup.players)

    def _line_of(self, kart: int) -> Line:
        return (self._invited[kart].line if kart in self._invited else None) or self.line

    def _rating_for(self, player: int) -> float:
        """Only the rivals that the band governs count, so being beaten by a friend changes nothing."""
        state = self._state
        me, rivals = state.karts[player], [role.driver.board.me for role in self.roles]
        place = 1 + sum(rival.position < me.position for rival in rivals)
        lead = 0.0
        if place == 1 and rivals:
            race_m = state.setup.rules.laps * state.track.length
            lead = max(0.0, min(race_m, me.distance) - max(rival.distance for rival in rivals)) / race_m
        return next_auto_rating(self._options.auto_rating, place, len(rivals) + 1, lead)
