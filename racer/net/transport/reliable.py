"""Messages that must arrive, in order: cut into numbered chunks, and resent until each is acknowledged."""

from collections import deque
from typing import Annotated, Final

from msgspec import Meta, Struct

from racer.net.transport.allowance import Allowance

CHUNK_BYTES: Final = 1000
WINDOW: Final = 32  # chunks that may be on their way at once
BYTES_A_SECOND: Final = 20_000
_BURST_BYTES: Final = 4000


class Chunk(Struct, frozen=True, array_like=True):
    number: Annotated[int, Meta(ge=0)]
    is_last: bool  # of its message
    content: Annotated[bytes, Meta(max_length=CHUNK_BYTES)]


class TooLongError(Exception):
    pass


class Outbox:
    def __init__(self) -> None:
        self._waiting: deque[Chunk] = deque()
        self._on_their_way: dict[int, tuple[Chunk, float]] = {}  # each with when it was last sent
        self._next_number = 0
        self._allowance = Allowance(BYTES_A_SECOND, _BURST_BYTES)

    def __len__(self) -> int:
        """Chunks that have not been acknowledged."""
        return len(self._waiting) + len(self._on_their_way)

    def add(self, message: bytes) -> None:
        for start in range(0, len(message), CHUNK_BYTES):
            end = start + CHUNK_BYTES
            self._waiting.append(Chunk(self._next_number, end >= len(message), message[start:end]))
            self._next_number += 1

    def acknowledge(self, all_below: int, bits_beyond: int) -> None:
        for number in list(self._on_their_way):
            if number < all_below or bits_beyond >> (number - all_below) & 1:
                del self._on_their_way[number]

    def due(self, now: float, patience_s: float) -> list[Chunk]:
        chunks = [chunk for chunk, sent_at in self._on_their_way.values() if now - sent_at > patience_s]
        chunks = [chunk for chunk in chunks if self._allowance.spend(now, len(chunk.content))]
        while self._waiting:
            chunk = self._waiting[0]
            oldest = min(self._on_their_way, default=chunks[0].number if chunks else chunk.number)
            if chunk.number >= oldest + WINDOW or not self._allowance.spend(now, len(chunk.content)):
                break
            chunks.append(self._waiting.popleft())
        self._on_their_way.update({chunk.number: (chunk, now) for chunk in chunks})
        return chunks


class Inbox:
    def __init__(self, most_message_bytes: int) -> None:
        self.next_number = 0
        self._most_message_bytes = most_message_bytes
        self._early: dict[int, Chunk] = {}
        self._message = bytearray()

    @property
    def bits_beyond(self) -> int:
        """Which chunks it has, counting from `next_number`."""
        return sum(1 << (number - self.next_number) for number in self._early)

    def add(self, chunk: Chunk) -> list[bytes]:
        """The messages that are now whole."""
        if self.next_number <= chunk.number < self.next_number + WINDOW:
            self._early[chunk.number] = chunk
        messages = []
        while (next_chunk := self._early.pop(self.next_number, None)) is not None:
            self.next_number += 1
            self._message += next_chunk.content
            if len(self._message) > self._most_message_bytes:
                raise TooLongError
            if next_chunk.is_last:
                messages.append(bytes(self._message))
                self._message.clear()
        return messages
