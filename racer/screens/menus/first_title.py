"""The title as the game starts. It is shown at once, and the race behind it fades in when that is ready."""

from collections.abc import Iterator

from racer.screens.menus.page_screen import backdrop_track
from racer.screens.menus.title import Title
from racer.screens.stage import Stage
from racer.track.laps.line import computed_line
from racer.ui.kit.page import add_veil

_FADE_S = 0.4
_LONGEST_FRAME_S = 0.05  # the frames that build the race must not use up the fade


class FirstTitle(Title):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._veil = stage.base.aspect2d.attach_new_node("veil")
        add_veil(self._veil, alpha=1.0)
        self._veiled_s = _FADE_S
        self._preparations = self._prepare()

    def close(self) -> None:
        self._veil.remove_node()
        super().close()

    def _prepare(self) -> Iterator[bool]:
        """A part in each frame, so that presses are answered in between."""
        self.stage.audio.music.play("menu")
        yield True
        track = backdrop_track(self.stage)
        computed_line(track)
        yield True
        self.stage.world_of(track)
        yield True
        self.stage.backdrop = self._make_backdrop()
        yield True

    def _update_the_scene(self, dt: float) -> None:
        if next(self._preparations, False):
            return
        if self._veiled_s > 0.0:
            dt = min(dt, _LONGEST_FRAME_S)
            self._veiled_s -= dt
            self._veil.set_alpha_scale(self._veiled_s / _FADE_S)
            if self._veiled_s <= 0.0:
                self._veil.hide()
        super()._update_the_scene(dt)
