"""A guest's side of the handshake. A name may have several addresses, and the first to answer is used."""

import math
from collections.abc import Sequence
from typing import Final

from racer.net.transport import handshake
from racer.net.transport.handshake import Challenge, Hello, Join, Refusal, read_plain, write_plain
from racer.net.transport.protocol import VERSION, Address, Datagram, PacketKind

GIVES_UP_S: Final = 8.0
_AGAIN_S: Final = 0.3


class Knocking:
    def __init__(self, addresses: Sequence[Address], rules: str, code: str) -> None:
        # A machine with several addresses may answer from another, so an answer is known by its nonce.
        self._addresses = {handshake.new_token(): address for address in addresses}
        self._rules, self._code = rules, code
        self.refusal: Refusal | None = None
        self.lacks_a_code = False
        self.answered: tuple[Address, bytes] | None = None  # where the host is, and the key for a link
        self._join = b""
        self._began_at, self._sent_at = math.inf, -math.inf

    def has_given_up(self, now: float) -> bool:
        return now - self._began_at > GIVES_UP_S

    def read(self, kind: int, packet: bytes) -> None:
        if kind == PacketKind.REFUSAL and (refusal := read_plain(packet, Refusal)):
            self.refusal = refusal if refusal.nonce in self._addresses else self.refusal
        elif (
            kind == PacketKind.CHALLENGE
            and not self.answered
            and (challenge := read_plain(packet, Challenge))
        ):
            if challenge.nonce not in self._addresses:
                return
            self.lacks_a_code = challenge.needs_a_code and not self._code.strip()
            code = handshake.stretched(self._code if challenge.needs_a_code else "", challenge.salt)
            key = handshake.link_key(code, challenge.nonce, challenge.cookie)
            self._join = write_plain(Join(challenge.nonce, challenge.cookie, handshake.proof_of(key)))
            self.answered, self._sent_at = (self._addresses[challenge.nonce], key), -math.inf

    def packets(self, now: float) -> list[Datagram]:
        self._began_at = min(self._began_at, now)
        if now - self._sent_at < _AGAIN_S:
            return []
        self._sent_at = now
        if self.answered:
            return [Datagram(self._join, self.answered[0])]
        return [
            Datagram(write_plain(Hello(it, VERSION, self._rules)), at) for it, at in self._addresses.items()
        ]
