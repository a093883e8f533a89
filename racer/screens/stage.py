"""What every screen is given, and what it must do in return."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol

from direct.showbase.ShowBase import ShowBase

from racer.audio.system import Audio
from racer.input.keyboard import Keyboard
from racer.sim.state import RaceState
from racer.track.track import Track
from racer.view.race_view import RaceView
from racer.view.renderer import Renderer
from racer.view.world import World


class Screen(Protocol):
    def update(self, dt: float) -> None: ...

    def press(self, action: str) -> None: ...

    def lose_focus(self) -> None: ...

    def close(self) -> None: ...


@dataclass
class Stage:
    base: ShowBase
    renderer: Renderer
    audio: Audio
    keyboard: Keyboard
    key_labels: Mapping[str, str]
    quit: Callable[[], None]
    calm: bool = False
    _built: tuple[Track, World] | None = field(default=None, init=False)

    def view_of(self, state: RaceState, followed: list[int], driving: bool) -> RaceView:
        """The scenery is kept from one race to the next on the same track, so a restart is quick."""
        if self._built is None or self._built[0] is not state.track:
            if self._built:
                self._built[1].destroy()
            self._built = state.track, World(self.base.render, state.track, self.renderer)
        keys = self.key_labels if driving else {}
        return RaceView(self.base, self.renderer, self._built[1], state, followed, keys, calm=self.calm)
