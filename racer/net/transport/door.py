"""The host's links, and its answers to strangers. It knows nothing of what is said over a link."""

from collections.abc import Callable
from typing import Final

from racer.net.transport.allowance import Allowance
from racer.net.transport.handshake import (
    COOKIE_LIFE_S,
    Announcement,
    Doorkeeper,
    Hello,
    Join,
    Seek,
    Why,
    read_plain,
    write_plain,
)
from racer.net.transport.link import Link
from racer.net.transport.protocol import MOST_PEOPLE, Address, Datagram, PacketKind

STRANGERS_A_SECOND: Final = 200  # packets that are looked at; the rest are dropped unread
WRONG_CODES_A_MINUTE: Final = 30
MOST_LINKS: Final = 2 * MOST_PEOPLE
_MOST_NEW_LINKS: Final = 100  # within a cookie's life


class Door:
    def __init__(
        self, keeper: Doorkeeper, announce: Callable[[bytes], Announcement], most_message_bytes: int
    ) -> None:
        self.links: dict[Address, Link] = {}
        self.keeper, self._announce, self._most_message_bytes = keeper, announce, most_message_bytes
        self._strangers = Allowance(STRANGERS_A_SECOND, STRANGERS_A_SECOND)
        self._wrong_codes = Allowance(WRONG_CODES_A_MINUTE / 60, WRONG_CODES_A_MINUTE)
        self._spent_cookies: dict[bytes, float] = {}  # so that a repeated `Join` opens nothing
        self._answers: list[Datagram] = []

    def knock(self, kind: int, packet: bytes, address: Address, now: float) -> None:
        if not self._strangers.spend(now):
            return
        if kind == PacketKind.HELLO and (hello := read_plain(packet, Hello)):
            self._answers.append(Datagram(self.keeper.answer(hello, address, now), address))
        elif kind == PacketKind.SEEK and (seek := read_plain(packet, Seek)):
            self._answers.append(Datagram(write_plain(self._announce(seek.nonce)), address))
        elif kind == PacketKind.JOIN and (join := read_plain(packet, Join)):
            is_new = join.cookie not in self._spent_cookies and address not in self.links
            if (
                is_new
                and self.keeper.gave_the_cookie(join, address, now)
                and (why := self._link(join, address, now))
            ):
                self._answers.append(Datagram(self.keeper.refusal(join.nonce, why), address))

    def packets(self, now: float) -> list[Datagram]:
        datagrams, self._answers = self._answers, []
        return datagrams + [
            Datagram(it, address) for address, link in self.links.items() for it in link.packets(now)
        ]

    def _link(self, join: Join, address: Address, now: float) -> Why | None:
        spent = self._spent_cookies
        self._spent_cookies = {cookie: at for cookie, at in spent.items() if now - at <= 2 * COOKIE_LIFE_S}
        # Once the guesses have run out even the right code is refused, or the answer would give it away.
        if (
            len(self.links) >= MOST_LINKS
            or len(self._spent_cookies) >= _MOST_NEW_LINKS
            or not self._wrong_codes.has(now)
        ):
            return Why.BUSY
        if (key := self.keeper.key_for(join)) is None:
            self._wrong_codes.spend(now)
            return Why.CODE
        self._spent_cookies[join.cookie] = now
        self.links[address] = Link(key, True, self._most_message_bytes, now)
        return None
