"""Addresses: those that people type, this machine's own, and where `WET_PAINT_NETWORK` lets the game go."""

import ipaddress
import os
import socket
from typing import Any, NamedTuple

import ifaddr

from racer.causes import Cause
from racer.files import InputError
from racer.net.transport.protocol import DEFAULT_PORT, PORTS_TRIED

SocketAddress = tuple[Any, ...]

MOST_ADDRESS_LETTERS = 260
_SETTING = "WET_PAINT_NETWORK"
_LOOPBACKS = ("127.0.0.1", "::1")
_MOST_TRIED = 4


class Whereabouts(NamedTuple):
    """A name or an address, and a port."""

    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        """As somebody would type it."""
        if self.port == DEFAULT_PORT:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def is_confined() -> bool:
    """To this machine. A setting that is mistyped is refused, since it must never mean everywhere."""
    setting = os.environ.get(_SETTING, "").strip().lower()
    if setting not in ("", "loopback"):
        raise InputError(_SETTING, Cause("can only be loopback, or not set"))
    return bool(setting)


def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def check_is_allowed(host: str) -> None:
    if is_confined() and not is_loopback(host):
        cause = Cause(
            "is not this machine, and {setting}=loopback keeps the game to this machine", setting=_SETTING
        )
        raise InputError(host, cause)


def parse_whereabouts(typed: str) -> Whereabouts:
    """Such as `games.example`, `192.168.1.20:47311`, `fd00::7` or `[fd00::7]:47311`."""
    text = host = typed.strip()
    port = str(DEFAULT_PORT)
    if text.startswith("["):
        host, _, rest = text[1:].partition("]")
        port = rest.removeprefix(":") if rest else port
    elif text.count(":") == 1:
        host, port = (part.strip() for part in text.split(":"))
    if (
        not host
        or len(text) > MOST_ADDRESS_LETTERS
        or any(it.isspace() or it in "/\\@[]" or not it.isprintable() for it in host)
    ):
        cause = Cause("is not an address").with_remedy("type one such as 192.168.1.20, or a machine's name")
        raise InputError(typed[:MOST_ADDRESS_LETTERS] or '""', cause)
    if not (port.isascii() and port.isdecimal() and 0 < int(port) < 65536):
        raise InputError(typed, Cause("has a port that is not a number from 1 to 65535"))
    return Whereabouts(host, int(port))


def look_up(where: Whereabouts) -> list[SocketAddress]:
    """A name can take seconds. While the game is confined, none is ever asked about."""
    check_is_allowed(where.host)
    if where.host.lower() == "localhost":
        return [(host, where.port) for host in _LOOPBACKS]
    try:
        found = socket.getaddrinfo(where.host, where.port, type=socket.SOCK_DGRAM)
    except (OSError, UnicodeError) as error:
        raise InputError(where.host, Cause("cannot be found").with_remedy("check its spelling")) from error
    return list(dict.fromkeys(address for *_, address in found))[:_MOST_TRIED]


def hosts_to_bind(bind: str | None) -> list[str]:
    if bind is None:
        return list(_LOOPBACKS) if is_confined() else ["0.0.0.0", "::"]
    return [address[0] for address in look_up(Whereabouts(bind))]


def own_addresses() -> list[str]:
    """What to tell a friend, the likeliest first: IPv4 on a private network, then the rest."""
    if is_confined():
        return [_LOOPBACKS[0]]
    usable = [it.ip for it in _interfaces() if not (it.ip.is_loopback or it.ip.is_link_local)]
    return [str(it) for it in sorted(usable, key=lambda it: (it.version, not it.is_private))] or [
        _LOOPBACKS[0]
    ]


def broadcast_addresses() -> list[SocketAddress]:
    """This machine, and everybody on each of its networks, at each port that a host might have taken."""
    hosts = [_LOOPBACKS[0]]
    if not is_confined():
        networks = [it.network for it in _interfaces() if it.version == 4 and not it.ip.is_loopback]
        hosts += [str(it.broadcast_address) for it in networks if it.prefixlen < 31]
    return [(host, DEFAULT_PORT + step) for host in dict.fromkeys(hosts) for step in range(PORTS_TRIED)]


def _interfaces() -> list[ipaddress.IPv4Interface | ipaddress.IPv6Interface]:
    return [
        ipaddress.ip_interface((it.ip if isinstance(it.ip, str) else it.ip[0], it.network_prefix))
        for adapter in ifaddr.get_adapters()
        for it in adapter.ips
    ]
