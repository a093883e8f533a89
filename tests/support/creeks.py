"""A short creek, with karts and bugs put where a test wants them."""

from racer.controls import IDLE
from racer.sim import tuning
from racer.sim.creek_state import Bug
from racer.sim.creek_tuning import HATCH_TICKS, VIEW_DEPTH
from racer.sim.race import Race
from racer.sim.rules import progress
from racer.sim.setup import Entrant, RaceSetup, Rules
from racer.track.creek import build_creek
from racer.track.creek.piece import Piece, Species, Spot

OPEN_WATER = Piece(
    name="Open water", length=160, widths=(24, 24), nodes=tuple(Spot(along, 0) for along in range(5, 160, 15))
)


class Paddle:
    """It starts at GO."""

    def __init__(self, *pieces, karts=1, seed=0, speed_class=tuning.TOP_SPEED):
        self.creek = build_creek(seed, pieces or [OPEN_WATER])
        roster = tuple(Entrant(f"Kart {n}", "fox", "medium", n, "ace") for n in range(karts))
        self.race = Race(RaceSetup(self.creek, roster, Rules(1, False, speed_class), seed))
        self.state, self.run, self.events = self.race.state, self.race.state.creek, []
        self.state.tick = 0

    def put(self, along, offset=0.0, kart=0):
        kart = self.state.karts[kart]
        self.race.physics.pick_up(kart)
        progress.stand_at(kart, self.creek, self.creek.place_at(along, offset))
        self.race.physics.put_down(kart)
        return kart

    def centre_the_view(self):
        self.run.back = self.state.karts[0].place.along - VIEW_DEPTH / 2

    def clear_water(self):
        """Moves to the open piece, once the bugs of the spring have hatched and gone."""
        self.put(self.creek.starts[1] + 50)
        self.centre_the_view()
        self.step()
        self.run.bugs.clear()
        return self.state.karts[0]

    def add_bug(self, along, offset, species=Species.LADYBIRD, age_ticks=HATCH_TICKS):
        self.run.bugs.append(Bug(1000 + len(self.run.bugs), species, along, offset, 0.0, age_ticks=age_ticks))
        return self.run.bugs[-1]

    def step(self, *controls):
        self.events += self.race.step([*controls, *[IDLE] * (len(self.state.karts) - len(controls))])
