"""Cuts the two East Asian fonts in fonts/ out of Noto Sans CJK Bold, which is in Debian's fonts-noto-cjk.

They hold the letters of each country's everyday character set, and any more that a catalogue uses.
"""

import argparse
import string
from contextlib import suppress
from itertools import product
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTCollection

from racer.files import install_folder
from racer.view import lettering

_SOURCE = Path("/usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc")
_FIRST_WIDE_LETTER = "\u2e80"
_CELLS = range(0xA1, 0xFF)


def _letters_in(encoding: str, rows: range, cells: range = _CELLS) -> set[str]:
    found: set[str] = set()
    for code in product(rows, cells):
        with suppress(UnicodeDecodeError):
            found.update(bytes(code).decode(encoding))
    return found


def _letters_of(code: str) -> set[str]:
    path = install_folder() / "translations" / f"{code}.po"
    return set(path.read_text(encoding="utf-8")) if path.exists() else set()


def _cut(source: Path, family: str, letters: set[str], face: str) -> list[str]:
    """Gives the letters that it has."""
    fonts = TTCollection(source, lazy=True).fonts
    font = next(font for font in fonts if font["name"].getDebugName(1) == family)
    font.recalcTimestamp = font.recalcBBoxes = False
    cutter = subset.Subsetter(subset.Options(layout_features=[], hinting=False, notdef_outline=True))
    cutter.options.drop_tables += ["BASE", "GPOS", "GSUB", "VORG", "vhea", "vmtx"]
    cutter.populate(text="".join(letter for letter in letters if not "~" < letter < _FIRST_WIDE_LETTER))
    cutter.subset(font)
    path = install_folder() / "fonts" / face
    font.save(path)
    kept = sorted(map(chr, font.getBestCmap()))
    print(f"{face}: {len(kept)} letters, {path.stat().st_size / 1e6:.1f} MB")
    return kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("source", nargs="?", type=Path, default=_SOURCE)
    source = parser.parse_args().source

    signs = {
        chr(code) for first, last in ((0x3001, 0x30FF), (0xFF01, 0xFF9F)) for code in range(first, last + 1)
    }
    japanese = signs | _letters_in("euc_jp", range(0xB0, 0xD0)) | _letters_of("ja")  # JIS X 0208, level 1
    kept = _cut(source, "Noto Sans CJK JP", japanese, lettering.JAPANESE)
    listed = (install_folder() / "fonts" / lettering.JAPANESE).with_suffix(".letters")
    listed.write_text("".join(kept) + "\n", encoding="utf-8")

    others = japanese | _letters_of("zh_CN") | _letters_in("gb2312", range(0xB0, 0xF8))
    others |= set(string.printable)  # for the message about a crash, which has one font
    others |= _letters_in("big5", range(0xA4, 0xC7), range(0x40, 0xFF))  # the common traditional letters
    others |= _letters_in("euc_jp", range(0xD0, 0xF5))  # JIS X 0208, level 2
    others |= _letters_in("cp932", range(0xFA, 0xFD), range(0x40, 0xFD))  # forms that are kept for surnames
    others |= _letters_in("euc_kr", range(0xB0, 0xC9)) | _letters_in("euc_kr", range(0xA4, 0xA5))  # Hangul
    _cut(source, "Noto Sans CJK SC", others, lettering.EAST_ASIAN)


if __name__ == "__main__":
    main()
