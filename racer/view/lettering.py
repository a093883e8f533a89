"""Which of the fonts in fonts/ draws each letter, and where a line with no spaces may break."""

import re
from collections.abc import Callable
from functools import cache
from itertools import chain
from typing import NamedTuple

from racer.files import install_folder, plain_text, read_text
from racer.language import language_in_use

DISPLAY = "FredokaOne-Regular.ttf"
EUROPEAN = "DejaVuSans-Bold.ttf"  # for a name in any other European alphabet
JAPANESE = "NotoSansJP-Subset.otf"  # the common kanji, which Japan draws in its own way
EAST_ASIAN = "NotoSansCJK-Subset.otf"  # Chinese, Korean and the rarer kanji
NO_BREAK_SPACE = "\u00a0"

_IN_DISPLAY = re.compile("[\n -ÿıŁłŒœŠšŸŽž–—‘’‚“”„•…‹›€−]*")
_WIDE = "\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\uff00-\uffef\U00020000-\U0003ffff"
_WIDE_RUN = re.compile(f"([{_WIDE}]+)")
_KANA = re.compile("[\u3041-\u30fa]")

# The rules of Japanese and Chinese typesetting: no line begins with the first, or ends with the second.
_NO_START = "、。・ー々〜」』】〕〉》”…ぁぃぅぇぉっゃゅょァィゥェォッャュョ，：；！？）"
_NO_START += ",.:;!?)%°²"
_NO_END = "「『【〔〈《“（("
_HAN, _HIRAGANA, _KATAKANA = "\u3400-\u9fff々", "\u3041-\u309f", "\u30a1-\u30faー"
_NARROW_WORD = f"[^ {_WIDE}]+"
# Japanese reads best when a word keeps its particles, which are the hiragana that follow it.
_PHRASE = f"[おご]?(?:{_NARROW_WORD}|[{_HAN}]+|[{_KATAKANA}]+)+[{_HIRAGANA}]*|[{_HIRAGANA}]+"
_PIECE = " *[" + _NO_END + "]*(?:{}|.)[" + _NO_START + "]*"
_PHRASES = re.compile(_PIECE.format(_PHRASE))
_WORDS = re.compile(_PIECE.format(f"{_NARROW_WORD}|[\uac00-\ud7af]+"))


class FontRun(NamedTuple):
    face: str  # the name of a font's file
    text: str


def shown_as_it_is(text: str) -> str:
    """Without the control characters that are markup to Panda3D, but with its lines and no-break spaces."""
    parts = re.split(f"([\n{NO_BREAK_SPACE}])", text.replace("\u202f", NO_BREAK_SPACE))
    parts[::2] = map(plain_text, parts[::2])
    return "".join(parts)


def runs(text: str) -> list[FontRun]:
    """Its stretches in one font each. There is at least one."""
    if _IN_DISPLAY.fullmatch(text):
        return [FontRun(DISPLAY, text)]
    is_japanese = language_in_use() == "ja" or _KANA.search(text)
    return [
        FontRun(_wide_face(part, bool(is_japanese)) if is_wide % 2 else _narrow_face(part), part)
        for is_wide, part in enumerate(_WIDE_RUN.split(text))
        if part
    ]


def wraps_at_spaces(text: str) -> bool:
    """At any space and nowhere else, which is how Panda3D wraps."""
    return NO_BREAK_SPACE not in text and not _WIDE_RUN.search(text)


def wrapped(text: str, room: float, width_of: Callable[[str], float]) -> str:
    """With its lines broken to fit `room`."""
    return "\n".join(line for paragraph in text.split("\n") for line in _lines(paragraph, room, width_of))


def _lines(paragraph: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    pieces = (_PHRASES if _KANA.search(paragraph) else _WORDS).findall(paragraph)
    lines, left = [""], room
    for piece in chain.from_iterable(_fitting(it, room, width_of) for it in pieces):
        if width_of(piece) > left:
            piece, left = piece.lstrip(" "), room
            lines += [""] * bool(lines[-1])
        lines[-1] += piece
        left -= width_of(piece)
    return lines


def _fitting(piece: str, room: float, width_of: Callable[[str], float]) -> list[str]:
    """One that is too long for a whole line is cut into words, and a word such as a path into letters."""
    if width_of(piece.lstrip(" ")) <= room:
        return [piece]
    words = _WORDS.findall(piece)
    return [part for word in words for part in _fitting(word, room, width_of)] if words[1:] else list(piece)


def _narrow_face(text: str) -> str:
    return DISPLAY if _IN_DISPLAY.fullmatch(text) else EUROPEAN


def _wide_face(text: str, is_japanese: bool) -> str:
    return JAPANESE if is_japanese and _japanese_letters().issuperset(text) else EAST_ASIAN


@cache
def _japanese_letters() -> frozenset[str]:
    return frozenset(read_text((install_folder() / "fonts" / JAPANESE).with_suffix(".letters")))
