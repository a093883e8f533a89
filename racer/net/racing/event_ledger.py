"""Makes each event happen once, although a guest runs each tick several times and may guess it wrongly.

An event that turns up again, within a few ticks of where it was, is the same one. One that turns up for the
first time in a re-run is shown then, a little late. Laps and finishes wait for the host's word.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Final

from racer.sim import events as ev
from racer.sim.state import RaceState

SAME_WITHIN_TICKS: Final = 12
ON_TIME_TICKS: Final = 6  # shown this soon after it truly happened, it counts as foreseen
STALE_TICKS: Final = 60  # any older, and it would only confuse
_FINAL: Final = (ev.LapDone, ev.Finished)


@dataclass(slots=True)
class _Shown:
    tick: int  # at which it last turned up
    shown_at: int
    run: int


class EventLedger:
    def __init__(self, state: RaceState) -> None:
        self.happened: Counter[type[ev.Event]] = Counter()
        self.foreseen: Counter[type[ev.Event]] = Counter()
        self._shown: dict[Hashable, list[_Shown]] = {}
        self._run = 0
        self._laps = [len(kart.lap_ends) for kart in state.karts]
        self._finished = {kart.id for kart in state.karts if kart.finish_time is not None}

    def begin_a_run(self, confirmed_tick: int) -> None:
        """Each time that the guest goes back to the confirmed race."""
        self._run += 1
        oldest = confirmed_tick - SAME_WITHIN_TICKS
        self._shown = {
            key: kept
            for key, shown in self._shown.items()
            if (kept := [it for it in shown if it.tick >= oldest])
        }

    def predicted(self, events: Sequence[ev.Event], tick: int, present: int) -> list[ev.Event]:
        """Those of them that are new."""
        fresh = []
        for event in events:
            if isinstance(event, _FINAL):
                continue
            shown = self._shown.setdefault(_key(event), [])
            if same := _nearest([it for it in shown if it.run != self._run], tick):
                same.tick, same.run = tick, self._run
            else:
                shown.append(_Shown(tick, present, self._run))
                fresh.append(event)
        return fresh

    def confirmed(self, events: Sequence[ev.Event], tick: int, present: int) -> list[ev.Event]:
        """Those of them that were never shown."""
        fresh = []
        for event in events:
            if isinstance(event, _FINAL):
                continue
            self.happened[type(event)] += 1
            shown = self._shown.get(_key(event), [])
            if same := _nearest(shown, tick):
                shown.remove(same)
                self.foreseen[type(event)] += same.shown_at <= tick + ON_TIME_TICKS
            elif 0 <= present - tick < STALE_TICKS:
                fresh.append(event)
        return fresh

    def laps_and_finishes(self, confirmed: RaceState) -> list[ev.Event]:
        """Read from the state, so that none is lost or doubled when a keyframe moves a kart over the line."""
        events: list[ev.Event] = []
        for kart in confirmed.standings:
            while self._laps[kart.id] < len(kart.lap_ends):
                self._laps[kart.id] += 1
                events.append(
                    ev.LapDone(kart.id, self._laps[kart.id], kart.lap_times[self._laps[kart.id] - 1])
                )
            if kart.finish_time is not None and kart.id not in self._finished:
                self._finished.add(kart.id)
                events.append(ev.Finished(kart.id, kart.position))
        return events


def _key(event: ev.Event) -> Hashable:
    """What it is and whom it concerns, without the measures that differ from run to run."""
    if isinstance(event, ev.Shoved):
        return ev.Shoved, frozenset((event.kart, event.other))
    if isinstance(event, ev.BoxOpened):
        return ev.BoxOpened, event.kart
    if isinstance(event, ev.Boosted):
        return ev.Boosted, event.kart, event.source
    return type(event).__name__, tuple(it for it in vars(event).values() if not isinstance(it, float))


def _nearest(shown: list[_Shown], tick: int) -> _Shown | None:
    near = [it for it in shown if abs(it.tick - tick) <= SAME_WITHIN_TICKS]
    return min(near, key=lambda it: abs(it.tick - tick), default=None)
