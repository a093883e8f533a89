"""One race, of any mode. Given the same setup and the same controls, it always goes the same way.

Nothing here changes from tick to tick but `state`. That is what lets a race be saved and put back.
"""

from collections.abc import Sequence

from racer.controls import Controls
from racer.sim import snapshot, tuning
from racer.sim.events import Countdown, Event
from racer.sim.kart import KartState
from racer.sim.machinery import machinery_on, mark_the_ground
from racer.sim.modes import MODES
from racer.sim.physics import GroundShapes, Physics
from racer.sim.rules import (
    boosts,
    contacts,
    drifting,
    flow,
    handling,
    hazards,
    items,
    painting,
    rescue,
    standings,
    start_lanes,
)
from racer.sim.setup import RaceSetup
from racer.sim.snapshot import Snapshot
from racer.sim.state import RaceState
from racer.track.surfaces import PAD


class Race:
    def __init__(self, setup: RaceSetup, like: "Race | None" = None) -> None:
        """It begins much sooner if it is `like` an earlier race on the same ground."""
        self._mode, self._ground = mode, ground = MODES[setup.mode], setup.ground
        karts = [
            KartState(slot, each, tuning.KART_TYPES[each.kart]) for slot, each in enumerate(setup.roster)
        ]
        boxes = items.lay_out_boxes(ground) if setup.rules.items else []
        self.state = RaceState(
            setup, karts, ground.bare_paint(), -mode.countdown_ticks, karts[:], karts[:], boxes
        )
        mode.line_up(self.state)
        standings.order_the_ring(self.state)
        self._has_countdown = mode.countdown_ticks > 0
        self._shapes: GroundShapes = (
            like._shapes if like and like._ground is ground else GroundShapes(ground.floor(), ground.walls())
        )
        self._physics = Physics(self._shapes, karts)
        self._items = items.ItemRules(self.state, mode)
        self._machinery = machinery_on(ground)

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """Advance one tick, with one `Controls` for each kart."""
        state = self.state
        events: list[Event] = []
        for kart, pressed in zip(state.karts, controls, strict=True):
            kart.previous_controls, kart.controls = kart.controls, pressed
            handling.turn_wheel(kart)
        if state.tick <= 0 and self._has_countdown:
            self._count_down(events)
        if state.tick >= 0:
            distances_before = [kart.distance for kart in state.karts]
            driving = self._driving()
            self._move(driving, events)
            self._meet_things(driving, events)
            self._mode.judge(state, distances_before, events)
            self._mode.mark_the_ground(state, events)
            standings.order_the_ring(state)
            standings.announce_finishers(state, events)
        state.tick += 1
        return events

    def snapshot(self) -> Snapshot:
        return snapshot.take(self.state)

    def restore(self, earlier: Snapshot) -> None:
        """Goes back, or on, to a snapshot of this race or of another with the same setup."""
        snapshot.put_back(earlier, self.state)
        self._physics.follow(self._driving())

    def _driving(self) -> list[KartState]:
        return [kart for kart in self.state.karts if not kart.rescue_ticks]

    def _count_down(self, events: list[Event]) -> None:
        tick = self.state.tick
        if tick % tuning.TICKS_PER_SECOND == 0:
            events.append(Countdown(-tick // tuning.TICKS_PER_SECOND))
        start_lanes.roll_out(self.state, tick)
        for kart in self.state.karts:
            if tick < 0:
                boosts.rev_on_the_grid(kart)
            else:
                boosts.launch(kart, events)

    def _move(self, driving: list[KartState], events: list[Event]) -> None:
        state, ground, physics = self.state, self._ground, self._physics
        tick, speed_class = state.tick, state.setup.rules.speed_class
        for kart in driving:
            if kart.boosts:
                boosts.burn(kart)
            drifting.update(kart, tick, events)
            handling.drive(kart, speed_class, tick, ground.feel)
            ground.resist(kart, speed_class, tick, events)

        carried = self._mode.carry(state)
        if self._machinery is not None:
            carried = carried + self._machinery.carry(driving)
        for kart, vx, vy in carried:
            kart.vx, kart.vy = kart.vx + vx, kart.vy + vy
        for kart in driving:
            handling.suspend(kart, physics.ground_under(kart), tick, events)
        touches = physics.step(driving)
        for kart, vx, vy in carried:
            kart.vx, kart.vy = kart.vx - vx, kart.vy - vy

        for kart in driving:
            ground.locate(kart, tick)
        for contact in touches:
            contacts.resolve(contact, state, events)

    def _meet_things(self, driving: list[KartState], events: list[Event]) -> None:
        state, ground = self.state, self._ground
        for kart in driving:
            if kart.surface is PAD:
                boosts.cross_pad(kart, ground, events)
            if kart.tricking or not kart.grounded:
                boosts.do_tricks(kart, state.tick, events)
            if ground.has_slipstreams:
                boosts.ride_slipstream(kart, state, events)
            self._items.update(kart, events)
            painting.update(kart, ground, state.paint)
            flow.update(kart, state.tick, events)
        hazards.update(state, events)
        if self._machinery is not None:
            self._machinery.touch(driving, state, events)
            mark_the_ground(self._machinery, state)
        if ground.has_rescues:
            for kart in state.karts:
                rescue.update(kart, ground, state, events)
