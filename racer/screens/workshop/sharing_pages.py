"""Giving a track to a friend, and taking one in."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from direct.showbase.ShowBase import ShowBase

from racer.files import InputError, saving_alone
from racer.language import tr, tr_count, tr_later
from racer.track.circuits.importing import importable_files
from racer.track.circuits.reading import AS_WRITTEN, UNITS, UP_AXES, Reading
from racer.track.library import SHARED_SUFFIX, Entry
from racer.track.storage import sharing
from racer.track.track import Track
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu
from racer.ui.kit.page import Page
from racer.ui.kit.widgets import Button, Choice, Field, Widget

_UNIT_NAMES = {
    None: tr_later("As the file says"),
    "m": tr_later("Metres"),
    "km": tr_later("Kilometres"),
    "dm": tr_later("Decimetres"),
    "cm": tr_later("Centimetres"),
    "mm": tr_later("Millimetres"),
    "ft": tr_later("Feet"),
}
_UP_NAMES = {None: tr_later("As the file says"), "y": tr_later("The y axis"), "z": tr_later("The z axis")}
_SCALES = (0.1, 0.25, 0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 8.0, 10.0, 20.0, 43.0, 100.0)
_OPTIONS = ("--units", "--scale", "--up")
_WIDTH = 2.0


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
    with suppress(OSError):  # Downloads and the Desktop will serve without it
        sharing.sharing_folder().mkdir(parents=True, exist_ok=True)
    files = importable_files()

    def row(index: int) -> Widget:
        path = files[index]
        return Field(
            path.name, path.parent.name, partial(on_chosen, path), WIDTH, tip=tr("It becomes a new track.")
        )

    advice = tr(
        "Put a friend's {suffix} file, or a lap as GPX, GeoJSON or CSV, in Downloads, "
        "on the Desktop, or in\n\n{folder}",
        suffix=SHARED_SUFFIX,
        folder=sharing.sharing_folder(),
    )
    return ListPage(base, "import-track", tr("Import"), [], len(files), row, on_back, note=advice)


def refusal_page(
    base: ShowBase,
    error: InputError,
    reading: Reading,
    on_retry: Callable[[Reading], None],
    on_back: Callable[[], None],
) -> Page:
    name, cause = Path(str(error.source)).name, error.reason.translated()
    if error.line:
        message = tr("{file}, line {line}: {cause}.", file=name, line=error.line, cause=cause)
    else:
        message = tr("{file}: {cause}.", file=name, cause=cause)
    rows = [*_reading_rows(error.cause, reading, on_retry), Button(tr("Back"), on_back, _WIDTH)]
    return Menu(base, "not-imported", tr("Not imported"), rows, message=message, on_back=on_back)


def warnings_page(
    base: ShowBase,
    track: Track,
    reading: Reading,
    on_keep: Callable[[], None],
    on_retry: Callable[[Reading], None],
    on_back: Callable[[], None],
) -> Page:
    """What became of a circuit file, before anything is saved."""
    rows = [
        Button(tr("Import it"), on_keep, _WIDTH),
        *_reading_rows(" ".join(map(str, track.warnings)), reading, on_retry),
        Button(tr("Back"), on_back, _WIDTH),
    ]
    message = "\n".join(warning.sentence() for warning in track.warnings)
    return Menu(base, "import-warnings", track.name, rows, message=message, on_back=on_back)


def _reading_rows(trouble: str, reading: Reading, on_retry: Callable[[Reading], None]) -> list[Widget]:
    """The window's form of the command line's options, where the trouble names one or one is in use."""
    if reading == AS_WRITTEN and not any(option in trouble for option in _OPTIONS):
        return []

    def change(field: str, value: Any) -> None:  # noqa: ANN401
        nonlocal reading
        reading = replace(reading, **{field: value})

    units, axes = (None, *UNITS), (None, *UP_AXES)
    return [
        Choice(
            tr("Units"),
            units,
            reading.units,
            partial(change, "units"),
            _WIDTH,
            describe=lambda unit: tr(_UNIT_NAMES[unit]),
        ),
        Choice(
            tr("Scale"),
            _SCALES,
            reading.scale,
            partial(change, "scale"),
            _WIDTH,
            describe=lambda scale: tr("{factor:g} times", factor=scale),
            scale=True,
        ),
        Choice(
            tr("Up"),
            axes,
            reading.up,
            partial(change, "up"),
            _WIDTH,
            describe=lambda axis: tr(_UP_NAMES[axis]),
        ),
        Button(tr("Read it again"), lambda: on_retry(reading), _WIDTH),
    ]
