"""The machine that decides: it lets guests in, keeps the lobby, and runs each race."""

import math
import zlib
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Final

from msgspec import structs

import racer
from racer.files import InputError
from racer.net import messages as said
from racer.net.lobby.model import LobbyNews, Programme, Wishes
from racer.net.lobby.room import Room
from racer.net.lobby.schedule import Schedule
from racer.net.racing.hosted_race import HostedRace
from racer.net.racing.sent_setup import rules_fingerprint
from racer.net.transport.door import Door
from racer.net.transport.handshake import Announcement, Doorkeeper, Why, new_token
from racer.net.transport.link import Link
from racer.net.transport.protocol import VERSION, Address, Datagram, PacketKind, kind_of
from racer.net.transport.reliable import TooLongError
from racer.profile.player import fitted_persons_name

WAITS_FOR_LOADING_S: Final = 8.0  # after the host's own; an AI minds the kart of whoever takes longer
WAITS_FOR_FLIGHTS_S: Final = 16.0  # from then too, but only while nobody at all is waiting to drive
INTRODUCED_WITHIN_S: Final = 5.0
GONE_QUIET_S: Final = 1.0  # after which the same player may take over from another address
GOODBYES: Final = 3  # copies, since none is acknowledged
_NEWS_EVERY_S: Final = 0.1
_DELAYS_EVERY_S: Final = 2.0
_MOST_UNACKNOWLEDGED: Final = 3000  # chunks, past which a guest is not listening


@dataclass
class _Caller:
    linked_at: float
    member: int | None = None
    has_been_told: LobbyNews | None = None


