"""A playback that can go to any tick at once.

A seek takes up the keyframe before its tick and plays on from there. Keyframes are left by whatever has been
played, and by the scout: a second playback that runs ahead in spare moments. Where there is none yet, the
film and a still of the paint stand in for the race, to within centimetres, until the scout arrives.
"""

import time

from racer.replay.keyframes import Keyframes
from racer.replay.paint_stills import STILL_TICKS, PaintStills
from racer.replay.projector import Projector
from racer.replay.tape import Playback, Tape
from racer.sim.events import Event
from racer.sim.race import Race

_MOST_TICKS_PLAYED = STILL_TICKS  # by one seek


class Seeker:
    def __init__(self, tape: Tape, *, runs_on_s: float = 0.0) -> None:
        self.tape, self._runs_on_s = tape, runs_on_s
        self._shown = Playback(tape, runs_on_s=runs_on_s)
        self.state, self.last_tick = self._shown.state, self._shown.last_tick
        self.first_tick = self.state.tick
        self.keyframes = Keyframes()
        self._offer(self._shown)
        self._scout: Playback | None = None
        self.is_standing_in = False  # if not, the state is just what playing straight through gives
        if self.state.paint.sheets and not tape.stills.packed:
            tape.stills = _stills_from_the_film(tape)

    @property
    def ended(self) -> bool:
        return self._shown.ended

    @property
    def diverged_at(self) -> float | None:
        return self._shown.diverged_at

    def step(self) -> list[Event]:
        events = self._shown.step()
        if not self.is_standing_in:
            self._offer(self._shown)
        return events

    def seek(self, tick: int) -> None:
        """What happened on the way is told to nobody."""
        tick = min(max(tick, self.first_tick), self.last_tick)
        start = self.keyframes.tick_before(tick)
        if self.is_standing_in or not start <= self.state.tick <= tick:
            self._shown.resume(self.keyframes.at(start))
        self.is_standing_in = tick - self.state.tick > _MOST_TICKS_PLAYED
        if self.is_standing_in:
            self._shown.cut_to_the_film(tick)
        while self.state.tick < tick:
            self.step()

    def scout(self, seconds: float) -> None:
        """For about that long, if there is anything left to do."""
        until = time.perf_counter() + seconds
        goal = self.state.tick if self.is_standing_in else self.last_tick
        start = self.keyframes.tick_before(goal)
        if not self.is_standing_in and goal - start < self.keyframes.spacing:
            self._scout = None
            return
        scout = self._scout = self._scout or Playback(self.tape, runs_on_s=self._runs_on_s)
        if not start <= scout.state.tick <= goal:
            scout.resume(self.keyframes.at(start))
        while scout.state.tick < goal and time.perf_counter() < until:
            scout.step()
            self._offer(scout)
        if self.is_standing_in and scout.state.tick == goal:
            self._shown.resume(scout.keyframe())
            self.is_standing_in = False

    def _offer(self, playback: Playback) -> None:
        if self.keyframes.wants(playback.state.tick):
            self.keyframes.keep(playback.keyframe())


def _stills_from_the_film(tape: Tape) -> PaintStills:
    """Release 1.0.0 kept none."""
    stills, state = PaintStills(), Race(tape.setup).state
    projector = Projector(tape.film, state)
    for _ in range(tape.ticks // STILL_TICKS):
        projector.wind_on(STILL_TICKS)
        stills.add(state.paint)
    return stills
