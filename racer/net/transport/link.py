"""One end of a connection. Each packet is numbered and tagged, so a forged or repeated one is dropped.

A packet carries a chunk of a message that must arrive, or a bulletin that is only worth having at once.
"""

import hashlib
import hmac
from collections import deque
from typing import Annotated, Final, NamedTuple

import msgspec
from msgspec import Meta, Struct

from racer.net.transport.allowance import Allowance
from racer.net.transport.protocol import MAGIC, SILENT_S, PacketKind
from racer.net.transport.reliable import WINDOW, Chunk, Inbox, Outbox

MOST_BULLETIN_BYTES: Final = 1080
PACKETS_A_SECOND: Final = 240  # that it will read; play needs about sixty
KEEP_ALIVE_S: Final = 0.2
_TAG_BYTES: Final = 8
_HEAD: Final = MAGIC + bytes([PacketKind.LINKED])
_HEAD_BYTES: Final = len(_HEAD) + 4
_REMEMBERED: Final = 256  # packets, for telling a repeat from a latecomer
_TRIPS_REMEMBERED: Final = 31
_FIRST_GUESS_S: Final = 0.25

_Count = Annotated[int, Meta(ge=0, lt=1 << WINDOW)]


class _Body(Struct, frozen=True, array_like=True):
    newest: _Count  # the number of the other end's newest packet, and how long ago it came
    held_ms: _Count
    chunks_below: _Count
    chunks_beyond: _Count
    chunk: Chunk | None
    bulletin: bytes | None


class Delivery(NamedTuple):
    messages: list[bytes]
    bulletin: bytes | None


_read_body = msgspec.msgpack.Decoder(_Body).decode


class Link:
    def __init__(self, key: bytes, is_host: bool, most_message_bytes: int, now: float) -> None:
        to_guest, to_host = (hashlib.blake2b(way, key=key, digest_size=32).digest() for way in (b"g", b"h"))
        self._sending_key, self._reading_key = (to_guest, to_host) if is_host else (to_host, to_guest)
        self.outbox, self._inbox = Outbox(), Inbox(most_message_bytes)
        self.heard_at = self._newest_at = now
        self._allowance = Allowance(PACKETS_A_SECOND, 4 * PACKETS_A_SECOND)
        self._bulletins: list[bytes] = []
        self._sent = self._newest = self._seen = 0
        self._sent_at: deque[float] = deque([float("-inf")], maxlen=_REMEMBERED)  # newest first
        self._trips: deque[float] = deque(maxlen=_TRIPS_REMEMBERED)
        self._owes_an_answer = False

    @property
    def round_trip_s(self) -> float:
        return sorted(self._trips)[len(self._trips) // 2] if self._trips else _FIRST_GUESS_S

    def is_lost(self, now: float) -> bool:
        return now - self.heard_at > SILENT_S

    def post(self, bulletin: bytes) -> None:
        """For the next `packets`, and never again."""
        assert len(bulletin) <= MOST_BULLETIN_BYTES
        self._bulletins.append(bulletin)

    def packets(self, now: float) -> list[bytes]:
        chunks = self.outbox.due(now, 1.25 * self.round_trip_s + 0.08)
        packets = [self._packet(now, chunk, None) for chunk in chunks]
        packets += [self._packet(now, None, bulletin) for bulletin in self._bulletins]
        self._bulletins.clear()
        if self._owes_an_answer or now - self._sent_at[0] >= KEEP_ALIVE_S:
            packets.append(self._packet(now, None, None))
        return packets

    def read(self, packet: bytes, now: float) -> Delivery | None:
        """None for one that is dropped. Raises `TooLongError` for a message that is past the limit."""
        number = int.from_bytes(packet[len(_HEAD) : _HEAD_BYTES])
        age = self._newest - number
        if age >= _REMEMBERED or (age >= 0 and self._seen >> age & 1):
            return None
        signed, tag = packet[:-_TAG_BYTES], packet[-_TAG_BYTES:]
        if not (hmac.compare_digest(tag, _tag(signed, self._reading_key)) and self._allowance.spend(now)):
            return None
        try:
            body = _read_body(signed[_HEAD_BYTES:])
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return None

        self.heard_at = now
        if age < 0:
            self._seen = self._seen << min(-age, _REMEMBERED) & (1 << _REMEMBERED) - 1
            self._newest, self._newest_at = number, now
        self._seen |= 1 << max(age, 0)
        if body.newest and 0 <= self._sent - body.newest < len(self._sent_at):
            self._trips.append(max(0.0, now - self._sent_at[self._sent - body.newest] - body.held_ms / 1000))
        self.outbox.acknowledge(body.chunks_below, body.chunks_beyond)
        self._owes_an_answer |= body.chunk is not None
        return Delivery(self._inbox.add(body.chunk) if body.chunk else [], body.bulletin)

    def _packet(self, now: float, chunk: Chunk | None, bulletin: bytes | None) -> bytes:
        self._sent += 1
        self._sent_at.appendleft(now)
        self._owes_an_answer = False
        held_ms, inbox = round(1000 * (now - self._newest_at)), self._inbox
        body = _Body(self._newest, held_ms, inbox.next_number, inbox.bits_beyond, chunk, bulletin)
        signed = _HEAD + self._sent.to_bytes(4) + msgspec.msgpack.encode(body)
        return signed + _tag(signed, self._sending_key)


def _tag(signed: bytes, key: bytes) -> bytes:
    return hashlib.blake2b(signed, key=key, digest_size=_TAG_BYTES).digest()
