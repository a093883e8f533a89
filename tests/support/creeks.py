"""A short creek, with karts and bugs put where a test wants them."""

from racer.controls import IDLE
from racer.session import NO_LINE, RaceOptions, Session
from racer.sim import tuning
from racer.sim.entrant import Entrant
from racer.sim.grounds.road import stand_at
from racer.sim.modes.creek.creek_tuning import HATCH_TICKS, VIEW_DEPTH
from racer.sim.modes.creek.ground import CreekGround
from racer.sim.modes.creek.state import Bug
from racer.sim.race import Race
from racer.sim.setup import RaceSetup, Rules
from racer.track.creek import build_creek
from racer.track.creek.piece import Piece, Species, Spot
from racer.track.surfaces import WATER

OPEN_WATER = Piece(
    name="Open water", length=160, widths=(24, 24), nodes=tuple(Spot(along, 0) for along in range(5, 160, 15))
)


def creek_session(people=(), **options):
    options = RaceOptions(mode="creek", **options)
    return Session(options.setup_on(None), NO_LINE, options, people)


class Paddle:
    """It starts at GO."""

    def __init__(self, *pieces, karts=1, seed=0, speed_class=tuning.TOP_SPEED):
        self.creek = build_creek(seed, pieces or [OPEN_WATER])
        roster = tuple(Entrant(f"Kart {n}", "fox", "medium", n, "ace") for n in range(karts))
        self.race = Race(
            RaceSetup(CreekGround(self.creek), roster, Rules(1, False, speed_class), seed, "creek")
        )
        self.state, self.run, self.events = self.race.state, self.race.state.mode_state, []
        self.state.tick = 0

    def put(self, along, offset=0.0, kart=0):
        kart = self.state.karts[kart]
        stand_at(kart, self.creek, self.creek.place_at(along, offset))
        kart.surface = WATER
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
