"""Every word and number that a player reads goes through gettext here.

A message is a whole sentence or label with named fields, since a translator must be free to reorder it.
docs/translating.md says how the catalogues are kept.
"""

import gettext
import re
from collections.abc import Callable, Mapping, Sequence
from contextvars import ContextVar
from datetime import date, datetime
from functools import reduce
from numbers import Real
from typing import NamedTuple

ENGLISH = "en"
# Each but English has a catalogue of that name in translations/.
LANGUAGES = {
    ENGLISH: "English",
    "de": "Deutsch",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ja": "日本語",
    "zh_CN": "简体中文",
}
NAME = "name"  # the context of the shipped cups, tracks and arenas, and of their sentences

_NAMESAKES_NUMBER = re.compile(r" (II|III|IV|\d+)\Z")
_UNTRANSLATED = gettext.NullTranslations()
_catalogue, _code = _UNTRANSLATED, ENGLISH
_is_for_the_terminal = ContextVar("is_for_the_terminal", default=False)


def use_catalogue(catalogue: gettext.NullTranslations = _UNTRANSLATED, code: str = ENGLISH) -> None:
    """For whatever is worded from now on."""
    global _catalogue, _code
    _catalogue, _code = catalogue, code


def language_in_use() -> str:
    return _code


def language_for(locale: str) -> str | None:
    """The game's language for such as "de", "pt-PT" or "ja_JP.UTF-8", whatever its country."""
    wanted = re.split(r"[-_.@]", locale.lower())[0]
    return next((code for code in LANGUAGES if code.partition("_")[0] == wanted), None)


def in_english(word: Callable[[], str]) -> str:
    """What `word` says with no catalogue, for the terminal and the log. Other threads are not affected."""
    before = _is_for_the_terminal.set(True)
    try:
        return word()
    finally:
        _is_for_the_terminal.reset(before)


def tr(message: str, /, **fields: object) -> str:
    """A message in the player's language, such as `tr("Lap {number}", number=2)`."""
    # To gettext, the empty message is the catalogue's header.
    return _filled(_speaking().gettext(message), fields) if message else ""


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For a word whose translation depends on what it is said of, such as `tr_in("kart", "Light")`."""
    return _filled(_speaking().pgettext(context, message), fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    return _filled(_speaking().ngettext(singular, plural, count), {"count": count, **fields})


def tr_later(message: str) -> str:
    """Marks a message in a table for the catalogue. Pass it to `tr` when it is shown."""
    return message


def tr_name(name: str) -> str:
    """The name or the sentence of a cup, a track or an arena. A player's own is left as they wrote it."""
    return _speaking().pgettext(NAME, name)


def tr_driver(name: str, animal: str) -> str:
    """One of the cast, who has a number when there are two. A player's own name is left as they wrote it."""
    bare = _NAMESAKES_NUMBER.sub("", name)
    return _speaking().pgettext(f"driver, the {animal}", bare) + name[len(bare) :]


def numeral(value: float, form: str) -> str:
    """As `format` writes it, such as `numeral(1234.5, ",.1f")`, but with the language's own marks."""
    written = format(value, form)
    if (catalogue := _speaking()) is _UNTRANSLATED:
        return written
    if written.endswith("%"):
        # Translators: a percentage. Use a no-break space if your language has a space here.
        return tr("{number}%", number=numeral(100 * value, form.replace("%", "f")))
    marks = {".": catalogue.pgettext("decimal mark", "."), ",": catalogue.pgettext("thousands mark", ",")}
    return written.translate(str.maketrans(marks))


def percent(share: float) -> str:
    return numeral(share, ".0%")


def ordinal(number: int) -> str:
    """Such as "2nd"."""
    if number == 1:  # in many languages it is unlike 21
        return tr_in("place 1", "{number}st", number=number)
    match 0 if 10 < number % 100 < 14 else number % 10:
        case 1:
            return tr_in("place 21", "{number}st", number=number)
        case 2:
            return tr_in("place 2 or 22", "{number}nd", number=number)
        case 3:
            return tr_in("place 3 or 23", "{number}rd", number=number)
        case _:
            return tr_in("any other place", "{number}th", number=number)


_MONTHS = (
    *(tr_later("Jan"), tr_later("Feb"), tr_later("Mar"), tr_later("Apr"), tr_later("May"), tr_later("Jun")),
    *(tr_later("Jul"), tr_later("Aug"), tr_later("Sep"), tr_later("Oct"), tr_later("Nov"), tr_later("Dec")),
)


def written_date(day: date) -> str:
    """Such as "5 Dec 2026"."""
    return tr("{day} {month} {year}", day=day.day, month=tr(_MONTHS[day.month - 1]), year=day.year)


def date_and_time(when: datetime) -> str:
    return tr("{date}, {hour}:{minute}", date=written_date(when), hour=f"{when:%H}", minute=f"{when:%M}")


def either(names: Sequence[str]) -> str:
    """Such as "W or Up". There must be at least one."""
    return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), names)


class _Figure(NamedTuple):
    """A number in a message's field."""

    value: float

    def __format__(self, form: str) -> str:
        return numeral(self.value, form)


def _speaking() -> gettext.NullTranslations:
    return _UNTRANSLATED if _is_for_the_terminal.get() else _catalogue


def _filled(message: str, fields: Mapping[str, object]) -> str:
    if _speaking() is not _UNTRANSLATED:
        fields = {
            name: _Figure(it) if isinstance(it, Real) else it  # type: ignore[arg-type]
            for name, it in fields.items()
        }
    return message.format_map(fields)
