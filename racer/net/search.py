"""Finds the games on the local network, by asking every second for as long as it is used."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final

from racer.files import plain_text
from racer.net.racing.sent_setup import rules_fingerprint
from racer.net.transport.handshake import Announcement, Seek, new_token, read_plain, write_plain
from racer.net.transport.protocol import VERSION, Address, Datagram, PacketKind, kind_of

ASKS_EVERY_S: Final = 1.0
FORGETS_AFTER_S: Final = 3.5
MOST_GAMES: Final = 32


@dataclass(frozen=True)
class FoundGame:
    address: Address
    name: str
    people: int
    needs_a_code: bool
    is_racing: bool
    can_be_joined: bool  # whether its version and rules are the same as this game's


class Search:
    def __init__(self, broadcasts: Sequence[Address]) -> None:
        self._broadcasts, self._nonce = broadcasts, new_token()
        self._found: dict[bytes, tuple[FoundGame, float]] = {}
        self._asked_at = -math.inf

    @property
    def games(self) -> list[FoundGame]:
        """In the order that they were first heard, so that a list of them holds still."""
        return [game for game, _ in self._found.values()]

    def receive(self, packet: bytes, address: Address, now: float) -> None:
        heard = read_plain(packet, Announcement) if kind_of(packet) == PacketKind.ANNOUNCEMENT else None
        if heard is None or heard.nonce != self._nonce:
            return
        if heard.game in self._found:
            address = self._found[heard.game][0].address  # it may answer by several
        elif len(self._found) >= MOST_GAMES:
            return
        matches = (heard.version, heard.rules) == (VERSION, rules_fingerprint())
        game = FoundGame(
            address, plain_text(heard.name), heard.people, heard.needs_a_code, heard.is_racing, matches
        )
        self._found[heard.game] = game, now

    def send(self, now: float) -> list[Datagram]:
        if now - self._asked_at < ASKS_EVERY_S:
            return []
        self._asked_at = now
        self._found = {key: it for key, it in self._found.items() if now - it[1] < FORGETS_AFTER_S}
        return [Datagram(write_plain(Seek(self._nonce)), address) for address in self._broadcasts]
