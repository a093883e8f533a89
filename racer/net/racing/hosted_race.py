"""The only real race: an ordinary session, with guests' controls in some of its seats.

Twenty times a second each guest is sent everybody's controls, and three times a second the state itself.
"""

from collections.abc import Sequence
from typing import Final

from msgspec import structs

from racer.net.lobby.schedule import Fixture
from racer.net.messages import MOST_KEYFRAME_PARTS, Begin, Ending, Frames, KeyframePart, encode
from racer.net.racing.lap_of_honour import LapOfHonour
from racer.net.racing.remote_seats import RemoteSeats
from racer.net.racing.sent_setup import begin_message
from racer.net.racing.sent_state import KEYFRAME_TICKS, KeyframeWriter, whole_state
from racer.net.transport.protocol import SILENT_S
from racer.replay.tape import BYTES_PER_KART, Tape, pack_controls
from racer.session import Session
from racer.sim import tuning
from racer.sim.driver import Driver
from racer.sim.events import Event
from racer.sim.race import Race
from racer.sim.state import RaceState
from racer.track.library import Entry

FRAMES_EVERY_TICKS: Final = 3
GUESSED_TICKS: Final = 3
AFTER_THE_FIRST_S: Final = 60.0  # that a race goes on once a person has finished, and once all have
AFTER_THE_LAST_S: Final = 30.0
_CONTROLS_BYTES: Final = 900  # in one bulletin
_MOST_CATCHING_UP: Final = 5  # bulletins at a time
_PART_BYTES: Final = 1040
_LINGERS_TICKS: Final = tuning.ticks(1.5)  # after the last kart has finished
_LAST_CONTROLS_TICKS: Final = tuning.ticks(SILENT_S)
_SEAT_CHANGE_TICKS: Final = 10
_HEARD_LATELY_TICKS: Final = tuning.ticks(0.4)


