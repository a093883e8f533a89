"""Every message can be extracted and translated. tests/screens checks that what is drawn is a message."""

import ast
import subprocess
import sys

import pytest

from racer import language
from racer.ai import director
from racer.ai.lap_rival import ECHO
from racer.ai.personalities import PERSONALITIES
from racer.ai.roster import CAST
from racer.files import install_folder
from racer.sim.items import ITEMS
from racer.tour.tour_file import shipped_tour
from racer.track import library
from racer.track.arena.arena_files import SHIPPED_ARENAS, arena_file
from racer.track.creek import pieces
from racer.track.creek.piece import Species
from racer.ui.kit.names import personality_name
from release.messages import fields_of, forms_of, messages_in, read_notes
from tests.support.messages import pseudo_language, template

# Which of each function's arguments are messages.
MESSAGES_OF = {
    "tr": slice(1),
    "tr_later": slice(1),
    "tr_in": slice(1, 2),
    "tr_count": slice(2),
    "Cause": slice(1),
    "with_remedy": slice(1),
    "counted_cause": slice(2),
    "say": slice(0),
    "_say": slice(0),
}

IMPORT_EVERYTHING = """
import importlib, pkgutil, racer.language
racer.language.use_catalogue(None)
for module in pkgutil.walk_packages(racer.__path__, "racer."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
"""


@pytest.fixture(scope="module")
def calls():
    """Where each is, its function's name, the call, and the arguments that are messages."""
    found = []
    for path in sorted((install_folder() / "racer").rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call):
                name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
                if name in MESSAGES_OF:
                    found.append((f"{path.name}:{node.lineno}", name, node, node.args[MESSAGES_OF[name]]))
    return found


def names_in(message):
    return {name for name, _, _ in fields_of(message)}


def extracted():
    return {form for message in messages_in(template()) for form in forms_of(message.id)}


def test_extraction_finds_every_message_and_nothing_else(calls):
    written = {each.value for *_, messages in calls for each in messages if isinstance(each, ast.Constant)}
    named = {piece.name for piece in (pieces.SPRING, pieces.POND, *pieces.PIECES)}
    tour = shipped_tour()
    toured = {words for it in tour.events for words in (it.name, it.about, it.says, it.concedes) if words}
    toured |= {chapter.name for chapter in tour.chapters}
    tracks, arenas = (
        [it.design for it in library.listings()],
        [arena_file(key).design() for key in SHIPPED_ARENAS],
    )
    named |= {words for it in (*tracks, *arenas) for words in (it.name, it.blurb)}
    named |= {
        it.name for it in (*CAST, *library.cups(), *(way for track in tracks for way in track.shortcuts))
    }
    assert "Quick race" in written
    assert extracted() == written | named | toured | {".", ","}


def test_every_note_for_translators_is_beside_a_message():
    notes = {note for table in read_notes().values() for note in table.values()}
    assert set(read_notes()["messages"]) <= extracted()
    assert notes <= {" ".join(message.auto_comments[-1:]) for message in template()}


def test_a_notice_keeps_its_english_for_the_terminal(calls):
    """So it is a `Cause` or a `Wording`, and not what `tr` gives."""
    said = [ast.unparse(call.args[0]) for _, name, call, _ in calls if name.endswith("say") and call.args]
    assert len(said) > 20 and [words for words in said if words.startswith("tr")] == []


def test_fields_are_named_and_the_same_in_the_singular_and_the_plural():
    for message in messages_in(template()):
        fields = [names_in(form) for form in forms_of(message.id)]
        assert all(field.isidentifier() for field in fields[0]), message.id
        assert fields[0] == fields[-1], message.id


def test_no_message_is_put_together_before_it_is_looked_up(calls):
    for where, _, _, messages in calls:
        for part in (part for message in messages for part in ast.walk(message)):
            glued = isinstance(part, ast.BinOp) and isinstance(part.op, ast.Add | ast.Mod)
            formatted = isinstance(part, ast.Attribute) and part.attr in ("format", "join")
            assert not (isinstance(part, ast.JoinedStr) or glued or formatted), where


def test_a_message_is_given_the_fields_that_it_names(calls):
    for where, name, call, messages in calls:
        given = {keyword.arg for keyword in call.keywords}
        if name.startswith("tr") and name != "tr_later" and None not in given:
            for message in messages:
                if isinstance(message, ast.Constant):
                    assert names_in(message.value) - {"count"} == given - {"count"}, where


def test_nothing_is_translated_as_it_is_imported():
    """With no catalogue at all, translating is an error."""
    command = [sys.executable, "-c", IMPORT_EVERYTHING]
    done = subprocess.run(command, cwd=install_folder(), capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr


def test_what_the_ai_names_for_itself_has_words():
    personalities = {*PERSONALITIES, ECHO}
    groups = {group.name for group in vars(director).values() if isinstance(group, director.Group)}
    assert groups and personalities | groups | {f"a {species}" for species in Species} <= extracted()
    assert len({personality_name(name) for name in personalities}) == len(personalities)
    assert {item.label for item in ITEMS.values()} <= extracted()


def test_an_empty_message_is_not_the_catalogues_header():
    language.use_catalogue(pseudo_language())
    try:
        assert language.tr("") == ""
    finally:
        language.use_catalogue()


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 21, 22, 23, 24)
    assert " ".join(map(language.ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 21st 22nd 23rd 24th"
