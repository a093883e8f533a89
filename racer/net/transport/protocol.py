"""What every packet begins with, and the limits that both ends keep to."""

from collections.abc import Hashable
from enum import IntEnum
from typing import Final, NamedTuple, Protocol

# Raise this when any packet or message changes. A `Hello` and a `Refusal` must keep their shape for ever,
# so that two versions can tell each other that they differ.
VERSION: Final = 1
MAGIC: Final = b"WP"
DEFAULT_PORT: Final = 47_310
PORTS_TRIED: Final = 4  # by a host that finds the usual one taken, and by a search

MOST_PACKET_BYTES: Final = 1152  # with IPv6's and UDP's headers, 1,200
MOST_PEOPLE: Final = 12
SILENT_S: Final = 15.0  # after which the other end is given up for lost

Address = Hashable


class PacketKind(IntEnum):
    """The byte after `MAGIC`."""

    HELLO = 1
    REFUSAL = 2
    CHALLENGE = 3
    JOIN = 4
    LINKED = 5
    SEEK = 6
    ANNOUNCEMENT = 7


def kind_of(packet: bytes) -> int | None:
    """None for one that is not ours, or is too large."""
    return packet[2] if 2 < len(packet) <= MOST_PACKET_BYTES and packet.startswith(MAGIC) else None


class Datagram(NamedTuple):
    packet: bytes
    address: Address


class Endpoint(Protocol):
    """A host, a guest or a search. `now` is seconds on any steady clock."""

    def receive(self, packet: bytes, address: Address, now: float) -> None: ...

    def send(self, now: float) -> list[Datagram]:
        """All that is due. Call it about sixty times a second."""
