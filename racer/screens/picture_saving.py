"""Saves a photo, or the painted track or arena as a poster, while the game carries on."""

from collections.abc import Callable
from concurrent.futures import Future
from io import BytesIO
from pathlib import Path

from PIL.Image import Image

from racer.causes import Cause, Sayable
from racer.files import InputError, file_name_for, saving_alone, unused_path, user_folder, write_atomically
from racer.sim.state import RaceState
from racer.ui.painted_track.card import EASEL
from racer.ui.painted_track.poster import Poster, TrackPoster


class PictureSaver:
    def __init__(
        self,
        state: RaceState,
        say: Callable[[str | Sayable], None],
        poster: Callable[[RaceState], Poster] = TrackPoster,
    ) -> None:
        self._state, self._say, self._poster = state, say, poster
        self._saving: Future[Path] | None = None

    def save(self) -> None:
        """A press made while the last is still being saved is the same wish."""
        if self._saving is None or self._saving.done():
            poster = self._poster(self._state)
            self._saving = save_picture(poster.draw, poster.title, self._say)


def save_picture(draw: Callable[[], Image], title: str, say: Callable[[str | Sayable], None]) -> Future[Path]:
    """It is drawn and written in another thread, which then says where it is."""

    def report(saving: Future[Path]) -> None:
        try:
            say(Cause("Picture saved in {folder}", folder=saving.result().parent))
        except InputError as error:
            say(error)

    say(Cause("Saving the picture..."))
    saving = EASEL.submit(_save, draw, title)
    saving.add_done_callback(report)
    return saving


def _save(draw: Callable[[], Image], title: str) -> Path:
    png = BytesIO()
    draw().save(png, "PNG")
    with saving_alone():
        path = unused_path(user_folder() / "pictures", file_name_for(title) or "track", ".png")
        write_atomically(path, png.getvalue())
    return path
