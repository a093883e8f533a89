"""What is chosen before a race: who is in it, and how hard they try."""

from dataclasses import dataclass
from functools import partial

from racer.ai.colouring import deal_colours, deal_even_crews, deal_one_each
from racer.ai.difficulty import FIRST_AUTO_RATING, Difficulty
from racer.ai.invitee import Invitee
from racer.ai.personality import Personality
from racer.ai.roster import CAST, Player, draw_roster
from racer.sim.entrant import Entrant
from racer.sim.grounds.arena import ArenaGround
from racer.sim.grounds.ground import Ground
from racer.sim.grounds.road import RoadGround
from racer.sim.modes import MODES
from racer.sim.setup import USUAL_MODE, RaceSetup, Rules
from racer.track.arena.arena import Arena
from racer.track.library import Entry
from racer.track.track import Track

Venue = Entry | Arena  # what a player chooses to play on


@dataclass(frozen=True, kw_only=True)
class RaceOptions:
    mode: str = USUAL_MODE
    karts: int = 12  # like the players and the rules, it is cut down to what the mode has room for
    crew_count: int | None = None  # where the rules have crews; otherwise as many as makes them most even
    rules: Rules = Rules()
    seed: int = 0
    players: tuple[Player, ...] = (Player(CAST[0]),)
    grid: tuple[Entrant, ...] | None = None  # an earlier `roster()` in any order, in place of a new draw
    nemesis: str | None = None  # the name of the rival who is always the strongest
    invited: tuple[Invitee, ...] = ()  # each takes the place of one of the cast
    difficulty: Difficulty = "auto"
    auto_rating: float = FIRST_AUTO_RATING
    directed: bool = True
    skill: float | None = None  # every AI's, fixed
    personality: Personality | None = None  # every AI's, in place of its character's
    stand_in: float | None = None  # the skill of the AI in a player's seat when no person is
    stall: tuple[float, float] | None = None  # when that AI lets go of the controls, and for how long
    paint_blind: bool = False  # whether that AI takes no notice of paint

    def roster(self) -> tuple[Entrant, ...]:
        """Everyone in the race, from pole position back."""
        mode = MODES[self.mode]
        karts, players = min(self.karts, mode.most_karts), self.players[: mode.most_players]
        in_crews = partial(deal_even_crews, crews=self.crew_count)
        deal = (
            deal_one_each if not mode.has_crews else in_crews if mode.fit(self.rules).crews else deal_colours
        )
        return self.grid or draw_roster(karts, self.seed, players, self.invited, deal)

    def invited_by_name(self) -> dict[str, Invitee]:
        """By their names in the roster, where one that is taken has a numeral after it."""
        if not self.invited:
            return {}
        entrants = draw_roster(0, self.seed, self.players, self.invited)[::-1]
        names = [entrant.name for entrant in entrants if not entrant.player]
        return dict(zip(names, self.invited, strict=True))

    def setup_on(self, where: Venue | Track | Ground | None) -> RaceSetup:
        """With None, the mode makes its own ground from the seed."""
        mode = MODES[self.mode]
        where = where.track if isinstance(where, Entry) else where
        if isinstance(where, Track | Arena):
            where = RoadGround(where) if isinstance(where, Track) else ArenaGround(where)
        ground = where or mode.own_ground(self.seed)
        return RaceSetup(ground, self.roster(), mode.fit(self.rules), self.seed, self.mode)
