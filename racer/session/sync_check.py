"""Proves that a race can be put back: once a second it goes back some ticks, and runs them again."""

import math

from racer.session.session import Session
from racer.sim.snapshot import Snapshot
from racer.sim.tuning import TICKS_PER_SECOND


class SyncCheck:
    def __init__(self, session: Session, ticks_back: int) -> None:
        self.rewinds = self.exact = 0
        self.worst_m = 0.0  # the furthest that a kart has ended from where it did the first time
        self._session, self._ticks_back = session, ticks_back
        self._starts: dict[int, Snapshot] = {}  # by the tick at which each is gone back to

    def update(self) -> None:
        """Call after every tick."""
        tick = self._session.state.tick
        if earlier := self._starts.pop(tick, None):
            self._run_again(earlier)
        if (due := tick + self._ticks_back) > 0 and due % TICKS_PER_SECOND == 0:
            self._starts[due] = self._session.race.snapshot()

    def _run_again(self, earlier: Snapshot) -> None:
        race, tape, karts = self._session.race, self._session.tape(), self._session.state.karts
        first_time, places = race.snapshot(), [(kart.x, kart.y, kart.z) for kart in karts]
        race.restore(earlier)
        for _ in range(self._ticks_back):
            race.step([tape.drive(race.state, kart.id) for kart in karts])
        self.rewinds += 1
        self.exact += race.snapshot() == first_time
        for kart, place in zip(karts, places, strict=True):
            self.worst_m = max(self.worst_m, math.dist((kart.x, kart.y, kart.z), place))
        race.restore(first_time)  # so that the check never changes the result
