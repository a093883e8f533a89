"""Creek Run: the same karts, in shallow water, catching bugs at the camera's pace."""

import math
import struct
from dataclasses import replace

from racer.geometry import approach, wrap
from racer.sim import creek_tuning
from racer.sim.creek_state import CreekState
from racer.sim.events import Event, Finished
from racer.sim.modes.creek import pacing
from racer.sim.modes.creek.bugs import Bugs
from racer.sim.paint import PaintGrid
from racer.sim.physics import WALL, Contact, Physics
from racer.sim.rules import boosts, contacts, drifting, handling, progress
from racer.sim.setup import RaceSetup, random_stream
from racer.sim.state import KartState, RaceState
from racer.sim.tuning import DT, KART_TYPES
from racer.track import collision_mesh
from racer.track.creek import Creek
from racer.track.surfaces import WATER


class CreekRun:
    def __init__(self, setup: RaceSetup, creek: Creek) -> None:
        karts = []
        lanes = sorted(range(len(setup.roster)), key=lambda slot: setup.roster[slot].colour)
        for slot, entrant in enumerate(setup.roster):
            # Abreast, since a head start would be worth the first bugs, and player one on the left.
            offset = (lanes.index(slot) - (len(lanes) - 1) / 2) * creek_tuning.GRID_SPACING
            place = creek.place_at(creek.start, offset)
            karts.append(KartState(slot, entrant, KART_TYPES[entrant.kart], place, distance=0.0))
            progress.stand_at(karts[-1], creek, place)
            karts[-1].surface = WATER
            karts[-1].distance, karts[-1].ring_index = 0.0, slot
        self._run = CreekState(creek, creek.start - creek_tuning.GRID_IN_VIEW, [0.0] * len(karts))
        self.state = RaceState(
            setup, creek, karts, PaintGrid(creek), standings=karts[:], ring=karts[:], creek=self._run
        )
        self.physics = Physics(collision_mesh.ground_mesh(creek), creek.walls(), karts)
        self._bugs = Bugs(self._run, karts, random_stream(setup.seed, "bugs"))
        self._bugs.update([])
        self._rank()

    def step(self, events: list[Event]) -> None:
        state, run = self.state, self._run
        speed_class = state.setup.rules.speed_class
        pacing.move_camera(run, speed_class)
        for kart in state.karts:
            boosts.burn(kart)
            drifting.update(kart, state.tick, events)
            handling.drive(kart, speed_class, state.tick)
            _wade(kart, speed_class)
        shoves = [pacing.shove(kart, run) for kart in state.karts]

        for kart, (x, y) in zip(state.karts, shoves, strict=True):
            kart.vx, kart.vy = kart.vx + x, kart.vy + y
            handling.suspend(kart, self.physics.ground_under(kart), state.tick, events)
        touches = self.physics.step(state.karts)
        for kart, (x, y) in zip(state.karts, shoves, strict=True):
            kart.vx, kart.vy = kart.vx - x, kart.vy - y
            self._advance(kart)
        for contact in touches:
            heading = state.karts[contact.kart].heading
            contacts.resolve(contact, state, events)
            if contact.other == WALL:
                self._slip_past(contact, heading)

        self._bugs.update(events)
        if not state.all_finished:
            self._rank()
            if len(run.crossed_at) == len(state.karts):
                self._finish(events)

    def fingerprint(self) -> bytes:
        """What the creek adds to a checksum."""
        places = [value for bug in self._run.bugs for value in (bug.along, bug.offset)]
        values = [self._run.back, *places, *(kart.tally.bugs for kart in self.state.karts)]
        return struct.pack(f"<{len(values)}d", *values)

    def _advance(self, kart: KartState) -> None:
        creek, before = self._run.creek, kart.distance
        creek.follow(kart.place, kart.x, kart.y)
        kart.distance = kart.place.along - creek.start
        if kart.distance >= creek.length and kart.id not in self._run.crossed_at:
            share = (creek.length - before) / (kart.distance - before)
            self._run.crossed_at[kart.id] = self.state.time + DT * share

    def _slip_past(self, contact: Contact, heading: float) -> None:
        """The current turns a kart that holds the throttle along what it has hit, whichever way leads on.

        A road's walls turn it to face the way of the race, which here would pin it to a rock.
        """
        kart = self.state.karts[contact.kart]
        nx, ny, _ = contact.normal
        if (
            kart.controls.throttle <= 0
            or kart.controls.steer
            or nx * math.cos(heading) + ny * math.sin(heading) >= 0.0
        ):
            return
        section = self._run.creek.section(kart.place)
        way = math.copysign(1.0, nx * section.forward_y - ny * section.forward_x)
        turn = wrap(math.atan2(nx * way, -ny * way) - heading)
        kart.heading = wrap(heading + approach(0.0, turn, creek_tuning.SLIP_TURN * DT))

    def _rank(self) -> None:
        """By bugs. A tie goes to the first over the line."""
        standings = self.state.standings
        standings.sort(key=lambda kart: (-kart.tally.bugs, self._run.crossed_at.get(kart.id, math.inf)))
        for position, kart in enumerate(standings, start=1):
            kart.position = position

    def _finish(self, events: list[Event]) -> None:
        """For all at once, when the last is over the line: until then any of them can still win."""
        for kart in self.state.standings:
            kart.finish_time, kart.final_tally = self.state.time, replace(kart.tally)
            kart.lap_ends.append(self._run.crossed_at[kart.id])
            events.append(Finished(kart.id, kart.position))


def _wade(kart: KartState, speed_class: float) -> None:
    excess = kart.speed - creek_tuning.WADING_SPEED * speed_class
    if excess > 0.0:
        kept = 1.0 - excess * creek_tuning.WATER_DRAG * DT / kart.speed
        kart.vx, kart.vy, kart.speed = kart.vx * kept, kart.vy * kept, kart.speed * kept
