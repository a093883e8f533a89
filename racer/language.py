"""Every word that a player reads goes through gettext here.

A message is a whole sentence or label with named fields, since a translator must be free to reorder it.
"""

import gettext

_catalogue = gettext.NullTranslations()


def use_catalogue(catalogue: gettext.NullTranslations) -> None:
    """For whatever is worded from now on."""
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **fields: object) -> str:
    """A message in the player's language, such as `tr("Lap {number}", number=2)`."""
    return _catalogue.gettext(message).format(**fields)


def tr_count(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """The form that suits `count`, which is also the field `{count}`."""
    return _catalogue.ngettext(singular, plural, count).format(count=count, **fields)


def tr_later(message: str) -> str:
    """Marks a message in a table for the catalogue. Pass it to `tr` when it is shown."""
    return message
