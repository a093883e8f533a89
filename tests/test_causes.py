import gettext
import pickle

import pytest

from racer import language
from racer.api import InputError
from racer.causes import Cause, counted_cause
from racer.files import damaged, read_text
from racer.track.design import DesignError
from racer.track.library.tracks import check_name
from racer.track.storage.csv_table import read_table

_GERMAN = {
    "{file}, line {line}: {cause}": "{file}, Zeile {line}: {cause}",
    "{one}, and {other}": "{one} und {other}",
    "is not UTF-8 text": "ist kein UTF-8-Text",
    "save it as UTF-8": "bitte als UTF-8 speichern",
    "is damaged: {detail}": "ist beschädigt: {detail}",
    "it is cut short": "das Ende fehlt",
    "is empty": "ist leer",
    "{count} lap": "{count} Runde",
    "{count} laps": "{count} Runden",
}
_BRACES = "{0} {name} {text.__class__} } {"


class _German(gettext.NullTranslations):
    def gettext(self, message):
        return _GERMAN.get(message, message)

    def ngettext(self, msgid1, msgid2, n):
        return _GERMAN[msgid1 if n == 1 else msgid2]


@pytest.fixture(autouse=True)
def in_german():
    language.use_catalogue(_German())
    yield
    language.use_catalogue()


def test_one_error_is_english_for_the_command_line_and_translated_for_the_window(tmp_path):
    path = tmp_path / "lap.csv"
    path.write_bytes(b"x,y\n\xff")
    with pytest.raises(InputError) as raised:
        read_text(path)
    error = raised.value
    assert str(error) == f"{path}, line 2: is not UTF-8 text; save it as UTF-8"
    assert error.cause == "is not UTF-8 text; save it as UTF-8"
    assert error.translated() == f"{path}, Zeile 2: ist kein UTF-8-Text; bitte als UTF-8 speichern"
    (cause,) = error.causes
    assert cause.trouble.sentence() == "Ist kein UTF-8-Text."
    assert cause.remedy.sentence() == "Bitte als UTF-8 speichern."


def test_a_cause_is_worded_when_it_is_said():
    cause = Cause("is empty")
    assert cause.translated() == "ist leer"
    language.use_catalogue()
    assert cause.translated() == "is empty"


def test_several_causes_and_causes_within_causes_are_all_said_in_one_language():
    error = InputError("a.json", [damaged(DesignError(Cause("it is cut short"))), Cause("is empty")])
    assert str(error) == "a.json: is damaged: it is cut short, and is empty"
    assert error.translated() == "a.json: ist beschädigt: das Ende fehlt und ist leer"


@pytest.mark.parametrize(("count", "english", "german"), [(1, "1 lap", "1 Runde"), (3, "3 laps", "3 Runden")])
def test_a_count_chooses_the_form(count, english, german):
    cause = counted_cause("{count} lap", "{count} laps", count)
    assert (str(cause), cause.translated()) == (english, german)


def test_plain_text_is_neither_translated_nor_formatted():
    assert InputError("a", "is empty").translated() == "a: is empty"
    error = InputError(_BRACES, _BRACES, 3)
    assert (error.source, error.cause, error.line) == (_BRACES, _BRACES, 3)
    assert str(error) == f"{_BRACES}, line 3: {_BRACES}"
    assert error.translated() == f"{_BRACES}, Zeile 3: {_BRACES}"
    assert error.reason.sentence() == f"{_BRACES}."
    assert damaged(ValueError(_BRACES)).translated() == f"ist beschädigt: {_BRACES}"


def test_braces_in_a_file_and_its_name_are_only_text(tmp_path):
    path = tmp_path / "{cause} {.csv"
    path.write_text("x,y\n{column},1\n")
    with pytest.raises(InputError) as raised:
        read_table(path, optional=())
    assert str(raised.value) == f"{path}, line 2: x is '{{column}}', which is not a usable number"
    assert raised.value.translated() == f"{path}, Zeile 2: x is '{{column}}', which is not a usable number"


def test_braces_in_a_name_are_only_text():
    with pytest.raises(InputError) as raised:
        check_name("{creek}")
    assert raised.value.reason.sentence() == "{creek} is the name of a game mode; choose another name."


@pytest.mark.parametrize("cause", ["plain {text}", damaged(Cause("it is cut short")).with_remedy("is empty")])
def test_an_error_comes_whole_from_another_process(cause):
    error = InputError("a.csv", cause, 7)
    back = pickle.loads(pickle.dumps(error))
    assert (back.source, back.causes, back.line) == ("a.csv", error.causes, 7)
    assert (str(back), back.translated()) == (str(error), error.translated())
