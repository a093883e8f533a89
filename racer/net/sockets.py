"""The edge: UDP sockets and the clock, which feed an endpoint and carry what it sends."""

import errno
import socket
import time
from contextlib import suppress
from typing import Final

from racer.causes import Cause
from racer.files import InputError
from racer.net.addresses import Whereabouts, hosts_to_bind, is_confined, is_loopback
from racer.net.transport.protocol import DEFAULT_PORT, MOST_PACKET_BYTES, PORTS_TRIED, Endpoint

MOST_READ_AT_ONCE: Final = 600  # from each socket, so that a flood cannot stop the race
_BUFFER_BYTES: Final = 1 << 20


class Wire:
    """A socket for IPv4 and one for IPv6, or whichever of them this machine has."""

    def __init__(self, sockets: list[socket.socket]) -> None:
        self._sockets = {each.family: each for each in sockets}
        self._is_confined, self._began = is_confined(), time.perf_counter()
        self.port: int = sockets[0].getsockname()[1]

    @classmethod
    def for_a_guest(cls) -> "Wire":
        """Or for a search."""
        return cls(_bound(hosts_to_bind(None), 0, share_a_port=False))

    @classmethod
    def for_a_host(cls, bind: str | None = None, port: int | None = None) -> "Wire":
        """With no port, it takes the usual one or the next that is free."""
        hosts = hosts_to_bind(bind)
        for spare in range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TRIED - 1) if port is None else ():
            with suppress(InputError):
                return cls(_bound(hosts, spare))
        return cls(_bound(hosts, DEFAULT_PORT + PORTS_TRIED - 1 if port is None else port))

    @property
    def now(self) -> float:
        """Not `time.monotonic`, which on Windows moves in steps of nearly a tick."""
        return time.perf_counter() - self._began

    def receive(self, endpoint: Endpoint) -> None:
        for each in self._sockets.values():
            for _ in range(MOST_READ_AT_ONCE):
                try:
                    packet, address = each.recvfrom(MOST_PACKET_BYTES + 1)
                except BlockingIOError:
                    break
                except OSError:  # Windows reports here a packet that was too long, or one that bounced
                    continue
                endpoint.receive(packet, address, self.now)

    def send(self, endpoint: Endpoint) -> None:
        """What cannot be sent is lost, as it might have been on the way."""
        for packet, address in endpoint.send(self.now):
            assert isinstance(address, tuple)
            sender = self._sockets.get(_family(address[0]))
            if sender and not (self._is_confined and not is_loopback(address[0])):
                with suppress(OSError):
                    sender.sendto(packet, address)

    def close(self) -> None:
        for each in self._sockets.values():
            each.close()


def _family(host: str) -> socket.AddressFamily:
    return socket.AF_INET6 if ":" in host else socket.AF_INET


def _bound(hosts: list[str], port: int, share_a_port: bool = True) -> list[socket.socket]:
    sockets: list[socket.socket] = []
    failure: OSError | None = None
    is_taken = False  # any other failure is of a kind of address that this machine lacks
    for host in {_family(host): host for host in hosts}.values():
        try:
            sockets.append(_socket(host, sockets[0].getsockname()[1] if sockets and share_a_port else port))
        except OSError as error:
            failure = error
            is_taken |= error.errno in (errno.EADDRINUSE, errno.EACCES)
    if failure and (not sockets or is_taken):
        for each in sockets:
            each.close()
        cause = Cause("cannot be listened on: {detail}", detail=failure.strerror)
        raise InputError(
            str(Whereabouts(hosts[0], port)), cause.with_remedy("choose another address or port")
        )
    return sockets


def _socket(host: str, port: int) -> socket.socket:
    made = socket.socket(_family(host), socket.SOCK_DGRAM)
    try:
        made.setblocking(False)
        made.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _BUFFER_BYTES)
        if made.family == socket.AF_INET6:
            made.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, True)
        else:
            made.setsockopt(socket.SOL_SOCKET, socket.SO_BROADCAST, True)
        made.bind((host, port))
    except OSError:
        made.close()
        raise
    return made
