"""Brings the catalogues in translations/ up to date with the game's messages, and compiles them.

It then says what is left for a translator to do, and fails if there is anything.
"""

import argparse
import io
import string
import subprocess
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import BinaryIO

import tomli
from babel.messages.catalog import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from racer.ai.roster import CAST
from racer.files import install_folder
from racer.language import ENGLISH, LANGUAGES, NAME

FOLDER = install_folder() / "translations"
TRANSLATED = [code for code in LANGUAGES if code != ENGLISH]

_HEADER = """\
# Wet Paint in {language}. This catalogue is model-translated, and corrections are welcome.
# docs/translating.md has a glossary. After an edit, run scripts/messages."""
_MOST_SHOWN = 20
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)  # so that one catalogue always compiles to the same bytes

_Extracted = Iterator[tuple[int, str | None, str | tuple[str, str], list[str]]]


def extract_names(file: BinaryIO, *_: object, **__: object) -> _Extracted:
    """For Babel: the names and sentences of the shipped cups, tracks and arenas."""
    design = tomli.load(file)
    found = [(cup["name"], "A cup.") for cup in design.get("cups", ())]
    found += [(design.get("name"), "A track or an arena."), (design.get("blurb"), "What it is like there.")]
    found += [(shortcut.get("name"), "A shortcut.") for shortcut in design.get("shortcuts", ())]
    yield from ((0, "tr_in", (NAME, words), [what]) for words, what in found if words)


def template() -> Catalog:
    """Every message, with what translations/notes.toml has to say about it."""
    command = [sys.executable, "-m", "babel.messages.frontend", "--quiet", "extract"]
    command += ["--mapping-file", "babel.toml", "--add-comments", "Translators:", "--strip-comments"]
    command += ["--add-location", "file", "racer", "tracks", "--output-file"]
    with TemporaryDirectory() as folder:
        path = Path(folder, "messages.pot")
        # Babel warns of any f-string that is only a field's value, so its words matter only if it fails.
        done = subprocess.run(
            [*command, path], cwd=install_folder(), capture_output=True, text=True, check=False
        )
        if done.returncode:
            raise RuntimeError(f"The messages could not be extracted.\n{done.stderr}")
        found = read_po(io.BytesIO(path.read_bytes()))
    for character in CAST:
        found.add(
            character.name, context=f"driver, the {character.animal}", locations=[("racer/ai/roster.py", 0)]
        )
    found.add(".", context="decimal mark", auto_comments=["As in 12.5."])
    found.add(",", context="thousands mark", auto_comments=["As in 12,500. For a space, use a no-break one."])
    notes = read_notes()
    for message in messages_in(found):
        note = notes["messages"].get(forms_of(message.id)[0]) if not message.context else None
        files = (file for file, _ in message.locations[:1])
        notes_of_files = (
            it for file in files for pattern, it in notes["files"].items() if fnmatch(file, pattern)
        )
        message.auto_comments += [note] if note else notes_of_files
    return found


def read_notes() -> dict[str, dict[str, str]]:
    return tomli.loads((FOLDER / "notes.toml").read_text(encoding="utf-8"))


def read_catalogue(code: str) -> Catalog:
    path = FOLDER / f"{code}.po"
    if not path.exists():
        header = _HEADER.format(language=LANGUAGES[code])
        new = Catalog(code, header_comment=header, project="Wet Paint", version="2", fuzzy=False)
        new.revision_date, new.last_translator, new.language_team = datetime.now(UTC), "A model", "none"
        return new
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def save_catalogue(catalogue: Catalog, code: str) -> None:
    written = io.BytesIO()
    write_po(written, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    # Babel's placeholders, and dates that would make every update a change.
    unwanted = (b'"POT-Creation-Date', b'"Report-Msgid-Bugs-To', b'"Generated-By')
    lines = [line for line in written.getvalue().splitlines(keepends=True) if not line.startswith(unwanted)]
    (FOLDER / f"{code}.po").write_bytes(b"".join(lines))
    (FOLDER / f"{code}.mo").write_bytes(compiled(catalogue))


def compiled(catalogue: Catalog) -> bytes:
    """Of the messages that are safe to show. The game says the others in English."""
    safe = Catalog(fuzzy=False)
    safe.mime_headers = catalogue.mime_headers
    safe.creation_date = _NO_DATE
    for message in messages_in(catalogue):
        if not _fault_of(message):
            safe[message.id] = message
    written = io.BytesIO()
    write_mo(written, safe)
    return written.getvalue()


def faults(catalogue: Catalog, wanted: Catalog) -> Iterator[str]:
    has, wants = ({(it.context, it.id): it for it in messages_in(each)} for each in (catalogue, wanted))
    yield from (f"missing: {words!r}" for _, words in wants.keys() - has.keys())
    yield from (f"stale: {words!r}" for _, words in has.keys() - wants.keys())
    yield from (f"{fault}: {message.id!r}" for message in has.values() if (fault := _fault_of(message)))


def messages_in(catalogue: Catalog) -> Iterator[Message]:
    return (message for message in catalogue if message.id)


def forms_of(words: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    """A singular and a plural, or the one form of any other message."""
    return (words,) if isinstance(words, str) else tuple(words or ("",))


def fields_of(words: str) -> set[tuple[str, str | None, str | None]]:
    """Each with how it is written, such as `,.0f`."""
    return {(name, form, how) for _, name, form, how in string.Formatter().parse(words) if name is not None}


def _fault_of(message: Message) -> str:
    forms, english = forms_of(message.string), forms_of(message.id)[0]
    if not all(forms):
        return "not translated"
    if message.fuzzy:
        return "fuzzy"
    try:
        if any(fields_of(form) != fields_of(english) for form in forms):
            return "its fields differ"
    except ValueError:
        return "a brace has no partner"
    return "its lines differ" if any(form.count("\n") != english.count("\n") for form in forms) else ""


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/messages", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    parser.add_argument("--template", type=Path, metavar="FILE.pot", help="also write the messages alone")
    arguments = parser.parse_args()
    if unknown := set(arguments.codes) - set(TRANSLATED):
        parser.error(f"add {', '.join(sorted(unknown))} to LANGUAGES in racer/language.py first")
    wanted, status = template(), 0
    if arguments.template:
        with arguments.template.open("wb") as file:
            write_po(file, wanted, width=110, include_lineno=False)
    for code in arguments.codes or TRANSLATED:
        catalogue = read_catalogue(code)
        catalogue.update(wanted, no_fuzzy_matching=True, update_creation_date=False)
        save_catalogue(catalogue, code)
        left = list(faults(catalogue, wanted))
        print(f"{code}: {len(catalogue)} messages, {len(left)} to do", *left[:_MOST_SHOWN], sep="\n  ")
        status |= bool(left)
    return status


if __name__ == "__main__":
    sys.exit(main())
