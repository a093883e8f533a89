"""Giving a track to a friend, and taking one in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from direct.showbase.ShowBase import ShowBase

from racer.track.library import SHARED_SUFFIX, Entry
from racer.track.storage import sharing
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget
from racer.ui.kit.wording import counted


def export_page(base: ShowBase, entry: Entry, on_back: Callable[[], None]) -> Page:
    """Exports the track, and says where it went."""
    path = sharing.export_path(entry)
    laps, left_out = sharing.export_track(entry, path)
    held = f"the track and {counted(laps, 'lap')}" if laps else "the track"
    message = f"Send this file to a friend. It holds {held}.\n\n{path}"
    footer = f"Laps left out, because they are damaged or too many: {len(left_out)}" * bool(left_out)
    return Menu(
        base,
        "track-exported",
        "Ready to share",
        [Button("Done", on_back, 2.0)],
        footer,
        message=message,
        on_back=on_back,
    )


def import_page(base: ShowBase, on_chosen: Callable[[Path], None], on_back: Callable[[], None]) -> Page:
    files = sharing.importable_files()

    def row(index: int) -> Widget:
        path = files[index]
        return Field(
            path.stem, path.parent.name, partial(on_chosen, path), WIDTH, tip="It becomes a new track."
        )

    advice = (
        f"Put a friend's {SHARED_SUFFIX} file in Downloads, on the Desktop, or in"
        f"\n\n{sharing.sharing_folder()}"
    )
    return ListPage(base, "import-track", "Import", [], len(files), row, on_back, note=advice)
