"""Puts a visitor's window on an evening's virtual network, whose clock then moves with its frames."""

from racer.net.sockets import Wire
from racer.net.transport.protocol import DEFAULT_PORT, Datagram
from tests.support.network import HOST


class VirtualWire:
    """To the window it is a wire, and to the evening a machine. The usual port is the evening's host."""

    port = DEFAULT_PORT

    def __init__(self, evening, address, frame_s):
        self._evening, self._address, self._frame_s = evening, address, frame_s
        self._socket = evening.machines[address] = _Socket()
        evening.players.pop(address, None)

    @property
    def now(self):
        return self._evening.now

    def receive(self, endpoint):
        self._evening.run(self._frame_s)
        while self._socket.arrived:
            endpoint.receive(*self._socket.arrived.pop(0), self.now)

    def send(self, endpoint):
        for packet, to in endpoint.send(self.now):
            self._socket.leaving.append(Datagram(packet, HOST if to == ("127.0.0.1", DEFAULT_PORT) else to))

    def close(self):
        self._socket.is_closed = True


class _Socket:
    def __init__(self):
        self.arrived, self.leaving, self.is_closed = [], [], False

    def receive(self, packet, sender, now):
        if not self.is_closed:
            self.arrived.append((packet, sender))

    def send(self, now):
        leaving, self.leaving = self.leaving, []
        return leaving


def plug_in(visitor, evening):
    """A game that the visitor hosts takes the place of the evening's own."""
    visitor.frame_s, monkeypatch = 0.1, visitor.monkeypatch

    def for_a_guest():
        return VirtualWire(evening, f"window {len(evening.machines)}", visitor.frame_s)

    monkeypatch.setenv("WET_PAINT_NETWORK", "loopback")
    monkeypatch.setattr(Wire, "for_a_guest", for_a_guest)
    monkeypatch.setattr(Wire, "for_a_host", lambda: VirtualWire(evening, HOST, visitor.frame_s))
    return evening


def join_the_listed_game(visitor):
    visitor.enter("network")
    visitor.wait(3)
    visitor.press("arrow_down", "arrow_down", "arrow_down", "enter")
