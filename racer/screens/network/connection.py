"""Keeps a game on the wire: in each frame, and from a thread of its own whenever there are no frames.

There are none while a track is being built, or on some systems while the window is dragged.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from racer.net.game import NetGame
from racer.net.sockets import Wire

_STALLED_AFTER_S = 0.25
_LOOKS_EVERY_S = 0.05


class Connection:
    def __init__(self, game: NetGame, wire: Wire) -> None:
        self.game, self._wire = game, wire
        self.lock = threading.RLock()  # hold it to use the game
        self._served_at, self._closed = wire.now, threading.Event()
        threading.Thread(target=self._stand_in, name="connection", daemon=True).start()

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Run the ticks within it, so that they have the latest news and their own goes out at once."""
        with self.lock:
            self._wire.receive(self.game)
            yield
            if not self._closed.is_set():
                self._wire.send(self.game)
                self._served_at = self._wire.now

    def close(self) -> None:
        """The others are told."""
        with self.lock:
            if not self._closed.is_set():
                self._closed.set()
                self.game.leave()
                self._wire.send(self.game)
                self._wire.close()

    def _stand_in(self) -> None:
        while not self._closed.wait(_LOOKS_EVERY_S):
            with self.lock:
                if not self._closed.is_set() and self._wire.now - self._served_at > _STALLED_AFTER_S:
                    self._wire.receive(self.game)
                    self._wire.send(self.game)
