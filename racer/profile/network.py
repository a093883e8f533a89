"""network.json: the addresses that this machine has joined, and how a host knows it again."""

import secrets
from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct

from racer.causes import Sayable
from racer.profile.stored import Remembered, StoredFile

MOST_ADDRESSES = 8


class NetworkMemory(Struct, frozen=True, kw_only=True):
    # By this a host knows somebody who has dropped and come back. It opens nothing else.
    token: Annotated[bytes, Meta(min_length=16, max_length=16)] = bytes(16)
    addresses: Annotated[
        tuple[Annotated[str, Meta(max_length=300)], ...], Meta(max_length=MOST_ADDRESSES)
    ] = ()

    def having_joined(self, address: str) -> tuple[str, ...]:
        """Its addresses, with that one first."""
        return tuple(dict.fromkeys((address, *self.addresses)))[:MOST_ADDRESSES]


NETWORK_FILE = StoredFile("network.json", NetworkMemory)


def remembered_network(report: Callable[[Sayable], None]) -> Remembered[NetworkMemory]:
    """It is given a token the first time."""
    memory = Remembered(NETWORK_FILE, report)
    if not any(memory.value.token):
        memory.change(token=secrets.token_bytes(16))
    return memory
