"""Plays a film into a race's state in place of the rules, from whatever tick the state has reached."""

from collections.abc import Sequence
from functools import cached_property
from typing import cast

import numpy as np

from racer.replay.film import Film
from racer.replay.hazard_puppets import hazards_at
from racer.replay.puppet import Puppet
from racer.replay.reel import FRAME_TICKS
from racer.replay.reels import reel_for
from racer.sim import events as ev
from racer.sim import tuning
from racer.sim.machinery import machinery_on
from racer.sim.modes import MODES
from racer.sim.posed import lay_paint
from racer.sim.state import RaceState

_SIGNS_OF_A_TRAIL = ("drift_side", "boost_ticks", "flow")


class Projector:
    def __init__(self, film: Film, state: RaceState) -> None:
        self._film, self._state = film, state
        self._puppets = [Puppet(film, kart.id, kart, state.setup.ground) for kart in state.karts]
        self._reel = reel_for(state.setup.mode)
        self._machinery = machinery_on(state.setup.ground)
        # The race so far may have gone differently.
        for kart in state.karts:
            kart.lap_ends, kart.finish_time, kart.final_tally = [], None, None
        self._reel.start_over(state)
        for tick, events in film.events.items():
            if tick <= state.tick:
                self._keep_score(tick, events)
        self._pose()

    def step(self) -> list[ev.Event]:
        state = self._state
        state.tick += 1
        events = [
            event
            for event in self._film.events.get(state.tick, ())
            if not isinstance(event, ev.BoxOpened) or event.box < len(state.boxes)
        ]
        self._keep_score(state.tick, events)
        self._pose()
        lay_paint(state, events, self._machinery, self._film.has_start_lanes)
        return events

    def wind_on(self, ticks: int) -> None:
        """Lays a road's paint as that many steps would, and leaves the rest of the state meaningless."""
        state, film = self._state, self._film
        for _ in range(ticks):
            state.tick += 1
            if events := film.events.get(state.tick, ()):
                self._keep_score(state.tick, events)
            frame = min(max(state.tick - film.first_tick, 0) // FRAME_TICKS, film.frames - 1)
            for puppet, is_wet in zip(self._puppets, self._wet_wheels[frame], strict=True):
                if is_wet:
                    puppet.pose_at(state.tick)
                else:
                    puppet.kart.grounded = False
            state.hazards = hazards_at(state.tick, film, state.setup.ground)
            lay_paint(state, events, self._machinery, film.has_start_lanes)

    @cached_property
    def _wet_wheels(self) -> list[list[bool]]:
        """For each frame, whether each kart may lay paint before the next."""
        film = self._film
        signs = [[film.column(name, kart) for kart in range(film.karts)] for name in _SIGNS_OF_A_TRAIL]
        wet = np.any(signs, axis=0).T
        wet[:-1] |= wet[1:]
        return cast(list[list[bool]], wet.tolist())

    def _keep_score(self, tick: int, events: Sequence[ev.Event]) -> None:
        karts, boxes = self._state.karts, self._state.boxes
        on_the_line = {event.kart for event in events if isinstance(event, ev.LapDone)}
        for event in events:
            self._reel.keep_score(self._state, event)
            match event:
                case ev.LapDone(kart, seconds=seconds):
                    karts[kart].lap_ends.append(sum(karts[kart].lap_ends[-1:]) + seconds)
                case ev.Finished(kart):
                    timed = kart in on_the_line and karts[kart].lap_ends
                    karts[kart].finish_time = timed[-1] if timed else (tick - 1) * tuning.DT
                case ev.BoxOpened(kart, box) if box < len(boxes):
                    boxes[box].back_at = tick - 1 + MODES[self._state.setup.mode].box_return_ticks

    def _pose(self) -> None:
        state = self._state
        for puppet in self._puppets:
            puppet.pose_at(state.tick)
        state.standings.sort(key=lambda kart: kart.position)
        for position, kart in enumerate(state.standings, start=1):
            kart.position = position
        state.hazards = hazards_at(state.tick, self._film, state.setup.ground)
        frame, elapsed = divmod(max(state.tick - self._film.first_tick, 0), FRAME_TICKS)
        self._reel.project(state, self._film.extras, min(frame, self._film.frames - 1), elapsed)
