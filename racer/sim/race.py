"""One race. Given the same setup and the same controls, it always goes the same way."""

import hashlib
import struct
from collections.abc import Sequence

from racer.controls import Controls
from racer.sim import tuning
from racer.sim.events import Countdown, Event
from racer.sim.modes.creek import CreekRun
from racer.sim.paint import PaintGrid
from racer.sim.physics import Physics
from racer.sim.rules import boosts, contacts, drifting, handling, hazards, items, painting, progress, rescue
from racer.sim.setup import RaceSetup, random_stream
from racer.sim.state import KartState, RaceState
from racer.track import collision_mesh
from racer.track.creek import Creek


class Race:
    def __init__(self, setup: RaceSetup) -> None:
        self._creek = CreekRun(setup, setup.track) if isinstance(setup.track, Creek) else None
        if self._creek:
            self.state, self.physics = self._creek.state, self._creek.physics
        else:
            self._line_up(setup)

    def _line_up(self, setup: RaceSetup) -> None:
        track = setup.track
        karts = []
        for slot, entrant in enumerate(setup.roster):
            place = progress.grid_place(track, slot)
            karts.append(KartState(slot, entrant, tuning.KART_TYPES[entrant.kart], place, distance=0.0))
            progress.stand_at(karts[-1], track, place)
            karts[-1].distance = place.along - track.length
        boxes = items.lay_out_boxes(track) if setup.rules.items else []
        self.state = RaceState(
            setup, track, karts, PaintGrid(track), standings=karts[:], ring=karts[:], boxes=boxes
        )
        self.physics = Physics(collision_mesh.ground_mesh(track), collision_mesh.wall_mesh(track), karts)
        self._items = items.Items(self.state, random_stream(setup.seed, "items"))
        progress.rank(self.state, [])

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """Advance one tick, with one `Controls` for each kart."""
        state = self.state
        events: list[Event] = []
        for kart, pressed in zip(state.karts, controls, strict=True):
            kart.previous_controls, kart.controls = kart.controls, pressed
            handling.turn_wheel(kart)
        if state.tick <= 0:
            self._count_down(events)
        if state.tick >= 0:
            (self._creek.step if self._creek else self._race)(events)
        state.tick += 1
        return events

    def checksum(self) -> str:
        """A digest of where everything is, exact to the last bit."""
        digest = hashlib.blake2b(struct.pack("<q", self.state.tick), digest_size=8)
        for kart in self.state.karts:
            motion = (kart.x, kart.y, kart.z, kart.vx, kart.vy, kart.vz, kart.heading, kart.drift.charge)
            digest.update(struct.pack("<8d", *motion) + (kart.item.encode() if kart.item else b""))
        for hazard in self.state.hazards:
            digest.update(struct.pack("<3d", hazard.x, hazard.y, hazard.z))
        if self._creek:
            digest.update(self._creek.fingerprint())
        return digest.hexdigest()

    def _count_down(self, events: list[Event]) -> None:
        tick = self.state.tick
        if tick % tuning.TICKS_PER_SECOND == 0:
            events.append(Countdown(-tick // tuning.TICKS_PER_SECOND))
        for kart in self.state.karts:
            if tick < 0:
                boosts.rev_on_the_grid(kart)
            else:
                boosts.launch(kart, events)

    def _race(self, events: list[Event]) -> None:
        state, physics, tick = self.state, self.physics, self.state.tick
        driving = [kart for kart in state.karts if not kart.rescue_ticks]
        for kart in driving:
            boosts.burn(kart)
            drifting.update(kart, tick, events)
            handling.drive(kart, state.setup.rules.speed_class, tick)
            handling.suspend(kart, physics.ground_under(kart), tick, events)

        touches = physics.step(driving)
        for kart in driving:
            progress.advance(kart, state, events)
        for contact in touches:
            contacts.resolve(contact, state, events)

        for kart in driving:
            boosts.cross_pads(kart, state.track, events)
            boosts.do_tricks(kart, tick, events)
            boosts.ride_slipstream(kart, state, events)
            self._items.update(kart, events)
            painting.update(kart, state)
        hazards.update(state, events)
        for kart in state.karts:
            rescue.update(kart, state, physics, events)
        progress.rank(state, events)
