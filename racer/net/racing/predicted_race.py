"""On a guest: the race that is shown, which runs ahead of the host's by about a round trip.

Each time that more is confirmed, it goes back to that and runs on to the present again: with its own controls
as they were pressed, and with everybody else's as they were last known.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from racer.controls import IDLE, Controls
from racer.geometry import wrap
from racer.net.messages import Begin, Ending, Frames, Inputs, KeyframePart, NonsenseError
from racer.net.racing.confirmed_race import ConfirmedRace
from racer.net.racing.event_ledger import EventLedger
from racer.net.racing.lap_of_honour import LapOfHonour
from racer.net.racing.pacing import Pacing
from racer.net.racing.sent_setup import setup_from
from racer.net.racing.sent_state import read_whole_state
from racer.replay.tape import BYTES_PER_KART, Tape, pack_controls, unpack_controls
from racer.sim import tuning
from racer.sim.correction import Corrected
from racer.sim.driver import Driver
from racer.sim.events import Event
from racer.sim.race import Race
from racer.sim.snapshot import Snapshot
from racer.sim.state import RaceState

FURTHEST_AHEAD_TICKS: Final = tuning.ticks(1.0)  # of what is confirmed; there it stops and waits
POOR_BEYOND_TICKS: Final = tuning.ticks(0.5)
_MOST_TICKS_SENT: Final = 40
_SENDS_EVERY_S: Final = 1 / 90  # at most
_MOST_BLOCKS_ASKED: Final = 8
_SMALLEST_CORRECTION_M: Final = 1e-4
# The rules trust their state, so a false one can break them in any of these ways.
BROKEN_STATE: Final = (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError)


@dataclass
class PredictionLog:
    """One entry for each rollback, and for each kart in it."""

    own_m: list[float] = field(default_factory=list)
    others_m: list[float] = field(default_factory=list)
    rollback_s: list[float] = field(default_factory=list)


class PredictedRace:
    ended = False

    def __init__(self, begin: Begin, stopwatch: Callable[[], float]) -> None:
        self.number, self.karts, self.is_mirrored = begin.race, list(begin.karts), begin.is_mirrored
        setup = setup_from(begin)
        self.confirmed = ConfirmedRace(setup, read_whole_state(begin.under_way) if begin.under_way else None)
        self._race = Race(setup)
        self._race.restore(self.confirmed.race.snapshot())
        self.state = self._race.state
        self.ledger, self.log = EventLedger(self.state), PredictionLog()
        self.is_away = self.has_broken = False
        self.outcome: RaceState | None = None
        self.minded: Sequence[int] = ()
        self._stopwatch, self._pacing = stopwatch, Pacing()
        self._drivers: Sequence[Driver] | None = None
        self._pressed: dict[int, list[Controls]] = {}  # its own, by tick
        self._guesses: list[list[Controls]] = []
        self._guessed_from = self._host_has_until = self._sent_until = self._first_tick = self.state.tick
        self._now, self._sent_at = 0.0, -math.inf
        self._ending: Snapshot | None = None
        self._lap_of_honour: LapOfHonour | None = None

    @property
    def pace(self) -> float:
        if self.outcome:
            return 1.0
        waits = self.confirmed.has_until == self._first_tick or self._ticks_ahead >= FURTHEST_AHEAD_TICKS
        return 0.0 if waits or self.has_broken else self._pacing.pace(self._now, self.state.tick)

    @property
    def is_connection_poor(self) -> bool:
        return self._ticks_ahead > POOR_BEYOND_TICKS and not self.outcome

    @property
    def _ticks_ahead(self) -> int:
        return self.state.tick - self.confirmed.has_until

    def tape(self) -> Tape | None:
        is_cut_short = self.outcome is not None and self.outcome.tick != self.confirmed.state.tick
        return None if is_cut_short else self.confirmed.tape()

    def take_the_wheel(self, drivers: Sequence[Driver]) -> None:
        self._drivers = drivers

    def take(self, said: Frames | KeyframePart | Ending) -> None:
        if self.outcome:
            return
        if isinstance(said, KeyframePart):
            self.confirmed.take_part(said)
        elif isinstance(said, Ending):
            self._end_with(said)
        else:
            self._take_frames(said)

    def inputs(self, now: float) -> Inputs | None:
        """What to tell the host now, if anything."""
        self._now, tick = now, self.state.tick
        is_due = now - self._sent_at >= (_SENDS_EVERY_S if tick != self._sent_until else 3 * tuning.DT)
        if self._drivers is None or self.outcome or not is_due:
            return None
        if tick != self._sent_until:
            self._pacing.note_sending(now)
        self._sent_at, self._sent_until, first = now, tick, tick
        while first > max(self._host_has_until, tick - _MOST_TICKS_SENT) and first - 1 in self._pressed:
            first -= 1
        controls = b"".join([pack_controls(self._pressed[at]) for at in range(first, tick)])
        wanted = tuple(self.confirmed.wrong_paint[:_MOST_BLOCKS_ASKED])
        return Inputs(
            self.number, round(1000 * now), self.confirmed.has_until, first, controls, self.is_away, wanted
        )

    def step(self) -> list[Event]:
        if self.has_broken:
            return []
        try:
            events = self._roll_back()
            if self.outcome:
                self._lap_of_honour = self._lap_of_honour or LapOfHonour(self.state)
                return events + self._race.step(self._lap_of_honour.controls())
            tick = self.state.tick
            if self._drivers and not self.is_away:
                drivers = zip(self._drivers, self.karts, strict=True)
                self._pressed[tick] = [driver.drive(self.state, kart) for driver, kart in drivers]
            return events + self.ledger.predicted(self._race.step(self._controls_at(tick)), tick, tick)
        except (NonsenseError, *BROKEN_STATE):
            if not self.confirmed.mendings and self.confirmed.tape() and not self.outcome:
                raise  # nothing in this state came from the host, so the fault is the game's own
            self.has_broken = True
            return []

    def _take_frames(self, frames: Frames) -> None:
        end, row_bytes = self.confirmed.take_frames(frames), BYTES_PER_KART * len(self.state.karts)
        if len(frames.guesses) % row_bytes:
            raise NonsenseError
        if frames.guesses and end >= self._guessed_from:
            starts = range(0, len(frames.guesses), row_bytes)
            self._guesses = [unpack_controls(frames.guesses[start : start + row_bytes]) for start in starts]
            self._guessed_from, self.minded = end, [it for it in frames.minded if it < len(self.state.karts)]
        self._host_has_until = max(self._host_has_until, frames.has_until)
        if frames.arrival and frames.arrival[1] > self._first_tick:  # before that, the host was only waiting
            self._pacing.note_arrival(frames.arrival[0] / 1000, frames.arrival[1])

    def _end_with(self, ending: Ending) -> None:
        snapshot = read_whole_state(ending.state)
        self.confirmed.take_frames(ending)
        while self.confirmed.catch_up():
            pass
        ended = ConfirmedRace(self.state.setup, snapshot)
        self.outcome, self._ending = ended.state, snapshot

    def _controls_at(self, tick: int) -> list[Controls]:
        if self._guesses:
            row = self._guesses[min(max(tick - self._guessed_from, 0), len(self._guesses) - 1)][:]
        else:
            row = [kart.controls for kart in self.confirmed.state.karts]
        for kart, controls in zip(self.karts, self._pressed.get(tick, ()), strict=False):
            if self.state.karts[kart].finish_time is None:
                row[kart] = controls
        return row

    def _roll_back(self) -> list[Event]:
        confirmed, present, started = self.confirmed, self.state.tick, self._stopwatch()
        if self.outcome:
            if self._ending is None:
                return []
            truth, self._ending, events = self._ending, None, self.ledger.laps_and_finishes(self.outcome)
        elif confirmed.state.tick == confirmed.has_until:
            return []
        else:
            events = [
                it for tick, each in confirmed.catch_up() for it in self.ledger.confirmed(each, tick, present)
            ]
            events += self.ledger.laps_and_finishes(confirmed.state)
            truth = confirmed.race.snapshot()

        before = [(kart.x, kart.y, kart.z, kart.heading) for kart in self.state.karts]
        self._race.restore(truth)
        self.ledger.begin_a_run(truth.tick)
        self._pressed = {tick: row for tick, row in self._pressed.items() if tick >= truth.tick}
        for tick in range(truth.tick, present):
            if self.outcome:
                self._race.step([IDLE] * len(before))
            else:
                events += self.ledger.predicted(self._race.step(self._controls_at(tick)), tick, present)
        corrections = self._corrections(before)
        if present > max(truth.tick, 0) and not self.outcome:
            self.log.rollback_s.append(self._stopwatch() - started)
            for kart, (x, y, z, _) in zip(self.state.karts, before, strict=True):
                is_own = kart.id in self.karts and kart.finish_time is None and not self.is_away
                (self.log.own_m if is_own else self.log.others_m).append(
                    math.dist((kart.x, kart.y, kart.z), (x, y, z))
                )
        return corrections + events

    def _corrections(self, before: list[tuple[float, float, float, float]]) -> list[Event]:
        return [
            Corrected(kart.id, kart.x - x, kart.y - y, kart.z - z, wrap(kart.heading - heading))
            for kart, (x, y, z, heading) in zip(self.state.karts, before, strict=True)
            if abs(kart.x - x) + abs(kart.y - y) + abs(kart.heading - heading) > _SMALLEST_CORRECTION_M
        ]
