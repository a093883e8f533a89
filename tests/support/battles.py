"""Short ways to set up a real battle."""

import math

from racer.session import NO_LINE, RaceOptions, Session
from racer.sim.entrant import Entrant
from racer.sim.grounds.arena import ArenaGround
from racer.sim.race import Race
from racer.sim.setup import RaceSetup, Rules
from racer.sim.tuning import RIDE_HEIGHT, TRUCE_TICKS
from racer.track.arena.arena import SOLID
from racer.track.arena.arena_files import arena_file
from racer.track.arena.building import build_arena
from racer.track.arena.design import ArenaDesign, Floor, Placed
from tests.support.racing import Scene


def yard(size=160, **things):
    """A flat square, with whatever is asked for on it."""
    camps = (Placed(y=10 - size / 2, turn=90, around=4),)
    floor = Floor(length=size, width=size)
    return build_arena(ArenaDesign(format=1, name="Yard", floor=floor, camps=camps, **things))


YARD = yard()


class Bout(Scene):
    """A battle that is past its countdown and its truce. Each kart is of the colour that `colours` says."""

    def __init__(self, arena=YARD, colours=(0, 1), minutes=1, **rules):
        roster = tuple(Entrant(f"Kart {n}", "fox", "medium", it, "ace") for n, it in enumerate(colours))
        self.ground, self.arena = ArenaGround(arena), arena
        rules = Rules(laps=1, crews=True, minutes=minutes, **rules)
        self.race = Race(RaceSetup(self.ground, roster, rules, 0, "battle"))
        self.state, self.karts, self.paint = self.race.state, self.race.state.karts, self.race.state.paint
        self.kart, self.drivers, self.events = self.karts[0], {}, []
        self.state.tick = TRUCE_TICKS

    def put(self, x, y=0.0, speed=0.0, degrees=0.0, kart=0, below=SOLID):
        """On the highest floor there that is below that height."""
        placed = self.karts[kart]
        placed.x, placed.y, placed.z = x, y, self.arena.footing(x, y, below)[0] + RIDE_HEIGHT
        placed.place = self.ground.place_under(x, y, placed.z)
        placed.heading, placed.speed = math.radians(degrees), speed
        placed.vx, placed.vy = speed * math.cos(placed.heading), speed * math.sin(placed.heading)
        placed.vz, placed.grounded = 0.0, True
        return placed

    def flood(self, colour, x=0.0, y=0.0, radius=75.0):
        self.paint.stroke(x, y, 0.0, radius, colour, None)

    def area(self, colour=0):
        return self.paint.area_by_colour()[colour]


def battle_session(arena="fountain-square", minutes=1, players=(), people=(), **options):
    options = RaceOptions(mode="battle", rules=Rules(minutes=minutes), players=players, **options)
    arena = arena_file(arena).open() if isinstance(arena, str) else arena
    return Session(options.setup_on(arena), NO_LINE, options, people)