class HostedRace:
    ended = is_connection_poor = False

    def __init__(self, number: int, fixture: Fixture, own_member: int | None) -> None:
        setup = fixture.options.setup_on(fixture.venue)
        self.number = number
        self.is_mirrored = isinstance(fixture.venue, Entry) and fixture.venue.mirror
        self._begin = begin_message(number, setup, self.is_mirrored)
        self.session = Session(setup, fixture.line, fixture.options)
        self.state, self._tape = self.session.state, self.session.tape()
        self.karts_of = {
            member: [setup.players[player] for player in players]
            for member, players in fixture.players_of.items()
        }
        self.karts = [] if own_member is None else self.karts_of[own_member]
        self.guests: dict[int, RemoteSeats] = {}  # by member
        self.is_away = self.is_running = False
        self.has_loaded = own_member is None
        self.outcome: RaceState | None = None
        self._own_drivers: Sequence[Driver] = ()
        self._first_tick = self._told_at_tick = self.state.tick
        self._lap_of_honour: LapOfHonour | None = None
        self._keyframe: tuple[int, KeyframeWriter] | None = None

    @property
    def pace(self) -> float:
        return float(self.is_running)

    @property
    def minded(self) -> list[int]:
        karts = self.state.karts
        return [
            it for it in self.state.setup.players if it in self.session.ais and karts[it].finish_time is None
        ]

    @property
    def is_everybody_away(self) -> bool:
        """Of those with karts."""
        machines: list[HostedRace | RemoteSeats] = [self, *self.guests.values()]
        return all(machine.is_away for machine in machines if machine.karts)

    def tape(self) -> Tape:
        return self._tape if self.outcome else self.session.tape()

    def take_the_wheel(self, drivers: Sequence[Driver]) -> None:
        self._own_drivers, self.has_loaded = drivers, True

    def admit(self, member: int) -> Begin:
        """At the start or later, to drive its karts if it has any, or else to watch."""
        karts = self.karts_of.get(member, [])
        self.guests[member] = RemoteSeats(karts, self.state.tick)
        under_way = whole_state(self.session.race.snapshot()) if self.state.tick > self._first_tick else None
        return structs.replace(self._begin, karts=tuple(karts), under_way=under_way)

    def step(self) -> list[Event]:
        if self.outcome:
            self._lap_of_honour = self._lap_of_honour or LapOfHonour(self.state)
            return self.session.race.step(self._lap_of_honour.controls())
        tick = self.state.tick
        for guest in self.guests.values():
            guest.begin_tick(tick)
        if (tick - self._first_tick) % _SEAT_CHANGE_TICKS == 0:
            self._fill_the_seats()
        events = self.session.step()
        if self.state.tick % KEYFRAME_TICKS == 0 and self.guests:
            self._keyframe = self.state.tick, KeyframeWriter(self.session.race.snapshot())
        return events

    @property
    def have_people_finished(self) -> bool:
        times = self._peoples_times()
        return bool(times) and None not in times

    @property
    def is_decided(self) -> bool:
        state, times = self.state, self._peoples_times()
        finished = [time for time in times if time is not None]
        if state.all_finished:
            last = max(kart.finish_time or 0.0 for kart in state.karts)
            return state.time >= last + _LINGERS_TICKS * tuning.DT
        if finished and state.time > min(finished) + AFTER_THE_FIRST_S:
            return True
        return self.session.over or (
            bool(finished) and None not in times and state.time > max(finished) + AFTER_THE_LAST_S
        )

    def decide(self) -> dict[int, Ending]:
        """Ends it as it stands. Each guest is told, with the controls that its replay still lacks."""
        self.session.tape()
        snapshot, ended = self.session.race.snapshot(), Race(self.state.setup)
        ended.restore(snapshot)
        self.outcome, self.is_running = ended.state, True
        state, tick = whole_state(snapshot), self.state.tick
        firsts = {
            member: max(it.has_until, tick - _LAST_CONTROLS_TICKS) for member, it in self.guests.items()
        }
        return {
            member: Ending(self.number, state, at, self._controls(at, tick)) for member, at in firsts.items()
        }

    def bulletins(self) -> dict[int, list[bytes]]:
        """What is due for each guest that has loaded."""
        tick = self.state.tick
        if tick < self._told_at_tick + FRAMES_EVERY_TICKS or self.outcome:
            return {}
        self._told_at_tick = tick - tick % FRAMES_EVERY_TICKS
        guesses, minded = self._guesses(), tuple(self.minded)
        due = {
            member: self._frames(guest, guesses, minded) + self._keyframe_parts(guest)
            for member, guest in self.guests.items()
            if guest.has_loaded
        }
        self._keyframe = None
        return due

    def _peoples_times(self) -> list[float | None]:
        """Of those who are here."""
        karts = [*self.karts, *(kart for guest in self.guests.values() for kart in guest.karts)]
        return [self.state.karts[kart].finish_time for kart in karts]

    def _fill_the_seats(self) -> None:
        drivers = {} if self.is_away else dict(zip(self.karts, self._own_drivers, strict=False))
        for guest in self.guests.values():
            if guest.is_driving(self.state.tick):
                drivers.update(dict.fromkeys(guest.karts, guest))
        for kart in self.state.setup.players:
            if kart in drivers and self.state.karts[kart].finish_time is None:
                self.session.seat(kart, drivers[kart])
            else:
                self.session.seat_an_ai(kart)

    def _guesses(self) -> bytes:
        """Guests run ahead of the host, so it already has a little of their future to pass on."""
        row, rows = [kart.controls for kart in self.state.karts], []
        for tick in range(self.state.tick, self.state.tick + GUESSED_TICKS):
            for guest in self.guests.values():
                for kart, controls in zip(guest.karts, guest.waiting_for(tick) or (), strict=False):
                    if kart not in self.session.ais:
                        row[kart] = controls
            rows.append(pack_controls(row))
        return b"".join(rows)

    def _frames(self, guest: RemoteSeats, guesses: bytes, minded: tuple[int, ...]) -> list[bytes]:
        """All that it lacks. One that has gone quiet gets only a little, until it is heard again."""
        tick, row_bytes = self.state.tick, BYTES_PER_KART * len(self.state.karts)
        most_ticks = _CONTROLS_BYTES // row_bytes
        count = _MOST_CATCHING_UP if tick - guest.heard_at_tick < _HEARD_LATELY_TICKS else 1
        bulletins = []
        for first in range(guest.has_until, tick, most_ticks)[:count]:
            end = min(first + most_ticks, tick)
            controls, ahead = self._controls(first, end), guesses if end == tick else b""
            frames = Frames(
                self.number, first, controls, ahead, max(guest.sent_until, first), guest.arrival, minded
            )
            bulletins.append(encode(frames))
            guest.arrival = None
        return bulletins

    def _controls(self, first: int, end: int) -> bytes:
        start, stop = (
            (at - self._first_tick) * BYTES_PER_KART * len(self.state.karts) for at in (first, end)
        )
        return bytes(self._tape.controls[start:stop])

    def _keyframe_parts(self, guest: RemoteSeats) -> list[bytes]:
        if self._keyframe is None or self.state.tick - guest.heard_at_tick >= _HEARD_LATELY_TICKS:
            return []
        tick, writer = self._keyframe
        content = writer.written(guest.wants_paint)
        parts = [content[start : start + _PART_BYTES] for start in range(0, len(content), _PART_BYTES)]
        if len(parts) > MOST_KEYFRAME_PARTS:
            return []
        return [
            encode(KeyframePart(self.number, tick, at, len(parts), part)) for at, part in enumerate(parts)
        ]
