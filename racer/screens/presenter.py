"""The one loop that shows a race: it hands a feed's ticks to the view, the sound and any other parts.

A live race, a replay, the race behind the menus and Drive a track all go through it.
"""

from collections.abc import Sequence
from typing import Protocol

from racer.audio.race_audio import RaceAudio
from racer.language import language_in_use
from racer.screens.stage import Stage
from racer.screens.views import open_view
from racer.session import FrameClock
from racer.sim.events import Event
from racer.sim.state import RaceState
from racer.sim.tuning import DT
from racer.view.colours import palette_in_use
from racer.view.protocols import View

_SETTLING_TICKS = 90  # long enough for the camera and the sparks to look as they would have
_RUN_UP_FRAME_TICKS = 8


class Feed(Protocol):
    """Where ticks come from: a session, or the playback of a tape."""

    @property
    def state(self) -> RaceState: ...

    @property
    def ended(self) -> bool:
        """Whether it has no more to give."""

    def step(self) -> list[Event]: ...


class Part:
    """Something that rides along with a presenter, such as a ghost or a hint. It overrides what it needs."""

    def on_show(self, view: View) -> None:
        """A view has been opened. That happens again after a change of quality, palette or language."""

    def on_hide(self) -> None:
        """The view is about to be destroyed, with whatever hangs on its anchors."""

    def on_tick(self, events: Sequence[Event]) -> None:
        """After every tick."""

    def on_frame(self, dt: float, blend: float) -> None:
        """After the view has been updated. `dt` is the race time that has passed: zero in a pause."""


class Presenter:
    def __init__(
        self,
        stage: Stage,
        feed: Feed,
        followed: Sequence[int],
        parts: Sequence[Part] = (),
        *,
        audible: bool = True,
    ) -> None:
        """Each followed kart gets a viewport, if the view has room."""
        self._stage, self._feed, self._followed, self._parts = stage, feed, list(followed), parts
        self._audible = audible
        self._clock = FrameClock()
        self.show()

    def show(self) -> None:
        """Again, after `hide`."""
        self.is_shown = True
        stage, state = self._stage, self._feed.state
        stage.catch_up_with_quality()
        self.view, self._options = open_view(stage, state, self._followed), stage.view_options
        self._palette, self._language = palette_in_use(), language_in_use()
        self._audio = RaceAudio(stage.audio, state) if self._audible else None
        for part in self._parts:
            part.on_show(self.view)

    def hide(self) -> None:
        self.is_shown = False
        for part in self._parts:
            part.on_hide()
        self.view.destroy()
        if self._audio:
            self._audio.destroy()

    def update(self, dt: float, speed: float = 1.0, *, is_live: bool = False) -> None:
        """One frame: runs the ticks that are due, and draws.

        A speed of zero is a pause, unless the race `is_live`, and only waiting for another machine.
        """
        self.run(dt, speed)
        self._draw(dt * speed, 1.0 if self._feed.ended else self._clock.blend, paused=not (speed or is_live))

    def run(self, dt: float, speed: float) -> None:
        """A frame's ticks without its picture. A race that cannot wait is run so while it is hidden."""
        for _ in range(self._clock.ticks_for(dt, speed)):
            if self.is_shown:
                self._tick()
            else:
                self._feed.step()

    def step(self) -> None:
        """Exactly one tick, shown in full, for a race that is otherwise paused."""
        self._tick()
        self._clock.land_on_the_tick()
        self._draw(DT, 1.0, paused=True)

    def skip_to(self, tick: int) -> None:
        while (left := tick - self._feed.state.tick) > 0 and not self._feed.ended:
            self._tick()
            if left <= _SETTLING_TICKS:
                self.view.update(DT, 1.0)
        self._draw(0.0, 1.0, paused=False)

    def run_up_to(self, tick: int) -> None:
        """From just before it, where the feed has jumped to, so that sparks and cameras are as they would be.

        Nothing on the way is heard. The music plays on, and all other sound starts afresh.
        """
        self._audio = None
        while (left := tick - self._feed.state.tick) > 0 and not self._feed.ended:
            if left % _RUN_UP_FRAME_TICKS == 0:
                self.view.update(0.0, 1.0)
            self._tick()
        self._clock.land_on_the_tick()
        self._audio = RaceAudio(self._stage.audio, self._feed.state) if self._audible else None

    def _tick(self) -> None:
        if self._feed.ended:
            return
        events = self._feed.step()
        self.view.on_tick(events)
        if self._audio:
            self._audio.on_tick(events)
        for part in self._parts:
            part.on_tick(events)

    def _draw(self, dt: float, blend: float, paused: bool) -> None:
        self._follow_the_settings()
        self.view.update(dt, blend)
        for part in self._parts:
            part.on_frame(dt, blend)
        if self._audio:
            self._audio.paused = paused
            self._audio.update(dt, *(viewport.kart for viewport in self.view.viewports))

    def _follow_the_settings(self) -> None:
        looks_have_changed = self._palette is not palette_in_use() or self._language != language_in_use()
        if self._stage.quality_has_changed or looks_have_changed:
            self.hide()
            self.show()
        elif self._options is not self._stage.view_options:
            self._options = self._stage.view_options
            self.view.set_options(self._options)
