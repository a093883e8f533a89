"""Choosing a language, and what follows it and what does not."""

import sys
from datetime import datetime
from threading import Thread

import pytest

from racer import language
from racer.causes import Wording
from racer.cli.arguments import build_parser
from racer.language import (
    date_and_time,
    in_english,
    numeral,
    ordinal,
    percent,
    tr,
    tr_count,
    tr_driver,
    tr_name,
)
from racer.profile.settings import SETTINGS_FILE
from racer.screens import languages
from racer.screens.languages import speak, system_language
from racer.screens.stage import Memory
from racer.view import style


@pytest.fixture(autouse=True)
def back_to_english():
    yield
    language.use_catalogue()


@pytest.fixture
def locale(monkeypatch):
    def set_only(**variables):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)

    return set_only


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({}, "en"),
        ({"LANG": "C.UTF-8"}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "pt_PT@euro"}, "pt_BR"),
        ({"LANG": "de_DE.UTF-8", "LC_MESSAGES": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "fi_FI.UTF-8"}, "en"),
    ],
)
def test_the_language_of_linux(locale, monkeypatch, variables, code):
    monkeypatch.setattr(sys, "platform", "linux")
    locale(**variables)
    assert system_language() == code


@pytest.mark.skipif(sys.platform != "linux", reason="only here can a test tell SDL what to prefer")
def test_other_systems_are_asked_through_sdl(locale, monkeypatch):
    import racer.input.sdl  # noqa: F401 (before the platform is changed)

    locale(LANG="zh_CN.UTF-8")
    monkeypatch.setattr(sys, "platform", "win32")
    assert system_language() == "zh_CN"


def test_a_setting_from_a_later_version_is_the_systems_language(locale):
    locale(LANGUAGE="de")
    speak("../tlh")
    assert tr("Back") == "Zurück"


@pytest.mark.parametrize("contents", [None, b"", b"not a catalogue"])
def test_a_damaged_catalogue_leaves_the_game_in_english(tmp_path, monkeypatch, contents):
    (tmp_path / "translations").mkdir()
    if contents is not None:
        (tmp_path / "translations" / "de.mo").write_bytes(contents)
    monkeypatch.setattr(languages, "install_folder", lambda: tmp_path)
    speak("de")
    assert (language.language_in_use(), tr("Back")) == ("en", "Back")


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", "1 lap|2 laps|22nd|1,234.5|1,235 m|40%|1:02.500|5 Mar 2026, 14:07"),
        ("de", "1 Runde|2 Runden|22.|1.234,5|1.235 m|40\u00a0%|1:02,500|5. März 2026, 14:07"),
        ("es", "1 vuelta|2 vueltas|22.º|1\u00a0234,5|1\u00a0235 m|40\u00a0%|1:02,500|5 mar. 2026, 14:07"),
        ("fr", "1 tour|2 tours|22e|1\u00a0234,5|1\u00a0235 m|40\u00a0%|1:02,500|5 mars 2026, 14:07"),
        ("pt_BR", "1 volta|2 voltas|22º|1.234,5|1.235 m|40%|1:02,500|5 mar. 2026, 14:07"),
        ("ja", "1周|2周|22位|1,234.5|1,235 m|40%|1:02.500|2026年3月5日 14:07"),
        ("zh_CN", "1 圈|2 圈|第22名|1,234.5|1,235 m|40%|1:02.500|2026年3月5日 14:07"),
    ],
)
def test_plurals_ordinals_numbers_and_dates_follow_the_language(code, said):
    speak(code)
    laps = [tr_count("{count} lap", "{count} laps", count) for count in (1, 2)]
    numbers = ordinal(22), numeral(1234.5, ",.1f"), tr("{length:,.0f} m", length=1234.6), percent(0.4)
    assert "|".join([*laps, *numbers, style.clock(62.5), date_and_time(datetime(2026, 3, 5, 14, 7))]) == said


def test_french_has_its_own_first_and_its_own_zero():
    speak("fr")
    assert (ordinal(1), ordinal(21), tr_count("{count} lap", "{count} laps", 0)) == ("1er", "21e", "0 tour")


def test_the_games_names_are_translated_and_a_players_are_not():
    speak("de")
    assert (tr_name("Sherbet Lake"), tr_driver("Biscuit II", "dog")) == ("Sorbetsee", "Keks II")
    assert [tr_name(own) for own in ("Back", "{1.5}", "")] == ["Back", "{1.5}", ""]
    assert (tr_driver("Biscuit", "fox"), tr_driver("Back", "dog")) == ("Biscuit", "Back")
    assert tr("Play as {name}", name="v1.5") == "Als v1.5 spielen"


def test_a_notice_is_english_in_the_terminal(capsys):
    speak("de")
    memory = Memory()
    memory.say(Wording(lambda: tr("about {time}", time=style.clock(1.5))))
    assert (capsys.readouterr().out, memory.unsaid[0].translated()) == ("about 0:01.500\n", "etwa 0:01,500")


def test_english_for_the_terminal_leaves_other_threads_alone():
    speak("de")
    said = []

    def word():
        other = Thread(target=lambda: said.append(tr("Back")))
        other.start()
        other.join()
        return tr("Back")

    assert (in_english(word), said) == ("Back", ["Zurück"])


def test_the_flag_takes_any_spelling_of_a_language_that_the_game_has(capsys):
    parse = build_parser().parse_args
    assert [parse(["race", "--language", it]).language for it in ("DE", "pt-BR", "zh")] == [
        "de",
        "pt_BR",
        "zh_CN",
    ]
    with pytest.raises(SystemExit, match="2"):
        parse(["play", "--language", "xx"])
    assert "en, de, es" in capsys.readouterr().err


def test_the_setting_changes_a_paused_race_at_once_and_is_kept(visitor):
    visitor.enter("race")
    visitor.press("enter", "enter")
    visitor.wait(3)
    assert "LAP" in visitor.reads()
    visitor.press("escape")
    visitor.choose("Settings", "Language", "日本語")
    assert {"言語", "Deutsch"} <= set(visitor.reads())
    visitor.choose("Back", "Back", "Resume")
    assert "ラップ" in visitor.reads() and "LAP" not in visitor.reads()
    assert SETTINGS_FILE.load()[0].language == "ja"
