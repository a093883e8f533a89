"""When a rival has something to say to a player. They speak seldom, so that it is worth a glance."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from racer.ai.characters import Mood
from racer.ai.lap_rival import ECHO
from racer.sim.events import Event, Finished, Struck
from racer.sim.kart import KartState
from racer.sim.modes import MODES
from racer.sim.state import RaceState

FIRST_WORD_S = 8.0  # everybody passes everybody at the start
QUIET_S, OWN_QUIET_S, RIVALS_QUIET_S = 12.0, 45.0, 20.0  # after anybody has spoken, and after oneself
PASS_HELD_S = 0.8
_WITHIN_M = 30.0


class Quip(NamedTuple):
    kart: int
    mood: Mood


class Banter:
    """All that is said to one kart."""

    def __init__(self, state: RaceState, listener: int, rival: int | None = None) -> None:
        self._state, self._me, self._rival = state, state.karts[listener], rival
        self._has_laps = MODES[state.setup.mode].has_laps
        self._cast = {
            kart.id: kart
            for kart in state.karts
            if not (kart.entrant.player or kart.entrant.personality == ECHO or self._is_an_ally(kart))
        }
        self._is_ahead = {kart.id: kart.position < self._me.position for kart in self._cast.values()}
        self._swapped_at: dict[int, float] = {}
        self._spoke_at = dict.fromkeys(self._cast, -math.inf)
        self._quiet_until = FIRST_WORD_S

    def on_tick(self, events: Sequence[Event]) -> Quip | None:
        if self._me.finish_time is not None:
            has_just_finished = any(isinstance(it, Finished) and it.kart == self._me.id for it in events)
            return self._last_word() if has_just_finished and self._has_laps else None
        now, wishes = self._state.time, [*self._hits(events), *self._passes()]
        if now < self._quiet_until:
            return None
        for quip in wishes:
            if now > self._spoke_at[quip.kart] + (
                RIVALS_QUIET_S if quip.kart == self._rival else OWN_QUIET_S
            ):
                self._spoke_at[quip.kart], self._quiet_until = now, now + QUIET_S
                return quip
        return None

    def _is_an_ally(self, kart: KartState) -> bool:
        return self._state.setup.rules.crews and kart.entrant.colour == self._me.entrant.colour

    def _hits(self, events: Sequence[Event]) -> Iterator[Quip]:
        for event in events:
            if isinstance(event, Struck) and not event.blocked:
                if event.kart == self._me.id and event.by is not None and event.by in self._cast:
                    yield Quip(event.by, "taunt")
                elif event.by == self._me.id and event.kart in self._cast:
                    yield Quip(event.kart, "sulk")

    def _passes(self) -> Iterator[Quip]:
        """Two karts side by side swap places many times, so a pass counts once it has held."""
        me, now = self._me, self._state.time
        for kart in self._cast.values() if self._has_laps else ():
            is_ahead = kart.position < me.position
            if is_ahead == self._is_ahead[kart.id]:
                self._swapped_at.pop(kart.id, None)
            elif now - self._swapped_at.setdefault(kart.id, now) >= PASS_HELD_S:
                self._is_ahead[kart.id] = is_ahead
                if abs(kart.distance - me.distance) < _WITHIN_M:
                    yield Quip(kart.id, "taunt" if is_ahead else "sulk")

    def _last_word(self) -> Quip | None:
        """The rival's, or else that of whoever came nearest."""
        place = self._me.position
        speaker = min(
            self._cast.values(),
            key=lambda kart: (kart.id != self._rival, abs(kart.position - place), kart.position),
            default=None,
        )
        return Quip(speaker.id, "taunt" if speaker.position < place else "sulk") if speaker else None
