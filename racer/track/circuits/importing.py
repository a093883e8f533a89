"""Adds a file of any kind to the user's tracks, for the command line and the workshop alike."""

from dataclasses import replace
from pathlib import Path

import platformdirs

from racer.track import library
from racer.track.circuits.circuit import BroughtCircuit, read_circuit
from racer.track.circuits.formats import SUFFIXES
from racer.track.circuits.reading import AS_WRITTEN, Reading, refuse_reading
from racer.track.design import ThemeName
from racer.track.driven.files import save_driven_track
from racer.track.driven.happening import with_a_set_piece
from racer.track.storage import sharing

_NOTES_KEPT = ("animal", "kart", "speed_class")


def import_file(
    path: Path, name: str | None = None, theme: ThemeName | None = None, reading: Reading = AS_WRITTEN
) -> library.Entry:
    """Always as a new track. With no `name`, the file's own is numbered if that is taken."""
    if sharing.is_shared_track(path):
        refuse_reading(path, reading)
        return sharing.import_track(path, name, theme)
    name = library.free_name(path.stem) if name is None else name
    circuit = read_circuit(path, name, theme, reading)
    library.check_name(name)
    return add_circuit(circuit)


def add_circuit(circuit: BroughtCircuit) -> library.Entry:
    if circuit.with_lap is None:
        return library.add_user_track(with_a_set_piece(circuit.track))
    notes = {
        key: circuit.notes[key]
        for key in _NOTES_KEPT
        if circuit.notes.get(key, "").replace("-", "").isalnum()
    }
    driven = circuit.with_lap()
    return save_driven_track(replace(driven, track=with_a_set_piece(driven.track)), "imported", notes)


def importable_files() -> list[Path]:
    """Those in the sharing folder, Downloads and Desktop, newest first."""
    folders = (sharing.sharing_folder(), platformdirs.user_downloads_path(), platformdirs.user_desktop_path())
    found = {
        path
        for folder in folders
        for path in folder.glob("*")
        if path.suffix.lower() in (library.SHARED_SUFFIX, *SUFFIXES) and path.is_file()
    }
    return sorted(found, key=lambda path: (-path.stat().st_mtime, path))
