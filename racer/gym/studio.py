"""Pictures of episodes. Panda3D allows one engine in a process, so every environment shares this one."""

from collections import deque

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from racer.app import App
from racer.gym.episode import Episode
from racer.language import ENGLISH
from racer.screens.presenter import Presenter
from racer.sim.events import Event


class _Bygones:
    """A feed of ticks that have already been raced."""

    def __init__(self, episode: Episode, events: deque[list[Event]]) -> None:
        self.state, self._events = episode.session.state, events

    @property
    def ended(self) -> bool:
        return not self._events

    def step(self) -> list[Event]:
        return self._events.popleft()


class Studio:
    def __init__(self, size: tuple[int, int]) -> None:
        self._app = App("low", size, offscreen=True, muted=True, language=ENGLISH)
        self._showing: tuple[Episode, Presenter] | None = None

    def picture(
        self, episode: Episode, events: deque[list[Event]], size: tuple[int, int]
    ) -> NDArray[np.uint8]:
        if self._showing is None or self._showing[0] is not episode:
            if self._showing:
                self._showing[1].hide()
            feed = _Bygones(episode, events)
            self._showing = episode, Presenter(self._app.stage, feed, [episode.kart.id], audible=False)
            self._showing[1].step()
            self._app.settle()
        while events:
            self._showing[1].step()
        self._app.draw()
        return np.array(self._app.picture(settled=False).resize(size, Image.Resampling.BILINEAR))


_studios: list[Studio] = []


def picture_of(episode: Episode, events: deque[list[Event]], size: tuple[int, int]) -> NDArray[np.uint8]:
    """It is drawn at the size that was first asked for, and scaled to any other."""
    if not _studios:
        _studios.append(Studio(size))
    return _studios[0].picture(episode, events, size)
