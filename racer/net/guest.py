"""A machine that has joined somebody else's game."""

from collections.abc import Callable, Sequence
from typing import Final

from msgspec import structs

from racer.causes import Cause
from racer.files import plain_text
from racer.net import messages as said
from racer.net import troubles
from racer.net.lobby.model import LobbyNews, Wishes, cleaned_news
from racer.net.racing.predicted_race import BROKEN_STATE, PredictedRace
from racer.net.racing.sent_setup import rules_fingerprint
from racer.net.transport.knocking import Knocking
from racer.net.transport.link import Link
from racer.net.transport.protocol import Address, Datagram, PacketKind, kind_of
from racer.net.transport.reliable import TooLongError
from racer.profile.player import fitted_persons_name

_GOODBYES: Final = 3
_MOST_REMARKS: Final = 20


class Guest:
    def __init__(
        self,
        addresses: Sequence[Address],
        name: str,
        token: bytes,
        wishes: Wishes,
        code: str = "",
        stopwatch: Callable[[], float] = float,
    ) -> None:
        """`stopwatch` only times rollbacks, for the record."""
        self.lobby, self.wishes = LobbyNews(), wishes
        self.member: int | None = None
        self.race: PredictedRace | None = None
        self.remarks: list[said.Remark] = []
        self.trouble: Cause | None = None
        self.link: Link | None = None
        self._name, self._token, self._stopwatch = fitted_persons_name(name), token, stopwatch
        self._knocking = Knocking(addresses, rules_fingerprint(), code)
        self._is_linked = self._has_left = False
        self._races_begun = 0

    def wish(self, wishes: Wishes) -> None:
        self.wishes = wishes
        if self.member is not None:
            self._tell(said.NewWishes(wishes, self._races_begun))

    def say(self, phrase: int) -> None:
        if self.member is not None:
            self._tell(said.Say(phrase))

    def leave(self) -> None:
        self._has_left = True

    def receive(self, packet: bytes, address: Address, now: float) -> None:
        kind = kind_of(packet)
        if kind is None or self.trouble or self._has_left:
            return
        if kind != PacketKind.LINKED:
            if not self._is_linked:
                self._hear_from_the_door(kind, packet, now)
        elif self.link:
            try:
                self._read(self.link, packet, now)
            except (said.NonsenseError, TooLongError, *BROKEN_STATE):
                self.trouble = troubles.NONSENSE

    def send(self, now: float) -> list[Datagram]:
        link, answered = self.link, self._knocking.answered
        if not (self._is_linked and link and answered):
            if self._knocking.has_given_up(now) and not self._has_left:
                self.trouble = self.trouble or troubles.NO_ANSWER
            return [] if self.trouble or self._has_left else self._knocking.packets(now)
        if link.is_lost(now) or (self.race and self.race.has_broken):
            self.trouble = self.trouble or (troubles.LOST if link.is_lost(now) else troubles.NONSENSE)
        if self.trouble or self._has_left:
            self._is_linked, self._has_left = False, True
            for _ in range(_GOODBYES):
                link.post(said.encode(said.Goodbye()))
        elif self.race and (inputs := self.race.inputs(now)):
            link.post(said.encode(inputs))
        return [Datagram(packet, answered[0]) for packet in link.packets(now)]

    def _tell(self, message: said.ToAHost) -> None:
        assert self.link
        self.link.outbox.add(said.encode(message))

    def _hear_from_the_door(self, kind: int, packet: bytes, now: float) -> None:
        knocking = self._knocking
        knocking.read(kind, packet)
        if knocking.refusal:
            self.trouble = troubles.cause_of(knocking.refusal.why, plain_text(knocking.refusal.game_version))
        elif knocking.lacks_a_code:
            self.trouble = troubles.NEEDS_A_CODE
        elif knocking.answered and not self.link:
            self.link = Link(knocking.answered[1], False, said.MOST_BYTES_TO_A_GUEST, now)
            self._tell(said.Introduction(self._name, self._token, self.wishes))

    def _read(self, link: Link, packet: bytes, now: float) -> None:
        if (delivery := link.read(packet, now)) is None:
            return
        self._is_linked = True
        for content in (*map(said.unpacked, delivery.messages), *filter(None, [delivery.bulletin])):
            self._act_on(said.read_as_guest(content))

    def _act_on(self, message: said.ToAGuest) -> None:
        if isinstance(message, said.Welcome):
            self.member, self._races_begun = message.member, message.races_begun
            self.wish(self.wishes)
        elif isinstance(message, said.News):
            self.lobby = cleaned_news(message.lobby)
        elif isinstance(message, said.Remark):
            self.remarks[:] = [*self.remarks, said.Remark(plain_text(message.name), message.phrase)][
                -_MOST_REMARKS:
            ]
        elif isinstance(message, said.Goodbye):
            self.trouble = troubles.cause_of(message.why)
        elif isinstance(message, said.Begin):
            self.race, self._races_begun = PredictedRace(message, self._stopwatch), message.race
            self.wish(structs.replace(self.wishes, ready=False))
        elif self.race and message.race == self.race.number:
            self.race.take(message)