class Host:
    trouble = None

    def __init__(self, name: str, schedule: Schedule, own: Wishes | None = None, code: str = "") -> None:
        """With no wishes of its own, it has no kart."""
        self.schedule, self.room = schedule, Room()
        self.race: HostedRace | None = None
        self.remarks: list[said.Remark] = []
        self.problems: list[InputError] = []  # with what it tried to play; whoever shows them clears it
        self.member = self.room.add(name, new_token(), own, is_the_host=True) if own else None
        self.is_taking_races = True
        self._name = self.room.members[0].name if own else fitted_persons_name(name)
        keeper = Doorkeeper(rules_fingerprint(), racer.__version__, code)
        self._door = Door(keeper, self._announcement, said.MOST_BYTES_TO_A_HOST)
        self._callers: dict[Address, _Caller] = {}
        self._barred: set[Hashable] = set()  # tokens, and the machines that they came from
        self._farewells: list[Datagram] = []
        self._races_begun = 0
        self._now, self._starts_in_s, self._loading_since = 0.0, math.inf, math.inf
        self._news_at = self._delays_at = -math.inf

    @property
    def is_racing(self) -> bool:
        return self.race is not None and self.race.outcome is None

    @property
    def lobby(self) -> LobbyNews:
        return LobbyNews(
            name=self._name,
            members=self.room.members,
            programme=self.schedule.programme,
            ballot=self.schedule.ballot,
            scores=self.schedule.scores,
            is_racing=self.is_racing,
            starts_in_s=None if math.isinf(self._starts_in_s) else max(0, math.ceil(self._starts_in_s)),
        )

    @property
    def wishes(self) -> Wishes | None:
        return None if self.member is None else self.room.attendees[self.member].member.wishes

    @property
    def has_told_everybody(self) -> bool:
        """Whether every guest has acknowledged all that there is to tell."""
        lobby = self.lobby
        return all(not self._door.links[at].outbox and it.has_been_told == lobby for at, it in self._guests())

    def wish(self, wishes: Wishes) -> None:
        if self.member is not None:
            self.room.wish(self.member, wishes)

    def say(self, phrase: int) -> None:
        if self.member is not None:
            self._pass_on(self.member, phrase)

    def change(self, programme: Programme) -> None:
        self.schedule.change(programme)

    def start(self) -> None:
        """Now, whoever is ready."""
        if self.is_racing or not self.room.connected:
            return
        self._starts_in_s = math.inf
        try:
            fixture = self.schedule.next_fixture(self.room.present)
            race = HostedRace(self._races_begun + 1, fixture, self.member)
        except InputError as error:
            self.problems.append(error)
            self.schedule.strike_off_the_last()
            self.room.restart_the_countdown()
            return
        self.room.take_off_the_marks()
        self.race, self._races_begun, self._loading_since = race, race.number, math.inf
        for address, caller in self._guests():
            assert caller.member is not None
            caller.has_been_told = self.lobby  # first, since it says which race of a cup this is
            self._tell(address, said.News(self.lobby))
            self._tell(address, race.admit(caller.member))

    def remove(self, member: int) -> None:
        """That player, and that machine, may not join this game again."""
        if member == self.member or member not in self.room.attendees:
            return
        self._barred.add(self.room.attendees[member].token)
        if (address := self._address_of(member)) is None:
            del self.room.attendees[member]
        else:
            self._barred.add(_machine(address))
            self._part_with(address, Why.REMOVED)

    def leave(self) -> None:
        for address in list(self._door.links):
            self._part_with(address, Why.HOST_LEFT)

    def receive(self, packet: bytes, address: Address, now: float) -> None:
        self._now, kind = now, kind_of(packet)
        if kind is not None and kind != PacketKind.LINKED:
            self._door.knock(kind, packet, address, now)
            if address in self._door.links:
                self._callers.setdefault(address, _Caller(now))
        elif kind is not None and (link := self._door.links.get(address)):
            try:
                self._read(link, packet, address)
            except (said.NonsenseError, TooLongError):
                self._part_with(address, Why.NONSENSE)

    def send(self, now: float) -> list[Datagram]:
        self._now = now
        for address, caller in list(self._callers.items()):
            link = self._door.links[address]
            is_a_loiterer = caller.member is None and now - caller.linked_at > INTRODUCED_WITHIN_S
            if link.is_lost(now) or is_a_loiterer or len(link.outbox) > _MOST_UNACKNOWLEDGED:
                self._part_with(address, None)
        if self.race and self.is_racing:
            self._mind_the_race(self.race)
        elif self.is_taking_races:
            self._starts_in_s = self.room.starts_in_s(now)
            if self._starts_in_s <= 0.0:
                self.start()
        self._spread_the_news()
        farewells, self._farewells = self._farewells, []
        return farewells + self._door.packets(now)

    def _guests(self) -> list[tuple[Address, _Caller]]:
        return [(address, caller) for address, caller in self._callers.items() if caller.member is not None]

    def _tell(self, address: Address, message: said.ToAGuest) -> None:
        self._door.links[address].outbox.add(zlib.compress(said.encode(message)))

    def _announcement(self, nonce: bytes) -> Announcement:
        keeper, about = self._door.keeper, (self._name, self.room.people)
        return Announcement(
            nonce, keeper.salt, VERSION, rules_fingerprint(), *about, keeper.needs_a_code, self.is_racing
        )

    def _read(self, link: Link, packet: bytes, address: Address) -> None:
        if (delivery := link.read(packet, self._now)) is None:
            return
        for content in (*delivery.messages, *filter(None, [delivery.bulletin])):
            if address in self._callers:
                self._act_on(said.read_as_host(content), address)

    def _act_on(self, message: said.ToAHost, address: Address) -> None:
        member, race = self._callers[address].member, self.race
        if isinstance(message, said.Goodbye):
            self._part_with(address, None)
        elif isinstance(message, said.Introduction) != (member is None):
            raise said.NonsenseError
        elif isinstance(message, said.Introduction):
            self._let_in(message, address)
        elif member is None:
            return
        elif isinstance(message, said.NewWishes):
            is_ready = message.wishes.ready and message.after_race == self._races_begun
            self.room.wish(member, structs.replace(message.wishes, ready=is_ready))
        elif isinstance(message, said.Say):
            self._pass_on(member, message.phrase)
        elif race and self.is_racing and message.race == race.number:
            race.guests[member].take(message, race.state.tick)

    def _let_in(self, introduction: said.Introduction, address: Address) -> None:
        if self._barred & {introduction.token, _machine(address)}:
            self._part_with(address, Why.REMOVED)
            return
        member = self._returning(introduction)
        if member is None:
            member = self.room.add(introduction.name, introduction.token, introduction.wishes)
        if member is None:
            self._part_with(address, Why.FULL)
            return
        self.room.change(member, is_connected=True)
        self._callers[address].member = member
        self._tell(address, said.Welcome(member, self._races_begun))
        if self.race and self.is_racing:
            self._tell(address, self.race.admit(member))

    def _returning(self, introduction: said.Introduction) -> int | None:
        """Two copies of the game on one machine are alike, so the first must have gone quiet at the wheel."""
        for member in self.room.known_as(introduction.name, introduction.token):
            if (old := self._address_of(member)) is None:
                return member
            seats = self.race.guests.get(member) if self.race and self.is_racing else None
            is_quiet = self._now - self._door.links[old].heard_at > GONE_QUIET_S
            if seats and seats.karts and seats.has_loaded and is_quiet:
                self._part_with(old, Why.REPLACED)
                return member
        return None

    def _address_of(self, member: int) -> Address | None:
        return next((address for address, caller in self._guests() if caller.member == member), None)

    def _part_with(self, address: Address, why: Why | None) -> None:
        link, member = self._door.links.pop(address), self._callers.pop(address).member
        if why:
            for _ in range(GOODBYES):
                link.post(said.encode(said.Goodbye(why)))
            self._farewells += [Datagram(packet, address) for packet in link.packets(self._now)]
        if member is None:
            return
        if self.race:
            self.race.guests.pop(member, None)
        if self.race and self.is_racing and member in self.race.karts_of and why != Why.REMOVED:
            self.room.change(member, is_connected=False)
        else:
            del self.room.attendees[member]

    def _pass_on(self, member: int, phrase: int) -> None:
        attendee = self.room.attendees[member]
        if attendee.remarks.spend(self._now):
            self.remarks.append(said.Remark(attendee.member.name, phrase))
            for address, _ in self._guests():
                self._tell(address, self.remarks[-1])

    def _mind_the_race(self, race: HostedRace) -> None:
        if race.has_loaded and not race.is_running:
            self._loading_since = min(self._loading_since, self._now)
            have_loaded = all(guest.has_loaded for guest in race.guests.values() if guest.karts)
            patience_s = WAITS_FOR_FLIGHTS_S * race.is_everybody_away if have_loaded else WAITS_FOR_LOADING_S
            race.is_running = self._now - self._loading_since >= patience_s
        due = race.bulletins()
        for address, caller in self._guests():
            for bulletin in due.get(caller.member or 0, ()):
                self._door.links[address].post(bulletin)
        members = self.room.connected
        want_the_next = race.have_people_finished and bool(members) and all(it.wishes.ready for it in members)
        if race.is_decided or want_the_next:
            endings = race.decide()
            for address, caller in self._guests():
                self._tell(address, endings[caller.member or 0])
            self.schedule.record(race.state, race.session.ais.next_auto_rating())
            self.room.forget_the_dropped()

    def _spread_the_news(self) -> None:
        """Only the latest matters, so a guest that is behind is told once it has caught up."""
        if self._now - self._news_at < _NEWS_EVERY_S:
            return
        self._news_at = self._now
        if self._now - self._delays_at >= _DELAYS_EVERY_S and not self.is_racing and self.is_taking_races:
            self._delays_at = self._now
            for address, caller in self._guests():
                assert caller.member is not None
                self.room.change(caller.member, delay_ms=round(1000 * self._door.links[address].round_trip_s))
        lobby = self.lobby
        for address, caller in self._guests():
            if caller.has_been_told != lobby and len(self._door.links[address].outbox) <= 2:
                caller.has_been_told = lobby
                self._tell(address, said.News(lobby))


def _machine(address: Address) -> Hashable:
    """A socket's address without its port."""
    return address[0] if isinstance(address, tuple) else address
