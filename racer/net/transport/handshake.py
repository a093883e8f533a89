"""Joining, and being found. Until a guest has shown that its address is real, a host keeps nothing of it.

    guest: Hello (padded)         host: Challenge with a cookie, or Refusal
    guest: Join, with a proof     host: the first packet of their link, or Refusal

The cookie is a keyed hash of the address, the guest's nonce and the time, so it needs no memory. The link's
key comes from the cookie and the join code, which is therefore never sent.
"""

import hashlib
import hmac
import secrets
from enum import IntEnum
from typing import Annotated, Final, TypeVar

import msgspec
from msgspec import Meta, Struct

from racer.net.transport.protocol import MAGIC, MOST_PEOPLE, VERSION, Address, PacketKind

ASKING_BYTES: Final = 400  # a stranger's question is padded to this, and no answer is longer
COOKIE_LIFE_S: Final = 10
_STRETCH_ROUNDS: Final = 60_000  # makes each guess at a code slow for somebody who has overheard a join

Token = Annotated[bytes, Meta(min_length=16, max_length=16)]
ShortText = Annotated[str, Meta(max_length=32)]


class Why(IntEnum):
    """A guest was turned away, or sent away."""

    VERSION = 1
    RULES = 2
    CODE = 3
    FULL = 4
    REMOVED = 5
    HOST_LEFT = 6
    BUSY = 7
    NONSENSE = 8
    REPLACED = 9


class _Plain(Struct, frozen=True, array_like=True):
    pass


class Hello(_Plain, frozen=True):
    nonce: Token
    version: int
    rules: ShortText


class Refusal(_Plain, frozen=True):
    nonce: Token
    why: int
    version: int
    game_version: ShortText


class Challenge(_Plain, frozen=True):
    nonce: Token
    cookie: Token
    salt: Token
    needs_a_code: bool


class Join(_Plain, frozen=True):
    nonce: Token
    cookie: Token
    proof: Token


class Seek(_Plain, frozen=True):
    nonce: Token


class Announcement(_Plain, frozen=True):
    nonce: Token
    game: Token  # the same by whichever address it is reached
    version: int
    rules: ShortText
    name: ShortText
    people: Annotated[int, Meta(ge=0, le=MOST_PEOPLE)]
    needs_a_code: bool
    is_racing: bool


_KINDS: Final[dict[type[_Plain], PacketKind]] = {
    Hello: PacketKind.HELLO,
    Refusal: PacketKind.REFUSAL,
    Challenge: PacketKind.CHALLENGE,
    Join: PacketKind.JOIN,
    Seek: PacketKind.SEEK,
    Announcement: PacketKind.ANNOUNCEMENT,
}
_QUESTIONS: Final = (Hello, Join, Seek)
_Message = TypeVar("_Message", bound=_Plain)


def write_plain(message: _Plain) -> bytes:
    body = msgspec.msgpack.encode(message)
    packet = MAGIC + bytes([_KINDS[type(message)]]) + len(body).to_bytes(2) + body
    return packet.ljust(ASKING_BYTES, b"\0") if isinstance(message, _QUESTIONS) else packet


def read_plain(packet: bytes, kind: type[_Message]) -> _Message | None:
    if kind in _QUESTIONS and len(packet) < ASKING_BYTES:
        return None
    try:
        return msgspec.msgpack.decode(packet[5 : 5 + int.from_bytes(packet[3:5])], type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        return None


def new_token() -> bytes:
    return secrets.token_bytes(16)


def stretched(code: str, salt: bytes) -> bytes:
    """A code is the same in any letter case, and with any spaces, since people read it out."""
    typed = "".join(code.casefold().split()).encode(errors="replace")
    digest = salt
    # Not PBKDF2, which needs OpenSSL: the archives have none.
    for _ in range(_STRETCH_ROUNDS if typed else 1):
        digest = hashlib.blake2b(digest + typed, digest_size=32).digest()
    return digest


def link_key(stretched_code: bytes, nonce: bytes, cookie: bytes) -> bytes:
    return hashlib.blake2b(nonce + cookie, key=stretched_code, digest_size=32).digest()


def proof_of(key: bytes) -> bytes:
    return hashlib.blake2b(b"join", key=key, digest_size=16).digest()


class Doorkeeper:
    """The host's side."""

    def __init__(self, rules: str, game_version: str, code: str) -> None:
        self.salt, self.needs_a_code = new_token(), bool(code.strip())
        self._rules, self._game_version = rules, game_version
        self._secret, self._code = secrets.token_bytes(32), stretched(code, self.salt)

    def answer(self, hello: Hello, address: Address, now: float) -> bytes:
        if hello.version != VERSION or hello.rules != self._rules:
            return self.refusal(hello.nonce, Why.VERSION if hello.version != VERSION else Why.RULES)
        cookie = self._cookie(hello.nonce, address, int(now // COOKIE_LIFE_S))
        return write_plain(Challenge(hello.nonce, cookie, self.salt, self.needs_a_code))

    def gave_the_cookie(self, join: Join, address: Address, now: float) -> bool:
        age = int(now // COOKIE_LIFE_S)
        return any(
            hmac.compare_digest(join.cookie, self._cookie(join.nonce, address, age - n)) for n in (0, 1)
        )

    def key_for(self, join: Join) -> bytes | None:
        """None if it has the wrong code."""
        key = link_key(self._code, join.nonce, join.cookie)
        return key if hmac.compare_digest(join.proof, proof_of(key)) else None

    def refusal(self, nonce: bytes, why: Why) -> bytes:
        return write_plain(Refusal(nonce, why, VERSION, self._game_version))

    def _cookie(self, nonce: bytes, address: Address, age: int) -> bytes:
        return hashlib.blake2b(
            nonce + repr((address, age)).encode(), key=self._secret, digest_size=16
        ).digest()
