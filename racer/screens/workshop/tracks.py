"""The workshop's front page: every track, a new one, and importing."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec import structs
from msgspec.structs import replace

from racer.causes import Cause
from racer.files import InputError, write_atomically
from racer.language import tr, tr_name
from racer.screens.stage import Stage
from racer.screens.workshop.desk import Desk
from racer.screens.workshop.sharing_pages import export_page, import_page, refusal_page, warnings_page
from racer.screens.workshop.track_editor import UNSAVED_FILE, EditorExits, TrackEditor
from racer.track import library
from racer.track.building.generator import build_track
from racer.track.circuits.circuit import read_circuit
from racer.track.circuits.importing import add_circuit
from racer.track.circuits.reading import AS_WRITTEN, Reading
from racer.track.design import TrackDesign
from racer.track.editing.draft import Draft, plain_oval
from racer.track.library import Listing
from racer.track.storage import sharing
from racer.track.storage.track_file import read_design, save_track_file, to_toml
from racer.ui.kit.list_page import WIDTH, ListPage
from racer.ui.kit.menu import Menu, deletion
from racer.ui.kit.widgets import Button, Field, Widget


def _about_unsaved_changes(listing: Listing) -> str:
    if not listing.path.with_name(UNSAVED_FILE).exists():
        return ""
    return tr("It has changes that are not saved. Edit it to go on with them.")


def _value_and_tip(listing: Listing) -> tuple[str, str]:
    if listing.problem:
        return tr("damaged"), tr("Its file cannot be read.")
    if unsaved := _about_unsaved_changes(listing):
        return tr("not saved"), unsaved
    return tr("{length:,.0f} m", length=listing.length), tr("Your own track.")


class TracksScreen(Desk):
    def __init__(self, stage: Stage, exits: EditorExits, chosen: Path | None = None) -> None:
        super().__init__(stage)
        self._exits = exits
        self.fit_window()
        self._list(chosen)

    def _start_from(self, design: TrackDesign, name: str, on_back: Callable[[], None] | None = None) -> None:
        """Asks for a name, saves the design under it as a new track, and opens that in the editor."""

        def make(typed: str) -> None:
            self._edit(library.add_user_track(build_track(replace(design, name=typed))).path)

        self.preview(Draft(design, rough=True))
        self.ask_name(tr("Name your track"), library.free_name(name), make, on_back or self._list)

    def _edit(self, path: Path) -> None:
        exits = EditorExits(self._exits.drive, self._exits.laps, partial(self._come_back, path))
        self.stage.go(lambda: TrackEditor(self.stage, path, exits))

    def _come_back(self, chosen: Path) -> None:
        self.stage.go(lambda: TracksScreen(self.stage, self._exits, chosen))

    def _list(self, chosen: Path | None = None) -> None:
        listings = sorted(library.listings(), key=lambda listing: not listing.own)
        oval = plain_oval(tr("My track"))
        new = Button(
            tr("New track"),
            partial(self._start_from, oval, oval.name),
            WIDTH,
            tip=tr("Start from a plain oval, and pull it into any shape."),
            on_focus=partial(self.preview, Draft(oval, rough=True)),
        )
        take_in = Button(
            tr("Import"),
            self._show_imports,
            WIDTH,
            tip=tr("Bring in a friend's track, or a lap of a real circuit."),
        )
        page = ListPage(
            self.stage.base,
            "workshop",
            tr("Workshop"),
            [new, take_in],
            len(listings),
            lambda index: self._row(listings[index]),
            self._exits.leave,
            chosen=next((index for index, listing in enumerate(listings) if listing.path == chosen), None),
        )
        self.show(page)

    def _row(self, listing: Listing) -> Widget:
        if listing.own:
            value, tip = _value_and_tip(listing)
            row: Widget = Field(listing.name, value, partial(self._open, listing), WIDTH, tip=tip)
        else:
            tip = tr("Change a copy. The game's own track stays as it is.")
            row = Button(
                tr("Copy of {track}", track=tr_name(listing.name)),
                partial(self._copy, listing),
                WIDTH,
                tip=tip,
            )
        row.on_focus = lambda: self.preview(Draft(listing.design, rough=True) if listing.design else None)
        return row

    def _copy(self, listing: Listing) -> None:
        """Its words become the player's own, in their language."""
        design = listing.open().track.design
        shortcuts = tuple(structs.replace(it, name=tr_name(it.name)) for it in design.shortcuts)
        self._start_from(
            structs.replace(design, blurb=tr_name(design.blurb), shortcuts=shortcuts),
            tr("My {track}", track=tr_name(listing.name)),
            partial(self._list, listing.path),
        )

    def _open(self, listing: Listing) -> None:
        base, path = self.stage.base, listing.path
        back, come_back = partial(self._list, path), partial(self._come_back, path)
        rows: list[Widget] = [
            Button(tr("Edit"), partial(self._edit, path)),
            Button(tr("Drive it"), lambda: self._exits.drive(listing.open(), come_back)),
            Button(tr("Recorded laps"), lambda: self._exits.laps(listing.open(), come_back)),
            Button(tr("Share it"), lambda: self.show(export_page(base, listing.open(), back))),
            Button(
                tr("Rename"),
                lambda: self.ask_name(tr("Track name"), listing.name, partial(self._rename, path), back),
            ),
        ]
        last = [Button(tr("Delete"), partial(self._ask_to_delete, listing)), Button(tr("Back"), back)]
        rows = [*reversed(last)] if listing.problem else [*rows, *last]
        message = listing.problem.translated() if listing.problem else _about_unsaved_changes(listing)
        self.show(Menu(base, "track-actions", listing.name, rows, message=message, on_back=back))

    def _rename(self, path: Path, name: str) -> None:
        library.check_name(name, of=path)
        save_track_file(path, replace(library.open_track(str(path)).track.design, name=name))
        with suppress(InputError):  # or work that was never saved would bring the old name back
            unsaved = path.with_name(UNSAVED_FILE)
            write_atomically(unsaved, to_toml(replace(read_design(unsaved), name=name)))
        self._list(path)

    def _ask_to_delete(self, listing: Listing) -> None:
        def delete() -> None:
            library.delete_user_track(listing)
            self._list()

        back = partial(self._list, listing.path)
        self.show(
            deletion(self.stage.base, "track", tr("{track} and its laps", track=listing.name), delete, back)
        )

    def _show_imports(self) -> None:
        self.preview(None)
        self.show(import_page(self.stage.base, self._import, self._list))

    def _import(self, path: Path, reading: Reading = AS_WRITTEN) -> None:
        base, retry = self.stage.base, partial(self._import, path)
        self.preview(None)
        try:
            if sharing.is_shared_track(path):
                return self._imported(sharing.import_track(path))
            circuit = read_circuit(path, library.free_name(path.stem), reading=reading)
        except InputError as error:
            return self.show(refusal_page(base, error, reading, retry, self._show_imports))

        def keep() -> None:
            self._imported(add_circuit(circuit))

        if not circuit.track.warnings:
            return keep()
        self.preview(Draft(circuit.track.design, rough=True))
        return self.show(warnings_page(base, circuit.track, reading, keep, retry, self._show_imports))

    def _imported(self, entry: library.Entry) -> None:
        self.stage.say(Cause("Imported {track}.", track=entry.track.name))
        self._list(entry.path)
