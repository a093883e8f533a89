import pytest
from hypothesis import given
from hypothesis import strategies as st
from panda3d.core import NodePath

from racer.view import lettering, style
from racer.view.lettering import DISPLAY, EAST_ASIAN, EUROPEAN, JAPANESE
from tests.support.visitor import plain_words

_JAPANESE = "オートは成績に合わせて変わります。変わるのは腕前だけで、カートの性能はきみと同じ。"
_CHINESE = "漂移可以更快地过弯，结束时还能加速。沿着自己的颜色行驶，速度会更快！"


def face_of(text):
    return text.node.find("face")


def test_each_stretch_of_a_mixed_text_has_the_font_for_it():
    assert lettering.runs("Zoë’s œuf") == [(DISPLAY, "Zoë’s œuf")]
    assert lettering.runs("Юляが2位") == [
        (EUROPEAN, "Юля"),
        (JAPANESE, "が"),
        (DISPLAY, "2"),
        (JAPANESE, "位"),
    ]
    assert lettering.runs("直角 민준") == [(EAST_ASIAN, "直角"), (DISPLAY, " "), (EAST_ASIAN, "민준")]


def test_a_western_text_opens_no_other_font():
    style.font.cache_clear()
    style.make_text(NodePath("page"), "Fröhliche Grüße", 0.05, wrap_width=0.2)
    assert style.font.cache_info().currsize == 2  # the face and its outline


def test_japanese_breaks_between_phrases_and_chinese_between_letters():
    assert lettering.wrapped("カートの性能はきみと同じ。", 9, len) == "カートの\n性能はきみと同じ。"
    assert lettering.wrapped("漂移可以，加速", 4, len) == "漂移可\n以，加速"


def test_a_no_break_space_holds():
    assert lettering.wrapped("Prêt pour 100\u00a0m", 13, len) == "Prêt pour\n100\u00a0m"


@given(st.text("あかカー漢字、。「」 aZ9/한\n", max_size=60), st.integers(1, 12))
def test_wrapping_loses_no_letter_and_every_line_fits(text, room):
    lines = lettering.wrapped(text, room, len)
    assert "".join(lines.split()) == "".join(text.split())
    assert all(len(line) <= room for line in lines.split("\n"))


@pytest.mark.parametrize("words", [_JAPANESE, _CHINESE, "สม" + _CHINESE])
def test_a_text_with_no_spaces_wraps_to_its_room(words):
    text = style.make_text(NodePath("page"), words, 0.05, wrap_width=0.6)
    lines = plain_words(face_of(text)).split("\n")
    assert "".join(lines) == words and len(lines) >= 3
    assert 0.4 < text.width <= 0.6
    assert not any(line[0] in "、。，！ー" for line in lines)


@pytest.mark.parametrize("words", [_JAPANESE, "Jedes Profil hat eigene Sterne, Deko, Cups und Rekorde."])
def test_a_wrapped_text_shrinks_to_its_lines_and_grows_back(words):
    text = style.make_text(NodePath("page"), words, 0.05, wrap_width=0.6, max_lines=2)
    shrunk, height = text.node.get_sx(), text.height
    text.set("Ja\nNein")
    assert 0.025 < shrunk < text.node.get_sx() == pytest.approx(0.05)
    assert height <= text.height


def test_a_name_cannot_change_its_own_font_or_colour():
    text = style.make_text(NodePath("page"), "\1red\1田中\2", 0.05)
    assert plain_words(face_of(text)) == " red 田中 "
