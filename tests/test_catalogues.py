"""Each language has every message, ready to be shown. scripts/messages says how to put a failure right."""

from functools import cache

import pytest
from babel.messages.catalog import Catalog
from fontTools.ttLib import TTFont

from racer import language
from racer.files import install_folder
from racer.view import lettering
from release.messages import FOLDER, TRANSLATED, compiled, faults, forms_of, messages_in, read_catalogue
from tests.support.messages import template

catalogue_of = cache(read_catalogue)


@cache
def letters_of(face):
    return {chr(code) for code in TTFont(install_folder() / "fonts" / face).getBestCmap()}


def boxes_in(text):
    runs = lettering.runs(lettering.shown_as_it_is(text))
    return {it for face, words in runs for it in set(words) - letters_of(face) if not it.isspace()}


def test_every_catalogue_is_of_a_language_that_the_game_offers():
    assert {path.stem for path in FOLDER.glob("*.[pm]o")} == set(TRANSLATED)


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_is_whole_and_compiled(code):
    assert list(faults(catalogue_of(code), template())) == []
    assert (FOLDER / f"{code}.mo").read_bytes() == compiled(catalogue_of(code)), "run scripts/messages"


@pytest.mark.parametrize("code", TRANSLATED)
def test_a_catalogue_keeps_to_the_fonts_of_its_language(code, monkeypatch):
    """One letter of the fallback font would change the look of a whole text."""
    monkeypatch.setattr(language, "_code", code)
    words = [form for message in messages_in(catalogue_of(code)) for form in forms_of(message.string)]
    own = {lettering.DISPLAY, lettering.JAPANESE if code == "ja" else lettering.EAST_ASIAN}
    shown = map(lettering.shown_as_it_is, words)
    assert [it for it in shown if not {run.face for run in lettering.runs(it)} <= own] == []
    assert boxes_in("\n".join(words)) == set(), "run python -m art.fonts"


@pytest.mark.parametrize(
    "name",
    ["田中さくら", "髙橋 凜", "王小龙", "陳美麗", "김민준", "Łukasz Čech", "Юляの勝ち", "Ζωή", "Nguyễn"],
)
def test_a_name_has_its_letters(name):
    assert boxes_in(name) == set()


def test_a_script_that_the_fonts_lack_would_be_noticed():
    assert boxes_in("สม") == set("สม")


@pytest.mark.parametrize(
    ("said", "flags", "fault"),
    [
        (("{count} Runde", "{count} Runden"), (), None),
        (("{count} Runde", ""), (), "not translated"),
        (("{count} Runde", "{count} Runden"), ("fuzzy",), "fuzzy"),
        (("{count} Runde", "{zahl} Runden"), (), "its fields differ"),
        (("Eine Runde", "{count} Runden"), (), "its fields differ"),
        (("{count:s} Runde", "{count} Runden"), (), "its fields differ"),
        (("{count Runde", "{count} Runden"), (), "a brace has no partner"),
        (("{count}\nRunde", "{count} Runden"), (), "its lines differ"),
    ],
)
def test_a_bad_message_is_reported_and_left_out_of_the_game(said, flags, fault):
    german = Catalog("de")
    german.add(("{count} lap", "{count} laps"), said, flags=flags)
    assert [it.partition(":")[0] for it in faults(german, german)] == [fault] * bool(fault)
    assert (b"Runde" in compiled(german)) == (fault is None)


def test_a_missing_or_stale_message_is_reported():
    german, wanted = Catalog("de"), Catalog()
    german.add("Light", "Hell")
    wanted.add("Light", context="kart")
    assert list(faults(german, wanted)) == ["missing: 'Light'", "stale: 'Light'"]
