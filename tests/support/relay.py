"""A lossy UDP relay on the loopback, between real guests and a real host. It stops by itself."""

import select
import socket
import threading
import time

from tests.support.bad_network import BadNetwork

LOOPBACK = "127.0.0.1"


def _socket():
    made = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
    made.bind((LOOPBACK, 0))
    return made


class Relay:
    def __init__(self, host_port, conditions, lasts_s):
        self._front, self._host = _socket(), (LOOPBACK, host_port)
        self.port = self._front.getsockname()[1]
        self._network, self._ends_at = BadNetwork(conditions), time.monotonic() + lasts_s
        self._backs = {}  # a socket for each guest, so that the host can tell them apart
        self._thread = threading.Thread(target=self._run)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._ends_at = 0
        self._thread.join()
        for each in (self._front, *self._backs.values()):
            each.close()

    def _run(self):
        began = time.monotonic()
        while time.monotonic() < self._ends_at:
            guests = {back: guest for guest, back in self._backs.items()}
            for ready in select.select([self._front, *guests], [], [], 0.003)[0]:
                packet, sender = ready.recvfrom(2048)
                if ready is self._front and sender not in self._backs:
                    self._backs[sender] = _socket()
                way = (
                    (self._backs[sender], self._host)
                    if ready is self._front
                    else (self._front, guests[ready])
                )
                self._network.post(packet, *way, time.monotonic() - began)
            for packet, through, to in self._network.arrivals(time.monotonic() - began):
                through.sendto(packet, to)
