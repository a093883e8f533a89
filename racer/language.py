"""Every word that a player reads goes through gettext here.

A message is a whole sentence or label with named fields, since a translator must be free to reorder it.
"""

import gettext
from collections.abc import Sequence
from functools import reduce

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    """For whatever is worded from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    """A message in the player's language, such as `tr("Lap {number}", number=2)`."""
    # To gettext, the empty message is the catalogue's header.
    return _catalogue.gettext(message).format(**fields) if message else ""


def tr_in(context: str, message: str, /, **fields: object) -> str:
    """For a word whose translation depends on what it is said of, such as `tr_in("kart", "Light")`."""
    return _catalogue.pgettext(context, message).format(**fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def tr_later(message: str) -> str:
    """Marks a message in a table for the catalogue. Pass it to `tr` when it is shown."""
    return message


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


def either(names: Sequence[str]) -> str:
    """Such as "W or Up". There must be at least one."""
    return reduce(lambda one, other: tr("{one} or {other}", one=one, other=other), names)
