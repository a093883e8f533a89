"""Short ways to set up a real race, put karts where a test wants them, and drive."""

import math

from racer.ai.driver import AiDriver
from racer.ai.personality import PLAIN
from racer.ai.skills import Skills
from racer.controls import FULL, IDLE, Controls
from racer.geometry import wrap
from racer.session import RaceOptions, Session
from racer.sim.entrant import Entrant
from racer.sim.grounds.road import RoadGround, stand_at
from racer.sim.race import Race
from racer.sim.rules import standings
from racer.sim.setup import RaceSetup, Rules
from racer.sim.tuning import TRUCE_TICKS, ticks
from racer.track.laps.line import computed_line

GAS = Controls(throttle=FULL)


class Scene:
    """A race that is past its countdown and its truce. Karts stand still unless they are given a driver."""

    def __init__(self, track, karts=1, kinds=None, seed=0, started=True, **rules):
        kinds = kinds or ["medium"] * karts
        roster = tuple(Entrant(f"Kart {n}", "fox", kind, n % 4, "ace") for n, kind in enumerate(kinds))
        self.race = Race(RaceSetup(RoadGround(track), roster, Rules(**rules), seed))
        self.state, self.track, self.karts = self.race.state, track, self.race.state.karts
        self.kart = self.karts[0]
        self.drivers = {}
        self.events = []
        if started:
            self.state.tick = TRUCE_TICKS

    def put(self, along, offset=0.0, speed=0.0, angle=0.0, kart=0, route=0):
        """`angle` is radians to the right of the road's direction."""
        placed = self.karts[kart]
        stand_at(placed, self.track, self.track.place_at(along, offset, route))
        placed.heading = wrap(placed.heading - angle)
        placed.speed, placed.vx, placed.vy = (
            speed,
            speed * math.cos(placed.heading),
            speed * math.sin(placed.heading),
        )
        standings.rank(self.state, standings.by_progress)
        standings.order_the_ring(self.state)
        return placed

    def hold(self, controls, kart=0):
        self.drivers[kart] = lambda: controls

    def ai(self, personality=PLAIN, skill=1.0, kart=0, line=None):
        skills = skill if isinstance(skill, Skills) else Skills.all_at(skill)
        driver = AiDriver(self.state, kart, line or computed_line(self.track), personality, skills)
        self.drivers[kart] = lambda: driver.drive(self.state, kart)
        return driver

    def keep_to(self, offset, kart=0, throttle=FULL, route=0):
        """A scripted driver that holds one offset along a course."""
        me, road = self.karts[kart], self.track.courses[route]
        index = min(range(road.spans), key=lambda i: math.dist(road.centre[i], (me.x, me.y, me.z)))

        def drive():
            nonlocal index
            index, along, _ = road.locate(me.x, me.y, index)
            x, y, _ = road.point(
                along + 9.0, offset(road.section_at(along + 9.0)) if callable(offset) else offset
            )
            error = wrap(me.heading - math.atan2(y - me.y, x - me.x))
            return Controls(round(FULL * max(-1, min(1, 4 * error))), throttle)

        self.drivers[kart] = drive

    def step(self):
        events = self.race.step([self.drivers.get(kart.id, lambda: IDLE)() for kart in self.karts])
        self.events += events
        return events

    def ticks(self, seconds):
        """Steps the race, pausing after each tick."""
        for _ in range(ticks(seconds)):
            self.step()
            yield self.kart

    def run(self, seconds, controls=None):
        if controls is not None:
            self.hold(controls)
        for _ in self.ticks(seconds):
            pass
        return self.kart

    def until(self, condition, seconds):
        """How long the condition took to come true, or None if it did not in time."""
        start = self.state.time
        return next((self.state.time - start for _ in self.ticks(seconds) if condition()), None)

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def finished_session(track, line=None, laps=3, items=True, players=(), **options):
    options = RaceOptions(rules=Rules(laps, items), players=players, **options)
    session = Session(options.setup_on(track), line or computed_line(track), options)
    while not session.over:
        session.step()
    return session


def recovery_seconds(track, chance, skill, personality=PLAIN):
    """Drops a kart anywhere, facing any way: the time until it is racing, or None if it needs rescue."""
    scene = Scene(
        track, kinds=[chance.choice(["light", "medium", "heavy"])], seed=chance.randrange(10**6), items=False
    )
    while True:
        route = chance.choices(range(len(track.routes)), [road.length for road in track.routes])[0]
        along = chance.uniform(0, track.routes[route].length)
        section = track.routes[route].section_at(along)
        if section.solid:
            break
    offset = chance.uniform(section.edge_left + 0.9, section.edge_right - 0.9)
    kart = scene.put(along, offset, angle=chance.uniform(-math.pi, math.pi), route=route)
    scene.ai(personality, skill)

    def is_racing():
        here = track.section(kart.place)
        along_road = kart.vx * here.forward_x + kart.vy * here.forward_y
        return kart.grounded and along_road > 12.5 and here.road_left <= kart.place.offset <= here.road_right

    seconds = scene.until(is_racing, 8)
    scene.run(1.5)
    return None if kart.tally.rescues else seconds
