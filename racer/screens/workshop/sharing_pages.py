"""Giving a track to a friend, and taking one in."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from direct.showbase.ShowBase import ShowBase

from racer.files import saving_alone
from racer.language import tr, tr_count
from racer.track.library import SHARED_SUFFIX, Entry
from racer.track.storage import sharing
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Field, Widget


@saving_alone()
def export_page(base: ShowBase, entry: Entry, on_back: Callable[[], None]) -> Page:
    """Exports the track, and says where it went."""
    path = sharing.export_path(entry)
    laps, left_out = sharing.export_track(entry, path)
    if laps:
        advice = tr_count(
            "Send this file to a friend. It holds the track and {count} lap.",
            "Send this file to a friend. It holds the track and {count} laps.",
            laps,
        )
    else:
        advice = tr("Send this file to a friend. It holds the track.")
    footer = tr("Laps left out, because they are damaged or too many: {number}", number=len(left_out))
    return Menu(
        base,
        "track-exported",
        tr("Ready to share"),
        [Button(tr("Done"), on_back, 2.0)],
        footer if left_out else "",
        message=f"{advice}\n\n{path}",
        on_back=on_back,
    )


def import_page(base: ShowBase, on_chosen: Callable[[Path], None], on_back: Callable[[], None]) -> Page:
    files = sharing.importable_files()

    def row(index: int) -> Widget:
        path = files[index]
        return Field(
            path.stem, path.parent.name, partial(on_chosen, path), WIDTH, tip=tr("It becomes a new track.")
        )

    advice = tr(
        "Put a friend's {suffix} file in Downloads, on the Desktop, or in\n\n{folder}",
        suffix=SHARED_SUFFIX,
        folder=sharing.sharing_folder(),
    )
    return ListPage(base, "import-track", tr("Import"), [], len(files), row, on_back, note=advice)
