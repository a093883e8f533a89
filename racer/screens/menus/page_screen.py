"""A screen that shows one page at a time over a live race."""

from collections.abc import Callable

from racer.input.press import Press
from racer.screens.ceremony.podium_backdrop import PodiumBackdrop
from racer.screens.menus.backdrop import Backdrop
from racer.screens.stage import Lingering, Stage
from racer.track import library
from racer.track.track import Track
from racer.ui.after_race.podium import Podium
from racer.ui.kit.page import Page


class PageScreen:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.page: Page | None = None

    def show(self, page: Page | None) -> None:
        """In place of the page before."""
        if self.page:
            self.page.destroy()
        if isinstance(self.page, Podium) or isinstance(page, Podium):
            self.stage.drop_backdrop()
        self.page = page

    def update(self, dt: float) -> None:
        self._update_the_scene(dt)
        if self.page:
            self.page.update(dt)

    def _update_the_scene(self, dt: float) -> None:
        stage = self.stage
        stage.catch_up_with_quality()
        stage.backdrop = stage.backdrop or self._make_backdrop()
        stage.backdrop.update(dt)
        stage.audio.music.play("menu")

    def _make_backdrop(self) -> Lingering:
        stage, track = self.stage, backdrop_track(self.stage)
        return (
            PodiumBackdrop(stage, track, self.page)
            if isinstance(self.page, Podium)
            else Backdrop(stage, track)
        )

    def press(self, press: Press) -> None:
        if self.page:
            self.page.press(press)

    def lose_focus(self) -> None:
        """A menu waits by itself."""

    def close(self) -> None:
        self.show(None)


def backdrop_track(stage: Stage) -> Track:
    return stage.built_track or library.open_track(str(next(iter(library.shipped_tracks())))).track


def show_page(stage: Stage, make: Callable[[], Page]) -> None:
    """Leave whatever screen this is for one page."""

    def screen() -> PageScreen:
        made = PageScreen(stage)
        made.show(make())
        return made

    stage.go(screen)
