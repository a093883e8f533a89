"""A playback that can go to any tick at once.

A second playback, the scout, runs ahead in spare moments and leaves keyframes. A seek takes up the one before
its tick and plays on from there. With none near, the film places the karts, and the state is rough until the
scout arrives: all but the paint can be read straight from a film.
"""

import time

import numpy as np

from racer.replay.keyframes import KEYFRAME_TICKS, Keyframes
from racer.replay.tape import Playback, Tape
from racer.sim.events import Event


class Seeker:
    def __init__(self, tape: Tape, keyframes: Keyframes | None = None, *, runs_on_s: float = 0.0) -> None:
        """`keyframes` may have been kept while the race was run."""
        self.tape, self._runs_on_s = tape, runs_on_s
        self._shown = Playback(tape, runs_on_s=runs_on_s)
        self.state, self.last_tick = self._shown.state, self._shown.last_tick
        self.first_tick = self.state.tick
        self.keyframes = keyframes or Keyframes()
        self._offer(self._shown)
        self._scout: Playback | None = None
        self._old_paint: list[bytes] | None = None  # while rough: the paint of an earlier tick

    @property
    def ended(self) -> bool:
        return self._shown.ended

    @property
    def played(self) -> int:
        return self._shown.played

    @property
    def diverged_at(self) -> float | None:
        return self._shown.diverged_at

    @property
    def is_rough(self) -> bool:
        """If not, the state is just what playing straight through gives."""
        return self._old_paint is not None

    @property
    def ready_until(self) -> int:
        """The tick up to which there are keyframes."""
        latest = self.keyframes.tick_before(self.last_tick)
        return self.last_tick if self.last_tick - latest < self.keyframes.spacing else latest

    def step(self) -> list[Event]:
        events = self._shown.step()
        if not self.is_rough:
            self._offer(self._shown)
        return events

    def seek(self, tick: int) -> None:
        """What happened on the way is told to nobody."""
        tick = min(max(tick, self.first_tick), self.last_tick)
        start = self.keyframes.tick_before(tick)
        if self.is_rough or not start <= self.state.tick <= tick:
            self._shown.resume(self.keyframes.at(start))
        self._old_paint = None
        if tick - self.state.tick > KEYFRAME_TICKS:
            self._old_paint = [bytes(store) for store in self.state.paint.stores()]
            self._shown.cut_to(tick)
        while self.state.tick < tick:
            self.step()

    def work(self, seconds: float) -> bool:
        """Scouts for about that long. True if that has put the exact state in place of a rough one."""
        until = time.perf_counter() + seconds
        if not self.is_rough and self.ready_until == self.last_tick:
            self._scout = None
            return False
        goal = self.state.tick if self.is_rough else self.last_tick
        scout = self._scout_before(goal)
        while scout.state.tick < goal and time.perf_counter() < until:
            scout.step()
            self._offer(scout)
            if scout.state.tick % KEYFRAME_TICKS == 0:
                self._underpaint(scout)
        if has_caught_up := self.is_rough and scout.state.tick == goal:
            self._shown.resume(scout.keyframe())
            self._old_paint = None
        return has_caught_up

    def _scout_before(self, goal: int) -> Playback:
        scout = self._scout = self._scout or Playback(self.tape, runs_on_s=self._runs_on_s)
        start = self.keyframes.tick_before(goal)
        if not start <= scout.state.tick <= goal:
            scout.resume(self.keyframes.at(start))
        return scout

    def _underpaint(self, scout: Playback) -> None:
        """A rough state takes the scout's paint, under whatever has been laid since the seek."""
        if self._old_paint is None:
            return
        newer = [bytes(store) for store in scout.state.paint.stores()]
        for stores in zip(self.state.paint.stores(), self._old_paint, newer, strict=True):
            shown, old, new = (np.frombuffer(store, np.uint8) for store in stores)
            np.copyto(shown, new, where=shown == old)
        self._old_paint = newer

    def _offer(self, playback: Playback) -> None:
        self.keyframes.offer(playback.state, playback.from_film, playback.diverged_at)
