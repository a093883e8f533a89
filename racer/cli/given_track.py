"""Opens the track that a command was given."""

import sys
from argparse import Namespace

from racer.cli.arguments import reading_of
from racer.cli.outputs import check_outputs
from racer.files import plain_text
from racer.track.laps.lap_notes import NOTES_FILE
from racer.track.library import Entry, open_track


def given_track(arguments: Namespace, name: str, *, reads_laps: bool) -> Entry:
    """Refuses to go on if an output would overwrite it, and says what became of a circuit file."""
    entry = open_track(name, reading_of(arguments))
    laps = [*entry.lap_files(), entry.recordings_folder / NOTES_FILE] if reads_laps else []
    check_outputs(arguments, [entry.path, *laps])
    if entry.path.suffix.lower() != ".toml":
        for warning in entry.track.warnings:
            print(plain_text(f"warning: {entry.path}: {warning}"), file=sys.stderr)
    return entry
