"""Saves the painted track or arena as a poster, while the race and its results carry on."""

from collections.abc import Callable
from concurrent.futures import Future
from io import BytesIO
from pathlib import Path

from racer.causes import Sayable
from racer.files import InputError, file_name_for, saving_alone, unused_path, user_folder, write_atomically
from racer.language import tr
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
            self._say(tr("Saving the picture..."))
            self._saving = EASEL.submit(_save, self._poster(self._state))
            self._saving.add_done_callback(self._report)

    def _report(self, saving: Future[Path]) -> None:
        try:
            self._say(tr("Picture saved in {folder}", folder=saving.result().parent))
        except InputError as error:
            self._say(error)


def _save(poster: Poster) -> Path:
    png = BytesIO()
    poster.draw().save(png, "PNG")
    with saving_alone():
        path = unused_path(user_folder() / "pictures", file_name_for(poster.title) or "track", ".png")
        write_atomically(path, png.getvalue())
    return path
